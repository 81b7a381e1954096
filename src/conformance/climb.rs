//! Pushes a goal's number up by editing an input's text. It knows no format: the reader drops what is not valid.

use std::time::{Duration, Instant};

use crate::game::{Flow, Goal, Play, Size};
use crate::input::{Format, Strictness};
use crate::problem::Complete;
use crate::problem::edits::{Lines, edited, recount_lines};
use crate::rng::Rng;

/// Every check runs what is stored, so it must be short, and quick in Python, which is some 100 times slower than we.
const MOST_BYTES: usize = 8 << 10;
const MOST_PLAY_TIME: Duration = Duration::from_micros(700);
/// Climbs set out from this many inputs. Each round drops the worse half of them.
const STARTS: usize = 16;
const ROUNDS: u32 = STARTS.ilog2() + 1;

/// A valid input and its score.
pub struct Foothold {
    pub input: String,
    pub score: i64,
}

impl Foothold {
    /// `None` unless the input is valid, scores at least `least`, and is fit to store.
    fn new<G: Complete>(goal: &Goal<G>, text: &str, least: i64) -> Option<Self> {
        let input = G::Input::parse(text, Strictness::Judge).ok()?;
        if !is_fit::<G>(text, &input) {
            return None;
        }
        let score = (goal.score)(&input);
        (score >= least).then(|| Self { input: input.to_string(), score })
    }
}

/// The best input found in about `time`, from random inputs, the game's shapes, and what is `known`.
pub fn climb<G: Complete>(goal: &Goal<G>, known: Option<&str>, time: Duration, rng: &mut Rng) -> Option<Foothold> {
    let mut climbers = starts(goal, rng);
    climbers.extend(known.and_then(|input| Foothold::new(goal, input, i64::MIN)));
    for round in 0..ROUNDS {
        climbers.sort_by_key(|climber| -climber.score);
        climbers.truncate(STARTS >> round);
        let share = time / ROUNDS / climbers.len().max(1) as u32;
        for climber in &mut climbers {
            ascend(goal, climber, share, rng);
        }
    }
    climbers.pop()
}

/// The best few draws of each size and shape, since edits cannot resize a board.
fn starts<G: Complete>(goal: &Goal<G>, rng: &mut Rng) -> Vec<Foothold> {
    let mut starts = Vec::new();
    let mut add_best_of = |draws: usize, make: &dyn Fn(&mut Rng) -> G::Input| {
        let drawn = (0..draws).filter_map(|_| Foothold::new(goal, &make(rng).to_string(), i64::MIN));
        starts.extend(drawn.max_by_key(|start| start.score));
    };
    for size in [Size::Small, Size::Medium, Size::Medium, Size::Medium] {
        add_best_of(20, &|rng| G::random(rng, size));
    }
    add_best_of(4, &|rng| G::random(rng, Size::Large));
    for shape in G::BOUNDARIES {
        add_best_of(8, &shape.make);
    }
    for shape in G::FULL_SIZE {
        add_best_of(1, &shape.make);
    }
    starts
}

/// Takes each edit that is no worse, since most slopes are reached across a plain.
fn ascend<G: Complete>(goal: &Goal<G>, climber: &mut Foothold, time: Duration, rng: &mut Rng) {
    let started = Instant::now();
    while started.elapsed() < time && goal.required.is_none_or(|required| climber.score < required) {
        let mut text = any_edit(&climber.input, rng);
        while rng.chance(30) {
            text = any_edit(&text, rng);
        }
        if let Some(next) = Foothold::new(goal, &text, climber.score) {
            *climber = next;
        }
    }
}

/// Whether an input is short and quick enough for every check. The second try allows for a busy machine.
pub fn is_fit<G: Complete>(text: &str, input: &G::Input) -> bool {
    text.len() <= MOST_BYTES && (is_quick::<G>(input) || is_quick::<G>(input))
}

fn is_quick<G: Complete>(input: &G::Input) -> bool {
    let started = Instant::now();
    let mut play = Play::<G>::new(input, G::OFFICIAL);
    while play.flow == Flow::Continue && started.elapsed() < MOST_PLAY_TIME {
        play.step_until(play.steps + 16);
    }
    started.elapsed() < MOST_PLAY_TIME
}

/// A small edit or a bold one.
pub fn any_edit(input: &str, rng: &mut Rng) -> String {
    let split = |line: &str| line.split(' ').map(str::to_owned).collect();
    if input.is_empty() || rng.chance(40) {
        return edited(input, rng);
    }
    let mut lines: Lines = input.lines().map(split).collect();
    // A long line is picked more often, since it may hold a whole list.
    let before = &input.as_bytes()[..rng.below(input.len())];
    let row = before.iter().filter(|&&byte| byte == b'\n').count();
    let other_row = rng.pick(&[lines.len() - 1, row.saturating_sub(1), row / 2]);
    match rng.below(10) {
        0..4 => redraw_value(&mut lines, row, rng),
        4..6 => add_progression(&mut lines, row, rng),
        6 => shift_column(&mut lines[row..], rng),
        7 => copy_value_down(&mut lines[row..], rng),
        _ => lines.swap(row, other_row),
    }
    lines.iter().map(|line| line.join(" ") + "\n").collect()
}

/// Limits are mostly round numbers.
fn redraw_value(lines: &mut Lines, row: usize, rng: &mut Rng) {
    let column = rng.below(lines[row].len());
    let most = rng.pick(&[1, 4, 9, 20, 50, 100, 1000, 10_000]);
    lines[row][column] = rng.edgy(0..=most).to_string();
}

/// Follows a line with copies whose numbers each run on by a step of their own: things in a row, aimed at one cell.
fn add_progression(lines: &mut Lines, row: usize, rng: &mut Rng) {
    let steps: Vec<i64> = lines[row].iter().map(|_| rng.range(-1..=1)).collect();
    for at in row..row + rng.pick(&[1, 1, 2, 4, 12]) {
        recount_lines(lines, at, 1);
        let mut next = lines[at].clone();
        for (token, &step) in next.iter_mut().zip(&steps) {
            shift(token, step);
        }
        lines.insert(at + 1, next);
    }
}

/// Adds one amount to a column of the first list in `lines`.
fn shift_column(lines: &mut [Vec<String>], rng: &mut Rng) {
    let amount = rng.pick(&[-10, -1, 1, 2, 10, 50]);
    for token in column_of_first_list(lines, rng) {
        shift(token, amount);
    }
}

/// Gives a column of the first list in `lines` one value.
fn copy_value_down(lines: &mut [Vec<String>], rng: &mut Rng) {
    if let [first, rest @ ..] = &mut column_of_first_list(lines, rng)[..] {
        for token in rest {
            token.clone_from(first);
        }
    }
}

fn column_of_first_list<'a>(lines: &'a mut [Vec<String>], rng: &mut Rng) -> Vec<&'a mut String> {
    let width = lines[0].len();
    let column = rng.below(width);
    lines.iter_mut().take_while(|line| line.len() == width).map(|line| &mut line[column]).collect()
}

fn shift(token: &mut String, amount: i64) {
    if let Ok(number) = token.parse::<i64>() {
        *token = (number + amount).to_string();
    }
}
