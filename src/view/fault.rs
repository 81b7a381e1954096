//! Errors and notes, for stderr.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::writer::{BAD, FAINT, NOTICE, Style, TextWriter, excerpt};
use crate::fault::Fault;
use crate::input::InputError;
use crate::text::Text;

const ERROR: Text = Text::new("error", "오류");
const NOTE: Text = Text::new("note", "참고");

pub fn fault(style: Style, fault: &Fault) -> String {
    let mut writer = TextWriter::new(style);
    let lead = style.inked(BAD, &ERROR) + ": ";
    match fault {
        Fault::Input { file, error } => return input_error(style, file, error),
        Fault::Usage(message) => paragraphs(&mut writer, &lead, message),
        Fault::Setup { message, detail } => {
            paragraphs(&mut writer, &lead, message);
            writer.lines(2, excerpt(style, detail, 30));
        }
        Fault::Interrupted => writer.say_in(FAINT, 0, &Text::new("Interrupted.", "중단했습니다.")),
        Fault::OutputClosed => {}
    }
    writer.finish()
}

pub fn note(style: Style, message: &Text) -> String {
    let mut writer = TextWriter::new(style);
    paragraphs(&mut writer, &(style.inked(NOTICE, &NOTE) + ": "), message);
    writer.finish()
}

pub fn input_error(style: Style, file: &str, error: &InputError) -> String {
    snippet(style, Level::ERROR.with_name(style.word(&ERROR)), file, error)
}

pub fn input_note(style: Style, file: &str, remark: &InputError) -> String {
    snippet(style, Level::WARNING.with_name(style.word(&NOTE)), file, remark)
}

/// Left unwrapped, since they hold paths and commands.
fn paragraphs(writer: &mut TextWriter, lead: &str, message: &Text) {
    let style = writer.style;
    let lines: Vec<String> = message.get(style.lang).lines().map(|line| style.clean(line)).collect();
    writer.beside(0, lead, &lines);
}

fn snippet(style: Style, level: Level, file: &str, error: &InputError) -> String {
    let text = error.text();
    let span = error.span();
    let before = style.clean(&text[..span.start]);
    let marked = style.clean(&text[span.clone()]);
    let after = style.clean(&text[span.end..]);
    // The newline gives a missing line something to show.
    let source = format!("{before}{marked}{after}\n");
    let line = usize::try_from(error.line()).unwrap_or(usize::MAX);
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    let snippet = Snippet::source(&source).line_start(line).path(style.clean(file)).annotation(mark);
    let title = level.primary_title(style.clean(error.message(style.lang)));
    Renderer::styled().term_width(100).render(&[title.element(snippet)]) + "\n"
}
