use std::fmt;

use crate::game::{Bounds, Cell, Codes, Grid, Heading, Things};
use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, joined, text};

pub const SHARKS: Things = Things::new("shark", "상어 #마리");
/// In the order of their codes.
pub const HEADINGS: [Heading; 4] = [Heading::Up, Heading::Down, Heading::Left, Heading::Right];

const CODES: Codes = Codes { first: 1, headings: &HEADINGS };
const SIDE: Field = Field::new("the board's side N", "격자의 크기 N", 2, 20).ours(2, 200);
const SHARK_COUNT: Field = Field::new("the number of sharks M", "상어의 수 M", 2, 40_000);
const LIFETIME: Field = Field::new("a scent's lifetime k", "냄새가 남는 시간 k", 1, 1000).ours(1, 1_000_000);
const OCCUPANT: Field = Field::new("a shark's number, or 0", "상어의 번호 또는 0", 0, 40_000);

pub fn format() -> Text {
    text!(
        "- `N M k`: the board's side ({n}), sharks (2 to N×N), and a scent's lifetime ({k}).\n\
         - N lines of N cells: a shark's number, or 0. Each shark starts beside an empty cell.\n\
         - One line of M directions, which the sharks face: 1 is up, 2 down, 3 left and 4 right.\n\
         - Four lines for each shark: its order of the four directions when it faces up, down, left and right.",
        "- `N M k`: 격자의 크기({n}), 상어의 수(2~N×N), 냄새가 남는 시간({k}).\n\
         - N개의 줄에 N개씩: 상어의 번호, 빈칸은 0. 처음에는 상어마다 인접한 빈칸이 있습니다.\n\
         - 한 줄에 M개: 상어가 보고 있는 방향. 1은 위, 2는 아래, 3은 왼쪽, 4는 오른쪽입니다.\n\
         - 상어마다 네 줄: 위, 아래, 왼쪽, 오른쪽을 볼 때의 방향 우선순위.",
        n = SIDE.range(),
        k = LIFETIME.range(),
    )
}

pub fn our_limits() -> Text {
    text!("N up to {n}; k up to {k}.", "N은 {n}까지, k는 {k}까지.", n = SIDE.our_most(), k = LIFETIME.our_most())
}

/// A valid input: the board, its sharks and how long a scent lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reef {
    pub(super) bounds: Bounds,
    pub(super) lifetime: i32,
    /// From shark 1.
    pub(super) sharks: Vec<Habits>,
}

/// How a shark starts, and how it chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    pub start: Cell,
    pub heading: Heading,
    /// For each of [`HEADINGS`].
    pub orders: [[Heading; 4]; 4],
}

impl Habits {
    pub fn order_facing(&self, heading: Heading) -> [Heading; 4] {
        self.orders[CODES.code(heading) - 1]
    }
}

/// Whether a shark on `cell` would have no empty cell beside it.
pub fn is_hemmed_in(numbers: &Grid<usize>, cell: Cell) -> bool {
    cell.neighbours().iter().all(|&other| numbers.get(other) != Some(0))
}

impl Format for Reef {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N M k`"))?;
        let side = line.number(SIDE)?;
        let bounds = Bounds::from(1, side, side);
        let count = line.number(SHARK_COUNT.at_most(bounds.area()))?;
        let lifetime = line.number(LIFETIME)?;
        line.end()?;

        let starts = read_starts(reader, bounds, count)?;

        let mut line = reader.line(|| Text::new("the sharks' directions", "상어들의 방향"))?;
        let mut sharks = Vec::new();
        for start in starts {
            sharks.push(Habits { start, heading: CODES.read(&mut line)?, orders: [HEADINGS; 4] });
        }
        line.end()?;

        for (number, shark) in (1..).zip(&mut sharks) {
            for (nth, order) in (1..).zip(&mut shark.orders) {
                let wanted = || text!("order {nth} of 4 of shark {number}", "{number}번 상어의 {nth}번째 우선순위");
                *order = read_order(&mut reader.line(wanted)?)?;
            }
        }
        Ok(Self { bounds, lifetime, sharks })
    }
}

fn read_starts(reader: &mut Reader, bounds: Bounds, count: usize) -> Result<Vec<Cell>, InputError> {
    let mut starts = vec![None; count];
    let numbers = Grid::read(reader, bounds, |line, cell| {
        let number: usize = line.number(OCCUPANT.at_most(count))?;
        if number > 0 && starts[number - 1].replace(cell).is_some() {
            return Err(line.error(text!("shark {number} is on the board twice", "{number}번 상어가 두 번 나옵니다")));
        }
        Ok(number)
    })?;
    let check =
        |(number, start): (usize, Option<Cell>)| match start {
            None => Err(reader
                .reject(text!("shark {number} is not on the board above", "위의 격자에 {number}번 상어가 없습니다"))),
            Some(cell) if is_hemmed_in(&numbers, cell) => Err(reader.reject(text!(
                "expected an empty cell beside shark {number}, at {cell}",
                "{cell}에 있는 {number}번 상어 옆에 빈칸이 있어야 합니다"
            ))),
            Some(cell) => Ok(cell),
        };
    (1..).zip(starts).map(check).collect()
}

fn read_order(line: &mut Line) -> Result<[Heading; 4], InputError> {
    let mut order = HEADINGS;
    for at in 0..order.len() {
        order[at] = CODES.read(line)?;
        if order[..at].contains(&order[at]) {
            return Err(line.error(Text::new("expected each of 1 to 4 once", "1부터 4까지가 한 번씩 나와야 합니다")));
        }
    }
    line.end()?;
    Ok(order)
}

impl fmt::Display for Reef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut numbers = Grid::filled(self.bounds, 0);
        for (number, shark) in (1..).zip(&self.sharks) {
            numbers[shark.start] = number;
        }
        write!(f, "{} {} {}\n{numbers}", self.bounds.rows, self.sharks.len(), self.lifetime)?;
        writeln!(f, "{}", joined(self.sharks.iter().map(|shark| CODES.code(shark.heading)), " "))?;
        for order in self.sharks.iter().flat_map(|shark| shark.orders) {
            let [first, second, third, fourth] = order.map(|heading| CODES.code(heading));
            writeln!(f, "{first} {second} {third} {fourth}")?;
        }
        Ok(())
    }
}
