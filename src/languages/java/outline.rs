//! The names that decide how a Java source is compiled and started.

use crate::languages::code::{STRING, pattern};
use crate::text::joined;

const PACKAGE: &str = r"\bpackage\s+(?<package>[^;]+);";
const MAIN: &str = r"(?<main>\bvoid\s+main\s*\()";
const TYPE: &str = r"(?<public>\bpublic\s+(?:[a-z]+\s+)*?)?\b(?:class|interface|enum|record)\s+(?<name>[^\s{<(=;,)]+)";

#[derive(Debug, Default)]
pub struct Outline {
    package: Option<String>,
    /// The public top-level type.
    public: Option<String>,
    /// The types with a `main`, by their binary names.
    mains: Vec<String>,
}

impl Outline {
    pub fn of(code: &str) -> Self {
        let landmarks = pattern(&[STRING, "[{}]", PACKAGE, MAIN, TYPE].join("|"));
        let mut outline = Self::default();
        // The type whose brace comes next; and for each open brace, the type that it opens, if any.
        let mut declared = None;
        let mut scopes: Vec<Option<&str>> = Vec::new();
        for found in landmarks.captures_iter(code) {
            if let Some(name) = found.name("name").map(|name| name.as_str()) {
                if scopes.is_empty() && found.name("public").is_some() {
                    outline.public = Some(name.to_owned());
                }
                declared = Some(name);
            } else if let Some(package) = found.name("package") {
                outline.package = Some(package.as_str().split_whitespace().collect());
            } else if found.name("main").is_some() && !scopes.is_empty() {
                outline.mains.push(joined(scopes.iter().flatten(), "$"));
            } else if &found[0] == "{" {
                scopes.push(declared.take());
            } else if &found[0] == "}" {
                scopes.pop();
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
        let class = self.mains.iter().find(is_likeliest).or(self.mains.first()).map_or("Main", String::as_str);
        match &self.package {
            Some(package) => format!("{package}.{class}"),
            None => class.to_owned(),
        }
    }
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
        ] {
            let outline = Outline::of(code);
            assert_eq!((outline.public.as_deref(), &*outline.main_class()), (public, main), "{code}");
        }
    }
}
