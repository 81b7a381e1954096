#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    C,
    Rust,
    Java,
    Python,
    JavaScript,
}
