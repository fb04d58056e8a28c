//! Every file that is read or written.

mod autosave;
mod error;
mod folder;
mod formats;
mod recording_file;
mod store;

pub use autosave::Autosave;
pub use error::{Fault, FileError};
pub use formats::{read_level, read_recording, to_json};
pub use recording_file::RecordingFile;
pub use store::{Store, StoredGame};
