//! Every file that is read or written, and when.

mod autosave;
mod draft;
mod error;
mod folder;
mod formats;
mod recording_file;
mod results;
mod saves;
mod stored_game;
mod writer;

pub use autosave::Autosave;
pub use error::{Fault, FileError, Troubles};
pub use folder::Folder;
pub use formats::{read_level, read_recording, to_json};
pub use recording_file::RecordingFile;
pub use saves::Occasion;
pub use stored_game::{Opened, StoredGame};

use error::Trouble;
