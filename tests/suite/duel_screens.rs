//! A duel on an emulated screen, and in the real binary.

use std::collections::HashSet;

use crate::support::emulator::{Emulator, WINDOW, appearance, board, emulate, themed};
use clap::ValueEnum;
use snake::autopilot::Skill;
use snake::controller::{Achieved, Duelling};
use snake::settings::Settings;
use snake::view::{Theme, Window, Zoom};
use snake::words::Language;

const COUNTDOWN: usize = 3;

fn duel(rival: Option<Skill>, settings: Settings, window: Window) -> Emulator {
    Emulator::of(
        |session| Duelling::start(session, Some(1), rival),
        settings,
        window,
    )
}

fn two_players() -> Emulator {
    duel(None, themed(Theme::Ascii, Settings::default()), WINDOW)
}

/// The column and row of a mark.
fn place(game: &Emulator, mark: char) -> (usize, usize) {
    let text = game.text();
    let mut rows = text.lines().enumerate();
    rows.find_map(|(row, line)| Some((line.find(mark)?, row)))
        .unwrap()
}

#[test]
fn neither_players_keys_delay_or_drop_the_others() {
    let mut game = two_players();
    game.assert_shows("o + @");
    game.assert_shows("& = o");
    let (first, second) = (place(&game, '@'), place(&game, '&'));
    game.press("wdwdwdwdDL2");
    game.tick(COUNTDOWN + 3);
    assert_eq!(place(&game, '@'), (first.0 + 2, first.1 - 2));
    assert_eq!(place(&game, '&'), (second.0 - 2, second.1 + 2));
}

#[test]
fn a_match_goes_to_three_rounds_and_each_end_names_the_crash() {
    let mut game = two_players();
    for (keys, title, cause) in [
        ("w", "Player 2 wins the round", "Player 1 hit a wall"),
        (" ", "A draw", "Player 2 hit a wall"),
        ("D", "Player 1 wins the round", "Player 2 hit a wall"),
        (
            "w",
            "Player 1  1:2  Player 2   Round 4",
            "Player 1 hit a wall",
        ),
        ("w", "Player 2 wins the match!", "Player 1 hit a wall"),
    ] {
        game.press(keys);
        game.tick(40);
        game.press("wULd ");
        game.assert_shows(title);
        game.assert_shows(cause);
        game.press("\n");
    }
    game.assert_shows("0:0  Player 2   Round 1");
    let (wins, has_rival) = ([1, 3], false);
    assert_eq!(
        game.leave().summary.result,
        Achieved::Rounds { wins, has_rival }
    );
    assert_eq!(std::fs::read_dir(game.data.path()).unwrap().count(), 0);
}

#[test]
fn each_player_is_told_their_snake_and_the_rules_on_the_smallest_board() {
    let game = duel(None, board(6, 4), WINDOW);
    game.assert_shows("Player 1, top left: WASD. Player 2: arrows");
    game.assert_shows("A lead of 10 cells wins");
}

#[test]
fn against_the_rival_any_keys_steer_and_a_resize_pauses() {
    let mut game = duel(
        Some(Skill::Hard),
        themed(Theme::Ascii, Settings::default()),
        WINDOW,
    );
    let start = place(&game, '@');
    game.press("Ua");
    game.tick(2);
    game.resize(80, 24);
    game.tick(5);
    game.assert_shows("Paused");
    assert_eq!(place(&game, '@'), (start.0 - 2, start.1 - 1));
}

#[test]
fn the_menu_leads_to_a_duel_and_back_and_keeps_the_game_in_progress() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game.press("p");
    game.open("Duel");
    game.on_row("Against the easy rival", "\n");
    game.assert_shows("Player  0:0  Rival (easy)");
    game.open("Duel");
    game.on_row("Play alone", "\n");
    game.assert_shows("Score 0");
    game.relaunch(Settings::default(), WINDOW)
        .assert_shows("continue, 10 points");
}

#[test]
fn the_snakes_differ_and_are_drawn_right_in_every_theme_and_zoom() {
    for &theme in Theme::value_variants() {
        for (zoom, colour, (columns, rows)) in [
            (Zoom::Normal, false, (2, 2)),
            (Zoom::Large, false, (4, 4)),
            (Zoom::Small, true, (1, 1)),
        ] {
            let mut settings = themed(theme, board(10, 7));
            (settings.preferences.zoom, settings.rules.wrap) = (Some(zoom), Some(true));
            let window = Window {
                colour,
                size: zoom.needs(snake::model::Size::new(10, 7)),
                ..WINDOW
            };
            let mut game = duel(Some(Skill::Hard), settings, window);
            game.press(" ");
            // The heads and necks, which start on rows 2 and 4.
            let cells = appearance(&game.parser);
            let look = |(x, y): (usize, usize)| {
                let row = 1 + (y + 1) * rows / 2;
                &cells[row * usize::from(window.size.width) + (x + 1) * columns..][..columns]
            };
            assert_ne!(look((1, 2)), look((8, 4)), "{theme:?} {zoom:?}");
            let looks = HashSet::from([(1, 2), (2, 2), (7, 4), (8, 4)].map(look));
            assert!(
                looks.len() == 4 || zoom == Zoom::Small,
                "{theme:?} {zoom:?}"
            );

            for keys in "RRRRRRRRRUUUUUUULLL".chars() {
                game.press(&keys.to_string());
                game.tick(1);
                let fresh = emulate(game.app.view().frame(), window.size);
                assert!(
                    appearance(&game.parser) == appearance(&fresh),
                    "{}",
                    game.text()
                );
            }
        }
    }
}

