//! The game's end of the channels to and from the writer.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::loss::{Loss, NO_ANSWER, Subject};
use super::report::Report;
use super::request::Request;
use super::writer::Writer;
use super::{Folder, RecordingFile};

/// Starts the writer, sends it requests and receives its reports.
pub(super) struct WriterHandle {
    /// The writer, until its thread starts with the first request. A game that is only watched never
    /// has one.
    unstarted: Option<Writer>,
    requests: Sender<Request>,
    reports: Receiver<Report>,
    /// The subject of each request that no report has answered yet.
    unanswered: VecDeque<Option<Subject>>,
    undone: Vec<Loss>,
    is_locked_out: bool,
}

impl WriterHandle {
    pub fn new(folder: Folder, recording_file: Option<RecordingFile>) -> Self {
        let (requests, inbox) = channel();
        let (outbox, reports) = channel();
        Self {
            unstarted: Some(Writer::new(folder, recording_file, inbox, outbox)),
            requests,
            reports,
            unanswered: VecDeque::new(),
            undone: Vec::new(),
            is_locked_out: false,
        }
    }

    /// Has the writer call `wake` after each report that may change the screen. This must come before
    /// the first request.
    pub fn wake_with(&mut self, wake: impl Fn() + Send + 'static) {
        if let Some(writer) = &mut self.unstarted {
            writer.wake = Box::new(wake);
        }
    }

    pub fn send(&mut self, request: Request) {
        if let Some(writer) = self.unstarted.take() {
            // If it cannot start, its jobs go unanswered, and quitting says so.
            let _ = thread::Builder::new().spawn(move || writer.run());
        }
        self.unanswered.push_back(request.subject());
        let _ = self.requests.send(request);
    }

    /// The next report, if one comes within `timeout`.
    pub fn report(&mut self, timeout: Duration) -> Option<Report> {
        let report = self.reports.recv_timeout(timeout).ok()?;
        self.unanswered.drain(..report.requests_taken);
        self.undone = report.undone.clone();
        self.is_locked_out = report.is_locked_out;
        Some(report)
    }

    /// Tries the failed jobs once more, and waits up to `timeout` for all of them.
    pub fn flush(&mut self, timeout: Duration) -> Vec<Report> {
        if self.unstarted.is_none() {
            self.send(Request::Retry);
        }
        self.wait(timeout)
    }

    /// Waits up to `timeout` for the writer to get through all that it has been sent.
    pub fn wait(&mut self, timeout: Duration) -> Vec<Report> {
        let deadline = Instant::now() + timeout;
        let mut reports = Vec::new();
        while (self.is_locked_out || !self.unanswered.is_empty())
            && let Some(report) = self.report(deadline.saturating_duration_since(Instant::now()))
        {
            reports.push(report);
        }
        reports
    }

    /// What would be lost if the game ended now.
    pub fn losses(&self) -> Vec<Loss> {
        let unanswered = self.unanswered.iter().flatten().map(|&subject| Loss {
            subject,
            reason: NO_ANSWER.into(),
        });
        self.undone.iter().cloned().chain(unanswered).collect()
    }
}
