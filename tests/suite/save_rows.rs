//! The player can tell which save a row is, and which one a yes would remove, in any window.

use snake::model::GameId;
use snake::settings::Settings;
use snake::storage::StoredGame;

use crate::support::emulator::{Emulator, WINDOW, board, solo};
use crate::support::saves::write_save;

/// The page of two saves, on levels whose names differ only at the end. The second is selected.
fn two_mills(settings: Settings, name: &str) -> Emulator {
    let data = tempfile::tempdir().unwrap();
    for (file, number) in [("save.json", 1), ("save-1.json", 12)] {
        let text = format!("name: {name} {number}\n......\n++@...\n......\n......");
        let level = snake::levels::parse(&text, "mill").ok();
        let game = Settings::default().on_level(level).game(WINDOW, 1).unwrap();
        let mut saved = StoredGame::new(GameId(number), &game, &[]);
        saved.date = "2026-12-30".into();
        write_save(data.path(), file, &saved);
    }
    let mut game = Emulator::with_data(data, solo, settings, WINDOW);
    game.press("mDD\nD");
    game
}

const MILL: &str = "The old mill by the river";

#[test]
fn a_row_ends_in_two_dots_only_if_it_is_cut() {
    let mut game = two_mills(board(4, 4), MILL);
    game.resize(51, 5);
    game.assert_lines(&[
        "╭╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌ Saved games ╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╮",
        "│     0  2026-12-30  The old mill by the river.. │",
        "│     0  2026-12-30  The old mill by the river.. │",
        "╰╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╯",
        "    Enter resume   Del/Ctrl-D remove   Esc back",
    ]);

    // The first row fits exactly, and the second is one column too long.
    game.resize(74, 5);
    game.assert_shows("river 1, 6x4, walls, speed 8/s │");
    game.assert_shows("river 12, 6x4, walls, speed .. │");
}
