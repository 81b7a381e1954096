use std::fs;
use std::path::{Path, PathBuf};

use crate::game::{Play, Rng, Size};
use crate::hunt::tests::play;
use crate::input::{Format, Reader, Strictness};
use crate::problem::{Adapter, Builtin, Complete, Problem};
use crate::text::Lang;
use crate::view::{self, Style};

/// Inputs whose answers several independent programs agree on.
fn stored<G: Complete>() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(G::ABOUT.id);
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
    assert!(files.len() >= 5);
    files
}

/// Inputs of every size and shape.
fn generated<G: Complete>() -> Vec<G::Input> {
    let sizes = [(Size::Tiny, 300), (Size::Small, 300), (Size::Medium, 60), (Size::Large, 2)];
    let random =
        sizes.into_iter().flat_map(|(size, count)| (0..count).map(move |seed| G::random(&mut Rng::new(seed, 0), size)));
    let boundaries = G::BOUNDARIES.iter().flat_map(|shape| (0..30).map(|seed| (shape.make)(&mut Rng::new(seed, 0))));
    random.chain(boundaries).chain(G::FULL_SIZE.iter().map(|shape| (shape.make)(&mut Rng::new(0, 0)))).collect()
}

pub fn stored_cases_get_their_answers<G: Complete>() {
    for file in stored::<G>() {
        let answer = Adapter::<G>::new().answer(&fs::read_to_string(&file).unwrap()).unwrap();
        assert_eq!(answer, Some(fs::read_to_string(file.with_extension("out")).unwrap()), "{file:?}");
    }
}

pub fn generated_inputs_are_valid_and_round_trip<G: Complete>() {
    for text in generated::<G>().iter().map(ToString::to_string) {
        let parsed = G::Input::parse(&text, Strictness::Judge).unwrap_or_else(|error| panic!("{error} in\n{text}"));
        assert_eq!(parsed.to_string(), text);
    }
}

pub fn the_solver_agrees_with_stepping<G: Complete>() {
    for input in generated::<G>() {
        let (stepped, text) = (Play::<G>::new(&input, G::OFFICIAL).finish(&mut |_| {}), input.to_string());
        assert_eq!(G::solve_input(&input), stepped, "{text}");
        assert_eq!(Reader::new(text.as_bytes(), Strictness::Judge).whole(G::solve_stream), Ok(stepped), "{text}");
    }
}

/// Whatever the reader lets through, past the judge's limits too, can be played and drawn under any mistake.
pub fn damaged_inputs_never_panic<G: Complete>() {
    let (game, mut refused) = (Adapter::<G>::new(), 0);
    for seed in 0..3000 {
        let rng = &mut Rng::new(seed, 0);
        let text = G::random(rng, Size::Tiny).to_string();
        let mut pieces: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
        let at = rng.below(pieces.len());
        let junk = rng.pick(&["", "0", "1", "2", "3", "9", "-1", "101", "1000000000", "4294967297", "x", "\n", "1 1"]);
        let replacement = format!("{junk}{}", &pieces[at][pieces[at].len() - 1..]);
        pieces[at] = &replacement;
        let Ok(parsed) = game.read(&mut Reader::new(pieces.concat().as_bytes(), Strictness::Lenient)) else {
            refused += 1;
            continue;
        };
        let mut cursor = parsed.replay(&[rng.below(game.form_count())], 5);
        (0..20).take_while(|_| cursor.advance()).last();
        cursor.frame();
    }
    assert!(refused > 500, "the reader refused only {refused} damaged inputs");
}

pub fn the_plan_exposes_each_mistake_and_reaches_each_situation<G: Complete>() {
    let game = Adapter::<G>::new();
    let essential = &game.plan().inputs[..game.plan().essential];
    assert!(essential.len() <= 12, "{} inputs are needed", essential.len());
    for (lesson, form) in game.lessons().iter().flat_map(|lesson| lesson.forms.clone().map(move |form| (lesson, form)))
    {
        assert!(essential.iter().any(|input| play(&game, &[form], input) != play(&game, &[], input)), "{}", lesson.id);
    }
    for (at, name) in game.situations().iter().enumerate() {
        assert!(essential.iter().any(|input| game.parse(input).unwrap().situations()[at]), "{name:?}");
    }
}

pub fn mistakes_replay_and_visibly_differ<G: Complete>() {
    let game = Adapter::<G>::new();
    for form in 0..game.form_count() {
        let exposes = |input: &&String| play(&game, &[form], input) != play(&game, &[], input);
        let parsed = game.parse(game.plan().inputs.iter().find(exposes).unwrap()).unwrap();
        let parting = view::Parting::find(&*parsed, &[form]).unwrap();
        for lang in [Lang::En, Lang::Ko] {
            let mut writer = view::TextWriter::new(Style::of(lang));
            parting.draw(&mut writer, &game.legend());
            let text = anstream::adapter::strip_str(&writer.finish()).to_string();
            assert!(text.lines().all(|line| textwrap::core::display_width(line) <= 80), "{text}");
        }
    }
}

/// Prediction may take short cuts that a replay does not.
pub fn predictions_agree_with_replays<G: Complete>() {
    let game = Adapter::<G>::new();
    for seed in 0..200 {
        let rng = &mut Rng::new(seed, 0);
        let (parsed, forms) = (game.draw(rng), [rng.below(game.form_count())]);
        let mut cursor = parsed.replay(&forms, 0);
        while cursor.advance() {}
        assert_eq!(cursor.frame().ending, Some(parsed.predict(&forms)), "{}:\n{parsed}", game.form_name(forms[0]));
    }
}

pub fn golden_playthrough<G: Complete>() {
    let game = Adapter::<G>::new();
    let steps = |input: &G::Input| <G as crate::Game>::steps(input).count();
    let inputs = (0..).map(|seed| G::random(&mut Rng::new(seed, 0), Size::Tiny));
    let input = inputs.take(500).find(|input| (4..=8).contains(&steps(input))).unwrap().to_string();
    let mut text = format!("{input}\n").into_bytes();
    for lang in [Lang::En, Lang::Ko] {
        let parsed = game.parse(&input).unwrap();
        view::Replay::whole(&game, &*parsed, &[]).write_text(&mut text, Style::of(lang)).unwrap();
    }
    let text = anstream::adapter::strip_str(str::from_utf8(&text).unwrap()).to_string();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, { insta::assert_snapshot!(G::ABOUT.id, text) });
}
