//! Where the cards over the board stand, and how they look.

use std::ops::Range;

use snake::autopilot::Autopilot;
use snake::controller::Duelling;
use snake::model::Size;
use snake::settings::Settings;
use snake::view::Window;
use snake::words::Language;

use crate::support::emulator::{Emulator, WINDOW, board, solo, window, with};

/// The column and row of each of these glyphs on the screen, in reading order.
fn spots(game: &Emulator, glyphs: &str) -> Vec<(u16, u16)> {
    let screen = game.parser.screen();
    let (rows, columns) = screen.size();
    let is_wanted = |&(column, row): &(u16, u16)| {
        let shown = screen.cell(row, column).unwrap().contents();
        !shown.is_empty() && glyphs.contains(shown)
    };
    let all = Size::new(columns.get(), rows.get()).positions();
    all.map(|at| (at.x, at.y)).filter(is_wanted).collect()
}

/// The columns and rows from the first of these glyphs to the last, which takes two columns.
#[track_caller]
fn extent(game: &Emulator, glyphs: &str) -> (Range<u16>, Range<u16>) {
    let spots = spots(game, glyphs);
    assert!(!spots.is_empty(), "no {glyphs} in:\n{}", game.text());
    let ((left, top), (right, bottom)) = (spots[0], spots[spots.len() - 1]);
    (left..right + 2, top..bottom + 1)
}

#[track_caller]
fn card(game: &Emulator) -> (Range<u16>, Range<u16>) {
    extent(game, "╭╯┏┛")
}

/// Where the card would be in the middle of the walls.
fn middle(game: &Emulator) -> (Range<u16>, Range<u16>) {
    let centred = |card: Range<u16>, walls: Range<u16>| {
        let start = walls.start + (walls.len() - card.len()) as u16 / 2;
        start..start + card.len() as u16
    };
    let ((columns, rows), (wall_columns, wall_rows)) = (card(game), extent(game, "■"));
    (centred(columns, wall_columns), centred(rows, wall_rows))
}

#[track_caller]
fn assert_centred(game: &Emulator) {
    assert_eq!(card(game), middle(game), "{}", game.text());
}

#[test]
fn the_title_is_centred_beside_the_head_with_any_seed_save_or_language() {
    for language in [Language::En, Language::Zh] {
        let mut places = Vec::new();
        for (seed, saved_score) in (0..8).zip([0, 10, 5370].into_iter().cycle()) {
            let mut veteran = Emulator::new(Settings::default());
            veteran.play_to(saved_score.min(10));
            let data = veteran.quit();
            let path = data.path().join("save.json");
            if let Ok(save) = std::fs::read_to_string(&path) {
                let save = save.replace("\"score\": 10", &format!("\"score\": {saved_score}"));
                std::fs::write(path, save).unwrap();
            }
            let mut settings = with(|rules| rules.seed = Some(seed));
            settings.preferences.lang = Some(language);
            let game = Emulator::with_data(data, solo, settings, WINDOW);
            assert_centred(&game);
            game.assert_shows("● ▶");
            game.assert_shows(&format!("{saved_score} "));
            places.push(card(&game));
        }
        places.dedup();
        assert_eq!(places.len(), 1);
    }
}

#[test]
fn a_card_is_centred_unless_it_would_hide_the_head_or_what_that_runs_into() {
    let mut game = Emulator::new(board(21, 10));
    let mut autopilot = Autopilot::new(game.game());
    let (mut centred, mut moved) = (0, 0);
    while game.game().snake().length() < 60 {
        let way = autopilot.steer(game.game());
        game.step(way);
        if !game.game().steps().is_multiple_of(10) {
            continue;
        }
        let (column, row) = spots(&game, "▲▼◀▶")[0];
        // The head and the three cells ahead of it.
        let (across, down) = [(0, -1), (0, 1), (-2, 0), (2, 0)][way as usize];
        let path = [0, 1, 2, 3].map(|cells| {
            (
                column.saturating_add_signed(across * cells),
                row.saturating_add_signed(down * cells),
            )
        });
        let solid = spots(&game, "■●");
        let deadly = path.into_iter().find(|spot| solid.contains(spot));
        game.press("p");
        let hides = |(columns, rows): (Range<u16>, Range<u16>)| {
            let mut needed = [path[0]].into_iter().chain(deadly);
            needed.any(|(column, row)| columns.contains(&column) && rows.contains(&row))
        };
        assert!(!hides(card(&game)), "{}", game.text());
        if hides(middle(&game)) {
            moved += 1;
        } else {
            assert_centred(&game);
            centred += 1;
        }
    }
    assert!(centred > 0 && moved > 0);
}

