//! Where the card of a game that is over stands, and how it looks.

use std::ops::Range;

use snake::controller::Duelling;
use snake::model::{Dice, Direction, Size};
use snake::settings::Settings;
use snake::view::Window;

use crate::support::boards::wander;
use crate::support::emulator::{Emulator, WINDOW, board, solo, with};
use crate::support::sized;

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
fn a_card_hides_neither_the_crash_nor_what_was_hit_nor_the_border() {
    let mut dice = Dice::new(4);
    let mut cards = 0;
    let games = sized(20, 400);
    for _ in 0..games {
        let size = Size::new(8 + dice.below(18) as u16, 4 + dice.below(10) as u16);
        let mut settings = board(size.width, size.height);
        settings.rules.seed = Some(dice.below(1000) as u64);
        settings.rules.obstacles = Some((size.area() / 20) as u32);
        let mut game = Emulator::new(settings);
        let (columns, rows) = extent(&game, "■");
        while !game.game().is_over() && game.game().steps() < 10 {
            game.step(wander(game.game(), &mut dice));
        }
        game.crash();

        if !spots(&game, "╭┏").is_empty() {
            cards += 1;
            let (card_columns, card_rows) = card(&game);
            assert!(columns.start + 2 <= card_columns.start && card_columns.end + 2 <= columns.end);
            assert!(rows.start < card_rows.start && card_rows.end < rows.end);
        }
        let (column, row) = spots(&game, "✘")[0];
        let hit = match game.game().snake().heading() {
            Direction::Up => (column, row - 1),
            Direction::Down => (column, row + 1),
            Direction::Left => (column - 2, row),
            Direction::Right => (column + 2, row),
        };
        assert!(spots(&game, "■●").contains(&hit), "{}", game.text());
        game.assert_shows("Game over");
        game.assert_shows("You hit");
    }
    assert!(0 < cards && cards < games, "{cards}");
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
fn a_record_looks_unlike_other_cards_with_or_without_colour() {
    for colour in [true, false] {
        let window = Window { colour, ..WINDOW };
        // With another seed, the second game might run into enough food for a record too.
        let mut game = Emulator::of(solo, with(|rules| rules.seed = Some(1)), window);
        game.play_to(10);
        game.crash();
        assert_eq!(game.selected_row(), "Game over");
        let festive = colour_of(&game, "┏");
        game.press("r");
        game.crash();
        assert_eq!(game.selected_row(), "");
        assert_eq!(colour_of(&game, "╭") != festive, colour);
    }
}

#[test]
fn a_won_round_has_the_colour_of_the_winners_name() {
    let mut colours = Vec::new();
    for (keys, winner) in [("D", "1"), ("w", "2")] {
        let mut game = two_players();
        game.press(keys);
        let name_colour = colour_of(&game, winner);
        game.tick_until(&format!("Player {winner} wins"));
        assert_eq!(colour_of(&game, "┏"), name_colour);
        colours.push(name_colour);
    }
    assert_ne!(colours[0], colours[1]);
}
