//! The search, on programs whose behaviour is a function of their text.

use std::collections::BTreeSet;

use super::*;
use crate::games::FishingKing;
use crate::hunt::tests::{fake, play};
use crate::lead::Reason;
use crate::problem::{Adapter, Builtin, Origin, Prediction};
use crate::runner::{End, Runner};
use crate::source::{Edit, Language};

const TEXT: &str = "a = x < n\nb = y + 7\nc = z > m\n";
const MENDS_LINE_1: &str = "x <= n";
const MENDS_LINE_3: &str = "z >= m";

type Behaviour<'a> = &'a (dyn Fn(&str, &str) -> Result<Prediction, Fault> + Sync);

/// A language in which `behave` says what a text does on an input.
struct Pretend<'a>(Behaviour<'a>);

struct Texts<'a> {
    behave: Behaviour<'a>,
    unedited: String,
    edited: Vec<String>,
}

impl Builder for Pretend<'_> {
    fn build(&self, text: &str) -> Result<Option<Box<dyn Runner + '_>>, Fault> {
        let text = text.to_owned();
        Ok(Some(Box::new(fake(move |input, _| self.0(&text, input)))))
    }

    fn build_each(
        &self,
        syntax: &Syntax,
        edits: &[Edit],
        _: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<Box<dyn Batch + '_>>, Fault> {
        let edited = edits.iter().map(|edit| edit.apply(syntax.text())).collect();
        Ok(Some(Box::new(Texts { behave: self.0, unedited: syntax.text().to_owned(), edited })))
    }
}

impl Batch for Texts<'_> {
    fn has(&self, _: usize) -> bool {
        true
    }

    fn run(&self, edit: Option<usize>, probe: Probe) -> Result<Probed, Fault> {
        let text = edit.map_or(&self.unedited, |edit| &self.edited[edit]);
        let (end, stdout) = match (self.behave)(text, probe.input)? {
            Prediction::Prints(output) => (End::Exited(0), output.into_bytes()),
            Prediction::Crashes => (End::Exited(1), Vec::new()),
            Prediction::Hangs => (End::OutOfTime, Vec::new()),
        };
        Ok(Probed { end, stdout, turns: 1 })
    }

    fn reached(&self, _: Probe) -> Result<BTreeSet<u32>, Fault> {
        Ok((1..=9).collect())
    }
}

struct Setting {
    game: Adapter<FishingKing>,
    named: Vec<FormId>,
    options: Options,
}

impl Setting {
    fn new() -> Self {
        let options = Options { seed: 0, jobs: 1, time: Duration::from_secs(3600) };
        Self { game: Adapter::new(), named: Vec::new(), options }
    }

    /// The right answer, or nonsense if `is_wrong`.
    fn answer(&self, input: &str, is_wrong: bool) -> Result<Prediction, Fault> {
        Ok(if is_wrong { Prediction::Prints("-7".into()) } else { play(&self.game, &[], input) })
    }

    fn mend(&self, behave: Behaviour) -> Mending {
        let mut cases = (0..).map(|index| self.game.case(0, index).unwrap().unwrap());
        let fails = |case: &Case| behave(TEXT, &case.input).unwrap() != Prediction::Prints(case.expected.clone());
        let mender = Mender {
            problem: &self.game,
            builder: &Pretend(behave),
            syntax: &Syntax::parse(Language::Python, TEXT).unwrap(),
            failures: &[cases.find(fails).unwrap()],
            verdict: Verdict::WrongAnswer,
            named: &self.named,
            options: self.options,
            started: Instant::now(),
            progress: &|_| {},
        };
        mender.run()
    }
}

fn lines(mending: &Mending) -> Vec<(u32, Reason)> {
    mending.leads.iter().map(|lead| (lead.line, lead.reason)).collect()
}

/// Sorts inputs into `groups` of about one size.
fn group(input: &str, groups: usize) -> usize {
    input.bytes().map(usize::from).sum::<usize>() % groups
}

#[test]
fn one_edit_is_found_on_any_number_of_cores_though_others_hang() {
    for jobs in [1, 3] {
        let mut setting = Setting::new();
        setting.options.jobs = jobs;
        let mending = setting.mend(&|text, input| {
            if !text.contains("y + 7") {
                return Ok(Prediction::Hangs);
            }
            setting.answer(input, group(input, 2) == 0 && !text.contains(MENDS_LINE_3))
        });
        assert_eq!(lines(&mending), [(3, Reason::Fix)]);
        let fix = mending.fix.unwrap();
        assert_eq!(fix.text, "a = x < n\nb = y + 7\nc = z >= m\n");
        assert!(fix.inputs > setting.game.planned() + 200);
    }
}

#[test]
fn a_second_edit_goes_on_top_of_a_partial_one() {
    let setting = Setting::new();
    let mending = setting.mend(&|text, input| {
        let needed = [MENDS_LINE_1, MENDS_LINE_3, ""][group(input, 3)];
        setting.answer(input, !text.contains(needed))
    });
    assert_eq!(mending.fix.unwrap().text, "a = x <= n\nb = y + 7\nc = z >= m\n");
}

#[test]
fn an_edit_that_fails_only_at_full_size_is_no_fix() {
    let setting = Setting::new();
    let cases = (0..setting.game.planned()).map(|index| setting.game.case(0, index).unwrap().unwrap());
    let full_size = cases.filter(|case| case.origin == Origin::FullSize).last().unwrap();
    let mending = setting.mend(&|text, input| {
        setting.answer(input, input == full_size.input || group(input, 2) == 0 && !text.contains(MENDS_LINE_1))
    });
    assert!(mending.fix.is_none());
    assert_eq!(lines(&mending), [(1, Reason::Edits)]);
}

#[test]
fn an_edit_that_trades_some_inputs_for_others_shows_no_line() {
    let setting = Setting::new();
    let mending = setting.mend(&|text, input| {
        let failing_group = usize::from(text.contains(MENDS_LINE_1));
        setting.answer(input, group(input, 3) == failing_group)
    });
    assert!(mending.fix.is_none() && mending.leads.is_empty());
}

#[test]
fn a_named_mistake_gets_its_line_though_another_has_no_small_edit() {
    let mut setting = Setting::new();
    let form = |id| setting.game.lessons().iter().find(|lesson| lesson.id == id).unwrap().forms.start;
    let rare = form("last-row-not-fished");
    let common = form("move-before-catch");
    let behave = |text: &str, input: &str| {
        let forms = if text.contains(MENDS_LINE_3) { vec![common] } else { vec![common, rare] };
        Ok(play(&setting.game, &forms, input))
    };
    assert_eq!(lines(&setting.mend(&behave)), []);
    setting.named = vec![common, rare];
    assert_eq!(lines(&setting.mend(&behave)), [(3, Reason::Edits)]);
}

#[test]
fn an_interruption_keeps_the_line_and_claims_no_fix() {
    let setting = Setting::new();
    let mending = setting.mend(&|text, input| {
        let is_confirming = input.len() > 20_000;
        if is_confirming {
            return Err(Fault::Interrupted);
        }
        setting.answer(input, group(input, 2) == 0 && !text.contains(MENDS_LINE_1))
    });
    assert!(mending.was_interrupted && mending.fix.is_none());
    assert_eq!(lines(&mending), [(1, Reason::Edits)]);
}

#[test]
fn with_no_time_no_edit_is_run() {
    let mut setting = Setting::new();
    setting.options.time = Duration::ZERO;
    let mending = setting.mend(&|text, input| {
        assert_eq!(text, TEXT);
        setting.answer(input, true)
    });
    assert!(mending.leads.is_empty());
}
