use super::{Event, Farm, TreeFarm};
use crate::game::{Emit, Flow, Grid, Simulation};

const FIRST_FOOD: usize = 5;

pub struct State {
    pub plots: Grid<Plot>,
    pub seasons: u32,
}

pub struct Plot {
    pub food: usize,
    pub living: Vec<Stand>,
    /// From spring until summer.
    pub dead: Vec<Stand>,
}

/// A cell's trees of one age.
#[derive(Clone, Copy)]
pub struct Stand {
    pub age: usize,
    pub trees: usize,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub line_up: fn(&mut [Stand]),
    pub meals: fn(usize, usize) -> usize,
    pub feed: fn(&Rules, &mut Plot),
    pub compost: fn(&[Stand]) -> usize,
    pub breeds: fn(usize) -> bool,
}

impl Simulation for TreeFarm {
    type Input = Farm;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = usize;

    const OFFICIAL: Rules = Rules {
        // The youngest eat first,
        line_up: |stands| stands.sort_unstable_by_key(|stand| stand.age),
        // each as much as its age,
        meals: |food, age| food / age,
        // and those that cannot, die.
        feed,
        // Each dead tree leaves half its age.
        compost: |dead| dead.iter().map(|stand| stand.age / 2 * stand.trees).sum(),
        breeds: |age| age.is_multiple_of(5),
    };

    fn start(farm: &Farm, _: &Rules) -> State {
        let bare = |_| Plot { food: FIRST_FOOD, living: Vec::new(), dead: Vec::new() };
        let mut plots = Grid::new(farm.supply.bounds(), bare);
        for tree in &farm.trees {
            plots[tree.cell].living.push(Stand { age: tree.age, trees: 1 });
        }
        State { plots, seasons: 0 }
    }

    fn step(farm: &Farm, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        match state.seasons % 4 {
            0 => spring(rules, &mut state.plots, emit),
            1 => summer(rules, &mut state.plots, emit),
            2 => autumn(rules, &mut state.plots, emit),
            _ => winter(farm, &mut state.plots, emit),
        }
        state.seasons += 1;
        Flow::over_if(state.seasons == 4 * farm.years)
    }

    fn answer(_: &Farm, _: &Rules, state: &State) -> usize {
        state.trees()
    }
}

impl State {
    pub fn trees(&self) -> usize {
        self.plots.values().iter().map(Plot::trees).sum()
    }
}

impl Plot {
    fn trees(&self) -> usize {
        self.living.iter().map(|stand| stand.trees).sum()
    }

    fn sprout(&mut self, trees: usize) {
        match self.living.first_mut() {
            Some(stand) if stand.age == 1 => stand.trees += trees,
            _ => self.living.insert(0, Stand { age: 1, trees }),
        }
    }
}

fn spring(rules: &Rules, plots: &mut Grid<Plot>, emit: Emit<Event>) {
    for cell in plots.bounds().cells() {
        let plot = &mut plots[cell];
        let hungry = plot.trees();
        (rules.line_up)(&mut plot.living);
        (rules.feed)(rules, plot);
        plot.living.retain(|stand| stand.trees > 0);
        let fed = plot.trees();
        if fed > 0 {
            emit(Event::Grew { cell, trees: fed, food_left: plot.food });
        }
        if fed < hungry {
            emit(Event::Starved { cell, trees: hungry - fed });
        }
    }
}

fn feed(rules: &Rules, plot: &mut Plot) {
    for stand in &mut plot.living {
        let fed = stand.trees.min((rules.meals)(plot.food, stand.age));
        if fed < stand.trees {
            plot.dead.push(Stand { age: stand.age, trees: stand.trees - fed });
        }
        plot.food -= fed * stand.age;
        *stand = Stand { age: stand.age + 1, trees: fed };
    }
}

fn summer(rules: &Rules, plots: &mut Grid<Plot>, emit: Emit<Event>) {
    for cell in plots.bounds().cells() {
        let plot = &mut plots[cell];
        if !plot.dead.is_empty() {
            let food = (rules.compost)(&plot.dead);
            plot.food += food;
            plot.dead.clear();
            emit(Event::Rotted { cell, food });
        }
    }
}

fn autumn(rules: &Rules, plots: &mut Grid<Plot>, emit: Emit<Event>) {
    let bounds = plots.bounds();
    for cell in bounds.cells() {
        let parents = plots[cell].living.iter().filter(|stand| (rules.breeds)(stand.age));
        let trees = parents.map(|stand| stand.trees).sum();
        if trees == 0 {
            continue;
        }
        emit(Event::Bred { cell, trees });
        for other in cell.surroundings() {
            if bounds.contains(other) {
                plots[other].sprout(trees);
            }
        }
    }
}

fn winter(farm: &Farm, plots: &mut Grid<Plot>, emit: Emit<Event>) {
    for (cell, food) in farm.supply.iter() {
        plots[cell].food += food;
    }
    emit(Event::Supplied);
}
