//! The board on an emulated screen, in every theme and at every zoom.

use std::collections::HashSet;

use crate::support::boards::{random_game, walled, wander};
use crate::support::deadline::Deadline;
use crate::support::emulator::{
    Emulator, WINDOW, appearance, autopilot, board, emulate, solo, themed, widened,
};
use crate::support::sized;
use clap::ValueEnum;
use snake::model::{Cell, Dice, Direction, Game, Size};
use snake::settings::Settings;
use snake::view::{Appearance, Picture, Screen, Theme, View, Window, Zoom};
use snake::words::Words;

/// These need their glyphs one column wide.
const JOINED: [Theme; 2] = [Theme::Retro, Theme::Line];

fn paint(game: &Game, options: Appearance) -> View {
    View::new(&Picture::of(game, None), &Screen::default(), options)
}

fn snug(game: &Game, theme: Theme, zoom: Zoom) -> Appearance {
    let size = zoom.needs(game.size());
    let window = Window { size, ..WINDOW };
    Appearance {
        theme,
        zoom,
        window,
        words: Words::ENGLISH,
    }
}

fn board_rows(game: &Game, theme: Theme, zoom: Zoom) -> Vec<String> {
    let options = snug(game, theme, zoom);
    let text = emulate(paint(game, options).frame(), options.window.size)
        .screen()
        .contents();
    text.trim_end()
        .lines()
        .skip(1)
        .map(|line| line.trim_end().into())
        .collect()
}

#[test]
fn a_cell_is_two_columns_half_a_character_or_four_by_two() {
    let game = walled("...o ++@. ....");
    let classic = [
        "■ ■ ■ ■ ■ ■",
        "■       ★ ■",
        "■ • ● ▶   ■",
        "■         ■",
        "■ ■ ■ ■ ■ ■",
    ];
    assert_eq!(board_rows(&game, Theme::Classic, Zoom::Normal), classic);
    assert_eq!(
        board_rows(&game, Theme::Ascii, Zoom::Normal)[2],
        "# o + @   #"
    );
    assert_eq!(
        board_rows(&game, Theme::Classic, Zoom::Small),
        ["█▀▀▀▀█", "█▀▀▀ █", "▀▀▀▀▀▀"]
    );
    let large = board_rows(&game, Theme::Ascii, Zoom::Large);
    assert_eq!(large[2], "####            (*) ####");
    assert_eq!(
        large[4..6],
        ["#### o-+++++@:>     ####", "####                ####"]
    );
    let large = board_rows(&game, Theme::Classic, Zoom::Large);
    assert_eq!(
        large[2..6],
        [
            "░░░░            ▄█▄ ░░░░",
            "░░░░             ▀  ░░░░",
            "░░░░▄▄███████•▄     ░░░░",
            "░░░░  ▀▀▀▀▀▀▀▀      ░░░░"
        ]
    );
}

#[test]
fn the_large_head_is_as_thick_as_the_body_and_points_the_way_it_moves() {
    for (picture, head) in [
        ("o.... .@++. .....", ["▄•█", " ▀▀"]),
        ("o.... .@... .+... .+...", ["▄█▄", "•█•"]),
        ("o++.. .@... .....", ["•█•", " ▀ "]),
    ] {
        let rows = board_rows(&walled(picture), Theme::Classic, Zoom::Large);
        let drawn = [4, 5].map(|row| rows[row].chars().skip(8).take(3).collect::<String>());
        assert_eq!(drawn, head);
    }
}

#[test]
fn a_wrapped_border_looks_open() {
    let game = crate::support::boards::wrapped("...o ++@. ....");
    assert_eq!(
        board_rows(&game, Theme::Classic, Zoom::Normal)[0],
        "· · · · · ·"
    );
    assert_eq!(board_rows(&game, Theme::Classic, Zoom::Small)[2], "▀ ▀ ▀");
}

