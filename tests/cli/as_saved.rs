//! Sources as their authors saved them, and the cache of their builds.

use std::fs;

use crate::home::{Home, fixture, names, shown, solution, warnings};

#[test]
fn no_file_needs_editing() {
    for (file, wanted) in [
        ("17143 낚시왕 (2차).py", &[][..]),
        ("commented_open.py", &[]),
        ("open_zero.py", &[]),
        ("낚시왕_cp949.cpp", &[]),
        ("freopen_guarded.cpp", &[]),
        ("Solution2.java", &[]),
        ("dev_stdin.js", &[]),
        ("plain.c", &[]),
        ("낚시왕 풀이.rs", &[]),
        ("BOJ_17143_낚시왕.java", &["java-main-class"]),
        ("opens_input.py", &["reads-local-file"]),
        ("freopen.cpp", &["reads-local-file"]),
        ("SetIn.java", &["reads-local-file", "java-main-class"]),
    ] {
        let report = Home::new().check(&["17143", &fixture(&format!("programs/as-saved/{file}")), "--runs", "8"]);
        assert_eq!((report["verdict"].as_str(), &warnings(&report)[..]), (Some("passed"), wanted), "{file}");
    }
}

#[test]
fn utf16_sources_local_modules_and_odd_names_work() {
    let home = Home::new();
    let utf16 = "\u{feff}from sea import total\nprint(total) # 답".encode_utf16().flat_map(u16::to_le_bytes);
    home.write("-c $(x).py", Vec::from_iter(utf16)).write("sea.py", solution());
    assert_eq!(home.check(&["17143", "./-c $(x).py", "--runs", "8"])["verdict"], "passed");
}

#[test]
fn python_with_cp949_comments_a_package_a_log_and_a_confusing_neighbour_works() {
    let home = Home::new();
    let text =
        "import queue\nLOG = 'debug.txt'\nopen(LOG, 'w')\nfrom lib.sea import total\nqueue.Queue()\nprint(total)";
    home.write("my.py", [b"# \xb4\xe4\n", text.as_bytes()].concat())
        .write("lib/sea.py", solution())
        .write("queue.py", "");
    let report = home.check(&["17143", "my.py", "--runs", "8"]);
    assert_eq!((report["verdict"].as_str(), warnings(&report)), (Some("passed"), vec![]));
}

#[test]
fn an_input_file_outside_the_scratch_folder_is_explained_and_untouched() {
    let home = Home::new();
    let opening = format!("import sys\nsys.stdin = open({:?})\n", home.path("input.txt"));
    home.write("input.txt", "2 2 0\n").write("my.py", opening + &solution() + "print(total)");
    assert_eq!(warnings(&home.check(&["17143", "my.py"])), ["reads-local-file"]);
    assert_eq!(home.read("input.txt"), "2 2 0\n");
}

#[test]
fn a_changed_header_is_built_again() {
    let home = Home::new();
    home.write("my.cpp", "#include \"lib/a.h\"\nint main() { printf(\"%d\", ANSWER); }");
    home.write("lib/a.h", "#include <cstdio>\n#include \"b.h\"");
    for answer in ["-1", "-2"] {
        home.write("lib/b.h", format!("#define ANSWER {answer}"));
        assert_eq!(shown(&home.check(&["17143", "my.cpp", "--no-explain"]), "actual"), answer);
    }
}

#[test]
fn two_checks_at_once_a_damaged_cache_and_no_cache_all_work() {
    let home = Home::new().with_own_cache();
    let source = fixture("programs/as-saved/plain.c");
    let args = ["17143", &source, "--runs", "3"];
    let both = [(); 2].map(|()| home.command(&[&["check"], &args[..]].concat()).spawn().unwrap());
    assert_eq!(both.map(|mut check| check.wait().unwrap().code()), [Some(0); 2]);

    let builds = home.cache().join("banrye/builds");
    // The other entry is the host's object file.
    let mut programs: Vec<_> = names(&builds).iter().map(|entry| builds.join(entry).join("program")).collect();
    programs.retain(|program| program.exists());
    let [program] = &programs[..] else { panic!("{programs:?}") };
    fs::write(program, "damaged").unwrap();
    assert_eq!(home.check(&args)["verdict"], "passed");

    fs::remove_dir_all(home.cache()).unwrap();
    fs::write(home.cache(), "a file where the folder should be").unwrap();
    assert_eq!(home.check(&args)["verdict"], "passed");
}

#[test]
fn a_failure_that_cannot_be_saved_is_still_shown() {
    let home = Home::new();
    let report = home.write("my.py", "print(-1)").write(".banrye", "not a folder").check(&["17143", "my.py"]);
    assert_eq!((shown(&report, "actual"), warnings(&report)), ("-1\n", vec!["ignores-input", "not-saved"]));
}
