//! The official game and, if there are mistakes, the mistaken one, kept in step.

use crate::problem::{Cursor, FormId, Frame, ParsedInput, Prediction};

/// About half a second's play. Stepping can be far slower than solving, so this bounds the steps
/// that nobody asked for.
const SPARE_EVENTS: u64 = 4_000_000;

pub struct Lockstep<'a> {
    parsed: &'a dyn ParsedInput,
    /// Each side's mistakes: none, and then perhaps some.
    rules: Vec<&'a [FormId]>,
    pub cursors: Vec<Box<dyn Cursor + 'a>>,
    pub step: u64,
    /// The events of steps that were asked for.
    needed_events: u64,
}

/// How the sides end.
pub struct Finish {
    /// Unknown if stepping there would take too long.
    pub last_step: Option<u64>,
    pub endings: Vec<Prediction>,
}

impl<'a> Lockstep<'a> {
    pub fn new(parsed: &'a dyn ParsedInput, forms: &'a [FormId], sentences: usize) -> Self {
        let mut rules: Vec<&[FormId]> = vec![&[]];
        if !forms.is_empty() {
            rules.push(forms);
        }
        let cursors = rules.iter().map(|forms| parsed.replay(forms, sentences)).collect();
        Self { parsed, rules, cursors, step: 0, needed_events: 0 }
    }

    /// Plays a step, unless every side has ended; tells whether it did.
    pub fn advance(&mut self) -> bool {
        let mut moved = false;
        for cursor in &mut self.cursors {
            moved |= cursor.advance();
        }
        self.step += u64::from(moved);
        moved
    }

    pub fn skip_to(&mut self, step: u64) {
        while self.step < step && self.advance() {}
        self.count_as_needed();
    }

    pub fn frames(&self) -> Vec<Frame> {
        self.cursors.iter().map(|cursor| cursor.frame()).collect()
    }

    fn events_played(&self) -> u64 {
        self.cursors.iter().map(|cursor| cursor.events_played()).max().unwrap_or(0)
    }

    /// Keeps the steps so far from counting towards [`Self::is_costly`].
    pub fn count_as_needed(&mut self) {
        self.needed_events = self.events_played();
    }

    /// Whether so much has been played unasked that no more should be.
    pub fn is_costly(&self) -> bool {
        self.events_played() - self.needed_events > SPARE_EVENTS
    }

    /// Plays on to the end, or solves what is too costly to play.
    pub fn finish(&mut self) -> Finish {
        while !self.is_costly() && self.advance() {}
        let mut finish = Finish { last_step: Some(self.step), endings: Vec::new() };
        for (frame, forms) in self.frames().into_iter().zip(&self.rules) {
            if frame.ending.is_none() {
                finish.last_step = None;
            }
            finish.endings.push(frame.ending.unwrap_or_else(|| self.parsed.predict(forms)));
        }
        finish
    }
}
