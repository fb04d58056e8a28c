//! What runs on the writer's thread. It queues the jobs, takes the lock and reports what came of them.

use super::error::Errors;
use super::jobs::{Job, Report, Request, carry_out};
use super::loss::Subject;
use super::notices::Notice;
use super::{Fault, Folder, RecordingFile};

pub(super) struct Worker {
    pub folder: Folder,
    pub recording_file: Option<RecordingFile>,
    /// The jobs that have failed, and may yet succeed.
    pub queue: Vec<Job>,
}

impl Worker {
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
        let folder = match self.folder.lock() {
            Ok(folder) => folder,
            Err(error) => {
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
                return;
            }
        };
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
