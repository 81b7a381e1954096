use super::input::{Colour, Piece};
use super::{Edition, Event, Rules, Setup};
use crate::game::{Bounds, Cases, Cell, Grid, Heading, Play, Shape, Shrink, Simulation, Situation, Size};
use crate::input::{Format, Strictness};
use crate::rng::Rng;
use crate::text::{Text, counted};

impl<E: Edition> Cases for E {
    const SITUATIONS: &'static [Situation<Setup, Event>] = &[
        Situation::new("a piece turns at the edge", "판 끝에서 방향 전환", |_, events| {
            events.iter().any(|event| matches!(event, Event::Turned { at_edge: true, .. }))
        }),
        Situation::new("a piece turns at blue", "파란 칸 앞에서 방향 전환", |_, events| {
            events.iter().any(|event| matches!(event, Event::Turned { at_edge: false, .. }))
        }),
        Situation::new("a piece is stuck both ways", "양쪽이 모두 막힌 말", |_, events| {
            events.iter().any(|event| matches!(event, Event::Stayed { .. }))
        }),
        Situation::new("a load is flipped on red", "빨간 칸에서 뒤집히는 더미", |_, events| {
            events.iter().any(|event| matches!(event, Event::Moved { flipped: true, riders: 1.., .. }))
        }),
        Situation::new(
            "a load turns round onto red",
            "방향을 바꿔 빨간 칸에 들어가는 더미",
            |_, events| {
                events
                    .windows(2)
                    .any(|pair| matches!(pair, [Event::Turned { .. }, Event::Moved { flipped: true, riders: 1.., .. }]))
            },
        ),
        Situation::new("a pile jumps past four", "한 번에 5개 이상 쌓임", |_, events| {
            matches!(events.last(), Some(Event::Ended { height: 5.., .. }))
        }),
        Situation::new("a piece starts on blue", "파란 칸에서 시작하는 말", |setup, _| {
            setup.pieces.iter().any(|piece| setup.colours[piece.cell] == Colour::Blue)
        }),
        Situation::new("the game ends in turn 1", "첫 턴에 끝나는 게임", |_, events| {
            matches!(events.last(), Some(Event::Ended { turn: 1, .. }))
        }),
        Situation::new("the game never ends", "끝나지 않는 게임", |_, events| {
            matches!(events.last(), Some(Event::GaveUp { .. }))
        }),
        Situation::new("the board is 12 by 12", "12×12 판", |setup, _| setup.colours.bounds().rows == 12),
    ];

    const BOUNDARIES: &'static [Shape<Setup>] = &[
        Shape::new("12 by 12 with 10 pieces", "12×12 판에 말 10개", |rng| ending_within::<E>(rng, 12, 10, 300)),
        Shape::new("a crowded board", "말이 빽빽한 판", |rng| ending_within::<E>(rng, 4, 10, 5)),
        Shape::new("a board of one colour", "한 가지 색뿐인 판", |rng| {
            let (mut setup, colour) = (scatter(rng, 4, 6), rng.pick(&Colour::ALL));
            setup.colours = Grid::new(setup.colours.bounds(), |_| colour);
            setup
        }),
        Shape::new("a load that bumps into pieces on blue", "파란 칸의 말에 부딪히는 더미", bump::<E>),
        Shape::new("a long game", "오래 가는 게임", |rng| {
            let side = rng.range(5..=8);
            rng.best_of(4, |rng| scatter(rng, side, 10), |setup| ending::<E>(setup, 1000))
        }),
        Shape::new("a game that ends in turn 999", "999턴에 끝나는 게임", |rng| long_game::<E>(rng, 0)),
        Shape::new("a game that ends in turn 1000", "1000턴에 끝나는 게임", |rng| long_game::<E>(rng, 1)),
        Shape::new("a game that would end in turn 1001", "1001턴에야 끝날 게임", |rng| long_game::<E>(rng, 2)),
    ];

    const FULL_SIZE: &'static [Shape<Setup>] =
        &[Shape::new("1000 turns on the largest board", "가장 큰 판에서 1000턴", |rng| {
            // With a row to itself, no piece ever meets another.
            let mut setup = scatter(rng, 12, 10);
            (1..)
                .zip(&mut setup.pieces)
                .for_each(|(row, piece)| *piece = Piece { cell: Cell::new(row + 2, 12), heading: Heading::Right });
            setup
        })];

    fn random(rng: &mut Rng, size: Size) -> Setup {
        let side = rng.range(size.pick([4..=4, 4..=6, 5..=12, 12..=12]));
        let count = rng.range(size.pick([4..=6, 6..=10, 7..=10, 10..=10]));
        match rng.chance(size.pick([3, 5, 10, 30])) {
            true => scatter(rng, side, count),
            false => ending_within::<E>(rng, side, count, size.pick([12, 30, 150, 1000])),
        }
    }

    fn shrink(shrink: &mut Shrink<Setup>) {
        shrink.cut_square(
            |setup| setup.colours.bounds(),
            |setup, cut| {
                setup.colours = cut.grid(&setup.colours);
                setup.pieces.iter_mut().for_each(|piece| piece.cell = cut.cell(piece.cell));
            },
        );
        shrink.remove(|setup| &mut setup.pieces);
        shrink.clear(Colour::White, |setup| &mut setup.colours, |_| false);
    }

    fn extent(setup: &Setup) -> Text {
        setup.colours.bounds().holding(counted(setup.pieces.len(), "piece", "말 #개"))
    }
}

