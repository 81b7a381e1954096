use std::fmt;

use crate::game::{Bounds, Cell, Grid, Things};
use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, text};

pub const RIDERS: Things = Things::new("rider", "승객 #명");
pub const FREE: u8 = 0;
pub const WALL: u8 = 1;
pub const MOST_FUEL: i64 = 500_000;

const SIDE: Field = Field::new("the map's side N", "지도의 크기 N", 2, 20).ours(2, 100);
const RIDER_COUNT: Field = Field::new("the number of riders M", "승객의 수 M", 1, 10_000);
const FUEL: Field = Field::new("the fuel", "초기 연료", 1, MOST_FUEL).ours(0, 1_000_000_000);
const GROUND: Field = Field::new("a cell", "칸", FREE as i64, WALL as i64);

pub fn format() -> Text {
    text!(
        "- `N M fuel`: the map's side ({n}), riders (1 to N×N) and the first fuel ({fuel}).\n\
         - N lines of N cells: 0 is free and 1 a wall.\n\
         - `row column`: where the taxi starts. Rows and columns count from 1.\n\
         - M lines `row column row column`: a rider's start and goal, which differ. No two riders \
         share a start. Every place is a free cell.",
        "- `N M 연료`: 지도의 크기({n}), 승객의 수(1~N×N), 초기 연료({fuel}).\n\
         - N개의 줄에 N개씩: 0은 빈칸, 1은 벽.\n\
         - `행 열`: 택시가 출발하는 칸. 행과 열은 1부터 셉니다.\n\
         - M개의 줄 `행 열 행 열`: 승객의 출발지와 목적지. 한 승객의 출발지와 목적지는 다르고, \
         출발지끼리도 모두 다릅니다. 모든 위치는 빈칸입니다.",
        n = SIDE.range(),
        fuel = FUEL.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "N up to {n}; fuel up to {fuel}.",
        "N은 {n}까지, 연료는 {fuel}까지.",
        n = SIDE.our_most(),
        fuel = FUEL.our_most()
    )
}

/// A valid input: the map, the taxi and its riders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    pub(super) map: Grid<u8>,
    pub(super) taxi: Cell,
    pub(super) fuel: i64,
    pub(super) trips: Vec<Trip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    pub start: Cell,
    pub goal: Cell,
}

impl Format for City {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::new("`N M fuel`", "`N M 연료`"))?;
        let side = line.number(SIDE)?;
        let bounds = Bounds::from(1, side, side);
        let count = line.number(RIDER_COUNT.at_most(bounds.area()))?;
        let fuel = line.number(FUEL)?;
        line.end()?;

        let map = Grid::read(reader, bounds, |line, _| line.number(GROUND))?;

        let mut line = reader.line(|| Text::new("the taxi's cell", "택시의 위치"))?;
        let taxi = bounds.read_cell(&mut line)?;
        check_is_free(&map, taxi, &line)?;
        line.end()?;

        let trips = RIDERS.read_on_cells(reader, count, bounds, |line, start| read_trip(&map, line, start))?;
        Ok(Self { map, taxi, fuel, trips })
    }
}

fn read_trip(map: &Grid<u8>, line: &mut Line, start: Cell) -> Result<Trip, InputError> {
    let goal = map.bounds().read_cell(line)?;
    check_is_free(map, start, line)?;
    check_is_free(map, goal, line)?;
    if start == goal {
        return Err(line.reject(Text::new("expected a goal other than the start", "목적지는 출발지와 달라야 합니다")));
    }
    Ok(Trip { start, goal })
}

fn check_is_free(map: &Grid<u8>, cell: Cell, line: &Line) -> Result<(), InputError> {
    if map[cell] == WALL {
        return Err(
            line.reject(text!("expected a free cell, but {cell} is a wall", "빈칸이어야 하는데 {cell} 칸은 벽입니다"))
        );
    }
    Ok(())
}

impl fmt::Display for City {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.map.bounds().rows, self.trips.len(), self.fuel, self.map)?;
        writeln!(f, "{} {}", self.taxi.row, self.taxi.col)?;
        for Trip { start, goal } in &self.trips {
            writeln!(f, "{} {} {} {}", start.row, start.col, goal.row, goal.col)?;
        }
        Ok(())
    }
}
