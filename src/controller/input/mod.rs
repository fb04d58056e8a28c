//! From the terminal's bytes to events, and from keys to actions.

pub mod escapes;
pub mod events;
pub mod keys;