#[test]
fn after_every_tick_the_screen_equals_a_fresh_repaint() {
    let mut dice = Dice::new(3);
    for &theme in Theme::value_variants() {
        for (zoom, wide, colour) in [
            (Zoom::Normal, false, true),
            (Zoom::Normal, true, true),
            (Zoom::Normal, false, false),
            (Zoom::Large, true, true),
            (Zoom::Large, false, false),
            (Zoom::Small, false, true),
        ] {
            let mut game = random_game(&mut dice);
            let deadline = Deadline::from_now();
            while zoom == Zoom::Large && !game.setup().wrap {
                deadline.check();
                game = random_game(&mut dice);
            }
            let mut options = snug(&game, theme, zoom);
            options.window.colour = colour;
            options.window.may_draw_wide = wide;
            let wide = wide && !(JOINED.contains(&theme) && zoom == Zoom::Normal);
            options.window.size.width += dice.below(30) as u16;
            let as_drawn = |view: &View| {
                if wide {
                    widened(view.frame())
                } else {
                    view.frame().into()
                }
            };
            let mut view = paint(&game, options);
            let mut screen = emulate(&as_drawn(&view), options.window.size);
            while !game.is_over() && game.steps() < sized(6, 60) {
                let changes = game.step(wander(&game, &mut dice));
                view.update(&Picture::of(&game, None), &changes);
                screen.process(as_drawn(&view).as_bytes());
                let fresh = emulate(&as_drawn(&paint(&game, options)), options.window.size);
                let same = appearance(&screen) == appearance(&fresh);
                assert!(same, "{options:?}\n{}", screen.screen().contents());
            }
        }
    }
}

#[test]
fn glyphs_land_in_the_same_columns_however_wide_the_terminal_draws_them() {
    let inked = |frame: &str| {
        let cells = appearance(&emulate(frame, WINDOW.size)).into_iter();
        // A wide corner hides one dash of a card's rule, so dashes do not count.
        let is_glyph = |cell: String| !cell.starts_with([' ', '╌']);
        cells
            .map(|cell| cell.is_some_and(is_glyph))
            .collect::<Vec<_>>()
    };
    for &theme in Theme::value_variants()
        .iter()
        .filter(|theme| !JOINED.contains(theme))
    {
        for keys in ["", "m", "R~"] {
            let window = Window {
                may_draw_wide: true,
                ..WINDOW
            };
            let mut game = Emulator::of(solo, themed(theme, Settings::default()), window);
            game.press(keys);
            let frame = &game.frame;
            assert!(inked(frame) == inked(&widened(frame)), "{theme:?} {keys:?}");
        }
    }
}

#[test]
fn every_theme_tells_the_cells_apart_by_shape_alone_and_by_colour_alone() {
    let game = walled("..o. ++@# ....");
    let kinds = [
        Cell::Empty,
        Cell::Wall,
        Cell::Food,
        Cell::Body(Direction::Right),
        Cell::Tail(Direction::Right),
        Cell::Head(Direction::Right),
    ];
    let places = kinds.map(|kind| {
        game.size()
            .positions()
            .find(|&at| game.board().cell(at) == kind)
            .unwrap()
    });
    for &theme in Theme::value_variants() {
        let mut options = snug(&game, theme, Zoom::Normal);
        options.window.colour = false;
        let frame = paint(&game, options).frame().to_owned();
        assert!(
            !frame.contains("38;") && !frame.contains("48;"),
            "colour under NO_COLOR"
        );
        let cells = appearance(&emulate(&frame, options.window.size));
        let shapes = places.map(|at| &cells[usize::from((at.y + 2) * 12 + at.x * 2 + 2)..][..2]);
        assert_eq!(HashSet::from(shapes).len(), kinds.len(), "{theme:?}");

        for is_console in [false, true] {
            let mut options = snug(&game, theme, Zoom::Small);
            options.window.is_console = is_console;
            let screen = emulate(paint(&game, options).frame(), options.window.size);
            let colours = places.map(|at| {
                let cell = screen
                    .screen()
                    .cell(at.y.div_ceil(2) + 1, at.x + 1)
                    .unwrap();
                let is_paper =
                    ["", " ", if at.y % 2 == 0 { "▀" } else { "▄" }].contains(&cell.contents());
                match if is_paper {
                    cell.bgcolor()
                } else {
                    cell.fgcolor()
                } {
                    vt100::Color::Default if is_paper => "the background".into(),
                    colour => format!("{colour:?}"),
                }
            });
            assert_eq!(HashSet::from(colours).len(), kinds.len(), "{theme:?}");
        }
    }
}

#[test]
fn a_plain_tick_is_a_few_bytes_in_any_direction_at_any_length() {
    for (theme, colour, most) in [(Theme::Classic, true, 160), (Theme::Ascii, false, 30)] {
        let settings = themed(theme, board(14, 12));
        let mut game = Emulator::of(autopilot, settings, Window { colour, ..WINDOW });
        // A food, or the status line, changes the colour, and the next tick changes it back.
        let mut scores = [u32::MAX; 3];
        for _ in 0..2000 {
            game.tick(1);
            if game.game().is_over() {
                break;
            }
            scores = [scores[1], scores[2], game.game().score()];
            let frame = &game.frame;
            assert!(scores[0] != scores[2] || frame.len() <= most, "{frame:?}");
        }
    }
}

