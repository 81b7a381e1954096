use super::input::BALLS;
use super::rules::State;
use super::{Event, Fireballs, Volley};
use crate::game::{Board, Cell, Scene, Scenes, Simulation, Token, Tone};
use crate::text::{Text, counted, text};

impl Scenes for Fireballs {
    const LEGEND: Text = Text::new(
        "7→2 is a fireball of mass 7, heading right, with speed 2",
        "7→2: 오른쪽으로 가는 질량 7, 속력 2의 파이어볼",
    );
    const PAGE_LEGEND: Text = Text::new(
        "A disc is a fireball: its mass and heading, with its speed below",
        "원: 파이어볼(위는 질량과 방향, 아래는 속력)",
    );

    fn moment(_: &Volley, state: &State) -> Text {
        let round = state.half_rounds.div_ceil(2);
        if state.half_rounds % 2 == 1 {
            text!("round {round}, flying", "{round}번째 이동")
        } else {
            text!("round {round}, merging", "{round}번째 이동 뒤 합치기")
        }
    }

    fn scene(volley: &Volley, state: &State) -> Scene {
        let focus = state.balls.first().map_or(Cell::new(1, 1), |ball| ball.cell);
        let mut board = Board::new(volley.bounds, focus);
        let shown = board.shown;
        for ball in state.balls.iter().filter(|ball| shown.contains(ball.cell)) {
            let token = Token::new(ball.id, ball.cell, Tone::Red, ball.mass);
            board.place(token.facing(ball.heading).detail(ball.speed));
        }
        board.tokens.sort_by_key(|token| token.id);
        Scene::of(board).fact("total mass", "질량의 합", Self::answer(volley, &Self::OFFICIAL, state))
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Flew { from, to, heading, speed } => text!(
                "A fireball flies {cells} {heading} from {from} to {to}.",
                "{from}의 파이어볼이 {heading}으로 {cells} 날아 {to}에 떨어집니다.",
                cells = counted(speed as usize, "cell", "#칸"),
                heading = heading.name()
            ),
            Event::Strayed { from } => {
                text!("The fireball from {from} lands outside the board.", "{from}의 파이어볼이 판 밖에 떨어집니다.")
            }
            Event::Split { cell, count, odd, mass, speed, is_diagonal } => text!(
                "The merge of {balls} at {cell}, {odd} with an odd direction, \
                 gives four of mass {mass} and speed {speed}, heading {ways}.",
                "{cell}의 {balls}(홀수 방향 {odd}개)가 질량 {mass}, 속력 {speed}, 방향 {ways}인 네 개로 나뉩니다.",
                balls = BALLS.counted(count),
                ways = Text::same(if is_diagonal { "1/3/5/7" } else { "0/2/4/6" })
            ),
            Event::BurntOut { cell, count } => text!(
                "At {cell}, the new mass is 0, so nothing is left of {balls}.",
                "{cell}의 {balls}는 나눈 질량이 0이라 사라집니다.",
                balls = BALLS.counted(count)
            ),
            Event::Quiet => Text::new("No fireballs merge.", "합쳐지는 파이어볼이 없습니다."),
        }
    }
}
