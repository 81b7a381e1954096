//! How much a search on a folder covers, and what to say where that is less than the user would suppose.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Hunt, Report};
use crate::fault::Warning;
use crate::problem::Origin;
use crate::text::{Text, counted, text};

/// A pass on fewer inputs than this says little.
const FEW_INPUTS: usize = 50;

/// The time that a folder's random inputs are owed, however long its fixed ones take: half of each job's.
pub(super) struct FairShare {
    owed: Duration,
    spent_microseconds: AtomicU64,
}

impl FairShare {
    pub fn of(hunt: &Hunt) -> Self {
        let is_folder = hunt.problem.builtin().is_none();
        let owed =
            if is_folder { hunt.options.time.saturating_mul(hunt.options.jobs as u32) / 2 } else { Duration::ZERO };
        Self { owed, spent_microseconds: AtomicU64::new(0) }
    }

    pub fn spend(&self, time: Duration) {
        self.spent_microseconds.fetch_add(time.as_micros() as u64, Relaxed);
    }

    pub fn is_used(&self) -> bool {
        Duration::from_micros(self.spent_microseconds.load(Relaxed)) >= self.owed
    }
}

impl Hunt<'_> {
    /// For a pass. Whoever asks for a few runs knows that they are few.
    pub(super) fn few_inputs_warning(&self, report: &Report) -> Option<Warning> {
        let runs = report.runs();
        let was_asked_for = self.options.runs.is_some_and(|asked| asked <= runs);
        if runs >= FEW_INPUTS || was_asked_for || self.problem.builtin().is_some() {
            return None;
        }
        let advice = if report.coverage.contains_key(&Origin::Random) {
            Text::new(
                "Each takes long here, so raise `--time`.",
                "입력 하나에 시간이 오래 걸리니 `--time`을 늘려 보세요.",
            )
        } else {
            Text::new(
                "For more, the problem needs a reference and a generator. A few lines that describe the input will do \
                 for the generator: `banrye init DIR` writes an example to edit, and `--format FILE` uses it.",
                "입력을 더 만들려면 정답 코드와 생성기가 필요합니다. 생성기 대신 입력 형식을 몇 줄로 적어도 됩니다. \
                 `banrye init 폴더`로 예를 만들어 고친 뒤 `--format 파일`로 넘기세요.",
            )
        };
        let inputs = counted(runs, "input", "입력 #개");
        let message = text!(
            "This pass rests on only {inputs}, so a bug may well have slipped through. {advice}",
            "{inputs}만 돌려 본 결과라서 틀린 곳을 놓쳤을 수 있습니다. {advice}",
            inputs,
            advice
        );
        Some(Warning { id: "few-inputs", message })
    }
}

pub(super) fn grown_input_warning() -> Warning {
    let message = Text::new(
        "The input that failed was made by banrye, and not by the problem's generator. The validator accepts it, \
         but a validator may allow more than the statement does: read it against the constraints.",
        "틀린 입력은 문제의 생성기가 아니라 banrye가 만든 것입니다. 검증기는 통과했지만 검증기가 문제의 조건보다 \
         느슨할 수 있으니, 조건에 맞는 입력인지 확인하세요.",
    );
    Warning { id: "grown-input", message }
}
