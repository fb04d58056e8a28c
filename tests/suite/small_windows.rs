//! What must stay on the screen when there is no room for everything.

use snake::controller::Duelling;
use snake::levels::named;
use snake::model::Size;
use snake::settings::Settings;
use snake::view::Zoom;
use snake::words::{Language, Words};
use unicode_width::UnicodeWidthStr;

use crate::support::emulator::{Emulator, WINDOW, board, solo, window, with, with_points};
use crate::support::sized;

const LANGUAGES: [Language; 2] = [Language::En, Language::Zh];

/// For each set of steering keys, both answers as hints in each language, and then as bare keys.
pub const FORMS_OF_ANSWERS: [(&str, &[&str]); 2] = [
    ("wasd", &["y yes   n/Esc no", "y 是   n/Esc 否", "y/n"]),
    (
        "ygnj",
        &[
            "Ctrl-Y yes   Ctrl-N/Esc no",
            "Ctrl-Y 是   Ctrl-N/Esc 否",
            "Ctrl-Y/Ctrl-N",
            "^Y/^N",
        ],
    ),
];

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
        (board(10, 8), 25, 12, "End this game a..    y/n"),
        (board(8, 6), 22, 10, "End this gam..    y/n"),
        (board(4, 4), 11, 5, "E..    y/n"),
        (board(4, 4), 10, 5, "y/n"),
    ] {
        let mut game = Emulator::of(solo, settings, window(width, height));
        game.play_to(10);
        game.press("pr");
        assert_eq!(game.text().lines().last().map(str::trim), Some(last_line));
    }
}

#[test]
fn a_question_that_is_cut_ends_in_two_dots() {
    let smallest = Zoom::Small.needs(Size::new(4, 4));
    for language in LANGUAGES {
        let mut settings = board(4, 4);
        settings.preferences.lang = Some(language);
        let words = Words {
            language,
            ..Words::ENGLISH
        };
        let questions = [words.restart_game(), words.restart_match()];
        for (mut game, question) in at_questions(&settings).into_iter().zip(questions) {
            let first_letter = question.chars().next().unwrap();
            let mut cuts = 0;
            for extra in Size::new(40, 2).positions() {
                game.resize(smallest.width + extra.x, smallest.height + extra.y);
                let text = game.text();
                let mut lines = text.lines().map(str::trim);
                if let Some(line) = lines.find(|line| line.starts_with(first_letter))
                    && !line.starts_with(&question)
                {
                    let shown = line.trim_end_matches("y/n").trim_end();
                    assert!(shown.ends_with(".."), "{text}");
                    cuts += 1;
                }
            }
            assert!(cuts > 0, "no width cuts {question:?}");
        }
    }
}

#[test]
fn a_question_shows_both_answers_in_every_window_that_shows_the_board() {
    let smallest = Zoom::Small.needs(Size::new(4, 4));
    for language in LANGUAGES {
        for (keys, forms) in FORMS_OF_ANSWERS {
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

/// Checks that every word under the board is whole, and that `selected` is among them.
#[track_caller]
fn assert_whole_answers(game: &Emulator, selected: &str, whole_words: &str) {
    let text = game.text();
    let below_status = text.lines().skip(1).collect::<Vec<_>>().join(" ");
    let shown: Vec<&str> = below_status
        .split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    assert!(shown.contains(&selected), "no {selected:?} in:\n{text}");
    for word in shown {
        let is_whole = whole_words.split(' ').any(|whole| whole == word);
        assert!(is_whole, "{word:?} in:\n{text}");
    }
}

#[test]
fn escs_answers_are_whole_or_left_out_and_the_selected_one_is_always_there() {
    for (language, answers, other_words) in [
        (
            Language::En,
            "Resume Restart Menu Quit",
            "Paused Enter choose r restart q quit",
        ),
        (
            Language::Zh,
            "继续 重新开始 菜单 退出",
            "已暂停 回车 选择 r 重来 q 退出",
        ),
    ] {
        let whole_words = format!("{answers} {other_words}");
        let mut settings = board(4, 4);
        settings.preferences.lang = Some(language);
        let mut game = Emulator::new(settings);
        game.press("U~");
        for answer in answers.split(' ') {
            let smallest = Zoom::Small.needs(Size::new(4, 4));
            for width in smallest.width.max(answer.width() as u16)..50 {
                // The answers share a row with the hints, and then have their own.
                for height in [smallest.height, smallest.height + 1] {
                    game.resize(width, height);
                    assert_whole_answers(&game, answer, &whole_words);
                }
            }
            game.resize(80, 24);
            game.press("R");
        }
    }
}

#[test]
fn a_selected_answer_that_is_wider_than_the_window_ends_in_two_dots() {
    let mut game = Emulator::new(board(4, 4));
    game.press("U~R");
    game.resize(6, 5);
    assert_eq!(game.selected_row(), "Rest..");
}

#[test]
fn a_notice_with_no_row_to_spare_leaves_a_question_in_sight() {
    for (language, advice) in [
        (Language::En, "Switch the input method off."),
        (Language::Zh, "请关闭输入法。"),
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

#[test]
fn the_offer_of_a_save_is_cut_short_only_as_far_as_the_window_needs() {
    let cross = with(|rules| rules.level = named("cross"));
    let mut game = with_points();
    for (settings, width, height, wanted) in [
        (
            &Settings::default(),
            60,
            20,
            "Press an arrow to start   c continue, 10 points    q quit",
        ),
        (
            &Settings::default(),
            50,
            20,
            "Press an arrow to start   c continue    q quit",
        ),
        (
            &cross,
            50,
            12,
            "Level 1 of 8   c continue, 10 points    q quit",
        ),
        // Here a spare row has room for all of it.
        (
            &Settings::default(),
            50,
            30,
            "c continue, 10 points on 30x18",
        ),
    ] {
        game = game.relaunch(settings.clone(), window(width, height));
        game.assert_shows(wanted);
        assert_eq!(game.text().matches("continue").count(), 1);
    }
}

#[test]
fn a_save_is_offered_in_every_window_from_50_columns() {
    let mut game = with_points();
    for (language, keys, offer) in [
        (Language::En, "wasd", "c continue"),
        (Language::Zh, "wasd", "c 继续上局"),
        // Both `c` and `q` steer, so the hints name their longer second keys.
        (Language::En, "cqsd", "Ctrl-O continue"),
        (Language::Zh, "cqsd", "Ctrl-O 继续上局"),
    ] {
        for level in [None, named("cross")] {
            let mut settings = with(|rules| rules.level = level);
            settings.preferences.lang = Some(language);
            settings.preferences.keys = keys.parse().ok();
            game = game.relaunch(settings, WINDOW);
            for width in (50..=80).step_by(sized(5, 1)) {
                for height in 12..=25 {
                    game.resize(width, height);
                    game.assert_shows(offer);
                    game.assert_shows(if keys == "wasd" { "q " } else { "Ctrl-C " });
                }
            }
        }
    }
}

#[test]
fn the_notice_that_a_remembered_board_does_not_fit_leaves_the_offer_in_sight() {
    let mut game = with_points();
    let remembered = r#"{"version": 1, "width": 100, "height": 60}"#;
    std::fs::write(game.data.path().join("settings.json"), remembered).unwrap();
    for (language, notice, offer) in [
        (Language::En, "does not fit here", "c continue"),
        (Language::Zh, "放不下", "c 继续上局"),
    ] {
        let mut settings = Settings::default();
        settings.preferences.lang = Some(language);
        game = game.relaunch(settings, window(50, 20));
        game.assert_shows(notice);
        game.assert_shows(offer);
    }
}
