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

// Without the command line, nothing asks a game for its mistakes, cases or scenes.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod game;
pub mod games;
mod input;
mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(all(test, feature = "cli"))]
mod conformance;
#[cfg(feature = "cli")]
mod fault;
#[cfg(feature = "cli")]
mod hunt;
#[cfg(feature = "cli")]
mod mend;
#[cfg(feature = "cli")]
mod parallel;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod view;

pub use game::{Cell, Game, Heading};
pub use input::InputError;
pub use text::Lang;
