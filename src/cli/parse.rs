//! Runs the argument parser, in the user's language and colours.

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ColorChoice, Command, CommandFactory, FromArgMatches};

use super::args::Cli;
use super::language::{early_flag, language, say};
use crate::fault::Fault;
use crate::text::{Lang, Text, joined};

/// Parses the process's arguments. Help and the version end the process here.
pub fn read() -> Result<Cli, Fault> {
    let command = command().color(choose_colour());
    let parsed = command.try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.map_err(|error| match korean_complaint(&error) {
        Some(complaint) if language() == Lang::Ko => Fault::Usage(complaint),
        _ => error.exit(),
    })
}

/// Applies `--color` to our own output, and returns it for the parser's.
fn choose_colour() -> ColorChoice {
    match early_flag("--color").as_deref() {
        Some("never") => {
            anstream::ColorChoice::Never.write_global();
            ColorChoice::Never
        }
        Some("always") => {
            anstream::ColorChoice::Always.write_global();
            ColorChoice::Always
        }
        _ => ColorChoice::Auto,
    }
}

/// The parser's own `--help` and `--version` are described in English only, so ours replace them.
fn command() -> Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .global(true)
        .display_order(101)
        .help(say("Print help", "도움말을 출력합니다"));
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(say("Print the version", "버전을 출력합니다"));
    let command = Cli::command().disable_help_flag(true).disable_version_flag(true);
    translate_headings(command.arg(help).arg(version)).mut_subcommands(translate_headings)
}

fn translate_headings(command: Command) -> Command {
    let with_heading = |arg: Arg| match arg.get_help_heading() {
        Some(_) => arg,
        None if arg.is_positional() => arg.help_heading(say("Arguments", "인자")),
        None => arg.help_heading(say("Options", "옵션")),
    };
    let usage = say("Usage:", "사용법:");
    command
        .mut_args(with_heading)
        .mut_args(translate_remarks)
        .subcommand_help_heading(say("Commands", "명령"))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
}

/// The parser adds an argument's values, default and variable to its help, in English only.
fn translate_remarks(arg: Arg) -> Arg {
    if language() != Lang::Ko || !arg.get_action().takes_values() {
        return arg;
    }
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let values = arg.get_possible_values();
    if !values.is_empty() {
        help += &format!(" [가능한 값: {}]", joined(values.iter().map(PossibleValue::get_name), ", "));
    }
    if let [default] = arg.get_default_values() {
        help += &format!(" [기본값: {}]", default.display());
    }
    if let Some(variable) = arg.get_env() {
        help += &format!(" [환경 변수: {}]", variable.display());
    }
    arg.help(help.trim_start().to_owned()).hide_possible_values(true).hide_default_value(true).hide_env(true)
}

/// The parser's complaint in Korean, which it does not speak.
fn korean_complaint(error: &clap::Error) -> Option<Text> {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let subcommand = part(ContextKind::InvalidSubcommand);
    let rival = part(ContextKind::PriorArg);
    let complaint = match error.kind() {
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {argument}"),
        ErrorKind::InvalidSubcommand => format!("알 수 없는 명령입니다: {subcommand}"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => format!("{argument}에 쓸 수 없는 값입니다: '{value}'"),
        ErrorKind::ArgumentConflict => format!("함께 쓸 수 없습니다: {argument}, {rival}"),
        _ => return None,
    };
    let hint_kinds = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::ValidValue];
    let hints = hint_kinds.map(part).concat();
    let advice = if hints.is_empty() {
        "사용법은 --help로 볼 수 있습니다.".to_owned()
    } else {
        format!("가능한 값: {hints}")
    };
    Some(Text::same(format!("{complaint}\n{advice}")))
}
