//! Detects a second reader on standard input. Each reader buffers ahead, so the other would see
//! the end of the input or, worse, its middle.
//!
//! A bundle omits the check for proconio's reader, since the bundler rejects a program with both.

use crate::exit::exit_with_error;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_ACQUIRED: AtomicBool = AtomicBool::new(false);

/// Reserves standard input for one `Input`.
pub fn acquire_stdin() {
    if IS_ACQUIRED.swap(true, Relaxed) {
        exit_with_error(format_args!("`Input::stdin` was called twice: pass `&mut input` instead"));
    }
    // proconio panics when it finds no input left, so the check must precede its message.
    #[cfg(not(bundle))]
    {
        let default_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            check_single_reader();
            default_hook(info);
        }));
    }
}

/// Exits if both an `Input` and proconio's own source have opened standard input.
#[cfg(not(bundle))]
pub fn check_single_reader() {
    if IS_ACQUIRED.load(Relaxed) && proconio::STDIN_SOURCE.get().is_some() {
        exit_with_error(format_args!(
            "an `input!` lacks `from &mut input`, so two readers share standard input"
        ));
    }
}
