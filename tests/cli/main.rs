//! The `banrye` command from outside, with real compilers and interpreters.

mod as_saved;
mod audit;
mod check;
mod circumstances;
mod commands;
mod daily;
mod folders;
mod formats;
mod grade;
mod home;
mod languages;
mod lines;
mod precompiled;
mod readme;
mod released;
mod runaways;
mod saved;
mod setting;
mod show;
mod suspicions;
mod warm;
