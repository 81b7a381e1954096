//! Resolves the names in numbers and conditions.

use super::grammar::{Term, Token};
use super::{Parser, advice};
use crate::format::atom::{self, Atom};
use crate::format::description::Form;
use crate::format::expression::{Condition, Expression, Operator, Place, Snag};
use crate::input::InputError;
use crate::text::{Text, text};

/// Whether a term may hold letters and words, as a guarantee may and a bound may not.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Number,
    Compared,
}

impl Parser<'_> {
    pub(super) fn number(&mut self, term: &Term) -> Result<Expression, InputError> {
        self.expression(term, Use::Number)
    }

    pub(super) fn condition(&mut self, term: &Term) -> Result<Condition, InputError> {
        match term {
            Term::Not(term) => Ok(self.condition(term)?.negated()),
            Term::And(terms) => Ok(Condition::All(self.conditions(terms)?)),
            Term::Or(terms) => Ok(Condition::Any(self.conditions(terms)?)),
            Term::Chain(first, rest) => {
                let mut left = self.expression(first, Use::Compared)?;
                let mut links = Vec::new();
                for (relation, term) in rest {
                    let right = self.expression(term, Use::Compared)?;
                    links.push(Condition::Compare(left, *relation, right.clone()));
                    left = right;
                }
                Ok(Condition::All(links))
            }
            _ => Err(self.error(Text::new(
                "expected a comparison, such as `a < b` or `N % 2 == 1`",
                "`a < b`나 `N % 2 == 1` 같은 비교가 와야 합니다",
            ))),
        }
    }

    fn conditions(&mut self, terms: &[Term]) -> Result<Vec<Condition>, InputError> {
        terms.iter().map(|term| self.condition(term)).collect()
    }

    fn expression(&mut self, term: &Term, used: Use) -> Result<Expression, InputError> {
        match term {
            Term::Number(digits) => self.literal(*digits).map(Expression::Atom),
            Term::Quoted(word) if used == Use::Compared => Ok(Expression::Atom(self.words.add(word.text))),
            Term::Name(word, indices) if used == Use::Compared && indices.is_empty() && self.is_word(word.text) => {
                Ok(Expression::Atom(self.words.add(word.text)))
            }
            Term::Name(name, indices) => self.single(*name, indices).map(Expression::Place),
            Term::Call(function, arguments) => self.call(*function, arguments),
            Term::Minus(term) => Ok(Expression::binary(Expression::Atom(0), Operator::Subtract, self.number(term)?)),
            Term::Binary(left, operator, right) => {
                Ok(Expression::binary(self.number(left)?, *operator, self.number(right)?))
            }
            _ => Err(self.error(Text::new(
                "a letter or a condition stands where a number must, such as `N-1`",
                "`N-1` 같은 수가 와야 할 자리에 문자나 조건이 있습니다",
            ))),
        }
    }

    fn is_word(&self, text: &str) -> bool {
        self.look_up(text).is_none() && self.words.has(text)
    }

    fn literal(&self, digits: Token) -> Result<Atom, InputError> {
        let number = digits.text.parse().ok().filter(|&number| atom::is_number(number));
        number.ok_or_else(|| self.error_at(digits, Snag::Overflow.message()))
    }

    fn call(&mut self, function: Token, arguments: &[Term]) -> Result<Expression, InputError> {
        match (function.text.to_lowercase().as_str(), arguments) {
            ("count", [Term::Name(name, indices), wanted]) => {
                Ok(Expression::Count(self.list(*name, indices)?, self.expression(wanted, Use::Compared)?.into()))
            }
            ("sum", [Term::Name(name, indices)]) => self.list(*name, indices).map(Expression::Sum),
            ("min", [one, other]) => Ok(Expression::binary(self.number(one)?, Operator::Min, self.number(other)?)),
            ("max", [one, other]) => Ok(Expression::binary(self.number(one)?, Operator::Max, self.number(other)?)),
            _ => Err(self.error_at(
                function,
                Text::new(
                    "the functions are `count(A, 9)`, `sum(A)`, `min(a, b)` and `max(a, b)`",
                    "쓸 수 있는 함수는 `count(A, 9)`, `sum(A)`, `min(a, b)`, `max(a, b)`입니다",
                ),
            )),
        }
    }

    fn single(&mut self, token: Token, indices: &[Term]) -> Result<Place, InputError> {
        let place = self.place(token, indices)?;
        let rank = self.rank(place.name);
        if indices.len() == rank {
            return Ok(place);
        }
        let name = token.text;
        let example = format!("{name}{}", "[1]".repeat(rank));
        let message = if rank == 0 {
            text!(
                "`{name}` is one value here, and takes no index",
                "여기서 `{name}` 값은 목록이 아니라서 번호를 붙일 수 없습니다"
            )
        } else {
            text!(
                "`{name}` is a list here; one of its values is `{example}`. To speak of each round, indent this line",
                "여기서 `{name}` 값은 목록입니다. 그중 하나는 `{example}`처럼 적습니다. 매 반복에 대한 조건이라면 이 줄을 들여 쓰세요"
            )
        };
        Err(self.error_at(token, message))
    }

    fn list(&mut self, token: Token, indices: &[Term]) -> Result<Place, InputError> {
        let place = self.place(token, indices)?;
        if indices.len() < self.rank(place.name) {
            return Ok(place);
        }
        let message = Text::new(
            "expected a list; a name becomes one after its `repeat`, so put this line there",
            "목록이 와야 합니다. 이름은 `repeat`가 끝난 뒤에야 목록이 되니, 이 줄을 그 뒤로 옮기세요",
        );
        Err(self.error_at(token, message))
    }

    fn place(&mut self, token: Token, indices: &[Term]) -> Result<Place, InputError> {
        let name = self.known_name(token)?;
        let indices = indices.iter().map(|index| self.number(index)).collect::<Result<_, _>>()?;
        Ok(Place { name, indices })
    }

    pub(super) fn known_name(&self, token: Token) -> Result<usize, InputError> {
        let known = self.visible.iter().map(|&name| self.names[name].text.as_str());
        self.look_up(token.text).ok_or_else(|| self.error_at(token, advice::on_unknown_name(token.text, known)))
    }

    pub(super) fn look_up(&self, text: &str) -> Option<usize> {
        self.visible.iter().copied().rfind(|&name| self.names[name].text == text)
    }

    /// How many indices it takes here to reach one value.
    pub(super) fn rank(&self, name: usize) -> usize {
        self.closed_repeats(name) + usize::from(self.names[name].form != Form::One)
    }

    pub(super) fn closed_repeats(&self, name: usize) -> usize {
        self.names[name].repeats.iter().filter(|line| !self.repeats.contains(line)).count()
    }
}
