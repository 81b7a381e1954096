use super::input::Colour;
use super::state::State;
use super::{Edition, Event, Setup, Stacking};
use crate::game::{Board, Scene, Scenes, Token, Tone};
use crate::text::{Text, counted, text};

impl<E: Edition> Scenes for Stacking<E> {
    const LEGEND: Text = Text::new(
        "R is red and B blue; 1→3↑ is piece 1, heading right, with piece 3 on top",
        "R: 빨간 칸, B: 파란 칸, 1→3↑: 오른쪽을 보는 1번 말 위에 3번 말",
    );
    const PAGE_LEGEND: Text = Text::new(
        "R is a red cell and B a blue one; pieces show their number and heading; it was the yellow one's move",
        "R: 빨간 칸, B: 파란 칸, 말에는 번호와 방향, 노란 말: 이번 차례의 말",
    );

    fn moment(_: &Setup, state: &State) -> Text {
        let turn = state.turn;
        let piece = state.mover_number();
        text!("turn {turn}, piece {piece}", "{turn}턴, {piece}번 말")
    }

    fn scene(setup: &Setup, state: &State) -> Scene {
        let mut board = Board::new(setup.colours.bounds(), state.mover().cell);
        for cell in board.shown.cells() {
            match setup.colours[cell] {
                Colour::White => {}
                Colour::Red => board.paint(cell, Tone::Red, "R"),
                Colour::Blue => board.paint(cell, Tone::Blue, "B"),
            }
            for &at in &state.piles[cell] {
                let tone = if state.turn > 0 && at == state.mover { Tone::Yellow } else { Tone::Plain };
                board.place(Token::new(at as u64, cell, tone, at + 1).facing(state.pieces[at].heading));
            }
        }
        Scene::of(board).fact("turn", "턴", state.turn)
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Skipped { piece } => {
                text!("Piece {piece} does not take its move.", "{piece}번 말은 이번 차례를 쉽니다.")
            }
            Event::Turned { piece, cell, at_edge, heading } => text!(
                "Piece {piece} at {cell} faces {obstacle}, and turns to face {heading}.",
                "{cell}의 {piece}번 말은 앞이 {obstacle}이라 {heading}으로 돌아섭니다.",
                obstacle = if at_edge { Text::new("the edge", "판 밖") } else { Text::new("blue", "파란 칸") },
                heading = heading.name()
            ),
            Event::Stayed { piece } => text!("Piece {piece} goes nowhere.", "{piece}번 말은 이동하지 못합니다."),
            Event::Moved { piece, riders: 0, from, to, .. } => {
                text!("Piece {piece} moves from {from} to {to}.", "{piece}번 말이 {from}에서 {to} 칸으로 갑니다.")
            }
            Event::Moved { piece, riders, from, to, flipped, .. } => text!(
                "Piece {piece} carries {riders} from {from} to {to}{flip}.",
                "{piece}번 말이 {riders}를 데리고 {from}에서 {to} 칸으로 갑니다{flip}.",
                riders = counted(riders, "other", "말 #개"),
                flip = if flipped {
                    Text::new(", and they land upside down", ". 순서가 뒤집힙니다")
                } else {
                    Text::default()
                }
            ),
            Event::Ended { turn, cell, height } => text!(
                "The pile at {cell} has {height} pieces: the game ends in turn {turn}.",
                "{cell}에 말이 {height}개 쌓여 {turn}턴에 게임이 끝납니다."
            ),
            Event::GaveUp { turn } => {
                text!(
                    "Turn {turn} is over and the game has not ended.",
                    "{turn}턴이 지나도록 게임이 끝나지 않았습니다."
                )
            }
        }
    }
}
