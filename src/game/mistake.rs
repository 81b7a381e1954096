//! A mistake is a variant of the game: the official one with a step swapped, or with a hook round it.

use std::borrow::Cow;

use super::simulation::EarlyStop;
use super::{Play, Simulation};
use crate::text::Text;

/// A game's catalogue of mistakes.
pub trait Mistakes: Simulation {
    /// What a replay says when [`Variant::stop_when`] ends the game.
    const STOPPED: Option<Self::Event> = None;

    fn mistakes() -> Vec<Mistake<Self>>;

    /// Wrong rules that are still playing after this many steps will never end.
    fn step_cap(_input: &Self::Input) -> u64 {
        u64::MAX
    }

    /// What to add when this mistake is a program's only one.
    fn caveat(_id: &str) -> Option<Text> {
        None
    }
}

/// A known misreading of a game's statement.
#[derive(Clone)]
pub struct Mistake<G: Mistakes> {
    pub id: &'static str,
    /// What the program does, as a sentence that follows "Cause:".
    pub cause: Text,
    /// What the statement says, as a sentence that follows "The rule:".
    pub rule: Text,
    /// Where to look in the code, as a sentence of its own.
    pub hint: Text,
    /// Each way in which programs make it. The first is the usual one.
    pub forms: &'static [Form<G>],
}

/// One way to make a mistake, as changes to the game.
pub type Form<G> = fn(&mut Variant<G>);

/// The game as some program plays it.
pub struct Variant<G: Mistakes> {
    rules: G::Rules,
    input_edits: Vec<InputEdit<G>>,
    state_edits: Vec<StateEdit<G>>,
    early_stops: Vec<EarlyStop<G>>,
    /// Kept only while a [`Footprint`] is taken, since a variant is made for every prediction.
    changes: Option<Vec<Change>>,
}

type InputEdit<G> = fn(&mut <G as Simulation>::Input);
type StateEdit<G> = fn(&<G as Simulation>::Input, &mut <G as Simulation>::State);

/// Swaps entries of the rules for wrong versions: `swap!(variant, eat = |_, _| {}, follow = collapse)`.
macro_rules! swap {
    ($variant:ident, $($entry:ident = $version:expr),+ $(,)?) => {{
        $($variant.entry_to_swap(stringify!($entry), stringify!($version)).$entry = $version;)+
    }};
}
pub(crate) use swap;

impl<G: Mistakes> Variant<G> {
    /// The official game, changed by each of `forms`.
    pub fn of(forms: impl IntoIterator<Item = Form<G>>) -> Self {
        let mut variant = Self {
            rules: G::OFFICIAL,
            input_edits: Vec::new(),
            state_edits: Vec::new(),
            early_stops: Vec::new(),
            changes: None,
        };
        for form in forms {
            form(&mut variant);
        }
        variant
    }

    /// The program misreads a `part` of the input: the game is played on an edited copy.
    pub fn misread(&mut self, part: &'static str, edit: InputEdit<G>) {
        self.note(Change { part, version: None });
        self.input_edits.push(edit);
    }

    /// The program sets up a `part` of the first state wrongly.
    pub fn after_start(&mut self, part: &'static str, edit: StateEdit<G>) {
        self.note(Change { part, version: None });
        self.state_edits.push(edit);
    }

    /// The program stops after a step at which the game goes on.
    pub fn stop_when(&mut self, is_due: fn(&G::Input, &G::State) -> bool) {
        self.early_stops.push(EarlyStop { is_due, event: G::STOPPED });
    }

    /// For [`swap!`] alone, which knows the names of the entry and of its new version.
    pub fn entry_to_swap(&mut self, entry: &'static str, version: &'static str) -> &mut G::Rules {
        self.note(Change { part: entry, version: Some(version) });
        &mut self.rules
    }

    /// Starts a game. The input is copied only if it is misread.
    pub fn play(self, input: &G::Input) -> Play<'_, G> {
        let mut input = Cow::Borrowed(input);
        for edit in self.input_edits {
            edit(input.to_mut());
        }
        let mut play = Play::with_stops(input, self.rules, self.early_stops);
        for edit in self.state_edits {
            play.edit_state(edit);
        }
        play
    }

    fn note(&mut self, change: Change) {
        if let Some(changes) = &mut self.changes {
            changes.push(change);
        }
    }
}

/// What a form changes in a game.
pub struct Footprint(Vec<Change>);

struct Change {
    /// An entry of the rules, or the name that a hook gives to what it edits.
    part: &'static str,
    /// The source text of an entry's wrong version. A hook has none.
    version: Option<&'static str>,
}

impl Footprint {
    pub fn of<G: Mistakes>(form: Form<G>) -> Self {
        let mut variant = Variant::<G> { changes: Some(Vec::new()), ..Variant::of([]) };
        form(&mut variant);
        Self(variant.changes.unwrap_or_default())
    }

    /// Whether the two change one part in different ways, so that no program can have both.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.0.iter().any(|ours| other.0.iter().any(|theirs| ours.conflicts_with(theirs)))
    }
}

impl Change {
    fn conflicts_with(&self, other: &Self) -> bool {
        let is_same_swap = self.version.is_some() && self.version == other.version;
        self.part == other.part && !is_same_swap
    }
}
