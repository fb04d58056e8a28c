//! The writer: the thread that writes files, so that play never waits for a write. It queues the
//! jobs, takes the lock and reports what came of them.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::error::Errors;
use super::folder::Locked;
use super::jobs::{Job, carry_out};
use super::lock_gate::LockGate;
use super::loss::Subject;
use super::notices::Notice;
use super::removal::Removal;
use super::report::{Holdup, RemovalAnswer, Report};
use super::request::Request;
use super::{Fault, FileError, Folder, RecordingFile};

/// The time between tries for a lock that another process holds.
pub const LOCK_RETRY: Duration = Duration::from_millis(20);

pub(super) struct Writer {
    folder: Folder,
    recording_file: Option<RecordingFile>,
    requests: Receiver<Request>,
    reports: Sender<Report>,
    gate: LockGate,
    /// Tells the loop of a report that may change the screen.
    pub wake: Box<dyn Fn() + Send>,
    /// The jobs still to do, oldest first: new ones, those that wait for the lock, and those that
    /// have failed and may yet succeed.
    queue: Vec<Job>,
    /// The removal that waits for the lock, and when it began to wait.
    removal: Option<(Box<Removal>, Instant)>,
    /// Whether the last report said that the writer waits for another program's lock.
    is_locked_out: bool,
    /// When the lock may be taken again. Until then it is left to other terminals.
    end_of_rest: Instant,
}

impl Writer {
    pub fn new(
        folder: Folder,
        recording_file: Option<RecordingFile>,
        requests: Receiver<Request>,
        reports: Sender<Report>,
        gate: LockGate,
    ) -> Self {
        Self {
            folder,
            recording_file,
            requests,
            reports,
            gate,
            wake: Box::new(|| {}),
            queue: Vec::new(),
            removal: None,
            is_locked_out: false,
            end_of_rest: Instant::now(),
        }
    }

    /// Answers requests until the game drops its end of the channel.
    pub fn run(mut self) {
        loop {
            let next = if self.is_locked_out {
                self.requests.recv_timeout(LOCK_RETRY)
            } else {
                self.requests.recv().map_err(RecvTimeoutError::from)
            };
            let mut report = Report::default();
            match next {
                Ok(request) => self.take(request, &mut report),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.take_waiting_requests(&mut report);
            self.work(&mut report);
            self.is_locked_out = report.holdup == Some(Holdup::Lock);
            if report.is_worth_sending() {
                self.send(report);
            }
        }
    }

    /// Answers the waiting requests as failed, since the system has refused the writer its thread.
    pub fn go_without_thread(&mut self, cause: io::Error) {
        let error = Fault::Io(cause).at(self.folder.shown_path());
        let mut report = Report::default();
        self.take_waiting_requests(&mut report);
        if self
            .recording_file
            .as_ref()
            .is_some_and(RecordingFile::has_queue)
        {
            report.undone.push(Subject::Recording.lost_to(&error));
        }
        self.report_work_as_failed(error, &mut report);
        self.send(report);
    }

    fn send(&self, report: Report) {
        let is_news = report.is_news();
        if self.reports.send(report).is_ok() && is_news {
            (self.wake)();
        }
    }

    /// Does all that is queued, or has been left from before.
    fn work(&mut self, report: &mut Report) {
        if let Some(file) = &mut self.recording_file {
            let errors = file.write_queue();
            if let Some(error) = errors.first_transient() {
                report.undone.push(Subject::Recording.lost_to(error));
            }
            report
                .notices
                .extend(errors.0.into_iter().map(Notice::Recording));
        }
        if self.needs_lock() {
            thread::sleep(self.end_of_rest.saturating_duration_since(Instant::now()));
            let gate = self.gate.clone();
            gate.hold_during(|| self.work_in_folder(report));
        }
    }

    fn needs_lock(&self) -> bool {
        !self.queue.is_empty() || self.removal.is_some()
    }

    fn take_waiting_requests(&mut self, report: &mut Report) {
        while let Ok(request) = self.requests.try_recv() {
            self.take(request, report);
        }
    }

    fn take(&mut self, request: Request, report: &mut Report) {
        report.requests_taken += 1;
        match (request, &mut self.recording_file) {
            (Request::Change(job), _) => job.add_to(&mut self.queue),
            (Request::Remove(removal), _) => self.removal = Some((removal, Instant::now())),
            (Request::WriteRecording(recording), Some(file)) => file.enqueue(recording),
            (Request::WriteRecording(_), None) | (Request::Retry, _) => {}
        }
    }

    fn work_in_folder(&mut self, report: &mut Report) {
        let folder = match self.folder.lock() {
            Ok(folder) => folder,
            Err(error) if matches!(error.fault, Fault::Locked) => {
                return self.wait_for_lock(error, report);
            }
            Err(error) => return self.report_work_as_failed(error, report),
        };
        if self.is_locked_out {
            // The jobs may take long, and the lock must not get the blame for that.
            self.send(Report {
                holdup: Some(Holdup::Disk),
                ..Report::default()
            });
        }
        let began = Instant::now();
        self.do_jobs(&folder, report);
        if let Some((removal, _)) = self.removal.take() {
            removal.carry_out(&folder, report);
        }
        drop(folder);
        // A busy writer that did not rest would have the lock again before another's next try.
        let rest = began.elapsed().min(LOCK_RETRY * 2);
        self.end_of_rest = Instant::now() + rest;
    }

    /// Leaves the jobs in the queue until another program lets go of the lock. Only a removal gives
    /// up on that.
    fn wait_for_lock(&mut self, error: FileError, report: &mut Report) {
        if let Some((removal, since)) = &self.removal
            && since.elapsed() >= removal.patience
        {
            self.removal = None;
            report.removal = Some(RemovalAnswer::failure(error));
        }
        if self.needs_lock() {
            report.holdup = Some(Holdup::Lock);
        }
    }

    /// Reports the jobs as undone and refuses any removal, since no wait would mend `error`.
    fn report_work_as_failed(&mut self, error: FileError, report: &mut Report) {
        for job in &self.queue {
            report.undone.extend(job.losses(&self.folder, &error));
        }
        match self.removal.take() {
            Some(_) => report.removal = Some(RemovalAnswer::failure(error)),
            None => report.notices.push(Notice::Folder(error)),
        }
    }

    /// Does each job in the queue, and keeps those that are to be tried again.
    fn do_jobs(&mut self, folder: &Locked, report: &mut Report) {
        self.queue.retain_mut(|job| {
            let mut errors = Errors::default();
            let is_done = carry_out(job, folder, &mut errors, report).is_some();
            let cause = if is_done {
                None
            } else {
                errors.first_transient()
            };
            let is_to_retry = cause.is_some();
            if let Some(error) = cause {
                report.undone.extend(job.losses(folder, error));
            }
            report
                .notices
                .extend(errors.0.into_iter().map(Notice::Folder));
            is_to_retry
        });
    }
}
