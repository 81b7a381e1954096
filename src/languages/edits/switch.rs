//! Writes one program that holds many edits. The host's `pick[SITE]` says which text runs at each
//! site; 0 is the original.

use std::collections::HashMap;
use std::fmt::Write;

use super::marks::Marks;
use super::sites::{self, Dialect, Shape, Site, Variant};
use crate::source::Syntax;

/// Starts each line at which the text passes to another author. A compiler's errors are traced by it.
const TAG: &str = "/*banrye ";
const TO_ORIGINAL: &str = "\n/*banrye original*/";

pub struct Switched<'a> {
    pub text: String,
    sites: Vec<Choices<'a>>,
    picks: HashMap<&'a Variant, Pick>,
}

struct Choices<'a> {
    site: &'a Site,
    variants: Vec<&'a Variant>,
}

#[derive(Clone, Copy)]
struct Pick {
    site: usize,
    /// From 1.
    choice: usize,
}

/// Where a line of the switched program comes from.
#[derive(Clone, Copy)]
pub enum Author<'a> {
    Variant(&'a Variant),
    Original { line: u32 },
}

impl<'a> Switched<'a> {
    pub fn new(dialect: &dyn Dialect, syntax: &Syntax, variants: impl Iterator<Item = &'a Variant>) -> Self {
        let mut sites: Vec<Choices> = Vec::new();
        let mut numbers = HashMap::new();
        let mut picks = HashMap::new();
        for variant in variants {
            let site = *numbers.entry(&variant.site).or_insert_with(|| {
                sites.push(Choices { site: &variant.site, variants: Vec::new() });
                sites.len() - 1
            });
            picks.entry(variant).or_insert_with(|| {
                sites[site].variants.push(variant);
                Pick { site, choice: sites[site].variants.len() }
            });
        }

        let mut marks = sites::counters(dialect, syntax);
        note_visits(dialect, syntax, &mut marks);
        for (number, choices) in sites.iter().enumerate() {
            choices.write(number, dialect, syntax, &mut marks);
        }
        Self { text: marks.apply(syntax.text()), sites, picks }
    }

    /// What turns these variants on: `SITE CHOICE` for each.
    pub fn picks(&self, variants: &[Variant]) -> String {
        let picks = variants.iter().filter_map(|variant| self.picks.get(variant));
        let words: Vec<String> = picks.map(|Pick { site, choice }| format!("{site} {choice}")).collect();
        words.join(" ")
    }

    /// One for each line of the text.
    pub fn authors(&self) -> Vec<Author<'a>> {
        let mut authors = Vec::new();
        let mut original_line = 0;
        let mut is_original = true;
        let mut variant = None;
        for line in self.text.split('\n') {
            if let Some((tag, _)) = line.strip_prefix(TAG).and_then(|rest| rest.split_once("*/")) {
                is_original = tag == "original";
                variant = self.tagged(tag);
            } else if is_original {
                original_line += 1;
            }
            authors.push(variant.map_or(Author::Original { line: original_line }, Author::Variant));
        }
        authors
    }

    fn tagged(&self, tag: &str) -> Option<&'a Variant> {
        let (site, choice) = tag.split_once(' ')?;
        let choices = self.sites.get(site.parse::<usize>().ok()?)?;
        choices.variants.get(choice.parse::<usize>().ok()?.checked_sub(1)?).copied()
    }
}

impl Choices<'_> {
    /// The original comes first: that is quickest, and a compiler then blames a clash on the variant.
    fn write(&self, number: usize, dialect: &dyn Dialect, syntax: &Syntax, marks: &mut Marks) {
        let pick = format!("{}pick[{number}]", dialect.prefix());
        let mut chain = String::new();
        for (choice, Variant { text, .. }) in (1..).zip(&self.variants) {
            let branch = match &self.site.shape {
                Shape::Statement | Shape::Gap => format!("else if ({pick} == {choice}) {{ {text}\n}}"),
                Shape::Expression { opening } => format!("{pick} == {choice} ? {opening}{text}\n) :"),
                Shape::Global { name, .. } => format!("if ({pick} == {choice}) BANRYE_ASSIGN({name}, {text}\n)"),
            };
            let _ = write!(chain, "\n{TAG}{number} {choice}*/ {branch}");
        }

        let range = self.site.range.clone();
        match &self.site.shape {
            Shape::Statement => {
                marks.wrap(range, format!("{{ if ({pick} == 0) {{ "), format!(" }}{chain}{TO_ORIGINAL} }}"));
            }
            Shape::Gap => marks.insert(range.start, format!(" {{ if ({pick} == 0) {{}}{chain}{TO_ORIGINAL} }} ")),
            Shape::Expression { opening } => {
                // Never chosen. It gives the type that each variant must agree with.
                let last = format!("\n{TAG}copy*/ {opening}{})", &syntax.text()[range.clone()]);
                marks.wrap(range, format!("({pick} == 0 ? {opening}"), format!(") :{chain}{last}{TO_ORIGINAL})"));
            }
            Shape::Global { declaration_end, .. } => {
                marks.insert(*declaration_end, format!(" BANRYE_AT_START({number}) {{{chain}{TO_ORIGINAL} }}"));
            }
        }
    }
}

fn note_visits(dialect: &dyn Dialect, syntax: &Syntax, marks: &mut Marks) {
    for (index, statement) in syntax.statements().enumerate() {
        let visit = format!("{}visit({index}); ", dialect.prefix());
        if !dialect.runs(statement) {
            continue;
        }
        if sites::is_in_sequence(statement) {
            marks.insert(statement.range().start, format!(" {visit}"));
        } else if sites::can_be_wrapped(statement) {
            marks.wrap(statement.range(), format!("{{ {visit}"), " }");
        }
    }
}
