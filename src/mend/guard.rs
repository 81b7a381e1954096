//! Keeps an edit from turning a harmless program into a harmful one.
//!
//! An edit anywhere may change whether a call runs, or what it is given. So a program that could
//! reach outside its scratch folder is not edited at all. A call that cannot, such as
//! `open("input.txt")`, is only left alone.

use std::ops::Range;

use crate::source::{Edit, Kind, Language, Node, Syntax};

/// The modules that a Python program may import. [`PYTHON_NAMES`] has their doors to the outside.
const PYTHON_MODULES: &str = "__future__ abc array atexit bisect cmath collections copy dataclasses datetime decimal enum \
    fractions functools gc heapq io itertools math numbers numpy operator os pprint queue random re statistics string \
    sys threading time typing";
/// All that may be used of Python's `os`: enough to read the input quickly.
const OS_MEMBERS: &str = "_exit environ fstat getenv path read write";

const PYTHON_NAMES: &str = "FileIO __builtins__ __import__ compile dump eval exec getattr memmap modules open save \
    savetxt savez savez_compressed tofile";
const JAVA_NAMES: &str = "Desktop File FileChannel FileHandler FileInputStream FileOutputStream FileReader FileSystems \
    FileWriter Files Formatter PrintStream PrintWriter ProcessBuilder ProcessHandle RandomAccessFile exec forName \
    getMethod javax loadLibrary net nio rmi sql";
const C_NAMES: &str = "CreateFile CreateFileA CreateProcess DeleteFile DeleteFileA ShellExecute WinExec __asm __asm__ \
    _popen _unlink asm chdir chmod creat dlopen execl execle execlp execv execve execvp filebuf filesystem fopen \
    fopen_s fork freopen freopen_s fstream ifstream kill killpg mkdir ofstream open openat popen posix_spawn \
    posix_spawnp remove rename rmdir socket symlink syscall system truncate unlink unlinkat vfork wofstream";

/// Those of the names above that only open a file.
const OPENERS: &str = "File FileInputStream FileOutputStream FileReader FileWriter Formatter PrintStream PrintWriter \
    fopen freopen fstream ifstream ofstream open";
const READERS: &str = "FileInputStream FileReader ifstream";

pub struct Guard<'a> {
    /// The statements that no edit may change, move or copy.
    frozen: Vec<Node<'a>>,
}

impl<'a> Guard<'a> {
    /// `None` if the program must not be edited at all.
    pub fn of(syntax: &'a Syntax) -> Option<Self> {
        let names = match syntax.language() {
            Language::Python => PYTHON_NAMES,
            Language::Java => JAVA_NAMES,
            _ => C_NAMES,
        };
        let mut frozen = Vec::new();
        for node in syntax.root().descendants() {
            let is_python = syntax.language() == Language::Python;
            if is_python && !is_safe_in_python(node) {
                return None;
            }
            if node.grammar_name() == "preproc_arg" && !is_safe_macro(node.text()) {
                return None;
            }
            let is_word = node.parts().is_empty() && !node.grammar_name().contains("string");
            let is_low_level = is_python && node.text() == "os";
            if is_low_level {
                frozen.extend(node.statement());
            } else if is_word && has(names, node.text()) && !is_namesake(node) {
                if !is_harmless(node) {
                    return None;
                }
                frozen.extend(node.statement().filter(|_| names_a_file(node)));
            }
        }
        Some(Self { frozen })
    }

    pub fn allows(&self, edit: &Edit) -> bool {
        let overlap = |one: &Range<usize>, other: Range<usize>| one.start < other.end && other.start < one.end;
        self.frozen.iter().all(|frozen| {
            let mut splices = edit.splices.iter();
            splices.all(|splice| !overlap(&splice.range, frozen.range()) && !splice.text.contains(frozen.text()))
        })
    }
}

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn is_safe_in_python(node: Node) -> bool {
    if node.kind() == Kind::Import {
        let modules = node.field("module_name").map_or_else(|| node.parts(), |module| vec![module]);
        let is_known = |module: &Node| has(PYTHON_MODULES, module.text().split(['.', ' ']).next().unwrap_or_default());
        let takes_from_os = node.field("module_name").is_some_and(|module| module.text() == "os");
        let takes_too_much = takes_from_os && !node.parts()[1..].iter().all(|name| has(OS_MEMBERS, name.text()));
        let renames_os = modules.iter().any(|module| module.text().starts_with("os "));
        let is_future = node.grammar_name().starts_with("future");
        return is_future || (modules.iter().all(is_known) && !takes_too_much && !renames_os);
    }
    if node.kind() == Kind::Name && node.text() == "os" && !is_imported(node) {
        let member = node.parent().and_then(|parent| parent.field("attribute"));
        return member.is_some_and(|member| has(OS_MEMBERS, member.text()));
    }
    true
}

