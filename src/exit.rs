//! The only calls of `process::exit`, for input and output errors.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::process;

/// Writes `message` as one line on standard error, and exits with status 1.
#[cold]
pub fn exit_with_error(message: Arguments) -> ! {
    // If standard error is closed, the status still reports the failure.
    let _ = writeln!(io::stderr(), "{message}");
    process::exit(1)
}

/// Exits with status 0.
pub fn exit_with_success() -> ! {
    process::exit(0)
}
