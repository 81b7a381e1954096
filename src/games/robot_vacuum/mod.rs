//! Robot Vacuum: it turns left towards dirt and backs out of dead ends, until a wall is behind it.

mod cases;
mod event;
mod input;
mod mistakes;
mod rules;
mod scene;
mod wrong_rules;

pub use event::Event;
pub use input::Room;

use crate::game::{About, Listing};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 14503. The answer is the number of cells cleaned.
#[derive(Clone, Copy, Debug)]
pub struct RobotVacuum;

impl Listing for RobotVacuum {
    const ABOUT: &'static About = &About {
        id: "robot-vacuum",
        number: 14503,
        title: Text::new("Robot Vacuum", "로봇 청소기"),
        limits: Limits::new(2000, 512),
        rules: Text::new(
            "A robot stands in a walled room whose floor is all dirty. It cleans each dirty cell that it stands on, \
             and repeats:\n\
             1. It looks left, behind, right and ahead, in that order, and faces and enters the first dirty cell.\n\
             2. If there is none, it backs one cell without turning. With a wall behind it, it stops for good.\n\
             Print how many cells it cleans.",
            "벽으로 둘러싸인 방에 로봇이 있고, 바닥은 처음에 모두 더럽습니다. 로봇은 자기가 선 칸이 더러우면 닦고, 다음을 되풀이합니다.\n\
             1. 왼쪽, 뒤, 오른쪽, 앞 순서로 살펴서 처음 찾은 더러운 칸 쪽으로 돌아 들어갑니다.\n\
             2. 그런 칸이 없으면 방향은 그대로 두고 한 칸 물러납니다. 뒤가 벽이면 거기서 끝납니다.\n\
             닦은 칸이 몇 개인지 출력합니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };
}
