use std::cmp::Reverse;

use super::input::Student;
use super::{Class, Event, Seating};
use crate::game::{Cell, Emit, Flow, Grid, Simulation};

pub const NOBODY: usize = 0;

pub struct State {
    /// Each seat's student.
    pub seats: Grid<usize>,
    pub seated: usize,
    /// What the last student had to choose from, in reading order.
    pub offers: Vec<Offer>,
    /// Each seat's satisfaction, once everyone is seated.
    pub points: Option<Grid<u32>>,
}

/// A seat, with what one student finds around it.
#[derive(Clone, Copy)]
pub struct Offer {
    pub seat: Cell,
    pub liked: usize,
    pub empty: usize,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub is_on_offer: fn(usize) -> bool,
    pub empty_beside: fn(&Grid<usize>, Cell, &Student) -> usize,
    pub worth: fn(&Offer) -> (usize, usize),
    pub choose: fn(&Rules, &[Offer]) -> Option<Offer>,
    pub wishes: fn(&Class, usize) -> Option<&Student>,
    pub pleasing: fn(&Class, &Grid<usize>, Cell, &Student) -> usize,
    pub points: [u32; 5],
}

impl Simulation for Seating {
    type Input = Class;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u32;

    const OFFICIAL: Rules = Rules {
        is_on_offer: |occupant| occupant == NOBODY,
        empty_beside: |seats, seat, _| count_beside(seats, seat, |other| other == NOBODY),
        // The most liked neighbours, then the most empty ones,
        worth: |offer| (offer.liked, offer.empty),
        // then the smallest row and column.
        choose: best_offer,
        // In the end each student counts the neighbours whom they like.
        wishes: |class, number| class.students.iter().find(|student| student.number == number),
        pleasing: |_, seats, seat, student| liked_beside(seats, seat, student),
        points: [0, 1, 10, 100, 1000],
    };

    fn start(class: &Class, _: &Rules) -> State {
        State { seats: Grid::filled(class.room, NOBODY), seated: 0, offers: Vec::new(), points: None }
    }

    fn step(class: &Class, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        seat_the_next(class, rules, state, emit);
        if state.seated + 1 < class.students.len() {
            return Flow::Continue;
        }
        seat_the_next(class, rules, state, emit);
        state.points = Some(Grid::new(class.room, |seat| score(class, rules, &state.seats, seat, emit)));
        Flow::Over
    }

    fn answer(_: &Class, _: &Rules, state: &State) -> u32 {
        state.points.iter().flat_map(Grid::values).sum()
    }
}

fn seat_the_next(class: &Class, rules: &Rules, state: &mut State, emit: Emit<Event>) {
    let student = &class.students[state.seated];
    state.seated += 1;
    state.offers.clear();
    for (seat, occupant) in state.seats.iter() {
        if (rules.is_on_offer)(occupant) {
            let liked = liked_beside(&state.seats, seat, student);
            let empty = (rules.empty_beside)(&state.seats, seat, student);
            state.offers.push(Offer { seat, liked, empty });
        }
    }
    if let Some(Offer { seat, liked, empty }) = (rules.choose)(rules, &state.offers) {
        state.seats[seat] = student.number;
        emit(Event::Sat { student: student.number, seat, liked, empty });
    }
}

pub fn best_offer(rules: &Rules, offers: &[Offer]) -> Option<Offer> {
    offers.iter().copied().min_by_key(|offer| (Reverse((rules.worth)(offer)), offer.seat))
}

fn score(class: &Class, rules: &Rules, seats: &Grid<usize>, seat: Cell, emit: Emit<Event>) -> u32 {
    let liked = (rules.wishes)(class, seats[seat]).map_or(0, |student| (rules.pleasing)(class, seats, seat, student));
    let points = rules.points[liked];
    if points > 0 {
        emit(Event::Scored { student: seats[seat], liked, points });
    }
    points
}

fn liked_beside(seats: &Grid<usize>, seat: Cell, student: &Student) -> usize {
    count_beside(seats, seat, |other| student.likes.contains(&other))
}

pub fn count_beside(seats: &Grid<usize>, seat: Cell, counts: impl Fn(usize) -> bool) -> usize {
    seat.neighbours().into_iter().filter(|&other| seats.get(other).is_some_and(&counts)).count()
}
