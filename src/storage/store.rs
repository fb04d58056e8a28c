//! The player's files, as a running game sees them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::error::Errors;
use super::jobs::Job;
use super::loss::{self, Loss, Subject};
use super::notices::{Notice, Notices};
use super::removal::Removal;
use super::report::{RemovalAnswer, Report};
use super::request::Request;
use super::unwritten::Unwritten;
use super::writer_handle::WriterHandle;
use super::{FileError, Folder, Occasion, Opened, RecordingFile, StoredGame};
use crate::model::{GameId, Level, Outcome, Recording, Scores, TableKey};
use crate::settings::SettingChange;

/// How long the player may be kept waiting without a word.
const SHORT_WAIT: Duration = Duration::from_millis(1700);
/// How many readings of all the saves it waits for besides. A few jobs may be left, each with one.
const READINGS_AWAITED: u32 = 4;
/// How long quitting waits for a lock that another program holds. A disk has no such limit.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
/// How long `remove_save` waits for the answer. It is too short to feel, and enough for an ordinary
/// disk, where the screen then does not flicker and no key is dropped.
const MOMENT: Duration = Duration::from_millis(100);

/// Reads the player's files and keeps the scores at hand. Every change goes to the writer, and counts
/// here at once.
pub struct Store {
    folder: Folder,
    writer: WriterHandle,
    /// How long `flush` waits for the disk, a removal for the lock, and `finish` in silence.
    pub timeout: Duration,
    /// How long `finish` lets the writer try for a lock that is held.
    pub lock_timeout: Duration,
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
            lock_timeout: LOCK_TIMEOUT,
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

    /// The stored tables, with the saved games and all of this run's games entered too. Every best
    /// score comes from here, so it never waits for the writer.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The rules and the score of the newest saved game.
    pub fn newest_save(&self) -> Option<(TableKey, u32)> {
        self.newest_save.clone()
    }

    /// The saved games, newest first, with what this terminal has left or ended but not yet stored.
    /// Reading them also renews the `scores` and the `newest_save`.
    pub fn saved_games(&mut self) -> Vec<StoredGame> {
        self.catch_up();
        let stored = self.read(Folder::saved_games);
        self.with_unwritten(stored)
    }

    /// Whether any of the `saved_games` is `wanted`.
    pub fn has_save(&mut self, wanted: impl Fn(&StoredGame) -> bool) -> bool {
        // The first such file that is up to date settles it, and the others need not be read.
        let mut errors = Errors::default();
        let is_enough = |stored: &StoredGame| wanted(stored) && !self.unwritten.outdates(stored);
        let is_stored = self.folder.has_save(is_enough, &mut errors);
        self.report_all(errors);
        is_stored || self.saved_games().iter().any(wanted)
    }

    /// Runs the newest of the `saved_games` that is `wanted`.
    pub fn open_save(&mut self, wanted: impl Fn(&StoredGame) -> bool) -> Option<Opened> {
        let newest = self.saved_games().into_iter().find(&wanted)?;
        if let Ok(game) = newest.recording.run() {
            return Some((newest, game));
        }
        // Its file is damaged. The folder sets that aside, and goes on to the next.
        let mut errors = Errors::default();
        let is_next = |stored: &StoredGame| wanted(stored) && !self.unwritten.outdates(stored);
        let next = self.folder.open_save(is_next, &mut errors);
        self.report_all(errors);
        next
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

    /// The game at the top of a table. A save that fails its run gives way to the table's own file.
    pub fn best_game(&self, id: GameId) -> Result<Opened, FileError> {
        if let Some(fresh) = self.best_games.iter().find(|game| game.id == id)
            && let Ok(game) = fresh.recording.run()
        {
            return Ok((fresh.clone(), game));
        }
        self.folder.best_game(id)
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

    /// Takes in what the writer has done so far.
    pub fn catch_up(&mut self) {
        while let Some(report) = self.writer.report(Duration::ZERO) {
            self.take_in(report);
        }
    }

    /// Has what has failed tried again, and waits a little for the writer to do all its jobs.
    pub fn flush(&mut self) {
        if self.writer.is_in_use() {
            self.writer.send(Request::Retry);
        }
        self.wait_for_writer(self.patience());
    }

    /// Waits until the writer has finished or failed, and gives the saved games that the next run
    /// will find. If a short wait is not enough, it calls `on_delay` and waits on.
    pub fn finish(&mut self, on_delay: impl FnOnce()) -> Vec<StoredGame> {
        if self.writer.is_in_use() {
            self.writer.send(Request::Finish(self.lock_timeout));
        }
        // There may be many saves, so they are not read again if the writer has just listed them.
        let mut listed = self.wait_for_writer(self.patience());
        if self.writer.is_busy() {
            on_delay();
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

    fn note_score(&mut self, game: &StoredGame) {
        game.enter_in(&mut self.scores);
        let is_known = self.best_games.iter().any(|old| old.continues(game));
        if game.is_best_in(&self.scores) && !is_known {
            self.best_games
                .retain(|old| old.id != game.id && old.is_best_in(&self.scores));
            self.best_games.push(game.clone());
        }
    }

    fn report_all(&mut self, errors: Errors) {
        self.notices.add(errors.0.into_iter().map(Notice::Folder));
    }

    /// Brings the `stored` saves up to date with this terminal, takes them in and gives them.
    fn with_unwritten(&mut self, stored: Vec<StoredGame>) -> Vec<StoredGame> {
        let mut errors = Errors::default();
        let saves = self.unwritten.applied_to(stored, &self.folder, &mut errors);
        self.report_all(errors);
        self.note_saves(&saves);
        saves
    }

    /// Takes in the saved games, of which the newest comes first.
    fn note_saves(&mut self, saves: &[StoredGame]) {
        self.newest_save = saves.first().map(|saved| {
            let recording = &saved.recording;
            (recording.setup.table_key(), recording.score)
        });
        self.note_scores(saves);
    }

    /// Enters the oldest of `saves` first, since of equal scores the earlier stands higher.
    fn note_scores(&mut self, saves: &[StoredGame]) {
        for saved in saves.iter().rev() {
            self.note_score(saved);
        }
    }

    fn reload_tables(&mut self) {
        if let Some(stored) = self.attempt(Folder::scores) {
            self.merge_scores(stored);
        }
    }

    /// Goes by the `stored` tables, with ours added: some may not have reached the disk.
    fn merge_scores(&mut self, mut stored: Scores) {
        for table in &self.scores.tables {
            for entry in &table.entries {
                stored.enter(&table.key, entry);
            }
        }
        self.scores = stored;
    }

    /// The `timeout`, made longer where there are many saves, so that reading them is not taken for
    /// a stalled disk.
    fn patience(&self) -> Duration {
        self.timeout + self.reading_time * READINGS_AWAITED
    }

    /// Takes in reports until the writer has got through its work, or for `timeout` at most. Gives
    /// the last list of the saved games that was among them.
    fn wait_for_writer(&mut self, timeout: Duration) -> Option<Vec<StoredGame>> {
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

    fn send(&mut self, job: Job) {
        self.writer.send(Request::Change(job));
        // Any earlier, an old report would find the writer idle, and this job would pass for done.
        self.catch_up();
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
