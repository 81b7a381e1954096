use super::{Bounds, Cell, Goal, Shrink, Simulation};
use crate::input::{Format, Strictness};
use crate::rng::Rng;
use crate::text::Text;

/// How large a random input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// About the least that can show a mistake.
    Tiny,
    /// Fits on a screen, and much happens.
    Small,
    /// Too large to follow by hand, yet about a millisecond's work in Python.
    Medium,
    /// Near the judge's limits.
    Large,
}

impl Size {
    /// One of four values, from tiny to large.
    pub fn pick<T>(self, [tiny, small, medium, large]: [T; 4]) -> T {
        match self {
            Self::Tiny => tiny,
            Self::Small => small,
            Self::Medium => medium,
            Self::Large => large,
        }
    }
}

/// A family of inputs that random ones seldom hit.
pub struct Shape<I> {
    pub name: Text,
    pub make: fn(&mut Rng) -> I,
}

impl<I> Shape<I> {
    pub const fn new(en: &'static str, ko: &'static str, make: fn(&mut Rng) -> I) -> Self {
        Self { name: Text::new(en, ko), make }
    }
}

/// Something that may happen in a game, and trips programs.
pub struct Situation<I, E> {
    pub name: Text,
    sign: Sign<I, E>,
}

/// How a situation is told.
enum Sign<I, E> {
    Input(fn(&I) -> bool),
    AnyEvent(fn(&E) -> bool),
    LastEvent(fn(&E) -> bool),
    WholeGame(fn(&I, &[E]) -> bool),
}

impl<I, E> Situation<I, E> {
    /// One that shows in the input.
    pub const fn input(en: &'static str, ko: &'static str, test: fn(&I) -> bool) -> Self {
        Self { name: Text::new(en, ko), sign: Sign::Input(test) }
    }

    /// One that is an event, at any time.
    pub const fn event(en: &'static str, ko: &'static str, test: fn(&E) -> bool) -> Self {
        Self { name: Text::new(en, ko), sign: Sign::AnyEvent(test) }
    }

    /// One that is the game's last event.
    pub const fn ending(en: &'static str, ko: &'static str, test: fn(&E) -> bool) -> Self {
        Self { name: Text::new(en, ko), sign: Sign::LastEvent(test) }
    }

    /// One that takes the input and all its events to tell.
    pub const fn new(en: &'static str, ko: &'static str, test: fn(&I, &[E]) -> bool) -> Self {
        Self { name: Text::new(en, ko), sign: Sign::WholeGame(test) }
    }

    pub fn occurs(&self, input: &I, events: &[E]) -> bool {
        match self.sign {
            Sign::Input(test) => test(input),
            Sign::AnyEvent(test) => events.iter().any(test),
            Sign::LastEvent(test) => events.last().is_some_and(test),
            Sign::WholeGame(test) => test(input, events),
        }
    }
}

/// Makes a game's inputs, all within the judge's limits, and shrinks them.
pub trait Cases: Simulation {
    const SITUATIONS: &'static [Situation<Self::Input, Self::Event>];
    /// Values at their limits and rare games. They must be quick to run, since random cases draw on them too.
    const BOUNDARIES: &'static [Shape<Self::Input>];
    /// The heaviest inputs, which expose slow programs and short arrays.
    const FULL_SIZE: &'static [Shape<Self::Input>];
    /// The game's `extremes.txt`, which `scripts/climb` writes.
    const EXTREMES: &'static str;

    /// What to push to its extreme, besides the length of the game and its answer. Each list of the input has one.
    fn goals() -> Vec<Goal<Self>>;

    fn all_goals() -> Vec<Goal<Self>> {
        Goal::common().into_iter().chain(Self::goals()).collect()
    }

    /// An input in which the game is played well: many bugs hide from games that end at once.
    fn random(rng: &mut Rng, size: Size) -> Self::Input;

    /// One round of edits that may simplify the input. Edits that make it invalid cost little, and are dropped.
    fn shrink(shrink: &mut Shrink<Self::Input>);

    /// The input's size in the game's own terms, such as "6 sharks".
    fn extent(input: &Self::Input) -> Text;
}

impl Rng {
    /// Any cell of a board.
    pub fn cell(&mut self, bounds: Bounds) -> Cell {
        Cell::new(self.range(bounds.row_range()), self.range(bounds.col_range()))
    }

    /// Any input of a file that parts them with lines of `---`.
    pub fn stored<I: Format>(&mut self, file: &str) -> I {
        let inputs: Vec<&str> = file.split("---").collect();
        I::parse(self.pick(&inputs), Strictness::Judge).expect("the stored inputs are valid")
    }
}
