//! Bounds, counts and guarantees, and their values.

use std::cmp::Ordering;

use super::atom::Atom;
use super::value::{Value, Values};
use crate::text::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Atom(Atom),
    Place(Place),
    Binary(Box<Self>, Operator, Box<Self>),
    Count(Place, Box<Self>),
    Sum(Place),
}

/// A name and its indices.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub name: usize,
    pub indices: Vec<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

/// A `not` has been moved into the comparisons.
#[derive(Clone, Debug)]
pub enum Condition {
    Compare(Expression, Relation, Expression),
    All(Vec<Self>),
    Any(Vec<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Snag {
    Overflow,
    DivisionByZero,
    NoSuchIndex { index: Atom, length: usize },
    Absent,
    NoCharacter,
}

impl Snag {
    pub fn message(self) -> Text {
        match self {
            Self::Overflow => Text::new(
                "a number on this line overflows; keep bounds within ±10^30",
                "이 줄의 수가 너무 큽니다. 범위는 ±10^30 안에서 적어 주세요",
            ),
            Self::DivisionByZero => Text::new(
                "this line divides by zero; narrow the range of the divisor",
                "이 줄에서 0으로 나누게 됩니다. 나누는 수의 범위를 좁혀 주세요",
            ),
            Self::NoSuchIndex { index, length } => text!(
                "this line asks for value {index} of a list of {length}; lists are counted from 1",
                "이 줄은 길이가 {length}인 목록의 {index}번째 값을 찾습니다. 목록은 1부터 셉니다"
            ),
            Self::Absent => Text::new(
                "this line needs a name that only some lines of an `either` have; give it to them all",
                "이 줄에는 `either`의 일부 줄에만 있는 이름이 쓰였습니다. 그 이름을 모든 줄에 넣어 주세요",
            ),
            Self::NoCharacter => Text::new(
                "values with nothing between them must be one digit or letter each; for spaces between, write `A[N]`",
                "붙여 쓰는 값은 숫자나 문자 한 글자여야 합니다. 공백으로 구분한다면 `A[N]`처럼 적어 주세요",
            ),
        }
    }
}

impl Expression {
    pub fn binary(left: Self, operator: Operator, right: Self) -> Self {
        Self::Binary(left.into(), operator, right.into())
    }

    pub fn value(&self, values: &Values) -> Result<Atom, Snag> {
        match self {
            Self::Atom(atom) => Ok(*atom),
            Self::Place(place) => place.value(values)?.atom().ok_or(Snag::Absent),
            Self::Binary(left, operator, right) => operator.apply(left.value(values)?, right.value(values)?),
            Self::Count(list, wanted) => {
                let wanted = wanted.value(values)?;
                list.total(values, |atom| (atom == wanted).into())
            }
            Self::Sum(list) => list.total(values, |atom| atom),
        }
    }

    /// Those within indices too.
    pub fn places(&self) -> Vec<&Place> {
        let (place, parts): (Option<&Place>, Vec<&Self>) = match self {
            Self::Atom(_) => (None, Vec::new()),
            Self::Place(place) | Self::Sum(place) => (Some(place), Vec::new()),
            Self::Binary(left, _, right) => (None, vec![left, right]),
            Self::Count(list, wanted) => (Some(list), vec![wanted]),
        };
        let indices = place.into_iter().flat_map(|place| &place.indices);
        place.into_iter().chain(indices.chain(parts).flat_map(Self::places)).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = usize> {
        self.places().into_iter().map(|place| place.name)
    }
}

impl Place {
    fn value<'a>(&self, values: &'a Values) -> Result<&'a Value, Snag> {
        let mut value = &values[self.name];
        for index in &self.indices {
            let Value::List(items) = value else { return Err(Snag::Absent) };
            let index = index.value(values)?;
            let item = position(index).and_then(|position| items.get(position));
            value = item.ok_or(Snag::NoSuchIndex { index, length: items.len() })?;
        }
        Ok(value)
    }

    /// Its indices, counted from 0.
    pub fn path(&self, values: &Values) -> Option<Vec<usize>> {
        self.indices.iter().map(|index| position(index.value(values).ok()?)).collect()
    }

    fn total(&self, values: &Values, worth: impl Fn(Atom) -> Atom) -> Result<Atom, Snag> {
        let mut total = Some(0);
        self.value(values)?.each_atom(&mut |atom| {
            values.scanned.update(|scanned| scanned + 1);
            total = total.and_then(|total: Atom| total.checked_add(worth(atom)));
        });
        total.ok_or(Snag::Overflow)
    }
}

fn position(index: Atom) -> Option<usize> {
    usize::try_from(index).ok()?.checked_sub(1)
}

impl Operator {
    fn apply(self, left: Atom, right: Atom) -> Result<Atom, Snag> {
        let result = match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(Snag::DivisionByZero),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => u32::try_from(right).ok().and_then(|exponent| left.checked_pow(exponent)),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        };
        result.ok_or(Snag::Overflow)
    }
}

impl Condition {
    /// A comparison with a name that the line of an `either` lacks holds: it is not about that line.
    pub fn holds(&self, values: &Values) -> Result<bool, Snag> {
        match self {
            Self::Compare(left, relation, right) => match compare(left, right, values) {
                Err(Snag::Absent) => Ok(true),
                order => Ok(relation.allows(order?)),
            },
            Self::All(parts) => Ok(!any_is(false, parts, values)?),
            Self::Any(parts) => any_is(true, parts, values),
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Compare(left, relation, right) => Self::Compare(left, relation.negated(), right),
            Self::All(parts) => Self::Any(parts.into_iter().map(Self::negated).collect()),
            Self::Any(parts) => Self::All(parts.into_iter().map(Self::negated).collect()),
        }
    }

    pub fn names(&self) -> Vec<usize> {
        match self {
            Self::Compare(left, _, right) => left.names().chain(right.names()).collect(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::names).collect(),
        }
    }
}

pub fn compare(left: &Expression, right: &Expression, values: &Values) -> Result<Ordering, Snag> {
    Ok(left.value(values)?.cmp(&right.value(values)?))
}

/// Stops at the first, so that one part can guard the next.
fn any_is(truth: bool, parts: &[Condition], values: &Values) -> Result<bool, Snag> {
    for part in parts {
        if part.holds(values)? == truth {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Relation {
    pub fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }

    fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
        }
    }

    /// With its sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Equal | Self::Unequal => self,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
        }
    }
}
