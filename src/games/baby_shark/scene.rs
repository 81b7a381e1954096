use super::rules::State;
use super::{BabyShark, Event, Tank};
use crate::game::{Board, Scene, Scenes, Token, Tone};
use crate::text::{Text, counted, text};

impl Scenes for BabyShark {
    const LEGEND: Text = Text::new(
        "S2 is the shark, of size 2; a number is a fish of that size",
        "S2: 크기 2인 상어, 숫자: 그 크기의 물고기",
    );
    const PAGE_LEGEND: Text = Text::new(
        "The disc S is the shark, with its size below; a number in a cell is a fish of that size",
        "원 S: 상어(아래는 크기), 칸의 숫자: 그 크기의 물고기",
    );

    fn moment(_: &Tank, state: &State) -> Text {
        let searches = state.searches;
        text!("search {searches}", "{searches}번째 탐색")
    }

    fn scene(_: &Tank, state: &State) -> Scene {
        let mut board = Board::new(state.fish.bounds(), state.cell);
        for cell in board.shown.cells().filter(|&cell| state.fish[cell] != 0) {
            board.paint(cell, Tone::Plain, state.fish[cell]);
        }
        board.place(Token::new(0, state.cell, Tone::Blue, "S").detail(state.size));
        Scene::of(board).fact("meal count", "먹은 수", state.meals).fact("seconds", "시간", state.clock)
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Ate { to, size, distance, rivals, .. } => text!(
                "The shark swims {cells} to {to}, and eats a fish of size {size}.{tie}",
                "상어가 {cells} 헤엄쳐 {to}에서 크기 {size}인 물고기를 먹습니다.{tie}",
                cells = counted(distance as usize, "cell", "#칸"),
                tie = tie(rivals)
            ),
            Event::Grew { size } => text!("It grows to size {size}.", "상어가 자라 이제 크기는 {size}입니다."),
            Event::CountedOut => Text::new(
                "It has had as many meals as there were fish: the game ends.",
                "처음에 있던 물고기 수만큼 먹어서 끝납니다.",
            ),
            Event::Stopped { walled_off: 0 } => {
                Text::new("No fish is left that it can eat: the game ends.", "먹을 수 있는 물고기가 없어 끝납니다.")
            }
            Event::Stopped { walled_off } => text!(
                "It cannot reach the {walled_off} fish that it could eat: the game ends.",
                "먹이가 {walled_off}마리 남았지만 길이 막혀 끝납니다."
            ),
        }
    }
}

/// What to add when other food was as near.
fn tie(rivals: usize) -> Text {
    if rivals == 0 {
        return Text::default();
    }
    let all = rivals + 1;
    text!(" It was one of {all} at that distance.", " 같은 거리의 먹이 {all}마리 중 하나입니다.")
}
