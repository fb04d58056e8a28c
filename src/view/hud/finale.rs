//! The ending of the built-in levels.

use crate::model::Level;
use crate::text::padded;
use crate::words::Words;

/// The results that the ending shows.
pub struct Finale {
    /// The player's best score on each level.
    pub bests: Vec<(u32, Level)>,
    /// Whether the terminal can draw ✓.
    pub has_tick: bool,
}

impl Finale {
    pub fn is_complete(&self) -> bool {
        self.bests
            .iter()
            .all(|(best, level)| level.is_goal_reached(*best))
    }

    pub(super) fn title(&self, words: Words) -> String {
        if self.is_complete() {
            words.all_levels_cleared()
        } else {
            words.last_level_cleared()
        }
    }

    /// A line for each level, and one for the sum. All are as wide, so that they line up on a card.
    pub(super) fn lines(&self, words: Words) -> Vec<String> {
        let result = |(best, level): &(u32, Level)| words.level_result(level, *best, self.has_tick);
        let sum = format!("{}{:>6}", padded(&words.in_all(), 13), self.sum());
        let lines = self.bests.iter().map(result).chain([sum]);
        lines.map(|line| padded(&line, 29)).collect()
    }

    /// The sum in words, for where there is no room for the lines.
    pub(super) fn total(&self, words: Words) -> String {
        format!("{} {}", words.in_all(), self.sum())
    }

    fn sum(&self) -> u64 {
        self.bests.iter().map(|&(best, _)| u64::from(best)).sum()
    }
}
