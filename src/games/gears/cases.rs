use std::array;

use super::input::{COMMANDS, GEARS, Turn};
use super::{Event, Gearbox, Gears};
use crate::game::{Cases, Goal, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for Gears {
    const SITUATIONS: &'static [Situation<Gearbox, Event>] = &[
        Situation::new("all four gears turn", "네 톱니바퀴가 모두 회전함", |_, events| {
            events.windows(GEARS - 1).any(|run| run.iter().all(is_driven))
        }),
        Situation::new("a turn passes to the left", "회전이 왼쪽으로 전해짐", |_, events| {
            passes(events, |from, to| to < from)
        }),
        Situation::new("a turn passes to the right", "회전이 오른쪽으로 전해짐", |_, events| {
            passes(events, |from, to| to > from)
        }),
        Situation::input("a command is anticlockwise", "반시계 방향 명령", |gearbox| {
            gearbox.commands.iter().any(|command| !command.is_clockwise)
        }),
        Situation::input("there are several commands", "명령이 여러 개임", |gearbox| gearbox.commands.len() > 1),
    ];

    const BOUNDARIES: &'static [Shape<Gearbox>] = &[
        Shape::new("only N poles", "N극뿐인 톱니바퀴", |rng| random_gearbox(rng, 3, 0)),
        Shape::new("only S poles", "S극뿐인 톱니바퀴", |rng| random_gearbox(rng, 3, 100)),
        Shape::new("100 commands", "명령 100개", |rng| random_gearbox(rng, 100, 50)),
        Shape::new("one command again and again", "같은 명령의 반복", |rng| {
            let gearbox = random_gearbox(rng, 1, 50);
            Gearbox { commands: gearbox.commands.repeat(rng.range(8..=30)), ..gearbox }
        }),
    ];

    const FULL_SIZE: &'static [Shape<Gearbox>] = &[Shape::new(
        "100 commands that turn every gear",
        "네 톱니바퀴를 모두 돌리는 명령 100개",
        |rng| Gearbox { gears: array::from_fn(|gear| [gear % 2 == 1; 8]), ..random_gearbox(rng, 100, 0) },
    )];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![Goal::list(
            "100 commands, the first and last of which count",
            "처음과 마지막 것까지 답을 바꾸는 명령 100개",
            100,
            |gearbox: &mut Gearbox| &mut gearbox.commands,
        )]
    }

    fn random(rng: &mut Rng, size: Size) -> Gearbox {
        let commands = rng.range(size.pick([1..=4, 3..=12, 15..=50, 90..=100]));
        random_gearbox(rng, commands, 50)
    }

    fn shrink(shrink: &mut Shrink<Gearbox>) {
        shrink.remove(|gearbox| &mut gearbox.commands);
        for gear in 0..GEARS {
            shrink.edit(|gearbox| gearbox.gears[gear].fill(false));
            for tooth in 0..8 {
                shrink.edit(|gearbox| gearbox.gears[gear][tooth] = false);
            }
        }
        for at in 0..shrink.best().commands.len() {
            shrink.edit(|gearbox| gearbox.commands[at].is_clockwise = true);
            shrink.lower(0, |gearbox| &mut gearbox.commands[at].gear);
        }
    }

    fn extent(gearbox: &Gearbox) -> Text {
        COMMANDS.counted(gearbox.commands.len())
    }
}

fn is_driven(event: &Event) -> bool {
    matches!(event, Event::Driven { .. })
}

/// Whether some command drives a gear that lies on that side of its own.
fn passes(events: &[Event], is_on_the_side: fn(usize, usize) -> bool) -> bool {
    let mut commanded = 0;
    events.iter().any(|event| match *event {
        Event::Commanded { gear, .. } => {
            commanded = gear;
            false
        }
        Event::Driven { gear, .. } => is_on_the_side(commanded, gear),
    })
}

/// Of 100 teeth, about `south` are S poles.
fn random_gearbox(rng: &mut Rng, commands: usize, south: usize) -> Gearbox {
    let gears = array::from_fn(|_| array::from_fn(|_| rng.chance(south)));
    let commands = (0..commands).map(|_| Turn { gear: rng.below(GEARS), is_clockwise: rng.chance(50) }).collect();
    Gearbox { gears, commands }
}
