//! Every file that is read or written.

mod error;
mod folder;
mod formats;
mod record_file;
mod store;

pub use error::{Fault, FileError};
pub use formats::{read_level, read_recording, to_json};
pub use record_file::RecordFile;
pub use store::{Played, Store};
