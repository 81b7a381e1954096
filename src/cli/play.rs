//! `banrye solve` and `banrye replay`.

use std::io::{self, Write};

use super::console::Console;
use super::{args, page_file};
use crate::check::names;
use crate::fault::Fault;
use crate::input::{InputError, Reader, Strictness};
use crate::text::Text;
use crate::view::{Replay, Style, page};

pub fn solve(args: &args::Solve, console: &Console) -> Result<(), Fault> {
    let game = names::game(&args.game)?;
    let answer = read(args, console, |reader| game.solve(reader))?;
    Ok(console.print_plain(&answer)?)
}

pub fn replay(args: &args::Replay, console: &Console) -> Result<(), Fault> {
    let game = &*names::game(&args.of.game)?;
    let forms = names::mistakes(game, &args.mistake)?;
    if args.from.unwrap_or(0) > args.to.unwrap_or(u64::MAX) {
        return Err(Fault::Usage(Text::new("--from comes after --to", "--from이 --to보다 큽니다")));
    }
    let parsed = read(&args.of, console, |reader| game.read(reader))?;
    let replay = Replay { game, parsed: &*parsed, forms: &forms, from: args.from, to: args.to };
    if let Some(path) = &args.html {
        page_file::write(console, path, &page::of_replay(&replay, console.style.lang))?;
    }
    if args.json {
        let mut out = io::BufWriter::new(io::stdout().lock());
        replay.write_json(&mut out)?;
        out.flush()?;
    } else if args.html.is_none() {
        let mut out = console.stream();
        replay.write_text(&mut out, Style { ascii: args.ascii, ..console.style })?;
        out.flush()?;
    }
    Ok(())
}

/// Hands the input to `parse`, and shows what was odd about it.
fn read<T>(
    args: &args::Solve,
    console: &Console,
    parse: impl FnOnce(&mut Reader) -> Result<T, InputError>,
) -> Result<T, Fault> {
    let (file, source) = console.open(args.input.as_deref())?;
    let strictness = if args.strict { Strictness::Judge } else { Strictness::Lenient };
    let mut reader = Reader::new(source, strictness);
    let parsed = parse(&mut reader);
    console.input_notes(&file, &reader);
    parsed.map_err(|error| Fault::Input { file, error })
}
