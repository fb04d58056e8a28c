//! Filled glyphs and tones, and whether colours stay apart for colour-blind players.

use std::collections::HashSet;

use clap::ValueEnum;
use snake::model::{Cell, Direction, Duel, Game, Position, Setup, Side, Size, Tally};
use snake::view::{Appearance, Match, Picture, Screen, Theme, View, Window, Zoom};
use vt100::Color;

use crate::support::boards::towards_food;
use crate::support::deadline::Deadline;
use crate::support::emulator::{WINDOW, emulate, widened};

/// A board that fills its window.
struct Painted {
    frame: String,
    zoom: Zoom,
    size: Size,
}

impl Painted {
    fn new(picture: &Picture, theme: Theme, zoom: Zoom) -> Self {
        let size = zoom.needs(picture.board.size());
        let appearance = Appearance {
            theme,
            zoom,
            ..Appearance::classic(Window { size, ..WINDOW })
        };
        let view = View::new(picture, &Screen::default(), appearance);
        let frame = view.frame().into();
        Self { frame, zoom, size }
    }

    fn of(game: &Game, theme: Theme) -> Self {
        Self::new(&Picture::of(game, None), theme, Zoom::Normal)
    }

    /// The two characters of a cell at the normal zoom.
    fn characters(&self, at: Position) -> [vt100::Cell; 2] {
        assert_eq!(self.zoom, Zoom::Normal);
        let parser = emulate(&self.frame, self.size);
        [2, 3].map(|column| {
            parser
                .screen()
                .cell(at.y + 2, at.x * 2 + column)
                .unwrap()
                .clone()
        })
    }

    /// The colour that fills each column of a cell, if any does.
    fn fills(&self, at: Position) -> [Option<Color>; 2] {
        self.characters(at).map(|character| {
            if character.inverse() {
                Some(character.fgcolor())
            } else {
                Some(character.bgcolor()).filter(|&colour| colour != Color::Default)
            }
        })
    }

    /// The colour of a cell at the small zoom.
    fn pixel(&self, at: Position) -> Color {
        let parser = emulate(&self.frame, self.size);
        let character = parser
            .screen()
            .cell(at.y.div_ceil(2) + 1, at.x + 1)
            .unwrap();
        let other_half = if at.y.is_multiple_of(2) { "▀" } else { "▄" };
        if character.contents() == other_half {
            character.bgcolor()
        } else {
            character.fgcolor()
        }
    }
}

fn duel() -> Duel {
    let setup = Setup {
        obstacles: 2,
        ..Setup::classic(Size::new(12, 9))
    };
    Duel::new(setup, 1).unwrap()
}

fn picture(duel: &Duel) -> Picture<'_> {
    let (tally, rival) = (Tally::default(), None);
    Match { duel, tally, rival }.picture()
}

#[test]
fn the_classic_snake_and_food_fill_both_columns_however_wide_their_glyphs_are() {
    let game = snake::levels::sample().unwrap();
    let narrow = Painted::of(&game, Theme::Classic);
    let wide = Painted {
        frame: widened(&narrow.frame),
        ..Painted::of(&game, Theme::Classic)
    };
    for at in game.size().positions() {
        let [left, right] = narrow.fills(at);
        let is_empty = game.board().cell(at) == Cell::Empty;
        assert_eq!((left, left.is_none()), (right, is_empty), "{at:?}");
        assert_eq!(wide.fills(at)[0], left, "{at:?}");
        assert_eq!(wide.characters(at)[0].is_wide(), !is_empty, "{at:?}");
    }
}

