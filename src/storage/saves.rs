//! Unfinished games. The newest is `save.json`, if there is one, and the others are
//! `save-N.json`, where a higher N is newer.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::iter;
use std::path::{Path, PathBuf};

use super::error::Errors;
use super::folder::{Folder, Locked};
use super::{Fault, FileError, Opened, StoredGame};
use crate::model::{GameId, Outcome};

const NEWEST: &str = "save.json";

/// A saved game, and the file that holds it.
struct Save {
    file: String,
    game: StoredGame,
}

/// Splits `saves` into one for each game, and the copies. A process that is killed between two
/// writes leaves a copy, at the same move or an earlier one.
fn without_copies(saves: Vec<Save>) -> (Vec<Save>, Vec<Save>) {
    // Only saves with one id are compared, so that the time grows no faster than their number.
    let mut places_by_id: HashMap<GameId, Vec<usize>> = HashMap::new();
    let mut is_copy = vec![false; saves.len()];
    for (place, save) in saves.iter().enumerate() {
        let newer_places = places_by_id.entry(save.game.id).or_default();
        for &newer in newer_places.iter() {
            if saves[newer].game.continues(&save.game) {
                is_copy[place] = true;
            } else if save.game.continues(&saves[newer].game) {
                is_copy[newer] = true;
            }
        }
        newer_places.push(place);
    }

    let mut games = Vec::new();
    let mut copies = Vec::new();
    for (save, is_copy) in saves.into_iter().zip(is_copy) {
        if is_copy {
            copies.push(save);
        } else {
            games.push(save);
        }
    }
    (games, copies)
}

fn games_of(saves: Vec<Save>) -> Vec<StoredGame> {
    saves.into_iter().map(|save| save.game).collect()
}

fn read_save(path: &Path) -> Result<StoredGame, FileError> {
    let stored = StoredGame::read(path)?;
    if stored.recording.outcome != Outcome::Unfinished {
        return Err(Fault::damaged("the game in it is over").at(path));
    }
    Ok(stored)
}

/// The N of a file that is named `save-N.json`, in either letter case.
fn number_in(file: &str) -> Option<u64> {
    let file = file.to_ascii_lowercase();
    let digits = file.strip_prefix("save-")?.strip_suffix(".json")?;
    digits.parse().ok()
}

impl Folder {
    /// The saved games, newest first. None of them is run.
    pub fn saved_games(&self, errors: &mut Errors) -> Vec<StoredGame> {
        let (saves, _) = without_copies(self.saves(errors).collect());
        games_of(saves)
    }

    /// Runs the newest save that is `wanted`. One whose moves do not give its score is set aside.
    pub fn open_save(
        &self,
        wanted: impl Fn(&StoredGame) -> bool,
        errors: &mut Errors,
    ) -> Option<Opened> {
        let (saves, copies) = without_copies(self.saves(errors).collect());
        let mut candidates = saves
            .iter()
            .chain(&copies)
            .filter(|save| wanted(&save.game));
        candidates.find_map(|save| errors.attempt(|| self.read(&save.file, StoredGame::open))?)
    }

    /// Whether any saved game is `wanted`. It reads no further than the first that is.
    pub fn has_save(&self, wanted: impl Fn(&StoredGame) -> bool, errors: &mut Errors) -> bool {
        self.saves(errors).any(|save| wanted(&save.game))
    }

    /// Whether any game but `game` is saved. It reads no further than the first such save.
    pub(super) fn has_other_save(&self, game: &StoredGame, errors: &mut Errors) -> bool {
        self.has_save(|saved| saved.id != game.id, errors)
    }

    /// Whether `game` goes on from the one in `save.json`. Saving it then touches no other file.
    pub(super) fn is_newest_save(&self, game: &StoredGame, errors: &mut Errors) -> bool {
        let newest = errors.attempt(|| self.read(NEWEST, read_save)).flatten();
        newest.is_some_and(|old| game.continues(&old))
    }

