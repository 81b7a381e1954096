use std::path::PathBuf;
use std::time::Duration;

use crate::fault::Fault;
use crate::folder::Layout;
use crate::hunt::{Options, Stage};
use crate::languages::{self, Built, Recipe};
use crate::limits::Limits;
use crate::mend;
use crate::outcome::Outcome;
use crate::problem::Builtin;
use crate::program::Workspace;
use crate::source::Source;

/// What to check, against what, and how hard.
pub struct Request {
    pub subject: Subject,
    pub submission: Submission,
    pub given: Vec<GivenInput>,
    pub options: Options,
    /// For the search for a fix. Zero turns it off.
    pub fix_time: Duration,
    /// Whether the user wants to see the fix's edit, which is a spoiler.
    pub shows_fix: bool,
    /// These take the place of the problem's own.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// Whether Python runs under PyPy.
    pub wants_pypy: bool,
    pub may_run_warm: bool,
    /// Whether to edit a folder's inputs even with no validator.
    pub shrink_unverified: bool,
    /// The folder that holds `.banrye`; empty for the current one.
    pub home: PathBuf,
    /// Whether a counterexample is saved there.
    pub saves: bool,
}

/// The problem.
pub enum Subject {
    Game(Box<dyn Builtin>),
    Files(Box<Layout>),
}

/// The user's program.
pub enum Submission {
    Source(Source),
    Command(String),
}

/// An input of the user's own.
pub struct GivenInput {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What a check is doing.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    BuildingProgram,
    BuildingProblem,
    Hunting(Stage),
    Sanitizing,
    /// All but the lines is known, and the search for those begins.
    Found(&'a Outcome),
    Mending(mend::Stage),
    Running,
}

impl Request {
    /// With no search, and nothing in place of the problem's own.
    pub fn new(subject: Subject, submission: Submission) -> Self {
        Self {
            subject,
            submission,
            given: Vec::new(),
            options: Options::default(),
            fix_time: Duration::ZERO,
            shows_fix: false,
            time_limit: None,
            memory_limit: None,
            wants_pypy: false,
            may_run_warm: true,
            shrink_unverified: false,
            home: PathBuf::new(),
            saves: true,
        }
    }

    pub(super) fn recipe<'a>(&self, source: &'a Source) -> Recipe<'a> {
        Recipe { wants_pypy: self.wants_pypy, ..Recipe::solution(source, self.limits()) }
    }

    pub(super) fn build(&self, workspace: &Workspace) -> Result<Built, Fault> {
        match &self.submission {
            Submission::Source(source) => self.recipe(source).build(workspace),
            Submission::Command(line) => languages::from_command_line(line, self.limits()).map(Ok),
        }
    }

    /// Before they are widened for a language.
    pub fn limits(&self) -> Limits {
        let usual = match &self.subject {
            Subject::Game(game) => game.limits(),
            Subject::Files(layout) => layout.limits,
        };
        let time = self.time_limit.unwrap_or(usual.time);
        Limits { time, megabytes: self.memory_limit.unwrap_or(usual.megabytes), ..usual }
    }
}

impl Subject {
    pub fn id(&self) -> &str {
        match self {
            Self::Game(game) => game.id(),
            Self::Files(layout) => &layout.id,
        }
    }
}

impl Submission {
    pub fn name(&self) -> &str {
        match self {
            Self::Source(source) => &source.name,
            Self::Command(line) => line,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source) => Some(source),
            Self::Command(_) => None,
        }
    }
}
