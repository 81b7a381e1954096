use super::FormId;

/// Forms of a game's mistakes that apply together. The empty set stands for the official rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FormSet(u128);

impl FormSet {
    pub const EMPTY: Self = Self(0);
    /// The most forms that a game may have. The conformance battery holds every game to it.
    #[cfg(test)]
    pub const CAPACITY: usize = u128::BITS as usize;

    pub fn only(form: FormId) -> Self {
        Self(1 << form)
    }

    pub fn with(self, form: FormId) -> Self {
        Self(self.0 | 1 << form)
    }

    pub fn without(self, form: FormId) -> Self {
        Self(self.0 & !(1 << form))
    }

    pub fn contains(self, form: FormId) -> bool {
        self.with(form) == self
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the catalogue's order, which is the order in which they are applied.
    pub fn iter(self) -> impl Iterator<Item = FormId> {
        let end = (u128::BITS - self.0.leading_zeros()) as usize;
        (0..end).filter(move |&form| self.contains(form))
    }

    pub fn to_vec(self) -> Vec<FormId> {
        self.iter().collect()
    }
}

impl FromIterator<FormId> for FormSet {
    fn from_iter<I: IntoIterator<Item = FormId>>(forms: I) -> Self {
        forms.into_iter().fold(Self::EMPTY, Self::with)
    }
}
