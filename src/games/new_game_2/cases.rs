use super::input::{Colour, PIECES, Piece};
use super::wrong_rules::jointed::{Jointed, Rules};
use super::wrong_rules::overlook_blue_under_a_high_pile;
use super::{Edition, Event, Setup, Stacking};
use crate::game::{Bounds, Cases, Cell, Goal, Grid, Heading, Play, Shape, Shrink, Simulation, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

/// How many random boards are tried in the hope of one that plays as wanted.
const TRIES: usize = 40;

impl<E: Edition> Cases for Stacking<E> {
    const SITUATIONS: &'static [Situation<Setup, Event>] = &[
        Situation::event("a piece turns at the edge", "판 끝에서 방향 전환", |event| {
            matches!(event, Event::Turned { at_edge: true, .. })
        }),
        Situation::event("a piece turns at blue", "파란 칸 앞에서 방향 전환", |event| {
            matches!(event, Event::Turned { at_edge: false, .. })
        }),
        Situation::event("a piece is stuck both ways", "양쪽이 모두 막힌 말", |event| {
            matches!(event, Event::Stayed { .. })
        }),
        Situation::event("a load is flipped on red", "빨간 칸에서 뒤집히는 더미", is_flip),
        Situation::new(
            "a load turns round onto red",
            "방향을 바꿔 빨간 칸에 들어가는 더미",
            |_, events| events.windows(2).any(|pair| matches!(pair[0], Event::Turned { .. }) && is_flip(&pair[1])),
        ),
        Situation::ending("a pile jumps past four", "한 번에 5개 이상 쌓임", |event| {
            matches!(event, Event::Ended { height: 5.., .. })
        }),
        Situation::input("a piece starts on blue", "파란 칸에서 시작하는 말", |setup| {
            setup.pieces.iter().any(|piece| setup.colours[piece.cell] == Colour::Blue)
        }),
        Situation::ending("the game ends in turn 1", "첫 턴에 끝나는 게임", |event| {
            matches!(event, Event::Ended { turn: 1, .. })
        }),
        Situation::ending("the game never ends", "끝나지 않는 게임", |event| {
            matches!(event, Event::GaveUp { .. })
        }),
        Situation::input("the board is 12 by 12", "12×12 판", |setup| setup.colours.bounds().rows == 12),
    ];

    const BOUNDARIES: &'static [Shape<Setup>] = &[
        Shape::new("12 by 12 with 10 pieces", "12×12 판에 말 10개", |rng| ending_within::<E>(rng, 12, 10, 300)),
        Shape::new("a crowded board", "말이 빽빽한 판", |rng| ending_within::<E>(rng, 4, 10, 5)),
        Shape::new("a board of one colour", "한 가지 색뿐인 판", |rng| {
            let mut setup = scatter(rng, 4, 6);
            setup.colours = Grid::filled(setup.colours.bounds(), rng.pick(&Colour::ALL));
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
        &[Shape::new("1000 turns on the largest board", "가장 큰 판에서 1000턴", a_row_each)];

    const EXTREMES: &'static str = E::EXTREMES;

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "10 pieces, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 말 10개",
                10,
                |setup: &mut Setup| &mut setup.pieces,
            ),
            Goal::peak("the tallest pile", "가장 높은 더미", |event| match *event {
                Event::Ended { height, .. } => Some(height as i64),
                _ => None,
            }),
            Goal::peak("an ending in the far corner", "끝 모서리에서 끝나는 게임", |event| match *event {
                Event::Ended { cell, .. } => Some((cell.row + cell.col).into()),
                _ => None,
            }),
            Goal::new(
                "the most flips in a game that ends",
                "더미가 가장 많이 뒤집히고 끝나는 게임",
                |_, events| flips_before_an_ending(events),
            ),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Setup {
        let side = rng.range(size.pick([4..=4, 4..=6, 5..=12, 12..=12]));
        let count = rng.range(size.pick([4..=6, 6..=10, 7..=10, 10..=10]));
        if rng.chance(size.pick([3, 5, 10, 30])) {
            return scatter(rng, side, count);
        }
        ending_within::<E>(rng, side, count, size.pick([12, 30, 150, 1000]))
    }

    fn shrink(shrink: &mut Shrink<Setup>) {
        shrink.cut_square(
            |setup| setup.colours.bounds(),
            |setup, cut| {
                setup.colours = cut.grid(&setup.colours);
                cut.move_each(&mut setup.pieces, |piece| &mut piece.cell);
            },
        );
        shrink.remove(|setup| &mut setup.pieces);
        shrink.clear(Colour::White, |setup| &mut setup.colours, |_| false);
    }

    fn extent(setup: &Setup) -> Text {
        setup.colours.bounds().holding(PIECES.counted(setup.pieces.len()))
    }
}

fn flips_before_an_ending(events: &[Event]) -> i64 {
    let ends = matches!(events.last(), Some(Event::Ended { .. }));
    if ends { events.iter().filter(|event| is_flip(event)).count() as i64 } else { 0 }
}

fn is_flip(event: &Event) -> bool {
    matches!(event, Event::Moved { flipped: true, riders: 1.., .. })
}

fn scatter(rng: &mut Rng, side: i32, count: usize) -> Setup {
    let percent_red = rng.pick(&[10, 30, 50]);
    let percent_blue = rng.pick(&[0, 8, 15, 25]);
    let colours = Grid::new(Bounds::from(1, side, side), |_| match rng.below(100) {
        roll if roll < percent_red => Colour::Red,
        roll if roll < percent_red + percent_blue => Colour::Blue,
        _ => Colour::White,
    });
    let cells = rng.sample(colours.bounds().cells(), count);
    let pieces = cells.into_iter().map(|cell| Piece { cell, heading: rng.pick(&Heading::SIDES) }).collect();
    Setup { colours, pieces }
}

/// With a row to itself, no piece ever meets another.
fn a_row_each(rng: &mut Rng) -> Setup {
    let mut setup = scatter(rng, 12, 10);
    for (row, piece) in (3..).zip(&mut setup.pieces) {
        *piece = Piece { cell: Cell::new(row, 12), heading: Heading::Right };
    }
    setup
}

/// The turn in which the game ends, or -1 if it outlasts `last_turn`.
fn ending<E: Edition>(setup: &Setup, last_turn: usize) -> i32 {
    let rules = Rules { last_turn, ..Jointed::<E>::OFFICIAL };
    Play::<Jointed<E>>::new(setup, rules).solve()
}

/// The first draw that `is_wanted`; failing that, any.
fn sift(mut draw: impl FnMut() -> Setup, is_wanted: impl Fn(&Setup) -> bool) -> Setup {
    for _ in 0..TRIES {
        let setup = draw();
        if is_wanted(&setup) {
            return setup;
        }
    }
    draw()
}

/// Most random games never end, and their -1 hides nearly every bug.
fn ending_within<E: Edition>(rng: &mut Rng, side: i32, count: usize, turns: usize) -> Setup {
    sift(|| scatter(rng, side, count), |setup| ending::<E>(setup, turns) > 0)
}

/// Pieces are stuck on blue, and would make four with a load that bounces off them.
fn bump<E: Edition>(rng: &mut Rng) -> Setup {
    let last_turn = 8;
    let heedless = Rules { look_ahead: overlook_blue_under_a_high_pile, last_turn, ..Jointed::<E>::OFFICIAL };
    let bumps = |setup: &Setup| Play::<Jointed<E>>::new(setup, heedless).solve() != ending::<E>(setup, last_turn);
    sift(|| stuck_on_a_blue_top_row(rng), bumps)
}

fn stuck_on_a_blue_top_row(rng: &mut Rng) -> Setup {
    let mut setup = scatter(rng, 4, 10);
    for col in 1..=4 {
        setup.colours[Cell::new(1, col)] = Colour::Blue;
    }
    for piece in &mut setup.pieces {
        if piece.cell.row == 1 {
            piece.heading = Heading::Left;
        }
    }
    setup
}

/// A stored game, on a board padded with blue, which acts as the edge did, and in one of its eight symmetries.
fn long_game<E: Edition>(rng: &mut Rng, which: usize) -> Setup {
    // Copies of one game are one piece of evidence, so naming a wrong limit takes a file of many games.
    let mut setup: Setup = rng.stored(E::LONG_GAMES[which]);
    let side = rng.range(setup.colours.bounds().rows..=12);
    let bounds = Bounds::from(1, side, side);
    setup.colours = Grid::new(bounds, |cell| setup.colours.get(cell).unwrap_or(Colour::Blue));
    // Two reflections, taken in turn, pass through every symmetry.
    for nth in 0..rng.below(8) {
        if nth % 2 == 0 {
            reflect(&mut setup, Cell::transposed, Heading::transposed);
        } else {
            reflect(&mut setup, |cell| Cell::new(cell.row, side + 1 - cell.col), Heading::mirrored);
        }
    }
    setup
}

fn reflect(setup: &mut Setup, cell: impl Fn(Cell) -> Cell, heading: fn(Heading) -> Heading) {
    setup.colours = Grid::new(setup.colours.bounds(), |at| setup.colours[cell(at)]);
    for piece in &mut setup.pieces {
        piece.cell = cell(piece.cell);
        piece.heading = heading(piece.heading);
    }
}
