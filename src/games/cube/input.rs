use std::fmt;

use crate::game::Things;
use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, joined, text};

pub const TESTS: Things = Things::new("test", "테스트 케이스 #개");
pub const TURNS: Things = Things::new("turn", "회전 #번");

const TEST_COUNT: Field = Field::new("the number of tests", "테스트 케이스의 수", 1, 100).ours(1, 1000);
const TURN_COUNT: Field = Field::new("the number of turns n", "돌리는 횟수 n", 1, 1000).ours(1, 10_000);

pub fn format() -> Text {
    text!(
        "- `T` ({t}): the number of tests. Then two lines for each:\n\
         - `n` ({n}), and a line of n turns such as `U+ F-`.",
        "- `T`({t}): 테스트 케이스의 수. 이어서 테스트 케이스마다 두 줄씩 주어집니다.\n\
         - 첫 줄에 `n`({n}), 다음 줄에 `U+ F-`처럼 적은 회전 n개.",
        t = TEST_COUNT.range(),
        n = TURN_COUNT.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "T up to {t}, and n up to {n}.",
        "T는 {t}까지, n은 {n}까지.",
        t = TEST_COUNT.our_most(),
        n = TURN_COUNT.our_most()
    )
}

/// A valid input: the turns of each test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scrambles {
    pub(super) tests: Vec<Vec<Turn>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub face: Face,
    pub is_clockwise: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Up,
    Down,
    Front,
    Back,
    Left,
    Right,
}

impl Face {
    pub const ALL: [Self; 6] = [Self::Up, Self::Down, Self::Front, Self::Back, Self::Left, Self::Right];

    pub fn letter(self) -> char {
        char::from(b"UDFBLR"[self as usize])
    }

    /// The letter of the colour that it starts with.
    pub fn colour(self) -> char {
        char::from(b"wyrogb"[self as usize])
    }
}

impl Format for Scrambles {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let test_count: usize = reader.lone_number(TEST_COUNT)?;
        let mut tests = Vec::new();
        for test in 1..=test_count {
            let turn_count: usize = reader.lone_number(TURN_COUNT)?;
            let mut line = reader.line(|| text!("the turns of test {test}", "{test}번째 테스트 케이스의 회전"))?;
            tests.push((0..turn_count).map(|_| read_turn(&mut line)).collect::<Result<_, _>>()?);
            line.end()?;
        }
        Ok(Self { tests })
    }
}

fn read_turn(line: &mut Line) -> Result<Turn, InputError> {
    let wanted = Text::new("a turn: U, D, F, B, L or R, then + or -", "U, D, F, B, L, R 뒤에 +나 -를 붙인 회전");
    let [letter, sign] = line.word(b"UDFBLR+-", &wanted)?;
    match Face::ALL.into_iter().find(|face| face.letter() == char::from(letter)) {
        Some(face) if b"+-".contains(&sign) => Ok(Turn { face, is_clockwise: sign == b'+' }),
        _ => Err(line.error(Text::new("expected a face, then + or -", "면을 적고 그 뒤에 +나 -를 붙여야 합니다"))),
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.face.letter(), if self.is_clockwise { '+' } else { '-' })
    }
}

impl fmt::Display for Scrambles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.tests.len())?;
        for turns in &self.tests {
            writeln!(f, "{}\n{}", turns.len(), joined(turns, " "))?;
        }
        Ok(())
    }
}
