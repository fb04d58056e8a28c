//! Every keyboard: layouts, input methods, and steering keys of the player's own.

use crate::support::emulator::{Emulator, WINDOW, in_a_match, solo, with_points};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::controller::input::keys::{Action, Keys, action};
use snake::model::Direction::{Down, Left, Right, Up};
use snake::settings::{Settings, SteeringKeys};
use snake::words::Language;

fn with_keys(keys: &str) -> Settings {
    let mut settings = Settings::default();
    settings.preferences.keys = Some(keys.parse().unwrap());
    settings
}

#[test]
fn cyrillic_and_full_width_letters_and_the_number_pad_need_no_setting() {
    let of = |key| action(KeyCode::Char(key).into(), SteeringKeys::WASD);
    for keys in [
        "цфыв",
        "ЦФЫВ",
        "цфів",
        "ЦФІВ",
        "ｗａｓｄ",
        "ＷＡＳＤ",
        "8426",
        "лрод",
    ] {
        let set = if keys == "8426" {
            Keys::Arrows
        } else {
            Keys::Letters
        };
        assert!(
            keys.chars()
                .map(of)
                .eq([Up, Left, Down, Right].map(|way| Action::Steer(way, set))),
            "{keys}"
        );
    }
    assert_eq!(
        [of('й'), of('ｑ'), of('\u{3000}')],
        [Action::Quit, Action::Quit, Action::Space]
    );
}

#[test]
fn steering_letters_take_the_place_of_wasd_and_beat_bindings() {
    let mut game = Emulator::new(with_keys("ZQSD"));
    game.assert_shows("Arrows/ZQSD/hjkl steer");
    game.press("wazq");
    game.tick(2);
    assert_eq!(
        (game.game().snake().heading(), game.has_quit),
        (Left, false)
    );
    game.assert_shows("Ctrl-C quit");
}

#[test]
fn the_key_that_a_hint_shows_instead_does_what_it_says() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    let mut game = game.relaunch(with_keys("prmc"), WINDOW);
    for (hint, key, result) in [
        ("Ctrl-O continue", control('o'), "Score 10"),
        ("Tab menu", KeyCode::Tab.into(), "New game"),
        ("Esc back", KeyCode::Esc.into(), "Paused"),
        ("Ctrl-R restart", control('r'), "End this game"),
        ("y yes", KeyCode::Char('y').into(), "Score 0"),
        ("Press an arrow", KeyCode::Up.into(), "Arrows steer"),
        ("Space pause", KeyCode::Char(' ').into(), "Paused"),
    ] {
        game.assert_shows(hint);
        game.press_key(key);
        game.assert_shows(result);
    }
}

#[test]
fn only_four_different_keys_will_do() {
    for bad in [
        "", "zqs", "zqsdx", "zzsd", "zq d", "zq+d", "zq\x1bd", "wцsd",
    ] {
        assert!(bad.parse::<SteeringKeys>().is_err(), "{bad:?}");
    }
}

#[test]
fn the_menu_asks_for_the_four_keys_in_turn_and_remembers_them() {
    let mut game = Emulator::new(Settings::default());
    game.open("Looks and keys");
    game.on_row("Steering keys", "\nx~");
    game.assert_shows("< WASD >");
    game.press("\n");
    for (way, keys) in [("up", "z"), ("left", "zq"), ("down", "s"), ("right", "d")] {
        game.assert_shows(&format!("key for {way}"));
        game.press(keys);
    }
    assert!(!game.has_quit);
    game.relaunch(Settings::default(), WINDOW)
        .assert_shows("ZQSD");
}

/// The prompt for steering keys, once `z` has been given for up.
fn asking_for_left(settings: Settings) -> Emulator {
    let mut game = Emulator::new(settings);
    game.open("Looks and keys");
    game.on_row("Steering keys", "\nz");
    game.assert_shows("Press the key for left");
    game
}

fn control(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}

#[test]
fn a_key_that_is_no_letter_is_refused_and_the_prompt_keeps_what_was_typed() {
    use KeyCode::{Delete, Down, Enter, F, Home, Left, PageDown, Right, Tab, Up};
    let named = [
        Up,
        Left,
        Down,
        Right,
        Enter,
        Tab,
        Home,
        PageDown,
        Delete,
        F(1),
    ];
    let with_control = ['j', 'r', 'y', 'd', 's'].map(control);
    for key in named.map(KeyEvent::from).into_iter().chain(with_control) {
        let mut game = asking_for_left(Settings::default());
        // The key is held down.
        for _ in 0..3 {
            game.press_key(key);
            game.assert_shows("Try another key for left");
        }
        game.press("qsd");
        assert!(!game.has_quit, "{key:?}");
        game.assert_shows("< ZQSD >");
    }
}

