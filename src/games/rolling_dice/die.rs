use crate::game::Heading;

// A die's sides. Opposite sides add up to 5.
pub const TOP: usize = 0;
pub const NORTH: usize = 1;
pub const EAST: usize = 2;
pub const WEST: usize = 3;
pub const SOUTH: usize = 4;
pub const BOTTOM: usize = 5;

/// The number on each side.
pub type Die = [u32; 6];

/// The side that points this way.
pub fn side(heading: Heading) -> usize {
    match heading {
        Heading::Up => NORTH,
        Heading::Right => EAST,
        Heading::Left => WEST,
        _ => SOUTH,
    }
}

pub fn tip(die: &mut Die, heading: Heading) {
    let front = side(heading);
    let back = side(heading.reversed());
    let before = *die;
    die[front] = before[TOP];
    die[BOTTOM] = before[front];
    die[back] = before[BOTTOM];
    die[TOP] = before[back];
}
