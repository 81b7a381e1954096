//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::Land;
use super::rules::{Rules, Union, linked_countries, total};
use crate::game::{Cell, Grid};

pub fn pool_the_unions(rules: &Rules, land: &Land, people: &Grid<i32>) -> Vec<Union> {
    let pooled = linked_countries(rules, land, people).concat();
    if pooled.is_empty() { Vec::new() } else { vec![pooled] }
}

pub fn divide_by_the_side(people: &Grid<i32>, union: &[Cell]) -> i32 {
    i32::try_from(total(people, union) / i64::from(people.bounds().rows)).unwrap_or(i32::MAX)
}

pub fn leave_out_the_first(people: &Grid<i32>, union: &[Cell]) -> i32 {
    (total(people, &union[1..]) / union.len() as i64) as i32
}

pub fn exact_mean(people: &Grid<i32>, union: &[Cell]) -> f64 {
    total(people, union) as f64 / union.len() as f64
}
