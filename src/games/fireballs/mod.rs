//! Fireballs: they fly round a board whose edges are joined, and those that meet merge and split in four.

mod cases;
mod event;
mod input;
mod mistakes;
mod rules;
mod scene;
mod wrong_rules;

pub use event::Event;
pub use input::Volley;

use crate::game::{About, Listing};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 20056. The answer is the mass that is left.
#[derive(Clone, Copy, Debug)]
pub struct Fireballs;

impl Listing for Fireballs {
    const ABOUT: &'static About = &About {
        id: "fireballs",
        number: 20056,
        title: Text::new("Fireballs", "마법사 상어와 파이어볼"),
        limits: Limits::new(1000, 512),
        rules: Text::new(
            "Fireballs fly on an N×N board whose opposite edges are joined. In each of K rounds:\n\
             1. All jump at once, each as many cells as its speed.\n\
             2. Those that share a cell are replaced by four in that cell. Each has a fifth of their total mass and \
             their average speed, both rounded down. If that mass is 0, none is left.\n\
             3. The four head 0, 2, 4 and 6 if the old directions were all even or all odd; otherwise 1, 3, 5 and 7.\n\
             Print the total mass that is left.",
            "마주 보는 변끼리 이어진 N×N 판에서 파이어볼이 날아다닙니다. 다음을 K번 되풀이합니다.\n\
             1. 모두 동시에 자기 속력만큼 건너뜁니다.\n\
             2. 한 칸에 모인 것들은 그 칸의 새 파이어볼 네 개로 바뀝니다. 각각의 질량은 질량 합의 5분의 1, 속력은 속력의 평균이고 \
             둘 다 버림합니다. 질량이 0이면 하나도 남지 않습니다.\n\
             3. 모인 것들의 방향이 짝수뿐이거나 홀수뿐이면 새 방향은 0, 2, 4, 6이고, 섞여 있으면 1, 3, 5, 7입니다.\n\
             남은 질량의 합을 출력합니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };
}
