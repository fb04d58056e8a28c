//! The thread that writes files, so that play never waits for the disk.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::error::Troubles;
use super::folder::Locked;
use super::remembered::Change;
use super::results::LAST;
use super::{Fault, Folder, Occasion, RecordingFile, StoredGame, Trouble};
use crate::model::{GameId, Recording, Scores};

/// Between tries for a lock that another process holds.
const LOCK_RETRY: Duration = Duration::from_millis(20);

pub(super) const SAVED_GAME: &str = "the saved game";

pub(super) enum Job {
    WriteRecording(Recording),
    EnterScore(StoredGame),
    KeepAsLast(StoredGame),
    ForgetSaves(StoredGame),
    Save(StoredGame, Occasion),
    ChangeSettings(Change),
    /// Only to have the jobs that failed tried again.
    Retry,
}

impl Job {
    /// What the player loses if it is never done.
    pub fn subject(&self) -> Option<&'static str> {
        match self {
            Self::WriteRecording(_) => Some("the recording"),
            Self::EnterScore(_) => Some("the score"),
            Self::KeepAsLast(_) => Some("the last game"),
            Self::ChangeSettings(_) => Some("the settings"),
            Self::Save(..) => Some(SAVED_GAME),
            Self::ForgetSaves(_) | Self::Retry => None,
        }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Save(game, _) | Self::ForgetSaves(game), Self::Save(old, _)) => {
                game.continues(old)
            }
            (Self::KeepAsLast(_), Self::KeepAsLast(_)) | (_, Self::Retry) => true,
            _ => false,
        }
    }
}

/// After each batch of jobs.
#[derive(Default)]
pub(super) struct Report {
    pub jobs_taken: usize,
    /// The subjects of those that have failed or must wait.
    pub undone: Vec<&'static str>,
    pub is_locked_out: bool,
    pub troubles: Vec<Trouble>,
    pub scores: Option<Scores>,
    /// If a game was to be saved.
    pub is_saved: Option<bool>,
    /// If saves were removed: the id and score of the newest that is left.
    pub newest_save: Option<Option<(GameId, u32)>>,
}

pub(super) struct Writer {
    pub folder: Folder,
    pub recording_file: Option<RecordingFile>,
    /// Tells the loop of a report that may change the screen.
    pub wake: Box<dyn Fn() + Send>,
}

impl Writer {
    pub fn run(mut self, jobs: &Receiver<Job>, reports: &Sender<Report>) {
        let (mut queue, mut is_locked_out) = (Vec::<Job>::new(), false);
        loop {
            let first = match is_locked_out {
                true => jobs.recv_timeout(LOCK_RETRY),
                false => jobs.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            let mut report = Report::default();
            for job in first.into_iter().chain(jobs.try_iter()) {
                queue.retain(|earlier| !job.replaces(earlier));
                queue.push(job);
                report.jobs_taken += 1;
            }
            self.work_through(&mut queue, &mut report);
            is_locked_out = report.is_locked_out;
            if is_locked_out && report.jobs_taken == 0 {
                continue;
            }
            report.undone = queue.iter().filter_map(Job::subject).collect();
            let is_news = !report.troubles.is_empty() || report.newest_save.is_some();
            if reports.send(report).is_ok() && is_news {
                (self.wake)();
            }
        }
    }

    /// Leaves in `queue` the jobs that may yet succeed.
    fn work_through(&mut self, queue: &mut Vec<Job>, report: &mut Report) {
        queue.retain(|job| match (job, &mut self.recording_file) {
            (Job::WriteRecording(recording), Some(file)) => {
                report
                    .troubles
                    .extend(file.write(recording).err().map(Trouble::Recording));
                false
            }
            _ => !matches!(job, Job::Retry),
        });
        if queue.is_empty() {
            return;
        }
        let folder = match self.folder.lock() {
            Ok(folder) => folder,
            Err(error) if matches!(error.fault, Fault::Locked) => {
                return report.is_locked_out = true;
            }
            Err(error) => return report.troubles.push(Trouble::Folder(error)),
        };
        queue.retain(|job| {
            let mut troubles = Troubles::default();
            let is_done = carry_out(job, &folder, &mut troubles, report).is_some();
            let may_pass = troubles
                .0
                .iter()
                .any(|error| matches!(error.fault, Fault::Io(_)));
            report
                .troubles
                .extend(troubles.0.into_iter().map(Trouble::Folder));
            !is_done && may_pass
        });
    }
}

fn carry_out(
    job: &Job,
    folder: &Locked,
    troubles: &mut Troubles,
    report: &mut Report,
) -> Option<()> {
    match job {
        Job::EnterScore(game) => report.scores = Some(folder.enter_score(game, troubles)?),
        Job::KeepAsLast(game) => troubles.attempt(|| folder.replace_game(LAST, game))?,
        Job::Save(game, occasion) => {
            let is_saved = folder.save(&game.clone().dated_today(), *occasion, troubles);
            report.is_saved = Some(is_saved == Some(true));
            is_saved?;
        }
        Job::ForgetSaves(game) => {
            folder.forget_saves(game, troubles);
            report.newest_save = Some(folder.newest_save(troubles));
        }
        Job::ChangeSettings(change) => troubles.attempt(|| folder.change_settings(change))?,
        Job::WriteRecording(_) | Job::Retry => {}
    }
    Some(())
}
