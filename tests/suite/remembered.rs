//! What the game remembers from one run to the next, and how flags bear on it.

use crate::support::emulator::{Emulator, WINDOW, board, solo, themed, window, with};
use snake::model::Size;
use snake::settings::Settings;
use snake::view::Theme;

/// One who has chosen wrap, `cross`, speed 10 and `garden` in the menu.
fn regular() -> Emulator {
    let mut game = Emulator::new(Settings::default());
    game.open("Levels");
    game.on_row("cross", "\n");
    game.open("Rules");
    for label in ["Edges", "Speed"] {
        game.on_row(label, "R");
    }
    game.press("~");
    game.on_row("Looks and keys", "\n");
    game.on_row("Theme", "RR");
    game
}

#[test]
fn what_is_changed_in_the_menu_is_there_next_time_until_a_row_undoes_it() {
    let mut game = regular().relaunch(Settings::default(), WINDOW);
    let setup = game.game().setup();
    assert_eq!(
        (setup.wrap, &setup.level),
        (true, &snake::levels::named("cross"))
    );
    game.assert_shows("Speed 10/s");
    game.assert_shows("♥");
    game.press("m");
    game.on_row("Back to the defaults", "\n\n");
    game.assert_shows("cross goal");
    game.press("\n");
    game.assert_shows("Back to the defaults?");
    game.on_row("Yes", "\nm");
    let classic = Emulator::new(Settings::default());
    assert_eq!(game.game().setup(), classic.game().setup());
    assert_eq!(
        game.relaunch(Settings::default(), WINDOW).text(),
        classic.text()
    );
}

#[test]
fn the_classic_game_resets_only_the_rules_and_keeps_the_game_in_progress() {
    let mut game = regular();
    game.press("m");
    game.play_to(10);
    game.press("p");
    game.open("Classic game");
    let classic = Emulator::new(Settings::default()).game().setup().clone();
    assert_eq!(game.game().setup(), &classic);
    let game = game.relaunch(Settings::default(), WINDOW);
    assert_eq!(game.game().setup(), &classic);
    game.assert_shows("☆ ★ ▶");
    game.assert_shows("continue, 10 points");
}

#[test]
fn a_rule_flag_leaves_out_the_remembered_rules_and_no_flag_is_stored() {
    let flags = || themed(Theme::Ascii, with(|rules| rules.seed = Some(3)));
    let game = regular().relaunch(with(|rules| rules.seed = Some(3)), WINDOW);
    assert_eq!(game.game().setup(), Emulator::new(flags()).game().setup());
    game.assert_shows("♥");

    let mut game = game.relaunch(flags(), WINDOW);
    game.assert_shows("o + @");
    game.open("Rules");
    game.on_row("Obstacles", "R");
    let game = game.relaunch(Settings::default(), WINDOW);
    assert_eq!(
        (game.game().setup().wrap, game.game().setup().obstacles),
        (true, 5)
    );
    game.assert_shows("♥");
}

#[test]
fn a_size_is_remembered_whole_though_a_flag_gave_one_side() {
    let mut game = Emulator::new(board(16, 14));
    game.open("Rules");
    game.on_row("Board size", "R");
    assert_eq!(
        game.relaunch(Settings::default(), WINDOW).game().size(),
        Size::new(22, 14)
    );
}

#[test]
fn what_is_remembered_but_does_not_work_here_gives_the_default_and_a_notice() {
    let game = regular().relaunch(Settings::default(), window(79, 11));
    game.assert_shows("does not fit here");
    assert!(game.game().setup().level.is_none() && game.game().setup().wrap);
    let mut game = game.relaunch(Settings::default(), WINDOW);
    assert!(game.game().setup().level.is_some(), "it was forgotten");

    for (content, notice) in [
        (
            r#"{"version": 1, "level": "gone\u001b"}"#,
            "level gone? cannot be read",
        ),
        (r#"{"version": 99}"#, "newer version"),
        (r#"{"version": 1, "theme": "neon"}"#, "set aside"),
    ] {
        std::fs::write(game.data.path().join("settings.json"), content).unwrap();
        game = game.relaunch(Settings::default(), WINDOW);
        game.assert_shows(notice);
        assert_eq!(game.game().size(), Size::new(30, 18));
    }
}

#[test]
fn what_is_chosen_is_remembered_whatever_the_flags_or_a_resumed_game_had_set() {
    let mut game = regular().relaunch(with(|rules| rules.speed = "10".parse().ok()), WINDOW);
    game.open("Rules");
    game.on_row("Board size", "L");
    let game = game.relaunch(Settings::default(), WINDOW);
    assert_eq!(game.game().size(), Size::new(22, 14));

    let mut game = game.relaunch(
        with(|rules| rules.level = snake::levels::named("portals")),
        WINDOW,
    );
    game.open("Levels");
    game.on_row("portals", "\n");
    let game = game.relaunch(Settings::default(), WINDOW);
    assert_eq!(game.game().setup().level, snake::levels::named("portals"));

    let mut game = game.relaunch(board(12, 10), WINDOW);
    game.open("Rules");
    game.on_row("Edges", "RR");
    game.press("m");
    game.play_to(10);
    let mut game = game.relaunch(Settings::default(), WINDOW);
    assert!(!game.game().setup().wrap, "walls were chosen");
    game.press("c");
    game.open("Levels");
    game.on_row("No level", "\n");
    assert_eq!(
        game.relaunch(Settings::default(), WINDOW)
            .game()
            .setup()
            .level,
        None
    );
}

#[test]
fn a_remembered_zoom_blocks_neither_a_level_nor_a_save() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    let data = game.quit();
    std::fs::write(
        data.path().join("settings.json"),
        r#"{"version": 1, "zoom": "LARGE"}"#,
    )
    .unwrap();
    let mut game = Emulator::with_data(data, solo, Settings::default(), WINDOW);
    assert_eq!(game.game().size(), Size::new(30, 18));
    game.press("c");
    game.assert_shows("Score 10 ");
    game.open("Levels");
    game.on_row("cross", "");
    game.assert_shows("cross goal");
    game.press("\n");
    assert_eq!(game.game().setup().level, snake::levels::named("cross"));
    game.assert_shows("● ▶");
    game.resize(140, 50);
    game.assert_shows("░░░░");
}

#[cfg(unix)]
#[test]
fn a_missing_level_is_named_only_where_the_default_board_takes_its_place() {
    use crate::support::{games::leave_a_game, home::Home, pty::Pty};
    let home = Home::new();
    leave_a_game(&home, 10);
    home.write("data/settings.json", r#"{"version": 1, "level": "gone"}"#);
    for (command, is_named) in [("resume", false), ("duel", false), ("", true)] {
        let mut pty = Pty::play(&home, command);
        pty.quit();
        assert_eq!(pty.has_shown("default board"), is_named, "{command}");
    }
}

#[cfg(unix)]
#[test]
fn no_bell_silences_one_run_and_the_last_flag_counts() {
    use crate::support::{games, home::Home};
    let home = Home::new();
    home.write("data/settings.json", r#"{"version": 1, "bell": true}"#);
    for (flags, rings) in [
        ("--no-bell", false),
        ("", true),
        ("--bell --no-bell", false),
        ("--no-bell --bell", true),
    ] {
        let (mut pty, _) = games::play_to(&home, 10, flags);
        pty.quit();
        assert_eq!(pty.raw().contains('\x07'), rings, "{flags}");
    }
}