fn scatter(rng: &mut Rng, side: i32, count: usize) -> Setup {
    let (red, blue) = (rng.pick(&[10, 30, 50]), rng.pick(&[0, 8, 15, 25]));
    let colours = Grid::new(Bounds::from(1, side, side), |_| match rng.below(100) {
        roll if roll < red => Colour::Red,
        roll if roll < red + blue => Colour::Blue,
        _ => Colour::White,
    });
    let cells = rng.sample(colours.bounds().cells(), count);
    Setup {
        colours,
        pieces: cells.into_iter().map(|cell| Piece { cell, heading: rng.pick(&Heading::SIDES) }).collect(),
    }
}

/// The turn in which the game ends, or -1 if it outlasts `last_turn`.
fn ending<E: Edition>(setup: &Setup, last_turn: usize) -> i32 {
    Play::<E>::new(setup, Rules { last_turn, ..E::OFFICIAL }).solve()
}

/// Most random games never end, and their -1 hides nearly every bug.
fn ending_within<E: Edition>(rng: &mut Rng, side: i32, count: usize, turns: usize) -> Setup {
    let found = (0..40).map(|_| scatter(rng, side, count)).find(|setup| ending::<E>(setup, turns) > 0);
    found.unwrap_or_else(|| scatter(rng, side, count))
}

/// Pieces are stuck on a blue top row, and would make four with a load that bounces off them.
fn bump<E: Edition>(rng: &mut Rng) -> Setup {
    let stuck_on_blue = |rng: &mut Rng| {
        let mut setup = scatter(rng, 4, 10);
        (1..=4).for_each(|col| setup.colours[Cell::new(1, col)] = Colour::Blue);
        setup.pieces.iter_mut().filter(|piece| piece.cell.row == 1).for_each(|piece| piece.heading = Heading::Left);
        setup
    };
    let heedless = Rules { ignores_blue: |height| height >= 4, last_turn: 8, ..E::OFFICIAL };
    let bumps = |setup: &Setup| Play::<E>::new(setup, heedless).solve() != ending::<E>(setup, 8);
    (0..40).map(|_| stuck_on_blue(rng)).find(bumps).unwrap_or_else(|| stuck_on_blue(rng))
}

/// A stored game, on a board padded with blue, which acts as the edge did, and in one of its eight symmetries.
fn long_game<E: Edition>(rng: &mut Rng, which: usize) -> Setup {
    let mut setup = Setup::parse(E::LONG_GAMES[which], Strictness::Judge).expect("the stored games are valid");
    let side = rng.range(setup.colours.bounds().rows..=12);
    let bounds = Bounds::from(1, side, side);
    setup.colours = Grid::new(bounds, |cell| setup.colours.get(cell).unwrap_or(Colour::Blue));
    // Two reflections, taken in turn, pass through every symmetry.
    for nth in 0..rng.below(8) {
        setup = match nth % 2 {
            0 => reflected(&setup, Cell::transposed, Heading::transposed),
            _ => reflected(&setup, |cell| Cell::new(cell.row, bounds.cols + 1 - cell.col), Heading::mirrored),
        };
    }
    setup
}

fn reflected(setup: &Setup, cell: impl Fn(Cell) -> Cell, heading: fn(Heading) -> Heading) -> Setup {
    Setup {
        colours: Grid::new(setup.colours.bounds(), |at| setup.colours[cell(at)]),
        pieces: setup
            .pieces
            .iter()
            .map(|piece| Piece { cell: cell(piece.cell), heading: heading(piece.heading) })
            .collect(),
    }
}
