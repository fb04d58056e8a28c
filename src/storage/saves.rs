//! Unfinished games. The newest is `save.json`, and the others are
//! `save-N.json`, where a higher N is newer.

use std::path::Path;

use super::error::Troubles;
use super::folder::{Folder, Locked};
use super::{Fault, FileError, Opened, StoredGame};
use crate::model::GameId;

const NEWEST: &str = "save.json";
const KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Playing,
    Leaving,
    /// The player leaves a game that was resumed, and not moved.
    LeavingUntouched,
}

fn read_save(path: &Path) -> Result<Opened, FileError> {
    let (stored, game) = StoredGame::read(path)?;
    if game.is_over() {
        return Err(Fault::damaged("the game in it is over").at(path));
    }
    Ok((stored, game))
}

fn numbered(number: u64) -> String {
    format!("save-{number}.json")
}

impl Folder {
    /// The saved games, newest first. Each is read only when it is asked for.
    pub fn saved_games(&self, troubles: &mut Troubles) -> impl Iterator<Item = Opened> {
        self.saves(troubles).map(|(_, saved)| saved).take(KEPT)
    }

    /// The id and score of the newest save.
    pub(super) fn newest_save(&self, troubles: &mut Troubles) -> Option<(GameId, u32)> {
        self.saved_games(troubles)
            .next()
            .map(|(saved, game)| (saved.id, game.score()))
    }

    fn saves(&self, troubles: &mut Troubles) -> impl Iterator<Item = (String, Opened)> {
        let older = std::iter::once_with(|| self.save_numbers()).flatten().rev();
        let names = [NEWEST.into()].into_iter().chain(older.map(numbered));
        names.filter_map(|name: String| {
            let saved = troubles.attempt(|| self.read(&name, read_save))??;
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
    pub fn save(
        &self,
        game: &StoredGame,
        occasion: Occasion,
        troubles: &mut Troubles,
    ) -> Option<bool> {
        let newest = troubles.attempt(|| self.read(NEWEST, read_save));
        let is_newest = newest.iter().flatten().any(|(old, _)| game.continues(old));
        if is_newest && occasion == Occasion::Playing {
            return troubles.attempt(|| self.write(NEWEST, game)).map(|()| true);
        }

        let saves = Vec::from_iter(self.saves(troubles).map(|(name, (old, _))| (name, old)));
        // Another terminal may have taken the same save further.
        let further = saves
            .iter()
            .map(|(_, old)| old)
            .find(|old| old.continues(game));
        let game = further.unwrap_or(game);
        let (earlier, others): (Vec<_>, Vec<_>) =
            saves.iter().partition(|(_, old)| game.continues(old));
        let has_ended_elsewhere = occasion == Occasion::LeavingUntouched && further.is_none();
        let is_false_start = game.recording.score == 0 && earlier.is_empty() && !others.is_empty();
        if has_ended_elsewhere || is_false_start {
            return Some(false);
        }

        for (_, old) in others.iter().filter(|(_, old)| old.recording.score > 0) {
            self.enter_score(old, troubles);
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
                troubles.attempt(|| self.write(&vacant, old))?;
                NEWEST
            }
            _ => NEWEST,
        };
        troubles.attempt(|| self.write(name, game))?;

        // A game in progress may yet end, and so pushes none of the others out.
        let others_kept = if occasion == Occasion::Playing {
            KEPT
        } else {
            KEPT - 1
        };
        for (stale, _) in earlier.iter().chain(others.iter().skip(others_kept)) {
            if stale != name {
                troubles.attempt(|| self.remove(stale));
            }
        }
        Some(true)
    }

    /// Removes the saves that `game` has gone on from.
    pub fn forget_saves(&self, game: &StoredGame, troubles: &mut Troubles) {
        let saves = self
            .saves(troubles)
            .filter(|(_, (old, _))| game.continues(old));
        for name in Vec::from_iter(saves.map(|(name, _)| name)) {
            troubles.attempt(|| self.remove(&name));
        }
    }
}
