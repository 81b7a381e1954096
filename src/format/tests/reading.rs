use super::{GAMES, described, description_of, inputs_of};
use crate::input::{Reader, Strictness};
use crate::problem::edits::edited;
use crate::problem::game_with_id;
use crate::rng::Rng;

#[test]
fn a_description_accepts_just_what_its_game_accepts() {
    for id in GAMES {
        let game = game_with_id(id).unwrap();
        let description = description_of(id);
        let rng = &mut Rng::new(0, 0);
        let mut verdicts = [0, 0];
        for input in inputs_of(&description).iter().filter(|input| input.len() < 500) {
            for _ in 0..20 {
                let input = edited(input, rng);
                let is_valid = game.read(&mut Reader::new(input.as_bytes(), Strictness::Judge)).is_ok();
                assert_eq!(description.check(&input).is_ok(), is_valid, "{id}\n{input}");
                verdicts[usize::from(is_valid)] += 1;
            }
        }
        assert!(verdicts.iter().all(|&count| count > 20), "{id}: {verdicts:?}");
    }
}

#[test]
fn an_input_is_read_as_people_save_it() {
    let description = described("N=0..3 c=U|down\nA[N]=-9..9\nS{2}=a..z|#");
    let clean = "2 down\n-1 5\na#\n";
    for input in [
        "2 down\r\n-1 5\r\na#",
        "2 down\r-1 5\ra#\r",
        "\n 2\tDOWN \n\n-1\u{A0}5\na#\n\n\n",
        "\u{FEFF}\"2\",\"down\"\n-1;5\na#,\n",
    ] {
        assert_eq!(description.tidied(input).as_deref(), Ok(clean), "{input:?}");
    }
    assert_eq!(description.tidied("0 u\nab").as_deref(), Ok("0 U\n\nab\n"));
}

#[test]
fn a_misfit_has_the_line_of_the_input_and_of_the_description() {
    let edges = "N=2..9 M=1..9\nrepeat M\n  u=1..N v=1..N\n  simple u v\n  connected u v";
    let either = "either\n  t=1 x=1..9\n  t=2 y=1..5";
    for (text, input, line, words) in [
        (edges, "3 2\n1 2\n\n2 4\n", 4, "expected v (1 to 3), found `4` (f:3: `v=1..N`)"),
        (edges, "3 2\n1 2\n2 1\n", 3, "repeats line 2 (f:4: `simple u v`)"),
        (edges, "3 2\n1 1\n", 2, "to itself (f:4"),
        (edges, "4 3\n1 2\n2 3\n3 1\n", 4, "do not connect all vertices (f:5"),
        (edges, "3 2\n1 2\n", 3, "the input ends here (f:3"),
        (edges, "3 2\n1\n2\n", 2, "the line ends here (f:3"),
        (edges, "3 2 1\n", 1, "expected the end of the line, found `1` (f:1"),
        (edges, "2 1\n1 2\n1 2\n", 3, "has ended (f:5)"),
        (either, "2 7", 1, "expected y (1 to 5), found `7` (f:3"),
        ("repeat 2\n  u=1..3 v=1..3\n  tree u v", "1 2\n2 1", 2, "closes a cycle (f:3"),
        ("repeat 2\n  a=1..3\n  sorted a", "2\n1", 2, "less than the one before (f:3"),
        ("A[3]=1..3\ndistinct A", "1 2 1", 1, "value 3 repeats an earlier one (f:2"),
        ("A[3]=1..3\nsorted A", "1 3 2", 1, "value 3 is less than the one before (f:2"),
        ("a=1..3\nb=1..3\nrequire a < b", "2\n2", 2, "breaks a guarantee (f:3: `require a < b`)"),
        ("S{3}=a..z", "aBc", 1, "found `B`"),
        ("S{3}=a..z", "ab", 1, "expected 3 characters"),
        ("A[3]=0|1", "010", 1, "write `{N}`"),
        ("a=0..999", "010", 1, "found `010`"),
        ("N=1..3 M=N", "2 2", 1, "write `N..N`"),
        ("N=1..10^18\nA[N]=0|1", "999999999999\n1", 1, "limit of 3 million"),
    ] {
        let error = described(text).check(input).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(words), "{text}\n{input}\n{error}");
    }
}
