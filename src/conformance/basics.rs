//! A game reads, solves, plans and replays as it should.

use std::fs;

use super::shared::{Shared, stored_inputs};
use crate::Game;
use crate::game::{Play, Size};
use crate::input::{Format, Reader, Strictness};
use crate::problem::Complete;
use crate::rng::Rng;
use crate::text::Lang;
use crate::view::{self, Style};

pub fn stored_cases_get_their_answers<G: Complete>() {
    let game = &*Shared::of::<G>().game;
    let files = stored_inputs(game);
    assert!(files.len() >= 5);
    for file in files {
        let input = fs::read_to_string(&file).unwrap();
        let expected = fs::read_to_string(file.with_extension("out")).unwrap();
        assert_eq!(game.answer(&input).unwrap(), Some(expected), "{file:?}");
    }
}

/// Their answers are held to a right program by `independent`.
pub fn examples_are_valid_and_small<G: Complete>() {
    let [first, second] = G::ABOUT.examples;
    assert_ne!(first, second);
    for text in [first, second] {
        assert_eq!(parse::<G>(text).to_string(), text);
        assert!(text.lines().count() <= 12, "{text}");
    }
    let steps = <G as Game>::steps(&parse::<G>(first)).count();
    assert!((2..=8).contains(&steps), "the first example is explained in {steps} steps");
}

pub fn generated_inputs_are_valid_and_round_trip<G: Complete>() {
    for text in Shared::of::<G>().generated().all() {
        assert_eq!(parse::<G>(text).to_string(), *text);
    }
}

/// A game may skip steps or have tuned solvers. Whether its answers are right is for `independent`.
pub fn short_cuts_agree_with_stepping<G: Complete>() {
    for text in Shared::of::<G>().generated().all() {
        let input = parse::<G>(text);
        let stepped = Play::<G>::new(&input, G::OFFICIAL).finish(&mut |_| {});
        assert_eq!(G::solve_input(&input), stepped, "{text}");
        let streamed = Reader::new(text.as_bytes(), Strictness::Judge).whole(G::solve_stream);
        assert_eq!(streamed, Ok(stepped), "{text}");
    }
}

fn parse<G: Complete>(text: &str) -> G::Input {
    G::Input::parse(text, Strictness::Judge).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// Whatever the reader lets through, past the judge's limits too, can be played and drawn under any
/// mistake.
pub fn damaged_inputs_never_panic<G: Complete>() {
    let game = &*Shared::of::<G>().game;
    let mut refused = 0;
    for seed in 0..3000 {
        let rng = &mut Rng::new(seed, 0);
        let text = game.random(rng, Size::Tiny).to_string();
        let text = with_a_field_damaged(&text, rng);
        let Ok(parsed) = game.read(&mut Reader::new(text.as_bytes(), Strictness::Lenient)) else {
            refused += 1;
            continue;
        };
        let form = rng.below(game.form_count());
        let mut cursor = parsed.replay(&[form], 5);
        for _ in 0..20 {
            if !cursor.advance() {
                break;
            }
        }
        cursor.frame();
    }
    assert!(refused > 500, "the reader refused only {refused} damaged inputs");
}

fn with_a_field_damaged(text: &str, rng: &mut Rng) -> String {
    const JUNK: &[&str] = &["", "0", "1", "2", "3", "9", "-1", "101", "1000000000", "4294967297", "x", "\n", "1 1"];
    let mut fields: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
    let at = rng.below(fields.len());
    let separator = fields[at].chars().last().unwrap();
    let damaged = format!("{}{separator}", rng.pick(JUNK));
    fields[at] = &damaged;
    fields.concat()
}

pub fn the_plan_exposes_each_mistake_and_reaches_each_situation<G: Complete>() {
    let shared = Shared::of::<G>();
    let game = &*shared.game;
    let essential = &shared.planned()[..game.plan().essential];
    assert!(essential.len() <= 12, "{} inputs are needed", essential.len());
    for form in 0..game.form_count() {
        assert!(essential.iter().any(|input| input.exposes(form)), "{}", game.form_name(form));
    }
    let reached: Vec<_> = essential.iter().map(|input| input.parsed.situations()).collect();
    for (at, name) in game.situations().iter().enumerate() {
        assert!(reached.iter().any(|situations| situations[at]), "{name:?}");
    }
}

pub fn mistakes_replay_and_visibly_differ<G: Complete>() {
    let shared = Shared::of::<G>();
    let game = &*shared.game;
    for form in 0..game.form_count() {
        let input = shared.planned().iter().find(|input| input.exposes(form)).unwrap();
        let difference = view::FirstDifference::find(&*input.parsed, &[form]).unwrap();
        for lang in [Lang::En, Lang::Ko] {
            let mut writer = view::TextWriter::new(Style::of(lang));
            difference.draw(&mut writer, &game.legend());
            let text = without_colours(&writer.finish());
            assert!(text.lines().all(|line| textwrap::core::display_width(line) <= 80), "{text}");
        }
    }
}

/// Prediction may take short cuts that a replay does not.
pub fn predictions_agree_with_replays<G: Complete>() {
    let game = &*Shared::of::<G>().game;
    for seed in 0..200 {
        let rng = &mut Rng::new(seed, 0);
        let parsed = game.draw(rng);
        let form = rng.below(game.form_count());
        let mut cursor = parsed.replay(&[form], 0);
        while cursor.advance() {}
        let predicted = parsed.predict(&[form]);
        assert_eq!(cursor.frame().ending, Some(predicted), "{}:\n{parsed}", game.form_name(form));
    }
}

pub fn golden_playthrough<G: Complete>() {
    let game = &*Shared::of::<G>().game;
    let is_short = |input: &G::Input| (4..=8).contains(&<G as Game>::steps(input).count());
    let mut inputs = (0..500).map(|seed| G::random(&mut Rng::new(seed, 0), Size::Tiny));
    let input = inputs.find(is_short).unwrap().to_string();
    let parsed = game.parse(&input).unwrap();

    let mut text = format!("{input}\n").into_bytes();
    for lang in [Lang::En, Lang::Ko] {
        let replay = view::Replay::whole(game, &*parsed, &[]);
        replay.write_text(&mut text, Style::of(lang)).unwrap();
    }
    let text = without_colours(str::from_utf8(&text).unwrap());
    insta::with_settings!(
        { prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(game.id(), text) }
    );
}

fn without_colours(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
