//! The file that `--html` names.

use std::path::Path;

use super::console::Console;
use crate::fault::Fault;
use crate::text::text;

pub fn write(console: &Console, path: &Path, page: &str) -> Result<(), Fault> {
    check_path(path)?;
    std::fs::write(path, page).map_err(Fault::unwritable(path))?;
    let path = path.display();
    console.note(&text!("wrote {path}; open it in a browser", "{path} 파일을 만들었습니다. 브라우저로 열어 보세요"));
    Ok(())
}

/// Neither `--html my.py`, with the page's name forgotten, nor a link may cost the user a file.
pub fn check_path(path: &Path) -> Result<(), Fault> {
    let name = path.display();
    let target = path.metadata();
    let has_contents = target.as_ref().is_ok_and(|target| target.is_file() && target.len() > 0);
    // A link to something that holds nothing, such as /dev/stdout, is harmless.
    if path.is_symlink() && (has_contents || target.is_err()) {
        return Err(Fault::Usage(text!(
            "--html would write through {name}, which is a link to another file; give another name",
            "{name} 파일은 다른 파일을 가리키는 링크라서 --html로 쓸 수 없습니다. 다른 이름을 적어 주세요"
        )));
    }
    let extension = path.extension().unwrap_or_default();
    let is_page = extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm");
    if has_contents && !is_page {
        return Err(Fault::Usage(text!(
            "--html would overwrite {name}, which is no page; give a name that ends in .html",
            "--html이 웹 페이지가 아닌 {name} 파일을 덮어쓰게 됩니다. .html로 끝나는 이름을 적어 주세요"
        )));
    }
    Ok(())
}
