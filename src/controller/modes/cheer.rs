//! The pause at a level's first clear. It comes unasked, so at first it ignores the keys.

use std::time::Instant;

use super::REFLEX;
use crate::controller::input::keys::{Action, KEY_REPEAT};

pub struct Cheer {
    /// A key before this time was pressed without seeing the cheer.
    ignores_keys_until: Instant,
}

impl Cheer {
    pub fn new(now: Instant) -> Self {
        Self {
            ignores_keys_until: now + REFLEX,
        }
    }

    /// Takes in a key, and gives whether it is to be ignored.
    pub fn ignores(&mut self, action: Action, now: Instant) -> bool {
        if now >= self.ignores_keys_until {
            return false;
        }
        // Enter may be held from resuming. Its repeats would open the next level, and start it.
        if action == Action::Enter {
            self.ignores_keys_until = self.ignores_keys_until.max(now + KEY_REPEAT);
        }
        true
    }
}
