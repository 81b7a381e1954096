//! The generator.

mod connect;
mod items;
mod repair;
mod rounds;
mod settle;
mod style;

use settle::{Settler, Stuck, Why};
pub use style::Aim;
use style::Style;

use super::description::{Description, MOST_VALUES, too_large};
use super::value::Values;
use crate::input::InputError;
use crate::rng::Rng;
use crate::text::Text;

/// The values that an input has room for unless it aims at full size, or no input is that small.
const SMALL_ROOM: usize = 2500;
/// How many styles are tried in the smallest room, and in any other.
const STYLES: usize = 20;
const STYLES_WHEN_LARGE: usize = 3;
/// How often sizes are halved to make one style fit its room.
const MOST_HALVINGS: usize = 400;

/// Why no input was made, at the description's line.
#[derive(Debug)]
pub enum Unmade {
    /// Another aim or seed may do better.
    Unmet(InputError),
    /// It overflows, say, and must be put right.
    Broken(InputError),
}

impl Description {
    /// Says at once what would otherwise come out late in a search: that it overflows, or that no input fits.
    pub fn try_out(&self) -> Result<(), InputError> {
        let rng = &mut Rng::new(0, 0);
        for aim in [Aim::Least, Aim::Most] {
            if let Err(stuck) = self.make_within(SMALL_ROOM, Style::new(aim, &self.names, rng), rng)
                && let Unmade::Broken(error) = self.unmade(&stuck)
            {
                return Err(error);
            }
        }
        let (Err(Unmade::Unmet(error)) | Err(Unmade::Broken(error))) = self.make(Aim::Small, rng) else {
            return Ok(());
        };
        Err(error)
    }

    /// An input that fits.
    pub fn make(&self, aim: Aim, rng: &mut Rng) -> Result<String, Unmade> {
        let mut room = if matches!(aim, Aim::Full | Aim::Most) { MOST_VALUES } else { SMALL_ROOM };
        let mut styles = 0;
        loop {
            let style = Style::new(aim, &self.names, rng).stretched(styles);
            let stuck = match self.make_within(room, style, rng) {
                Ok(values) => return Ok(self.write(&values)),
                Err(stuck) => stuck,
            };
            styles += 1;
            let most_styles = if room == SMALL_ROOM { STYLES } else { STYLES_WHEN_LARGE };
            match stuck.why {
                Why::TooLarge if room < MOST_VALUES => {
                    room = MOST_VALUES.min(room * 8);
                    styles = 0;
                }
                Why::Unmet | Why::EmptyRange if styles < most_styles => {}
                _ => return Err(self.unmade(&stuck)),
            }
        }
    }

    fn make_within(&self, room: usize, mut style: Style, rng: &mut Rng) -> Result<Values, Stuck> {
        let mut halvings = 0;
        loop {
            let result = Settler::new(self, Values::new(self.names.len()), &mut style, rng, room).settled();
            let is_too_large = result.as_ref().is_err_and(|stuck| stuck.why == Why::TooLarge);
            if !is_too_large || halvings == MOST_HALVINGS || !style.halve_a_size(&self.names, rng) {
                return result;
            }
            halvings += 1;
        }
    }

    /// The input that fits and is nearest to `values`, if it is found within a `room` of values.
    pub(super) fn mended(&self, values: Values, room: usize) -> Option<Values> {
        let rng = &mut Rng::new(0, 0);
        let mut style = Style::new(Aim::Least, &self.names, rng);
        Settler::new(self, values, &mut style, rng, room.min(MOST_VALUES)).settled().ok()
    }

    fn unmade(&self, stuck: &Stuck) -> Unmade {
        let error = |message| self.error(stuck.line, message);
        match stuck.why {
            Why::Broken(snag) => Unmade::Broken(error(snag.message())),
            Why::TooLarge => {
                let advice = Text::new("lower its bounds", "범위를 줄여 주세요");
                Unmade::Unmet(error(Text::join(&[too_large(), advice], ": ")))
            }
            Why::EmptyRange => Unmade::Unmet(error(Text::new(
                "a range on this line was empty whatever came before; write its low end first",
                "앞의 값을 어떻게 골라도 이 줄의 범위가 비어 있습니다. 작은 쪽을 먼저 적어 주세요",
            ))),
            Why::Unmet => Unmade::Unmet(error(Text::new(
                "banrye found no input that meets this line; if there is one, say more of it in the ranges",
                "이 줄을 만족하는 입력을 만들지 못했습니다. 가능한 조건이라면 범위를 더 좁혀서 적어 주세요",
            ))),
        }
    }
}
