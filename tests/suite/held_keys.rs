//! A key that is held while the disk is slow leaves only a few writes to wait for. The writes are
//! counted with inotify, which only Linux has.

use std::mem::MaybeUninit;

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
use snake::settings::Settings;
use snake::storage::Folder;
use snake::view::Theme;

use crate::support::emulator::Emulator;
use crate::support::slow_disk::stall_the_writer;

/// Does `play` while the writer is held up, and gives the name of each file that is written
/// afterwards, once for each write. The first is the `settings.json` of the job that held it up.
fn writes_after(game: &mut Emulator, play: impl FnOnce(&mut Emulator)) -> Vec<String> {
    let watcher = inotify::init(CreateFlags::NONBLOCK | CreateFlags::CLOEXEC).unwrap();
    // Each write ends by moving a draft. inotify would take two like events in a row for one, so
    // the draft's end of the move is watched too.
    inotify::add_watch(&watcher, game.data.path(), WatchFlags::MOVE).unwrap();
    let stall = stall_the_writer(&mut game.app.session.store);
    play(game);
    drop(stall);
    game.app.session.store.flush();

    let mut buffer = [MaybeUninit::uninit(); 1024];
    let mut events = inotify::Reader::new(&watcher, &mut buffer);
    let mut names = Vec::new();
    while let Ok(event) = events.next() {
        names.push(event.file_name().unwrap().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with(".snake-draft"));
    names
}

#[test]
fn changes_of_the_settings_become_one_write_and_keep_their_order() {
    let mut game = Emulator::new(Settings::default());
    let writes = writes_after(&mut game, |game| {
        game.press(&"t".repeat(27));
        game.press("++-");
        game.play_to(10);
        game.press("pt");
    });
    assert_eq!(writes, ["settings.json", "settings.json", "save.json"]);
    let stored = Folder::at(game.data.path()).settings().unwrap();
    assert_eq!(stored.preferences.theme, Some(Theme::Emoji));
    assert_eq!(
        stored.rules.speed(),
        game.app.session.settings.rules.speed()
    );
    assert_ne!(stored.rules.speed(), Settings::default().rules.speed());
}
