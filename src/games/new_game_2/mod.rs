//! New Game 2: pieces walk a coloured board, and carry those stacked on them, until four are in one pile.
//!
//! New Game differs by one rule, so everything here is written for any `Edition`.

mod cases;
mod edition;
mod input;
mod mistakes;
mod rules;
mod scene;

pub(super) use edition::Edition;
pub use input::Setup;
pub use rules::Event;
pub(super) use rules::Rules;

use crate::game::{About, Listing, Mistake};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 17837. The answer is the turn in which the game ends, or -1.
#[derive(Clone, Copy, Debug)]
pub struct NewGame2;

impl Edition for NewGame2 {
    const MAY_MOVE: fn(usize) -> bool = |_| true;
    const MIX_UP: Mistake<Self> = Mistake {
        id: "bottom-only",
        cause: Text::new("only the lowest piece of a pile moves.", "맨 아래에 있는 말만 움직입니다."),
        rule: Text::new(
            "every piece takes its move, wherever it is in its pile. (Only the lowest moves in New Game, 17780.)",
            "말은 더미의 어디에 있든 자기 차례에 움직입니다. (맨 아래 말만 움직이는 것은 17780번 새로운 게임입니다.)",
        ),
        hint: Text::new(
            "Look for a test that the piece is first in its cell.",
            "말이 그 칸의 첫 번째인지 검사하는 곳을 찾아보세요.",
        ),
        forms: &[|r| r.may_move = |level| level == 0],
    };
    // No piece is ever passed over here.
    const HARMLESS: &'static [&'static str] = &["skipped-piece-turns", "bottoms-fixed-at-turn-start"];
    const LONG_GAMES: [&'static str; 3] =
        [include_str!("long/999.in"), include_str!("long/1000.in"), include_str!("long/1001.in")];
}

impl Listing for NewGame2 {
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
        format: || FORMAT,
        our_limits: || OUR_LIMITS,
    };
}

pub(super) const FORMAT: Text = Text::new(
    "- `N K`: the board's side (4 to 12) and the number of pieces (4 to 10).\n\
     - N lines of N colours: 0 white, 1 red, 2 blue.\n\
     - K lines `row column direction`, counting from 1; 1 is right, 2 left, 3 up, 4 down. \
     The pieces start on different cells, of any colour.",
    "- `N K`: 판의 크기(4~12)와 말의 수(4~10).\n\
     - N개의 줄에 N개씩 칸의 색: 0 흰색, 1 빨간색, 2 파란색.\n\
     - K개의 줄 `행 열 방향`: 행과 열은 1부터, 방향은 1 오른쪽, 2 왼쪽, 3 위, 4 아래. \
     말은 색과 상관없이 서로 다른 칸에서 시작합니다.",
);

pub(super) const OUR_LIMITS: Text = Text::new("N and K from 1 to 1,000.", "N과 K는 1부터 1,000까지.");
