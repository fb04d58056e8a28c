//! Nothing covers a board on which the next key, or a countdown, can set a snake moving.

use clap::ValueEnum;
use snake::autopilot::Skill;
use snake::controller::Duelling;
use snake::model::{Cell, Dice, Direction, Position, Size};
use snake::settings::Settings;
use snake::view::{Appearance, Screen, Theme, View, Window, Zoom};
use snake::words::Language;

use crate::support::emulator::{Emulator, WINDOW, board, emulate, solo, window, with};
use crate::support::sized;

/// A game, and the zoom at which it is drawn.
struct Drawn {
    game: Emulator,
    zoom: Zoom,
}

impl Drawn {
    /// Checks that each wall, food and segment, and the whole border, look as on the bare board.
    #[track_caller]
    fn assert_all_in_sight(&self) {
        let session = &self.game.app.session;
        let picture = self.game.app.mode.picture(session);
        let appearance = Appearance {
            theme: session.settings.preferences.theme_in(session.window),
            zoom: self.zoom,
            window: session.window,
            words: session.words(),
        };
        let bare = View::new(&picture, &Screen::default(), appearance);
        let bare = emulate(bare.frame(), session.window.size);

        let size = picture.board.size();
        for place in Size::new(size.width + 2, size.height + 2).positions() {
            let position = Position::new(place.x.wrapping_sub(1), place.y.wrapping_sub(1));
            if size.contains(position) && picture.board.cell(position) == Cell::Empty {
                continue;
            }
            assert!(
                self.look_of(place, self.game.parser.screen())
                    == self.look_of(place, bare.screen()),
                "{place:?} is hidden, with {appearance:?}:\n{}",
                self.game.text()
            );
        }
    }

    /// How a cell looks, counted from the corner of the border.
    fn look_of(&self, place: Position, screen: &vt100::Screen) -> String {
        let window = self.game.app.session.window.size;
        let needs = self.zoom.needs(self.game.app.mode.setup().size);
        let left = (window.width - needs.width) / 2;
        let top = (window.height - needs.height) / 2 + 1;
        let character = |column, row| screen.cell(top + row, left + column).unwrap();
        let cell = match self.zoom {
            Zoom::Small => {
                return half_of(character(place.x, place.y / 2), place.y.is_multiple_of(2));
            }
            Zoom::Large => Size::new(4, 2),
            _ => Size::new(2, 1),
        };
        let looks = cell.positions().map(|at| {
            let character = character(place.x * cell.width + at.x, place.y * cell.height + at.y);
            let text = character.contents().trim();
            let has_ink = !text.is_empty() || character.inverse();
            let ink = has_ink.then(|| character.fgcolor());
            format!(
                "{text} {ink:?} {:?} {}",
                character.bgcolor(),
                character.inverse()
            )
        });
        looks.collect()
    }

    /// Presses each of `keys`, and checks the screen after each.
    #[track_caller]
    fn visit(&mut self, keys: &str) {
        for key in keys.chars() {
            self.game.press(&key.to_string());
            self.assert_all_in_sight();
        }
    }
}

/// The colour of the upper or the lower half of a character at the small zoom.
fn half_of(character: &vt100::Cell, is_upper: bool) -> String {
    match (character.contents(), is_upper) {
        ("█", _) | ("▀", true) | ("▄", false) => match character.fgcolor() {
            vt100::Color::Default => "the text's colour".into(),
            colour => format!("{colour:?}"),
        },
        ("▀" | "▄" | " " | "", _) => format!("{:?}", character.bgcolor()),
        (other, _) => other.into(),
    }
}

fn pick<T: Copy>(values: &[T], dice: &mut Dice) -> T {
    values[dice.below(values.len())]
}

/// Random looks for a board of `size`, in a window with up to three rows to spare.
fn random_looks(settings: &mut Settings, size: Size, dice: &mut Dice) -> (Zoom, Window) {
    let zoom = pick(&[Zoom::Small, Zoom::Normal, Zoom::Large], dice);
    settings.preferences.zoom = Some(zoom);
    settings.preferences.theme = Some(pick(Theme::value_variants(), dice));
    settings.preferences.lang = Some(pick(&[Language::En, Language::Zh], dice));
    let needs = zoom.needs(size);
    let width = needs.width + pick(&[0, 1, 30], dice);
    let mut window = window(width, needs.height + dice.below(4) as u16);
    window.colour = zoom == Zoom::Small || dice.below(3) > 0;
    (zoom, window)
}

