//! What the player chose, by flag or in the menu. `None` leaves it to the game.

mod choices;
mod fit;
mod preferences;
mod rules;

use rand::TryRng;
use rand::rngs::SysRng;

pub use choices::{Choices, Setting};
pub use fit::Unplayable;
pub use preferences::Preferences;
pub use rules::{BABY_SPEED, RuleSettings};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Settings {
    #[command(flatten)]
    pub rules: RuleSettings,
    #[command(flatten)]
    pub preferences: Preferences,
}

/// From the system, unlike the rules' own dice.
pub fn random_bits(bits: u32) -> u64 {
    // std seeds its hash maps from the same source, and panics likewise.
    let word = SysRng.try_next_u64().expect("the system has no randomness");
    word >> (u64::BITS - bits)
}
