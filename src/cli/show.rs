//! `banrye show`.

use super::args::Show;
use super::console::Console;
use crate::check::statement;
use crate::fault::Fault;

pub fn show(args: &Show, console: &Console) -> Result<(), Fault> {
    let subject = args.problem.subject()?;
    let statement = statement(&subject)?;
    if args.json {
        console.print_plain(&statement.json(console.style.lang))?;
    } else {
        console.print(&statement.text(console.style))?;
    }
    Ok(())
}
