//! Exact simulators of the turn-by-turn problems of Korean coding tests.
//!
//! Each type in [`games`] implements [`Game`]: parse an input, then solve it or step through it.
//!
//! ```
//! use banrye::{Game, games::FishingKing};
//!
//! let sea = FishingKing::parse("2 2 2\n1 2 1 1 2\n2 2 1 1 1\n")?;
//! assert_eq!(FishingKing::solve(&sea), 1);
//! assert_eq!(FishingKing::steps(&sea).count(), 2);
//! # Ok::<(), banrye::InputError>(())
//! ```
//!
//! The default feature, `cli`, adds the `banrye` command, which finds, shrinks and explains an input that a
//! program gets wrong. A library user can turn it off.

// Without the command line, nothing asks a game for its mistakes, cases or scenes, or starts a hunt.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod game;
pub mod games;
mod input;
mod limits;
mod rng;
mod shrinker;
mod text;

// The engine touches no file, process or variable.
#[cfg(feature = "engine")]
mod cancel;
#[cfg(feature = "engine")]
mod clock;
#[cfg(feature = "engine")]
mod fault;
#[cfg(feature = "engine")]
mod format;
#[cfg(feature = "engine")]
mod gradebook;
#[cfg(feature = "engine")]
mod hunt;
#[cfg(feature = "engine")]
mod lead;
#[cfg(feature = "syntax")]
mod mend;
#[cfg(feature = "engine")]
mod outcome;
#[cfg(feature = "engine")]
mod parallel;
#[cfg(feature = "engine")]
mod problem;
#[cfg(feature = "engine")]
mod runner;
#[cfg(feature = "engine")]
mod source;
#[cfg(feature = "engine")]
mod view;

#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod folder;
#[cfg(feature = "cli")]
mod grade;
#[cfg(feature = "cli")]
mod languages;
#[cfg(feature = "cli")]
mod program;

#[cfg(all(test, feature = "cli"))]
mod conformance;

pub use game::{Cell, Game, Heading};
pub use input::InputError;
pub use text::Lang;
