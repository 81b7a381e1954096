//! Saved inputs belong to one problem, and given ones come before them.

use crate::home::{Home, assert_has, shown, warnings};

const SUM: &str = "print(sum(map(int, input().split())))";
/// Right for positive numbers, which are all that its problem has.
const LARGEST: &str = "print(max(0, *map(int, input().split())))";

/// Two problems whose folders are both called `a`.
fn namesakes() -> Home {
    let home = Home::new();
    home.write("week1/a/1.in", "-1 -2\n").write("week1/a/correct.py", SUM);
    home.write("week2/a/1.in", "1 2\n").write("week2/a/correct.py", "print(max(map(int, input().split())))");
    home.write("wrong.py", "print(7)").write("largest.py", LARGEST);
    home
}

#[test]
fn a_problem_of_the_same_name_does_not_get_them() {
    let home = namesakes();
    assert_eq!(shown(&home.check(&["week1/a", "wrong.py"]), "path"), ".banrye/a/1.in");
    let other = home.check(&["week2/a", "largest.py"]);
    assert_eq!((other["verdict"].as_str(), warnings(&other)), (Some("passed"), vec!["few-inputs"]));
    assert_eq!(shown(&home.check(&["week2/a", "wrong.py"]), "path"), ".banrye/a/2.in");
    assert_eq!(shown(&home.check(&["week1/a", "wrong.py", "--runs", "1"]), "path"), ".banrye/a/1.in");
}

#[test]
fn one_with_no_owner_is_tried_where_its_answer_fits() {
    let home = namesakes();
    home.write(".banrye/a/1.in", "-5 -6\n").write(".banrye/a/1.out", "-11\n");
    assert_eq!(shown(&home.check(&["week1/a", "wrong.py", "--runs", "1"]), "input"), "-5 -6\n");
    let other = home.check(&["week2/a", "largest.py"]);
    assert_eq!(
        (other["verdict"].as_str(), warnings(&other)),
        (Some("passed"), vec!["few-inputs", "saved-input-skipped"])
    );
}

#[test]
fn they_outlive_an_edit_of_the_reference_and_say_where_they_came_from() {
    let home = Home::new();
    home.write("slow.py", SUM)
        .write("bad.py", "print(3, 4)")
        .write("good.py", "print(0, 0)")
        .write("my.py", "print(0)");
    home.check(&["my.py", "--reference", "slow.py", "--generator", "bad.py", "--shrink-time", "0"]);

    home.write("slow.py", LARGEST);
    let report = home.check(&["my.py", "--reference", "slow.py", "--generator", "good.py", "--shrink-time", "0"]);
    assert_eq!((shown(&report, "input"), &*home.read(".banrye/slow/1.out")), ("3 4\n", "4\n"));
    assert_has(&report["warnings"].to_string(), "from bad.py, seed");
    assert_has(&report["warnings"].to_string(), "delete .banrye/slow/1.in");
}

#[test]
fn those_under_a_references_digest_are_still_tried() {
    let home = Home::new();
    home.write("slow.py", SUM).write("gen.py", "print(0, 0)").write("my.py", "print(0)");
    home.write(".banrye/slow-0a1b2c/1.in", "3 4\n").write(".banrye/slow-0a1b2c/1.out", "7\n");
    let report = home.check(&["my.py", "--reference", "slow.py", "--generator", "gen.py", "--shrink-time", "0"]);
    assert_eq!(shown(&report, "input"), "3 4\n");
}

#[test]
fn given_inputs_run_first_and_all_of_them() {
    let home = namesakes();
    home.write(".banrye/a/1.in", "3 4\n").write("seven.txt", "5 2\n").write("eight.txt", "4 4\n");
    let given = ["--input", "seven.txt", "--input", "eight.txt"];
    let report = home.check(&[&["week1/a", "wrong.py", "--runs", "1", "--shrink-time", "0"], &given[..]].concat());
    assert_eq!((shown(&report, "input"), report["first_failure"].as_u64()), ("4 4\n", Some(2)));
}

#[test]
fn a_game_tries_what_was_saved_for_the_library_problem_of_its_number() {
    let home = Home::new();
    home.write(".banrye/3190/1.in", "77\n0\n1\n900 L\n").write(".banrye/3190/1.out", "77\n");
    let report = home.write("my.py", "print(0)").check(&["3190", "my.py", "--shrink-time", "0", "--no-explain"]);
    assert_eq!(report["counterexample"]["input"], "77\n0\n1\n900 L\n");
}
