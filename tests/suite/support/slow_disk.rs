//! What keeps the writer from its work, for as long as a test needs.

use std::fs::{self, File};
use std::path::Path;
use std::sync::mpsc::{Sender, channel};

use snake::settings::SettingChange;
use snake::storage::Store;

use super::deadline::TIMEOUT;

/// Holds the writer in the middle of a job, as a slow disk would, until what it gives is dropped.
/// The writer has the lock meanwhile, and takes no request.
pub fn stall_the_writer(store: &mut Store) -> Sender<()> {
    let (stall, its_end) = channel();
    let (has_begun, its_beginning) = channel();
    store.remember(SettingChange::new(move |_| {
        let _ = has_begun.send(());
        let _ = its_end.recv_timeout(TIMEOUT);
    }));
    its_beginning.recv_timeout(TIMEOUT).unwrap();
    stall
}

/// Takes the lock as another program would, until what it gives is dropped.
pub fn hold_the_lock(data: &Path) -> File {
    fs::create_dir_all(data).unwrap();
    let lock = File::create(data.join("lock")).unwrap();
    lock.try_lock().unwrap();
    lock
}
