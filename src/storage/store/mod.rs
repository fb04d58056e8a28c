//! The player's files, as a running game sees them.

mod saved_games;
mod scores;
mod waiting;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::error::Errors;
use super::jobs::Job;
use super::loss::Loss;
use super::notices::{Notice, Notices};
use super::removal::Removal;
use super::report::RemovalAnswer;
use super::request::Request;
use super::unwritten::Unwritten;
use super::writer_handle::WriterHandle;
use super::{FileError, Folder, Occasion, RecordingFile, StoredGame};
use crate::model::{Level, Outcome, Recording, Scores, TableKey};
use crate::settings::SettingChange;

/// The default `Store::timeout`. Quitting waits this long before it says that it is still saving.
const SHORT_WAIT: Duration = Duration::from_millis(1700);
/// How long `remove_save` waits for the answer. It is too short to feel, and enough for an ordinary
/// disk, where the screen then does not flicker and no key is dropped.
const MOMENT: Duration = Duration::from_millis(100);

/// Reads the player's files and keeps the scores at hand. Every change goes to the writer, and counts
/// here at once.
pub struct Store {
    folder: Folder,
    writer: WriterHandle,
    /// How long `flush` waits for the writer, a removal for the lock, and `finish` in silence.
    pub timeout: Duration,
    /// How long the saves took to read at the start.
    reading_time: Duration,
    pub notices: Notices,
    scores: Scores,
    /// The games at the top of a table that may have no file as such yet.
    best_games: Vec<StoredGame>,
    /// The rules and the score of the newest saved game, so that offering it reads no file.
    newest_save: Option<(TableKey, u32)>,
    levels: Option<Vec<Level>>,
    /// The file that `--record` names.
    recording_path: Option<PathBuf>,
    unwritten: Unwritten,
    /// What the writer's latest report says is not stored.
    undone: Vec<Loss>,
    is_removing: bool,
    removal_answer: Option<RemovalAnswer>,
}

impl Store {
    pub fn new(folder: Folder, recording_file: Option<RecordingFile>) -> Self {
        let mut store = Self {
            recording_path: recording_file.as_ref().map(|file| file.path.clone()),
            unwritten: Unwritten::default(),
            undone: Vec::new(),
            is_removing: false,
            removal_answer: None,
            writer: WriterHandle::new(folder.clone(), recording_file),
            folder,
            timeout: SHORT_WAIT,
            reading_time: Duration::ZERO,
            notices: Notices::default(),
            scores: Scores::default(),
            best_games: Vec::new(),
            newest_save: None,
            levels: None,
        };
        store.scores = store.attempt(Folder::scores).unwrap_or_default();
        let began = Instant::now();
        store.saved_games();
        store.reading_time = began.elapsed();
        store
    }

    /// Reads the scores and the saves again, since a game in another terminal may have added to them.
    pub fn reload(&mut self) {
        self.reload_tables();
        self.saved_games();
    }

    /// Has `wake` called, from another thread, whenever `catch_up` has something to show.
    pub fn wake_with(&mut self, wake: impl Fn() + Send + 'static) {
        self.writer.wake_with(wake);
    }

    /// Reads from the data folder, and turns what goes wrong into notices.
    pub fn read<T>(&mut self, read: impl FnOnce(&Folder, &mut Errors) -> T) -> T {
        let mut errors = Errors::default();
        let content = read(&self.folder, &mut errors);
        self.report_all(errors);
        content
    }

    /// Reads one file. If that fails, a notice says why.
    pub fn attempt<T>(&mut self, read: impl Fn(&Folder) -> Result<T, FileError>) -> Option<T> {
        self.read(|folder, errors| errors.attempt(|| read(folder)))
    }

    /// Turns `error` into a notice.
    pub fn report(&mut self, error: FileError) {
        self.notices.add([Notice::Folder(error)]);
    }

    /// The listed levels. Large ones are slow to read, so they are kept until `forget_levels`.
    pub fn levels(&mut self) -> &[Level] {
        self.levels.get_or_insert_with(|| {
            let mut errors = Errors::default();
            let levels = self.folder.levels(&mut errors);
            self.notices.add(errors.0.into_iter().map(Notice::Level));
            levels.into_iter().map(|file| file.level).collect()
        })
    }

    pub fn forget_levels(&mut self) {
        self.levels = None;
    }

    /// Stores a game that has ended, or that a restart replaces.
    pub fn close(&mut self, game: StoredGame) {
        self.write_recording(&game.recording);
        self.note_score(&game);
        self.unwritten.note_end(game.clone());
        self.send(Job::Close {
            games: vec![game.clone()],
            has_failed: false,
        });
        if game.recording.outcome != Outcome::Unfinished {
            self.send(Job::KeepAsLast(game));
        }
    }

    /// Asks the writer to end a saved game, and gives it a moment to answer. Unlike `close`, it
    /// leaves the game `in_play` and the file of `--record` alone.
    pub fn remove_save(&mut self, save: StoredGame, in_play: Option<StoredGame>) {
        let removal = Removal {
            earlier_in_play: in_play.filter(|game| save.continues(game)),
            save,
            patience: self.patience(),
        };
        self.is_removing = true;
        self.writer.send(Request::Remove(Box::new(removal)));
        self.wait_for_writer(MOMENT);
    }

    /// Whether a removal has been asked for, and its answer has not been taken yet.
    pub fn is_removing(&self) -> bool {
        self.is_removing
    }

    /// The answer to `remove_save`, if it has come. It is given only once.
    pub fn take_removal_answer(&mut self) -> Option<RemovalAnswer> {
        self.catch_up();
        let mut answer = self.removal_answer.take()?;
        self.is_removing = false;
        answer.saves = answer.saves.map(|stored| self.with_unwritten(stored));
        Some(answer)
    }

    /// Enters the score so far of a game that goes on. A later score takes its place.
    pub fn enter_score(&mut self, game: StoredGame) {
        self.note_score(&game);
        self.send(Job::EnterScore(game));
    }

    pub fn save(&mut self, game: StoredGame, occasion: Occasion) {
        self.note_score(&game);
        self.unwritten.note_save(game.clone());
        if occasion == Occasion::Leaving {
            self.write_recording(&game.recording);
        }
        self.send(Job::Save(game, occasion));
    }

    pub fn remember(&mut self, change: SettingChange) {
        self.send(Job::ChangeSettings(vec![change]));
    }

    pub fn write_recording(&mut self, recording: &Recording) {
        if self.recording_path.is_some() {
            self.writer.send(Request::WriteRecording(recording.clone()));
        }
    }

    fn report_all(&mut self, errors: Errors) {
        self.notices.add(errors.0.into_iter().map(Notice::Folder));
    }

    fn send(&mut self, job: Job) {
        self.writer.send(Request::Change(job));
        // Any earlier, an old report would find the writer idle, and this job would pass for done.
        self.catch_up();
    }
}
