//! The names that decide how a Java source is compiled and started.

use std::path::{Path, PathBuf};

use crate::source::{Kind, Language, Node, Source, Syntax};
use crate::text::joined;

#[derive(Debug, Default)]
pub struct Outline {
    package: Option<String>,
    /// The public top-level type.
    public: Option<String>,
    /// The types with a `main`, by their binary names.
    mains: Vec<String>,
}

impl Outline {
    pub fn of(source: &Source) -> Self {
        let syntax = Syntax::parse_leniently(Language::Java, source.text());
        let mut outline = syntax.as_ref().map(Self::read).unwrap_or_default();
        // Where the parser has lost its way, the file's name is the best guess.
        let stem = source.name.split('.').next().unwrap_or_default();
        let mut words = source.text().split(|letter: char| letter.is_whitespace() || letter == '{');
        if outline.mains.is_empty() && outline.public.is_none() && words.any(|word| word == stem) {
            outline.public = Some(stem.to_owned());
        }
        outline
    }

    fn read(syntax: &Syntax) -> Self {
        let mut outline = Self::default();
        for part in syntax.root().parts() {
            if part.grammar_name() == "package_declaration" {
                outline.package = part.parts().last().map(|name| name.text().split_whitespace().collect());
            } else if part.kind() == Kind::Class && is_public(part) {
                outline.public = name(part).map(str::to_owned);
            }
        }
        for main in syntax.all(Kind::Function).filter(|method| name(*method) == Some("main")) {
            let classes: Vec<&str> =
                main.ancestors().filter(|node| node.kind() == Kind::Class).filter_map(name).collect();
            if !classes.is_empty() {
                outline.mains.push(joined(classes.into_iter().rev(), "$"));
            }
        }
        outline
    }

    /// The name that `javac` wants for the file.
    pub fn file_name(&self) -> String {
        format!("{}.java", self.public.as_deref().unwrap_or("Main"))
    }

    pub fn main_class(&self) -> String {
        let is_likeliest = |name: &&String| *name == "Main" || Some(*name) == self.public.as_ref();
        let class = self.mains.iter().find(is_likeliest).or(self.mains.first()).or(self.public.as_ref());
        let class = class.map_or("Main", String::as_str);
        match &self.package {
            Some(package) => format!("{package}.{class}"),
            None => class.to_owned(),
        }
    }
}

/// Any name in a source may be a class in a file beside it.
pub fn neighbours(user: &Path, text: &str) -> Vec<PathBuf> {
    let Some(syntax) = Syntax::parse_leniently(Language::Java, text) else { return Vec::new() };
    let names = syntax.root().descendants().filter(|node| node.grammar_name().ends_with("identifier"));
    let names = names.map(Node::text).filter(|name| !name.starts_with(char::is_lowercase));
    names.map(|name| user.with_file_name(format!("{name}.java"))).collect()
}

fn name(declaration: Node<'_>) -> Option<&str> {
    Some(declaration.field("name")?.text())
}

fn is_public(class: Node) -> bool {
    let modifiers = class.parts().into_iter().filter(|part| part.grammar_name() == "modifiers");
    modifiers.flat_map(Node::children).any(|modifier| modifier.text() == "public")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_among_others() {
        for (code, public, main) in [
            ("class Shark {} public final class Main { public static void main(String[] a) {} }", Some("Main"), "Main"),
            (
                "package 백준.g1; public class 낚시왕{ public static class In {} static void main (String[] a) {} }",
                Some("낚시왕"),
                "백준.g1.낚시왕",
            ),
            ("class A<T> { char c = '{'; String s = \"class B {\"; } class C { void main() {} }", None, "C"),
            ("public class A { static class B { public static void main(String... a) {} } }", Some("A"), "A$B"),
            ("class A { String s = \"\"\"\n}\npublic class B {\"\"\"; static void main() {} }", None, "A"),
            ("// public class B {\rpublic class A { static void main() {} }", Some("A"), "A"),
            // `javac` reads these escapes as letters, and the parser does not.
            (r"public class A { \u0069nt n; static void main() { n\u002b+; } }", Some("A"), "A"),
            (r"public \u0063lass Mine { static void main() {} }", Some("Mine"), "Mine"),
        ] {
            let outline = Outline::of(&Source::new("Mine.java".as_ref(), ".".into(), Language::Java, code.into()));
            assert_eq!((outline.public.as_deref(), &*outline.main_class()), (public, main), "{code}");
        }
    }
}
