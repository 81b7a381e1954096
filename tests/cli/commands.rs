//! `solve`, `replay`, `generate`, `games`, `completions` and help.

use serde_json::Value;

use crate::home::{Home, assert_has, fixture, names};

const TWO_SHARKS: &str = "2 2 2\n1 2 1 1 2\n2 2 1 2 1\n";

fn games() -> Vec<String> {
    names(fixture("cases").as_ref())
}

#[test]
fn every_stored_case_gets_its_answer_byte_for_byte() {
    let home = Home::new();
    for game in games() {
        let folder = fixture(&format!("cases/{game}"));
        for name in names(folder.as_ref()).iter().filter_map(|name| name.strip_suffix(".in")) {
            let outcome = home.run(&["solve", &game, "--strict", &format!("{folder}/{name}.in")]);
            assert_eq!(
                outcome.stdout,
                std::fs::read_to_string(format!("{folder}/{name}.out")).unwrap(),
                "{game} {name}"
            );
        }
    }
}

#[test]
fn a_bad_input_shows_its_place_and_gets_no_answer() {
    let outcome = Home::new().write("bad.in", "2 2 1\n\n1 1 0 five 1\n").run(&["solve", "17143", "bad.in"]);
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    for part in ["bad.in:3", "1 1 0 five 1", "1 to 4"] {
        assert_has(&outcome.stderr, part);
    }
}

#[test]
fn past_the_judges_limits_there_is_a_note_or_with_strict_an_error() {
    let home = Home::new();
    let lenient = home.write("wide.in", "2 101 1\n1 101 0 1 5\n").run(&["solve", "17143", "wide.in"]);
    assert_eq!((lenient.code, &*lenient.stdout), (0, "5\n"));
    assert_has(&lenient.stderr, "would never send");
    assert_eq!(home.run(&["solve", "17143", "wide.in", "--strict"]).code, 2);
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    let home = Home::new();
    assert_has(&home.run(&["games", "fishing-kign"]).stderr, "Did you mean fishing-king");
    assert_has(&home.run(&["games", "새로운 게임 2"]).stdout, "17837");
    assert_has(&home.run(&["replay", "17143", "--mistake", "up-down-swaped"]).stderr, "Did you mean up-down-swapped");
}

#[test]
fn a_title_is_recognised_in_a_decomposed_file_name() {
    let home = Home::new();
    let snake = "\u{1107}\u{1162}\u{11b7}.py";
    let report = home.write(snake, "print(0)").check(&[snake, "--no-explain", "--shrink-time", "0"]);
    assert_eq!(report["problem"], "snake");
}

#[test]
fn a_replay_sets_a_mistake_beside_the_rules() {
    let home = Home::new();
    home.write("two.in", TWO_SHARKS);
    let args = ["replay", "17143", "two.in", "--mistake", "up-down-swapped"];
    let text = home.run(&[&args[..], &["--ascii"]].concat()).stdout;
    assert!(text.is_ascii() && text.contains("first difference"), "{text}");
    let json = home.run(&[&args[..], &["--json"]].concat()).stdout;
    let events = Vec::from_iter(json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(events.iter().any(|event| event["rules"] == "official" && event["output"] == "1\n"), "{json}");
}

#[test]
fn the_order_of_mistakes_does_not_matter() {
    let home = Home::new();
    home.write("two.in", TWO_SHARKS);
    let replay = |mistakes: &str| home.run(&["replay", "17143", "two.in", "--mistake", mistakes]);
    let both = replay("up-down-swapped,period-from-rows");
    assert_eq!(both.code, 0);
    assert_eq!(both.stdout, replay("period-from-rows,up-down-swapped,period-from-rows").stdout);
    for rivals in ["period-from-columns,period-from-rows", "period-from-rows,period-from-columns"] {
        let refused = replay(rivals);
        assert_eq!(refused.code, 2);
        assert_has(&refused.stderr, "period-from-columns and period-from-rows");
    }
}

#[test]
fn the_number_of_a_form_is_no_part_of_the_id() {
    let home = Home::new();
    let input = fixture("cases/new-game-2/all-blue.in");
    let replay = |mistake: &str| home.run(&["replay", "17837", &input, "--to", "0", "--mistake", mistake]);
    assert_has(&replay("limit-100:1").stdout, "Mistake limit-100:");
    for missing in ["limit-100:2", "limit-100:0", "limit-100:", "limit-10:0"] {
        assert_eq!(replay(missing).code, 2, "{missing}");
    }
}

#[test]
fn the_largest_replays_stay_small() {
    let home = Home::new();
    for game in games() {
        assert_eq!(home.run(&["generate", &game, "--out", &game, "--full"]).code, 0);
        let inputs = names(&home.path(&game)).into_iter().filter(|name| name.ends_with(".in"));
        let largest = inputs.map(|name| format!("{game}/{name}")).max_by_key(|name| home.read(name).len()).unwrap();
        assert_eq!(home.run(&["replay", &game, &largest, "--html", "page.html"]).code, 0);
        assert!(home.read("page.html").len() < 5_000_000, "{game}");
    }
}

#[test]
fn generate_is_seeded_and_overwrites_nothing_unasked() {
    let home = Home::new();
    let [one, again, other] = ["1", "1", "2"].map(|seed| home.run(&["generate", "snake", "--seed", seed]).stdout);
    assert!(one == again && one != other);

    home.write("suite/02.out", "mine");
    assert_eq!(home.run(&["generate", "snake", "--out", "suite"]).code, 2);
    assert_eq!((names(&home.path("suite")).len(), &*home.read("suite/02.out")), (1, "mine"));
    assert_eq!(home.run(&["generate", "snake", "--out", "suite", "--force"]).code, 0);
}

#[cfg(unix)]
#[test]
fn a_suite_that_does_not_fit_leaves_nothing_to_block_the_retry() {
    let home = Home::new();
    let args = ["generate", "snake", "--full", "--out", "suite"];
    // As on a full disk, a write past the first block fails.
    let mut cramped = std::process::Command::new("sh");
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_banrye")]);
    let failed = cramped.args(args).args(["--lang", "en"]).current_dir(home.path("")).output().unwrap();
    assert_has(&String::from_utf8_lossy(&failed.stderr), "cannot write");
    assert_eq!(names(&home.path("suite")), [""; 0]);
    assert_eq!(home.run(&args).code, 0);
}

#[test]
fn a_closed_stdout_ends_the_command_quietly() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = home.finish(home.command(&["replay", "17143"]).stdout(writer), TWO_SHARKS);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
}

#[test]
fn help_has_examples_in_both_languages() {
    let home = Home::new();
    for command in ["check", "show", "solve", "replay", "audit", "generate", "games", "completions"] {
        assert_has(&home.run(&[command, "--help"]).stdout, "Examples:");
        assert_has(&home.run(&[command, "--help", "--lang=ko"]).stdout, "예:");
    }
    let misspelt = home.run(&["--lang", "ko", "check", "--jsno"]);
    assert_eq!(misspelt.code, 2);
    assert_has(&misspelt.stderr, "알 수 없는 인자");
    assert_has(&home.run(&["completions", "bash"]).stdout, "--no-explain");
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let home = Home::new();
    assert_eq!(
        ["auto", "always"].map(|when| home.run(&["games", "--color", when]).stdout.contains('\x1b')),
        [false, true]
    );
}
