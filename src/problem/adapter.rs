//! Erases a typed game into a [`Builtin`] problem.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::plan::Plan;
use super::replay::Replay;
use super::{Builtin, Case, Cursor, FormId, Lesson, Origin, Prediction, Problem, ParsedInput};
use crate::fault::Fault;
use crate::game::{
    About, Cases, Flow, Limits, Listing, Mistake, Mistakes, Play, Rng, Scenes, Shape, Shrink, Shrinker, Size,
};
use crate::input::{Format, InputError, Reader, Strictness};
use crate::text::Text;

/// A game with all its parts.
pub trait Complete: Listing + Mistakes + Cases + Scenes {}
impl<G: Listing + Mistakes + Cases + Scenes> Complete for G {}

/// How many cases the plan takes from each boundary shape.
const DRAWS_PER_BOUNDARY: usize = 4;
/// One random case in this many is large. More would slow the search and find little that full-size shapes miss.
const LARGE_ONCE_IN: usize = 700;
/// The plan and the small inputs are the same for every `--seed`, so that what tests show of them holds for all.
const FIXED_SEED: u64 = 0x5EED;

type Forms<R> = Arc<[fn(&mut R)]>;

pub struct Adapter<G: Complete> {
    lessons: Vec<Lesson>,
    forms: Forms<G::Rules>,
    plan: OnceLock<Plan>,
}

impl<G: Complete> Adapter<G> {
    pub fn new() -> Self {
        Self::knowing(G::mistakes())
    }

    pub fn knowing(mistakes: Vec<Mistake<G::Rules>>) -> Self {
        let (mut lessons, mut forms) = (Vec::new(), Vec::new());
        for mistake in mistakes {
            let (id, first) = (mistake.id, forms.len());
            forms.extend(mistake.forms);
            let (cause, rule, hint) = (mistake.cause, mistake.rule, mistake.hint);
            lessons.push(Lesson { id, cause, rule, hint, caveat: G::caveat(id), forms: first..forms.len() });
        }
        Self { lessons, forms: forms.into(), plan: OnceLock::new() }
    }

    fn erased(&self, input: G::Input) -> Box<dyn ParsedInput> {
        Box::new(Parsed::<G> { input, forms: self.forms.clone() })
    }

    fn answered(input: &G::Input, origin: Origin, label: Option<Text>) -> Case {
        Case { input: input.to_string(), expected: printed(&G::solve_input(input)), origin, label }
    }

    fn quick_input(rng: &mut Rng) -> G::Input {
        match rng.below(100) {
            0..30 => G::random(rng, Size::Tiny),
            30..78 => G::random(rng, Size::Small),
            78..90 => G::random(rng, Size::Medium),
            _ => (G::BOUNDARIES[rng.below(G::BOUNDARIES.len())].make)(rng),
        }
    }

    /// The planned cases that follow the aimed ones.
    fn shapes() -> impl Iterator<Item = (Origin, &'static Shape<G::Input>)> {
        let boundaries = G::BOUNDARIES.iter().cycle().take(G::BOUNDARIES.len() * DRAWS_PER_BOUNDARY);
        boundaries
            .map(|shape| (Origin::Boundary, shape))
            .chain(G::FULL_SIZE.iter().map(|shape| (Origin::FullSize, shape)))
    }
}

impl<G: Complete> Problem for Adapter<G> {
    fn id(&self) -> &str {
        G::ABOUT.id
    }

    fn title(&self) -> Text {
        G::ABOUT.title.clone()
    }

    fn limits(&self) -> Limits {
        G::ABOUT.limits
    }

    fn planned(&self) -> usize {
        self.plan().inputs.len() + Self::shapes().count()
    }

    fn case(&self, seed: u64, index: usize) -> Result<Option<Case>, Fault> {
        let aimed = &self.plan().inputs;
        if let Some(input) = aimed.get(index) {
            let expected = self.answer(input)?;
            return Ok(expected.map(|expected| Case {
                input: input.clone(),
                expected,
                origin: Origin::Aimed,
                label: None,
            }));
        }
        let nth = index - aimed.len();
        if let Some((origin, shape)) = Self::shapes().nth(nth) {
            let input = (shape.make)(&mut Rng::new(FIXED_SEED, nth as u64));
            return Ok(Some(Self::answered(&input, origin, Some(shape.name.clone()))));
        }
        let rng = &mut Rng::new(seed, nth as u64);
        let input = if rng.below(LARGE_ONCE_IN) == 0 { G::random(rng, Size::Large) } else { Self::quick_input(rng) };
        Ok(Some(Self::answered(&input, Origin::Random, None)))
    }

