//! `banrye solve` and `banrye replay`.

use std::io::{self, Write};

use super::console::Console;
use super::{args, lookup, page_file};
use crate::fault::Fault;
use crate::input::{InputError, Reader, Strictness};
use crate::text::Text;
use crate::view::{Replay, Style, page};

pub fn solve(args: &args::Solve, console: &Console) -> Result<(), Fault> {
    let game = lookup::game(&args.game)?;
    Ok(console.print_plain(&read(args, console, |reader| game.solve(reader))?)?)
}

pub fn replay(args: &args::Replay, console: &Console) -> Result<(), Fault> {
    let game = &*lookup::game(&args.of.game)?;
    let forms: Vec<_> = args.mistake.iter().map(|name| lookup::mistake(game, name)).collect::<Result<_, _>>()?;
    if args.from.zip(args.to).is_some_and(|(from, to)| from > to) {
        return Err(Fault::Usage(Text::new("--from comes after --to", "--from이 --to보다 큽니다")));
    }
    let parsed = read(&args.of, console, |reader| game.read(reader))?;
    let replay = Replay { game, parsed: &*parsed, forms: &forms, from: args.from, to: args.to };
    if let Some(path) = &args.html {
        page_file::write(console, path, &page::render(&replay, &page::Extras::default(), console.style.lang))?;
    }
    if args.json {
        let mut out = io::BufWriter::new(io::stdout().lock());
        replay.write_json(&mut out).and_then(|()| out.flush())?;
    } else if args.html.is_none() {
        let mut out = console.stream();
        replay.write_text(&mut out, Style { ascii: args.ascii, ..console.style }).and_then(|()| out.flush())?;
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
    let mut reader = Reader::new(source, if args.strict { Strictness::Judge } else { Strictness::Lenient });
    let parsed = parse(&mut reader);
    console.input_notes(&file, &reader);
    parsed.map_err(|error| Fault::Input { file, error })
}
