//! GCC or Clang, set up for one source.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::fault::Fault;
use crate::languages::Recipe;
use crate::languages::code::{code, pattern, version};
use crate::program::{Install, Launch, NamedFile, Tool, Workspace, os};
use crate::source::Language;

/// What sets C and C++ apart.
pub struct Dialect {
    pub tool: Tool,
    flags: &'static [&'static str],
    /// Tried in turn.
    pub standards: &'static [&'static str],
    static_libraries: &'static [&'static str],
}

const MACROS: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];
const LIBC: &str = if cfg!(windows) { "libmingw32.a" } else { "libc.a" };

const INSTALL: Install = Install {
    debian: "sudo apt install g++",
    macos: "xcode-select --install",
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};
const EVERYTHING: &str = include_str!("everything.h");

pub const C: Dialect = Dialect {
    tool: Tool {
        language: "C",
        variable: "BANRYE_CC",
        commands: &["gcc", "clang", "cc"],
        home: None,
        install: INSTALL,
    },
    // The judge's older compiler only warns of these, where newer ones refuse.
    flags: &[
        "-x",
        "c",
        "-Wno-error=implicit-int",
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=int-conversion",
        "-Wno-error=incompatible-pointer-types",
    ],
    standards: &["-std=gnu11"],
    static_libraries: &[LIBC],
};

pub const CPP: Dialect = Dialect {
    tool: Tool {
        language: "C++",
        variable: "BANRYE_CXX",
        commands: &["g++", "clang++", "c++"],
        home: None,
        install: INSTALL,
    },
    flags: &["-x", "c++"],
    // A newer standard also breaks old programs, such as those with a global named `erase` or `ranges`.
    standards: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14"],
    static_libraries: &[LIBC, "libstdc++.a"],
};

pub struct Compiler {
    pub dialect: &'static Dialect,
    pub banner: String,
    launch: Launch,
    /// Those that every build of the source needs.
    flags: Vec<OsString>,
}

impl Compiler {
    pub fn find(recipe: &Recipe, workspace: &Workspace) -> Result<Self, Fault> {
        let dialect = if recipe.source.language == Language::C { &C } else { &CPP };
        let (path, banner) = dialect.tool.find(&["--version"], workspace)?;

        let mut flags: Vec<OsString> = dialect.flags.iter().map(OsString::from).collect();
        flags.extend(MACROS.map(OsString::from));
        flags.extend(["-iquote".into(), os::plain_path(&recipe.source.folder).into()]);
        flags.extend(os::stack_link_flag().map(OsString::from));
        if let Some(folder) = recipe.header.as_deref().and_then(Path::parent) {
            flags.extend(["-I".into(), os::plain_path(folder).into()]);
        }
        if banner.contains("clang") && recipe.source.language == Language::Cpp {
            // It is searched last, so a Clang that uses GCC's library still finds the real one.
            flags.extend(["-idirafter".into(), folder_with_everything(workspace)?.into()]);
        }
        Ok(Self { dialect, banner, launch: Launch::tool(path), flags })
    }

    pub fn command(&self) -> Launch {
        self.launch.clone().with(&self.flags)
    }

    /// With no flag, as for linking.
    pub fn bare_command(&self) -> Launch {
        self.launch.clone()
    }

    /// Precompiles a C++ header, for any source.
    pub fn header_command(&self) -> Launch {
        self.launch.clone().with(["-x", "c++-header"]).with(MACROS)
    }

    /// On macOS, `g++` is Clang.
    pub fn is_gcc_for_cpp(&self) -> bool {
        self.dialect.tool.language == CPP.tool.language && !self.banner.contains("clang")
    }

    pub fn name(&self) -> String {
        self.launch.executable.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Such as `C++, g++ 12`.
    pub fn runtime(&self) -> String {
        format!("{}, {} {}", self.dialect.tool.language, self.name(), version(&self.banner, 1))
    }

    pub fn has_static_libraries(&self, workspace: &Workspace) -> Result<bool, Fault> {
        for &library in self.dialect.static_libraries {
            let path = workspace.tool_output(&self.launch.clone().with([format!("-print-file-name={library}")]))?;
            // One that is missing is printed as it was given.
            if path.trim() == library {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Bytes that change whenever a header other than the system's does.
    pub fn headers(&self, recipe: &Recipe, workspace: &Workspace) -> Result<Vec<u8>, Fault> {
        let source = recipe.source;
        let mut code = code(source);
        let mut headers = Vec::new();
        if let Some(header) = &recipe.header {
            headers = fs::read(header)?;
            code = code.replace(&format!("\"{}\"", header.file_name().unwrap_or_default().display()), "<>");
        }
        if !pattern(r"#\s*include\s*[^<\s]").is_match(&code) {
            return Ok(headers);
        }
        // Only the compiler knows where it finds them.
        let folder = workspace.new_folder()?;
        NamedFile::new(&source.name, source.bytes()).write_in(&folder)?;
        let preprocess = self.command().with(["-E", &source.argument(), "-o", "whole.i"]);
        let reply = workspace.run_tool(&preprocess.within(&folder))?;
        // The build itself will say what is wrong.
        Ok(if reply.is_success { fs::read(folder.join("whole.i"))? } else { reply.stderr.into_bytes() })
    }
}

/// A folder with `bits/stdc++.h`. It is cached, since its path is a part of each build's key.
fn folder_with_everything(workspace: &Workspace) -> Result<PathBuf, Fault> {
    let write = |folder: &Path| Ok(Ok(NamedFile::new("bits/stdc++.h", EVERYTHING).write_in(folder)?));
    Ok(workspace.cached(&[EVERYTHING.as_bytes()], write)?.unwrap_or_default())
}
