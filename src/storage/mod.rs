//! Every file that is read or written, and when.

mod draft;
mod ended;
mod error;
mod folder;
mod formats;
mod jobs;
mod links;
mod loss;
mod notices;
mod own_levels;
mod recording_file;
mod remembered;
mod removal;
mod report;
mod request;
mod results;
mod saves;
mod store;
mod stored_game;
mod unwritten;
mod versions;
mod writer;
mod writer_handle;

pub use error::{Errors, Fault, FileError, is_unsupported};
pub use folder::Folder;
pub use formats::{LevelFile, read_level, read_recording, to_json};
pub use jobs::Occasion;
pub use notices::{Notice, Notices};
pub use recording_file::RecordingFile;
pub use report::RemovalAnswer;
pub use store::Store;
pub use stored_game::{Opened, StoredGame};
pub use writer::LOCK_RETRY;
