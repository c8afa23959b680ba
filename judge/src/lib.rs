//! The local judge behind `cargo test --test golden`, `cargo xtask test` and `cargo xtask stress`.

mod cases;
mod checker;
pub mod compare;
pub mod excerpt;
pub mod process;
pub mod process_group;
#[cfg(feature = "cargo")]
pub mod solutions;
pub mod suite;
pub mod tools;
pub mod verdict;

/// Returns the compiler that cargo would use.
pub fn get_rustc_path() -> std::ffi::OsString {
    std::env::var_os("RUSTC").unwrap_or("rustc".into())
}
