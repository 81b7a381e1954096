//! Snake: it crawls, turns on schedule and grows on apples, until it hits a wall or itself.

mod cases;
mod event;
mod input;
mod mistakes;
mod rules;
mod scene;
mod wrong_rules;

pub use event::Event;
pub use input::Garden;

use crate::game::{About, Listing};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 3190. The answer is the second in which the snake crashes.
#[derive(Clone, Copy, Debug)]
pub struct Snake;

impl Listing for Snake {
    const ABOUT: &'static About = &About {
        id: "snake",
        number: 3190,
        title: Text::new("Snake", "뱀"),
        limits: Limits::new(1000, 128),
        rules: Text::new(
            "The snake starts as the single cell (1,1) of an N×N board, heading right. In each second:\n\
             1. If the cell ahead is off the board or part of the snake, its tail included, the game ends.\n\
             2. The head enters that cell. An apple there is eaten for good; if there is none, the tail follows.\n\
             3. If a turn is dated this second, the snake then turns a quarter left or right.\n\
             Print the second in which the game ends.",
            "뱀은 N×N 판의 (1,1) 한 칸에서 오른쪽을 보고 시작합니다. 매초 다음 일이 일어납니다.\n\
             1. 앞 칸이 판 밖이거나 꼬리를 포함한 자기 몸이면 게임이 끝납니다.\n\
             2. 머리가 그 칸으로 들어갑니다. 사과가 있으면 먹어 없애고, 없으면 꼬리가 한 칸 따라옵니다.\n\
             3. 이번 초로 예정된 방향 전환이 있으면 그 뒤에 왼쪽이나 오른쪽으로 90도 돕니다.\n\
             게임이 끝나는 초를 출력합니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };
}
