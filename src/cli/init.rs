//! `banrye init`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::console::Console;
use crate::fault::Fault;
use crate::folder::FORMAT_FILE;
use crate::text::{Text, text};

const TEMPLATE: Text = Text::new(include_str!("init/en.format"), include_str!("init/ko.format"));

pub fn init(folder: &Path, console: &Console) -> Result<(), Fault> {
    fs::create_dir_all(folder).map_err(Fault::unwritable(folder))?;
    let path = folder.join(FORMAT_FILE);
    let shown = path.display();
    let mut file = File::create_new(&path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Fault::Usage(text!(
            "{shown} is already there, so nothing was written",
            "{shown} 파일이 이미 있어 아무것도 쓰지 않았습니다"
        )),
        _ => Fault::unwritable(&path)(error),
    })?;
    if let Err(error) = file.write_all(TEMPLATE.get(console.style.lang).as_bytes()) {
        // Half a file would only stand in the way of the next try.
        let _ = fs::remove_file(&path);
        return Err(Fault::unwritable(&path)(error));
    }

    // A bare name may be that of a game, or a number in the library.
    let folder = folder.to_string_lossy();
    let folder = if folder.contains(std::path::is_separator) { folder } else { format!("./{folder}").into() };
    let folder = shlex::try_quote(&folder).unwrap_or_default();
    console.note(&text!(
        "wrote {shown}. Next:\n\
         1. Edit it to match the statement's input.\n\
         2. Put an accepted program beside it, as correct.py, correct.cpp or Correct.java.\n\
         3. Put the statement's sample there too, as sample.in and sample.out.\n\
         4. banrye check {folder} my.py",
        "{shown} 파일을 만들었습니다. 다음 순서로 진행하세요.\n\
         1. 문제의 입력에 맞게 이 파일을 고칩니다.\n\
         2. 정답 코드를 같은 폴더에 correct.py, correct.cpp, Correct.java 같은 이름으로 넣습니다.\n\
         3. 문제의 예제도 sample.in과 sample.out으로 넣습니다.\n\
         4. banrye check {folder} my.py"
    ));
    Ok(())
}
