//! The player can tell which save a row is, and which one a yes would remove, in any window.

use crossterm::event::KeyCode;
use snake::model::{GameId, Size};
use snake::settings::Settings;
use snake::storage::StoredGame;
use snake::words::Language;

use crate::support::emulator::{Emulator, WINDOW, board, solo};
use crate::support::saves::write_save;
use crate::support::sized;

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

#[test]
fn the_question_wraps_a_row_that_is_cut_as_far_as_the_window_has_rows() {
    let mut game = two_mills(board(4, 4), MILL);
    game.press_key(KeyCode::Delete);
    game.resize(51, 6);
    game.assert_lines(&[
        "╭╌╌╌╌╌╌╌╌╌╌ Remove this save? 0 points ╌╌╌╌╌╌╌╌╌╌╮",
        "│     0  2026-12-30  The old mill by the river.. │",
        "│     0  2026-12-30  The old mill by the river   │",
        "│ 12, 6x4, walls, speed 8/s                      │",
        "╰╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╯",
        "                 y yes   n/Esc no",
    ]);
    game.resize(25, 6);
    game.assert_lines(&[
        "╭╌Remove this save? ..╌╮",
        "│     0  2026-12-30    │",
        "│ The old mill by the  │",
        "│ river 12, 6x4,..     │",
        "╰╌╌╌╌╌╌╌ 2 of 2 ╌╌╌╌╌╌╌╯",
        "    y yes   n/Esc no",
    ]);
}

#[test]
fn the_question_leaves_a_row_that_fits_where_and_as_it_is() {
    let mut game = two_mills(board(4, 4), MILL);
    game.press("U");
    for width in [74, 80] {
        game.resize(width, 24);
        let rows = |game: &Emulator| -> Vec<(usize, String)> {
            let text = game.text();
            let lines = text.lines().map(String::from).enumerate();
            lines.filter(|(_, line)| line.contains('│')).collect()
        };
        let before = rows(&game);
        game.press_key(KeyCode::Delete);
        game.assert_shows("Remove this save?");
        assert_eq!(rows(&game), before);
        game.press("n");
    }
}

#[test]
fn the_question_shows_all_of_its_row_or_says_that_it_does_not() {
    let without_spaces = |text: String| text.replace(' ', "");
    for (language, name) in [
        (Language::En, MILL),
        (Language::Zh, "河边那座很旧很旧的磨坊"),
    ] {
        let mut settings = board(4, 4);
        settings.preferences.lang = Some(language);
        let mut game = two_mills(settings, name);
        let whole = without_spaces(game.selected_row());
        game.press_key(KeyCode::Delete);
        for extra in Size::new(sized(30, 72), 20).positions() {
            let (width, height) = (9 + extra.x, 5 + extra.y);
            game.resize(width, height);
            let shown = without_spaces(game.selected_row());
            let rows_of_card = game.text().matches('│').count() / 2;
            let fills_window = rows_of_card + 3 == usize::from(height);
            let is_right = match shown.strip_suffix("..") {
                Some(start) => fills_window && whole.starts_with(start),
                None => shown == whole,
            };
            assert!(is_right, "{}", game.text());
        }
    }
}

#[test]
fn the_question_keeps_a_date_whole_wherever_a_line_can_hold_it() {
    let mut game = two_mills(board(4, 4), MILL);
    game.press_key(KeyCode::Delete);
    for width in 15..30 {
        game.resize(width, 24);
        let text = game.text();
        // The row above has the same date, but is cut and not wrapped.
        let mut wrapped_lines = text.lines().filter(|line| line.contains('│')).skip(1);
        assert!(
            wrapped_lines.any(|line| line.contains("2026-12-30")),
            "{text}"
        );
    }
}