#[test]
fn two_runs_side_by_side_differ_in_tone_and_each_run_has_one() {
    let mut game = Game::new(Setup::classic(Size::new(8, 8)), 1).unwrap();
    let mut autopilot = snake::autopilot::Autopilot::new(&game);
    let deadline = Deadline::from_now();
    while game.snake().length() < 50 {
        deadline.check();
        game.step(autopilot.steer(&game));
    }
    let is_level = |at| match game.board().cell(at) {
        Cell::Body(way) => Some(matches!(way, Direction::Left | Direction::Right)),
        _ => None,
    };
    for theme in [Theme::Classic, Theme::Blocks, Theme::Contrast] {
        let (painted, mut seen) = (Painted::of(&game, theme), HashSet::new());
        for at in game.size().positions().filter(|&at| is_level(at).is_some()) {
            for (way, is_level_step) in [(Direction::Right, true), (Direction::Down, false)] {
                let next = game.board().neighbour(at, way);
                if let Some(next) = next.filter(|&next| is_level(next) == is_level(at)) {
                    let is_one_line = is_level(at) == Some(is_level_step);
                    assert_eq!(
                        painted.fills(at) == painted.fills(next),
                        is_one_line,
                        "{theme:?}"
                    );
                    seen.insert((is_level_step, is_one_line));
                }
            }
        }
        assert_eq!(seen.len(), 4);
    }
}

#[test]
fn the_bonus_has_a_glyph_that_no_food_or_wall_has_in_any_theme() {
    let setup = Setup {
        bonus: true,
        obstacles: 1,
        ..Setup::classic(Size::new(12, 9))
    };
    let mut game = Game::new(setup, 1).unwrap();
    let find = |game: &Game, cell| {
        game.size()
            .positions()
            .find(|&at| game.board().cell(at) == cell)
    };
    let deadline = Deadline::from_now();
    while find(&game, Cell::Bonus).is_none() {
        deadline.check();
        assert!(!game.is_over());
        game.step(towards_food(&game));
    }
    let (mut bonuses, mut others) = (HashSet::new(), HashSet::new());
    for &theme in Theme::value_variants() {
        let painted = Painted::of(&game, theme);
        let [bonus, food, wall] = [Cell::Bonus, Cell::Food, Cell::Wall]
            .map(|cell| painted.characters(find(&game, cell).unwrap())[0].clone());
        bonuses.insert(bonus.contents().to_owned());
        for other in [food, wall] {
            let colours = |cell: &vt100::Cell| (cell.fgcolor(), cell.bgcolor());
            assert_ne!(colours(&bonus), colours(&other), "{theme:?}");
            others.insert(other.contents().to_owned());
        }
    }
    assert!(bonuses.is_disjoint(&others), "{bonuses:?} {others:?}");
}

#[test]
fn the_two_snakes_of_a_duel_are_as_solid_as_each_other() {
    let duel = duel();
    for &theme in Theme::value_variants() {
        let painted = Painted::new(&picture(&duel), theme, Zoom::Normal);
        let [first, second] = Side::BOTH.map(|side| {
            let weight = |at| {
                let glyph = painted.characters(at)[0].contents().to_owned();
                let line = ["▀", "━", "═"].into_iter().position(|line| line == glyph);
                let is_hollow = "△▽◁▷".chars().any(|head| glyph.contains(head));
                (painted.fills(at)[0].is_some(), line, is_hollow)
            };
            duel.snake(side).segments().map(weight).collect::<Vec<_>>()
        });
        assert_eq!(first, second, "{theme:?}");
    }
}

/// Which of the first eight colours GNU screen gives a palette colour, where the terminal has no
/// more: each of red, green and blue is on if it is the strongest.
fn among_eight(colour: Color) -> Option<u8> {
    let Color::Idx(index) = colour else {
        return None;
    };
    let parts = match index - 16 {
        grey @ 216.. => return Some(if grey < 228 { 0 } else { 7 }),
        cube => [cube / 36, cube / 6 % 6, cube % 6],
    };
    let strongest = parts.into_iter().max()?;
    let bits = parts.into_iter().zip([1, 2, 4]);
    Some(
        bits.filter(|&(part, _)| part == strongest && part > 0)
            .map(|(_, bit)| bit)
            .sum(),
    )
}

