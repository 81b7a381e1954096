//! Gets as many edits as it can through a compiler, in as few builds as it can.
//!
//! The edits that errors name are dropped, and the rest built again. Where the errors name none,
//! the edits are halved, and each half becomes a part of its own.

use std::collections::{HashMap, HashSet};

use super::sites::{self, Dialect, Variant};
use super::switch::{Author, Switched};
use super::{ShouldStop, Task, Version, Versions};
use crate::fault::Fault;
use crate::program::edit_host::HostCommand;
use crate::source::{Edit, Syntax};

/// An edit with more text than this is a copy of a whole loop or function.
const LONG_EDIT_BYTES: usize = 1 << 10;
/// All long edits together get this much, which takes a compiler about half a second.
const MOST_LONG_BYTES: usize = 96 << 10;
/// What a variant's switch adds to its text.
const SWITCH_BYTES: usize = 16;
/// Fewer edits than this are not worth two more builds.
const FEWEST_TO_HALVE: usize = 16;

pub trait Compiler {
    fn dialect(&self) -> &dyn Dialect;

    /// How much text of edits one build can take.
    fn part_bytes(&self) -> usize;

    /// How many failed builds a batch can afford.
    fn most_failures(&self) -> usize;

    fn compile(&self, text: &str) -> Result<Compiled, Fault>;
}

pub enum Compiled {
    Part(Part),
    /// The lines that the errors name, from 1.
    Errors(Vec<usize>),
}

/// One build.
pub struct Part {
    pub host: HostCommand,
    /// What tells this build from others, for a host that runs several.
    pub name: String,
}

/// An edit that can be switched.
struct Candidate {
    edit: usize,
    variants: Vec<Variant>,
}

#[derive(Default)]
struct Parts {
    parts: Vec<Part>,
    edits: HashMap<usize, Placed>,
}

struct Placed {
    part: usize,
    picks: String,
}

pub fn build(
    compiler: &dyn Compiler,
    syntax: &Syntax,
    edits: &[Edit],
    should_stop: ShouldStop,
) -> Result<Option<Box<dyn Versions>>, Fault> {
    let candidates = candidates(compiler.dialect(), syntax, edits);
    let mut waiting = groups(&candidates, compiler.part_bytes());
    waiting.reverse();
    let mut built = Parts::default();
    let mut failures = 0;
    while let Some(mut group) = waiting.pop() {
        if should_stop() {
            return Ok(None);
        }
        let variants = group.iter().flat_map(|candidate| &candidate.variants);
        let switched = Switched::new(compiler.dialect(), syntax, variants);
        let error_lines = match compiler.compile(&switched.text)? {
            Compiled::Part(part) => {
                built.add(part, &switched, &group);
                continue;
            }
            Compiled::Errors(_) if group.is_empty() => return Ok(None),
            Compiled::Errors(lines) => lines,
        };
        failures += 1;
        if failures <= compiler.most_failures() {
            if drop_blamed(&mut group, syntax, &switched, &error_lines) {
                waiting.push(group);
                continue;
            }
            if group.len() >= FEWEST_TO_HALVE {
                waiting.push(group.split_off(group.len() / 2));
                waiting.push(group);
            }
        }
        // The fault may lie with no edit at all.
        if built.parts.is_empty() {
            waiting.push(Vec::new());
        }
    }
    Ok(Some(Box::new(built)))
}

fn candidates(dialect: &dyn Dialect, syntax: &Syntax, edits: &[Edit]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut long_bytes = 0;
    for (index, edit) in edits.iter().enumerate() {
        let Some(variants) = sites::variants(dialect, syntax, edit) else { continue };
        let candidate = Candidate { edit: index, variants };
        if candidate.bytes() > LONG_EDIT_BYTES {
            long_bytes += candidate.bytes();
            if long_bytes > MOST_LONG_BYTES {
                continue;
            }
        }
        candidates.push(candidate);
    }
    candidates
}

impl Candidate {
    fn bytes(&self) -> usize {
        let visible = |text: &str| text.split_whitespace().map(str::len).sum::<usize>();
        self.variants.iter().map(|variant| visible(&variant.text) + SWITCH_BYTES).sum()
    }
}

/// At least one, so that the unedited program is built too.
fn groups(candidates: &[Candidate], part_bytes: usize) -> Vec<Vec<&Candidate>> {
    let mut groups = Vec::new();
    let mut group = Vec::new();
    let mut bytes = 0;
    for candidate in candidates {
        if bytes + candidate.bytes() > part_bytes && !group.is_empty() {
            groups.push(std::mem::take(&mut group));
            bytes = 0;
        }
        bytes += candidate.bytes();
        group.push(candidate);
    }
    groups.push(group);
    groups
}

/// Drops the edits whose own lines have errors, or else those with a switch on a line that has one.
/// Tells whether there were any.
fn drop_blamed(group: &mut Vec<&Candidate>, syntax: &Syntax, switched: &Switched, error_lines: &[usize]) -> bool {
    let authors = switched.authors();
    let mut variants = HashSet::new();
    let mut original_lines = HashSet::new();
    for line in error_lines {
        match line.checked_sub(1).and_then(|index| authors.get(index)) {
            Some(Author::Variant(variant)) => variants.insert(*variant),
            Some(Author::Original { line }) => original_lines.insert(*line),
            None => continue,
        };
    }
    let line_at = |offset: usize| syntax.text()[..offset].matches('\n').count() as u32 + 1;
    let is_blamed = |variant: &Variant| {
        if !variants.is_empty() {
            return variants.contains(variant);
        }
        let range = &variant.site.range;
        original_lines.contains(&line_at(range.start)) || original_lines.contains(&line_at(range.end))
    };
    let count = group.len();
    group.retain(|candidate| !candidate.variants.iter().any(is_blamed));
    group.len() < count
}

impl Parts {
    fn add(&mut self, part: Part, switched: &Switched, group: &[&Candidate]) {
        for candidate in group {
            let placed = Placed { part: self.parts.len(), picks: switched.picks(&candidate.variants) };
            self.edits.insert(candidate.edit, placed);
        }
        self.parts.push(part);
    }
}

impl Versions for Parts {
    fn has(&self, edit: usize) -> bool {
        self.edits.contains_key(&edit)
    }

    /// The host is told the picks on one line, and then the part's name.
    fn task(&self, version: Version) -> Option<Task<'_>> {
        let (part, picks) = match version {
            Version::Edited(edit) => {
                let placed = self.edits.get(&edit)?;
                (self.parts.get(placed.part)?, placed.picks.as_str())
            }
            // The last part is the smallest, and so the quickest to load.
            Version::Unedited | Version::Traced => (self.parts.last()?, ""),
        };
        Some(Task { host: &part.host, program: format!("{picks}\n{}", part.name).into() })
    }
}
