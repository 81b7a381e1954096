use super::described;
use crate::format::{Aim, Description};
use crate::rng::Rng;
use crate::text::Lang;

#[test]
fn a_bad_description_gets_its_line_and_a_suggestion() {
    let deep_repeats: String = (0..10).map(|depth| format!("{}repeat 2\n", " ".repeat(depth))).collect();
    let deep_brackets = format!("N=1..{}9{}", "(".repeat(200), ")".repeat(200));
    for (text, line, words) in [
        ("N=1..5\nrepeat M\n    a=1..9", 2, "`M=1..100`"),
        ("N=1..5\n\n# note\nA[n]=1..9", 4, "did you mean `N`"),
        ("N=1..5\nrepaet N\n    a=1..9", 2, "did you mean `repeat`"),
        ("N=1..100,000", 1, "`10^5`"),
        ("N=1..1e9", 1, "`10^9`"),
        ("N=1-100", 1, "`1..N`"),
        ("N=1~100", 1, "`1..N`"),
        ("N=1..", 1, "`1..N`"),
        ("S{3}=a-z", 1, "`1..N`"),
        ("1 <= N <= 100", 1, "expected an item"),
        ("N=9..1", 1, "low end first"),
        ("N=1..10^99", 1, "overflows"),
        ("N=1..5\nA[N][N]=0..9", 2, "a grid is a `repeat N`"),
        ("N=1..5 N=1..5", 1, "`N2`"),
        ("N=1..5\nrepeat N\na=1..9", 2, "indented lines"),
        ("N=1..5\n  a=1..9", 2, "indented unlike"),
        ("repeat 2\n  a=1..9 b=1..9\ndistinct a b", 3, "indented as far"),
        ("repeat 2\n  a=1..9 b=1..9\nrequire a < b", 3, "indent this line"),
        ("a=1..9\nrequire a", 2, "expected a comparison"),
        ("a=1..9\nrequire gcd(a, 6) == 1", 2, "the functions are"),
        ("repeat 2\n  u=1..3 v=1..4\n  tree u v", 3, "one range for both"),
        ("# nothing\n", 1, "describes nothing"),
        (&deep_repeats, 9, "at most 8 deep"),
        (&deep_brackets, 1, "at most 12 deep"),
    ] {
        let Err(error) = Description::parse("f", text) else { panic!("{text}") };
        assert!(error.line() == line && error.message(Lang::En).contains(words), "{text}\n{error}");
        assert!(error.message(Lang::Ko).contains(|letter| matches!(letter, '가'..='힣')), "{text}");
    }
}

#[test]
fn a_description_reads_the_same_however_it_was_saved_or_typed() {
    let made = |text: &str| described(text).make(Aim::Medium, &mut Rng::new(0, 0)).unwrap();
    let clean = "N=2..9 M=0..N*N\nrepeat M\n    a=-5..N c=U|D\n    require a != 0\n    distinct a c\n";
    for text in [
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replacen("    ", "\t", 2),
        clean.replace(' ', "\u{A0}"),
        clean.replace('\n', "  # 설명\n\n"),
        clean.lines().map(|line| format!("  {line}\n")).collect(),
        "N = 2 .. 9  M = 0..N × N\nRepeat M:\n  a=−5..N c=U | D\n  REQUIRE a ≠ 0\n  distinct a, c".to_owned(),
    ] {
        assert_eq!(made(&text), made(clean), "{text}");
    }
}

#[test]
fn arithmetic_has_the_usual_precedence() {
    let description = described("N=7\na=2+3*N^2 b=-2^2 c=N-2-1 d=(N+1)/3 e=-N/2 f=-N%3 g=min(N,3)+max(N,3) h=10^20");
    assert_eq!(description.check("7\n149 -4 4 2 -4 2 10 100000000000000000000"), Ok(()));
}

#[test]
fn a_range_is_of_letters_unless_its_ends_are_names() {
    let description = described("a=1..3 c=4..5\nx=a..c y=a..z S{a}=a..e");
    assert_eq!(description.check("2 4\n3 q be"), Ok(()));
    assert!(description.check("2 4\nb q be").is_err());
}

#[test]
fn no_damage_to_a_description_causes_a_panic_or_a_misfit() {
    let whole = "N = 1..4 M=0..N^2 \nS{1..N}=a..c|'#' \nrepeat M \n u=1..N v=1..N P[u]=1..N \n distinct P \n \
                 simple u v \n connected u v \n either \n  t=1 \n  t=2 x=-1|N-1 \n require u < v or not x == 1 \n\
                 require count(S, 'a') <= sum(u) / N ";
    let words: Vec<&str> = whole.split_inclusive([' ', '=', '[', '(', '.']).collect();
    let mut made = 0;
    for seed in 0..600 {
        let rng = &mut Rng::new(seed, 0);
        let mut damaged = words.clone();
        damaged[rng.below(words.len())] =
            rng.pick(&[&words[..], &["", "0 ", "10^30 ", "-1 ", "가"].repeat(9)].concat());
        let text = damaged.concat();
        let Ok(description) = Description::parse("f", &text) else { continue };
        let Ok(input) = description.make(Aim::Small, rng) else { continue };
        assert_eq!(description.check(&input), Ok(()), "{text}\n{input}");
        made += 1;
    }
    assert!(made > 20, "{made}");
}
