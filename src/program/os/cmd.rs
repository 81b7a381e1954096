//! Command lines for `cmd`, the shell of Windows.

use std::ffi::OsString;
use std::os::windows::process::CommandExt;
use std::process::Command;

/// What the shell sets its error level to for a command that it cannot find.
pub const NOT_FOUND: i32 = 9009;
const SHELL: &str = "cmd.exe";
/// The shell's own commands that may start a line.
const BUILT_IN: &str = "call cd chdir cls copy del dir echo erase exit for if md mkdir move path pushd rd rem ren rename \
                        rmdir set setlocal start type";

/// The words that start a command line; none if it is empty or has an open quote.
pub fn split_command_line(line: &str) -> Vec<String> {
    let Some((first, rest)) = first_word(line.trim()) else { return Vec::new() };
    let is_built_in = BUILT_IN.split_whitespace().any(|name| name.eq_ignore_ascii_case(first));
    if is_built_in || first.contains(['%', '(', '@']) {
        return through_shell(line);
    }
    // As the shell does, look in the current folder first.
    match which::which(format!(r".\{first}")).or_else(|_| which::which(first)) {
        // The shell would take the slash of `./program` for the start of an option.
        Ok(_) => through_shell(&format!("{}{rest}", quoted(&first.replace('/', r"\")))),
        // The shell would exit with 1, as a failing program does. Started by us, it is seen to be missing.
        Err(_) => vec![first.to_owned()],
    }
}

fn first_word(line: &str) -> Option<(&str, &str)> {
    let (first, rest) = match line.strip_prefix('"') {
        Some(line) => line.split_once('"')?,
        None => line.split_at(line.find([' ', '\t', '&', '|', '<', '>']).unwrap_or(line.len())),
    };
    (!first.is_empty()).then_some((first, rest))
}

/// `/D` leaves out the user's own start-up commands, which may print. `/S` removes only the outer quotes.
fn through_shell(line: &str) -> Vec<String> {
    [SHELL, "/D", "/S", "/C", &format!("\"{line}\"")].map(String::from).into()
}

/// `word` as one word of a command line.
pub fn quoted(word: &str) -> String {
    let is_special = |letter: char| letter.is_whitespace() || "&<>[]|{}^=;!'+,`~()".contains(letter);
    if word.contains(is_special) { format!("\"{word}\"") } else { word.to_owned() }
}

/// A command line that runs `command` with a variable set.
pub fn with_variable(name: &str, value: &str, command: &str) -> String {
    format!("set {name}={value}&& {command}")
}

/// The shell reads its own command line, and does not follow the usual quoting.
pub fn pass_arguments(command: &mut Command, arguments: &[OsString]) {
    let is_shell = command.get_program() == SHELL;
    for argument in arguments {
        if is_shell {
            command.raw_arg(argument)
        } else {
            command.arg(argument)
        };
    }
}
