//! The player's own levels: the files in the data folder's `levels`.

use std::path::{Path, PathBuf};

use super::formats::read_level;
use super::{Fault, FileError, Folder, LevelFile, Troubles};
use crate::levels;
use crate::model::Level;

const MOST_FILES: usize = 200;

impl Folder {
    /// The built-in levels, then the player's own, each with a name of its own.
    pub fn levels(&self, troubles: &mut Troubles) -> Vec<LevelFile> {
        let mut levels = Vec::from_iter(levels::all().map(|level| LevelFile {
            level,
            garbled: None,
        }));
        for path in self.level_files(troubles) {
            let Some(mut file) = troubles.attempt(|| read_level(&path)) else {
                continue;
            };
            if levels
                .iter()
                .any(|earlier| is_called(&earlier.level, &file.level.name.to_string()))
            {
                file.level.name = path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .as_ref()
                    .into();
            }
            levels.push(file);
        }
        levels
    }

    /// Finds a level by the name under which it is listed, or else by its file's.
    pub fn level_named(&self, name: &Path) -> Option<Result<Level, FileError>> {
        let (name, troubles) = (name.to_str()?, &mut Troubles::default());
        let listed = || {
            self.levels(&mut Troubles::default())
                .into_iter()
                .map(|file| file.level)
                .find(|level| is_called(level, name))
        };
        let has_name = |path: &PathBuf| {
            [path.file_stem(), path.file_name()]
                .iter()
                .flatten()
                .any(|part| part.eq_ignore_ascii_case(name))
        };
        levels::named(name).or_else(listed).map(Ok).or_else(|| {
            let path = self.level_files(troubles).into_iter().find(has_name)?;
            Some(read_level(&path).map(|file| file.level))
        })
    }

    fn level_files(&self, troubles: &mut Troubles) -> Vec<PathBuf> {
        let folder = self.path().map(|path| path.join("levels")).ok();
        let entries = folder
            .iter()
            .flat_map(|folder| folder.read_dir())
            .flatten()
            .flatten();
        let visible =
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut paths = Vec::from_iter(
            visible
                .map(|entry| entry.path())
                .filter(|path| path.is_file()),
        );
        paths.sort_unstable();
        if let Some(first_left_out) = paths.get(MOST_FILES) {
            troubles
                .0
                .push(Fault::PastTheLast(MOST_FILES).at(first_left_out));
        }
        paths.truncate(MOST_FILES);
        paths
    }
}

fn is_called(level: &Level, name: &str) -> bool {
    level.name.to_string().to_lowercase() == name.to_lowercase()
}
