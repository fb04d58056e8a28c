//! Tells a key that is held, or pressed once too often, from a new press.

use std::time::{Duration, Instant};

use crate::controller::input::keys::{Action, KEY_REPEAT};

/// An `n` this soon after a no is the same no again. It is longer than a held key's first gap.
const REPEATED_NO: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Repeats {
    /// When Space, `p` or Esc last came.
    last_pause_key: Option<Instant>,
    /// When `n` last closed a question, or repeated that answer.
    last_no: Option<Instant>,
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

    pub fn note_no(&mut self, now: Instant) {
        self.last_no = Some(now);
    }

    /// Takes in an `n`, and gives whether it repeats a no. On a cleared level, it would otherwise
    /// leave the game that the player has just chosen to keep.
    pub fn is_repeated_no(&mut self, now: Instant) -> bool {
        let is_repeat = self.last_no.is_some_and(|no| now <= no + REPEATED_NO);
        if is_repeat {
            self.note_no(now);
        }
        is_repeat
    }
}
