use crate::game::Heading;

// A die's sides, each at the place of the face that starts there. Opposite sides add up to 5.
pub const TOP: usize = 0;
pub const NORTH: usize = 1;
pub const EAST: usize = 2;
pub const WEST: usize = 3;
pub const SOUTH: usize = 4;
pub const BOTTOM: usize = 5;

#[derive(Clone, Copy)]
pub struct Face {
    /// The side on which it started.
    pub home: usize,
    pub number: u32,
}

/// The face on each side.
pub type Die = [Face; 6];

pub fn blank_die() -> Die {
    std::array::from_fn(|home| Face { home, number: 0 })
}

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
