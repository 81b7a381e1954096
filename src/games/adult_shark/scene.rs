use super::rules::State;
use super::{AdultShark, Event, Reef};
use crate::game::{Board, Cell, Heading, Scene, Scenes, Token, Tone};
use crate::text::{Text, text};

const TONES: [Tone; 4] = [Tone::Red, Tone::Blue, Tone::Green, Tone::Yellow];

impl Scenes for AdultShark {
    const LEGEND: Text = Text::new(
        "S2→ is shark 2 and the way it faces, and 2/3 is its scent with 3 moves left",
        "S2→: 2번 상어와 보는 방향, 2/3: 이동 3번 동안 남아 있을 2번 상어의 냄새",
    );
    const PAGE_LEGEND: Text = Text::new(
        "A disc is a shark, and points the way it faces. 2/3 in a cell is shark 2's scent, with 3 moves left",
        "원: 상어와 보는 방향, 칸의 2/3: 이동 3번 동안 남아 있을 2번 상어의 냄새",
    );

    fn moment(_: &Reef, state: &State) -> Text {
        let second = state.second;
        text!("second {second}", "{second}초")
    }

    fn scene(reef: &Reef, state: &State) -> Scene {
        let tone = |number: usize| TONES[(number - 1) % TONES.len()];
        let in_action = state.expelled.first().or(state.sharks.first());
        let mut board = Board::new(reef.bounds, in_action.map_or(Cell::new(1, 1), |shark| shark.cell));
        for (cell, scent) in state.scents.iter().filter(|(_, scent)| scent.until > state.second) {
            board.paint(cell, tone(scent.owner), format!("{}/{}", scent.owner, scent.until - state.second));
        }
        for shark in &state.sharks {
            let label = format!("S{}", shark.number);
            board.place(Token::new(shark.number as u64, shark.cell, tone(shark.number), label).facing(shark.heading));
        }
        Scene::of(board).fact("sharks", "상어", state.sharks.len())
    }

    fn narrate(event: &Event) -> Text {
        let arrows = |order: [Heading; 4]| order.map(Heading::arrow).iter().collect::<String>();
        match *event {
            Event::Advanced { shark, order, heading, to } => {
                let order = arrows(order);
                text!(
                    "Shark {shark} ({order}) moves {heading} to {to}, which has no scent.",
                    "{shark}번 상어({order})가 {heading}의 냄새 없는 칸 {to}에 들어갑니다.",
                    heading = heading.name()
                )
            }
            Event::Retreated { shark, order, heading, to } => {
                let order = arrows(order);
                text!(
                    "Shark {shark} ({order}) has no clean cell, and moves {heading} to its own scent at {to}.",
                    "{shark}번 상어({order})는 냄새 없는 칸이 없어 자기 냄새가 있는 {heading} 칸 {to}에 들어갑니다.",
                    heading = heading.name()
                )
            }
            Event::Expelled { shark, cell } => {
                text!("Shark {shark} is driven out at {cell}.", "{shark}번 상어가 {cell}에서 쫓겨납니다.")
            }
            Event::GaveUp { second, sharks } => text!(
                "The game is given up after second {second}, with {sharks} sharks left.",
                "{second}초가 지나도 상어가 {sharks}마리 남아 있어 그만둡니다."
            ),
        }
    }
}
