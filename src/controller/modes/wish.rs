//! What the player may want in place of the game in play.

use crate::autopilot::Skill;
use crate::storage::Opened;

/// What the player wants to turn to. Nothing has happened until the `App` grants it.
#[derive(Clone)]
pub enum Wish {
    /// The same way of playing afresh, with this seed or else the next.
    Restart(Option<u64>),
    /// The level that the settings now name, with this seed or else the next.
    ChosenLevel(Option<u64>),
    /// A solo game, with the rules set back to the classic ones.
    ClassicGame,
    PlayAlone,
    /// A duel against a rival of this skill, or else for two players.
    Duel(Option<Skill>),
    SavedGame(Box<Opened>),
    Quit,
}

/// Why the player leaves an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// A restart ends it for good.
    Discarded,
    /// The player quits or turns to something else, and may come back to it.
    KeptForLater,
}

impl Wish {
    pub fn parting(&self) -> Parting {
        match self {
            Self::Restart(_) => Parting::Discarded,
            _ => Parting::KeptForLater,
        }
    }
}
