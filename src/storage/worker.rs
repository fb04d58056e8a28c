//! What runs on the writer's thread. It queues the jobs, takes the lock and reports what came of them.

use std::thread;
use std::time::{Duration, Instant};

use super::error::Errors;
use super::folder::Locked;
use super::jobs::{Job, Report, Request, carry_out};
use super::loss::Subject;
use super::notices::Notice;
use super::{Fault, FileError, Folder, RecordingFile};

/// The time between tries for a lock that another process holds.
pub const LOCK_RETRY: Duration = Duration::from_millis(20);

pub(super) struct Worker {
    folder: Folder,
    recording_file: Option<RecordingFile>,
    /// The jobs that have failed, and may yet succeed.
    queue: Vec<Job>,
    /// When the lock may be taken again. Until then it is left to other terminals.
    end_of_rest: Instant,
}

impl Worker {
    pub fn new(folder: Folder, recording_file: Option<RecordingFile>) -> Self {
        Self {
            folder,
            recording_file,
            queue: Vec::new(),
            end_of_rest: Instant::now(),
        }
    }

    /// Does what is left from before, and then `requests`.
    pub fn work(&mut self, requests: impl Iterator<Item = Request>) -> Report {
        let mut report = Report::default();
        for request in requests {
            self.take(request);
            report.requests_taken += 1;
        }
        if let Some(file) = &mut self.recording_file {
            let errors = file.write_queue();
            if let Some(error) = errors.first_transient() {
                report.undone.push(Subject::Recording.lost_to(error));
            }
            report
                .notices
                .extend(errors.0.into_iter().map(Notice::Recording));
        }
        if !self.queue.is_empty() {
            self.work_through_queue(&mut report);
        }
        report
    }

    fn take(&mut self, request: Request) {
        match (request, &mut self.recording_file) {
            (Request::Change(job), _) => {
                self.queue.retain(|earlier| !job.replaces(earlier));
                self.queue.push(job);
            }
            (Request::WriteRecording(recording), Some(file)) => file.enqueue(recording),
            (Request::GiveUpRemoval, _) => self.queue.retain(|job| !job.is_removal()),
            _ => {}
        }
    }

    fn work_through_queue(&mut self, report: &mut Report) {
        thread::sleep(self.end_of_rest.saturating_duration_since(Instant::now()));
        match self.folder.lock() {
            Ok(folder) => {
                let began = Instant::now();
                self.do_jobs(folder, report);
                // A busy writer that did not rest would have the lock again before another's next try.
                let rest = began.elapsed().min(LOCK_RETRY * 2);
                self.end_of_rest = Instant::now() + rest;
            }
            Err(error) => self.go_without_lock(error, report),
        }
    }

    fn go_without_lock(&mut self, error: FileError, report: &mut Report) {
        report.is_locked_out = matches!(error.fault, Fault::Locked);
        // Such a try comes fifty times a second, and has nothing new to report.
        if report.is_locked_out && report.requests_taken == 0 {
            return;
        }
        let losses = self
            .queue
            .iter()
            .filter_map(|job| job.loss(&self.folder, &error));
        report.undone.extend(losses);
        if self.queue.iter().any(Job::is_removal) {
            report.removal = Some(Err(error));
        } else if !report.is_locked_out {
            report.notices.push(Notice::Folder(error));
        }
    }

    /// Does each job in the queue, keeps those that are to be tried again, and lets the lock go.
    fn do_jobs(&mut self, folder: Locked, report: &mut Report) {
        self.queue.retain(|job| {
            let mut errors = Errors::default();
            let is_done = carry_out(job, &folder, &mut errors, report).is_some();
            let cause = if is_done {
                None
            } else {
                errors.first_transient()
            };
            let is_to_retry = cause.is_some();
            if let Some(error) = cause
                && let Some(loss) = job.loss(&folder, error)
            {
                report.undone.push(loss);
            }
            report
                .notices
                .extend(errors.0.into_iter().map(Notice::Folder));
            is_to_retry
        });
    }
}
