use super::rules::{STEPS_PER_MOVE, State};
use super::{Event, RainClouds, Weather};
use crate::game::{Board, Cell, Grid, Scene, Scenes, Tone};
use crate::text::{Text, counted, text};

impl Scenes for RainClouds {
    const LEGEND: Text = Text::new(
        "A number is an amount of water. ~ marks a cloud, and * a cell that has been rained on",
        "숫자: 물의 양, ~: 구름, *: 비가 내린 칸",
    );

    fn moment(_: &Weather, state: &State) -> Text {
        let nth = state.steps.div_ceil(STEPS_PER_MOVE);
        match state.steps % STEPS_PER_MOVE {
            1 => text!("move {nth}, rain", "{nth}번째 이동: 비"),
            2 => text!("move {nth}, diagonals", "{nth}번째 이동: 물복사버그"),
            _ => text!("move {nth}, new clouds", "{nth}번째 이동: 새 구름"),
        }
    }

    fn scene(_: &Weather, state: &State) -> Scene {
        let bounds = state.water.bounds();
        let are_clouds_new = state.steps.is_multiple_of(STEPS_PER_MOVE);
        let mut is_listed = Grid::filled(bounds, false);
        for &cloud in &state.clouds {
            is_listed[cloud] = true;
        }
        let mut board = Board::new(bounds, state.clouds.first().copied().unwrap_or(Cell::new(bounds.bottom(), 1)));
        for cell in board.shown.cells() {
            let water = state.water[cell];
            let is_rained_on = if are_clouds_new { state.is_barred[cell] } else { is_listed[cell] };
            if is_rained_on {
                board.paint(cell, Tone::Blue, format!("{water}*"));
            } else if is_listed[cell] {
                board.paint(cell, Tone::Yellow, format!("{water}~"));
            } else {
                board.paint(cell, Tone::Plain, water);
            }
        }
        Scene::of(board).fact("water", "물의 합", state.total_water())
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Drifted { clouds: 0, .. } => Text::new("There is no cloud to drift.", "이동할 구름이 없습니다."),
            Event::Drifted { clouds, heading, distance } => text!(
                "The wind takes {clouds} {heading} by {distance}, and it rains there.",
                "{clouds}가 {heading}으로 {distance}칸 이동해 비를 내립니다.",
                clouds = counted(clouds, "cloud", "구름 #개"),
                heading = heading.name()
            ),
            Event::Copied { cell, gain } => {
                text!(
                    "{cell} gains {gain} from its diagonals.",
                    "{cell}의 물이 대각선 칸 덕분에 {gain}만큼 늘어납니다."
                )
            }
            Event::Formed { clouds: 0 } => Text::new("No cloud forms.", "새로 생기는 구름이 없습니다."),
            Event::Formed { clouds } => text!(
                "Water rises into {clouds}.",
                "{clouds}가 새로 생깁니다.",
                clouds = counted(clouds, "new cloud", "구름 #개")
            ),
        }
    }
}
