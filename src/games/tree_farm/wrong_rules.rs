//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

use super::Farm;
use super::rules::{Plot, Rules, Stand, State};

pub fn transpose_trees(farm: &mut Farm) {
    for tree in &mut farm.trees {
        tree.cell = tree.cell.transposed();
    }
}

pub fn start_with_the_supply(farm: &Farm, state: &mut State) {
    for (cell, food) in farm.supply.iter() {
        state.plots[cell].food = food;
    }
}

pub fn start_with_a_winter(farm: &Farm, state: &mut State) {
    for (cell, food) in farm.supply.iter() {
        state.plots[cell].food += food;
    }
}

pub fn rot_at_once(rules: &Rules, plot: &mut Plot) {
    for stand in &mut plot.living {
        let mut fed = 0;
        for _ in 0..stand.trees {
            if (rules.meals)(plot.food, stand.age) > 0 {
                plot.food -= stand.age;
                fed += 1;
            } else {
                plot.food += stand.age / 2;
            }
        }
        *stand = Stand { age: stand.age + 1, trees: fed };
    }
}

pub fn halve_the_sum(dead: &[Stand]) -> usize {
    dead.iter().map(|stand| stand.age * stand.trees).sum::<usize>() / 2
}
