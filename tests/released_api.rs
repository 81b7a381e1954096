//! A program written against the released Rust API. It must go on compiling as it stands.

use std::fmt::{Debug, Display};

use banrye::games::{self, ajou_survival, fishing_king, rolling_dice, snake};
use banrye::{Cell, Game, Heading, InputError, Lang};

/// Parses, solves and steps, and returns the input for the caller's own checks.
fn play<G: Game>(id: &str, number: u32) -> G::Input
where
    G::Answer: Debug + Display + PartialEq,
    G::Event: Debug + serde::Serialize,
{
    assert_eq!((G::ID, G::NUMBER), (id, number));
    let folder = format!("{}/tests/released", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(format!("{folder}/inputs/{id}.in")).unwrap();
    let input = G::parse_strict(&text).unwrap();
    assert_eq!(input.to_string(), text);

    let replay = std::fs::read_to_string(format!("{folder}/replays/{id}.jsonl")).unwrap();
    let ending: serde_json::Value = serde_json::from_str(replay.lines().last().unwrap()).unwrap();
    let answer = G::solve(&G::parse(&text).unwrap());
    assert_eq!(ending["output"], format!("{answer}\n"));
    assert_eq!(ending["step"], G::steps(&input).count());
    assert_eq!(G::steps(&input).flatten().count(), replay.lines().count() - 1);
    input
}

#[test]
fn each_game_keeps_its_names_and_types() {
    let log: ajou_survival::Log = play::<games::AjouSurvival>("ajou-survival", 23293);
    let answer: ajou_survival::Answer = games::AjouSurvival::solve(&log);
    let _: (&[u64], &[u32]) = (answer.cheats(), answer.banned());

    let setup: games::new_game::Setup = play::<games::NewGame2>("new-game-2", 17837);
    let _: (i32, i32) = (games::NewGame::solve(&setup), games::NewGame2::solve(&setup));
    let _: games::new_game_2::Setup = play::<games::NewGame>("new-game", 17780);

    let garden: snake::Garden = play::<games::Snake>("snake", 3190);
    let _: u64 = games::Snake::solve(&garden);

    let trip: rolling_dice::Trip = play::<games::RollingDice>("rolling-dice", 14499);
    let tops: rolling_dice::Tops = games::RollingDice::solve(&trip);
    let _: &[u32] = tops.numbers();

    let _: fishing_king::Sea = play::<games::FishingKing>("fishing-king", 17143);
    let _: games::robot_vacuum::Room = play::<games::RobotVacuum>("robot-vacuum", 14503);
    let _: games::baby_shark::Tank = play::<games::BabyShark>("baby-shark", 16236);
    let _: games::fine_dust::Air = play::<games::FineDust>("fine-dust", 17144);
    let _: games::fireballs::Volley = play::<games::Fireballs>("fireballs", 20056);

    // Unit structs are values too, and variants that only mistakes emit can be named.
    let _ = (games::NewGame, games::NewGame2, games::Snake, snake::Event::Stopped);
}

#[test]
fn events_can_be_matched() {
    let sea = games::FishingKing::parse("2 2 1\n2 2 1 1 7\n").unwrap();
    let mut swims = Vec::new();
    for event in games::FishingKing::steps(&sea).flatten() {
        match event {
            fishing_king::Event::Swam { to: Cell { row, col }, heading, .. } => {
                assert_eq!(heading, Heading::Up);
                swims.push((row, col));
            }
            fishing_king::Event::Vanished { .. } | fishing_king::Event::Overlooked { .. } => panic!("{event:?}"),
            _ => {}
        }
    }
    assert_eq!(swims, [(1, 2)]);
}

#[test]
fn an_error_gives_its_place_in_both_languages() {
    let error: InputError = games::FishingKing::parse("2 2 1\n1 1 0 5 7\n").unwrap_err();
    assert_eq!((error.line(), &error.text()[error.span()]), (2, "5"));
    assert_ne!(error.message(Lang::En), error.message(Lang::Ko));
    let _: Box<dyn std::error::Error + Send + Sync> = Box::new(error);
}