#[test]
fn a_key_that_changes_nothing_writes_nothing() {
    let mut game = Emulator::new(Settings::default());
    for keys in ["?", "RU", "p?"] {
        game.press(keys);
        assert_eq!(game.frame, "", "{keys:?}");
    }
}

#[test]
fn the_board_shrinks_or_the_zoom_does_to_suit_the_terminal() {
    let small = Window {
        size: Size::new(41, 15),
        ..WINDOW
    };
    assert_eq!(
        Settings::default().game(WINDOW, 0).unwrap().size(),
        Size::new(30, 18)
    );
    assert_eq!(
        Settings::default().game(small, 0).unwrap().size(),
        Size::new(18, 11)
    );
    for (width, height, zoom) in [
        (38, 20, Zoom::Normal),
        (28, 32, Zoom::Small),
        (78, 21, Zoom::Small),
    ] {
        let settings = board(width, height);
        assert_eq!(
            settings.zoom_for(settings.game(WINDOW, 0).unwrap().size(), WINDOW),
            zoom
        );
    }
    assert!(
        board(28, 32)
            .game(
                Window {
                    colour: false,
                    ..WINDOW
                },
                0
            )
            .is_err()
    );
}

#[test]
fn a_joined_body_is_one_line_through_its_bends_and_across_an_open_edge() {
    let mut game = crate::support::boards::wrapped("+++. ..+. .o+@");
    game.step(Direction::Right);
    for (theme, rows) in [
        (
            Theme::Line,
            ["· · · · · ·", "·   ○━┓   ·", "·     ┃   ·", "━━▶   ┗━━━━━"],
        ),
        (
            Theme::Retro,
            ["· · · · · ·", "·   ▒▀█   ·", "·     █   ·", "▀▀>   ▀▀▀▀▀▀"],
        ),
    ] {
        let drawn = board_rows(&game, theme, Zoom::Normal)
            .join("\n")
            .replace(['★', '◆'], " ");
        assert!(drawn.starts_with(&rows.join("\n")), "{drawn}");
    }
}

#[test]
fn a_joined_body_leaves_nothing_on_the_edges_that_it_has_crossed() {
    let mut dice = Dice::new(9);
    for theme in JOINED {
        let mut game = crate::support::boards::wrapped("...o ++@. ....");
        let options = snug(&game, theme, Zoom::Normal);
        let mut view = paint(&game, options);
        let mut screen = emulate(view.frame(), options.window.size);
        let deadline = Deadline::from_now();
        while !game.is_over() {
            deadline.check();
            let changes = game.step(wander(&game, &mut dice));
            view.update(&Picture::of(&game, None), &changes);
            screen.process(view.frame().as_bytes());
            let fresh = emulate(paint(&game, options).frame(), options.window.size);
            assert!(
                appearance(&screen) == appearance(&fresh),
                "{}",
                screen.screen().contents()
            );
        }
    }
}

#[test]
fn nothing_is_both_bold_and_reversed_which_putty_draws_dark_grey() {
    for &theme in Theme::value_variants() {
        let mut game = Emulator::new(themed(theme, board(6, 4)));
        game.crash();
        for keys in ["", "r", "m"] {
            game.press(keys);
            let cells = appearance(&game.parser);
            let is_reversed = |cell: &String| cell.ends_with("false, true)");
            assert!(keys != "m" || cells.iter().flatten().any(is_reversed));
            assert!(
                !cells
                    .iter()
                    .flatten()
                    .any(|cell| cell.ends_with("true, true)"))
            );
        }
    }
}

#[test]
fn in_ascii_the_classic_windows_console_is_sent_no_symbol_that_its_font_lacks() {
    let is_in_font = |glyph: char| glyph.is_ascii() || "▀▄█".contains(glyph);
    let mut game = Emulator::new(themed(Theme::Ascii, Settings::default()));
    assert!(game.frame.chars().all(is_in_font));
    game.open("Levels");
    game.on_row("cross", "\n");
    game.play_to(100);
    game.crash();
    assert!(game.frame.chars().all(is_in_font));
    game.open("Levels");
    game.assert_shows("100/100  done");
    assert!(game.frame.chars().all(is_in_font));
}
