//! Runs the argument parser, in the user's language and colours.

use std::sync::LazyLock;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ColorChoice, CommandFactory, FromArgMatches};

use super::args::Cli;
use crate::fault::Fault;
use crate::text::{Lang, Text};

/// Help is worded before the arguments are parsed, so the two flags that shape it are looked for first.
fn early_flag(name: &str) -> Option<String> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).take_while(|word| word != "--");
    let words = Vec::from_iter(words.flat_map(|word| Vec::from_iter(word.splitn(2, '=').map(str::to_owned))));
    words.windows(2).rfind(|pair| pair[0] == name).map(|pair| pair[1].clone())
}

pub fn language() -> Lang {
    static LANGUAGE: LazyLock<Lang> = LazyLock::new(|| match early_flag("--lang").or_else(sys_locale::get_locale) {
        Some(tag) if tag.split(['-', '_']).next() == Some("ko") => Lang::Ko,
        _ => Lang::En,
    });
    *LANGUAGE
}

pub fn say(en: &'static str, ko: &'static str) -> &'static str {
    if language() == Lang::Ko { ko } else { en }
}

/// Parses the process's arguments. Help and the version end the process here.
pub fn read() -> Result<Cli, Fault> {
    let (ours, claps) = match early_flag("--color").as_deref() {
        Some("never") => (anstream::ColorChoice::Never, ColorChoice::Never),
        Some("always") => (anstream::ColorChoice::Always, ColorChoice::Always),
        _ => (anstream::ColorChoice::Auto, ColorChoice::Auto),
    };
    ours.write_global();
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Cli::command().color(claps).disable_help_flag(true).disable_version_flag(true);
    let command = command
        .arg(help.display_order(101).help(say("Print help", "도움말을 출력합니다")))
        .arg(version.help(say("Print the version", "버전을 출력합니다")));
    let matches = translated(command).mut_subcommands(translated).try_get_matches();
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| match complaint(&error) {
        Some(complaint) if language() == Lang::Ko => Fault::Usage(complaint),
        _ => error.exit(),
    })
}

fn translated(command: clap::Command) -> clap::Command {
    let heading = |arg: Arg| match arg.get_help_heading() {
        Some(_) => arg,
        None if arg.is_positional() => arg.help_heading(say("Arguments", "인자")),
        None => arg.help_heading(say("Options", "옵션")),
    };
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", say("Usage:", "사용법:"));
    command.mut_args(heading).subcommand_help_heading(say("Commands", "명령")).help_template(template)
}

/// The parser's complaints in Korean, which it does not speak.
fn complaint(error: &clap::Error) -> Option<Text> {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let complaint = match error.kind() {
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {argument}"),
        ErrorKind::InvalidSubcommand => format!("알 수 없는 명령입니다: {}", part(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => format!("{argument}에 쓸 수 없는 값입니다: '{value}'"),
        ErrorKind::ArgumentConflict => format!("함께 쓸 수 없습니다: {argument}, {}", part(ContextKind::PriorArg)),
        _ => return None,
    };
    let hints =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::ValidValue].map(part).concat();
    let advice = if hints.is_empty() {
        "사용법은 --help로 볼 수 있습니다.".to_owned()
    } else {
        format!("가능한 값: {hints}")
    };
    Some(Text::same(format!("{complaint}\n{advice}")))
}
