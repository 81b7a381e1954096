//! The battery that every game passes. The list of games applies it, so a new game needs no tests of its own.

pub mod basics;
pub mod independent;
pub mod naming;
pub mod recorded;
mod shared;

macro_rules! battery {
    ($folder:ident, $game:ty) => {
        mod $folder {
            battery!($game:
                basics::stored_cases_get_their_answers,
                basics::generated_inputs_are_valid_and_round_trip,
                basics::short_cuts_agree_with_stepping,
                basics::damaged_inputs_never_panic,
                basics::the_plan_exposes_each_mistake_and_reaches_each_situation,
                basics::mistakes_replay_and_visibly_differ,
                basics::predictions_agree_with_replays,
                basics::golden_playthrough,
                independent::answers_agree_with_a_right_program,
                independent::predictions_agree_with_wrong_programs,
                recorded::forms_and_pairs_print_what_was_recorded,
                recorded::forms_that_do_not_conflict_combine_in_any_order,
                naming::mistakes_are_named
            );
        }
    };
    ($game:ty: $($file:ident::$test:ident),*) => {
        $(
            #[test]
            fn $test() {
                crate::conformance::$file::$test::<$game>();
            }
        )*
    };
}

macro_rules! batteries {
    ($($folder:ident::$game:ident,)*) => {
        $(battery!($folder, crate::game::Typed<crate::games::$game>);)*
    };
}
crate::games::with_every_game!(batteries);
