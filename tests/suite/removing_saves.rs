//! Removing a save from the list: only after a yes, and with nothing else lost.

use std::fs;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::model::{Direction, Size};
use snake::settings::Settings;
use snake::storage::Folder;
use snake::view::Zoom;
use snake::words::Language;

use crate::small_windows::FORMS_OF_ANSWERS;
use crate::support::emulator::{
    Emulator, WINDOW, autopilot, board, in_a_match, replay, solo, window, with_points,
};
use crate::support::saves::{saved_game, saved_scores, write_save};
use crate::support::sized;

const DELETE: KeyEvent = KeyEvent::new(KeyCode::Delete, KeyModifiers::NONE);
const CTRL_D: KeyEvent = KeyEvent::new(KeyCode::Char('d'), KeyModifiers::CONTROL);
const CTRL_Y: KeyEvent = KeyEvent::new(KeyCode::Char('y'), KeyModifiers::CONTROL);

/// A waiting board beside saves with these scores, newest first. A save's id is its score.
pub fn beside(scores: &[u32], settings: Settings) -> Emulator {
    let data = tempfile::tempdir().unwrap();
    for (&score, number) in scores.iter().rev().zip(1..) {
        let file = format!("save-{number}.json");
        write_save(data.path(), &file, &saved_game(score.into(), score));
    }
    Emulator::with_data(data, solo, settings, WINDOW)
}

/// The page of saves with these scores, on its first row.
pub fn listing(scores: &[u32]) -> Emulator {
    let mut game = beside(scores, Settings::default());
    game.open("Saved games");
    game
}

fn remove_selected(game: &mut Emulator) {
    game.press_key(DELETE);
    game.press("y");
    game.wait_for_removal();
}

pub fn selected_score(game: &Emulator) -> u32 {
    let row = game.selected_row();
    row.split(' ').next().unwrap().parse().expect(&row)
}

pub fn on_disk(game: &mut Emulator) -> Vec<u32> {
    game.app.session.store.flush();
    saved_scores(game.data.path())
}

#[test]
fn either_key_asks_and_a_no_leads_back_to_the_same_row() {
    let mut game = listing(&[30, 20, 10]);
    game.press("D");
    game.assert_shows("Enter resume   Del/Ctrl-D remove   Arrows move   Esc back");
    let list = game.text();
    for key in [DELETE, CTRL_D] {
        for no in [KeyCode::Char('n'), KeyCode::Esc, KeyCode::Backspace] {
            game.press_key(key);
            game.assert_shows("Remove this save? 20 points");
            game.assert_shows("y yes   n/Esc no");
            game.press_key(no);
            assert_eq!((game.text(), selected_score(&game)), (list.clone(), 20));
        }
    }
    assert_eq!(on_disk(&mut game), [30, 20, 10]);
}

#[test]
fn no_other_key_answers_or_moves_the_selection() {
    use KeyCode::{Delete, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Tab, Up};
    let mut game = listing(&[30, 20, 10]);
    game.press("D");
    game.press_key(DELETE);
    let question = game.text();
    let named = [
        Up, Down, Left, Right, Home, End, PageUp, PageDown, Enter, Tab, Delete,
    ];
    let letters = "wsd pmrcxxxx".chars().map(KeyCode::Char);
    for key in named.into_iter().chain(letters) {
        game.now += Duration::from_secs(1);
        game.press_key(key);
        assert_eq!(game.text(), question, "{key}");
        assert_eq!(selected_score(&game), 20, "{key}");
    }
    game.press("q");
    assert_eq!(saved_scores(game.quit().path()), [30, 20, 10]);
}

#[test]
fn the_list_stays_open_on_the_row_that_takes_the_place_or_else_on_the_last() {
    let mut game = listing(&[40, 30, 20, 10]);
    game.press("D");
    for (removed, selected, left) in [
        (30, 20, &[40, 20, 10][..]),
        (20, 10, &[40, 10]),
        (10, 40, &[40]),
    ] {
        remove_selected(&mut game);
        game.assert_lacks(&format!(" {removed}  "));
        assert_eq!(selected_score(&game), selected);
        assert_eq!(on_disk(&mut game), left);
    }
}

#[test]
fn the_board_offers_the_next_save_and_after_the_last_there_is_no_offer_and_no_page() {
    let mut game = listing(&[20, 10]);
    remove_selected(&mut game);
    game.press("~~");
    game.assert_shows("c continue, 10 points");

    game.open("Saved games");
    remove_selected(&mut game);
    game.assert_shows("New game");
    game.assert_lacks("Saved games");
    game.press("~");
    game.assert_shows("Press an arrow");
    game.assert_lacks("continue");
}

