use super::input::PURIFIER;
use super::rules::State;
use super::{Air, Event, FineDust};
use crate::game::{Board, Cell, Scene, Scenes, Simulation, Tone};
use crate::text::{Text, counted, text};

impl Scenes for FineDust {
    const LEGEND: Text =
        Text::new("P is the purifier (-1), and a number is an amount of dust", "P: 공기청정기(-1), 숫자: 먼지의 양");

    fn moment(_: &Air, state: &State) -> Text {
        let second = state.half_seconds.div_ceil(2);
        if state.half_seconds % 2 == 1 {
            text!("second {second}, first half", "{second}초: 확산")
        } else {
            text!("second {second}, second half", "{second}초: 바람")
        }
    }

    fn scene(air: &Air, state: &State) -> Scene {
        let mut board = Board::new(state.dust.bounds(), Cell::new(air.purifier, 1));
        for cell in board.shown.cells() {
            match state.dust[cell] {
                0 => {}
                PURIFIER => board.paint(cell, Tone::Blue, "P"),
                amount => board.paint(cell, Tone::Plain, amount),
            }
        }
        Scene::of(board).fact("dust", "먼지의 합", Self::answer(air, &Self::OFFICIAL, state))
    }

    fn narrate(event: &Event) -> Text {
        let which = |is_upper| if is_upper { Text::new("upper", "위쪽") } else { Text::new("lower", "아래쪽") };
        match *event {
            Event::Spread { cells: 0 } => Text::new("No dust spreads.", "퍼지는 먼지가 없습니다."),
            Event::Spread { cells } => text!(
                "Dust spreads from {cells}.",
                "{cells}에서 먼지가 퍼집니다.",
                cells = counted(cells, "cell", "#개 칸")
            ),
            Event::Blew { is_upper, amount: 0, .. } => text!(
                "The {which} wind blows, and no dust reaches the purifier.",
                "{which} 바람이 불고, 공기청정기로 들어가는 먼지는 없습니다.",
                which = which(is_upper)
            ),
            Event::Blew { is_upper, last, amount } => text!(
                "The {which} wind blows, and the purifier takes in {amount} from {last}.",
                "{which} 바람이 불고, {last}의 먼지가 {amount}만큼 공기청정기로 들어갑니다.",
                which = which(is_upper)
            ),
        }
    }
}
