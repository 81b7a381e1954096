use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::home::{Home, Outcome, assert_has};

const LOG: &str = "1 1 M 5\n2 1 F 5\n3 1 F 6\n4 1 C 5 6\n5 2 M 7\n6 1 C 5 9\n7 2 A 1\n";

fn audit(args: &[&str], log: &str) -> Outcome {
    let home = Home::new();
    home.finish(&mut home.command(&[&["audit"], args].concat()), log)
}

fn records(outcome: &Outcome) -> Vec<Value> {
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_finding_has_its_rule_and_its_proof() {
    let outcome = audit(&["--json"], LOG);
    let records = records(&outcome);
    let gist = |record: &Value| json!(["line", "player", "rule", "ban", "evidence"].map(|key| &record[key]));
    let wanted = json!([
        [3, 1, "foreign-item", false, [1]],
        [6, 1, "missing-material", false, [4]],
        [7, 2, "remote-attack", true, [1, 5]]
    ]);
    assert_eq!((outcome.code, Value::from_iter(records[..3].iter().map(gist))), (1, wanted));
    assert_eq!(json!(["lines", "findings", "banned", "skipped"].map(|key| &records[3][key])), json!([7, 3, [2], 0]));
}

#[test]
fn text_names_the_place_and_the_players_to_ban() {
    let outcome = audit(&["--player", "2"], &format!("7 2\n{LOG}"));
    assert_has(&outcome.stdout, "<stdin>:8: line 7: remote-attack: player 2 in area 7 (since line 5)");
    assert_has(&outcome.stdout, "1 cheat in 7 lines");
    assert_has(&audit(&["--lang", "ko"], LOG).stdout, "차단할 플레이어(1명): 2");
    assert_eq!(audit(&[], "1 1 M 2\n").code, 0);
}

#[test]
fn files_are_parts_of_one_game() {
    let (home, (first, second)) = (Home::new(), LOG.split_at(16));
    let outcome = home.write("a.log", first).write("b.log", second).run(&["audit", "a.log", "b.log"]);
    assert_has(&outcome.stdout, "b.log:1: line 3: foreign-item");
    assert_eq!(home.run(&["audit", "b.log"]).code, 2);
}

#[test]
fn damage_stops_it_after_the_findings_so_far() {
    for damaged in ["4 1 ? 5 6\n", "", "3 1 F 6\n4 1 C 5 6\n"] {
        let log = LOG.replace("4 1 C 5 6\n", damaged);
        let stopped = audit(&["--json"], &log);
        assert_eq!((stopped.code, records(&stopped).len()), (2, 1), "{stopped:?}");
        assert_has(&stopped.stderr, "<stdin>:4");

        let carried_on = audit(&["--keep-going"], &log);
        assert_has(&carried_on.stdout, "line 7: remote-attack");
        assert_has(&carried_on.stdout, "may be unsafe");
    }
}

#[test]
fn a_live_pipe_gets_findings_at_once_and_half_a_line_waits() {
    let home = Home::new();
    let mut child = home.command(&["audit", "--json"]).spawn().unwrap();
    let (mut log, stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (send, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || stdout.lines().try_for_each(|line| send.send(line.unwrap())));
    let next = || lines.recv_timeout(std::time::Duration::from_secs(60)).unwrap();

    // Read as it stands, the half line would be the honest `2 1 F 1`.
    log.write_all(b"1 1 F 2\n2 1 F 1").unwrap();
    assert_has(&next(), "farmed item 2");
    log.write_all(b"3\n").unwrap();
    assert_has(&next(), "farmed item 13");
    drop(log);
    assert_has(&next(), "summary");
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn what_was_not_read_gets_no_all_clear() {
    for (log, cause) in [
        ("[12:00:01] 1 1 M 2\n[12:00:02] 2 1 A 2\n", "time stamp"),
        ("1700000000 1 1 M 2\n", "time stamp"),
        ("{\"line\": 1, \"player\": 1, \"action\": \"M\", \"area\": 2}\n", "JSON"),
        ("no,player,action\n", "no line starts with a number"),
        ("", "nothing was audited"),
        ("5 2\n", "nothing was audited"),
        ("1 1 ? 2\n", "an action"),
    ] {
        for args in [&["--json"][..], &["--json", "--keep-going"]] {
            let outcome = audit(args, log);
            assert_eq!((outcome.code, &*outcome.stdout), (2, ""), "{log}");
            assert_has(&outcome.stderr, cause);
        }
    }
}

#[test]
fn a_later_part_that_cannot_be_read_stops_it_but_an_empty_one_does_not() {
    let home = Home::new();
    home.write("a.log", "1 1 M 2\n").write("b.log.gz", b"\x1f\x8b\x08\0").write("new.log", "");
    assert_eq!(home.run(&["audit", "a.log", "b.log.gz"]).code, 2);
    assert_eq!(home.run(&["audit", "a.log", "new.log"]).code, 0);
}

#[test]
fn a_log_that_is_cut_short_is_not_reliable() {
    for (log, code, missing) in [("5 2\n1 1 M 2\n", 2, 4), ("2 2\n1 1 F 2\n", 1, 1), ("1 2\n1 1 M 2\n", 0, 0)] {
        let outcome = audit(&["--json"], log);
        let summary = records(&outcome).pop().unwrap();
        assert_eq!(outcome.code, code);
        assert_eq!(summary["missing"], missing);
        assert_eq!(summary["reliable"], missing == 0);
    }
    assert_has(&audit(&[], "5 2\n1 1 M 2\n").stdout, "cut short");
}

#[test]
fn a_log_with_no_header_can_be_solved_and_replayed() {
    let home = Home::new();
    home.write("plain.log", LOG).write("whole.log", format!("7 2\n{LOG}"));
    assert_eq!(home.run(&["solve", "23293", "plain.log"]).stdout, "3\n3 6 7\n1\n2\n");
    let [plain, whole] = ["plain.log", "whole.log"].map(|log| home.run(&["replay", "23293", log]));
    assert_eq!(plain.stdout, whole.stdout);
    assert_has(&plain.stderr, "no first line `T N`");
    assert_eq!(home.run(&["solve", "23293", "plain.log", "--strict"]).code, 2);
}

#[test]
fn a_history_has_each_line_of_the_player_with_the_findings_in_place() {
    let outcome = audit(&["--json", "--history", "--player", "1"], LOG);
    let gist = |record: &Value| json!(["type", "line", "action", "area", "bag"].map(|key| &record[key]));
    let told: Value = records(&outcome).iter().map(gist).collect();
    let wanted = json!([
        ["history", 1, "M", 5, {}],
        ["history", 2, "F", 5, {"5": 1}],
        ["history", 3, "F", 5, {"5": 1, "6": 1}],
        ["finding", 3, null, null, null],
        ["history", 4, "C", 5, {}],
        ["history", 6, "C", 5, {}],
        ["finding", 6, null, null, null],
        ["summary", null, null, null, null]
    ]);
    assert_eq!(told, wanted);
    assert_has(&audit(&["--history", "--player", "2"], LOG).stdout, "line 7: player 2: A 1 → area 7, empty bag");
    assert_has(&audit(&["--history", "--player", "9"], LOG).stderr, "no line of player 9");
    assert_eq!(audit(&["--history"], LOG).code, 2);
}

/// Long enough for the tuned reader, and for a count that does not fit in a byte.
#[test]
fn a_long_history_counts_every_item() {
    let action = |line: u64| if line <= 300 { "F 1" } else { "C 1 2" };
    let log: String = (1..=600).map(|line| format!("{line} 4 {}\n", action(line))).collect();
    let mut records = records(&audit(&["--json", "--history", "--player", "4"], &log));
    records.retain(|record| record["type"] == "history");
    let counts: Vec<u64> = records.iter().map(|record| record["bag"]["1"].as_u64().unwrap_or(0)).collect();
    let wanted: Vec<u64> = (1..=300).chain((0..300).rev()).collect();
    assert_eq!(counts, wanted);
}