#[test]
fn a_held_key_removes_no_second_save() {
    for (remove, yes) in [(DELETE, KeyCode::Char('y').into()), (CTRL_D, CTRL_Y)] {
        let mut game = listing(&[30, 20, 10]);
        for (held, left) in [
            (remove, &[30, 20, 10][..]),
            (yes, &[20, 10]),
            (remove, &[20, 10]),
        ] {
            for gap in [0, 500, 30, 30, 90, 200] {
                game.now += Duration::from_millis(gap);
                game.press_key(held);
            }
            assert_eq!(on_disk(&mut game), left);
        }
    }
}

#[test]
fn on_every_other_screen_the_two_keys_do_nothing() {
    let mut screens = Vec::new();
    for start in [with_points, in_a_match] {
        for keys in ["", "p", "~D", "pr", "pm"] {
            let mut game = start();
            game.press(keys);
            screens.push(game);
        }
    }
    for row in [
        "Saved games",
        "Levels",
        "Duel",
        "Rules",
        "Looks and keys",
        "High scores",
    ] {
        let mut game = beside(&[10], Settings::default());
        game.press("m");
        // The row that leads to the saves is no save.
        game.on_row(row, if row == "Saved games" { "" } else { "\n" });
        screens.push(game);
    }
    let mut over = with_points();
    over.crash();
    screens.push(over);
    screens.push(beside(&[10], Settings::default()));
    screens.push(Emulator::of(autopilot, Settings::default(), WINDOW));
    let moves = vec![Direction::Right; 2];
    screens.push(Emulator::of(replay(moves), Settings::default(), WINDOW));

    for mut game in screens {
        let before = (game.text(), game.selected_row(), game.app.period());
        for key in [DELETE, CTRL_D].repeat(4) {
            game.press_key(key);
            let after = (game.text(), game.selected_row(), game.app.period());
            assert_eq!(after, before);
        }
    }
}

#[test]
fn the_question_shows_both_answers_in_every_window_the_score_from_8_columns_and_the_verb_from_13() {
    let smallest = Zoom::Small.needs(Size::new(4, 4));
    for (language, verb) in [(Language::En, "Remove"), (Language::Zh, "删除")] {
        for (keys, forms) in FORMS_OF_ANSWERS {
            let mut settings = board(4, 4);
            settings.preferences.lang = Some(language);
            settings.preferences.keys = keys.parse().ok();
            let mut game = beside(&[120, 30, 20, 10], settings);
            game.press("mDD\n");
            game.press_key(DELETE);
            for extra in Size::new(sized(45, 100), 4).positions() {
                let width = smallest.width + extra.x;
                game.resize(width, smallest.height + extra.y);
                let text = game.text();
                assert!(forms.iter().any(|form| text.contains(form)), "{text}");
                assert!(width < 13 || text.contains(verb), "{text}");
                let has_score = game.selected_row().starts_with("120");
                assert!(width < 8 || has_score, "{text}");
                let title = text.lines().find(|line| line.contains('╭')).expect(&text);
                let has_part_of_score = title.contains('1') && !title.contains("120");
                assert!(!has_part_of_score, "{text}");
            }
        }
    }
}

#[test]
fn advice_on_an_input_method_leaves_the_question_and_its_answers_in_sight() {
    let data = beside(&[40, 30, 20, 10], Settings::default()).quit();
    let mut game = Emulator::with_data(data, solo, board(4, 4), window(45, 7));
    game.press("mDD\n");
    game.press_key(DELETE);
    game.press("我");
    game.assert_shows("Switch the input method off.");
    game.assert_shows("Remove this save? 40 points");
    game.assert_shows("y yes   n/Esc no");
}

#[test]
fn the_score_stays_in_its_table_and_the_best_game_can_be_replayed() {
    let mut game = listing(&[30, 20]);
    remove_selected(&mut game);
    remove_selected(&mut game);
    let folder = Folder::at(game.data.path());
    let best = saved_game(30, 30);
    let scores = folder.scores().unwrap();
    let entries = scores.entries(&best.recording.setup.table_key());
    let points: Vec<u32> = entries.iter().map(|entry| entry.score).collect();
    assert_eq!(points, [30, 20]);
    let (stored, _) = folder.best_game(best.id).unwrap();
    assert_eq!(stored.recording, best.recording);
}

