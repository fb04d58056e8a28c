//! What is kept of a game, and when. Trouble with files never stops play: it
//! becomes a notice, given once.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::error::Troubles;
use super::remembered::Change;
use super::writer::{Job, Report, SAVED_GAME, Writer};
use super::{Folder, Occasion, RecordingFile, StoredGame, Trouble};
use crate::model::{GameId, Level, Outcome, Recording, Scores};
use crate::settings::Settings;
use crate::words::Words;

/// How long quitting waits for the disk: with the rest of it, under two seconds.
const PATIENCE: Duration = Duration::from_millis(1800);

pub struct Autosave {
    folder: Folder,
    scores: Scores,
    /// The latest game to have topped its table.
    new_record: Option<StoredGame>,
    newest_save: Option<(GameId, u32)>,
    /// Until the first job, which a game that is only watched never has.
    idle_writer: Option<Writer>,
    writer: Option<(Sender<Job>, Receiver<Report>)>,
    is_recording: bool,
    /// The subject of each job that no report has answered yet.
    unanswered: VecDeque<Option<&'static str>>,
    undone: Vec<&'static str>,
    is_locked_out: bool,
    is_saved: bool,
    told: Vec<String>,
    troubles: VecDeque<Trouble>,
}

/// What the shell is told at the end.
pub struct Farewell {
    /// Whether the last game that was to be saved is.
    pub is_saved: bool,
    pub warnings: Vec<String>,
}

impl Autosave {
    pub fn new(folder: Folder, recording_file: Option<RecordingFile>) -> Self {
        let mut autosave = Self {
            is_recording: recording_file.is_some(),
            idle_writer: Some(Writer {
                folder: folder.clone(),
                recording_file,
                wake: Box::new(|| {}),
            }),
            folder,
            scores: Scores::default(),
            new_record: None,
            newest_save: None,
            writer: None,
            unanswered: VecDeque::new(),
            undone: Vec::new(),
            is_locked_out: false,
            is_saved: false,
            told: Vec::new(),
            troubles: VecDeque::new(),
        };
        autosave.scores = autosave
            .read(|folder, troubles| troubles.attempt(|| folder.scores()))
            .unwrap_or_default();
        autosave.newest_save = autosave.read(Folder::newest_save);
        autosave
    }

