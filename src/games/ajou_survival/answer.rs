use std::fmt;

/// The result of a log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub(super) cheats: Vec<u64>,
    pub(super) banned: Vec<u32>,
}

impl Answer {
    /// The numbers of the cheating lines, ascending.
    pub fn cheats(&self) -> &[u64] {
        &self.cheats
    }

    /// The banned players, ascending.
    pub fn banned(&self) -> &[u32] {
        &self.banned
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_list(f, &self.cheats)?;
        writeln!(f)?;
        write_list(f, &self.banned)
    }
}

/// The count and then, unless it is 0, a line of the items.
fn write_list(f: &mut fmt::Formatter, items: &[impl fmt::Display]) -> fmt::Result {
    write!(f, "{}", items.len())?;
    let mut separator = '\n';
    for item in items {
        write!(f, "{separator}{item}")?;
        separator = ' ';
    }
    Ok(())
}
