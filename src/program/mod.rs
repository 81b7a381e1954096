//! Runs programs under a judge's limits. This is no sandbox: they have the user's rights.

mod cache;
mod caps;
pub mod edit_host;
mod helper_runner;
mod host;
mod launch;
mod local_files;
pub mod os;
mod places;
mod precompiled_store;
mod run_dir;
mod runnable;
mod solution_runner;
mod streams;
mod tool;
mod watchdog;
mod workspace;

pub use cache::{CompileError, cache_folder, digest};
pub use caps::Caps;
pub use helper_runner::{Call, HelperRunner};
pub use host::HostRecipe;
pub use launch::Launch;
pub use local_files::LocalFiles;
pub use os::quoted;
pub use places::{Places, Renaming};
pub use precompiled_store::Precompiled;
pub use run_dir::{NamedFile, RunDir, is_in_run_dir};
pub use runnable::{Program, Suspicion};
pub use solution_runner::SolutionRunner;
pub use tool::{Install, Tool, broken};
pub use workspace::Workspace;