    /// `wake` is called from another thread when `catch_up` has something to show.
    pub fn wake_with(&mut self, wake: impl Fn() + Send + 'static) {
        if let Some(writer) = &mut self.idle_writer {
            writer.wake = Box::new(wake);
        }
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn newest_saved_score(&self) -> Option<u32> {
        self.newest_save.map(|(_, score)| score)
    }

    /// For a file that the player asks for. Its troubles become notices.
    pub fn read<T>(&mut self, read: impl FnOnce(&Folder, &mut Troubles) -> T) -> T {
        let mut troubles = Troubles::default();
        let content = read(&self.folder, &mut troubles);
        troubles
            .0
            .into_iter()
            .for_each(|error| self.tell(Trouble::Folder(error)));
        content
    }

    /// One that has only just ended may not have reached the disk.
    pub fn best_game(&mut self, id: GameId) -> Option<StoredGame> {
        let fresh = self.new_record.clone().filter(|game| game.id == id);
        fresh.or_else(|| {
            Some(
                self.read(|folder, troubles| troubles.attempt(|| folder.best_game(id)))?
                    .0,
            )
        })
    }

    pub fn levels(&mut self) -> Vec<Level> {
        let mut troubles = Troubles::default();
        let levels = self.folder.levels(&mut troubles);
        troubles
            .0
            .into_iter()
            .for_each(|error| self.tell(Trouble::Level(error)));
        levels.into_iter().map(|file| file.level).collect()
    }

    /// The game has ended, or a restart replaces it.
    pub fn close(&mut self, game: StoredGame) {
        let game = game.dated_today();
        self.write_recording(&game.recording);
        self.newest_save.take_if(|(id, _)| *id == game.id);
        if game.recording.score > 0 {
            game.enter_in(&mut self.scores);
            if game.is_best_in(&self.scores) {
                self.new_record = Some(game.clone());
            }
            self.send(Job::EnterScore(game.clone()));
        }
        if game.recording.outcome != Outcome::Unfinished {
            self.send(Job::KeepAsLast(game.clone()));
        }
        self.send(Job::ForgetSaves(game));
    }

    pub fn save(&mut self, game: StoredGame, occasion: Occasion) {
        if occasion != Occasion::Playing {
            self.write_recording(&game.recording);
        }
        self.send(Job::Save(game, occasion));
    }

    pub fn remember(&mut self, old: &Settings, new: &Settings) {
        self.send(Job::ChangeSettings(Change::between(old, new)));
    }

    pub fn forget_settings(&mut self) {
        self.send(Job::ChangeSettings(Change::BackToDefaults));
    }

    pub fn write_recording(&mut self, recording: &Recording) {
        if self.is_recording {
            self.send(Job::WriteRecording(recording.clone()));
        }
    }

    /// Takes in what the writer has done so far.
    pub fn catch_up(&mut self) {
        while let Some(report) = self
            .writer
            .as_ref()
            .and_then(|(_, reports)| reports.try_recv().ok())
        {
            self.take_in(report);
        }
    }

    pub fn take_notice(&mut self, words: Words) -> Option<String> {
        self.troubles
            .pop_front()
            .map(|trouble| trouble.notice(words))
    }

    /// Waits a little for the writer.
    pub fn finish(&mut self) -> Farewell {
        let deadline = Instant::now() + PATIENCE;
        if self.writer.is_some() {
            self.send(Job::Retry);
        }
        if let Some((_jobs, reports)) = self.writer.take() {
            while (self.is_locked_out || !self.unanswered.is_empty())
                && let Ok(report) =
                    reports.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                self.take_in(report);
            }
        }
        let mut warnings = Vec::from_iter(std::iter::from_fn(|| self.take_notice(Words::ENGLISH)));
        let mut lost = self.undone.clone();
        lost.extend(self.unanswered.iter().flatten());
        lost.sort_unstable();
        lost.dedup();
        if !lost.is_empty() {
            let cause = match (self.is_locked_out, self.unanswered.is_empty()) {
                (true, _) => "another program holds the data folder's lock",
                (false, false) => "the disk did not answer in time",
                (false, true) => "the disk refused",
            };
            warnings.push(format!("could not store {}: {cause}", lost.join(", ")));
        }
        Farewell {
            is_saved: self.is_saved && !lost.contains(&SAVED_GAME),
            warnings,
        }
    }

    fn send(&mut self, job: Job) {
        self.catch_up();
        if let Some(writer) = self.idle_writer.take() {
            let ((jobs, job_inbox), (report_outbox, reports)) = (channel(), channel());
            // If it cannot start, its jobs go unanswered, and quitting says so.
            let _ = thread::Builder::new().spawn(move || writer.run(&job_inbox, &report_outbox));
            self.writer = Some((jobs, reports));
        }
        self.unanswered.push_back(job.subject());
        if let Some((jobs, _)) = &self.writer {
            let _ = jobs.send(job);
        }
    }

    fn take_in(&mut self, report: Report) {
        self.unanswered.drain(..report.jobs_taken);
        (self.undone, self.is_locked_out) = (report.undone, report.is_locked_out);
        if let Some(mut stored) = report.scores {
            // Some of ours may not have reached the disk.
            for table in &self.scores.tables {
                table
                    .entries
                    .iter()
                    .for_each(|entry| _ = stored.enter(&table.rules, entry));
            }
            self.scores = stored;
        }
        self.is_saved = report.is_saved.unwrap_or(self.is_saved);
        self.newest_save = report.newest_save.unwrap_or(self.newest_save);
        report
            .troubles
            .into_iter()
            .for_each(|trouble| self.tell(trouble));
    }

    fn tell(&mut self, trouble: Trouble) {
        let topic = trouble.topic();
        if !self.told.contains(&topic) {
            self.told.push(topic);
            self.troubles.push_back(trouble);
        }
    }
}

/// Lets the last jobs finish when the game ends with an error. A panic does not come here.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}
