//! The library's public functions, against naive implementations.

mod grids;
mod input;
#[cfg(feature = "slow-tests")]
mod move_tables;
mod states;
mod tiled;
mod traversals;

use std::panic::{self, AssertUnwindSafe};

#[track_caller]
fn assert_panics_with<T>(expected: &str, action: impl FnOnce() -> T) {
    let payload = panic::catch_unwind(AssertUnwindSafe(action)).err().expect("it did not panic");
    let message = payload.downcast_ref::<String>().expect("the message has no values");
    assert!(message.contains(expected), "{message}");
}
