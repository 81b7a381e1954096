use super::rules::State;
use super::{Belt, Conveyor, Event};
use crate::game::{Board, Bounds, Cell, Scene, Scenes, Token, Tone, letters};
use crate::text::{Text, counted, text};

impl Scenes for Conveyor {
    const LEGEND: Text = Text::new(
        "A number is a strength and a letter a robot. Row 1 runs right, from loading to the exit, and row 2 runs back",
        "숫자: 내구도, 알파벳: 로봇. 1행은 올리는 위치에서 내리는 위치까지 오른쪽으로, 2행은 왼쪽으로 움직입니다",
    );

    fn moment(_: &Belt, state: &State) -> Text {
        let nth = state.steps;
        text!("turn {nth} of the belt", "{nth}단계")
    }

    fn scene(_: &Belt, state: &State) -> Scene {
        let length = state.slots.len() as i32 / 2;
        let mut board = Board::new(Bounds::from(1, 2, length), Cell::new(1, 1));
        for (place, slot) in (1..).zip(&state.slots) {
            let cell = if place <= length { Cell::new(1, place) } else { Cell::new(2, 2 * length + 1 - place) };
            let tone = match slot.strength {
                0 => Tone::Red,
                _ if place == 1 => Tone::Green,
                _ if place == length => Tone::Blue,
                _ => Tone::Plain,
            };
            board.paint(cell, tone, slot.strength);
            if let Some(robot) = slot.robot {
                board.place(Token::new(robot.into(), cell, Tone::Yellow, letters(robot)));
            }
        }
        Scene::of(board).fact("worn cells", "내구도가 0인 칸", state.worn).fact("steps", "단계", state.steps)
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Turned => Text::new("The belt turns.", "벨트가 한 칸 회전합니다."),
            Event::Walked { robot, to, strength } => {
                let name = letters(robot);
                text!(
                    "Robot {name} walks to place {to}, whose strength is now {strength}.",
                    "{name} 로봇이 {to}번 위치로 이동합니다. 그 칸의 내구도는 {strength}입니다."
                )
            }
            Event::Unloaded { robot } => {
                let name = letters(robot);
                text!("Robot {name} gets off.", "{name} 로봇이 내립니다.")
            }
            Event::Loaded { robot, strength } => {
                let name = letters(robot);
                text!(
                    "Robot {name} is loaded at place 1, whose strength is now {strength}.",
                    "{name} 로봇을 1번 위치에 올립니다. 그 칸의 내구도는 {strength}입니다."
                )
            }
            Event::Ended { worn } => text!(
                "With {cells} worn out, the process ends.",
                "내구도가 0인 칸이 {cells}여서 과정이 끝납니다.",
                cells = counted(worn, "cell", "#개")
            ),
        }
    }
}
