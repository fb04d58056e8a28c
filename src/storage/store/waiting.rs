//! Waiting for the writer, and taking in its reports.

use std::time::{Duration, Instant};

use super::Store;
use crate::storage::loss::{self, Subject};
use crate::storage::report::Report;
use crate::storage::request::Request;
use crate::storage::{Folder, Holdup, StoredGame};

/// How many readings of all the saves `patience` allows for. A few jobs may be left, each with one.
const READINGS_AWAITED: u32 = 4;

impl Store {
    /// Takes in what the writer has done so far.
    pub fn catch_up(&mut self) {
        while let Some(report) = self.writer.report(Duration::ZERO) {
            self.take_in(report);
        }
    }

    /// Has what has failed tried again, and waits a little for the writer to do all its jobs.
    pub fn flush(&mut self) {
        self.retry();
        self.wait_for_writer(self.patience());
    }

    /// Waits for as long as the writer has the folder's lock, and keeps it from taking that again
    /// until `action` has ended. A lock that another program holds is not waited for.
    pub fn without_lock<T>(&self, action: impl FnOnce() -> T) -> T {
        self.writer.gate.hold_during(action)
    }

    /// Whether the writer has the folder's lock or is just taking it, so that `without_lock` would wait.
    pub fn is_using_lock(&self) -> bool {
        self.writer.gate.is_held()
    }

    /// Waits until the writer has finished or failed, and gives the saved games that the next run
    /// will find. If a short wait is not enough, it calls `on_delay` and waits on, with no limit
    /// for the disk or the lock.
    pub fn finish(&mut self, on_delay: impl FnOnce(Holdup)) -> Vec<StoredGame> {
        self.retry();
        // There may be many saves, so they are not read again if the writer has just listed them.
        let mut listed = self.wait_for_writer(self.patience());
        if let Some(holdup) = self.writer.holdup() {
            on_delay(holdup);
            listed = self.wait_for_writer(Duration::MAX);
        }
        if let Some(answer) = self.take_removal_answer() {
            self.notices.add(answer.refusal);
        }
        self.reload_tables();
        let saves = listed.unwrap_or_else(|| self.read(Folder::saved_games));
        self.note_scores(&saves);
        saves
    }

    /// What the writer could not store, in a sentence each for `--record` and the data folder.
    pub fn losses(&self) -> Vec<String> {
        let mut losses = self.undone.clone();
        // A game that has ended since needs no save.
        losses.retain(|loss| match loss.subject {
            Subject::SavedGame(id) => self.unwritten.has_save_of(id),
            _ => true,
        });
        let (recordings, others): (Vec<_>, Vec<_>) = losses
            .into_iter()
            .partition(|loss| loss.subject == Subject::Recording);
        let mut sentences = Vec::new();
        if let Some(path) = &self.recording_path {
            sentences.extend(loss::describe(&recordings, path));
        }
        sentences.extend(loss::describe(&others, self.folder.shown_path()));
        sentences
    }

    /// The `timeout`, made longer where there are many saves, so that reading them is not taken for
    /// a stalled disk.
    pub(super) fn patience(&self) -> Duration {
        self.timeout + self.reading_time * READINGS_AWAITED
    }

    /// Takes in reports until the writer has got through its work, or for `timeout` at most. Gives
    /// the last list of the saved games that was among them.
    pub(super) fn wait_for_writer(&mut self, timeout: Duration) -> Option<Vec<StoredGame>> {
        let began = Instant::now();
        let mut listed = None;
        while self.writer.is_busy()
            && let Some(report) = self.writer.report(timeout.saturating_sub(began.elapsed()))
        {
            listed = report.saves.clone().or(listed);
            self.take_in(report);
        }
        listed
    }

    /// Has the writer try again what has failed.
    fn retry(&mut self) {
        if self.writer.is_in_use() {
            self.writer.send(Request::Retry);
        }
    }

    fn take_in(&mut self, report: Report) {
        self.undone = report.undone;
        if !self.writer.is_busy() {
            self.unwritten.keep_only(&self.undone);
        }
        if let Some(stored) = report.scores {
            self.merge_scores(stored);
        }
        match report.saves {
            Some(saves) if self.unwritten.is_empty() => self.note_saves(&saves),
            // The list is out of date, so it must not change which save is on offer.
            Some(saves) => self.note_scores(&saves),
            None => {}
        }
        if report.removal.is_some() {
            self.removal_answer = report.removal;
        }
        self.notices.add(report.notices);
    }
}
