use crate::game::Heading;

// A die's sides, each at the place of the face that starts there. Opposite sides add up to 5.
pub(super) const TOP: usize = 0;
pub(super) const NORTH: usize = 1;
pub(super) const EAST: usize = 2;
pub(super) const WEST: usize = 3;
pub(super) const SOUTH: usize = 4;
pub(super) const BOTTOM: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Face {
    /// The side on which it started.
    pub home: usize,
    pub number: u32,
}

/// The face on each side.
pub(super) type Die = [Face; 6];

/// The side that points this way.
pub(super) fn side(heading: Heading) -> usize {
    match heading {
        Heading::Up => NORTH,
        Heading::Right => EAST,
        Heading::Left => WEST,
        _ => SOUTH,
    }
}

pub(super) fn tip(die: &mut Die, heading: Heading) {
    let (front, back) = (side(heading), side(heading.reversed()));
    (die[front], die[BOTTOM], die[back], die[TOP]) = (die[TOP], die[front], die[BOTTOM], die[back]);
}
