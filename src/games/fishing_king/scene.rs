use super::state::{Fate, State, Swimmer};
use super::{Event, FishingKing, Sea};
use crate::game::{Board, Cell, Scene, Scenes, Token, Tone, letters};
use crate::text::{Text, counted, text};

impl Scenes for FishingKing {
    const LEGEND: Text = Text::new(
        "A→5 is shark A, heading right, of size 5; ▼ is the fisher",
        "A→5: 오른쪽을 보는 크기 5의 상어 A, ▼: 낚시왕",
    );
    const PAGE_LEGEND: Text = Text::new(
        "A disc is a shark: its name and heading, with its size below; ▼ is the fisher",
        "원: 상어(위는 이름과 방향, 아래는 크기), ▼: 낚시왕",
    );

    fn moment(_: &Sea, state: &State) -> Text {
        let second = state.second;
        text!("second {second}", "{second}초")
    }

    fn scene(sea: &Sea, state: &State) -> Scene {
        let mut board = Board::new(sea.bounds, Cell::new(1, state.second));
        board.pointer = (state.second > 0).then_some(state.second);
        for swimmer in &state.swimmers {
            if board.shown.contains(swimmer.shark.cell) {
                board.place(token(swimmer));
            }
        }
        board.tokens.sort_by_key(|token| token.id);
        Scene::of(board).fact("caught", "잡은 크기", state.total)
    }

    fn narrate(event: &Event) -> Text {
        let name = |shark: u32| Text::same(letters(shark));
        match *event {
            Event::Caught { shark, cell, size } => text!(
                "The fisher catches {shark}, of size {size}, at {cell}.",
                "낚시왕이 {cell}에서 {shark} 상어(크기 {size})를 잡습니다.",
                shark = name(shark)
            ),
            Event::Missed { col } => text!("Column {col} has no shark to catch.", "{col}열에는 잡을 상어가 없습니다."),
            Event::Overlooked { shark, cell } => text!(
                "The fisher overlooks {shark} at {cell}.",
                "낚시왕이 {cell}의 {shark} 상어를 못 보고 지나칩니다.",
                shark = name(shark)
            ),
            Event::Swam { shark, to, speed: 0, .. } => {
                text!("{shark} rests at {to}.", "{shark} 상어는 {to}에 가만히 있습니다.", shark = name(shark))
            }
            Event::Swam { shark, from, to, speed, heading } => text!(
                "{shark} swims {cells} from {from} to {to}, and faces {heading}.",
                "{shark} 상어가 {from}에서 {cells} 헤엄쳐 {to}에 도착하고, {heading}을 봅니다.",
                shark = name(shark),
                cells = counted(speed as usize, "cell", "#칸"),
                heading = heading.name()
            ),
            Event::Ate { eater, eaten, cell } => text!(
                "{eater} eats {eaten} at {cell}.",
                "{cell}에서 {eater} 상어가 {eaten} 상어를 먹습니다.",
                eater = name(eater),
                eaten = name(eaten)
            ),
            Event::Vanished { shark } => text!("{shark} vanishes.", "{shark} 상어가 사라집니다.", shark = name(shark)),
        }
    }
}

/// A dead shark that wrong rules keep is grey, and has a small letter.
fn token(swimmer: &Swimmer) -> Token {
    let is_alive = swimmer.fate == Fate::Swimming;
    let tone = if is_alive { Tone::Blue } else { Tone::Grey };
    let name = if is_alive { letters(swimmer.id) } else { letters(swimmer.id).to_lowercase() };
    let shark = swimmer.shark;
    Token::new(swimmer.id.into(), shark.cell, tone, name).facing(shark.heading).detail(shark.size)
}
