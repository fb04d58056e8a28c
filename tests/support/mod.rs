//! Helpers that the test files share.
#![allow(dead_code, reason = "each test file uses its own few")]

pub mod boards;
pub mod emulator;
#[cfg(unix)]
pub mod games;
pub mod home;
#[cfg(unix)]
pub mod pty;
