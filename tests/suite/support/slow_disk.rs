//! What keeps the writer from its work, for as long as a test needs.

use std::fs::{self, File};
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};

use snake::settings::SettingChange;
use snake::storage::Store;

use super::deadline::TIMEOUT;

/// Holds the writer in the middle of a job, as a slow disk would, until what it gives is dropped.
/// The writer has the lock meanwhile, and takes no request.
pub fn stall_the_writer(store: &mut Store) -> Sender<()> {
    let (stall, has_begun) = queue_a_stall(store);
    has_begun.recv_timeout(TIMEOUT).unwrap();
    stall
}

/// Sends the job of `stall_the_writer` without waiting. The receiver hears when the job begins.
pub fn queue_a_stall(store: &mut Store) -> (Sender<()>, Receiver<()>) {
    let (stall, its_end) = channel();
    let (beginning, has_begun) = channel();
    store.remember(SettingChange::new(move |_| {
        let _ = beginning.send(());
        let _ = its_end.recv_timeout(TIMEOUT);
    }));
    (stall, has_begun)
}

/// Takes the lock as another program would, until what it gives is dropped.
pub fn hold_the_lock(data: &Path) -> File {
    fs::create_dir_all(data).unwrap();
    let lock = File::create(data.join("lock")).unwrap();
    lock.try_lock().unwrap();
    lock
}