fn random_board(dice: &mut Dice) -> (Settings, Size) {
    let size = Size::new(6 + dice.below(27) as u16, 5 + dice.below(16) as u16);
    let mut settings = board(size.width, size.height);
    settings.rules.seed = Some(dice.below(1000) as u64);
    settings.rules.wrap = Some(dice.below(3) == 0);
    settings.rules.foods = pick(&["1", "20"], dice).parse().ok();
    (settings, size)
}

#[test]
fn every_live_screen_of_a_game_shows_all_that_the_bare_board_does() {
    let mut dice = Dice::new(1);
    let mut longest = 0;
    for _ in 0..sized(12, 300) {
        let (mut settings, size) = random_board(&mut dice);
        let (zoom, window) = random_looks(&mut settings, size, &mut dice);
        let game = Emulator::of(solo, settings, window);
        let mut drawn = Drawn { game, zoom };
        drawn.assert_all_in_sight();
        // The wide character brings a long notice.
        drawn.visit("我~~");

        let length = (size.area() / 4).min(sized(35, 70));
        drawn.game.play_to(10 * dice.below(length) as u32 + 10);
        longest = longest.max(drawn.game.game().snake().length());
        drawn.visit("p我~RRr~");
    }
    assert!(longest >= 30, "{longest}");
}

#[test]
fn every_live_screen_of_a_level_shows_all_that_the_bare_board_does() {
    let mut dice = Dice::new(2);
    for level in (0..sized(1, 8)).flat_map(|_| snake::levels::all()) {
        let size = level.size();
        let mut settings = with(|rules| rules.level = Some(level));
        settings.rules.level.as_mut().unwrap().goal = Some(20);
        let (zoom, window) = random_looks(&mut settings, size, &mut dice);
        let game = Emulator::of(solo, settings, window);
        let mut drawn = Drawn { game, zoom };
        drawn.assert_all_in_sight();
        drawn.game.play_to(10);
        drawn.visit("p");
        // The last level's ending has a card, and closing that starts nothing.
        drawn.game.play_to(20);
        if drawn.game.game().setup().level != snake::levels::named("spiral") {
            drawn.assert_all_in_sight();
        }
    }
}

#[test]
fn every_live_screen_of_a_duel_shows_all_that_the_bare_board_does() {
    let mut dice = Dice::new(3);
    for _ in 0..sized(10, 300) {
        let (mut settings, size) = random_board(&mut dice);
        settings.rules.obstacles = Some((size.area() / 60) as u32);
        let (zoom, window) = random_looks(&mut settings, size, &mut dice);
        let rival = pick(&[None, None, Some(Skill::Easy)], &mut dice);
        let game = Emulator::of(
            |session| Duelling::start(session, None, rival),
            settings,
            window,
        );
        let mut drawn = Drawn { game, zoom };
        drawn.assert_all_in_sight();
        drawn.visit(" ");
        for _ in 0..2 {
            drawn.game.tick(1);
            drawn.assert_all_in_sight();
        }
        drawn.visit("pq r~");
    }
}

/// Whether the large name lies on the floor, by the colour of its cells.
fn shows_name(game: &Emulator) -> bool {
    game.frame.contains("48;5;23m")
}

#[test]
fn the_name_lies_on_the_grid_of_cells_above_the_snake_and_beneath_the_food() {
    let mut settings = board(24, 14);
    settings.rules.seed = Some(10);
    settings.preferences.theme = Some(Theme::Ascii);
    let plain = Window {
        colour: false,
        ..window(52, 19)
    };
    Emulator::of(solo, settings, plain).assert_lines(&[
        "      Score 0   Best 0   Length 3   Speed 8/s",
        "# # # # # # # # # # # # # # # # # # # # # # # # # #",
        "#                                                 #",
        "#   ::::::  ::    ::    ::::    ::    ::  ::::::  #",
        "#   ::      ::::  ::  ::    ::  ::  ::    ::      #",
        "#   ::* ::  ::  ::::  ::::::::  ::::      ::::    #",
        "#       ::  ::    ::  ::    ::  ::  ::    ::      #",
        "#   ::::::  ::    ::  ::    ::  ::    ::  ::::::  #",
        "#                                                 #",
        "#         o + @                                   #",
        "#                                                 #",
        "#                                                 #",
        "#                                                 #",
        "#                                                 #",
        "#                                                 #",
        "#                                                 #",
        "# # # # # # # # # # # # # # # # # # # # # # # # # #",
        "              Press an arrow to start",
        "Arrows/WASD/hjkl steer   m menu   q quit   +/- speed",
    ]);
}

