//! Baby Shark: it swims to the nearest smaller fish and grows, until no food is in reach.

mod cases;
mod event;
mod input;
mod mistakes;
mod rules;
mod scene;
mod wrong_rules;

pub use event::Event;
pub use input::Tank;

use crate::game::{About, Listing};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 16236. The answer is the number of seconds for which the shark swims.
#[derive(Clone, Copy, Debug)]
pub struct BabyShark;

impl Listing for BabyShark {
    const ABOUT: &'static About = &About {
        id: "baby-shark",
        number: 16236,
        title: Text::new("Baby Shark", "아기 상어"),
        limits: Limits::new(2000, 512),
        rules: Text::new(
            "A shark of size 2 swims one cell a second, up, down, left or right. It may pass fish no bigger than \
             itself, and eats only smaller ones. While it can reach one:\n\
             1. It swims to the one that takes the fewest moves; among those the topmost, and then the leftmost.\n\
             2. It eats that fish, which takes no time, and leaves the cell empty.\n\
             3. Once it has eaten as many fish as its size, it grows by 1, and counts its meals from 0 again.\n\
             Print the seconds that have passed when it can reach no more food.",
            "크기 2인 상어가 1초에 한 칸씩 상하좌우로 헤엄칩니다. 크기가 자기 이하인 물고기는 지나갈 수 있고, 더 작은 물고기만 먹습니다. \
             닿을 수 있는 먹이가 있는 동안 다음을 되풀이합니다.\n\
             1. 이동 횟수가 가장 적은 먹이로 갑니다. 같으면 더 위쪽, 그것도 같으면 더 왼쪽 먹이입니다.\n\
             2. 먹는 데는 시간이 들지 않고, 그 칸은 비게 됩니다.\n\
             3. 먹은 마릿수가 크기와 같아지면 1만큼 자라고, 마릿수를 0부터 다시 셉니다.\n\
             닿을 수 있는 먹이가 없어질 때까지 걸린 시간을 출력합니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };
}
