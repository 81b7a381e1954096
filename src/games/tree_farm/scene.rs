use super::rules::{Stand, State};
use super::{Event, Farm, TreeFarm};
use crate::game::{Board, Cell, Scene, Scenes, Token, Tone};
use crate::text::{Text, counted, text};

const SEASONS: [Text; 4] =
    [Text::new("spring", "봄"), Text::new("summer", "여름"), Text::new("autumn", "가을"), Text::new("winter", "겨울")];

impl Scenes for TreeFarm {
    const LEGEND: Text = Text::new(
        "7:1×3+4 is a cell with 7 food, three trees of age 1 and one of age 4. A dead tree's age is in round brackets",
        "7:1×3+4: 양분 7, 나이 1인 나무 3그루, 나이 4인 나무 1그루. 소괄호 안은 죽은 나무의 나이",
    );
    const PAGE_LEGEND: Text = Text::new(
        "A cell's own number is its food. Green 1×3 is three trees of age 1, and the grey ones have died",
        "칸의 숫자: 양분, 초록색 1×3: 나이 1인 나무 3그루, 회색: 죽은 나무",
    );

    fn moment(_: &Farm, state: &State) -> Text {
        let year = state.seasons.div_ceil(4);
        text!(
            "year {year}, {season}",
            "{year}년째 {season}",
            season = SEASONS[(state.seasons as usize + 3) % 4].clone()
        )
    }

    fn scene(_: &Farm, state: &State) -> Scene {
        let bounds = state.plots.bounds();
        let focus = bounds.cells().find(|&cell| !state.plots[cell].living.is_empty());
        let mut board = Board::new(bounds, focus.unwrap_or(Cell::new(1, 1)));
        for cell in board.shown.cells() {
            let plot = &state.plots[cell];
            board.paint(cell, Tone::Plain, plot.food);
            let living = by_age(&plot.living).map(|label| (Tone::Green, label));
            let dead = by_age(&plot.dead).map(|label| (Tone::Grey, format!("({label})")));
            for (level, (tone, label)) in living.chain(dead).enumerate() {
                board.place(Token::new((level * bounds.area() + bounds.index(cell)) as u64, cell, tone, label));
            }
        }
        Scene::of(board).fact("trees", "나무", state.trees())
    }

    fn narrate(event: &Event) -> Text {
        let some = |trees| counted(trees, "tree", "나무 #그루");
        match *event {
            Event::Grew { cell, trees, food_left } => text!(
                "{cell} feeds {trees}, and has {food_left} food left.",
                "{cell}에서 {trees}가 자라고, 양분이 {food_left}만큼 남습니다.",
                trees = some(trees)
            ),
            Event::Starved { cell, trees } => {
                text!("{cell} loses {trees} to hunger.", "{cell}에서 {trees}가 죽습니다.", trees = some(trees))
            }
            Event::Rotted { cell, food } => {
                text!("Dead trees add {food} food to {cell}.", "{cell}의 죽은 나무가 양분을 {food}만큼 남깁니다.")
            }
            Event::Bred { cell, trees } => text!(
                "Seeds from {trees} at {cell} sprout all around.",
                "{cell}의 {trees}가 둘레의 칸에 번식합니다.",
                trees = some(trees)
            ),
            Event::Supplied => Text::new("Every cell gains its yearly food.", "모든 칸에 양분이 더해집니다."),
        }
    }
}

/// A label for each stand, from the youngest, in whatever order the trees eat.
fn by_age(stands: &[Stand]) -> impl Iterator<Item = String> {
    let mut stands = stands.to_vec();
    stands.sort_by_key(|stand| stand.age);
    stands.into_iter().map(|Stand { age, trees }| if trees == 1 { age.to_string() } else { format!("{age}×{trees}") })
}
