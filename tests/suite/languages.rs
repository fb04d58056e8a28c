//! Both languages, on every screen.

use crate::support::emulator::{Emulator, WINDOW, autopilot, board, replay, solo, themed};
use snake::model::Direction::{Right, Up};
use snake::settings::Settings;
use snake::view::{Theme, Window, Zoom};
use snake::words::Language;
use unicode_width::UnicodeWidthStr;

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
