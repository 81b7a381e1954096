//! Java, whatever its file, package and classes are called.

use super::Recipe;
use crate::fault::{Fault, Warning};
use crate::program::languages::java::edits::JavaEdits;
use crate::program::source::{STRING, pattern};
use crate::program::tool::{Tool, version};
use crate::program::warm::Blueprint;
use crate::program::{Built, Launch, Program, Workspace};
use crate::text::Text;
use std::sync::Arc;

/// What reaches past a class loader, to the whole JVM.
const RUNS_COLD: &str = r"FileDescriptor|getRuntime|ProcessBuilder|/dev/std|System\.console|setDaemon";

pub fn build(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let (source, limits, jdk) = (recipe.source, recipe.widened_limits(), Jdk::find(workspace)?);
    let outline = Outline::of(&source.code());
    let file = format!("{}.java", outline.public.as_deref().unwrap_or("Main"));
    let classes = match jdk.compile(workspace, &file, &String::from_utf8_lossy(&source.bytes))? {
        Ok(classes) => classes,
        Err(complaint) => return Ok(Err(complaint.replace(&format!("{file}:"), &format!("{}:", source.name)))),
    };
    let main = outline.main_class();
    // Without perf data the JVM leaves nothing in the system's temporary folder.
    let java = (jdk.java.clone())
        .with([
            "-Xss512m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ])
        .with(["-Xms16m".to_owned(), format!("-Xmx{}m", limits.megabytes)]);
    let launch = java.clone().with(["-cp".as_ref(), classes.as_os_str(), main.as_ref()]);
    Ok(Ok(Program {
        warnings: Vec::from_iter((main != "Main").then(main_class_warning)),
        // The heap is capped above, and the stack may add as much as it was given.
        spare_megabytes: 1024,
        edit_tools: if source.mentions(RUNS_COLD) {
            None
        } else {
            Some(Arc::new(JavaEdits::new(jdk.clone(), java.clone(), file.clone(), main.clone())))
        },
        alias: Some((file, source.name.clone())),
        host: (!source.mentions(RUNS_COLD)).then(|| Blueprint::java(jdk.clone(), java, classes, main)),
        ..Program::new(format!("Java {}", version(&jdk.banner.replace("\"1.", "\""), 1)), limits, launch)
    }))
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
    fn find(workspace: &Workspace) -> Result<Self, Fault> {
        let found = Tool::JAVA.find()?;
        // A version manager's shim is a link to the manager itself, which needs to be called by the link's name.
        let javac = Some(crate::program::os::resolved(&found)?)
            .filter(|real| real.file_name() == found.file_name())
            .unwrap_or(found);
        let java = javac.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
        // A Hangul class is a Hangul file name, which the JVM reads by the locale.
        let [javac, java] = [javac, java].map(|path| Launch::of(path).set("LC_ALL", "C.UTF-8"));
        let banner = workspace.inquire(&java.clone().with(["-XX:-UsePerfData", "-version"]))?;
        Ok(Self { javac, java, banner })
    }

    /// The folder of classes, or the compiler's complaint.
    pub fn compile(
        &self,
        workspace: &Workspace,
        file: &str,
        text: &str,
    ) -> Result<Result<std::path::PathBuf, String>, Fault> {
        // Inline concatenation spares each freshly loaded class a bootstrap of several milliseconds.
        let javac = (self.javac.clone())
            .with(["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8"])
            .with(["-encoding", "UTF-8", "-XDstringConcat=inline", "-nowarn", "-cp", ".", "-d", ".", file]);
        workspace.cached(&[text.as_bytes(), self.banner.as_bytes(), format!("{javac:?}").as_bytes()], |folder| {
            std::fs::write(folder.join(file), text)?;
            let reply = workspace.ask(&javac.clone().within(folder))?;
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
