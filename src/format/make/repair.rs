//! Edits values until a guarantee holds, where chance would take too long: one shark on a full board, or four shares
//! that add up to 100. An edit may break something else, so the caller settles the values again.

use std::ops::Range;

use super::style::below;
use crate::format::atom::Atom;
use crate::format::domain::{Domain, Span};
use crate::format::expression::{Condition, Expression, Place, Relation, compare};
use crate::format::value::{Value, Values};
use crate::rng::Rng;

/// How many values are tried at random, and on each side of the present one.
const GUESSES: usize = 8;

pub struct Repair<'a> {
    pub values: &'a mut Values,
    /// The names that may be edited.
    pub own: Range<usize>,
    pub domains: &'a [Domain],
    pub rng: &'a mut Rng,
}

#[derive(Clone, Copy)]
struct Comparison<'a> {
    left: &'a Expression,
    relation: Relation,
    right: &'a Expression,
}

/// Where one value is.
struct Spot {
    name: usize,
    path: Vec<usize>,
}

impl Repair<'_> {
    pub fn meet(&mut self, condition: &Condition) {
        if condition.holds(self.values) == Ok(true) {
            return;
        }
        match condition {
            Condition::All(parts) => parts.iter().for_each(|part| self.meet(part)),
            Condition::Any(parts) => {
                let part = &parts[self.rng.below(parts.len())];
                self.meet(part);
            }
            Condition::Compare(left, relation, right) => {
                let comparison = Comparison { left, relation: *relation, right };
                let mirrored = Comparison { left: right, relation: relation.mirrored(), right: left };
                let sides = if self.rng.chance(50) { [comparison, mirrored] } else { [mirrored, comparison] };
                if self.swap(comparison).is_none() && sides.into_iter().all(|side| self.set_left(side).is_none()) {
                    self.search(comparison);
                }
            }
        }
    }

    /// For `a < b`. It keeps the pair, which may be an edge of a tree.
    fn swap(&mut self, Comparison { left, relation, right }: Comparison) -> Option<()> {
        let (Expression::Place(one), Expression::Place(other)) = (left, right) else { return None };
        let one = self.spot(one)?;
        let other = self.spot(other)?;
        let first = self.value(&one)?.atom()?;
        let second = self.value(&other)?.atom()?;
        let would_fit = self.domains[one.name].contains(second) && self.domains[other.name].contains(first);
        if !would_fit || !relation.allows(second.cmp(&first)) {
            return None;
        }
        *self.value(&one)? = Value::One(second);
        *self.value(&other)? = Value::One(first);
        Some(())
    }

    /// Gives the left side the value that the right side asks for, if it is of a kind that can be set.
    fn set_left(&mut self, Comparison { left, relation, right }: Comparison) -> Option<()> {
        let limit = right.value(self.values).ok()?;
        let target = match relation {
            Relation::Less => limit.checked_sub(1)?,
            Relation::Greater => limit.checked_add(1)?,
            Relation::Unequal => limit.checked_add(self.rng.pick(&[-1, 1]))?,
            _ => limit,
        };
        let shortfall = target.checked_sub(left.value(self.values).ok()?)?;
        match left {
            Expression::Count(list, wanted) => self.recount(list, wanted.value(self.values).ok()?, shortfall),
            Expression::Sum(list) => self.add_to_sum(list, shortfall),
            Expression::Place(place) if relation == Relation::Equal => {
                let spot = self.spot(place)?;
                *self.value(&spot)? = Value::One(target);
                Some(())
            }
            _ => None,
        }
    }

    /// Those that must go take after the other values, unless those are few: they may be counted too.
    fn recount(&mut self, list: &Place, wanted: Atom, shortfall: Atom) -> Option<()> {
        let spot = self.spot(list)?;
        let atoms = self.values[spot.name].at_mut(&spot.path)?.atoms_mut();
        let (equal, others): (Vec<_>, Vec<_>) = atoms.into_iter().partition(|atom| **atom == wanted);
        let changes = usize::try_from(shortfall.unsigned_abs()).ok()?;
        if shortfall > 0 {
            self.rng.sample(others, changes).into_iter().for_each(|atom| *atom = wanted);
            return Some(());
        }
        let domain = &self.domains[spot.name];
        let step = 1 + below(domain.size().saturating_sub(1), self.rng);
        let filler = domain.at((domain.position(wanted) + step).checked_rem(domain.size())?);
        for atom in self.rng.sample(equal, changes) {
            *atom = if others.len() < changes { filler } else { *others[self.rng.below(others.len())] };
        }
        Some(())
    }

    /// Shares the change out evenly or, half the time, puts it on as few values as can take it.
    fn add_to_sum(&mut self, list: &Place, mut shortfall: Atom) -> Option<()> {
        let spot = self.spot(list)?;
        let Span { low, high } = self.domains[spot.name].hull();
        let atoms = self.values[spot.name].at_mut(&spot.path)?.atoms_mut();
        let mut atoms = self.rng.sample(atoms, usize::MAX);
        let even_share = shortfall.checked_div(atoms.len() as Atom)?;
        for is_even in [self.rng.chance(50), false] {
            for atom in &mut atoms {
                let share = if is_even { even_share } else { shortfall };
                let moved = atom.saturating_add(share).clamp(low, high);
                shortfall = shortfall.checked_sub(moved.checked_sub(**atom)?)?;
                **atom = moved;
            }
        }
        Some(())
    }

    /// Tries other values for one name in the comparison. If none will do, it keeps the one that comes nearest.
    fn search(&mut self, comparison: Comparison) -> Option<()> {
        let places = [comparison.left.places(), comparison.right.places()].concat();
        let mut spots: Vec<Spot> = places.into_iter().filter_map(|place| self.spot(place)).collect();
        if spots.is_empty() {
            return None;
        }
        let spot = spots.swap_remove(self.rng.below(spots.len()));
        let Some(present) = self.value(&spot)?.atom() else {
            // A list within arithmetic can only be drawn anew.
            *self.value(&spot)? = Value::Absent;
            return None;
        };

        let domain = &self.domains[spot.name];
        let sign = self.rng.pick(&[-1, 1]);
        let mut candidates: Vec<Atom> = (1..=GUESSES as Atom)
            .flat_map(|step| [sign * step, -sign * step])
            .map(|step| present.saturating_add(step))
            .collect();
        let crossing = self.crossing(&spot, comparison);
        candidates.extend([crossing, crossing - 1, crossing + 1]);
        candidates.extend((0..GUESSES).map(|_| domain.at(below(domain.size(), self.rng))));
        candidates.retain(|&candidate| domain.contains(candidate));

        let mut nearest = (u128::MAX, present);
        for candidate in candidates {
            let Some(gap) = self.gap(&spot, candidate, comparison) else { continue };
            if comparison.relation.allows(gap.cmp(&0)) {
                return Some(());
            }
            if gap.unsigned_abs() <= nearest.0 {
                nearest = (gap.unsigned_abs(), candidate);
            }
        }
        *self.value(&spot)? = Value::One(nearest.1);
        None
    }

    /// Where the two sides change their order, if they do so once; or else an end of the range.
    fn crossing(&mut self, spot: &Spot, comparison: Comparison) -> Atom {
        let Span { mut low, mut high } = self.domains[spot.name].hull();
        let ends = [low, high];
        let mut order_at = |atom| {
            *self.value(spot)? = Value::One(atom);
            compare(comparison.left, comparison.right, self.values).ok()
        };
        let first_order = order_at(low);
        if order_at(high) == first_order {
            return self.rng.pick(&ends);
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            if order_at(middle) == first_order {
                low = middle;
            } else {
                high = middle;
            }
        }
        high
    }

    /// The left side less the right, once `spot` has been set to `atom`.
    fn gap(&mut self, spot: &Spot, atom: Atom, comparison: Comparison) -> Option<Atom> {
        *self.value(spot)? = Value::One(atom);
        comparison.left.value(self.values).ok()?.checked_sub(comparison.right.value(self.values).ok()?)
    }

    fn spot(&self, place: &Place) -> Option<Spot> {
        let path = place.path(self.values)?;
        self.own.contains(&place.name).then_some(Spot { name: place.name, path })
    }

    fn value(&mut self, spot: &Spot) -> Option<&mut Value> {
        self.values[spot.name].at_mut(&spot.path)
    }
}
