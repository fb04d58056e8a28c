//! Which levels there are, and which comes next.

use super::Session;
use crate::levels;
use crate::model::Level;
use crate::settings::Unplayable;

impl Session {
    /// Reads the listed levels afresh, and adds any that a flag or a saved game brought.
    pub fn read_levels(&mut self) -> Vec<Level> {
        self.store.forget_levels();
        let mut levels = self.store.levels().to_vec();
        for level in self
            .from_flags_or_save
            .iter()
            .flat_map(|settings| &settings.rules.level)
        {
            if !levels.iter().any(|listed| listed.is_same_as(level)) {
                levels.push(level.clone());
            }
        }
        levels
    }

    /// The listed level that `level` is. A recording keeps only a level's name and board.
    pub(super) fn as_listed(&mut self, level: &Level) -> Option<Level> {
        if level.is_built_in || level.file.is_some() {
            return Some(level.clone());
        }
        let levels = self.store.levels();
        Some(levels[place_of(level, levels)?].clone())
    }

    /// The level after `level` in the list.
    pub fn level_after(&mut self, level: &Level) -> Option<Level> {
        let after = |levels: &[Level]| levels.get(place_of(level, levels)? + 1).cloned();
        // The player's own levels come last, and are read only if one of them may be next.
        let built_in: Vec<Level> = levels::all().collect();
        after(&built_in).or_else(|| after(self.store.levels()))
    }

    /// Whether a score in the tables reaches the goal of `level`.
    pub fn has_cleared(&self, level: &Level) -> bool {
        level.is_goal_reached(self.store.scores().best_on(level))
    }

    /// Turns to `level`, if it can be played here. It is remembered, unless flags set the rules.
    pub fn turn_to(&mut self, level: Level) -> Result<(), Unplayable> {
        let level = Some(level);
        self.settings.on_level(level.clone()).game(self.window, 0)?;
        if self.has_rule_flags {
            self.settings.rules.set_level(level);
        } else {
            self.choose_level(level);
        }
        Ok(())
    }
}

fn place_of(level: &Level, levels: &[Level]) -> Option<usize> {
    levels.iter().position(|listed| listed.is_same_as(level))
}
