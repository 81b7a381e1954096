//! `solve`, `audit` and the stepping rules that `replay` shows must never disagree.

use super::audit::{Audit, Cheat, Finding, Progress};
use super::cases::{hoard, play};
use super::input::{Action, KINDS};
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
    let (percent, style) = (rng.pick(&[0, 5, 100]), rng.below(6));
    let restyle = |line: &str| match rng.chance(percent).then_some(style) {
        Some(0) => format!("{line}\r\n"),
        Some(1) => format!("{}\n", line.replace(' ', ",").to_lowercase()),
        Some(2) => format!("{}\n", line.replacen(' ', "\t", 2)),
        Some(3) => format!(" {line} \n\n"),
        Some(4) => format!("{}\r", line.replace(' ', "\u{a0}")),
        Some(_) => format!("{}\n", line.replacen(' ', " 00", 1)),
        None => format!("{line}\n"),
    };
    text.lines().map(restyle).collect()
}

fn stream(text: &[u8]) -> Result<Answer, InputError> {
    Reader::new(text, Strictness::Lenient).whole(AjouSurvival::solve_stream)
}

fn audit(text: &str) -> Vec<Finding> {
    let (mut reader, mut audit, mut findings) =
        (Reader::new(text.as_bytes(), Strictness::Lenient), Audit::default(), Vec::new());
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
            let last =
                |is_it: &dyn Fn(&Event) -> bool| steps[..line as usize - 1].iter().rposition(|step| is_it(&step[0]));
            let moved = |who: u32| last(&|event| matches!(event, Event::Moved { player, .. } if *player == who));
            let spent = |item: u8| {
                last(&|event| {
                    matches!(event, Event::Crafted { player: who, items, held }
                        if *who == player && (0..2).any(|at| items[at] == item && held[at]))
                })
            };
            let proofs = match (log.entries[line as usize - 1].action, &steps[line as usize - 1][0]) {
                (Action::Attack(target), _) => vec![moved(player), moved(target)],
                (_, Event::Crafted { items, held, .. }) => {
                    (0..2).filter(|&at| !held[at]).map(|at| spent(items[at])).collect()
                }
                _ => vec![moved(player)],
            };
            let wanted: std::collections::BTreeSet<u64> =
                proofs.into_iter().flatten().map(|at| at as u64 + 1).collect();
            assert_eq!((cheat.evidence(), place), (Vec::from_iter(wanted), line + 1), "{}", Cheat::RULES[cheat.rule()]);
        }
    }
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
