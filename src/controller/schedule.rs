//! When the next tick is due. Deadlines are absolute, so they do not drift.

use std::time::{Duration, Instant};

/// Waking this late means that the process was frozen, not merely busy.
const FROZEN: Duration = Duration::from_millis(250);

/// A tick this late still counts as on time, at any speed. Windows wakes a
/// sleeping thread only every 15.6 ms, and this allows for two of those.
const CLOCK_SLACK: Duration = Duration::from_millis(32);

#[derive(Debug, Default)]
pub struct Schedule {
    /// When the current period began, and its length. `None` at a standstill.
    current: Option<(Instant, Duration)>,
}

impl Schedule {
    /// When the next tick is due. Asking again does not move it, and after a standstill a whole
    /// period passes first.
    pub fn deadline(&mut self, period: Option<Duration>, now: Instant) -> Option<Instant> {
        let start = self.current.map_or(now, |(start, _)| start);
        self.current = period.map(|period| (start, period));
        period.map(|period| start + period)
    }

    /// Whether the process was frozen. The tick is then skipped, since the player could not answer
    /// it.
    pub fn was_frozen(&self, now: Instant) -> bool {
        self.current
            .is_some_and(|(start, period)| now > start + period + FROZEN)
    }

    /// Moves on to the next period. If the tick was late, the schedule starts
    /// afresh, because catching up would be a burst of moves.
    pub fn advance(&mut self, now: Instant) {
        if let Some((start, period)) = &mut self.current {
            let due = *start + *period;
            let is_late = now > due + CLOCK_SLACK.max(*period / 2);
            *start = if is_late { now } else { due };
        }
    }
}
