use std::collections::BTreeSet;

use super::{GAMES, described, description_of, inputs_of, numbers};
use crate::format::Aim;
use crate::input::{Reader, Strictness};
use crate::problem::game_with_id;
use crate::rng::Rng;

/// Every input holds, and the one of the largest sizes starts with `largest`.
fn assert_all(text: &str, largest: &str, holds: impl Fn(&[Vec<i64>]) -> bool) {
    let description = described(text);
    let inputs = inputs_of(&description);
    for input in &inputs {
        assert!(holds(&numbers(input)), "{text}\ngave\n{input}");
        assert_eq!(&description.tidied(input).unwrap(), input);
    }
    assert!(inputs[1].starts_with(largest), "{text}\ngave\n{:.40}", inputs[1]);
    assert!(BTreeSet::from_iter(&inputs).len() > inputs.len() / 2, "{text}");
}

fn is_connected(vertices: i64, edges: &[Vec<i64>]) -> bool {
    let mut reached = BTreeSet::from([1]);
    let leaves = |reached: &BTreeSet<i64>, edge: &[i64]| reached.contains(&edge[0]) != reached.contains(&edge[1]);
    while let Some(edge) = edges.iter().find(|edge| leaves(&reached, edge)) {
        reached.extend(edge);
    }
    reached.into_iter().eq(1..=vertices)
}

#[test]
fn the_games_own_readers_accept_every_input() {
    for id in GAMES {
        let game = game_with_id(id).unwrap();
        for input in inputs_of(&description_of(id)) {
            let read = game.read(&mut Reader::new(input.as_bytes(), Strictness::Judge));
            assert_eq!(read.map(|parsed| parsed.to_string()), Ok(input), "{id}");
        }
    }
}

#[test]
fn a_full_board_gets_a_shark_of_its_own_size_on_every_cell() {
    let input = description_of("fishing-king").make(Aim::Most, &mut Rng::new(0, 0)).unwrap();
    let lines = numbers(&input);
    assert_eq!(lines[0], [100, 100, 10_000]);
    assert_eq!(BTreeSet::from_iter(lines[1..].iter().map(|shark| &shark[..2])).len(), 10_000);
    assert_eq!(BTreeSet::from_iter(lines[1..].iter().map(|shark| shark[4])).len(), 10_000);
}

#[test]
fn guarantees_are_met_where_chance_would_not_meet_them() {
    let grid = "N=2..60\nrepeat N\n  A[N]=0..3\nrequire count(A, 2) == 1 and count(A, 3) == 1\nrequire A[N][N] == 0";
    assert_all(grid, "60\n", |lines| {
        let cells = lines[1..].concat();
        cells.last() == Some(&0) && [2, 3].map(|kind| cells.iter().filter(|&&cell| cell == kind).count()) == [1, 1]
    });
    assert_all("a=0..10^9 b=0..10^9 c=0..10^9\nrequire a + b + c == 10^9 + 7", "", |lines| {
        lines[0].iter().sum::<i64>() == 1_000_000_007
    });
    assert_all("N=1..500\nA[N]=1..1000\nrequire sum(A) == 1000", "500\n", |lines| lines[1].iter().sum::<i64>() == 1000);
    assert_all("N=1..100\nrepeat 30\n  a=1..N\n  distinct a", "100\n", |lines| {
        BTreeSet::from_iter(&lines[1..]).len() == 30
    });
    assert_all("N=1..99\nA[N]=1..9\nrequire N % 4 == 0", "96\n", |lines| lines[1].len() % 4 == 0);
    assert_all("T=1..50\nrepeat T\n  n=1..200\n  A[n]=1..9\nrequire sum(n) <= 200", "50\n", |lines| {
        let tests: Vec<_> = lines[1..].chunks(2).collect();
        tests.iter().all(|test| test[0][0] == test[1].len() as i64)
            && tests.iter().map(|test| test[0][0]).sum::<i64>() <= 200
    });
}

