//! Where a program that never ends spins.

use std::collections::BTreeMap;
use std::time::Duration;

use super::EditBuilder;
use crate::fault::Fault;
use crate::languages::edits::Version;
use crate::mend::Probe;
use crate::runner::End;
use crate::source::{Node, Syntax};

const MOST_TIME: Duration = Duration::from_secs(3);
const MOST_OUTPUT_BYTES: usize = 4 << 20;
/// A loop that prints or hoards is stopped for that first, and is then given this many times fewer turns.
const SHORTENING: u64 = 30;
const FEWEST_TURNS: u64 = 10_000;

impl EditBuilder<'_> {
    /// The line of the loop that the program enters on this input, and then never leaves.
    pub fn spinning_line(&self, syntax: &Syntax, input: &str) -> Result<Option<u32>, Fault> {
        let Some(batch) = self.batch(syntax, &[], &|| false)? else { return Ok(None) };
        let mut most_turns = self.tools.turns_of_a_hang();
        while most_turns >= FEWEST_TURNS {
            let probe = Probe { input, most_turns, most_time: MOST_TIME, most_output_bytes: MOST_OUTPUT_BYTES };
            let outcome = batch.run_version(Version::Traced, probe)?;
            match outcome.end {
                End::OutOfTime => return Ok(endless_loop(syntax, &outcome.last_visits, most_turns).map(Node::line)),
                End::TooMuchOutput | End::OutOfMemory => most_turns /= SHORTENING,
                _ => break,
            }
        }
        Ok(None)
    }
}

/// Of the loops that were entered early and are still running, the one entered last. The loops round
/// it only wait for it, and those inside it keep ending.
fn endless_loop<'a>(syntax: &'a Syntax, last_visits: &BTreeMap<usize, u64>, turns: u64) -> Option<Node<'a>> {
    let statements = syntax.statements().enumerate();
    let visits: Vec<(Node, u64)> =
        statements.filter_map(|(index, node)| Some((node, *last_visits.get(&index)?))).collect();
    let latest = visits.iter().map(|&(_, turn)| turn).max()?;
    // A loop with an empty body is the last statement visited, however early.
    let late = latest.min(turns / 2);
    let is_running = |node: Node| visits.iter().any(|&(inner, turn)| turn >= late && node.contains(inner));
    let endless = visits.iter().filter(|&&(node, entered)| is_loop(node) && entered < turns / 4 && is_running(node));
    endless.max_by_key(|(_, entered)| entered).map(|&(node, _)| node)
}

/// The visit to a loop with a label is noted at the label.
fn is_loop(statement: Node) -> bool {
    let is_label = statement.grammar_name() == "labeled_statement";
    statement.kind().is_loop() || (is_label && statement.parts().into_iter().any(is_loop))
}
