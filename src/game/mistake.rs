use super::Simulation;
use crate::text::Text;

/// A known misreading of the rules `R`.
#[derive(Clone)]
pub struct Mistake<R: 'static> {
    pub id: &'static str,
    /// What the program does, as a sentence that follows "Cause:".
    pub cause: Text,
    /// What the statement says, as a sentence that follows "The rule:".
    pub rule: Text,
    /// Where to look in the code, as a sentence of its own.
    pub hint: Text,
    /// Each way in which programs make it, as a change to the table of rules. The first is the usual one.
    pub forms: &'static [fn(&mut R)],
}

/// A game's catalogue of mistakes.
pub trait Mistakes: Simulation {
    fn mistakes() -> Vec<Mistake<Self::Rules>>;

    /// Wrong rules that are still playing after this many steps will never end.
    fn step_cap(_input: &Self::Input) -> u64 {
        u64::MAX
    }

    /// What to add when this mistake is a program's only one.
    fn caveat(_id: &str) -> Option<Text> {
        None
    }
}
