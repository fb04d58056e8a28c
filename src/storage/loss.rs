//! What could not be stored, for the player to be told in the shell.

use std::io::ErrorKind;
use std::path::Path;

use super::results::best_game_file;
use super::{Fault, FileError};
use crate::model::GameId;

/// What the player loses if a write is never made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    /// The recording of the game at the top of a table.
    BestGame(GameId),
    LastGame,
    Recording,
    SavedGame(GameId),
    Score,
    Settings,
}

#[derive(Clone, Debug)]
pub(super) struct Loss {
    pub subject: Subject,
    pub reason: String,
}

impl Subject {
    fn name(self) -> String {
        match self {
            Self::BestGame(id) => format!("the best game ({})", best_game_file(id)),
            Self::LastGame => "the last game".into(),
            Self::Recording => "the recording".into(),
            Self::SavedGame(_) => "the saved game".into(),
            Self::Score => "the score".into(),
            Self::Settings => "the settings".into(),
        }
    }

    pub fn lost_to(self, error: &FileError) -> Loss {
        let reason = match &error.fault {
            Fault::Io(cause) if cause.kind() == ErrorKind::PermissionDenied => {
                format!("{cause}; check who owns it, as `sudo` can leave it to root")
            }
            Fault::Io(cause) => cause.to_string(),
            _ => error.to_string(),
        };
        Loss {
            subject: self,
            reason,
        }
    }
}

/// One sentence for all the `losses` in one `place`, with the reason for the first.
pub(super) fn describe(losses: &[Loss], place: &Path) -> Option<String> {
    let reason = &losses.first()?.reason;
    let mut names: Vec<String> = losses.iter().map(|loss| loss.subject.name()).collect();
    names.sort_unstable();
    names.dedup();
    let names = names.join(" and ");
    Some(format!(
        "could not store {names} in {}: {reason}",
        place.display()
    ))
}
