use std::fmt;

use crate::game::{Bounds, Things};
use crate::input::{Field, Format, InputError, Line, Reader, Seen};
use crate::text::{Text, joined, text};

pub const STUDENTS: Things = Things::new("student", "학생 #명");

const SIDE: Field = Field::new("the classroom's side N", "교실의 크기 N", 3, 20).ours(3, 80);
const NUMBER: Field = Field::new("a student's number", "학생의 번호", 1, 6400);

pub fn format() -> Text {
    text!(
        "- `N`: the classroom's side ({n}).\n\
         - N×N lines of five numbers, in the order of seating: a student, and four different others \
         whom they like. Students are numbered 1 to N×N, and each has one line.",
        "- `N`: 교실의 크기({n}).\n\
         - 자리를 정하는 순서대로 N×N개의 줄에 5개씩: 학생의 번호와, 그 학생이 좋아하는 서로 다른 학생 \
         4명(자기 자신은 제외). 번호는 1~N×N이고, 학생마다 한 줄씩입니다.",
        n = SIDE.range(),
    )
}

pub fn our_limits() -> Text {
    text!("N up to {n}.", "N은 {n}까지.", n = SIDE.our_most())
}

/// A valid input: the classroom, and its students in the order in which they choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub(super) room: Bounds,
    pub(super) students: Vec<Student>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Student {
    pub number: usize,
    pub likes: [usize; 4],
}

impl Format for Class {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let side = reader.lone_number(SIDE)?;
        let room = Bounds::from(1, side, side);
        let field = NUMBER.at_most(room.area());
        let mut listed = Seen::default();
        let students = STUDENTS.read(reader, room.area(), |line| {
            let number = line.number(field)?;
            if !listed.insert(number) {
                return Err(line.error(text!(
                    "expected each student once, but an earlier line has {number} too",
                    "학생의 번호는 모두 달라야 하는데, {number}번이 앞의 줄에도 있습니다"
                )));
            }
            read_likes(line, field, number)
        })?;
        Ok(Self { room, students })
    }
}

fn read_likes(line: &mut Line, field: Field, number: usize) -> Result<Student, InputError> {
    let mut likes = [0; 4];
    for at in 0..likes.len() {
        let other = line.number(field)?;
        if other == number || likes.contains(&other) {
            return Err(line.error(Text::new(
                "expected five different numbers on this line",
                "한 줄의 번호 5개는 모두 달라야 합니다",
            )));
        }
        likes[at] = other;
    }
    Ok(Student { number, likes })
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.room.rows)?;
        for student in &self.students {
            writeln!(f, "{} {}", student.number, joined(student.likes, " "))?;
        }
        Ok(())
    }
}