    /// Decides what to save beside the stored `saves`: `game`, the same game as another terminal has
    /// taken it further, or nothing.
    pub(super) fn game_to_keep<'a>(
        &self,
        game: &'a StoredGame,
        saves: &[&'a StoredGame],
        errors: &mut Errors,
    ) -> Option<&'a StoredGame> {
        if let Some(further) = saves.iter().find(|old| old.continues(game)) {
            return Some(further);
        }
        let has_ended_elsewhere = errors.attempt(|| self.has_ended(game)) == Some(true);
        let is_new = !saves.iter().any(|old| game.continues(old));
        let is_false_start = game.recording.score == 0 && is_new && !saves.is_empty();
        (!has_ended_elsewhere && !is_false_start).then_some(game)
    }

    /// Every file of a saved game that can be read, newest first. Each is read only when the
    /// iterator comes to it, and the folder is listed only after `save.json`.
    fn saves(&self, errors: &mut Errors) -> impl Iterator<Item = Save> {
        let older = iter::once_with(|| self.numbered_files()).flatten().rev();
        let files = iter::once(NEWEST.to_owned()).chain(older.map(|(_, file)| file));
        let mut seen = HashSet::new();
        files.filter_map(move |file| {
            let game = errors.attempt(|| self.read(&file, read_save))??;
            // A link gives a file a second name, under which it would pass for a copy of itself.
            // Two paths to one file may be spelled differently, so its own name and its game decide.
            let own_name = self
                .real_path(&file)
                .ok()?
                .file_name()?
                .to_ascii_lowercase();
            let is_new = seen.insert((own_name, game.id, game.recording.moves.clone()));
            is_new.then_some(Save { file, game })
        })
    }

    /// The number and the name of each `save-N.json`, oldest first. The number does not give the
    /// name, since `save-1.json` and `save-01.json` are two files.
    fn numbered_files(&self) -> Vec<(u64, String)> {
        let numbered = |path: &PathBuf| {
            let file = path.file_name()?.to_str()?;
            Some((number_in(file)?, file.to_owned()))
        };
        let mut files: Vec<(u64, String)> = self.list("").iter().filter_map(numbered).collect();
        files.sort_unstable();
        files
    }

    /// A name for one more save. Its number follows the highest, or is the lowest that is free if
    /// none can follow.
    fn vacant_file(&self) -> String {
        let files = self.numbered_files();
        let taken: BTreeSet<u64> = files.iter().map(|(number, _)| *number).collect();
        let after_highest = taken.last().and_then(|highest| highest.checked_add(1));
        let mut number = after_highest.unwrap_or(1);
        while taken.contains(&number) {
            number += 1;
        }
        format!("save-{number}.json")
    }
}

impl Locked {
    pub fn replace_newest_save(&self, game: &StoredGame) -> Result<(), FileError> {
        self.write(NEWEST, game)
    }

    /// Saves `game`, unless it has ended in another terminal or is a false start beside other
    /// saves. Gives the saved games as they now stand, newest first, or `None` if the write fails.
    pub fn save(&self, game: &StoredGame, errors: &mut Errors) -> Option<Vec<StoredGame>> {
        let newest = errors.attempt(|| self.read(NEWEST, read_save));
        let (saves, copies) = without_copies(self.saves(errors).collect());
        for copy in copies {
            errors.attempt(|| self.remove(&copy.file));
        }
        let stored: Vec<&StoredGame> = saves.iter().map(|save| &save.game).collect();
        let Some(game) = self.game_to_keep(game, &stored, errors).cloned() else {
            return Some(games_of(saves));
        };
        let file = self.write_save(&game, newest, errors)?;

        let (earlier, mut others): (Vec<Save>, Vec<Save>) =
            saves.into_iter().partition(|old| game.continues(&old.game));
        for old in earlier.iter().filter(|old| old.file != file) {
            errors.attempt(|| self.remove(&old.file));
        }
        // The player may delete an old save, and that must not cost its score.
        let oldest_first: Vec<&StoredGame> = others.iter().rev().map(|old| &old.game).collect();
        self.enter_scores(&oldest_first, errors);

        // Another game that has kept `save.json` is still the newest.
        let is_second = file != NEWEST && others.first().is_some_and(|old| old.file == NEWEST);
        others.insert(usize::from(is_second), Save { file, game });
        Some(games_of(others))
    }

    /// Writes `game`, and gives the name of its file. `newest` is what came of reading `save.json`.
    fn write_save(
        &self,
        game: &StoredGame,
        newest: Option<Option<StoredGame>>,
        errors: &mut Errors,
    ) -> Option<String> {
        let vacant = self.vacant_file();
        let file = match newest {
            // A file that cannot be read is left alone.
            None => vacant,
            // So is the same save played on to more points, with other moves.
            Some(Some(old)) if old.outscores(game) => vacant,
            Some(Some(old)) if !game.continues(&old) => {
                errors.attempt(|| self.write(&vacant, &old))?;
                NEWEST.into()
            }
            Some(_) => NEWEST.into(),
        };
        errors.attempt(|| self.write(&file, game))?;
        Some(file)
    }

    /// Writes `earlier` over each file of `save`, and gives the saved games as they then stand.
    pub fn wind_save_back(
        &self,
        save: &StoredGame,
        earlier: &StoredGame,
        errors: &mut Errors,
    ) -> Option<Vec<StoredGame>> {
        let saves: Vec<Save> = self.saves(errors).collect();
        for old in saves.iter().filter(|old| save.continues(&old.game)) {
            errors.attempt(|| self.write(&old.file, earlier))?;
        }
        Some(self.saved_games(errors))
    }

    /// Removes the saves that `games` have gone on from, and gives the saved games that are left.
    pub fn forget_saves(&self, games: &[StoredGame], errors: &mut Errors) -> Vec<StoredGame> {
        let mut saves: Vec<Save> = self.saves(errors).collect();
        saves.retain(|old| {
            let has_ended = games.iter().any(|game| game.continues(&old.game));
            !has_ended || errors.attempt(|| self.remove(&old.file)).is_none()
        });
        let (saves, _) = without_copies(saves);
        games_of(saves)
    }
}
