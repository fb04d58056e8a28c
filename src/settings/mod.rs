//! What the player chose, by flag or in the menu. `None` leaves it to the game.

mod fit;
mod flag_values;
mod preferences;
mod rules;
mod setting;
mod steering;
mod subsets;

use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

use crate::model::Level;
use crate::view::Zoom;

pub use fit::Unplayable;
pub use flag_values::Extent;
pub use preferences::Preferences;
pub use rules::{BABY_SPEED, RuleSettings};
pub use setting::{Setting, SettingChange, SettingContext};
pub use steering::{SteeringKeys, plain_key};
pub use subsets::Subset;

#[derive(Clone, Debug, Default, PartialEq, clap::Args, Serialize, Deserialize)]
pub struct Settings {
    #[command(flatten)]
    #[serde(flatten)]
    pub rules: RuleSettings,
    #[command(flatten)]
    #[serde(flatten)]
    pub preferences: Preferences,
    /// The zoom that a side of no given length is made to suit, if not the normal one. Only `--zoom`
    /// sets it, so that no other choice of zoom changes the board, and with it the table of scores.
    #[arg(skip)]
    #[serde(skip)]
    pub sizing_zoom: Option<Zoom>,
}

impl Settings {
    /// These flags, over what is remembered. With any rule among them the
    /// remembered rules are left out, so that a command line always gives the same game.
    pub fn over(&self, remembered: &Self) -> Self {
        let rules = if self.has_rules() {
            &self.rules
        } else {
            &remembered.rules
        };
        Self {
            rules: rules.clone(),
            preferences: self.preferences.over(remembered.preferences),
            sizing_zoom: self.preferences.zoom,
        }
    }

    pub fn has_rules(&self) -> bool {
        self.rules != RuleSettings::default()
    }

    pub fn on_level(&self, level: Option<Level>) -> Self {
        let mut settings = self.clone();
        settings.rules.set_level(level);
        settings
    }
}

/// A random number from the system, unlike those of the rules' own dice.
pub fn random_bits(bits: u32) -> u64 {
    // std seeds its hash maps from the same source, and panics likewise.
    let word = SysRng.try_next_u64().expect("the system has no randomness");
    word >> (u64::BITS - bits)
}
