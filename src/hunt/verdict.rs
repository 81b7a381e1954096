use serde::{Deserialize, Serialize};

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// Whether the program had to be stopped.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Passed => Text::new("Passed", "통과"),
            Self::WrongAnswer => Text::new("Wrong answer", "틀렸습니다"),
            Self::RuntimeError => Text::new("Runtime error", "런타임 에러"),
            Self::TimeLimit => Text::new("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => Text::new("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => Text::new("Output limit exceeded", "출력 초과"),
            Self::CompileError => Text::new("Compile error", "컴파일 에러"),
        }
    }
}
