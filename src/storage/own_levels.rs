//! The player's own levels: the files in the data folder's `levels`.

use std::path::{Path, PathBuf};

use super::formats::read_level;
use super::{Errors, Fault, FileError, Folder, LevelFile};
use crate::levels;
use crate::model::Level;

const MOST_FILES: usize = 200;

impl Folder {
    /// The built-in levels, then the player's own, each with a name of its own.
    pub fn levels(&self, errors: &mut Errors) -> Vec<LevelFile> {
        let mut levels: Vec<LevelFile> = levels::all()
            .map(|level| LevelFile {
                level,
                garbled: None,
            })
            .collect();
        let mut paths = self.level_files();
        paths.retain(|path| !is_clutter(&file_name(path)));
        if let Some(first_left_out) = paths.get(MOST_FILES) {
            errors
                .0
                .push(Fault::PastTheLast(MOST_FILES).at(first_left_out));
        }
        for path in paths.iter().take(MOST_FILES) {
            let Some(mut file) = errors.attempt(|| read_own_level(path)) else {
                continue;
            };
            let name = file.level.name.to_string();
            if levels
                .iter()
                .any(|earlier| is_called(&earlier.level, &name))
            {
                file.level.name = file_name(path).into();
            }
            levels.push(file);
        }
        levels
    }

    /// Finds a level by the name under which it is listed, or else by its file's.
    pub fn level_named(&self, name: &Path) -> Option<Result<Level, FileError>> {
        let name = name.to_str()?;
        if let Some(built_in) = levels::named(name) {
            return Some(Ok(built_in));
        }
        let mut listed = self.levels(&mut Errors::default()).into_iter();
        if let Some(file) = listed.find(|file| is_called(&file.level, name)) {
            return Some(Ok(file.level));
        }
        let has_name = |path: &PathBuf| {
            let mut names = [path.file_stem(), path.file_name()].into_iter().flatten();
            names.any(|part| part.eq_ignore_ascii_case(name))
        };
        let path = self.level_files().into_iter().find(has_name)?;
        Some(read_own_level(&path).map(|file| file.level))
    }

    /// The level that `settings.json` names. Earlier releases stored no `file` there.
    pub fn remembered_level(&self, name: &Path, file: Option<&str>) -> Option<Level> {
        let Some(file) = file else {
            return self.level_named(name)?.ok();
        };
        let path = self
            .level_files()
            .into_iter()
            .find(|path| file_name(path) == file)?;
        let mut level = read_own_level(&path).ok()?.level;
        // It was listed under its file's name, because its own was taken.
        if name == Path::new(file) {
            level.name = file.into();
        }
        Some(level)
    }

    /// The files in the `levels` folder, in the order of a file manager.
    fn level_files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for path in self.list("levels") {
            if path.is_file() {
                // By stem, so that `den.txt` comes before `den copy.txt` and keeps its name.
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                files.push((stem.to_lowercase(), path));
            }
        }
        files.sort_by(|(stem, path), (other_stem, other_path)| {
            alphanumeric_sort::compare_str(stem, other_stem).then_with(|| path.cmp(other_path))
        });
        files.into_iter().map(|(_, path)| path).collect()
    }
}

fn read_own_level(path: &Path) -> Result<LevelFile, FileError> {
    let mut file = read_level(path)?;
    file.level.file = Some(file_name(path));
    Ok(file)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// Whether an editor or the system, rather than the player, put a file of this name there.
fn is_clutter(name: &str) -> bool {
    const STARTS: [&str; 2] = [".", "~$"];
    const ENDS: [&str; 10] = [
        "~",
        ".bak",
        ".old",
        ".orig",
        ".save",
        ".swp",
        ".swo",
        ".tmp",
        ".kate-swp",
        "zone.identifier",
    ];
    const NAMES: [&str; 3] = ["thumbs.db", "desktop.ini", "icon\r"];
    let name = name.to_lowercase();
    STARTS.iter().any(|start| name.starts_with(start))
        || ENDS.iter().any(|end| name.ends_with(end))
        || NAMES.contains(&name.as_str())
        || (name.starts_with('#') && name.ends_with('#'))
}

fn is_called(level: &Level, name: &str) -> bool {
    level.name.to_string().to_lowercase() == name.to_lowercase()
}
