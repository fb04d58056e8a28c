//! Tells a key that is held, or pressed once too often, from a new press.

use std::time::Instant;

use crate::controller::input::keys::{Action, KEY_REPEAT};

#[derive(Default)]
pub struct Repeats {
    /// When Space, `p` or Esc last came.
    last_pause_key: Option<Instant>,
}

impl Repeats {
    /// Notes the time of a pause key, and gives whether it is a repeat of the one before.
    pub fn is_held_pause_key(&mut self, action: Action, now: Instant) -> bool {
        if !matches!(action, Action::Space | Action::Pause | Action::Escape) {
            return false;
        }
        let before = self.last_pause_key.replace(now);
        before.is_some_and(|before| now <= before + KEY_REPEAT)
    }
}
