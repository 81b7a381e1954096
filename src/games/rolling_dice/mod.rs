//! Rolling Dice: a die tips across a map, and trades numbers with the cells under it.

mod cases;
mod die;
mod event;
mod input;
mod mistakes;
mod rules;
mod scene;
mod tops;
mod wrong_rules;

pub use event::Event;
pub use input::Trip;
pub use tops::Tops;

use crate::game::{About, Listing};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 14499. The answer is the top face after each roll.
#[derive(Clone, Copy, Debug)]
pub struct RollingDice;

impl Listing for RollingDice {
    const ABOUT: &'static About = &About {
        id: "rolling-dice",
        number: 14499,
        title: Text::new("Rolling Dice", "주사위 굴리기"),
        limits: Limits::new(2000, 512),
        rules: Text::new(
            "A die with 0 on every face stands on a map of numbers. For each command:\n\
             1. If the next cell that way is off the map, nothing happens and nothing is printed.\n\
             2. Otherwise the die tips onto that cell.\n\
             3. A cell holding 0 gets a copy of the bottom face. Any other cell gives its number to the bottom face, \
             and becomes 0.\n\
             4. Print the top face.",
            "수가 적힌 지도 위에 여섯 면이 모두 0인 주사위가 있습니다. 명령마다 다음을 합니다.\n\
             1. 그쪽 칸이 지도 밖이면 아무 일도 없고 출력도 없습니다.\n\
             2. 지도 안이면 주사위가 그 칸으로 한 번 구릅니다.\n\
             3. 칸이 0이면 밑면의 수를 칸에 베껴 적습니다. 0이 아니면 그 수가 밑면으로 옮겨 가고 칸은 0이 됩니다.\n\
             4. 윗면의 수를 출력합니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };
}
