//! Fills an input with what the official game never reads, such as a turn after the snake's death.
//! Generators stop where the game does, but a wrong program plays on.

use super::edits::edited;
use crate::game::{Play, Simulation};
use crate::input::{Format, Strictness};
use crate::rng::Rng;

const MOST_TRIES: usize = 150;
/// A long game gets fewer tries, so that all of them replay no more events than this.
const MOST_EVENTS: usize = 30_000;

/// `input` after every random edit that removes nothing and leaves the game's events as they are.
pub fn with_unread_parts<G: Simulation>(mut input: G::Input, rng: &mut Rng) -> G::Input {
    let events = Play::<G>::events(&input);
    let mut text = input.to_string();
    for _ in 0..MOST_TRIES.min(MOST_EVENTS / events.len().max(1)) {
        let other_text = edited(&text, rng);
        if other_text.len() < text.len() {
            continue;
        }
        if let Ok(other) = G::Input::parse(&other_text, Strictness::Judge)
            && has_events::<G>(&other, &events)
        {
            input = other;
            text = other_text;
        }
    }
    input
}

/// Stops at the first difference, since an edit can make a game far longer.
fn has_events<G: Simulation>(input: &G::Input, events: &[G::Event]) -> bool {
    let mut play = Play::<G>::new(input, G::OFFICIAL);
    let mut expected = events.iter();
    let mut agrees = true;
    while agrees && play.step(&mut |event| agrees &= expected.next() == Some(&event)) {}
    agrees && expected.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;
    use crate::games::Snake;

    #[test]
    fn a_snake_gets_turns_after_its_death() {
        let garden = Snake::parse("3\n0\n1\n2 D\n").unwrap();
        let filled = with_unread_parts::<Snake>(garden, &mut Rng::new(0, 0));
        assert_eq!(Snake::solve(&filled), 5);
        let text = filled.to_string();
        let last_turn = text.lines().last().unwrap().split(' ').next().unwrap();
        assert!(last_turn.parse::<u64>().unwrap() > 5, "{text}");
    }
}