#[test]
fn its_screens_come_in_chinese_too() {
    let mut settings = Settings::default();
    settings.preferences.lang = Some(Language::Zh);
    let mut game = duel(None, settings, WINDOW);
    game.assert_shows("玩家 2：方向键");
    game.press("w");
    game.tick(COUNTDOWN + 9);
    game.assert_shows("玩家 1 撞到了墙");
    game.assert_shows("q 退出");
}

#[cfg(unix)]
#[test]
fn the_binary_plays_a_duel_and_leaves_the_terminal_and_the_files_as_they_were() {
    use crate::support::{home::Home, pty::Pty};
    let home = Home::new();
    home.run("duel --level cross")
        .assert_failed(2, "duel takes no --level");
    home.run("duel --rival mean")
        .assert_failed(2, "easy, normal, hard");
    let mut pty = Pty::start(
        &home,
        "duel --rival HARD --speed 60 --foods 3 --obstacles 5 --seed 1",
        &[],
    );
    pty.wait_for("Round 1");
    pty.send("w");
    pty.wait_for("Rival wins the round");
    pty.send("q");
    pty.wait_for("Quit the match?");
    pty.send("y");
    assert_eq!(pty.exit_code(), 0);
    pty.assert_restored();
    assert!(pty.text().starts_with("Player won 0, Rival won 1, seed 1."));
    assert!(!home.data("").exists());
}

#[test]
fn q_during_a_match_pauses_and_asks_but_ctrl_c_quits_at_once() {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
    let begun = || {
        let mut game = two_players();
        game.press(" ");
        game.tick(5);
        game
    };
    let mut game = begun();
    game.press("qwaUL");
    game.assert_shows("Quit the match?");
    assert!(!game.has_quit && game.app.period().is_none());
    game.press(" ");
    game.tick_until("A draw");
    game.press("q~");
    game.assert_shows("A draw");
    game.press("q");
    assert!(!game.has_quit, "the match goes on between its rounds");
    game.press("y");
    assert!(game.has_quit);

    let mut game = begun();
    game.press_key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    let mut waiting = two_players();
    waiting.press("q");
    assert!(game.has_quit && waiting.has_quit);
}

/// The large digit on the screen, which is drawn in coloured spaces.
fn countdown(game: &Emulator) -> Option<usize> {
    let cells = appearance(&game.parser);
    let is_ink = |cell: &Option<String>| cell.as_ref().is_some_and(|cell| cell.contains("Idx(23)"));
    let left = cells.iter().position(is_ink)? % 80;
    let mark = |cell| if is_ink(cell) { '#' } else { ' ' };
    let rows = cells
        .chunks(80)
        .map(|row| row[left..][..6].iter().map(mark).collect::<String>());
    let drawn: Vec<String> = rows.filter(|row| row.contains('#')).collect();
    let digits = [
        ["####  ", "  ##  ", "  ##  ", "  ##  ", "######"],
        ["######", "    ##", "######", "##    ", "######"],
        ["######", "    ##", "  ####", "    ##", "######"],
    ];
    Some(digits.iter().position(|digit| drawn == digit)? + 1)
}

#[test]
fn two_players_get_a_countdown_before_each_round_and_after_each_pause() {
    let mut game = two_players();
    // Each way to set off comes after the keys that make the snakes stand still.
    for keys in [" ", "pp", "pd", "~~", "q ", "pm~ "] {
        game.press(keys);
        let before = place(&game, '@');
        for beat in [3, 2, 1] {
            assert_eq!(countdown(&game), Some(beat), "{}", game.text());
            assert!(game.text().contains('@') && game.text().contains('&'));
            assert_eq!(
                game.app.period(),
                Some(std::time::Duration::from_millis(500))
            );
            game.tick(1);
        }
        assert_eq!(countdown(&game), None);
        assert_eq!(place(&game, '@'), before);
        game.tick(1);
        assert_eq!(place(&game, '@'), (before.0 + 2, before.1));
    }
    game.tick_until("A draw");
    game.press("\nL");
    assert_eq!(countdown(&game), Some(3));
}