#[test]
fn lists_are_permutations_and_sorted() {
    assert_all("N=1..900\nP[N]=1..N\ndistinct P", "900\n", |lines| {
        BTreeSet::from_iter(lines[1].iter().copied()).into_iter().eq(1..=lines[0][0])
    });
    assert_all("N=1..900\nA[N]=-300..300\nsorted A\ndistinct A", "601\n", |lines| {
        lines[1].is_sorted_by(|one, next| one < next)
    });
    assert_all("N=1..900\nrepeat N\n  s=1..50 e=s..50\n  sorted e s", "900\n", |lines| {
        lines[1..].is_sorted_by_key(|line| (line[1], line[0])) && lines[1..].iter().all(|line| line[0] <= line[1])
    });
}

#[test]
fn edges_make_trees_and_simple_connected_graphs() {
    assert_all("N=1..80\nrepeat N-1\n  u=1..N v=1..N\n  tree u v\n  require u < v", "80\n", |lines| {
        let edges = &lines[1..];
        edges.len() as i64 == lines[0][0] - 1 && is_connected(lines[0][0], edges) && edges.iter().all(|e| e[0] < e[1])
    });
    assert_all("N=2..30 M=1..1000\nrepeat M\n  u=1..N v=1..N\n  connected u v\n  simple u v", "30 435\n", |lines| {
        let edges = &lines[1..];
        let pairs = BTreeSet::from_iter(edges.iter().map(BTreeSet::from_iter).filter(|pair| pair.len() == 2));
        pairs.len() as i64 == lines[0][1] && is_connected(lines[0][0], edges)
    });
}

#[test]
fn a_line_takes_the_shape_that_its_first_value_says() {
    let queries =
        "Q=1..300\nrepeat Q\n  either\n    t=1 x=1..9\n    t=2 l=1..9 r=1..9\n  require l < r\nrequire t[Q] == 2";
    assert_all(queries, "300\n", |lines| {
        let is_query = |line: &Vec<i64>| matches!(line[..], [1, _]) || matches!(line[..], [2, l, r] if l < r);
        lines[1..].iter().all(is_query) && lines[lines.len() - 1][0] == 2
    });
}

#[test]
fn small_inputs_have_ties_and_the_ends_of_wide_ranges() {
    let description = described("N=2..1000\nA[N]=-10^9..10^9");
    let list = |index| numbers(&description.make(Aim::Small, &mut Rng::new(0, index)).unwrap()).remove(1);
    let lists: Vec<Vec<i64>> = (0..100).map(list).collect();
    assert!(lists.iter().filter(|list| BTreeSet::from_iter(*list).len() < list.len()).count() > 25);
    assert!([-1_000_000_000, 0, 1_000_000_000].iter().all(|end| lists.concat().contains(end)));
    assert_eq!(description.make(Aim::Least, &mut Rng::new(0, 0)).unwrap(), "2\n0 0\n");
}

#[test]
fn what_cannot_be_made_is_refused_at_its_line() {
    for (text, line, words) in [
        ("N=1..9\nA[N]=1..5\nrequire sum(A) > 45", 3, "found no input"),
        ("N=4..9\nrepeat N\n  a=1..3\n  distinct a", 4, "found no input"),
        ("N=1..9\nM=N+1..N", 2, "empty"),
        ("N=1..10^18\nM=1..N^3", 2, "overflows"),
        ("N=0..9\nM=0..9/N", 2, "divides by zero"),
        ("x=0..2\nA[3]=0..9\nrequire A[x] == 0", 3, "counted from 1"),
        ("N=1..9\nS{N}=0..10", 2, "one digit or letter"),
        ("N=10^9..10^18\nA[N]=0..9", 2, "limit of 3 million"),
        ("repeat 10^5\n  repeat 10^5\n    a=1", 1, "limit of 3 million"),
    ] {
        let error = described(text).try_out().unwrap_err();
        assert!(error.line() == line && error.to_string().contains(words), "{text}\n{error}");
    }
}
