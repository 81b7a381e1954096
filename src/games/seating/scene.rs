use super::rules::{NOBODY, Offer, State};
use super::{Class, Event, Seating};
use crate::game::{Board, Cell, Scene, Scenes, Token, Tone};
use crate::text::{Text, joined, text};

impl Scenes for Seating {
    const LEGEND: Text = Text::new(
        "S7 is student 7. On an empty seat, 1/2 is the liked and the empty neighbours that the last student found \
         there. In the end, = gives a satisfaction",
        "S7: 7번 학생, 빈자리의 1/2: 방금 앉은 학생이 그 자리에서 센 좋아하는 학생 수/빈칸 수, 마지막의 = 뒤: 만족도",
    );

    fn moment(_: &Class, state: &State) -> Text {
        let nth = state.seated;
        text!("choice {nth}", "{nth}번째 학생")
    }

    fn scene(class: &Class, state: &State) -> Scene {
        let latest = class.students[..state.seated].last();
        let latest_seat =
            state.seats.iter().find(|&(_, number)| latest.is_some_and(|student| student.number == number));
        let mut board = Board::new(class.room, latest_seat.map_or(Cell::new(1, 1), |(seat, _)| seat));
        for &Offer { seat, liked, empty } in state.offers.iter().filter(|offer| state.seats[offer.seat] == NOBODY) {
            board.paint(seat, Tone::Plain, format!("{liked}/{empty}"));
        }
        for (seat, number) in state.seats.iter().filter(|&(_, number)| number != NOBODY) {
            let tone = match latest {
                Some(student) if student.number == number => Tone::Yellow,
                Some(student) if student.likes.contains(&number) => Tone::Green,
                _ => Tone::Plain,
            };
            let points = state.points.as_ref().map(|points| format!("={}", points[seat])).unwrap_or_default();
            board.place(Token::new(number as u64, seat, tone, format!("S{number}")).detail(points));
        }
        match latest {
            Some(student) => Scene::of(board).fact("likes", "좋아하는 학생", joined(student.likes, " ")),
            None => Scene::of(board),
        }
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Sat { student, seat, liked, empty } => text!(
                "Student {student} takes {seat}, counting {liked} liked and {empty} empty beside it.",
                "{student}번 학생이 {seat}에 앉습니다. 옆에서 센 좋아하는 학생은 {liked}명, 빈칸은 {empty}개입니다."
            ),
            Event::Scored { student, liked, points } => text!(
                "Student {student} scores {points} for {liked} liked.",
                "{student}번 학생은 좋아하는 학생 {liked}명으로 만족도가 {points}입니다."
            ),
        }
    }
}
