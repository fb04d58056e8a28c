//! Helpers that the test files share.
#![cfg_attr(
    not(unix),
    allow(dead_code, reason = "many serve the Unix tests alone")
)]

pub mod boards;
pub mod emulator;
#[cfg(unix)]
pub mod games;
pub mod home;
#[cfg(unix)]
pub mod pty;
