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
    /// Enters the scores of games that have ended, and only then removes their saves.
    Close {
        games: Vec<StoredGame>,
        /// Whether it has been tried in vain. No game joins it then, as that would fail with it.
        has_failed: bool,
    },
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
    /// What is lost if the job stays undone. What the folder already holds is not.
    fn unstored(&self, folder: &Folder) -> Vec<Subject> {
        match self {
            Self::Save(game, _) => unstored_save(game, folder).into_iter().collect(),
            Self::EnterScore(game) => unstored_score(game, folder).into_iter().collect(),
            Self::Close { games, .. } => games
                .iter()
                .filter_map(|game| unstored_score(game, folder))
                .collect(),
            Self::KeepAsLast(_) => vec![Subject::LastGame],
            Self::ChangeSettings(_) => vec![Subject::Settings],
        }
    }

    pub fn losses(&self, folder: &Folder, error: &FileError) -> Vec<Loss> {
        let subjects = self.unstored(folder).into_iter();
        subjects.map(|subject| subject.lost_to(error)).collect()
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
            (
                Self::Close { games, .. },
                Some(Self::Close {
                    games: earlier,
                    has_failed: false,
                }),
            ) => earlier.extend(games),
            (job, _) => queue.push(job),
        }
    }

    /// Whether it could give another result if it were done before `earlier`, which it does not
    /// replace.
    fn must_follow(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::ChangeSettings(_), Self::ChangeSettings(_)) => true,
            _ => self.touches_scores_or_saves() && earlier.touches_scores_or_saves(),
        }
    }

    fn touches_scores_or_saves(&self) -> bool {
        match self {
            Self::EnterScore(_) | Self::Close { .. } | Self::Save(..) => true,
            Self::KeepAsLast(_) | Self::ChangeSettings(_) => false,
        }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(game, _), Self::Save(old, _)) => game.continues(old),
            // A game with points keeps its save, in case its score cannot be stored.
            (Self::Close { games, .. }, Self::Save(old, _)) => games
                .iter()
                .any(|game| game.recording.score == 0 && game.continues(old)),
            (Self::KeepAsLast(_), Self::KeepAsLast(_)) => true,
            _ => false,
        }
    }
}

/// What is lost if `game` is never saved.
fn unstored_save(game: &StoredGame, folder: &Folder) -> Option<Subject> {
    let errors = &mut Errors::default();
    let saves = folder.saved_games(errors);
    let stored: Vec<&StoredGame> = saves.iter().collect();
    let to_keep = folder.game_to_keep(game, &stored, errors)?;
    let is_lost = !saves.iter().any(|saved| saved.continues(to_keep));
    is_lost.then_some(Subject::SavedGame(game.id))
}

/// What is lost if the score of `game` is never entered.
fn unstored_score(game: &StoredGame, folder: &Folder) -> Option<Subject> {
    match folder.scores() {
        Ok(scores) if !game.has_place_in(&scores) => {
            let is_lost = game.is_best_in(&scores) && !folder.has_as_best(game);
            is_lost.then_some(Subject::BestGame(game.id))
        }
        _ => (game.recording.score > 0).then_some(Subject::Score),
    }
}

pub(super) fn carry_out(
    job: &mut Job,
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
        Job::Close { games, has_failed } => {
            // A save is the only copy of a game, so it stays unless its end has been stored.
            if store_ends(games, folder, errors, report).is_none() {
                *has_failed = true;
                report.saves = Some(folder.saved_games(errors));
                return None;
            }
            report.saves = Some(folder.forget_saves(games, errors));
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

/// Enters the scores of games that have ended, and notes that they have.
pub(super) fn store_ends(
    games: &[StoredGame],
    folder: &Locked,
    errors: &mut Errors,
    report: &mut Report,
) -> Option<()> {
    let with_points: Vec<&StoredGame> = games
        .iter()
        .filter(|game| game.recording.score > 0)
        .collect();
    if !with_points.is_empty() {
        report.scores = Some(folder.enter_scores(&with_points, errors)?);
    }
    errors.attempt(|| folder.note_ended(games));
    if errors.first_transient().is_some() {
        return None;
    }
    Some(())
}
