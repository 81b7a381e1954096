use std::fmt;

use crate::game::Things;
use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, joined, text};

pub const GEARS: usize = 4;
pub const COMMANDS: Things = Things::new("command", "명령 #개");

const COMMAND_COUNT: Field = Field::new("the number of commands K", "회전 횟수 K", 1, 100).ours(1, 1_000_000);
const GEAR: Field = Field::new("a gear", "톱니바퀴의 번호", 1, GEARS as i64);
const DIRECTION: Field = Field::new("a direction", "방향", -1, 1);

pub fn format() -> Text {
    text!(
        "- Four lines of eight digits with no spaces: a gear's teeth, clockwise from 12 o'clock. \
         0 is an N pole and 1 an S pole.\n\
         - `K` ({k}), then K lines `gear direction`: 1 is clockwise and -1 anticlockwise.",
        "- 네 줄에 공백 없이 숫자 8개씩: 12시 방향부터 시계 방향으로 적은 톱니. 0은 N극, 1은 S극입니다.\n\
         - `K`({k}), 이어서 K개의 줄 `번호 방향`: 1은 시계 방향, -1은 반시계 방향입니다.",
        k = COMMAND_COUNT.range(),
    )
}

pub fn our_limits() -> Text {
    text!("K up to {k}.", "K는 {k}까지.", k = COMMAND_COUNT.our_most())
}

/// Whether each tooth is an S pole, clockwise from the top.
pub type Teeth = [bool; 8];

/// A valid input: the four gears and the commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gearbox {
    pub(super) gears: [Teeth; GEARS],
    pub(super) commands: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// From 0.
    pub gear: usize,
    pub is_clockwise: bool,
}

impl Format for Gearbox {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut gears = [Teeth::default(); GEARS];
        for (number, teeth) in (1..).zip(&mut gears) {
            let mut line = reader.line(|| text!("the teeth of gear {number}", "{number}번 톱니바퀴의 상태"))?;
            let wanted = Text::new("eight digits, each 0 or 1, with no spaces", "공백 없이 0과 1로 적은 숫자 8개");
            *teeth = line.word(b"01", &wanted)?.map(|digit| digit == b'1');
            line.end()?;
        }
        let count = reader.lone_number(COMMAND_COUNT)?;
        let commands = COMMANDS.read(reader, count, read_command)?;
        Ok(Self { gears, commands })
    }
}

fn read_command(line: &mut Line) -> Result<Turn, InputError> {
    let number: usize = line.number(GEAR)?;
    let direction: i32 = line.number(DIRECTION)?;
    if direction == 0 {
        return Err(line.error(Text::new("expected 1 or -1", "방향은 1 또는 -1이어야 합니다")));
    }
    Ok(Turn { gear: number - 1, is_clockwise: direction == 1 })
}

impl fmt::Display for Gearbox {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for teeth in self.gears {
            writeln!(f, "{}", joined(teeth.map(u8::from), ""))?;
        }
        writeln!(f, "{}", self.commands.len())?;
        for command in &self.commands {
            let direction = if command.is_clockwise { 1 } else { -1 };
            writeln!(f, "{} {direction}", command.gear + 1)?;
        }
        Ok(())
    }
}
