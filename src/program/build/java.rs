//! Java, whatever its file, package and classes are called.

use std::path::{Path, PathBuf};

use super::Recipe;
use crate::fault::{Fault, Warning};
use crate::program::source::{STRING, pattern};
use crate::program::tool::{Tool, broken, version};
use crate::program::warm::Blueprint;
use crate::program::{Allowance, Built, Launch, Program, Workshop, quoted};
use crate::runner::End;
use crate::text::Text;

/// What reaches past a class loader, to the whole JVM.
const RUNS_COLD: &str = r"FileDescriptor|getRuntime|ProcessBuilder|/dev/std|System\.console|setDaemon";

/// A `main` that the JVM is sure to start.
const USUAL_MAIN: &str = r"public\s+static\s+void\s+main\s*\(\s*String\s*(?:\[\s*\]\s*\w+|\w+\s*\[\s*\])\s*\)";

const JVM_FLAGS: [&str; 11] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xss512m",
    // With reserved pages, an overflow of so large a stack takes gigabytes to handle.
    "-XX:StackReservedPages=0",
    "-XX:+UseSerialGC",
    // With perf data, the JVM leaves files in the system's temporary folder.
    "-XX:-UsePerfData",
    "-Xms16m",
    "-XX:NewRatio=7",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];

pub fn build(recipe: &Recipe, workshop: &Workshop) -> Result<Built, Fault> {
    let source = recipe.source;
    let limits = Allowance::JAVA.widen(recipe.limits);
    let jdk = Jdk::find(workshop)?;
    let outline = Outline::of(&source.code());
    let main = outline.main_class();
    let file = format!("{}.java", outline.public.as_deref().unwrap_or("Main"));
    let mut warnings = Vec::from_iter((main != "Main").then(main_class_warning));

    let text = String::from_utf8_lossy(&source.bytes);
    let mut classes = jdk.compile(workshop, &file, &text, &[])?;
    // Alone first, as on the judge: a neighbour called `Queue.java` must not hide the standard class.
    if classes.is_err() {
        let mut companions = source.companions();
        companions.retain(|(name, _)| name != Path::new(&file));
        if !companions.is_empty()
            && let Ok(together) = jdk.compile(workshop, &file, &text, &companions)?
        {
            classes = Ok(together);
            warnings.push(several_files_warning());
        }
    }
    let classes = match classes {
        Ok(classes) => classes,
        Err(complaint) => return Ok(Err(complaint.replace(&format!("{file}:"), &format!("{}:", source.name)))),
    };

    // One large array must fit in the old generation, which is seven eighths of the heap.
    let heap = format!("-Xmx{}m", limits.megabytes * 8 / 7);
    let java = jdk.java.clone().with(JVM_FLAGS).with([heap]);
    let launch = java.clone().with(["-cp".as_ref(), classes.as_os_str(), main.as_ref()]);
    let program = Program {
        warnings,
        reseed: with_other_hash_codes,
        by_hand: vec![format!(
            "java -Xss512m -XX:+UseSerialGC -cp {} {}",
            quoted(&classes.to_string_lossy()),
            quoted(&main)
        )],
        // The heap is capped above, and the stack may add as much as it was given.
        spare_megabytes: 1024,
        alias: Some((file, source.name.clone())),
        host: (!source.mentions(RUNS_COLD)).then(|| Blueprint::java(jdk.clone(), java, classes, main)),
        ..Program::new(format!("Java {}", version(&jdk.banner.replace("\"1.", "\""), 1)), limits, launch)
    };
    if !source.mentions(USUAL_MAIN)
        && let Some(complaint) = refusal_to_start(&program, workshop)?
    {
        return Ok(Err(complaint));
    }
    Ok(Ok(program))
}

/// What the launcher says if it finds no `main`. Which forms count depends on its version, so it is asked.
fn refusal_to_start(program: &Program, workshop: &Workshop) -> Result<Option<String>, Fault> {
    let run = program.run(&mut program.desk(workshop)?, &[], b"", program.caps(1 << 20))?;
    Ok((run.end == End::Exited(1) && run.stderr.starts_with("Error: ")).then_some(run.stderr))
}

/// Enums and other objects with no `hashCode` get theirs by a scheme of the JVM's, which differs between machines.
fn with_other_hash_codes(mut java: Launch, seed: u32) -> Launch {
    const SCHEMES: [u32; 4] = [0, 2, 3, 4];
    let scheme = format!("-XX:hashCode={}", SCHEMES[seed as usize % SCHEMES.len()]);
    java.arguments.splice(0..0, ["-XX:+UnlockExperimentalVMOptions".into(), scheme.into()]);
    java
}

fn several_files_warning() -> Warning {
    let message = Text::new(
        "Before you submit: the judge takes one file, so copy in the classes that this one uses from its neighbours.",
        "제출하기 전에: 채점 서버에는 파일을 하나만 낼 수 있으니, 다른 파일에서 가져다 쓰는 클래스를 이 파일로 옮기세요.",
    );
    Warning { id: "several-files", message }
}

fn main_class_warning() -> Warning {
    let message = Text::new(
        "Before you submit: the judge wants `main` in a class named Main, and no `package` line.",
        "제출하기 전에: 채점 서버에서는 `main`이 Main 클래스에 있어야 하고 `package` 줄이 없어야 합니다.",
    );
    Warning { id: "java-main-class", message }
}