#[test]
fn with_only_eight_colours_heads_and_food_stay_apart_and_walls_show() {
    let duel = duel();
    let wall = duel
        .setup()
        .size
        .positions()
        .find(|&at| duel.board().cell(at) == Cell::Wall);
    for &theme in Theme::value_variants() {
        let painted = Painted::new(&picture(&duel), theme, Zoom::Normal);
        let ink = |at| painted.characters(at)[0].fgcolor();
        let colour = |at| among_eight(painted.fills(at)[0].unwrap_or(ink(at)));
        for side in Side::BOTH {
            assert_ne!(
                colour(duel.snake(side).head()),
                colour(duel.foods()[0]),
                "{theme:?}"
            );
        }
        assert_ne!(among_eight(ink(wall.unwrap())), Some(0), "{theme:?}");
    }
}

#[test]
fn the_second_snakes_head_is_far_from_white_in_every_theme() {
    let duel = duel();
    let head = duel.snake(Side::Second).head();
    for &theme in Theme::value_variants() {
        let painted = Painted::new(&picture(&duel), theme, Zoom::Normal);
        // The terminal's own colour is dark on a white background.
        if let Color::Idx(colour) =
            painted.fills(head)[0].unwrap_or(painted.characters(head)[0].fgcolor())
        {
            let [lightness, ..] = as_seen(colour, EYES[0]);
            assert!(lightness < 70.0, "{theme:?}: {lightness}");
        }
    }
}

type Matrix = [[f64; 3]; 3];

/// Ordinary sight, then protanopia and deuteranopia after Machado, Oliveira and Fernandes (2009).
const EYES: [Matrix; 3] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
];

/// From linear sRGB to XYZ, scaled so that white is 1, 1, 1.
const TO_XYZ: Matrix = [
    [0.434, 0.376, 0.190],
    [0.213, 0.715, 0.072],
    [0.018, 0.109, 0.873],
];

/// A colour of the palette as `eye` sees it, in CIELAB.
fn as_seen(index: u8, eye: Matrix) -> [f64; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    };
    let times = |matrix: Matrix, [a, b, c]: [f64; 3]| {
        matrix.map(|row| (row[0] * a + row[1] * b + row[2] * c).clamp(0.0, 1.0))
    };
    let linear = rgb.map(|value| (f64::from(value) / 255.0).powf(2.2));
    let [x, y, z] = times(TO_XYZ, times(eye, linear)).map(f64::cbrt);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn the_small_zooms_colours_stay_apart_under_red_green_colour_blindness() {
    const LEAST_DISTANCE: f64 = 25.0;
    let duel = duel();
    let is_wall = |&at: &Position| duel.board().cell(at) == Cell::Wall;
    let places = duel.snake(Side::First).segments().skip(1).chain([
        duel.snake(Side::Second).segments().nth(1).unwrap(),
        duel.foods()[0],
        duel.setup().size.positions().find(is_wall).unwrap(),
    ]);
    for &theme in Theme::value_variants() {
        let painted = Painted::new(&picture(&duel), theme, Zoom::Small);
        assert_eq!(
            painted.pixel(duel.snake(Side::First).head()),
            Color::Default
        );
        // Black and white stand for the head and the background, either way round.
        let mut colours = vec![16, 231];
        for at in places.clone() {
            let Color::Idx(colour) = painted.pixel(at) else {
                panic!("{theme:?} has no colour at {at:?}");
            };
            for (eye, &other) in EYES
                .iter()
                .flat_map(|&eye| colours.iter().map(move |other| (eye, other)))
            {
                let pairs = as_seen(colour, eye).into_iter().zip(as_seen(other, eye));
                let distance = pairs.map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
                assert!(
                    distance >= LEAST_DISTANCE,
                    "{theme:?}: {colour} and {other} are {distance} apart"
                );
            }
            colours.push(colour);
        }
    }
}

#[test]
fn the_small_zooms_food_stands_out_on_black_and_on_white() {
    let duel = duel();
    for &theme in Theme::value_variants() {
        let painted = Painted::new(&picture(&duel), theme, Zoom::Small);
        let Color::Idx(colour) = painted.pixel(duel.foods()[0]) else {
            panic!("{theme:?} has no colour for its food");
        };
        // Between these, the contrast with either is at least 3 to 1.
        let [lightness, ..] = as_seen(colour, EYES[0]);
        assert!((38.0..=61.5).contains(&lightness), "{theme:?}: {lightness}");
    }
}
