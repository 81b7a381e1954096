use std::fmt;

use crate::game::{Bounds, Cell, Grid};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, round_number, text};

/// How the input, and most programs' boards, mark the purifier.
pub const PURIFIER: i64 = -1;

const ROWS: Field = Field::new("the number of rows R", "행의 수 R", 6, 50).ours(6, 1000);
const COLS: Field = ROWS.named("the number of columns C", "열의 수 C");
const SECONDS: Field = Field::new("the number of seconds T", "시간 T", 1, 1000).ours(1, 1_000_000);
const MOST_DUST: i64 = 1000;
const AMOUNT: Field = Field::new("an amount of dust", "먼지의 양", PURIFIER, MOST_DUST).ours(PURIFIER, 1_000_000_000);
/// Cells times seconds: a few seconds' work.
const MOST_WORK: usize = 300_000_000;

pub fn format() -> Text {
    text!(
        "- `R C T`: rows and columns ({sides}), and seconds ({t}).\n\
         - R lines of C amounts (0 to {MOST_DUST}). The purifier's two cells hold -1, and have at \
         least two rows above and two below.",
        "- `R C T`: 행과 열의 수({sides}), 시간({t}).\n\
         - R개의 줄에 C개씩: 먼지의 양(0~{MOST_DUST}). 공기청정기 두 칸은 -1이고, \
         그 위와 아래에 각각 두 행 이상이 있습니다.",
        sides = ROWS.range(),
        t = SECONDS.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "R and C up to {side}; T up to {t}, with R×C×T up to {work}; amounts up to {amount}.",
        "R과 C는 {side}까지, T는 {t}까지(단, R×C×T는 {work}까지), 먼지의 양은 {amount}까지.",
        side = ROWS.our_most(),
        t = SECONDS.our_most(),
        work = round_number(MOST_WORK as i64),
        amount = AMOUNT.our_most(),
    )
}

/// A valid input: the room's dust, its purifier and the time to simulate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Air {
    /// What lies under the purifier does not count.
    pub(super) dust: Grid<i64>,
    /// The row of the purifier's upper half.
    pub(super) purifier: i32,
    pub(super) seconds: u32,
}

impl Air {
    /// The dust, with the purifier marked.
    pub(super) fn marked(&self) -> Grid<i64> {
        let content = |cell| if is_purifier(cell, self.purifier) { PURIFIER } else { self.dust[cell] };
        Grid::new(self.dust.bounds(), content)
    }
}

fn is_purifier(cell: Cell, upper_row: i32) -> bool {
    cell.col == 1 && (cell.row == upper_row || cell.row == upper_row + 1)
}

impl Format for Air {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`R C T`"))?;
        let bounds = Bounds::from(1, line.number(ROWS)?, line.number(COLS)?);
        let seconds = bounds.read_passes(&mut line, SECONDS, MOST_WORK)?;
        line.end()?;

        // Until it is met, the purifier is expected in the last place that it may have.
        let mut purifier = bounds.rows - 3;
        let dust = Grid::read(reader, bounds, |line, cell| {
            let amount: i64 = line.number(AMOUNT)?;
            if amount == PURIFIER && cell.col == 1 && (3..purifier).contains(&cell.row) {
                purifier = cell.row;
            }
            if (amount == PURIFIER) == is_purifier(cell, purifier) {
                return Ok(amount.max(0));
            }
            Err(line.error(Text::new(
                "expected -1 in just two cells of column 1, one above the other, \
                 with two rows or more above and below",
                "-1은 1열의 위아래로 붙은 두 칸에만 있어야 하고, 그 위와 아래에 각각 두 행 이상이 필요합니다",
            )))
        })?;
        Ok(Self { dust, purifier, seconds })
    }
}

impl fmt::Display for Air {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Bounds { rows, cols, .. } = self.dust.bounds();
        write!(f, "{rows} {cols} {}\n{}", self.seconds, self.marked())
    }
}
