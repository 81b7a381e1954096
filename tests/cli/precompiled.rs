//! What makes a compiler quicker must change nothing else.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::home::{Home, assert_has};

fn doubling() -> Home {
    let home = Home::new().with_own_cache();
    home.write("double/1.in", "21\n").write("double/1.out", "42\n");
    home
}

fn stored(home: &Home, name: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.cache().join("banrye/precompiled")).unwrap();
    entries.map(|entry| entry.unwrap().path().join(name)).filter(|path| path.exists()).collect()
}

/// Overwrites a file, but keeps the size and the date that vouch for it.
fn spoil(path: &Path) {
    let metadata = path.metadata().unwrap();
    let mut bytes = fs::read(path).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle..].fill(0x55);
    fs::remove_file(path).unwrap();
    fs::write(path, bytes).unwrap();
    fs::File::open(path).unwrap().set_modified(metadata.modified().unwrap()).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn the_standard_library_is_precompiled_only_for_those_who_include_it() {
    let home = doubling();
    // The real header would take seconds.
    home.write("system/bits/stdc++.h", "#include <cstdio>\n");
    let compiler = format!("#!/bin/sh\necho \"$@\" >> {:?}\nexec g++ \"$@\"", home.path("calls"));
    home.write("compiler", compiler);
    fs::set_permissions(home.path("compiler"), fs::Permissions::from_mode(0o755)).unwrap();
    let check = |top: &str| {
        let main = r#"int main() { int n; scanf("%d", &n); printf("%d", 2 * n); }"#;
        home.write("my.cpp", format!("{top}\n{main}")).write("calls", "");
        let mut command = home.command(&["check", "double", "my.cpp"]);
        command.env("CPLUS_INCLUDE_PATH", home.path("system")).env("BANRYE_CXX", home.path("compiler"));
        let code = home.finish(&mut command, "").code;
        let calls = home.read("calls");
        let last_build = calls.lines().rfind(|call| call.contains("my.cpp")).unwrap();
        (code, last_build.contains("-include"))
    };
    assert_eq!(check("#include <bits/stdc++.h> // first"), (0, false));
    assert_eq!(check("#include <bits/stdc++.h> // second"), (0, true));
    assert_eq!(check("// #include <bits/stdc++.h>"), (3, false));
    assert_eq!(check("#define printf puts\n#include <bits/stdc++.h>"), (3, false));
    spoil(&stored(&home, "everything.h.gch")[0]);
    assert_eq!(check("#include <bits/stdc++.h> // third").0, 0);
}

#[test]
fn javac_does_without_a_damaged_archive() {
    let home = doubling();
    let check = |answer: &str| {
        let main = format!("public static void main(String[] a) {{ System.out.print({answer}); }}");
        home.write("Main.java", format!("public class Main {{ {main} }}")).check(&["double", "Main.java", "--cold"])
    };
    assert_has(check("missing")["compiler_output"].as_str().unwrap(), "Main.java:1:");
    for archive in stored(&home, "javac.jsa") {
        spoil(&archive);
    }
    assert_eq!(check("42")["verdict"], "passed");
}
