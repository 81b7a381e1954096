//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

pub mod fighting;
pub mod fishing;
pub mod scanning;
pub mod swimming;
