//! Helpers that the test files share.
#![allow(dead_code, reason = "each test file uses its own few")]

pub mod boards;
pub mod emulator;
pub mod home;
#[cfg(unix)]
pub mod pty;
