//! Removing a save that the player has picked from the list.
//!
//! The writer alone decides what comes of it, and answers once. Unlike a `Job`, a removal that fails
//! is never tried again: the player is told that the save is still there, and may resume it.

use std::slice;
use std::time::Duration;

use super::error::Errors;
use super::folder::Locked;
use super::jobs::store_ends;
use super::report::{RemovalAnswer, Report};
use super::{Notice, StoredGame};

pub(super) struct Removal {
    pub save: StoredGame,
    /// The game in play, if `save` is that game as another terminal has played it further.
    pub earlier_in_play: Option<StoredGame>,
    /// How long the writer tries for the lock. Once it has that, it takes as long as the disk needs.
    pub patience: Duration,
}

impl Removal {
    /// Removes the save, and puts the answer in `report`.
    pub fn carry_out(&self, folder: &Locked, report: &mut Report) {
        let mut errors = Errors::default();
        let saves = self.remove(folder, &mut errors, report);
        let refusal = match &saves {
            Some(left) if left.iter().any(|other| other.continues(&self.save)) => {
                Some(Notice::PlayedOn)
            }
            Some(_) => None,
            // The error that stopped it is the last. Any others are about other files.
            None => errors.0.pop().map(Notice::Removal),
        };
        if saves.is_some() {
            // A list from a job before the removal would still have the save.
            report.saves = saves.clone();
        }
        report.removal = Some(RemovalAnswer { saves, refusal });
        report
            .notices
            .extend(errors.0.into_iter().map(Notice::Folder));
    }

    /// Gives the saved games that are left, or `None` if the save is still among them.
    fn remove(
        &self,
        folder: &Locked,
        errors: &mut Errors,
        report: &mut Report,
    ) -> Option<Vec<StoredGame>> {
        let save = &self.save;
        // To end this save would end the game in play with it, so it goes back to that game instead.
        if let Some(in_play) = &self.earlier_in_play {
            report.scores = Some(folder.enter_scores(&[save], errors)?);
            if errors.first_transient().is_some() {
                return None;
            }
            return folder.wind_save_back(save, in_play, errors);
        }
        store_ends(slice::from_ref(save), folder, errors, report)?;
        let left = folder.forget_saves(slice::from_ref(save), errors);
        if left.iter().any(|other| save.continues(other)) {
            return None;
        }
        Some(left)
    }
}
