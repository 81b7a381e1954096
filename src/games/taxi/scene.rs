use super::input::WALL;
use super::roads::Search;
use super::rules::State;
use super::{City, Event, Taxi};
use crate::game::{Board, Scene, Scenes, Token, Tone, letters};
use crate::text::{Text, text};

impl Scenes for Taxi {
    const LEGEND: Text = Text::new(
        "@ is the taxi, # a wall and * the last route. A capital is a rider, whose goal is the small letter",
        "@: 택시, #: 벽, *: 방금 지나온 길, 대문자: 승객, 소문자: 그 승객의 목적지",
    );

    fn moment(_: &City, state: &State) -> Text {
        let nth = state.drives.div_ceil(2);
        if state.drives % 2 == 1 {
            text!("trip {nth}, to the rider", "{nth}번째 운행: 승객에게")
        } else {
            text!("trip {nth}, to the goal", "{nth}번째 운행: 목적지로")
        }
    }

    fn scene(city: &City, state: &State) -> Scene {
        let mut board = Board::new(city.map.bounds(), state.taxi);
        for cell in board.shown.cells().filter(|&cell| city.map[cell] == WALL) {
            board.paint(cell, Tone::Grey, "#");
        }
        if let Some([from, to]) = state.drive {
            for cell in Search::new(&city.map, from).route_from(to).into_iter().skip(1) {
                board.paint(cell, Tone::Yellow, "*");
            }
        }

        let aboard = state.fare.map(|fare| letters(fare.rider.number)).unwrap_or_default();
        board.place(Token::new(0, state.taxi, Tone::Yellow, format!("@{aboard}")));
        for rider in &state.waiting {
            board.place(Token::new(2 * u64::from(rider.number), rider.start, Tone::Green, letters(rider.number)));
        }
        for rider in state.fare.iter().map(|fare| &fare.rider).chain(&state.waiting) {
            let label = letters(rider.number).to_lowercase();
            board.place(Token::new(2 * u64::from(rider.number) + 1, rider.goal, Tone::Blue, label));
        }
        Scene::of(board).fact("fuel", "연료", state.fuel)
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Fetched { rider, cell, distance, rivals, fuel } => {
                let name = letters(rider);
                let tied = rivals + 1;
                let tie = match rivals {
                    0 => Text::default(),
                    _ => text!("{tied} riders are equally near. ", "최단거리가 같은 승객이 {tied}명입니다. "),
                };
                text!(
                    "{tie}The taxi drives {distance} to rider {name} at {cell}, which leaves {fuel} fuel.",
                    "{tie}{cell}의 {name} 승객까지 {distance}칸을 가면 연료가 {fuel}만큼 남습니다.",
                    tie
                )
            }
            Event::Carried { rider, goal, distance, fuel } => {
                let name = letters(rider);
                text!(
                    "It drives {distance} to {name}'s goal at {goal}, which leaves {fuel} fuel.",
                    "{name} 승객의 목적지 {goal}까지 {distance}칸을 가면 연료가 {fuel}만큼 남습니다."
                )
            }
            Event::Refilled { amount, fuel } => {
                text!("It gains {amount} fuel, and has {fuel}.", "연료를 {amount}만큼 충전해 이제 {fuel}입니다.")
            }
            Event::RanDry => Text::new("The fuel has run out: the day fails.", "연료가 바닥나 실패합니다."),
            Event::NoRiderInReach => Text::new("The taxi finds no waiting rider.", "남은 승객을 찾지 못합니다."),
            Event::GoalOutOfReach { rider, goal } => {
                let name = letters(rider);
                text!(
                    "No route leads to {name}'s goal at {goal}: the day fails.",
                    "{name} 승객의 목적지 {goal}까지 가는 길이 없어 실패합니다."
                )
            }
        }
    }
}
