//! The changes that the writer makes to the player's files.

use super::error::Errors;
use super::folder::Locked;
use super::loss::{Loss, Subject};
use super::report::Report;
use super::results::LAST;
use super::{FileError, Folder, StoredGame};
use crate::settings::SettingChange;

/// A change to the data folder, which needs its lock. One that fails may be tried again.
pub(super) enum Job {
    /// Enters the score so far of a game that goes on.
    EnterScore(StoredGame),
    /// Enters the score of a game that has ended, and only then removes its saves.
    Close(StoredGame),
    KeepAsLast(StoredGame),
    Save(StoredGame, Occasion),
    /// Applies the changes in their order, and writes the settings once.
    ChangeSettings(Vec<SettingChange>),
}

/// When a game is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// A new game has moved, but has no points yet. Beside any other save, it is a false start.
    Starting,
    Playing,
    Leaving,
}

impl Job {
    fn subject(&self) -> Option<Subject> {
        match self {
            Self::EnterScore(game) | Self::Close(game) => {
                (game.recording.score > 0).then_some(Subject::Score)
            }
            Self::KeepAsLast(_) => Some(Subject::LastGame),
            Self::ChangeSettings(_) => Some(Subject::Settings),
            Self::Save(game, _) => Some(Subject::SavedGame(game.id)),
        }
    }

    /// What is lost if the job stays undone. What the folder already holds is not.
    fn unstored(&self, folder: &Folder) -> Option<Subject> {
        match self {
            Self::Save(game, Occasion::Starting)
                if folder.has_other_save(game, &mut Errors::default()) =>
            {
                None
            }
            Self::Save(game, _) => {
                let is_stored =
                    folder.has_save(|saved| saved.continues(game), &mut Errors::default());
                if is_stored { None } else { self.subject() }
            }
            Self::EnterScore(game) | Self::Close(game) => match folder.scores() {
                Ok(scores) if !game.has_place_in(&scores) => {
                    let is_lost = game.is_best_in(&scores) && !folder.has_as_best(game);
                    is_lost.then_some(Subject::BestGame(game.id))
                }
                _ => self.subject(),
            },
            Self::KeepAsLast(_) | Self::ChangeSettings(_) => self.subject(),
        }
    }

    pub fn loss(&self, folder: &Folder, error: &FileError) -> Option<Loss> {
        Some(self.unstored(folder)?.lost_to(error))
    }

    /// Joins the `queue`, as part of an earlier job if it can. Otherwise a held key could add jobs
    /// faster than a slow disk does them.
    pub fn add_to(self, queue: &mut Vec<Job>) {
        queue.retain(|earlier| !self.replaces(earlier));
        let predecessor = queue.iter_mut().rfind(|earlier| self.must_follow(earlier));
        match (self, predecessor) {
            (Self::ChangeSettings(changes), Some(Self::ChangeSettings(earlier))) => {
                earlier.extend(changes);
            }
            (job, _) => queue.push(job),
        }
    }

    /// Whether it could give another result if it were done before `earlier`.
    fn must_follow(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::ChangeSettings(_), Self::ChangeSettings(_)) => true,
            (Self::ChangeSettings(_), _) | (_, Self::ChangeSettings(_)) => false,
            _ => true,
        }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(game, _), Self::Save(old, _)) => game.continues(old),
            (Self::KeepAsLast(_), Self::KeepAsLast(_)) => true,
            _ => false,
        }
    }
}

pub(super) fn carry_out(
    job: &Job,
    folder: &Locked,
    errors: &mut Errors,
    report: &mut Report,
) -> Option<()> {
    match job {
        Job::EnterScore(game) => {
            report.scores = Some(folder.enter_scores(&[game], errors)?);
            if errors.first_transient().is_some() {
                return None;
            }
        }
        Job::Close(game) => {
            // A save is the only copy of a game, so it stays unless its end has been stored.
            if store_end(game, folder, errors, report).is_none() {
                report.saves = Some(folder.saved_games(errors));
                return None;
            }
            report.saves = Some(folder.forget_saves(game, errors));
        }
        Job::KeepAsLast(game) => errors.attempt(|| folder.replace_game(LAST, game))?,
        // To read every save at each of its moves would keep other terminals from the lock.
        Job::Save(game, Occasion::Starting) if folder.has_other_save(game, errors) => {}
        Job::Save(game, Occasion::Starting | Occasion::Playing) => {
            if folder.is_newest_save(game, errors) {
                errors.attempt(|| folder.replace_newest_save(game))?;
            } else {
                folder.save(game, errors)?;
            }
        }
        Job::Save(game, Occasion::Leaving) => report.saves = Some(folder.save(game, errors)?),
        Job::ChangeSettings(changes) => errors.attempt(|| folder.change_settings(changes))?,
    }
    Some(())
}

/// Enters the score of a game that has ended, and notes that it has.
pub(super) fn store_end(
    game: &StoredGame,
    folder: &Locked,
    errors: &mut Errors,
    report: &mut Report,
) -> Option<()> {
    if game.recording.score > 0 {
        report.scores = Some(folder.enter_scores(&[game], errors)?);
    }
    errors.attempt(|| folder.note_ended(game));
    if errors.first_transient().is_some() {
        return None;
    }
    Some(())
}
