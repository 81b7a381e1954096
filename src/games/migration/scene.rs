use super::rules::State;
use super::{Event, Land, Migration};
use crate::game::{Board, Cell, Grid, Scene, Scenes, Tone, letters};
use crate::text::{Text, text};

const UNION_TONES: [Tone; 4] = [Tone::Green, Tone::Blue, Tone::Yellow, Tone::Red];

impl Scenes for Migration {
    const LEGEND: Text = Text::new(
        "A number is a population, and the letter before it names that day's union",
        "숫자: 인구, 숫자 앞의 알파벳: 그날 속한 연합",
    );

    fn moment(_: &Land, state: &State) -> Text {
        let day = state.today;
        text!("day {day}", "{day}일째")
    }

    fn scene(_: &Land, state: &State) -> Scene {
        let mut union_of = Grid::filled(state.people.bounds(), None);
        for (index, union) in state.unions.iter().enumerate() {
            for &country in union {
                union_of[country] = Some(index);
            }
        }
        let focus = state.unions.first().map_or(Cell::new(1, 1), |union| union[0]);
        let mut board = Board::new(state.people.bounds(), focus);
        for cell in board.shown.cells() {
            let people = state.people[cell];
            match union_of[cell] {
                None => board.paint(cell, Tone::Plain, people),
                Some(index) => {
                    let name = letters(index as u32 + 1);
                    board.paint(cell, UNION_TONES[index % UNION_TONES.len()], format!("{name}{people}"));
                }
            }
        }
        Scene::of(board).fact("days counted", "센 날짜", state.days_counted)
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Shared { union, first, countries, people, each } => {
                let name = letters(union);
                text!(
                    "Union {name}, from {first}, has {countries} countries and {people} people. Each gets {each}.",
                    "{first}에서 시작하는 {name} 연합은 {countries}개 나라, {people}명입니다. 각각 {each}명이 됩니다."
                )
            }
            Event::Settled => {
                Text::new("No border opens: migration is over.", "열리는 국경선이 없어 인구 이동이 끝납니다.")
            }
        }
    }
}
