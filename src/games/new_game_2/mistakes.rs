use super::rules::is_lowest;
use super::wrong_rules::*;
use super::{Edition, Stacking};
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const STUCK: Text = Text::new(
    "a piece that is blocked both ways turns round exactly once, and stays with its load.",
    "양쪽이 모두 막힌 말은 방향을 딱 한 번 바꾸고, 업은 말과 함께 제자리에 있습니다.",
);
const END: Text = Text::new(
    "the game ends the moment that any move makes a pile of four or more.",
    "어떤 이동으로든 말이 4개 이상 쌓이는 순간 게임이 끝납니다.",
);
const BOUNCE: Text = Text::new(
    "a blocked piece turns round for good and then moves as usual: red flips the load, and blue or the edge stops it.",
    "막힌 말은 방향을 바꾼 뒤 평소처럼 움직입니다. 빨간 칸이면 뒤집고, 파란 칸이나 판 밖이면 멈추며, 바뀐 방향은 유지됩니다.",
);
const FLIP: Text = Text::new(
    "only red turns anything upside down, and only the load that arrives.",
    "순서는 빨간 칸에서만, 그것도 옮겨 온 말들만 뒤집습니다.",
);
const LOAD: Text = Text::new(
    "the mover takes the pieces above it to the new cell, and leaves those below.",
    "움직이는 말은 자기 위의 말을 새 칸으로 데려가고, 아래의 말은 두고 갑니다.",
);
const LIMIT: Text = Text::new(
    "turns 1 to 1000 count, so 1000 is a possible answer and 1001 is not.",
    "1턴부터 1000턴까지만 셉니다. 1000은 답이 될 수 있고 1001은 될 수 없습니다.",
);
const LOOP_BOUND: Text =
    Text::new("Check the bound of the turn loop: < or <=.", "턴 반복문의 경계가 <인지 <=인지 확인하세요.");

/// No piece is passed over there, and the first of these is its official rule.
const NOT_IN_NEW_GAME_2: &[&str] = &["every-piece-moves", "skipped-piece-turns", "bottoms-fixed-at-turn-start"];
/// Piles never split there and nothing carries a stuck piece away, and the first of these is its official rule.
const NOT_IN_NEW_GAME: &[&str] = &["bottom-only", "whole-pile-moves", "end-check-after-turn", "stuck-keeps-direction"];

impl<E: Edition> Mistakes for Stacking<E> {
    fn mistakes() -> Vec<Mistake<Self>> {
        let absent = if E::ONLY_THE_LOWEST_MOVES { NOT_IN_NEW_GAME } else { NOT_IN_NEW_GAME_2 };
        let mut mistakes = catalogue();
        mistakes.retain(|mistake| !absent.contains(&mistake.id));
        mistakes
    }

    fn caveat(id: &str) -> Option<Text> {
        matches!(id, "limit-999" | "limit-1001").then_some(Text::new(
            "Such games are very rare, and the judge seems to accept programs with this mistake alone.",
            "이런 게임은 아주 드물어서, 이 실수 하나뿐인 프로그램은 채점 서버를 통과하는 것으로 보입니다.",
        ))
    }
}

