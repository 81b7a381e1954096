//! Files that a source names, as in `sys.stdin = open("input.txt")`. Learners test that way, and forget the line.

use crate::fault::Warning;
use crate::text::text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LocalFiles {
    /// Input files that can be served in a run folder.
    pub inputs: Vec<String>,
    /// Files that are no fault, such as `./dev/stdin`: the judge has that too, since it runs programs in `/`.
    pub stdin_aliases: Vec<String>,
    /// Input files that would lie outside the run folder.
    pub unreachable: Vec<String>,
    pub outputs: Vec<String>,
}

impl LocalFiles {
    /// For a program that has been seen to depend on one of [`Self::inputs`].
    pub fn served_warning(&self) -> Warning {
        let name = self.inputs.join(", ");
        let message = text!(
            "The program reads the file {name}, so each input was put there too. \
             The judge has no such file: remove that line before you submit.",
            "프로그램이 {name} 파일을 읽기 때문에 입력을 그 파일에도 넣어 주었습니다. \
             채점 서버에는 이 파일이 없으니 제출하기 전에 그 줄을 지우세요."
        );
        Warning { id: "reads-local-file", message }
    }

    /// What may explain a failure.
    pub fn suspicions(&self, has_printed: bool) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some(name) = self.unreachable.first() {
            let message = text!(
                "The source names the file {name}. No input can be put there, and the judge has no such file. \
                 Read standard input instead.",
                "소스에 {name} 파일이 적혀 있습니다. 그곳에는 입력을 넣어 줄 수 없고, 채점 서버에도 이 파일은 없습니다. \
                 표준 입력을 읽으세요."
            );
            warnings.push(Warning { id: "reads-local-file", message });
        }
        if !has_printed && let Some(name) = self.outputs.first() {
            let message = text!(
                "The source writes to the file {name}. The judge reads only standard output.",
                "소스가 {name} 파일에 출력합니다. 채점 서버는 표준 출력만 읽습니다."
            );
            warnings.push(Warning { id: "writes-local-file", message });
        }
        warnings
    }
}