#[test]
fn the_name_greets_once_in_a_run_and_only_where_it_fits_on_an_open_floor() {
    let mut game = Emulator::new(Settings::default());
    for keys in ["", "+", "t", "m~"] {
        game.press(keys);
        assert!(shows_name(&game), "{keys:?}");
    }
    game.crash();
    for keys in ["r", "+"] {
        game.press(keys);
        assert!(!shows_name(&game), "{keys:?}");
    }
    assert!(shows_name(&game.relaunch(Settings::default(), WINDOW)));

    for settings in [
        board(23, 18),
        board(30, 13),
        with(|rules| rules.obstacles = Some(1)),
        with(|rules| rules.level = snake::levels::named("arena")),
    ] {
        assert!(!shows_name(&Emulator::new(settings)));
    }
}

#[test]
fn the_bar_and_the_hints_keep_their_rows_and_the_board_does_not_move() {
    for (height, bar_row, hint_row) in [(24, 22, 23), (23, 21, 22), (22, 21, 21)] {
        let mut game = Emulator::of(solo, Settings::default(), window(80, height));
        for (keys, in_bar) in [
            ("", "Press an arrow to start"),
            ("U", ""),
            ("p", "Paused   Press Space or an arrow to resume"),
            ("~", "Resume   Restart   Menu   Quit"),
        ] {
            game.press(keys);
            let text = game.text();
            let lines: Vec<&str> = text.lines().collect();
            assert!(lines[bar_row - 1].trim().starts_with("■ ■ ■"), "{text}");
            assert!(lines[bar_row].contains(in_bar), "{text}");
            assert!(lines[hint_row].contains("q quit"), "{text}");
        }
    }
}

#[test]
fn the_title_offers_a_save_once_even_with_no_row_to_spare() {
    for height in [24, 22] {
        let mut game = Emulator::new(Settings::default());
        game.play_to(10);
        let game = game.relaunch(Settings::default(), window(80, height));
        game.assert_shows("Press an arrow to start   c continue, 10 points");
        game.assert_shows("m menu   q quit");
        assert_eq!(game.text().matches(" c ").count(), 1);
    }
}

#[test]
fn a_saved_game_with_no_points_is_not_advertised_but_still_resumes() {
    let mut game = Emulator::new(Settings::default());
    game.step(Direction::Up);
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

#[test]
fn a_cleared_level_has_a_bar_of_gold_or_without_colour_one_with_stars() {
    for colour in [true, false] {
        let cross = with(|rules| rules.level = snake::levels::named("cross"));
        let mut game = Emulator::of(solo, cross, Window { colour, ..WINDOW });
        game.play_to(100);
        game.assert_shows("Level cleared!");
        let bar = game.parser.screen().cell(22, 40).unwrap();
        assert_eq!(bar.bgcolor() == vt100::Color::Idx(178), colour);
        assert_eq!(game.text().contains("** Level cleared! **"), !colour);
    }
}

#[test]
fn of_escs_choices_only_the_selected_one_stands_out_however_narrow_the_window() {
    for (width, colour) in [(80, true), (80, false), (20, true), (20, false)] {
        let window = Window {
            colour,
            ..window(width, 8)
        };
        let mut game = Emulator::of(solo, board(8, 4), window);
        game.press("~");
        for answer in ["Resume", "Restart", "Menu", "Quit"] {
            if colour {
                assert_eq!(game.selected_row(), answer, "{}", game.text());
            } else {
                game.assert_shows(&format!("[{answer}]"));
                assert_eq!(game.text().matches('[').count(), 1);
            }
            game.press("R");
        }
    }
}