#[derive(Clone)]
pub struct Jdk {
    javac: Launch,
    java: Launch,
    banner: String,
}

impl Jdk {
    /// Takes the `java` beside `javac`: the one on PATH may be too old for its classes.
    fn find(workshop: &Workshop) -> Result<Self, Fault> {
        let found = Tool::JAVA.find()?;
        // A version manager's shim is a link to the manager itself, which needs to be called by the link's name.
        let javac = Some(crate::program::os::resolved(&found)?)
            .filter(|real| real.file_name() == found.file_name())
            .unwrap_or(found);
        let name = format!("java{}", std::env::consts::EXE_SUFFIX);
        let probe = Launch::tool(javac.with_file_name(&name)).set("LC_ALL", "C.UTF-8");
        let settings =
            workshop.inquire(&probe.clone().with(["-XX:-UsePerfData", "-XshowSettings:properties", "-version"]))?;
        let Some(found) = pattern(r#"java\.home = ([^\r\n]*)(?s:.*?)\n(\w+ version "(?s:.*))"#).captures(&settings)
        else {
            return Err(broken(&probe, settings));
        };
        // Where the system's code page garbles the path, the one that we know serves.
        let real = Path::new(&found[1]).join("bin").join(name);
        let java = Launch::program(if real.is_file() { real } else { probe.executable });
        Ok(Self { javac: Launch::tool(javac).set("LC_ALL", "C.UTF-8"), java, banner: found[2].to_owned() })
    }

    /// The folder of classes, or the compiler's complaint.
    pub fn compile(
        &self,
        workshop: &Workshop,
        file: &str,
        text: &str,
        companions: &[(PathBuf, Vec<u8>)],
    ) -> Result<Result<PathBuf, String>, Fault> {
        // Inline concatenation spares each freshly loaded class a bootstrap of several milliseconds.
        let javac = (self.javac.clone())
            .with(["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8"])
            .with(["-encoding", "UTF-8", "-XDstringConcat=inline", "-nowarn", "-cp", ".", "-d", ".", file])
            .with(companions.iter().map(|(name, _)| name));
        let flags = format!("{javac:?}");
        let mut key = vec![text.as_bytes(), self.banner.as_bytes(), flags.as_bytes()];
        key.extend(companions.iter().map(|(_, bytes)| bytes.as_slice()));
        workshop.cached(&key, |folder| {
            std::fs::write(folder.join(file), text)?;
            for (name, bytes) in companions {
                std::fs::write(folder.join(name), String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'))?;
            }
            let reply = workshop.ask(&javac.clone().within(folder))?;
            Ok((!reply.is_success).then_some(reply.stderr))
        })
    }
}

/// The names that decide how a source is compiled and started.
#[derive(Debug, Default)]
struct Outline {
    package: Option<String>,
    /// The public top-level type.
    public: Option<String>,
    /// The types with a `main`, by their binary names.
    mains: Vec<String>,
}

impl Outline {
    fn of(code: &str) -> Self {
        let landmarks = pattern(&format!(
            r"{STRING}|[{{}}]|\bpackage\s+(?<package>[^;]+);|(?<main>\bvoid\s+main\s*\()|(?<public>\bpublic\s+(?:[a-z]+\s+)*?)?\b(?:class|interface|enum|record)\s+(?<name>[^\s{{<(=;,)]+)"
        ));
        // For each open brace, the type that it opens, if any.
        let (mut outline, mut declared) = (Self::default(), None);
        let mut scopes: Vec<Option<_>> = Vec::new();
        for found in landmarks.captures_iter(code) {
            if let Some(name) = found.name("name").map(|name| name.as_str()) {
                if scopes.is_empty() && found.name("public").is_some() {
                    outline.public = Some(name.to_owned());
                }
                declared = Some(name);
            } else if let Some(package) = found.name("package") {
                outline.package = Some(package.as_str().split_whitespace().collect());
            } else if found.name("main").is_some() && !scopes.is_empty() {
                outline.mains.push(crate::text::joined(scopes.iter().flatten(), "$"));
            } else if &found[0] == "{" {
                scopes.push(declared.take());
            } else if &found[0] == "}" {
                scopes.pop();
            }
        }
        outline
    }

    fn main_class(&self) -> String {
        let favourite = |name: &&String| *name == "Main" || Some(*name) == self.public.as_ref();
        let class = self.mains.iter().find(favourite).or(self.mains.first()).map_or("Main", String::as_str);
        self.package.as_ref().map_or(class.to_owned(), |package| format!("{package}.{class}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_among_others() {
        for (code, public, main) in [
            ("class Shark {} public final class Main { public static void main(String[] a) {} }", Some("Main"), "Main"),
            (
                "package 백준.g1; public class 낚시왕{ public static class In {} static void main (String[] a) {} }",
                Some("낚시왕"),
                "백준.g1.낚시왕",
            ),
            ("class A<T> { char c = '{'; String s = \"class B {\"; } class C { void main() {} }", None, "C"),
            ("public class A { static class B { public static void main(String... a) {} } }", Some("A"), "A$B"),
        ] {
            let outline = Outline::of(code);
            assert_eq!((outline.public.as_deref(), &*outline.main_class()), (public, main), "{code}");
        }
    }
}
