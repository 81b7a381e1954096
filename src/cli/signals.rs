//! Ctrl-C and Ctrl-Z, which belong to the process and not to any check.

use crate::cancel::Cancel;
use crate::program::os;

/// From here on Ctrl-C only cancels, so that everything is cleaned up on the way out. Call it once.
pub fn take_over() -> Cancel {
    let cancel = Cancel::default();
    let pressed = cancel.clone();
    // Without a handler Ctrl-C still ends the command, only less tidily.
    let _ = ctrlc::set_handler(move || pressed.cancel());
    os::pause_children_with_us();
    cancel
}
