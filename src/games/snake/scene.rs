use super::rules::State;
use super::{Event, Garden, Snake};
use crate::game::{Board, Scene, Scenes, Token, Tone};
use crate::text::{Text, text};

impl Scenes for Snake {
    const LEGEND: Text = Text::new("S→ is the head, o the body and * an apple", "S→: 머리, o: 몸, *: 사과");
    const PAGE_LEGEND: Text = Text::new(
        "The yellow disc is the head, the green ones are the body, and * is an apple",
        "노란 원: 머리, 초록 원: 몸, *: 사과",
    );

    fn moment(_: &Garden, state: &State) -> Text {
        let second = state.second;
        text!("second {second}", "{second}초")
    }

    fn scene(garden: &Garden, state: &State) -> Scene {
        let mut board = Board::new(garden.bounds, state.head);
        for cell in board.shown.cells().filter(|&cell| state.has_apple[cell]) {
            board.paint(cell, Tone::Red, "*");
        }
        board.place(Token::new(0, state.head, Tone::Yellow, "S").facing(state.heading));
        for (id, &cell) in (0..).zip(state.body.iter().rev()).skip(1) {
            board.place(Token::new(id, cell, Tone::Green, "o"));
        }
        Scene::of(board).fact("length", "길이", state.body.len())
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Crawled { to } => {
                text!("The head moves to {to}, and the tail follows.", "머리가 {to} 칸으로 가고 꼬리가 따라옵니다.")
            }
            Event::Ate { cell, length } => {
                text!(
                    "The snake eats the apple at {cell}, and is {length} long.",
                    "{cell}의 사과를 먹어 길이가 {length}칸이 됩니다."
                )
            }
            Event::Turned { heading } => {
                text!("It turns to face {heading}.", "{heading}으로 돕니다.", heading = heading.name())
            }
            Event::Stopped => Text::new(
                "The game stops, though the snake has hit nothing.",
                "뱀이 아무 데도 부딪히지 않았는데 게임이 끝납니다.",
            ),
            Event::HitWall { cell } => {
                text!("{cell} is off the board: the game ends.", "{cell} 칸은 판 밖이라 게임이 끝납니다.")
            }
            Event::HitItself { cell, is_tail } => text!(
                "The head hits the snake's own {part} at {cell}: the game ends.",
                "머리가 {cell}에서 자기 {part}에 부딪혀 게임이 끝납니다.",
                part = if is_tail { Text::new("tail", "꼬리") } else { Text::new("body", "몸") }
            ),
        }
    }
}
