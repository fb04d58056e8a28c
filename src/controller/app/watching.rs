//! The controls of someone who watches a replay or the autopilot.

use std::time::Duration;

use super::{App, Effect, Screen};
use crate::model::Speed;

impl App {
    pub(super) fn step_once(&mut self) -> Effect {
        if self.screen == Screen::Paused {
            return self.step();
        }
        self.show(Screen::Paused);
        self.step();
        Effect::Repaint
    }

    pub(super) fn hasten(&mut self, by: i32, limit: Speed) -> Effect {
        if self.move_period() == Some(limit.period()) {
            return Effect::None;
        }
        self.haste += by;
        Effect::Repaint
    }

    /// `recorded` is the game's own period, which turn-by-turn games lack.
    pub(super) fn hastened(&self, recorded: Option<Duration>) -> Duration {
        let period = recorded.unwrap_or(Speed::DEFAULT.period());
        let hastened = period.mul_f64(0.5_f64.powi(self.haste));
        hastened.clamp(Speed::FASTEST.period(), Speed::SLOWEST.period())
    }
}
