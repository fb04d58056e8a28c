//! Every file that is read or written, and when.

mod autosave;
mod draft;
mod error;
mod folder;
mod formats;
mod own_levels;
mod recording_file;
mod remembered;
mod results;
mod saves;
mod stored_game;
mod versions;
mod writer;

pub use autosave::Autosave;
pub use error::{Fault, FileError, Troubles};
pub use folder::Folder;
pub use formats::{LevelFile, read_level, read_recording, to_json};
pub use recording_file::RecordingFile;
pub use saves::Occasion;
pub use stored_game::{Opened, StoredGame};

use error::Trouble;
