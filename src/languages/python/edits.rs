//! Each edit of a Python program is a text of its own, which the host compiles at its first run.

use std::sync::OnceLock;

use crate::fault::Fault;
use crate::languages::Recipe;
use crate::languages::edits::marks::Marks;
use crate::languages::edits::{EditTools, ShouldStop, Task, Version, Versions};
use crate::program::edit_host::HostCommand;
use crate::program::{Program, Workspace};
use crate::source::{Edit, Kind, Language, Node, Syntax};

pub const HOST: &str = include_str!("edit_host.py");

/// An edit whose new text has none of these adds nothing that must be counted.
const COUNTED_KEYWORDS: [&str; 3] = ["def", "for", "while"];

struct PythonEdits {
    host: HostCommand,
}

pub fn tools(_: &Recipe, program: &Program, _: &Workspace) -> Result<Option<Box<dyn EditTools>>, Fault> {
    let mut launch = program.launch.clone();
    // The script's name, which comes last, is left as the host's argument.
    let before_script = ..launch.arguments.len().saturating_sub(1);
    launch.arguments.splice(before_script, ["-c".into(), HOST.into()]);
    Ok(Some(Box::new(PythonEdits { host: HostCommand { launch, is_reusable: true } })))
}

impl EditTools for PythonEdits {
    fn turns_of_a_hang(&self) -> u64 {
        400_000
    }

    fn build_each(
        &self,
        _: &Workspace,
        syntax: &Syntax,
        edits: &[Edit],
        _: ShouldStop,
    ) -> Result<Option<Box<dyn Versions>>, Fault> {
        let edited = edits.iter().map(|edit| Edited { edit: edit.clone(), counting: OnceLock::new() });
        Ok(Some(Box::new(Texts {
            host: self.host.clone(),
            original: syntax.text().to_owned(),
            counters: counters(syntax),
            unedited: counters(syntax).apply(syntax.text()),
            traced: traced(syntax),
            edited: edited.collect(),
        })))
    }
}

struct Texts {
    host: HostCommand,
    original: String,
    counters: Marks,
    unedited: String,
    traced: String,
    edited: Vec<Edited>,
}

struct Edited {
    edit: Edit,
    /// The edited text with its counters, or `None` if it does not parse.
    counting: OnceLock<Option<String>>,
}

impl Texts {
    fn edited(&self, edit: usize) -> Option<&str> {
        let Edited { edit, counting } = self.edited.get(edit)?;
        counting.get_or_init(|| self.with_counters(edit)).as_deref()
    }

    /// Parsing takes longer than most runs, so the original's counters are kept where they can be.
    fn with_counters(&self, edit: &Edit) -> Option<String> {
        let text = edit.apply(&self.original);
        let adds = |keyword| edit.splices.iter().any(|splice| splice.text.contains(keyword));
        if !COUNTED_KEYWORDS.into_iter().any(adds)
            && let Some(counters) = self.counters.after(edit)
        {
            return Some(counters.apply(&text));
        }
        Some(counters(&Syntax::parse(Language::Python, &text)?).apply(&text))
    }
}

impl Versions for Texts {
    /// Only a run tells whether an edit compiles, and most edits of a batch never run.
    fn has(&self, edit: usize) -> bool {
        edit < self.edited.len()
    }

    fn task(&self, version: Version) -> Option<Task<'_>> {
        let text = match version {
            Version::Edited(edit) => self.edited(edit)?,
            Version::Unedited => &self.unedited,
            Version::Traced => &self.traced,
        };
        Some(Task { host: &self.host, program: text.into() })
    }
}

/// Makes every loop, comprehension and function take a turn. The host defines the names.
fn counters(syntax: &Syntax) -> Marks {
    let mut marks = Marks::default();
    for node in syntax.root().descendants() {
        match node.grammar_name() {
            "while_statement" => {
                if let Some(condition) = node.field("condition") {
                    marks.wrap(condition.range(), " _banrye_turn() and (", ")");
                }
            }
            "for_statement" | "for_in_clause" => {
                if let Some(items) = node.field("right") {
                    marks.wrap(items.range(), " _banrye_each((", "), _banrye_turns)");
                }
            }
            "function_definition" => {
                if let Some(first) = node.field("body").and_then(|body| body.parts().first().copied()) {
                    put_before(&mut marks, first, "_banrye_turn()");
                }
            }
            _ => {}
        }
    }
    marks
}

fn traced(syntax: &Syntax) -> String {
    let mut marks = counters(syntax);
    for (index, statement) in syntax.statements().enumerate() {
        // Nothing but a docstring may come before `from __future__ import`.
        let is_docstring = statement.parts().first().is_some_and(|part| part.kind() == Kind::String);
        if !(is_docstring && statement.kind() == Kind::Simple) {
            put_before(&mut marks, statement, &format!("_banrye_visit({index})"));
        }
    }
    marks.apply(syntax.text())
}

fn put_before(marks: &mut Marks, statement: Node, call: &str) {
    let start = statement.range().start;
    let before = &statement.syntax().text()[..start];
    let indent = before.rsplit('\n').next().unwrap_or_default();
    if indent.trim().is_empty() {
        marks.insert(start, format!("{call}\n{indent}"));
    } else {
        marks.insert(start, format!("{call}; "));
    }
}