fn is_safe_macro(body: &str) -> bool {
    !body.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| has(C_NAMES, word))
}

fn is_imported(name: Node) -> bool {
    name.ancestors().any(|outer| outer.kind() == Kind::Import)
}

/// Whether a listed name is something else here: the learner's own `kill`, or a list's `remove`.
fn is_namesake(name: Node) -> bool {
    let is_called = call_of(name).is_some();
    match name.syntax().language() {
        Language::Python => {
            let is_set = |other: Node| other.parent().is_some_and(|parent| parent.field("left") == Some(other));
            let is_variable = name.syntax().all(Kind::Name).any(|other| other.text() == name.text() && is_set(other));
            let is_pattern = name.parent().is_some_and(|parent| parent.text() == "re.compile");
            is_pattern || (is_variable && !is_called) || is_defined(name)
        }
        // A class counts where it is made or asked, and a package where it is named.
        Language::Java => {
            let is_package = has("javax net nio rmi sql", name.text());
            let is_qualified = name.parent().is_some_and(|parent| parent.text().starts_with("java"));
            let is_asked = name.parent().is_some_and(|call| call.receiver() == Some(name));
            let is_in_full = is_qualified && !is_imported(name);
            if is_package { !is_qualified } else { !is_called && !is_asked && !is_in_full || is_defined(name) }
        }
        _ => {
            let is_algorithm = call_of(name).is_some_and(|call| {
                name.text() == "remove" && (call.receiver().is_some() || call.arguments().len() > 1)
            });
            let is_variable = name.kind() == Kind::Name && !is_called && !name.text().contains("asm");
            is_algorithm || is_variable || is_defined(name)
        }
    }
}

/// Whether the program has a function of this name, with a body.
fn is_defined(name: Node) -> bool {
    let mut functions = name.syntax().all(Kind::Function);
    let is_method_of_other = call_of(name).is_some_and(|call| call.receiver().is_some());
    !is_method_of_other
        && functions.any(|function| {
            let head = function.field("declarator").and_then(|head| head.field("declarator"));
            head.or(function.field("name")).is_some_and(|defined| defined.text() == name.text())
        })
}

fn call_of(name: Node) -> Option<Node> {
    name.ancestors().take(2).find(|call| call.callee() == Some(name))
}

/// What a call or a C++ stream's declaration is given.
fn arguments(name: Node) -> Vec<Node> {
    if let Some(call) = call_of(name) {
        return call.arguments();
    }
    let declaration = name.statement().filter(|statement| statement.kind() == Kind::Declaration);
    let value = declaration.and_then(|declaration| declaration.field("declarator")?.field("value"));
    value.map(Node::parts).unwrap_or_default()
}

/// Whether it only reads, or wraps a stream, or opens a file of a fixed name in the scratch folder.
fn is_harmless(name: Node) -> bool {
    let arguments = arguments(name);
    let Some(first) = arguments.first() else { return has(READERS, name.text()) };
    if name.text() == "system" {
        return matches!(first.text(), "\"pause\"" | "\"PAUSE\"" | "\"cls\"");
    }
    if !has(OPENERS, name.text()) {
        return false;
    }
    let mode = arguments.get(1).map(|mode| mode.text().trim_matches(['"', '\'']));
    let is_python = name.syntax().language() == Language::Python;
    let is_wrapped_in_reader =
        name.ancestors().nth(2).is_some_and(|outer| outer.calls(&["Scanner", "FileReader", "FileInputStream"]));
    let only_reads = has(READERS, name.text())
        || is_wrapped_in_reader
        || matches!(mode, Some("r" | "rb" | "rt"))
        || (is_python && mode.is_none_or(|mode| mode.starts_with("encoding") && arguments.len() == 2));
    only_reads || !names_a_file(name) || is_plain_file_name(*first)
}

