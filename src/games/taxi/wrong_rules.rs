//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::City;
use super::roads::Search;
use super::rules::{Rider, State};
use crate::game::Heading::{self, Down, Left, Right, Up};

/// The order that is often thought to meet cells in reading order.
pub const READING_ORDER: [Heading; 4] = [Up, Left, Right, Down];
pub const USUAL_ORDER: [Heading; 4] = [Up, Down, Left, Right];

pub fn first_met(city: &City, state: &State, nearest: &[Rider], headings: [Heading; 4]) -> Option<Rider> {
    let search = Search::trying(&city.map, state.taxi, headings);
    nearest.iter().copied().min_by_key(|rider| search.reached.iter().position(|&cell| cell == rider.start))
}

pub fn smallest_column(_: &City, _: &State, nearest: &[Rider]) -> Option<Rider> {
    nearest.iter().copied().min_by_key(|rider| rider.start.transposed())
}

pub fn miss_a_rider_underfoot(search: &Search, rider: Rider) -> Option<i64> {
    search.distances[rider.start].filter(|&distance| distance > 0)
}
