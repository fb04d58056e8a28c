//! Helpers that the test files share.
#![cfg_attr(
    not(unix),
    allow(dead_code, reason = "many serve the Unix tests alone")
)]

pub mod boards;
pub mod corner;
pub mod deadline;
pub mod emulator;
#[cfg(unix)]
pub mod games;
pub mod home;
#[cfg(unix)]
pub mod pty;
pub mod saves;
pub mod slow_disk;

/// How much work a test does: `quick` by default, and `full` if SNAKE_FULL_TESTS is set.
pub fn sized<T>(quick: T, full: T) -> T {
    if std::env::var_os("SNAKE_FULL_TESTS").is_some() {
        full
    } else {
        quick
    }
}