/// False for a writer round another stream, as in `new PrintWriter(System.out)`.
fn names_a_file(name: Node) -> bool {
    let is_stream = |first: &Node| {
        first.text() == "System.out" || first.calls(&["BufferedOutputStream", "BufferedWriter", "OutputStreamWriter"])
    };
    !arguments(name).first().is_some_and(is_stream)
}

fn is_plain_file_name(argument: Node) -> bool {
    let name = argument.text().trim_matches(['"', '\'']);
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
    let is_literal = matches!(argument.kind(), Kind::String | Kind::Number);
    is_literal && name.chars().all(is_plain) && !name.starts_with('.')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mend::operators::candidates;

    fn is_editable(language: Language, code: &str) -> bool {
        let text = match language {
            Language::Python => code.to_owned(),
            Language::Java => format!("class Main {{ void f() {{ {code} }} }}"),
            _ => format!("void kill(int shark) {{}}\nint main() {{\n{code}\n}}"),
        };
        Guard::of(&Syntax::parse(language, &text).expect(code)).is_some()
    }

    #[test]
    fn a_program_that_could_reach_outside_its_folder_is_not_edited() {
        let programs = [
            (Language::Python, "import os\nif False: os.remove(name)"),
            (Language::Python, "from os import remove as tidy"),
            (Language::Python, "import os as system"),
            (Language::Python, "import subprocess"),
            (Language::Python, "import sys, socket"),
            (Language::Python, "open(name, 'w')"),
            (Language::Python, "open('../notes.txt', 'w')"),
            (Language::Python, "writer = open"),
            (Language::Java, "new File(name).delete();"),
            (Language::Java, "Files.delete(path);"),
            (Language::Java, "Runtime.getRuntime().exec(command);"),
            (Language::Java, "new java.net.Socket(host, port);"),
            (Language::Java, "new PrintWriter(name);"),
            (Language::Cpp, "if (0) std::remove(name);"),
            (Language::Cpp, "std::ofstream log(name);"),
            (Language::Cpp, "std::filesystem::remove_all(name);"),
            (Language::C, "system(command);"),
            (Language::C, "#define TIDY unlink(name)\nTIDY;"),
        ];
        for (language, code) in programs {
            assert!(!is_editable(language, code), "{code}");
        }
    }

    #[test]
    fn the_usual_ways_to_read_and_write_are_no_obstacle() {
        let programs = [
            (Language::Python, "import sys\nsys.stdin = open('../input.txt')\nq.remove(x)"),
            (Language::Python, "import io, os\ndata = io.BytesIO(os.read(0, os.fstat(0).st_size))"),
            (Language::Python, "save = 1\nprint(save, 'open')"),
            (Language::Java, "PrintWriter out = new PrintWriter(new BufferedWriter(w)); int net = 0;"),
            (Language::Java, "Scanner in = new Scanner(new File(\"src/input.txt\"));"),
            (Language::Cpp, "freopen(\"output.txt\", \"w\", stdout); system(\"pause\");"),
            (Language::Cpp, "kill(1); l.remove(2); remove(v.begin(), v.end(), 3); int open = 0;"),
        ];
        for (language, code) in programs {
            assert!(is_editable(language, code), "{code}");
        }
    }

    #[test]
    fn a_statement_that_opens_a_file_is_neither_changed_nor_copied() {
        let opening = "log = open('log.txt', 'w', 1)";
        let text = format!("for i in range(3):\n    if i < 2:\n        {opening}\n    print(i)\n");
        let syntax = Syntax::parse(Language::Python, &text).unwrap();
        let guard = Guard::of(&syntax).unwrap();
        let keeps_it = |edit: &Edit| edit.apply(&text).matches(opening).count() == 1;
        let edits = candidates(&syntax, &[], &|| false).into_iter().map(|candidate| candidate.edit);
        let (allowed, refused): (Vec<Edit>, Vec<Edit>) = edits.partition(|edit| guard.allows(edit));
        assert!(!allowed.is_empty() && allowed.iter().all(keeps_it));
        assert!(!refused.iter().all(keeps_it));
    }
}
