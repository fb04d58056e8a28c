//! Every file that is read or written, and when.
//!
//! The game talks to a [`Store`], which reads files itself and leaves all writing to the writer, a
//! thread of its own. A change travels like this:
//!
//! 1. The `Store` notes it in memory, so that it counts at once, and sends a `Request` through the
//!    `WriterHandle`. A change to the saved games is noted in `Unwritten`.
//! 2. The `Writer` queues it as a `Job`, and takes the lock of the [`Folder`], which is a [`LockMarker`]
//!    where the file system has no locks. It holds the `LockGate` meanwhile, so that the game does not
//!    stop itself with the lock.
//! 3. `jobs::carry_out` reads the job's files again, and replaces each with a `Draft`. If the system
//!    refuses, the job stays in the queue to be tried again.
//! 4. The `Writer` sends back a `Report` of what is now stored and what is not. If that may change the
//!    screen, it wakes the loop.
//! 5. `Store::catch_up` takes the report in. At quitting, `Store::finish` waits for the last one.
//!
//! Two kinds of request are not `Job`s. A `Removal` is answered once and never tried again. A recording
//! for `--record` needs no lock, and waits in the [`RecordingFile`]'s own queue.

mod draft;
mod ended;
mod error;
mod folder;
mod formats;
mod jobs;
mod links;
mod lock_answer;
mod lock_gate;
mod lock_marker;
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

pub use draft::sync_with;
pub use error::{Errors, Fault, FileError};
pub use folder::Folder;
pub use formats::{LevelFile, read_level, read_recording, to_json};
pub use jobs::Occasion;
pub use lock_answer::LockAnswer;
pub use lock_marker::LockMarker;
pub use notices::{Notice, Notices};
pub use recording_file::RecordingFile;
pub use report::{Holdup, RemovalAnswer};
pub use store::Store;
pub use stored_game::{Opened, StoredGame};
pub use writer::LOCK_RETRY;
