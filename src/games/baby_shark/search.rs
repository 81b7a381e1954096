//! The shark's breadth-first search for food.

use std::collections::VecDeque;

use super::rules::{Rules, State};
use crate::game::Cell;

/// A fish that the shark can reach and eat.
#[derive(Clone, Copy)]
pub struct Prey {
    /// The shark's cell.
    pub from: Cell,
    pub cell: Cell,
    pub size: u32,
    /// In moves.
    pub distance: u32,
}

/// Which of the food in reach a search returns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Range {
    Nearest,
    All,
}

/// Returns the prey in the order found.
pub fn search(rules: &Rules, state: &mut State) -> Vec<Prey> {
    state.searches += 1;
    state.reached_in[state.cell] = state.searches;
    let mut queue = VecDeque::with_capacity(32);
    queue.push_back((state.cell, 0));
    let mut found: Vec<Prey> = Vec::new();
    while let Some((cell, distance)) = queue.pop_front() {
        let is_past_the_nearest = found.first().is_some_and(|nearest| nearest.distance < distance);
        if is_past_the_nearest && rules.range == Range::Nearest {
            break;
        }
        let size = (rules.fish_at)(state, cell);
        if rules.is_food(size, state.size) {
            found.push(Prey { from: state.cell, cell, size, distance });
        }
        for way in rules.ways {
            let next = cell.next(way);
            let is_new = state.reached_in.get(next).is_some_and(|search| search != state.searches);
            if is_new && (rules.can_pass)(state.fish[next], state.size) {
                state.reached_in[next] = state.searches;
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}