#[test]
fn the_countdown_is_in_words_where_a_large_digit_has_no_room() {
    let mut game = duel(None, board(12, 8), WINDOW);
    game.press(" ");
    game.assert_shows("Get ready: 3");
}

#[test]
fn a_turn_in_the_countdown_is_kept_and_can_be_taken_back() {
    let mut game = two_players();
    let (first, second) = (place(&game, '@'), place(&game, '&'));
    game.press("w");
    game.tick(1);
    game.press("Us");
    game.tick(COUNTDOWN);
    assert_eq!(place(&game, '@'), (first.0, first.1 + 1));
    assert_eq!(place(&game, '&'), (second.0, second.1 - 1));
}

#[test]
fn the_head_on_rule_comes_before_the_first_round_and_such_a_crash_gives_both_lengths() {
    for seed in 0..20 {
        let start = |session: &mut _| Duelling::start(session, Some(seed), Some(Skill::Easy));
        let game = Emulator::of(start, Settings::default(), WINDOW);
        game.assert_shows("Head-on, the longer one survives");
    }

    // The snakes start seven rows apart, and this brings the first to the second's row.
    let mut game = two_players();
    game.press("s");
    game.tick(COUNTDOWN + 7);
    game.press("d");
    game.tick_until("head to head");
    game.assert_shows("Length 3 against 3");
    game.press("\n");
    game.assert_lacks("Head-on");
}

/// A duel for one whose remembered rules are all of those that a duel leaves out.
fn with_solo_rules_remembered() -> Emulator {
    let data = tempfile::tempdir().unwrap();
    let stored = r#"{"version": 1, "theme": "ascii", "level": "portals", "bonus": true, "speed_up": true, "step": true}"#;
    std::fs::write(data.path().join("settings.json"), stored).unwrap();
    let start = |session: &mut _| Duelling::start(session, Some(1), None);
    Emulator::with_data(data, start, Settings::default(), WINDOW)
}

#[test]
fn in_a_duel_the_menu_offers_and_previews_only_what_a_duel_uses() {
    let mut game = with_solo_rules_remembered();
    game.press("m");
    for page in ["Saved games", "Levels", "High scores"] {
        game.assert_lacks(page);
    }
    game.on_row("Rules", "\n");
    for unused in ["Bonus", "Speed-up", "Turn by turn", "portals"] {
        game.assert_lacks(unused);
    }
    game.on_row("Edges", "R");
    game.on_row("Board size", "LL");
    for text in ["16x12", "Player 1  0:0  Player 2", "o + @", "& = o"] {
        game.assert_shows(text);
    }
    game.press("~");
    game.on_row("Looks and keys", "\n");
    game.assert_shows("& = o");
    game.press("m");
    let setup = game.app.mode.setup();
    assert_eq!((setup.size.width, setup.wrap), (16, true));
    game.assert_shows("Round 1");
}

#[test]
fn opening_and_closing_the_menu_changes_nothing() {
    let mut finished_match = with_solo_rules_remembered();
    for keys in ["w", "\nw", "\nw"] {
        finished_match.press(keys);
        finished_match.tick(20);
    }
    finished_match.assert_shows("wins the match");

    // Its new rules wait for the next game.
    let mut finished_game = Emulator::new(Settings::default());
    finished_game.step(snake::model::Direction::Right);
    finished_game.press("p");
    finished_game.open("Rules");
    finished_game.on_row("Obstacles", "Rm");
    finished_game.crash();

    for mut game in [finished_match, finished_game] {
        let before = game.text();
        game.press("m~");
        assert_eq!(game.text(), before);
    }
}

#[test]
fn r_asks_during_a_match_and_acts_at_once_after_it() {
    let mut game = two_players();
    game.press("w");
    game.tick_until("wins the round");
    game.press("r");
    game.assert_shows("End this match and restart?");
    game.assert_shows("0:1");
    game.press("y");
    game.assert_shows("0:0");
    for keys in ["w", "\nw", "\nw"] {
        game.press(keys);
        game.tick_until(" wins the ");
    }
    game.press("r");
    game.assert_shows("0:0");
}

#[test]
fn a_lead_is_explained_first_marked_when_it_is_close_and_named_when_it_wins() {
    let mut game = duel(
        Some(Skill::Hard),
        Settings::default(),
        Window {
            colour: false,
            ..WINDOW
        },
    );
    game.assert_shows("A lead of 10 cells wins");
    let mut marks = Vec::new();
    let to_corner = "UUUUULLLLLLL".chars();
    for key in to_corner.chain("DRUL".chars().cycle()).take(1000) {
        game.press(&key.to_string());
        game.tick(1);
        marks.push(game.selected_row());
    }
    marks.dedup();
    assert_eq!(
        marks,
        [
            "",
            "3 to win!",
            "2 to win!",
            "1 to win!",
            "Rival wins the round"
        ]
    );
    game.assert_shows("Rival got 10 cells ahead");
    game.press("\n");
    game.assert_lacks("A lead");
}