#[test]
fn game_over_is_centred_unless_the_crash_is_there() {
    let mut game = Emulator::new(Settings::default());
    game.crash();
    assert_centred(&game);

    let level = snake::levels::parse(
        &format!(
            "{0}++@......#..........\n{0}",
            "....................\n".repeat(6)
        ),
        "post",
    );
    let mut game = Emulator::new(with(|rules| rules.level = level.ok()));
    game.crash();
    game.assert_shows("✘");
    assert_ne!(card(&game), middle(&game));
}

fn two_players() -> Emulator {
    Emulator::of(
        |session| Duelling::start(session, Some(1), None),
        Settings::default(),
        WINDOW,
    )
}

#[test]
fn the_card_before_a_duel_is_centred_between_the_heads() {
    let game = two_players();
    assert_centred(&game);
    assert_eq!(spots(&game, "◀▶").len(), 2);
}

#[test]
fn a_saved_game_with_no_points_is_not_advertised_but_still_resumes() {
    let mut game = Emulator::new(Settings::default());
    game.step(snake::model::Direction::Up);
    let mut game = game.relaunch(Settings::default(), WINDOW);
    assert_eq!(game.text(), Emulator::new(Settings::default()).text());
    game.press("c");
    assert_eq!(game.game().steps(), 1);
}

#[test]
fn a_built_in_level_says_where_it_stands_and_no_other_does() {
    for (level, number) in snake::levels::all().zip(1..) {
        let game = Emulator::new(with(|rules| rules.level = Some(level)));
        game.assert_shows(&format!(" Level {number} of 8 "));
    }
    let namesake = snake::levels::parse("......\n++@...\n......", "cross").ok();
    Emulator::new(with(|rules| rules.level = namesake)).assert_lacks("of 8");
}

/// The colour of the first of these glyphs.
fn colour_of(game: &Emulator, glyphs: &str) -> vt100::Color {
    let (columns, rows) = extent(game, glyphs);
    game.parser
        .screen()
        .cell(rows.start, columns.start)
        .unwrap()
        .fgcolor()
}

#[test]
fn a_record_and_a_cleared_level_look_unlike_other_cards_with_or_without_colour() {
    for colour in [true, false] {
        let window = Window { colour, ..WINDOW };
        let mut game = Emulator::of(solo, Settings::default(), window);
        game.play_to(10);
        game.crash();
        assert_eq!(game.selected_row(), "Game over");
        let festive = colour_of(&game, "┏");
        game.press("r");
        game.crash();
        assert_eq!(game.selected_row(), "");
        assert_eq!(colour_of(&game, "╭") != festive, colour);

        let cross = with(|rules| rules.level = snake::levels::named("cross"));
        let mut game = Emulator::of(solo, cross, window);
        game.play_to(100);
        assert_eq!(game.selected_row(), "Level cleared!");
        assert_eq!(colour_of(&game, "┏"), festive);
    }
}

#[test]
fn a_won_round_has_the_colour_of_the_winners_name() {
    let mut colours = Vec::new();
    for (keys, winner) in [("D", "1"), ("w", "2")] {
        let mut game = two_players();
        let name_colour = colour_of(&game, winner);
        game.press(keys);
        game.tick_until(&format!("Player {winner} wins"));
        assert_eq!(colour_of(&game, "┏"), name_colour);
        colours.push(name_colour);
    }
    assert_ne!(colours[0], colours[1]);
}

#[test]
fn where_the_question_is_one_line_only_the_selected_answer_stands_out() {
    for (width, colour) in [(80, true), (80, false), (20, true)] {
        let mut game = Emulator::of(
            solo,
            board(8, 4),
            Window {
                colour,
                ..window(width, 8)
            },
        );
        game.press("~");
        game.assert_lacks("╭");
        for answer in ["Resume", "Restart", "Menu", "Quit"] {
            assert_eq!(game.selected_row(), answer, "{}", game.text());
            game.press("R");
        }
    }
}
