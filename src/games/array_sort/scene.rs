use super::rules::State;
use super::{ArraySort, Event, Puzzle};
use crate::game::{Board, Bounds, Cell, Scene, Scenes, Tone};
use crate::text::{Text, text};

impl Scenes for ArraySort {
    const LEGEND: Text = Text::new("The number in round brackets is A[r][c]", "소괄호 안의 수: A[r][c]");

    fn moment(_: &Puzzle, state: &State) -> Text {
        let second = state.second;
        text!("second {second}", "{second}초")
    }

    fn scene(puzzle: &Puzzle, state: &State) -> Scene {
        let bounds @ Bounds { rows, cols, .. } = state.array.bounds();
        let focus = if bounds.contains(puzzle.target) { puzzle.target } else { Cell::new(1, 1) };
        let mut board = Board::new(bounds, focus);
        for (cell, value) in state.array.iter() {
            if cell == puzzle.target {
                board.paint(cell, Tone::Yellow, format!("({value})"));
            } else {
                board.paint(cell, if value == 0 { Tone::Grey } else { Tone::Plain }, value);
            }
        }
        Scene::of(board).fact("size", "크기", format!("{rows}×{cols}"))
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::SortedRows { rows, cols_before, cols } => text!(
                "The array is {rows}×{cols_before}. Its rows are sorted, and the longest has {cols} numbers.",
                "{rows}×{cols_before} 배열에 R 연산을 합니다. 가장 긴 행은 {cols}칸입니다."
            ),
            Event::SortedColumns { cols, rows_before, rows } => text!(
                "The array is {rows_before}×{cols}. Its columns are sorted, and the longest has {rows} numbers.",
                "{rows_before}×{cols} 배열에 C 연산을 합니다. 가장 긴 열은 {rows}칸입니다."
            ),
            Event::Found { second } => text!("A[r][c] is k at second {second}.", "{second}초에 A[r][c]가 k입니다."),
            Event::GaveUp { second } => {
                text!("The search is given up at second {second}.", "{second}초에 찾기를 그만둡니다.")
            }
        }
    }
}
