//! Pins what each form of a mistake, and each pair of forms, prints, so that reshaping the rules
//! cannot change it unnoticed. A line of a snapshot is a digest and the forms that it stands for.

use std::fs;

use sha2::{Digest, Sha256};

use super::shared::{Shared, stored_inputs};
use crate::problem::{Builtin, Complete, FormId, ParsedInput, Prediction};
use crate::rng::Rng;

const SEEDED_INPUTS: u64 = 60;
/// Longer stored inputs would be slow to play under every pair.
const LONGEST_STORED_INPUT: usize = 500;

pub fn forms_and_pairs_print_what_was_recorded<G: Complete>() {
    let game = &*Shared::of::<G>().game;
    let inputs = inputs(game);
    let texts = inputs.iter().map(ToString::to_string);
    let official = digest_of_predictions(&inputs, &[]);
    let mut lines = vec![format!("{} (the inputs)", digest(texts)), format!("{official} (no mistake)")];

    for later in 0..game.form_count() {
        let name = game.form_name(later);
        let alone = digest_of_predictions(&inputs, &[later]);
        assert_ne!(alone, official, "no input exposes {name}: add one to tests/cases");
        lines.push(format!("{alone} {name}"));

        for earlier in 0..later {
            if game.conflicts(earlier, later) {
                continue;
            }
            let together = digest_of_predictions(&inputs, &[earlier, later]);
            // A pair has no line if its earlier form makes no difference.
            if together != alone {
                lines.push(format!("{together} {} + {name}", game.form_name(earlier)));
            }
        }
    }

    insta::with_settings!(
        { snapshot_path => "recorded", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(game.id(), lines.join("\n")) }
    );
}

/// If the order of two forms matters, one undoes the other, and their hooks need a common name.
pub fn forms_that_do_not_conflict_combine_in_any_order<G: Complete>() {
    let game = &*Shared::of::<G>().game;
    let plan = game.plan();
    for input in &plan.inputs[..plan.essential] {
        let parsed = game.parse(input).unwrap();
        for later in 0..game.form_count() {
            for earlier in (0..later).filter(|&earlier| !game.conflicts(earlier, later)) {
                assert_eq!(
                    parsed.predict(&[earlier, later]),
                    parsed.predict(&[later, earlier]),
                    "{} and {} on\n{input}",
                    game.form_name(earlier),
                    game.form_name(later)
                );
            }
        }
    }
}

/// The game's short stored inputs, which reach rare endings, and then seeded ones.
fn inputs(game: &dyn Builtin) -> Vec<Box<dyn ParsedInput>> {
    let mut inputs = Vec::new();
    for file in stored_inputs(game) {
        let text = fs::read_to_string(file).unwrap();
        if text.len() <= LONGEST_STORED_INPUT {
            inputs.push(game.parse(&text).unwrap());
        }
    }
    for index in 0..SEEDED_INPUTS {
        inputs.push(game.draw(&mut Rng::new(0, index)));
    }
    inputs
}

fn digest_of_predictions(inputs: &[Box<dyn ParsedInput>], forms: &[FormId]) -> String {
    digest(inputs.iter().map(|input| match input.predict(forms) {
        Prediction::Prints(output) => output,
        Prediction::Crashes => "crashes".to_owned(),
        Prediction::Hangs => "hangs".to_owned(),
    }))
}

fn digest(texts: impl Iterator<Item = String>) -> String {
    let mut hasher = Sha256::new();
    for text in texts {
        hasher.update(text);
        hasher.update([0]);
    }
    hasher.finalize()[..3].iter().map(|byte| format!("{byte:02x}")).collect()
}
