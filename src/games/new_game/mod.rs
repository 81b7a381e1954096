//! New Game: [New Game 2](super::new_game_2), except that only the lowest piece of a pile moves.

pub use super::new_game_2::{Event, Setup};

use super::new_game_2::{Edition, NewGame2, Stacking};
use crate::game::{About, Sealed};
use crate::text::Text;

/// Problem 17780. The answer is the turn in which the game ends, or -1.
#[derive(Clone, Copy, Debug)]
pub struct NewGame;

impl Sealed for NewGame {
    type Typed = Stacking<Self>;
}

impl Edition for NewGame {
    const ONLY_THE_LOWEST_MOVES: bool = true;
    const LONG_GAMES: [&'static str; 3] =
        [include_str!("long/999.in"), include_str!("long/1000.in"), include_str!("long/1001.in")];
    const EXTREMES: &'static str = include_str!("extremes.txt");

    const ABOUT: &'static About = &About {
        id: "new-game",
        number: 17780,
        title: Text::new("New Game", "새로운 게임"),
        rules: Text::new(
            "K pieces stand on an N×N board of white, red and blue cells. In each turn, pieces 1 to K move in order. \
             Only the lowest piece of a pile moves, and it carries the whole pile.\n\
             1. If the cell ahead is blue or off the board, the mover turns round for good. If the cell that it now \
             faces is blocked too, it stays.\n\
             2. Otherwise the pile goes on top of the cell ahead, upside down if that cell is red.\n\
             3. As soon as a pile has four pieces or more, the game ends.\n\
             Print the number of that turn, or -1 if the game outlasts turn 1000.",
            "흰색, 빨간색, 파란색 칸으로 된 N×N 판에 말 K개가 있습니다. 턴마다 1번부터 K번까지 차례가 오지만, \
             더미의 맨 아래 말만 위의 말을 모두 업고 움직입니다.\n\
             1. 앞 칸이 파란색이거나 판 밖이면 방향을 반대로 바꿉니다. 바꾼 쪽도 막혀 있으면 제자리에 있습니다.\n\
             2. 갈 수 있으면 그 칸의 말들 위에 올라갑니다. 빨간 칸이면 옮겨 가는 말들의 순서를 뒤집습니다.\n\
             3. 한 칸에 말이 4개 이상 쌓이는 순간 게임이 끝납니다.\n\
             끝난 턴의 번호를 출력합니다. 1000턴 안에 끝나지 않으면 -1입니다.",
        ),
        limits: NewGame2::ABOUT.limits,
        format: NewGame2::ABOUT.format,
        our_limits: NewGame2::ABOUT.our_limits,
    };
}
