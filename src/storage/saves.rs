//! Unfinished games. The newest is `save.json`, and the others are
//! `save-N.json`, where a higher N is newer.

use std::path::Path;

use super::error::Errors;
use super::folder::{Folder, Locked};
use super::{Fault, FileError, Opened, StoredGame};
use crate::model::{GameId, Outcome};

const NEWEST: &str = "save.json";
const KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Playing,
    Leaving,
}

/// What came of saving a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Written,
    /// The game has ended in another terminal, or is a false start beside other saves.
    NotWanted,
    Failed,
}

/// A saved game, and the file that holds it.
struct Save {
    file: String,
    game: StoredGame,
}

fn read_save(path: &Path) -> Result<StoredGame, FileError> {
    let stored = StoredGame::read(path)?;
    if stored.recording.outcome != Outcome::Unfinished {
        return Err(Fault::damaged("the game in it is over").at(path));
    }
    Ok(stored)
}

fn numbered(number: u64) -> String {
    format!("save-{number}.json")
}

impl Folder {
    /// The saved games, newest first. Each is read only when it is asked for, and none is run.
    pub fn saved_games(&self, errors: &mut Errors) -> impl Iterator<Item = StoredGame> {
        self.saves(errors).map(|save| save.game).take(KEPT)
    }

    /// Runs the newest save that is `wanted`. One whose moves do not give its score is set aside.
    pub fn open_save(
        &self,
        wanted: impl Fn(&StoredGame) -> bool,
        errors: &mut Errors,
    ) -> Option<Opened> {
        let mut damaged = Errors::default();
        let opened = self
            .saves(errors)
            .filter(|save| wanted(&save.game))
            .find_map(|save| damaged.attempt(|| self.read(&save.file, StoredGame::open))?);
        errors.0.append(&mut damaged.0);
        opened
    }

    /// The id and score of the newest save.
    pub(super) fn newest_save(&self, errors: &mut Errors) -> Option<(GameId, u32)> {
        let saved = self.saved_games(errors).next()?;
        Some((saved.id, saved.recording.score))
    }

    fn saves(&self, errors: &mut Errors) -> impl Iterator<Item = Save> {
        let older = std::iter::once_with(|| self.save_numbers()).flatten().rev();
        let names = [NEWEST.into()].into_iter().chain(older.map(numbered));
        names.filter_map(|file: String| {
            let game = errors.attempt(|| self.read(&file, read_save))??;
            Some(Save { file, game })
        })
    }

    fn save_numbers(&self) -> Vec<u64> {
        let number = |name: &str| {
            name.strip_prefix("save-")?
                .strip_suffix(".json")?
                .parse::<u32>()
                .ok()
        };
        let files = self.path().ok().and_then(|path| path.read_dir().ok());
        let names = files
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.file_name());
        let mut numbers =
            Vec::from_iter(names.filter_map(|name| number(name.to_str()?).map(u64::from)));
        numbers.sort_unstable();
        numbers
    }
}

impl Locked {
    pub fn save(&self, game: &StoredGame, occasion: Occasion, errors: &mut Errors) -> SaveOutcome {
        let newest = errors.attempt(|| self.read(NEWEST, read_save));
        let is_newest = newest.iter().flatten().any(|old| game.continues(old));
        if is_newest && occasion == Occasion::Playing {
            let written = errors.attempt(|| self.write(NEWEST, game));
            return written.map_or(SaveOutcome::Failed, |()| SaveOutcome::Written);
        }

        let saves: Vec<Save> = self.saves(errors).collect();
        let Some(game) = self.game_to_keep(game, &saves, errors) else {
            return SaveOutcome::NotWanted;
        };
        let Some(file) = self.write_save(game, newest, errors) else {
            return SaveOutcome::Failed;
        };
        self.prune(game, &file, &saves, occasion, errors);
        SaveOutcome::Written
    }

    /// Decides what to save: `game`, the same game as another terminal has taken it further, or nothing.
    fn game_to_keep<'a>(
        &self,
        game: &'a StoredGame,
        saves: &'a [Save],
        errors: &mut Errors,
    ) -> Option<&'a StoredGame> {
        if let Some(further) = saves.iter().find(|old| old.game.continues(game)) {
            return Some(&further.game);
        }
        let has_ended_elsewhere = errors.attempt(|| self.has_ended(game)) == Some(true);
        let is_new = !saves.iter().any(|old| game.continues(&old.game));
        let is_false_start = game.recording.score == 0 && is_new && !saves.is_empty();
        (!has_ended_elsewhere && !is_false_start).then_some(game)
    }

    /// Writes `game`, and gives the name of its file. `newest` is what came of reading `save.json`.
    fn write_save(
        &self,
        game: &StoredGame,
        newest: Option<Option<StoredGame>>,
        errors: &mut Errors,
    ) -> Option<String> {
        let vacant = numbered(self.save_numbers().last().map_or(1, |last| last + 1));
        let file = match newest {
            // A file that cannot be read is left alone.
            None => vacant,
            // So is the same save played on to more points, with other moves.
            Some(Some(old)) if old.id == game.id && old.recording.score > game.recording.score => {
                vacant
            }
            Some(Some(old)) if !game.continues(&old) => {
                errors.attempt(|| self.write(&vacant, &old))?;
                NEWEST.into()
            }
            Some(_) => NEWEST.into(),
        };
        errors.attempt(|| self.write(&file, game))?;
        Some(file)
    }

    /// Removes the `saves` that `game`, now in `file`, has gone on from or has pushed out. The
    /// other games' scores are entered first.
    fn prune(
        &self,
        game: &StoredGame,
        file: &str,
        saves: &[Save],
        occasion: Occasion,
        errors: &mut Errors,
    ) {
        let (earlier, others): (Vec<_>, Vec<_>) =
            saves.iter().partition(|old| game.continues(&old.game));
        for old in others.iter().filter(|old| old.game.recording.score > 0) {
            self.enter_score(&old.game, errors);
        }
        // A game in progress may yet end, and so pushes none of the others out.
        let others_kept = match occasion {
            Occasion::Playing => KEPT,
            Occasion::Leaving => KEPT - 1,
        };
        for stale in earlier.iter().chain(others.iter().skip(others_kept)) {
            if stale.file != file {
                errors.attempt(|| self.remove(&stale.file));
            }
        }
    }

    /// Removes the saves that `game` has gone on from.
    pub fn forget_saves(&self, game: &StoredGame, errors: &mut Errors) {
        let saves: Vec<Save> = self.saves(errors).collect();
        for old in saves.iter().filter(|old| game.continues(&old.game)) {
            errors.attempt(|| self.remove(&old.file));
        }
    }
}
