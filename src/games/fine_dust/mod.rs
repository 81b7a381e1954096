//! Fine Dust: dust spreads through a room, while a purifier blows it round two loops and swallows it.

mod cases;
mod event;
mod input;
mod mistakes;
mod rules;
mod scene;
mod wind;
mod wrong_rules;

pub use event::Event;
pub use input::Air;

use crate::game::{About, Listing};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 17144. The answer is the dust that is left.
#[derive(Clone, Copy, Debug)]
pub struct FineDust;

impl Listing for FineDust {
    const ABOUT: &'static About = &About {
        id: "fine-dust",
        number: 17144,
        title: Text::new("Fine Dust", "미세먼지 안녕!"),
        limits: Limits::new(1000, 512),
        rules: Text::new(
            "A purifier fills two cells of the first column, one above the other. In each of T seconds:\n\
             1. All cells at once give a fifth of their dust, rounded down, to each side neighbour that is in the \
             room and is not the purifier. They keep the rest.\n\
             2. Wind leaves each half of the purifier to the right, and follows the walls back to it: the upper \
             one anticlockwise, the lower clockwise. Dust on those paths moves on one cell. What reaches the \
             purifier is gone, and the air that leaves it is clean.\n\
             Print the dust that is left.",
            "첫 번째 열에 위아래 두 칸짜리 공기청정기가 있습니다. T초 동안 매초 다음 일이 일어납니다.\n\
             1. 모든 칸이 동시에, 공기청정기가 아닌 방 안의 상하좌우 칸마다 자기 먼지의 5분의 1(버림)씩을 나눠 주고 나머지를 가집니다.\n\
             2. 공기청정기의 두 칸에서 오른쪽으로 나온 바람이 벽을 따라 돌아옵니다. 위쪽은 반시계, 아래쪽은 시계 방향입니다. \
             그 길의 먼지는 한 칸씩 밀리고, 공기청정기에 닿으면 없어집니다. 새로 나오는 공기는 깨끗합니다.\n\
             남은 먼지의 합을 출력합니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };
}
