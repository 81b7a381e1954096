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

/// `--html my.py`, with the page's name forgotten, must not cost the user their program.
pub fn check_path(path: &Path) -> Result<(), Fault> {
    let is_page = path
        .extension()
        .is_some_and(|extension| ["html", "htm"].iter().any(|page| extension.eq_ignore_ascii_case(page)));
    if is_page || !path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
        return Ok(());
    }
    let path = path.display();
    Err(Fault::Usage(text!(
        "--html would overwrite {path}, which is no page; give a name that ends in .html",
        "--html이 웹 페이지가 아닌 {path} 파일을 덮어쓰게 됩니다. .html로 끝나는 이름을 적어 주세요"
    )))
}