#[test]
fn esc_and_backspace_leave_the_prompt_with_the_old_keys() {
    for key in [KeyCode::Esc.into(), KeyCode::Backspace.into(), control('h')] {
        let mut game = asking_for_left(Settings::default());
        game.press_key(key);
        game.assert_lacks("key for");
        game.assert_shows("< WASD >");
    }
}

#[test]
fn suspending_repainting_changing_the_theme_and_ctrl_c_work_at_the_prompt() {
    let mut game = asking_for_left(Settings::default());
    for letter in ['z', 'l', 't'] {
        game.press_key(control(letter));
        game.assert_shows("Press the key for left");
    }
    game.assert_shows("ascii");
    game.press_key(control('c'));
    assert!(game.has_quit);
}

#[test]
fn what_an_input_method_sends_to_the_prompt_takes_no_place_and_brings_the_notice() {
    for settings in [Settings::default(), with_keys("你好世界")] {
        let mut game = asking_for_left(settings);
        for composed in ["你好世界", "あ", "한", "。"] {
            game.press(composed);
            game.assert_shows("Press the key for left");
            game.assert_shows("Switch the input method off.");
            game.assert_lacks("use the arrows");
        }
        game.press("ｑＳd");
        game.assert_lacks("input method");
        game.relaunch(Settings::default(), WINDOW)
            .assert_shows("ZQSD");
    }
}

#[test]
fn wide_characters_that_are_stored_or_given_as_a_flag_still_steer() {
    let data = tempfile::tempdir().unwrap();
    let stored = r#"{"version": 1, "keys": "你好世界"}"#;
    std::fs::write(data.path().join("settings.json"), stored).unwrap();
    let from_file = Emulator::with_data(data, solo, Settings::default(), WINDOW);
    for mut game in [from_file, Emulator::new(with_keys("你好世界"))] {
        game.press("世");
        game.tick(1);
        assert_eq!(game.game().snake().heading(), Down);
    }
}

#[test]
fn a_refused_key_names_the_direction_that_is_still_wanted_and_leaves_the_card_as_it_was() {
    let english = [
        "Try another key for up",
        "Try another key for left",
        "Try another key for down",
        "Try another key for right",
    ];
    let chinese = [
        "请换一个向上的键",
        "请换一个向左的键",
        "请换一个向下的键",
        "请换一个向右的键",
    ];
    let all_but_the_title = |game: &Emulator| -> Vec<String> {
        let text = game.text();
        let lines = text.lines().filter(|line| !line.contains('╭'));
        lines.map(String::from).collect()
    };
    for (language, page, row, refusals) in [
        (Language::En, "Looks and keys", "Steering keys", english),
        (Language::Zh, "外观与按键", "转向键", chinese),
    ] {
        let mut settings = Settings::default();
        settings.preferences.lang = Some(language);
        let mut game = Emulator::new(settings);
        game.open(page);
        game.on_row(row, "\n");
        for (refusal, letter) in refusals.into_iter().zip(["i", "j", "k", "l"]) {
            let before = all_but_the_title(&game);
            game.press("+");
            game.assert_shows(&format!("╌ {refusal} ╌"));
            assert_eq!(all_but_the_title(&game), before);
            game.press(letter);
        }
        game.assert_shows("< IJKL >");
    }
}

#[test]
fn an_input_method_gets_a_notice_while_the_snake_stands_still() {
    let mut game = Emulator::new(Settings::default());
    for keys in ["我", "Upあ", "m한"] {
        game.press(keys);
        game.assert_shows("Switch it off, or use the arrows");
    }
    game.press("mU我");
    game.assert_lacks("input method");
    assert!(game.app.period().is_some());
}

#[test]
fn the_advice_on_an_input_method_offers_the_arrows_only_where_they_work() {
    let mut asked = with_points();
    // This advice is right for the pause, and must not stay for the question.
    asked.press("p我r");
    asked.assert_lacks("use the arrows");
    let mut over = with_points();
    over.crash();
    let mut between_rounds = in_a_match();
    between_rounds.press("w");
    between_rounds.tick_until("wins the round");

    for mut game in [asked, over, between_rounds] {
        game.press("我");
        game.assert_shows("Switch the input method off.");
        game.assert_lacks("use the arrows");
    }
}
