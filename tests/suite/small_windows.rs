//! What must stay on the screen when there is no room for everything.

use snake::controller::Duelling;
use snake::model::Size;
use snake::settings::Settings;
use snake::view::Zoom;
use snake::words::Language;

use crate::support::emulator::{Emulator, WINDOW, board, solo, window};
use crate::support::sized;

const LANGUAGES: [Language; 2] = [Language::En, Language::Zh];

/// A game with points and a match, each at a question.
fn at_questions(settings: &Settings) -> [Emulator; 2] {
    let mut game = Emulator::new(settings.clone());
    game.play_to(10);
    game.press("pr");
    let start = |session: &mut _| Duelling::start(session, Some(1), None);
    let mut duel = Emulator::of(start, settings.clone(), WINDOW);
    duel.press(" pr");
    [game, duel]
}

#[test]
fn a_question_keeps_its_words_beside_bare_answers_while_there_is_room() {
    for (settings, width, height, last_line) in [
        (
            Settings::default(),
            45,
            15,
            "End this game and restart?    y/n",
        ),
        (board(10, 8), 34, 12, "End this game and restart?    y/n"),
        (board(10, 8), 24, 12, "End this game    y/n"),
    ] {
        let mut game = Emulator::of(solo, settings, window(width, height));
        game.play_to(10);
        game.press("pr");
        assert_eq!(game.text().lines().last().map(str::trim), Some(last_line));
    }
}

#[test]
fn a_question_shows_both_answers_in_every_window_that_shows_the_board() {
    let smallest = Zoom::Small.needs(Size::new(4, 4));
    // The answers as hints, in each language, and then as bare keys.
    let usual = ["y yes   n/Esc no", "y 是   n/Esc 否", "y/n"];
    let second_keys = [
        "Ctrl-Y yes   Ctrl-N/Esc no",
        "Ctrl-Y 是   Ctrl-N/Esc 否",
        "Ctrl-Y/Ctrl-N",
        "^Y/^N",
    ];
    for language in LANGUAGES {
        for (keys, forms) in [("wasd", &usual[..]), ("ygnj", &second_keys)] {
            let mut settings = board(4, 4);
            settings.preferences.lang = Some(language);
            settings.preferences.keys = keys.parse().ok();
            for mut game in at_questions(&settings) {
                for extra in Size::new(sized(60, 100), 6).positions() {
                    game.resize(smallest.width + extra.x, smallest.height + extra.y);
                    let text = game.text();
                    let has_both = forms.iter().any(|form| text.contains(form));
                    assert!(has_both, "{extra:?}:\n{text}");
                }
            }
        }
    }
}

#[test]
fn a_notice_with_no_row_to_spare_leaves_a_question_in_sight() {
    for (language, advice) in [
        (Language::En, "Switch the input method off"),
        (Language::Zh, "请关闭输入法"),
    ] {
        let mut settings = board(10, 8);
        settings.preferences.lang = Some(language);
        for mut game in at_questions(&settings) {
            for (width, height) in [(34, 12), (34, 13), (45, 12), (28, 12)] {
                game.resize(width, height);
                let below_status = |game: &Emulator| -> Vec<String> {
                    game.text().lines().skip(1).map(String::from).collect()
                };
                let before = below_status(&game);
                game.press("我");
                game.assert_shows(advice);
                assert_eq!(below_status(&game), before);
                game.press("nr");
            }
        }
    }
}