fn catalogue<E: Edition>() -> Vec<Mistake<Stacking<E>>> {
    vec![
        Mistake {
            id: "stuck-pieces-vanish",
            cause: Text::new(
                "pieces that are blocked both ways drop off the board.",
                "양쪽이 막힌 말이 판에서 사라집니다.",
            ),
            rule: STUCK,
            hint: Text::new(
                "Look for a load that is lifted before the move is known to be possible.",
                "갈 수 있는지 확인하기 전에 말을 칸에서 빼고 있지 않은지 보세요.",
            ),
            forms: &[|v| swap!(v, put_back = |_| {}, advance = advance_unless_lost)],
        },
        Mistake {
            id: "stuck-keeps-direction",
            cause: Text::new(
                "a piece that is blocked both ways keeps its old direction.",
                "양쪽이 막힌 말의 방향이 바뀌지 않습니다.",
            ),
            rule: STUCK,
            hint: Text::new(
                "Store the new direction before the second test, and do not reverse it again.",
                "두 번째 검사 전에 바뀐 방향을 저장하고, 다시 뒤집지 마세요.",
            ),
            forms: &[|v| swap!(v, stay = stay_and_turn_back)],
        },
        Mistake {
            id: "end-check-after-turn",
            cause: Text::new(
                "piles are measured only after a whole turn, when a high one may have split again.",
                "턴이 다 끝난 뒤에만 높이를 검사해서, 턴 도중에 쌓였다 흩어진 더미를 놓칩니다.",
            ),
            rule: END,
            hint: Text::new(
                "Move the test for the end into the loop over the pieces.",
                "종료 검사를 말 반복문 안으로 옮기세요.",
            ),
            forms: &[|v| swap!(v, final_pile = any_pile_after_the_turn)],
        },
        Mistake {
            id: "end-exactly-four",
            cause: Text::new(
                "only a pile of exactly four ends the game, so a jump to five or six plays on.",
                "정확히 4개일 때만 끝나서, 한 번에 5개나 6개가 되면 계속 진행합니다.",
            ),
            rule: END,
            hint: Text::new("Look for == 4 where >= 4 is needed.", ">= 4여야 할 곳에 == 4를 쓰지 않았는지 보세요."),
            forms: &[|v| swap!(v, is_high_enough = |height| height == 4)],
        },
        Mistake {
            id: "no-end-check-after-bounce",
            cause: Text::new(
                "the pile is not measured after a move that followed a turn-round.",
                "방향을 바꾸고 이동한 뒤에는 높이를 검사하지 않습니다.",
            ),
            rule: END,
            hint: Text::new(
                "Check that the branch for blue and the edge also tests for the end.",
                "파란 칸과 판 밖을 처리하는 분기에서도 종료를 검사하는지 확인하세요.",
            ),
            forms: &[|v| swap!(v, bounce = bounce_without_measuring)],
        },
        Mistake {
            id: "end-check-before-colour",
            cause: Text::new(
                "the game ends when a load only faces a blue cell whose pieces would make it four high.",
                "파란 칸의 말과 합쳐 4개가 되면, 그 칸에 들어가지 못하는데도 게임을 끝냅니다.",
            ),
            rule: END,
            hint: Text::new(
                "Count the pile after the move, not before the cell's colour is looked at. Pieces can start on blue.",
                "칸의 색을 보기 전이 아니라 이동한 뒤에 높이를 세세요. 말은 파란 칸에서 시작할 수도 있습니다.",
            ),
            forms: &[|v| swap!(v, look_ahead = overlook_blue_under_a_high_pile)],
        },
        Mistake {
            id: "bounce-ignores-red",
            cause: Text::new(
                "a move after turning round does not flip the load on red.",
                "방향을 바꾸고 들어간 빨간 칸에서 순서를 뒤집지 않습니다.",
            ),
            rule: BOUNCE,
            hint: Text::new(
                "After turning round, go through the same colour test as a straight move.",
                "방향을 바꾼 뒤에도 보통 이동과 같은 색 검사를 거치게 하세요.",
            ),
            forms: &[|v| swap!(v, at_edge = bounce_ignoring_red, at_blue = bounce_ignoring_red)],
        },
        Mistake {
            id: "edge-bounce-ignores-red",
            cause: Text::new(
                "a move after turning at the edge does not flip the load on red.",
                "판 끝에서 방향을 바꾸고 들어간 빨간 칸에서 순서를 뒤집지 않습니다.",
            ),
            rule: BOUNCE,
            hint: Text::new(
                "Compare the branch for the edge with the one for blue: they must do the same.",
                "판 밖 분기와 파란 칸 분기를 비교해 보세요. 둘은 똑같아야 합니다.",
            ),
            forms: &[|v| swap!(v, at_edge = bounce_ignoring_red)],
        },
        Mistake {
            id: "blue-bounce-ignores-red",
            cause: Text::new(
                "a move after turning at blue does not flip the load on red.",
                "파란 칸 앞에서 방향을 바꾸고 들어간 빨간 칸에서 순서를 뒤집지 않습니다.",
            ),
            rule: BOUNCE,
            hint: Text::new(
                "Compare the branch for blue with the one for the edge: they must do the same.",
                "파란 칸 분기와 판 밖 분기를 비교해 보세요. 둘은 똑같아야 합니다.",
            ),
            forms: &[|v| swap!(v, at_blue = bounce_ignoring_red)],
        },
        Mistake {
            id: "bounce-direction-not-saved",
            cause: Text::new(
                "a piece that turns round and moves goes back to its old direction.",
                "방향을 바꾸고 이동한 말이 원래 방향으로 되돌아갑니다.",
            ),
            rule: BOUNCE,
            hint: Text::new(
                "Check that the reversed direction is stored in the piece, not only in a local variable.",
                "바뀐 방향을 지역 변수뿐 아니라 말에도 저장하는지 확인하세요.",
            ),
            forms: &[|v| swap!(v, go_back = go_back_and_forget_the_heading)],
        },
        Mistake {
            id: "bounce-onto-blue",
            cause: Text::new(
                "after turning round, a piece walks onto blue.",
                "방향을 바꾼 뒤에는 파란 칸에도 들어갑니다.",
            ),
            rule: BOUNCE,
            hint: Text::new(
                "The second look must test for blue as well as for the edge.",
                "두 번째 검사에서도 판 밖뿐 아니라 파란 칸까지 확인해야 합니다.",
            ),
            forms: &[|v| swap!(v, is_stuck = |colour| colour.is_none())],
        },
        Mistake {
            id: "bounce-without-step",
            cause: Text::new(
                "a blocked piece only turns round, and does not move.",
                "막힌 말이 방향만 바꾸고 움직이지 않습니다.",
            ),
            rule: BOUNCE,
            hint: Text::new(
                "Look for a continue or a return straight after the direction is reversed.",
                "방향을 뒤집은 직후의 continue나 return을 찾아보세요.",
            ),
            forms: &[|v| swap!(v, is_stuck = |_| true)],
        },
        Mistake {
            id: "red-reverses-whole-pile",
            cause: Text::new(
                "red also flips the pieces that were there already.",
                "빨간 칸에 원래 있던 말까지 함께 뒤집습니다.",
            ),
            rule: FLIP,
            hint: Text::new(
                "Reverse the load before adding it to the cell, not the cell afterwards.",
                "칸에 올린 뒤에 칸 전체를 뒤집지 말고, 올리기 전에 옮길 말만 뒤집으세요.",
            ),
            forms: &[|v| swap!(v, flip = |pile, _| pile.reverse())],
        },
        Mistake {
            id: "white-reverses",
            cause: Text::new("the load is turned upside down on white too.", "흰 칸에서도 말의 순서가 뒤집힙니다."),
            rule: FLIP,
            hint: Text::new(
                "Check from which end the white branch takes pieces: popping a stack reverses them.",
                "흰 칸 분기가 어느 쪽 끝에서 말을 꺼내는지 보세요. 스택에서 pop하면 순서가 뒤집힙니다.",
            ),
            forms: &[|v| swap!(v, flips = |_| true)],
        },
        Mistake {
            id: "rider-position-stale",
            cause: Text::new(
                "carried pieces keep their old recorded position.",
                "업혀 간 말의 좌표가 갱신되지 않습니다.",
            ),
            rule: LOAD,
            hint: Text::new(
                "Update the row and column of every piece in the load.",
                "함께 옮긴 모든 말의 행과 열을 갱신하세요.",
            ),
            forms: &[|v| swap!(v, carry = carry_only_the_mover, advance = advance_unless_lost)],
        },
        Mistake {
            id: "riders-turn-too",
            cause: Text::new(
                "when the mover turns round, the pieces that it carries change direction too.",
                "움직이는 말이 돌아설 때 업힌 말의 방향까지 바뀝니다.",
            ),
            rule: Text::new(
                "only the mover turns round; the pieces above it keep their directions.",
                "방향은 움직이는 말만 바꾸고, 업힌 말의 방향은 그대로입니다.",
            ),
            hint: Text::new(
                "Look for a change of direction inside the loop over the load.",
                "함께 옮길 말을 도는 반복문 안에서 방향을 바꾸는 곳을 찾아보세요.",
            ),
            forms: &[
                |v| swap!(v, turn_round = turn_riders_round_too),
                |v| swap!(v, turn_round = turn_riders_the_same_way),
            ],
        },
        Mistake {
            id: "skipped-piece-turns",
            cause: Text::new(
                "a piece that stands on another still turns round when it faces blue or the edge.",
                "다른 말 위에 있는 말도 앞이 파란 칸이나 판 밖이면 방향을 바꿉니다.",
            ),
            rule: Text::new(
                "a piece that is not the lowest of its pile does nothing: it neither moves nor turns round.",
                "맨 아래가 아닌 말은 자기 차례에 움직이지도, 방향을 바꾸지도 않습니다.",
            ),
            hint: Text::new(
                "Test that the piece is the lowest before you look at the cell ahead.",
                "앞 칸을 보기 전에 맨 아래 말인지부터 검사하세요.",
            ),
            forms: &[|v| swap!(v, sit_out = turn_round_while_sitting_out)],
        },
        Mistake {
            id: "bottoms-fixed-at-turn-start",
            cause: Text::new(
                "a piece that red brings to the bottom during a turn loses its move in that turn.",
                "턴 도중에 빨간 칸에서 뒤집혀 맨 아래가 된 말이 그 턴에 움직이지 못합니다.",
            ),
            rule: Text::new(
                "a piece moves if it is the lowest when its own move comes, wherever it was when the turn began.",
                "턴을 시작할 때 어디 있었든, 자기 차례에 맨 아래에 있으면 움직입니다.",
            ),
            hint: Text::new(
                "Look for a list of movers made at the start of the turn, or a flag for pieces that have moved.",
                "턴을 시작할 때 움직일 말을 미리 모아 두거나, 이미 옮긴 말에 표시를 하는 곳을 찾아보세요.",
            ),
            forms: &[|v| swap!(v, take_move = take_move_unless_carried)],
        },
        Mistake {
            id: "last-row-and-column-outside",
            cause: Text::new(
                "the last row and the last column count as off the board.",
                "마지막 행과 마지막 열을 판 밖으로 칩니다.",
            ),
            rule: Text::new(
                "rows and columns run from 1 to N, and N is on the board.",
                "행과 열은 1부터 N까지이고, N행과 N열도 판 안입니다.",
            ),
            hint: Text::new(
                "If positions count from 1, the test for the edge is > N, not >= N.",
                "좌표를 1부터 센다면 판 밖 조건은 >= N이 아니라 > N입니다.",
            ),
            forms: &[|v| v.after_start("board", drop_the_last_row_and_column)],
        },
        Mistake {
            id: "axes-swapped",
            cause: Text::new(
                "rows and columns are exchanged in the directions.",
                "방향의 행과 열이 뒤바뀌어 있습니다.",
            ),
            rule: Text::new("1 is right, 2 left, 3 up, 4 down.", "1은 오른쪽, 2는 왼쪽, 3은 위, 4는 아래입니다."),
            hint: Text::new(
                "Check which of dx and dy is added to the row.",
                "dx와 dy 가운데 어느 것을 행에 더하는지 확인하세요.",
            ),
            forms: &[|v| v.misread("directions", transpose_headings)],
        },
        Mistake {
            id: "whole-pile-moves",
            cause: Text::new(
                "the mover takes the pieces below it along too.",
                "움직이는 말이 자기 아래의 말까지 데려갑니다.",
            ),
            rule: LOAD,
            hint: Text::new("Split the pile at the mover's index.", "움직이는 말의 위치에서 더미를 나누세요."),
            forms: &[|v| swap!(v, take_move = take_the_whole_pile)],
        },
        Mistake {
            id: "limit-999",
            cause: Text::new("turn 1000 does not count.", "1000번째 턴을 세지 않습니다."),
            rule: LIMIT,
            hint: LOOP_BOUND,
            forms: &[|v| swap!(v, last_turn = 999)],
        },
        Mistake {
            id: "limit-1001",
            cause: Text::new("turn 1001 counts too.", "1001번째 턴까지 셉니다."),
            rule: LIMIT,
            hint: LOOP_BOUND,
            forms: &[|v| swap!(v, last_turn = 1001)],
        },
        Mistake {
            id: "limit-100",
            cause: Text::new("the game is given up after 100 turns.", "100턴까지만 진행하고 포기합니다."),
            rule: LIMIT,
            hint: Text::new(
                "Count the zeros in the bound of the turn loop.",
                "턴 반복문의 상한에 0이 하나 빠지지 않았는지 보세요.",
            ),
            forms: &[|v| swap!(v, last_turn = 100)],
        },
        Mistake {
            id: "bottom-only",
            cause: Text::new("only the lowest piece of a pile moves.", "맨 아래에 있는 말만 움직입니다."),
            rule: Text::new(
                "every piece takes its move, wherever it is in its pile. (Only the lowest moves in New Game, 17780.)",
                "말은 더미의 어디에 있든 자기 차례에 움직입니다. (맨 아래 말만 움직이는 것은 17780번 새로운 게임입니다.)",
            ),
            hint: Text::new(
                "Look for a test that the piece is first in its cell.",
                "말이 그 칸의 첫 번째인지 검사하는 곳을 찾아보세요.",
            ),
            forms: &[|v| swap!(v, may_move = is_lowest)],
        },
        Mistake {
            id: "every-piece-moves",
            cause: Text::new(
                "a piece moves even when it stands on another.",
                "다른 말 위에 올라가 있는 말도 움직입니다.",
            ),
            rule: Text::new(
                "only the lowest piece of a pile moves or turns round. (All move in New Game 2, 17837.)",
                "더미의 맨 아래 말만 움직이거나 방향을 바꿉니다. (모든 말이 움직이는 것은 17837번 새로운 게임 2입니다.)",
            ),
            hint: Text::new("Skip a piece that is not first in its cell.", "그 칸의 첫 번째가 아닌 말은 건너뛰세요."),
            forms: &[|v| swap!(v, may_move = |_| true)],
        },
    ]
}
