use std::fmt;

use super::fast;
use crate::game::{Bounds, Grid};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, text};

pub const MOST_DAYS: u32 = 2000;

const SIDE: Field = Field::new("the board's side N", "땅의 크기 N", 1, 50).ours(1, 200);
const LEAST: Field = Field::new("the least difference L", "인구 차이의 하한 L", 1, 100).ours(1, 1000);
const MOST: Field = LEAST.named("the greatest difference R", "인구 차이의 상한 R");
const POPULATION: Field = Field::new("a population", "인구", 0, 100).ours(0, 1000);

pub fn format() -> Text {
    text!(
        "- `N L R`: the board's side ({n}), and the differences that open a border ({l}, with L no more than R).\n\
         - N lines of N populations ({people}). Migration lasts {MOST_DAYS} days at most.",
        "- `N L R`: 땅의 크기({n}), 국경선이 열리는 인구 차이({l}, L은 R 이하).\n\
         - N개의 줄에 N개씩: 인구({people}). 인구 이동은 길어야 {MOST_DAYS}일 동안 일어납니다.",
        n = SIDE.range(),
        l = LEAST.range(),
        people = POPULATION.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "N up to {n}; L, R and populations up to {people}; any number of days.",
        "N은 {n}까지, L과 R과 인구는 {people}까지, 날짜 수는 제한 없음.",
        n = SIDE.our_most(),
        people = POPULATION.our_most(),
    )
}

/// A valid input: the countries' people, and the differences at which a border opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Land {
    pub(super) people: Grid<i32>,
    pub(super) least: i32,
    pub(super) most: i32,
}

impl Format for Land {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N L R`"))?;
        let side = line.number(SIDE)?;
        let least = line.number(LEAST)?;
        let most = line.number(MOST)?;
        if most < least {
            return Err(line.error(text!("expected R to be at least L, {least}", "R은 L({least}) 이상이어야 합니다")));
        }
        line.end()?;

        let people = Grid::read(reader, Bounds::from(1, side, side), |line, _| line.number(POPULATION))?;
        let days = fast::days(&people, least, most);
        if days > MOST_DAYS {
            reader.past_the_judge(text!(
                "the judge would never send this input: migration lasts {days} days, and it keeps to {MOST_DAYS}",
                "채점 서버는 이런 입력을 주지 않습니다: 인구 이동이 {days}일 동안 일어나는데, 문제의 한도는 \
                 {MOST_DAYS}일입니다"
            ))?;
        }
        Ok(Self { people, least, most })
    }
}

impl fmt::Display for Land {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.people.bounds().rows, self.least, self.most, self.people)
    }
}