#[test]
fn a_save_that_another_terminal_has_played_further_is_kept() {
    let mut game = listing(&[20, 10]);
    write_save(game.data.path(), "save-2.json", &saved_game(20, 50));
    remove_selected(&mut game);
    game.assert_shows("Not removed: played on in another terminal");
    assert_eq!(selected_score(&game), 50);
    assert_eq!(on_disk(&mut game), [50, 10]);
}

#[test]
fn the_game_in_play_outlasts_the_removal_of_what_another_terminal_made_of_it() {
    let mut game = beside(&[20, 10], Settings::default());
    game.press("c");
    write_save(game.data.path(), "save-2.json", &saved_game(20, 50));
    game.open("Saved games");
    assert_eq!(selected_score(&game), 50);
    remove_selected(&mut game);
    assert_eq!(selected_score(&game), 10);
    assert_eq!(on_disk(&mut game), [20, 10]);

    assert!(game.leave().is_saved);
    let folder = Folder::at(game.data.path());
    let (best, _) = folder.best_game(saved_game(20, 50).id).unwrap();
    assert_eq!(best.recording.score, 50);
}

#[test]
fn each_failure_says_why_and_the_save_is_not_removed_later() {
    for (file, cause) in [
        ("lock", "(os error"),
        ("scores.json", "from a newer version"),
    ] {
        let mut game = listing(&[20, 10]);
        let obstacle = game.data.path().join(file);
        if file == "lock" {
            // A folder in the lock's place stops even root.
            fs::create_dir(&obstacle).unwrap();
        } else {
            fs::write(&obstacle, r#"{"version": 99}"#).unwrap();
        }
        for _ in 0..2 {
            game.press_key(DELETE);
            game.assert_lacks("Not removed");
            game.press("y");
            game.wait_for_removal();
            game.press("yy");
            game.assert_shows("Not removed: ");
            game.assert_shows(cause);
            assert_eq!(selected_score(&game), 20);
        }

        game.app.session.store.flush();
        fs::rename(&obstacle, game.data.path().join("mended")).unwrap();
        assert_eq!(on_disk(&mut game), [20, 10]);
        remove_selected(&mut game);
        assert_eq!(on_disk(&mut game), [10]);
    }
}

#[cfg(unix)]
mod real_binary {
    use crate::support::games::{leave_a_game, play_to};
    use crate::support::home::Home;
    use crate::support::pty::{Pty, keys_to_score};

    const DELETE: &str = "\x1b[3~";
    const CTRL_D: &str = "\x04";

    #[test]
    fn a_removal_leaves_the_game_in_play_its_rules_and_its_recording_alone() {
        let home = Home::new();
        for score in [10, 60, 50] {
            leave_a_game(&home, score);
        }
        let (mut pty, mut game) = play_to(&home, 20, "--record mine.json");
        pty.send("m");
        pty.on_row("Saved games", "\r");
        for (key, score) in [(DELETE, 50), (CTRL_D, 60)] {
            pty.send(key);
            pty.wait_for(&format!("Remove this save? {score} points"));
            pty.send("y");
            pty.wait_for("Enter resume");
        }
        pty.send("m");
        pty.wait_for("Score 20   Best 60 ");
        assert_eq!(home.saves(), [20, 10]);
        assert!(!home.path().join("mine.json").exists());
        assert!(!home.data("settings.json").exists());

        pty.send(keys_to_score(&mut game, 30));
        pty.quit();
        assert_eq!(home.saves(), [30, 10]);
        assert_eq!(home.printed_scores(), [60, 50, 30, 10]);
        assert!(home.run("replay best --check").out.contains("score: 60\n"));
    }

    #[test]
    fn on_a_disk_that_refuses_the_save_stays_and_no_loss_is_reported() {
        let home = Home::new();
        leave_a_game(&home, 50);
        let mut pty = Pty::spawn(&home, &["sh", "-c", "ulimit -f 0; exec \"$SNAKE\""], &[]);
        pty.wait_for("quit");
        pty.send("m");
        pty.on_row("Saved games", "\r");
        pty.send([DELETE, "y"].concat());
        pty.wait_for("Not removed: File too large");
        pty.quit();
        assert!(!pty.text().contains("could not store"), "{}", pty.text());
        assert_eq!(home.saves(), [50]);
    }
}
