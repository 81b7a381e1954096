//! Counterexamples from earlier checks: plain `N.in` and `N.out` pairs under `.banrye/PROBLEM/`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::fault::{Fault, Warning};
use crate::problem::{Case, Origin, Problem};
use crate::text::text;

const ROOT: &str = ".banrye";

pub struct Saved {
    folder: PathBuf,
}

impl Saved {
    pub fn of(problem: &dyn Problem) -> Self {
        Self { folder: Path::new(ROOT).join(problem.id()) }
    }

    /// Newest first; files that the user added under other names come last.
    fn inputs(&self) -> Vec<PathBuf> {
        let mut paths =
            Vec::from_iter(fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path()));
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
        paths.sort_by_key(|path| (std::cmp::Reverse(number(path)), path.clone()));
        paths
    }

    /// Each is answered afresh. One that is no longer a valid input is left where it is, with a warning.
    pub fn load(&self, problem: &dyn Problem, warnings: &mut Vec<Warning>) -> Result<Vec<Case>, Fault> {
        let (mut cases, mut skipped) = (Vec::new(), Vec::new());
        for path in self.inputs() {
            let name = path.display().to_string();
            match fs::read(&path).map_err(Fault::unreadable(&path)).and_then(|bytes| problem.admit(&name, &bytes)) {
                Ok(case) => cases.push(Case { origin: Origin::Saved, ..case }),
                Err(Fault::Usage(_) | Fault::Input { .. }) => skipped.push(name),
                Err(fault) => return Err(fault),
            }
        }
        let names = skipped.join(", ");
        warnings.extend((!skipped.is_empty()).then(|| Warning {
            id: "saved-input-skipped",
            message: text!(
                "Skipped as not valid: {names}. To see why, pass one with --input.",
                "올바른 입력이 아니어서 건너뛰었습니다: {names}. 이유를 보려면 --input으로 넘겨 보세요."
            ),
        }));
        Ok(cases)
    }

    pub fn store(&self, case: &Case) -> Result<PathBuf, Warning> {
        self.write(case).map_err(|error| {
            let folder = self.folder.display();
            let message = text!(
                "The input could not be saved in {folder}: {error}",
                "입력을 {folder}에 저장하지 못했습니다: {error}"
            );
            Warning { id: "not-saved", message }
        })
    }

    fn write(&self, case: &Case) -> io::Result<PathBuf> {
        let inputs = self.inputs();
        if let Some(same) = inputs.iter().find(|path| fs::read(path).is_ok_and(|bytes| bytes == case.input.as_bytes()))
        {
            return Ok(same.clone());
        }
        fs::create_dir_all(&self.folder)?;
        create(&Path::new(ROOT).join(".gitignore"), "*\n")?;
        let mut next = inputs.first().and_then(|path| number(path)).map_or(0, u64::from);
        loop {
            next += 1;
            let [input, answer] = ["in", "out"].map(|extension| self.folder.join(format!("{next}.{extension}")));
            // The answer is written first, and claims the number against another check.
            if create(&answer, &case.expected)? && create(&input, &case.input)? {
                return Ok(input);
            }
        }
    }
}

fn number(path: &Path) -> Option<u32> {
    path.file_stem()?.to_str()?.parse().ok()
}

/// Writes a new file, and tells whether it could: one that is there already is left alone.
fn create(path: &Path, text: &str) -> io::Result<bool> {
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(text.as_bytes()).map(|()| true),
    }
}
