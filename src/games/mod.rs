//! The built-in games. Each implements [`Game`](crate::Game); its module holds its input and event types.

/// Declares each game's module, exports its type, and lists it for the command line.
macro_rules! games {
    ($($folder:ident::$game:ident,)*) => {
        $(pub use $folder::$game;)*

        #[cfg(feature = "cli")]
        pub(crate) fn all() -> Vec<Box<dyn crate::problem::Builtin>> {
            vec![$(Box::new(crate::problem::Adapter::<$game>::new())),*]
        }

        #[cfg(all(test, feature = "cli"))]
        mod conformance {
            $(crate::conformance::battery!($folder, crate::games::$game);)*
        }
    };
}

pub mod ajou_survival;
pub mod baby_shark;
pub mod fine_dust;
pub mod fireballs;
pub mod fishing_king;
pub mod new_game;
pub mod new_game_2;
pub mod robot_vacuum;
pub mod rolling_dice;
pub mod snake;

games! {
    ajou_survival::AjouSurvival,
    new_game_2::NewGame2,
    fishing_king::FishingKing,
    new_game::NewGame,
    snake::Snake,
    robot_vacuum::RobotVacuum,
    rolling_dice::RollingDice,
    baby_shark::BabyShark,
    fine_dust::FineDust,
    fireballs::Fireballs,
}
