//! Ajou Survival: find the cheats in a game's log, and the players to ban.

mod answer;
pub(crate) mod audit;
mod cases;
mod event;
mod fast;
mod finding;
mod hash_order;
mod input;
mod ledger;
mod mistakes;
mod rules;
mod scene;
mod state;
#[cfg(test)]
mod tests;
mod trail;
mod wrong_rules;

pub use answer::Answer;
pub use event::Event;
pub use input::Log;

use crate::game::{About, Listing};
use crate::input::{InputError, Reader};
use crate::limits::Limits;
use crate::text::Text;

/// Problem 23293. The answer lists the cheating lines and the banned players.
#[derive(Clone, Copy, Debug)]
pub struct AjouSurvival;

impl Listing for AjouSurvival {
    const ABOUT: &'static About = &About {
        id: "ajou-survival",
        number: 23293,
        title: Text::new("Ajou Survival", "아주 서바이벌"),
        limits: Limits::new(1000, 512),
        rules: Text::new(
            "There are 53 areas and 53 kinds of item. Every player starts in area 1 with an empty bag. \
             A log line always takes effect, cheat or not, and a banned player plays on.\n\
             - `M x`: the player moves to area x.\n\
             - `F x`: the player gains one item x. It is a cheat outside area x.\n\
             - `C a b`: the player spends one a and one b, each if the bag has it. It is a cheat if either is missing.\n\
             - `A q`: the player attacks player q. It is a cheat if they are in different areas, and the attacker is banned.\n\
             Print how many lines are cheats, then their numbers; then how many players are banned, then their ids, \
             ascending and once each. An empty list takes no line.",
            "지역과 소재 아이템이 53가지씩 있고, 모든 플레이어는 빈 가방으로 1번 지역에서 시작합니다. \
             부정행위라도 로그는 그대로 적용되고, 차단된 플레이어도 계속 행동합니다.\n\
             - `M x`: x번 지역으로 이동합니다.\n\
             - `F x`: x번 아이템을 하나 얻습니다. x번 지역이 아니면 부정행위입니다.\n\
             - `C a b`: a번과 b번 아이템을 가진 것만 하나씩 씁니다. 하나라도 없으면 부정행위입니다.\n\
             - `A q`: q번 플레이어를 공격합니다. 서로 다른 지역에 있으면 부정행위이고, 공격한 쪽이 차단됩니다.\n\
             부정행위 로그의 수와 번호들, 차단된 플레이어의 수와 번호들을 오름차순으로 한 번씩 출력합니다. \
             목록이 비었으면 그 줄은 출력하지 않습니다.",
        ),
        format: input::format,
        our_limits: input::our_limits,
    };

    fn solve_input(log: &Log) -> Answer {
        fast::solve(log)
    }

    fn solve_stream(reader: &mut Reader) -> Result<Answer, InputError> {
        fast::solve_stream(reader)
    }
}
