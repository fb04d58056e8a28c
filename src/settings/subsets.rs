//! The rules that each subcommand uses. Its flags, its refusals and its menu all follow from here.
//!
//! No struct below ends in `..`, so a new rule fails to compile until it has been decided for each.

use super::RuleSettings;

/// Some rules, less those that a subcommand has no use for.
pub struct Subset {
    pub rules: RuleSettings,
    /// The flags of the rules that were left out.
    pub left_out: Vec<&'static str>,
}

impl RuleSettings {
    pub fn for_duel(&self) -> Subset {
        let mut left_out = Vec::new();
        let rules = Self {
            width: self.width,
            height: self.height,
            wrap: self.wrap,
            level_name: leave_out("level", &mut left_out),
            level_file: None,
            level: None,
            obstacles: self.obstacles,
            foods: self.foods,
            bonus: leave_out("bonus", &mut left_out),
            seed: self.seed,
            speed: self.speed,
            speed_up: leave_out("speed-up", &mut left_out),
            step: leave_out("step", &mut left_out),
        };
        Subset { rules, left_out }
    }

    pub fn for_solve(&self) -> Subset {
        let mut left_out = Vec::new();
        let rules = Self {
            width: self.width,
            height: self.height,
            wrap: self.wrap,
            level_name: self.level_name.clone(),
            level_file: self.level_file.clone(),
            level: self.level.clone(),
            obstacles: self.obstacles,
            foods: self.foods,
            bonus: self.bonus,
            seed: self.seed,
            speed: leave_out("speed", &mut left_out),
            speed_up: leave_out("speed-up", &mut left_out),
            step: leave_out("step", &mut left_out),
        };
        Subset { rules, left_out }
    }
}

fn leave_out<T: Default>(flag: &'static str, left_out: &mut Vec<&'static str>) -> T {
    left_out.push(flag);
    T::default()
}
