//! The header that comes before a program with edits: its own system headers, to be compiled only
//! once, and the names that its switches use.

use std::collections::HashSet;

use crate::source::{Language, Syntax};

const EVERYTHING: &str = "<bits/stdc++.h>";

const NAMES: &str = r#"
#ifdef __cplusplus
extern "C" {
#endif
extern unsigned short banrye_pick[];
extern long long *banrye_last_visit;
extern long long banrye_turns;
extern long long banrye_most_turns;
void banrye_out_of_turns(void);
#ifdef __cplusplus
}
#endif
#define banrye_turn() if (++banrye_turns > banrye_most_turns) banrye_out_of_turns()
#define banrye_visit(statement) banrye_last_visit[statement] = banrye_turns + 1
"#;

/// Without `const`, a global table lies in memory that can be overwritten.
const C_NAMES: &str = "
#define const
#define BANRYE_AT_START(site) __attribute__((constructor)) static void banrye_start_##site(void)
#define BANRYE_ASSIGN(name, ...) \\
    { __typeof__(name) banrye_value = __VA_ARGS__; __builtin_memcpy(&name, &banrye_value, sizeof name); }
";

/// What nearly every program takes from `bits/stdc++.h`.
const USUAL_HEADERS: &str =
    "algorithm cassert cctype climits cstdint cstdio cstdlib cstring iostream limits string utility vector";

/// Further headers, with the names that call for them.
const OTHER_HEADERS: [(&str, &str); 16] = [
    ("array", "array"),
    ("bitset", "bitset"),
    ("cmath", "abs ceil fabs floor hypot log log2 log10 pow round sqrt"),
    ("deque", "deque"),
    ("functional", "function greater less"),
    ("iomanip", "setfill setprecision setw"),
    ("list", "list"),
    ("map", "map multimap"),
    ("numeric", "accumulate gcd iota lcm partial_sum"),
    ("queue", "priority_queue queue"),
    ("set", "multiset set"),
    ("sstream", "istringstream ostringstream stringstream"),
    ("stack", "stack"),
    ("tuple", "make_tuple tie tuple"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
];

/// The preludes to try, quickest first. `bits/stdc++.h` takes four times as long as the few headers
/// that most programs need of it.
pub fn candidates(syntax: &Syntax) -> Vec<Prelude> {
    let includes = syntax.root().parts().into_iter().filter(|part| part.grammar_name() == "preproc_include");
    let paths = includes.filter_map(|include| include.field("path")).map(|path| path.text());
    let mut paths: Vec<String> = paths.filter(|path| path.starts_with('<')).map(str::to_owned).collect();

    let mut preludes = vec![Prelude { text: text(syntax, &paths), replaces_everything: false }];
    if paths.iter().any(|path| path == EVERYTHING) {
        paths.retain(|path| path != EVERYTHING);
        paths.extend(needed_headers(syntax.text()).map(|header| format!("<{header}>")));
        preludes.insert(0, Prelude { text: text(syntax, &paths), replaces_everything: true });
    }
    preludes
}

pub struct Prelude {
    pub text: String,
    /// Whether it stands in for `bits/stdc++.h`, which must then be hidden.
    pub replaces_everything: bool,
}

fn needed_headers(source: &str) -> impl Iterator<Item = &'static str> {
    let words: HashSet<&str> = source.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let mut headers: Vec<&str> = USUAL_HEADERS.split(' ').collect();
    for (header, names) in OTHER_HEADERS {
        if names.split(' ').any(|name| words.contains(name)) {
            headers.push(header);
        }
    }
    headers.into_iter()
}

fn text(syntax: &Syntax, paths: &[String]) -> String {
    let mut text: String = paths.iter().map(|path| format!("#include {path}\n")).collect();
    text.push_str(NAMES);
    if syntax.language() == Language::C {
        text.push_str(C_NAMES);
    }
    text
}
