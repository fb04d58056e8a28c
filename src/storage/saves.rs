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
        self.saves(errors).map(|(_, saved)| saved).take(KEPT)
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
            .filter(|(_, saved)| wanted(saved))
            .find_map(|(name, _)| damaged.attempt(|| self.read(&name, StoredGame::open))?);
        errors.0.append(&mut damaged.0);
        opened
    }

    /// The id and score of the newest save.
    pub(super) fn newest_save(&self, errors: &mut Errors) -> Option<(GameId, u32)> {
        let saved = self.saved_games(errors).next()?;
        Some((saved.id, saved.recording.score))
    }

    fn saves(&self, errors: &mut Errors) -> impl Iterator<Item = (String, StoredGame)> {
        let older = std::iter::once_with(|| self.save_numbers()).flatten().rev();
        let names = [NEWEST.into()].into_iter().chain(older.map(numbered));
        names.filter_map(|name: String| {
            let saved = errors.attempt(|| self.read(&name, read_save))??;
            Some((name, saved))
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
    /// Saves `game`, and gives whether it is now among the saves.
    pub fn save(&self, game: &StoredGame, occasion: Occasion, errors: &mut Errors) -> Option<bool> {
        let newest = errors.attempt(|| self.read(NEWEST, read_save));
        let is_newest = newest.iter().flatten().any(|old| game.continues(old));
        if is_newest && occasion == Occasion::Playing {
            return errors.attempt(|| self.write(NEWEST, game)).map(|()| true);
        }

        let saves = Vec::from_iter(self.saves(errors));
        // Another terminal may have taken the same save further.
        let further = saves
            .iter()
            .map(|(_, old)| old)
            .find(|old| old.continues(game));
        let game = further.unwrap_or(game);
        let (earlier, others): (Vec<_>, Vec<_>) =
            saves.iter().partition(|(_, old)| game.continues(old));
        let has_ended_elsewhere =
            further.is_none() && errors.attempt(|| self.has_ended(game)) == Some(true);
        let is_false_start = game.recording.score == 0 && earlier.is_empty() && !others.is_empty();
        if has_ended_elsewhere || is_false_start {
            return Some(false);
        }

        let vacant = numbered(self.save_numbers().last().map_or(1, |last| last + 1));
        let name = match (&newest, others.first()) {
            // A file that cannot be read is left alone.
            (None, _) => &vacant,
            // So is the same save played on to more points, with other moves.
            (_, Some((name, old)))
                if name == NEWEST
                    && old.id == game.id
                    && old.recording.score > game.recording.score =>
            {
                &vacant
            }
            (_, Some((name, old))) if name == NEWEST => {
                errors.attempt(|| self.write(&vacant, old))?;
                NEWEST
            }
            _ => NEWEST,
        };
        errors.attempt(|| self.write(name, game))?;

        for (_, old) in others.iter().filter(|(_, old)| old.recording.score > 0) {
            self.enter_score(old, errors);
        }
        // A game in progress may yet end, and so pushes none of the others out.
        let others_kept = if occasion == Occasion::Playing {
            KEPT
        } else {
            KEPT - 1
        };
        for (stale, _) in earlier.iter().chain(others.iter().skip(others_kept)) {
            if stale != name {
                errors.attempt(|| self.remove(stale));
            }
        }
        Some(true)
    }

    /// Removes the saves that `game` has gone on from.
    pub fn forget_saves(&self, game: &StoredGame, errors: &mut Errors) {
        let saves = self.saves(errors).filter(|(_, old)| game.continues(old));
        for name in Vec::from_iter(saves.map(|(name, _)| name)) {
            errors.attempt(|| self.remove(&name));
        }
    }
}
