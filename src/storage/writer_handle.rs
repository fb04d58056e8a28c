//! The game's end of the channels to and from the writer.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use super::lock_gate::LockGate;
use super::report::{Holdup, Report};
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
    pub gate: LockGate,
    requests_sent: usize,
    requests_answered: usize,
    reported_holdup: Option<Holdup>,
}

impl WriterHandle {
    pub fn new(folder: Folder, recording_file: Option<RecordingFile>) -> Self {
        let (requests, inbox) = channel();
        let (outbox, reports) = channel();
        let gate = LockGate::default();
        let writer = Writer::new(folder, recording_file, inbox, outbox, gate.clone());
        Self {
            unstarted: Some(writer),
            requests,
            reports,
            gate,
            requests_sent: 0,
            requests_answered: 0,
            reported_holdup: None,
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
        self.requests_sent += 1;
        let _ = self.requests.send(request);
        if let Some(writer) = self.unstarted.take() {
            self.start(writer);
        }
    }

    /// Starts the writer's thread. If the system refuses, the next request tries again.
    fn start(&mut self, mut writer: Writer) {
        // The writer follows through a channel, since a `spawn` that fails drops its closure.
        let (handover, arrival) = channel();
        match thread::Builder::new().spawn(move || arrival.recv().map(Writer::run)) {
            Ok(_) => {
                let _ = handover.send(writer);
            }
            Err(error) => {
                writer.go_without_thread(error);
                self.unstarted = Some(writer);
            }
        }
    }

    /// The next report, if one comes within `timeout`.
    pub fn report(&mut self, timeout: Duration) -> Option<Report> {
        let report = self.reports.recv_timeout(timeout).ok()?;
        self.requests_answered += report.requests_taken;
        self.reported_holdup = report.holdup;
        Some(report)
    }

    /// Whether the writer has been sent any request in this run.
    pub fn is_in_use(&self) -> bool {
        self.requests_sent > 0
    }

    /// Why a report is still to come, or `None` if the writer has got through its work.
    pub fn holdup(&self) -> Option<Holdup> {
        match self.reported_holdup {
            None if self.requests_answered < self.requests_sent => Some(Holdup::Disk),
            reported => reported,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.holdup().is_some()
    }
}
