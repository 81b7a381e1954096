use std::sync::atomic::Ordering::SeqCst;

use crate::hunt::tests::{OPTIONS, fake, hunt, play};
use crate::hunt::{Failure, Match, Verdict};
use crate::problem::{Adapter, Builtin, Complete, FormId, Prediction};
use crate::rng::Rng;

/// Hunts, in `game`, a program that has these forms of `source`'s mistakes.
fn check(game: &dyn Builtin, source: &dyn Builtin, forms: &[FormId]) -> Option<Failure> {
    let program = fake(|input, _| Ok(play(source, forms, input)));
    let report = hunt(game, &program, crate::hunt::Options { runs: Some(game.planned()), ..OPTIONS });
    assert!(program.runs.load(SeqCst) < report.runs() + 800, "naming and shrinking took too many runs");
    report.failure
}

fn ids(game: &dyn Builtin, forms: &[FormId]) -> Vec<&'static str> {
    game.lessons_of(forms).iter().map(|lesson| lesson.id).collect()
}

/// Whether two rule sets print the same wherever both print, on inputs that the hunt has not seen.
fn are_equivalent(first: (&dyn Builtin, &[FormId]), second: (&dyn Builtin, &[FormId])) -> bool {
    (0..600).map(|index| first.0.draw(&mut Rng::new(99, index)).to_string()).all(|input| {
        match (play(first.0, first.1, &input), play(second.0, second.1, &input)) {
            (Prediction::Prints(a), Prediction::Prints(b)) => a == b,
            _ => true,
        }
    })
}

/// Crashes and hangs are no proof, so a mistake that only ever does that can be no more than the closest.
fn gives_wrong_answers(game: &dyn Builtin, forms: &[FormId]) -> bool {
    !are_equivalent((game, forms), (game, &[]))
}

pub fn each_mistake_is_named_and_shown_small<G: Complete>() {
    let game = Adapter::<G>::new();
    for form in 0..game.form_count() {
        let name = ids(&game, &[form]);
        let Failure { trial, diagnosis, .. } =
            check(&game, &game, &[form]).unwrap_or_else(|| panic!("{name:?} passed"));
        let diagnosis = diagnosis.unwrap();
        let wanted = if gives_wrong_answers(&game, &[form]) { Match::Exact } else { Match::Closest };
        assert_eq!((diagnosis.matching, ids(&game, &diagnosis.forms)), (wanted, name.clone()), "{:?}", diagnosis.tally);
        assert!(diagnosis.ties.is_empty(), "{name:?} is not told from {:?}", diagnosis.ties);
        assert_ne!(play(&game, &[form], &trial.case.input), play(&game, &[], &trial.case.input), "{name:?}");
        assert!(
            trial.verdict == Verdict::TimeLimit || trial.case.input.len() <= 200,
            "{name:?}:\n{}",
            trial.case.input
        );
    }
}

pub fn pairs_and_triples_are_named<G: Complete>() {
    let game = Adapter::<G>::new();
    for seed in 0..16 {
        let rng = &mut Rng::new(seed, 0);
        let lessons = rng.sample(game.lessons(), 2 + seed as usize % 2);
        let mut forms: Vec<FormId> =
            lessons.iter().map(|lesson| rng.range(lesson.forms.start..=lesson.forms.end - 1)).collect();
        forms.sort_unstable();
        if game.first_conflict(&forms).is_some() || !gives_wrong_answers(&game, &forms) {
            continue;
        }
        let diagnosis = check(&game, &game, &forms).unwrap().diagnosis.unwrap();
        let story =
            format!("{:?} was named {:?}: {:?}", ids(&game, &forms), ids(&game, &diagnosis.forms), diagnosis.tally);
        assert_eq!(diagnosis.matching, Match::Exact, "{story}");
        assert!(
            diagnosis.forms.len() <= forms.len() && are_equivalent((&game, &forms), (&game, &diagnosis.forms)),
            "{story}"
        );
    }
}

pub fn a_mistake_missing_from_the_catalogue_gets_no_false_name<G: Complete>() {
    let whole = Adapter::<G>::new();
    for (at, lesson) in whole.lessons().iter().enumerate() {
        let mut mistakes = G::mistakes();
        mistakes.remove(at);
        let (game, forms) = (Adapter::<G>::knowing(mistakes), [lesson.forms.start]);
        if let Some(diagnosis) = check(&game, &whole, &forms).and_then(|failure| failure.diagnosis) {
            let is_true =
                diagnosis.matching != Match::Exact || are_equivalent((&whole, &forms), (&game, &diagnosis.forms));
            assert!(is_true, "{} was named {:?}: {:?}", lesson.id, ids(&game, &diagnosis.forms), diagnosis.tally);
        }
    }
}
