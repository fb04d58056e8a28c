//! Every keyboard, and both languages.

use crate::support::emulator::{
    Emulator, WINDOW, autopilot, board, in_a_match, replay, solo, themed, with_points,
};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::controller::input::keys::{Action, Keys, action};
use snake::model::Direction::{Down, Left, Right, Up};
use snake::settings::{Settings, SteeringKeys};
use snake::view::{Theme, Window, Zoom};
use snake::words::Language;
use unicode_width::UnicodeWidthStr;

mod keyboards {
    use super::*;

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
}

/// Visits each screen, and gives the text of each.
fn tour(language: Language, theme: Theme) -> Vec<String> {
    let mut settings = themed(theme, Settings::default());
    settings.preferences.lang = Some(language);
    settings.rules.seed = Some(1);
    let mut screens = Vec::new();
    let mut visit = |game: &mut Emulator, keys: &str| {
        for key in keys.chars() {
            game.press(&key.to_string());
            screens.push(game.text());
        }
    };
    let mut game = Emulator::new(settings.clone());
    game.play_to(10);
    game = game.relaunch(settings.clone(), WINDOW);
    visit(&mut game, "?R~~p~~");
    game.play_to(20);
    game.crash();
    visit(&mut game, "?vp~~~mxxxx");
    // Right opens a page, and does nothing on the other rows.
    for row in 0.. {
        if ["Quit", "退出"].contains(&game.selected_row().as_str()) {
            break;
        }
        assert!(row < 20, "no Quit in:\n{}", game.text());
        visit(&mut game, "D");
        let top = game.text();
        visit(&mut game, "R");
        if game.selected_row().is_empty() || !top.contains(&game.selected_row()) {
            visit(&mut game, "DDDDDDDDDDD~");
        }
    }
    visit(&mut Emulator::of(autopilot, settings.clone(), WINDOW), "? ");
    visit(
        &mut Emulator::of(replay(vec![Right; 2]), settings, WINDOW),
        "? RR",
    );
    screens
}

#[test]
fn each_screen_fits_80x24_and_its_boxes_line_up_in_both_languages() {
    for language in [Language::En, Language::Zh] {
        for screen in tour(language, Theme::Classic) {
            let columns_of =
                |line: &str, edges: [char; 6]| Some(line[..line.rfind(edges)?].width());
            let mut edges: Vec<_> = screen
                .lines()
                .filter_map(|line| columns_of(line, ['╮', '│', '╯', '┓', '┃', '┛']))
                .collect();
            edges.dedup();
            assert!(edges.len() <= 1, "{screen}");
            // The last hint is the first to go when there is no room.
            assert!(
                ["quit", "back", "退出", "返回"]
                    .iter()
                    .any(|last| screen.contains(last)),
                "{screen}"
            );
        }
    }
}

#[test]
fn no_english_is_left_on_a_chinese_screen_even_in_the_ascii_theme() {
    for screen in tour(Language::Zh, Theme::Ascii) {
        let words = screen
            .split(|c: char| !c.is_ascii_alphabetic())
            .filter(|word| word.len() > 1);
        let names = [
            &[
                "Esc", "WASD", "hjkl", "PgUp", "PgDn", "Home", "End", "Del", "Ctrl",
            ][..],
            &snake::levels::names(),
        ]
        .concat();
        assert!(
            words.clone().all(|word| names.contains(&word)) && !screen.contains('?'),
            "{screen}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_language_comes_from_the_flag_or_the_locale_and_the_shell_stays_english() {
    use crate::support::{home::Home, pty::Pty};
    for (flags, locale, quit) in [
        ("", "zh_CN.UTF-8", "退出"),
        ("--lang en", "zh_CN.UTF-8", "quit"),
        ("--lang ZH", "C.UTF-8", "退出"),
        ("", "zh_CN.GBK", "quit"),
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, flags, &[("LANG", locale)]);
        pty.wait_for(quit);
        pty.quit();
        assert!(pty.text().starts_with("Score 0, best 0"));
    }
}

#[test]
fn a_small_zoom_that_nobody_asked_for_comes_with_a_notice_where_it_may_be_drawn_wide() {
    for (may_draw_wide, zoom, is_warned) in [
        (true, None, true),
        (true, Some(Zoom::Small), false),
        (false, None, false),
    ] {
        let mut settings = board(60, 30);
        settings.preferences.zoom = zoom;
        let mut game = Emulator::of(
            solo,
            settings,
            Window {
                may_draw_wide,
                ..WINDOW
            },
        );
        assert_eq!(
            game.text()
                .contains("looks broken, enlarge the window to 124x34"),
            is_warned
        );
        game.step(Up);
        game.assert_lacks("broken");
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
