//! Stopping a check from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::fault::Fault;

/// A flag that its clones share.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Fails once it is cancelled.
    pub fn check(&self) -> Result<(), Fault> {
        if self.is_cancelled() { Err(Fault::Interrupted) } else { Ok(()) }
    }
}
