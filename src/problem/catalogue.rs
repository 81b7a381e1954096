//! A game's mistakes laid out flat, so that a form is known by its place.

use super::{FormId, Lesson};
use crate::game::{Footprint, Form, Mistake, Mistakes, Variant};

pub(super) struct Catalogue<G: Mistakes> {
    pub lessons: Vec<Lesson>,
    forms: Vec<Entry<G>>,
}

struct Entry<G: Mistakes> {
    form: Form<G>,
    mistake: &'static str,
    footprint: Footprint,
}

impl<G: Mistakes> Catalogue<G> {
    pub fn new(mistakes: Vec<Mistake<G>>) -> Self {
        let mut lessons = Vec::new();
        let mut forms = Vec::new();
        for mistake in mistakes {
            let first = forms.len();
            for &form in mistake.forms {
                forms.push(Entry { form, mistake: mistake.id, footprint: Footprint::of(form) });
            }
            lessons.push(Lesson {
                id: mistake.id,
                cause: mistake.cause,
                rule: mistake.rule,
                hint: mistake.hint,
                caveat: G::caveat(mistake.id),
                forms: first..forms.len(),
            });
        }
        Self { lessons, forms }
    }

    pub fn variant(&self, forms: &[FormId]) -> Variant<G> {
        Variant::of(forms.iter().map(|&id| self.forms[id].form))
    }

    pub fn conflicts(&self, one: FormId, other: FormId) -> bool {
        if one == other {
            return false;
        }
        let one = &self.forms[one];
        let other = &self.forms[other];
        one.mistake == other.mistake || one.footprint.conflicts_with(&other.footprint)
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::all_games;

    fn conflict(game: &str, names: [&str; 2]) -> bool {
        let game = all_games().into_iter().find(|listed| listed.id() == game).unwrap();
        let forms = names.map(|name| (0..game.form_count()).find(|&form| game.form_name(form) == name).unwrap());
        game.first_conflict(&forms).is_some()
    }

    #[test]
    fn forms_conflict_if_they_change_one_thing_in_two_ways() {
        assert!(conflict("fishing-king", ["period-from-columns", "period-from-rows"]));
        assert!(conflict("snake", ["apples-zero-based", "apples-row-col-swapped"]));
        assert!(conflict("snake", ["stops-after-last-turn", "stops-after-last-turn:2"]));
    }

    #[test]
    fn forms_combine_if_they_change_different_things_or_agree() {
        assert!(!conflict("fishing-king", ["up-down-swapped", "left-right-swapped"]));
        assert!(!conflict("fishing-king", ["eat-before-all-moved:2", "last-arrival-wins:2"]));
        assert!(!conflict("snake", ["apples-zero-based", "apples-zero-based"]));
    }
}
