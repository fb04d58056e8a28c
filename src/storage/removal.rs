//! Removing a save that the player has picked from the list.

use super::StoredGame;
use super::error::Errors;
use super::folder::Locked;
use super::jobs::{Report, store_end};

pub(super) struct Removal {
    pub save: StoredGame,
    /// The game in play, if `save` is that game as another terminal has played it further.
    pub earlier_in_play: Option<StoredGame>,
}

/// Gives the saved games that are left, or `None` if the save is still among them.
pub(super) fn remove(
    removal: &Removal,
    folder: &Locked,
    errors: &mut Errors,
    report: &mut Report,
) -> Option<Vec<StoredGame>> {
    let save = &removal.save;
    // To end this save would end the game in play with it, so it goes back to that game instead.
    if let Some(in_play) = &removal.earlier_in_play {
        report.scores = Some(folder.enter_scores(&[save], errors)?);
        if errors.first_transient().is_some() {
            return None;
        }
        return folder.wind_save_back(save, in_play, errors);
    }
    store_end(save, folder, errors, report)?;
    let left = folder.forget_saves(save, errors);
    if left.iter().any(|other| save.continues(other)) {
        return None;
    }
    Some(left)
}
