//! Numbers, letters and words share one integer type, so that ranges, order and equality are written once.

/// A number, or past [`LARGEST_NUMBER`] a letter or a word.
pub type Atom = i128;

pub const LARGEST_NUMBER: Atom = 10_i128.pow(30);
const FIRST_LETTER: Atom = 1 << 120;
const FIRST_WORD: Atom = FIRST_LETTER + char::MAX as Atom + 1;

pub fn is_number(atom: Atom) -> bool {
    (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(&atom)
}

pub fn is_letter(atom: Atom) -> bool {
    (FIRST_LETTER..FIRST_WORD).contains(&atom)
}

pub fn of_character(character: char) -> Atom {
    match character.to_digit(10) {
        Some(digit) => digit.into(),
        None => FIRST_LETTER + character as Atom,
    }
}

/// An integer as a judge writes it. `007` is none: it is far likelier to be three digits.
pub fn number(text: &str) -> Option<Atom> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_plain = text == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    text.parse().ok().filter(|&number| is_plain && is_number(number))
}

/// The letters and words that a description spells out.
#[derive(Default)]
pub struct Words(Vec<String>);

impl Words {
    pub fn add(&mut self, text: &str) -> Atom {
        if number(text).is_none() && !self.has(text) {
            self.0.push(text.to_owned());
        }
        self.atom(text).unwrap_or_default()
    }

    pub fn has(&self, text: &str) -> bool {
        self.0.iter().any(|word| word == text)
    }

    pub fn use_character(&self, character: char) -> bool {
        self.0.iter().any(|word| word.contains(character))
    }

    pub fn atom(&self, text: &str) -> Option<Atom> {
        let mut characters = text.chars();
        if let (Some(character), None) = (characters.next(), characters.next()) {
            return Some(of_character(character));
        }
        number(text).or_else(|| Some(FIRST_WORD + self.0.iter().position(|word| word == text)? as Atom))
    }

    /// What `text` may stand for, if its letters are in the wrong case.
    pub fn in_any_case(&self, text: &str) -> impl Iterator<Item = Atom> {
        let words = self.0.iter().filter(move |word| word.eq_ignore_ascii_case(text));
        words.filter_map(|word| self.atom(word))
    }

    pub fn write(&self, atom: Atom, out: &mut String) {
        if let Ok(small) = i64::try_from(atom) {
            out.push_str(itoa::Buffer::new().format(small));
        } else if is_number(atom) {
            out.push_str(itoa::Buffer::new().format(atom));
        } else if is_letter(atom) {
            out.extend(char::from_u32((atom - FIRST_LETTER) as u32));
        } else {
            out.extend(self.0.get((atom - FIRST_WORD) as usize).map(String::as_str));
        }
    }
}
