use super::Cube;
use super::input::Face::{Back, Down, Front, Left, Right, Up};
use super::wrong_rules::*;
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const FACE_SPINS: Text = Text::new(
    "the nine stickers of the turned face spin too, in the direction of the turn.",
    "돌리는 면의 아홉 칸도 돌리는 방향으로 함께 회전합니다.",
);

impl Mistakes for Cube {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<Cube>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<Cube>] = &[
    Mistake {
        id: "face-turned-backwards",
        cause: Text::new("some face is turned the wrong way.", "어떤 면을 반대 방향으로 돌립니다."),
        rule: Text::new(
            "+ is clockwise for someone who looks straight at the turned face.",
            "+는 돌리는 면을 정면에서 보았을 때의 시계 방향입니다.",
        ),
        hint: Text::new(
            "Try each face alone. B, D and L look anticlockwise from the front, the top and the right.",
            "면을 하나씩만 돌려 보세요. B, D, L의 시계 방향은 앞, 위, 오른쪽에서 보면 반시계 방향입니다.",
        ),
        forms: &[
            |v| swap!(v, is_clockwise = |turn| backwards_for(&[Back], turn)),
            |v| swap!(v, is_clockwise = |turn| backwards_for(&[Down], turn)),
            |v| swap!(v, is_clockwise = |turn| backwards_for(&[Left], turn)),
            |v| swap!(v, is_clockwise = |turn| backwards_for(&[Front], turn)),
            |v| swap!(v, is_clockwise = |turn| backwards_for(&[Back, Down, Left], turn)),
        ],
    },
    Mistake {
        id: "strip-not-reversed",
        cause: Text::new(
            "one strip beside a turned face is copied from the wrong end.",
            "돌리는 면의 옆줄 하나를 거꾸로 된 순서로 옮깁니다.",
        ),
        rule: Text::new(
            "the twelve stickers round a face move as one ring, and keep their order in it.",
            "면을 둘러싼 열두 칸은 고리처럼 순서를 지키며 함께 움직입니다.",
        ),
        hint: Text::new(
            "Follow one corner sticker through the turn. On some faces its index runs from 2 down to 0.",
            "모서리 한 칸이 어디로 가는지 따라가 보세요. 어떤 면에서는 인덱스가 2에서 0으로 거꾸로 갑니다.",
        ),
        forms: &[
            |v| swap!(v, ring = |face| flip_a_strip(Back, Right, face)),
            |v| swap!(v, ring = |face| flip_a_strip(Back, Left, face)),
            |v| swap!(v, ring = |face| flip_a_strip(Back, Down, face)),
            |v| swap!(v, ring = |face| flip_a_strip(Back, Up, face)),
            |v| swap!(v, ring = |face| flip_a_strip(Left, Back, face)),
            |v| swap!(v, ring = |face| flip_a_strip(Right, Back, face)),
            |v| swap!(v, ring = |face| flip_a_strip(Front, Down, face)),
        ],
    },
    Mistake {
        id: "face-left-still",
        cause: Text::new(
            "only the strips round a face move, and not the face.",
            "옆줄만 옮기고 돌리는 면은 그대로 둡니다.",
        ),
        rule: FACE_SPINS,
        hint: Text::new("Rotate the face's own 3×3 grid as well.", "그 면의 3×3 배열도 함께 회전시키세요."),
        forms: &[|v| swap!(v, spin = |stickers| stickers)],
    },
    Mistake {
        id: "face-spun-backwards",
        cause: Text::new("the face spins against the strips round it.", "돌리는 면이 옆줄과 반대 방향으로 회전합니다."),
        rule: FACE_SPINS,
        hint: Text::new(
            "Clockwise, the new [r][c] is the old [2-c][r].",
            "시계 방향이면 새 [r][c]는 원래의 [2-c][r]입니다.",
        ),
        forms: &[|v| swap!(v, spin = spin_backwards)],
    },
    Mistake {
        id: "cube-not-reset",
        cause: Text::new(
            "a test starts with the cube as the last one left it.",
            "앞 테스트 케이스가 끝난 상태의 큐브로 다음 테스트 케이스를 시작합니다.",
        ),
        rule: Text::new("each test starts with a solved cube.", "테스트 케이스마다 다 맞춰진 큐브로 시작합니다."),
        hint: Text::new(
            "Set the cube up inside the loop over the tests.",
            "큐브 초기화를 테스트 케이스 반복문 안으로 옮기세요.",
        ),
        forms: &[|v| swap!(v, begin = |_| {})],
    },
];