    fn admit(&self, file: &str, bytes: &[u8]) -> Result<Case, Fault> {
        match Reader::new(bytes, Strictness::Judge).whole(G::Input::read) {
            Ok(input) => Ok(Self::answered(&input, Origin::Given, Some(Text::same(file)))),
            Err(error) => Err(Fault::Input { file: file.to_owned(), error }),
        }
    }

    fn answer(&self, input: &str) -> Result<Option<String>, Fault> {
        Ok(self.solve(&mut Reader::new(input.as_bytes(), Strictness::Judge)).ok())
    }

    fn small_inputs(&self) -> usize {
        300
    }

    fn small_input(&self, index: usize) -> Result<String, Fault> {
        Ok(G::random(&mut Rng::new(!FIXED_SEED, index as u64), Size::Tiny).to_string())
    }

    fn shrink(&self, shrinker: &mut dyn Shrinker) {
        if let Ok(best) = G::Input::parse(shrinker.best(), Strictness::Judge) {
            G::shrink(&mut Shrink::new(best, shrinker));
        }
    }

    fn extent(&self, input: &str) -> Text {
        self.parse(input).map(|parsed| parsed.extent()).unwrap_or_default()
    }

    fn builtin(&self) -> Option<&dyn Builtin> {
        Some(self)
    }
}

impl<G: Complete> Builtin for Adapter<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn legend(&self) -> Text {
        G::LEGEND
    }

    fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    fn situations(&self) -> Vec<Text> {
        G::SITUATIONS.iter().map(|situation| situation.name.clone()).collect()
    }

    fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| Plan::new(self, FIXED_SEED + 1))
    }

    fn solve(&self, reader: &mut Reader) -> Result<String, InputError> {
        reader.whole(G::solve_stream).map(|answer| printed(&answer))
    }

    fn read(&self, reader: &mut Reader) -> Result<Box<dyn ParsedInput>, InputError> {
        reader.whole(G::Input::read).map(|input| self.erased(input))
    }

    fn random(&self, rng: &mut Rng, size: Size) -> Box<dyn ParsedInput> {
        self.erased(G::random(rng, size))
    }

    fn draw(&self, rng: &mut Rng) -> Box<dyn ParsedInput> {
        self.erased(Self::quick_input(rng))
    }
}

struct Parsed<G: Complete> {
    input: G::Input,
    forms: Forms<G::Rules>,
}

impl<G: Complete> Parsed<G> {
    /// A game under these mistakes, and the step after which it counts as endless.
    fn play(&self, forms: &[FormId]) -> (Play<'_, G>, u64) {
        let mut rules = G::OFFICIAL;
        forms.iter().for_each(|&form| self.forms[form](&mut rules));
        (Play::new(&self.input, rules), if forms.is_empty() { u64::MAX } else { G::step_cap(&self.input) })
    }
}

impl<G: Complete> fmt::Display for Parsed<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.input.fmt(f)
    }
}

impl<G: Complete> ParsedInput for Parsed<G> {
    fn predict(&self, forms: &[FormId]) -> Prediction {
        let (mut play, cap) = self.play(forms);
        G::hurry(&mut play, cap);
        outcome(&play)
    }

    fn situations(&self) -> Vec<bool> {
        let events = Play::<G>::events(&self.input);
        G::SITUATIONS.iter().map(|situation| (situation.occurs)(&self.input, &events)).collect()
    }

    fn replay(&self, forms: &[FormId], sentences: usize) -> Box<dyn Cursor + '_> {
        let (play, cap) = self.play(forms);
        Box::new(Replay::new(&self.input, play, cap, sentences))
    }

    fn extent(&self) -> Text {
        G::extent(&self.input)
    }
}

/// How a game that will be played no further has ended.
pub(super) fn outcome<G: Complete>(play: &Play<G>) -> Prediction {
    match play.flow {
        Flow::Over => Prediction::Prints(printed(&play.answer())),
        Flow::Crashed => Prediction::Crashes,
        Flow::Continue => Prediction::Hangs,
    }
}

fn printed(answer: &impl fmt::Display) -> String {
    let text = answer.to_string();
    if text.is_empty() { text } else { text + "\n" }
}
