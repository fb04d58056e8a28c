//! Files as text, and text as levels, recordings and scores.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::versions::Versioned;
use super::{Fault, FileError};
use crate::model::{Game, Level, Recording};

const LEVEL_LIMIT_MIB: u64 = 2;
const JSON_LIMIT_MIB: u64 = 64;

pub struct LevelFile {
    pub level: Level,
    /// The file, if some of its text is in an encoding that we do not read.
    pub garbled: Option<PathBuf>,
}

pub fn read_level(path: &Path) -> Result<LevelFile, FileError> {
    let text = read_text(path, LEVEL_LIMIT_MIB)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_unicode = !text.contains(char::REPLACEMENT_CHARACTER);
    let level = crate::levels::parse(&text, &name).map_err(|mut error| {
        if !is_unicode {
            error.cause += "; save the file as UTF-8";
        }
        Fault::Level(error).at(path)
    });
    Ok(LevelFile {
        level: level?,
        garbled: (!is_unicode).then(|| path.into()),
    })
}

/// The recording, checked, and the game as its moves leave it.
pub fn read_recording(path: &Path) -> Result<(Recording, Game), FileError> {
    let mut recording: Recording = read_json(path)?;
    recognise_level(&mut recording);
    let game = run(&recording, path)?;
    Ok((recording, game))
}

pub(super) fn recognise_level(recording: &mut Recording) {
    if let Some(level) = &mut recording.setup.level {
        crate::levels::recognise(level);
    }
}

/// Runs the moves. The file is damaged if they do not give what it claims.
pub(super) fn run(recording: &Recording, path: &Path) -> Result<Game, FileError> {
    recording
        .run()
        .map_err(|error| Fault::damaged(error).at(path))
}

pub(super) fn read_json<T: DeserializeOwned + Versioned>(path: &Path) -> Result<T, FileError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u64,
    }

    let text = read_text(path, JSON_LIMIT_MIB)?;
    let damaged = |error| Fault::damaged(error).at(path);
    // The version comes first: a newer file need not look like ours at all.
    match serde_json::from_str::<Header>(&text)
        .map_err(damaged)?
        .version
    {
        0 => Err(Fault::damaged("there is no version 0").at(path)),
        newer if newer > T::VERSION => Err(Fault::NewerVersion(newer).at(path)),
        _ => serde_json::from_str(&text).map_err(damaged),
    }
}

/// The text of a file: `content` as JSON, with the version as its first field.
pub fn to_json<T: Serialize + Versioned>(content: &T) -> String {
    #[derive(Serialize)]
    struct File<T> {
        version: u64,
        #[serde(flatten)]
        content: T,
    }

    let version = T::VERSION;
    let json = serde_json::to_string_pretty(&File { version, content });
    json.expect("our formats are structs, with no map keys to refuse") + "\n"
}

fn read_text(path: &Path, limit_mib: u64) -> Result<String, FileError> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    // Reading, not asking for the size, is what stops an endless file.
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(FileError::io(path))?;
    if bytes.len() as u64 > limit {
        return Err(Fault::LargerThanMib(limit_mib).at(path));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
