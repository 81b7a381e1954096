//! Fishing King: a fisher walks along a sea in which sharks bounce off the walls and eat each other.

mod cases;
mod event;
mod fast;
mod input;
mod mistakes;
mod rules;
mod scene;
mod state;
mod wrong_rules;

pub use event::Event;
pub use input::Sea;

use crate::game::{About, Listing};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 17143. The answer is the total size of the sharks caught.
#[derive(Clone, Copy, Debug)]
pub struct FishingKing;

impl Listing for FishingKing {
    const ABOUT: &'static About = &About {
        id: "fishing-king",
        number: 17143,
        title: Text::new("Fishing King", "낚시왕"),
        limits: Limits::new(1000, 512),
        rules: Text::new(
            "Sharks swim in a sea of R rows and C columns. The game lasts C seconds. In second t:\n\
             1. The fisher catches the topmost shark of column t, if there is one.\n\
             2. Every other shark swims as many cells as its speed. At a wall it turns round at no cost, \
             and it keeps its new heading.\n\
             3. Once all have moved, only the biggest shark in each cell survives. It does not grow.\n\
             Print the total size of the sharks caught.",
            "R행 C열 바다에 상어들이 있고, 게임은 C초 동안 이어집니다. t초에는 다음 일이 차례로 일어납니다.\n\
             1. 낚시왕이 t열에서 가장 위에 있는 상어 한 마리를 잡습니다.\n\
             2. 남은 상어가 저마다 속력만큼 헤엄칩니다. 벽을 만나면 칸을 쓰지 않고 돌아서며, 바뀐 방향은 그대로 남습니다.\n\
             3. 모두 움직인 뒤에 칸마다 가장 큰 상어만 살아남습니다. 먹어도 커지지는 않습니다.\n\
             잡은 상어의 크기를 모두 더해 출력합니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };

    fn solve_input(sea: &Sea) -> u64 {
        fast::solve(sea)
    }
}
