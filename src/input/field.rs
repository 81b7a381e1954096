use crate::text::{Text, round_number, text};

/// A number in an input: its name, what the judge sends, and what we accept.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    names: (&'static str, &'static str),
    judge: (i64, i64),
    ours: (i64, i64),
}

impl Field {
    /// A field that lies in `low..=high`.
    pub const fn new(en: &'static str, ko: &'static str, low: i64, high: i64) -> Self {
        Self { names: (en, ko), judge: (low, high), ours: (low, high) }
    }

    /// Widens the range past the judge's. Such values get a note, or an error from a strict reader.
    pub const fn ours(self, low: i64, high: i64) -> Self {
        Self { ours: (low, high), ..self }
    }

    /// Another field with the same limits, such as the columns beside the rows.
    pub const fn named(self, en: &'static str, ko: &'static str) -> Self {
        Self { names: (en, ko), ..self }
    }

    /// Lowers the top of the range, where it depends on an earlier value.
    pub fn at_most(self, high: impl TryInto<i64>) -> Self {
        let high = high.try_into().unwrap_or(i64::MAX);
        Self { judge: (self.judge.0, self.judge.1.min(high)), ours: (self.ours.0, self.ours.1.min(high)), ..self }
    }

    pub(super) fn judge_sends(&self, value: i64) -> bool {
        self.judge.0 <= value && value <= self.judge.1
    }

    pub(super) fn accepts(&self, value: i64) -> bool {
        self.ours.0 <= value && value <= self.ours.1
    }

    fn name(&self) -> Text {
        Text::new(self.names.0, self.names.1)
    }

    /// The field as the object of "expected …".
    pub(super) fn wanted(&self) -> Text {
        let (low, high) = self.judge;
        match high {
            i64::MAX => self.name(),
            _ => text!("{name} ({low} to {high})", "{name}({low}~{high})", name = self.name()),
        }
    }

    pub(super) fn past_the_judge(&self, value: i64) -> Text {
        let (low, high) = self.judge;
        text!(
            "the judge would never send this input: {name} is {value}, and it keeps to {low} to {high}",
            "채점 서버는 이런 입력을 주지 않습니다: {name} 값이 {value}인데, 문제의 범위는 {low}~{high}입니다",
            name = self.name()
        )
    }

    pub(super) fn past_us(&self) -> Text {
        let high = self.ours.1;
        text!(
            "{name} is past banrye's limit of {high}",
            "{name} 값이 banrye의 한도({high})를 넘습니다",
            name = self.name()
        )
    }

    /// Whether `value` breaks a limit of ours rather than a rule of the game.
    pub(super) fn is_too_much_for_us(&self, value: i64) -> bool {
        value > self.ours.1 && self.ours.1 > self.judge.1
    }
}

/// A field's limits in words, so that a game's manual cannot disagree with its reader.
impl Field {
    /// What the judge sends, such as "2 to 100".
    pub fn range(self) -> Text {
        let (low, high) = self.judge;
        text!("{low} to {high}", "{low}~{high}")
    }

    /// The most that we accept, such as "1,000".
    pub fn our_most(self) -> Text {
        round_number(self.ours.1)
    }
}
