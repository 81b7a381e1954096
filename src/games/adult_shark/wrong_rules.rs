//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::Reef;
use super::input::HEADINGS;
use super::rules::{Rules, Scent, Shark, State, leave_scents};
use crate::game::Heading;

pub fn swim_without_turning(shark: &mut Shark, heading: Heading) {
    shark.cell = shark.cell.next(heading);
}

pub fn last_way_back(state: &State, shark: Shark, order: [Heading; 4]) -> Option<Heading> {
    order.into_iter().rfind(|&heading| state.leads_home(shark, heading))
}

pub fn way_back_by_code(state: &State, shark: Shark, _: [Heading; 4]) -> Option<Heading> {
    HEADINGS.into_iter().find(|&heading| state.leads_home(shark, heading))
}

pub fn let_the_expelled_mark_last(rules: &Rules, reef: &Reef, state: &mut State) {
    leave_scents(rules, reef, &state.sharks, state.second, &mut state.scents);
    leave_scents(rules, reef, &state.expelled, state.second, &mut state.scents);
}

pub fn keep_the_old_deadline(old: Scent, fresh: Scent, second: i32) -> Scent {
    if old.until > second { Scent { until: old.until, ..fresh } } else { fresh }
}
