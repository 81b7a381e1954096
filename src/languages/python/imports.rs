use std::path::{Path, PathBuf};

use crate::source::{Kind, Language, Node, Syntax};

/// `from a.b import c` may load any of `a`, `a.b` and `a.b.c`, each as a module or as a package.
pub fn modules(user: &Path, text: &str) -> Vec<PathBuf> {
    let Some(syntax) = Syntax::parse_leniently(Language::Python, text) else { return Vec::new() };
    let mut paths = Vec::new();
    for import in syntax.all(Kind::Import) {
        let from = import.field("module_name");
        let package = from.map_or("", Node::text);
        let dots = package.len() - package.trim_start_matches('.').len();
        let root = if dots == 0 { None } else { user.ancestors().nth(dots) };
        for imported in import.parts().into_iter().filter(|part| Some(*part) != from) {
            let name = imported.field("name").unwrap_or(imported).text();
            let mut module = root.map(Path::to_owned).unwrap_or_default();
            for part in package.split('.').chain(name.split('.')).filter(|part| !part.is_empty()) {
                module.push(part.trim());
                paths.push(module.with_extension("py"));
                paths.push(module.join("__init__.py"));
            }
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_imports_name_modules() {
        let text =
            "# import no\nimport a.b as c, d\ndef f():\n    from .e import (g,\n h)\nfrom i import *\n'import no'";
        let paths = modules("lib/my.py".as_ref(), text);
        for module in ["a/__init__.py", "a/b.py", "d.py", "lib/e.py", "lib/e/h.py", "i.py"] {
            assert!(paths.contains(&module.into()), "{module}");
        }
        assert!(!paths.contains(&"no.py".into()) && !paths.contains(&"c.py".into()));
    }
}
