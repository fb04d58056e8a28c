//! A key that is held while the disk is slow leaves only a few writes to wait for. The writes are
//! counted with inotify, which only Linux has.

use std::fs;
use std::mem::MaybeUninit;
use std::os::unix::fs::symlink;

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
use snake::model::Direction;
use snake::settings::Settings;
use snake::storage::{Folder, RecordingFile, Store, read_recording};
use snake::view::Theme;

use crate::support::boards::towards_food;
use crate::support::deadline::TIMEOUT;
use crate::support::emulator::{Emulator, with};
use crate::support::saves::{open_store, saved_game, saved_scores, write_save};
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

/// Holds Enter, which starts a game that runs into the wall, and then the next.
fn hold_enter(game: &mut Emulator, games: usize) {
    for _ in 0..games {
        game.press("\n\n");
        game.tick_until("Game over");
    }
}

#[test]
fn games_with_no_points_end_in_one_write() {
    // At this speed each game lasts long enough to be saved.
    let mut game = Emulator::new(with(|rules| {
        rules.seed = Some(1);
        rules.speed = "2".parse().ok();
    }));
    let writes = writes_after(&mut game, |game| hold_enter(game, 8));
    assert_eq!(game.game().score(), 0);
    assert_eq!(writes, ["settings.json", "ended.json", "last.json"]);
}

#[test]
fn games_with_points_end_in_one_write_of_each_file_and_each_counts() {
    let mut game = Emulator::new(with(|rules| rules.seed = Some(1)));
    game.play_to(10);
    game.press("p");
    game.app.session.store.flush();
    let mut scores = Vec::new();
    let mut writes = writes_after(&mut game, |game| {
        for _ in 0..5 {
            // The clock stands still, so that no game lasts long enough to be saved.
            let start = game.now;
            while game.game().score() == 0 {
                game.step(towards_food(game.game()));
                game.now = start;
            }
            while !game.game().is_over() {
                game.step(game.game().snake().heading());
                game.now = start;
            }
            scores.push(game.game().score());
            game.press("\n");
        }
    });
    assert!(writes.remove(1).starts_with("record-"));
    assert_eq!(
        writes,
        ["settings.json", "scores.json", "ended.json", "last.json"]
    );

    let tables = Folder::at(game.data.path()).scores().unwrap();
    let entries = tables.entries(&game.game().setup().table_key());
    let entered: Vec<u32> = entries.iter().map(|entry| entry.score).collect();
    assert_eq!(entered, scores);
    assert_eq!(saved_scores(game.data.path()), [0; 0]);
    let ended = fs::read_to_string(game.data.path().join("ended.json")).unwrap();
    assert_eq!(ended.matches("moves").count(), 5);
}

#[test]
fn of_the_recordings_that_wait_only_one_that_stays_is_written() {
    for has_points in [false, true] {
        let mut game = Emulator::new(with(|rules| rules.seed = Some(1)));
        let folder = Folder::at(game.data.path());
        let path = game.data.path().join("mine.json");
        let file = RecordingFile::check(path.clone(), &folder).unwrap();
        game.app.session.store = Store::new(folder, file);
        game.app.session.store.timeout = TIMEOUT;
        let writes = writes_after(&mut game, |game| {
            if has_points {
                game.play_to(10);
                game.crash();
            }
            hold_enter(game, 8);
            game.press("\n");
            game.step(Direction::Right);
            game.press("pr");
        });
        assert_eq!(writes.iter().filter(|name| *name == "mine.json").count(), 1);
        let (_, recorded) = read_recording(&path).unwrap();
        assert!(recorded.is_over());
        assert_eq!(recorded.score() > 0, has_points);
    }
}

#[test]
fn an_end_that_cannot_be_stored_holds_back_no_later_one() {
    let data = tempfile::tempdir().unwrap();
    symlink("no/such/folder", data.path().join("record-1.json")).unwrap();
    write_save(data.path(), "save.json", &saved_game(2, 10));
    let mut store = open_store(data.path());
    for game in [saved_game(1, 30), saved_game(2, 20)] {
        store.close(game);
        store.flush();
    }
    assert!(store.losses().concat().contains("record-1.json"));
    assert_eq!(saved_scores(data.path()), [0; 0]);
}
