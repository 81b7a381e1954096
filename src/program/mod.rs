//! Runs programs under a judge's limits. This is no sandbox: they have the user's rights.

mod built;
mod cache;
mod caps;
mod host;
mod launch;
mod local_files;
pub mod os;
mod run_dir;
mod solution_runner;
mod streams;
mod tool;
mod watchdog;
mod workspace;

pub use built::{Program, Renaming};
pub use cache::{cache_folder, digest};
pub use caps::Caps;
pub use host::HostRecipe;
pub use launch::{Launch, quoted};
pub use local_files::LocalFiles;
pub use run_dir::{NamedFile, RunDir, is_in_run_dir};
pub use solution_runner::SolutionRunner;
pub use tool::{Tool, broken};
pub use workspace::Workspace;
