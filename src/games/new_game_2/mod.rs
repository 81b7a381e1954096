//! New Game 2: pieces walk a coloured board, and carry those stacked on them, until four are in one pile.
//!
//! New Game differs by one rule, so the code here is that of `Stacking`, which takes either `Edition`.

mod cases;
mod edition;
mod event;
mod fast;
mod input;
mod mistakes;
mod rules;
mod scene;
mod state;
mod wrong_rules;

pub(super) use edition::{Edition, Stacking};
pub use event::Event;
pub use input::Setup;

use crate::game::{About, Listing, Sealed};
use crate::limits::Limits;
use crate::text::Text;

impl<E: Edition> Listing for Stacking<E> {
    const ABOUT: &'static About = E::ABOUT;
}

/// Problem 17837. The answer is the turn in which the game ends, or -1.
#[derive(Clone, Copy, Debug)]
pub struct NewGame2;

impl Sealed for NewGame2 {
    type Typed = Stacking<Self>;
}

impl Edition for NewGame2 {
    const ONLY_THE_LOWEST_MOVES: bool = false;
    const LONG_GAMES: [&'static str; 3] =
        [include_str!("long/999.in"), include_str!("long/1000.in"), include_str!("long/1001.in")];
    const EXTREMES: &'static str = include_str!("extremes.txt");

    const ABOUT: &'static About = &About {
        id: "new-game-2",
        number: 17837,
        title: Text::new("New Game 2", "새로운 게임 2"),
        limits: Limits::new(500, 512),
        rules: Text::new(
            "K pieces stand on an N×N board of white, red and blue cells. In each turn, pieces 1 to K move in order. \
             A mover carries the pieces above it, and leaves those below.\n\
             1. If the cell ahead is blue or off the board, the mover turns round for good. If the cell that it now \
             faces is blocked too, it stays.\n\
             2. Otherwise the load goes on top of the cell ahead, upside down if that cell is red.\n\
             3. As soon as a pile has four pieces or more, the game ends.\n\
             Print the number of that turn, or -1 if the game outlasts turn 1000.",
            "흰색, 빨간색, 파란색 칸으로 된 N×N 판에 말 K개가 있습니다. 턴마다 1번부터 K번까지 차례로 움직이며, \
             움직이는 말은 자기 위의 말을 업고 가고 아래의 말은 두고 갑니다.\n\
             1. 앞 칸이 파란색이거나 판 밖이면 방향을 반대로 바꿉니다. 바꾼 쪽도 막혀 있으면 제자리에 있습니다.\n\
             2. 갈 수 있으면 그 칸의 말들 위에 올라갑니다. 빨간 칸이면 옮겨 가는 말들의 순서를 뒤집습니다.\n\
             3. 한 칸에 말이 4개 이상 쌓이는 순간 게임이 끝납니다.\n\
             끝난 턴의 번호를 출력합니다. 1000턴 안에 끝나지 않으면 -1입니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };
}
