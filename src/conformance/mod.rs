//! The battery that every game passes. The list of games applies it, so a new game needs no tests of its own.

pub mod basics;
mod climb;
pub mod escapes;
pub mod extremes;
pub mod independent;
pub mod naming;
pub mod recorded;
mod shared;

macro_rules! battery {
    ($folder:ident, $game:ty) => {
        mod $folder {
            battery!($game:
                basics::stored_cases_get_their_answers,
                basics::examples_are_valid_and_small,
                basics::generated_inputs_are_valid_and_round_trip,
                basics::short_cuts_agree_with_stepping,
                basics::the_jointed_game_plays_as_the_official_one,
                basics::damaged_inputs_never_panic,
                basics::the_plan_exposes_each_mistake_and_reaches_each_situation,
                basics::mistakes_replay_and_visibly_differ,
                basics::predictions_agree_with_replays,
                basics::golden_playthrough,
                extremes::stored_inputs_reach_their_extremes,
                extremes::both_ends_of_each_longest_list_matter,
                independent::answers_agree_with_a_right_program,
                independent::predictions_agree_with_wrong_programs,
                recorded::forms_and_pairs_print_what_was_recorded,
                recorded::forms_that_do_not_conflict_combine_in_any_order,
                naming::mistakes_are_named
            );

            #[test]
            #[ignore = "scripts/climb runs it"]
            fn climb_to_extremes() {
                crate::conformance::extremes::store::<$game>(stringify!($folder));
            }

            #[test]
            #[ignore = "bench/escapes.py runs it"]
            fn export_for_escapes() {
                crate::conformance::escapes::export_game::<$game>();
            }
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
