use super::input::Ground;
use super::rules::State;
use super::{Event, RobotVacuum, Room};
use crate::game::{Board, Scene, Scenes, Token, Tone};
use crate::text::{Text, text};

impl Scenes for RobotVacuum {
    const LEGEND: Text = Text::new(
        "R→ is the robot, # a wall, * dirt and . a cleaned cell",
        "R→: 로봇, #: 벽, *: 더러운 칸, .: 닦은 칸",
    );
    const PAGE_LEGEND: Text = Text::new(
        "The disc R is the robot, # a wall and * dirt; a blank cell is clean",
        "원 R: 로봇, #: 벽, *: 더러운 칸, 빈칸: 닦은 칸",
    );

    fn moment(_: &Room, state: &State) -> Text {
        let moves = state.moves;
        text!("move {moves}", "{moves}번째 동작")
    }

    fn scene(_: &Room, state: &State) -> Scene {
        let mut board = Board::new(state.ground.bounds(), state.cell);
        for cell in board.shown.cells() {
            match state.ground[cell] {
                Ground::Wall => board.paint(cell, Tone::Grey, "#"),
                Ground::Dirty => board.paint(cell, Tone::Yellow, "*"),
                Ground::Clean => {}
            }
        }
        board.place(Token::new(0, state.cell, Tone::Blue, "R").facing(state.heading));
        Scene::of(board).fact("cleaned", "닦은 칸", state.cleaned)
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Cleaned { cell, faced, heading, .. } if faced == heading => {
                text!("The robot goes straight on, and cleans {cell}.", "보던 방향으로 나아가 {cell} 칸을 닦습니다.")
            }
            Event::Cleaned { cell, heading, .. } => {
                text!(
                    "The robot turns to face {heading}, and cleans {cell}.",
                    "{heading}으로 돌아 {cell} 칸을 닦습니다.",
                    heading = heading.name()
                )
            }
            Event::Reversed { to, heading } => text!(
                "With no dirt beside it, the robot backs to {to}, and faces {heading}.",
                "옆에 더러운 칸이 없어 {to} 칸으로 후진하고, {heading}을 봅니다.",
                heading = heading.name()
            ),
            Event::Blocked { behind, is_wall } => text!(
                "No dirt is beside the robot, and {what} is behind it at {behind}: it stops.",
                "옆에 더러운 칸이 없고 뒤의 {behind} 칸은 {what}이라 멈춥니다.",
                what = if is_wall { Text::new("a wall", "벽") } else { Text::new("a cleaned cell", "닦은 칸") }
            ),
            Event::Resumed { cell } => text!("It starts again from {cell}.", "{cell}에서 다시 시작합니다."),
        }
    }
}
