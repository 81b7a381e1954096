//! `solve`, `audit` and the stepping rules that `replay` shows must never disagree.

use super::audit::{Audit, Cheat, Finding, Progress};
use super::cases::{hoard, play};
use super::input::KINDS;
use super::*;
use crate::game::{Cases, Play, Simulation, Size};
use crate::input::{Format, Strictness};
use crate::rng::Rng;

fn logs() -> impl Iterator<Item = Log> {
    let random = (0..300).map(|seed| {
        let mut rng = Rng::new(seed, 0);
        let size = rng.pick(&[Size::Small, Size::Medium]);
        AjouSurvival::random(&mut rng, size)
    });
    let counts = [254, 255, 256, 257, 511, 65_537].map(|count| hoard(count, count + 2));
    let mut rng = Rng::new(0, 1);
    let crowded = play(&mut rng, 30_000, &[1, 2], &[1, 2, KINDS]);
    let sparse = play(&mut rng, 1000, &[1, 9_999_999, 10_000_000], &[1, 2, KINDS]);
    random.chain(counts).chain([crowded, sparse])
}

/// Saves some lines, or all, in another way.
fn untidy(rng: &mut Rng, text: &str) -> String {
    let percent = rng.pick(&[0, 5, 100]);
    let style = rng.below(6);
    let mut saved = String::new();
    for line in text.lines() {
        saved += &if rng.chance(percent) { restyled(line, style) } else { format!("{line}\n") };
    }
    saved
}

fn restyled(line: &str, style: usize) -> String {
    match style {
        0 => format!("{line}\r\n"),
        1 => format!("{}\n", line.replace(' ', ",").to_lowercase()),
        2 => format!("{}\n", line.replacen(' ', "\t", 2)),
        3 => format!(" {line} \n\n"),
        4 => format!("{}\r", line.replace(' ', "\u{a0}")),
        _ => format!("{}\n", line.replacen(' ', " 00", 1)),
    }
}

fn stream(text: &[u8]) -> Result<Answer, InputError> {
    Reader::new(text, Strictness::Lenient).whole(AjouSurvival::solve_stream)
}

fn audit(text: &str) -> Vec<Finding> {
    let mut reader = Reader::new(text.as_bytes(), Strictness::Lenient);
    let mut audit = Audit::default();
    let mut findings = Vec::new();
    loop {
        match audit.advance(&mut reader, &mut findings).unwrap() {
            Progress::Lines => {}
            Progress::Damage(error) => panic!("{error}"),
            Progress::End => return findings,
        }
    }
}

#[test]
fn solve_audit_and_stepping_agree() {
    for (seed, log) in (0..).zip(logs()) {
        let stepped = Play::<AjouSurvival>::new(&log, AjouSurvival::OFFICIAL).finish(&mut |_| {});
        let text = untidy(&mut Rng::new(seed, 2), &log.to_string());
        assert_eq!(AjouSurvival::solve_input(&log), stepped, "{seed}");
        assert_eq!(stream(text.as_bytes()).as_ref(), Ok(&stepped), "{seed}");

        let findings = audit(&text);
        let mut banned: Vec<u32> =
            findings.iter().filter(|found| found.cheat.bans()).map(|found| found.player).collect();
        banned.sort_unstable();
        banned.dedup();
        assert_eq!(Answer { cheats: findings.iter().map(|found| found.line).collect(), banned }, stepped, "{seed}");
    }
}

#[test]
fn evidence_is_the_last_move_or_the_last_spending() {
    for log in logs().take(300) {
        let steps: Vec<Vec<Event>> = <AjouSurvival as crate::Game>::steps(&log).collect();
        for Finding { line, place, player, cheat } in audit(&log.to_string()) {
            let earlier = &steps[..line as usize - 1];
            let proofs = match steps[line as usize - 1][0] {
                Event::Attacked { target, .. } => vec![last_move(earlier, player), last_move(earlier, target)],
                Event::Crafted { items, held, .. } => {
                    let missing = (0..2).filter(|&at| !held[at]);
                    missing.map(|at| last_spending(earlier, player, items[at])).collect()
                }
                _ => vec![last_move(earlier, player)],
            };
            let mut wanted: Vec<u64> = proofs.into_iter().flatten().collect();
            wanted.sort_unstable();
            wanted.dedup();
            assert_eq!(cheat.evidence(), wanted, "{}", Cheat::RULES[cheat.rule()]);
            assert_eq!(place, line + 1);
        }
    }
}

fn last_move(steps: &[Vec<Event>], who: u32) -> Option<u64> {
    last_line(steps, |event| matches!(event, Event::Moved { player, .. } if *player == who))
}

fn last_spending(steps: &[Vec<Event>], who: u32, item: u8) -> Option<u64> {
    last_line(steps, |event| match *event {
        Event::Crafted { player, items, held } => player == who && (0..2).any(|at| items[at] == item && held[at]),
        _ => false,
    })
}

/// The number of the last log line whose first event is as wanted.
fn last_line(steps: &[Vec<Event>], is_wanted: impl Fn(&Event) -> bool) -> Option<u64> {
    let at = steps.iter().rposition(|step| is_wanted(&step[0]))?;
    Some(at as u64 + 1)
}

#[test]
fn the_tuned_parser_takes_nothing_that_the_general_one_refuses() {
    for seed in 0..20_000 {
        let mut rng = Rng::new(seed, 3);
        let mut text = play(&mut rng, 24, &[1, 2, 53, 54], &[1, 5, KINDS]).to_string().into_bytes();
        let at = rng.below(text.len());
        text[at] = if rng.chance(80) { rng.pick(b"0123456789 \n\r,:MFCAmfca-/") } else { rng.range(0..=255) };
        let general = Reader::new(&text[..], Strictness::Lenient).whole(Log::read);
        assert_eq!(stream(&text), general.map(|log| AjouSurvival::solve_input(&log)), "{seed}");
    }
}
