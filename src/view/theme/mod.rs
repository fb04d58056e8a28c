//! What each kind of cell looks like.
//!
//! Shapes alone are enough to play by.

mod colours;
pub mod joints;
mod others;
mod second_snake;

use super::Window;
use super::pen::{Colour, Style};
use crate::model::{Cell, Direction, Position};
use crate::words::Words;
use colours::*;
use joints::Joints;
use others::*;

pub const QUIET: Style = Style::coloured(GREY);
pub const STRONG: Style = Style::PLAIN.bold();
pub const PRAISE: Style = Style::coloured(AMBER).bold();
pub const ALARM: Style = Style::coloured(RED).bold();
pub const ACCENT: Style = Style::coloured(JADE).bold();

// The bar's styles. Each brings its own ink, so that it reads the same on any background.
pub const PLAIN_BAND: Style = Style::coloured(BLACK).on(JADE);
pub const REMARK_BAND: Style = Style::coloured(BLACK).on(YELLOW);
pub const PRAISE_BAND: Style = Style::coloured(BLACK).on(GOLD);
pub const ALARM_BAND: Style = Style::coloured(WHITE).on(BRICK);

/// A cell of the large letters at the small zoom.
pub const BANNER_PIXEL: Style = Style::coloured(DEEP_TEAL);

/// One character of the large letters. No piece of any theme looks like it.
pub fn banner_glyph(window: Window) -> Glyph {
    if window.has_palette() {
        glyph(" ", Style::PLAIN.on(DEEP_TEAL))
    } else {
        glyph(":", Style::PLAIN)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Theme {
    Classic,
    Ascii,
    Garden,
    Blocks,
    Emoji,
    Contrast,
    Retro,
    Line,
}

impl Theme {
    pub fn default_in(window: Window) -> Self {
        if window.shows_any_glyph() {
            Self::Classic
        } else {
            Self::Ascii
        }
    }

    /// Whether ✓ and box-drawing characters may stand round the board. A player chooses `ascii`
    /// when the font lacks such symbols.
    pub fn shows_symbols(self, window: Window) -> bool {
        self != Self::Ascii && window.shows_any_glyph()
    }

    pub fn name(self, words: Words) -> String {
        match self {
            Self::Classic => words.classic(),
            Self::Ascii => words.ascii(),
            Self::Garden => words.garden(),
            Self::Blocks => words.blocks(),
            Self::Emoji => words.emoji(),
            Self::Contrast => words.contrast(),
            Self::Retro => words.retro(),
            Self::Line => words.line(),
        }
    }

    pub(super) fn glyphs(self, window: Window) -> &'static Glyphs {
        match self {
            Self::Classic if window.has_palette() => &CLASSIC,
            Self::Classic => &PLAIN,
            Self::Ascii => &ASCII,
            Self::Garden => &GARDEN,
            Self::Blocks => &BLOCKS,
            Self::Emoji => &EMOJI,
            Self::Contrast => &CONTRAST,
            Self::Retro => &RETRO,
            Self::Line => &LINE,
        }
    }
}

/// What can stand at a place on the screen: a cell, or the edge of a wrapped board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Cell(Cell),
    OpenEdge,
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub text: &'static str,
    pub style: Style,
}

const fn glyph(text: &'static str, style: Style) -> Glyph {
    Glyph { text, style }
}

/// How a theme draws each tile. A glyph must wipe out any other that it can replace, so the snake
/// and the food either all fill both columns of a cell, or all use only the left one.
#[derive(Debug)]
pub struct Glyphs {
    floor: Glyph,
    wall: Glyph,
    open_edge: Glyph,
    food: Glyph,
    bonus: Glyph,
    crash: Glyph,
    snake: SnakeGlyphs,
    wall_joints: Option<&'static Joints>,
    pixels: Pixels,
}

#[derive(Debug)]
struct SnakeGlyphs {
    /// The head for each heading, in the order of `Direction::ALL`.
    heads: [&'static str; 4],
    head: Style,
    /// The body in its two tones, which may be the same.
    body: [Glyph; 2],
    tail: [Glyph; 2],
    /// The characters that join the body into one line, if the theme does so.
    joints: Option<&'static Joints>,
}

/// The colours of the small zoom, which has no shapes. The head has the terminal's
/// own colour, which stands out on any background, and the others differ in
/// lightness or in their blue, which red-green colour blindness leaves.
#[derive(Debug)]
struct Pixels {
    wall: Colour,
    body: Colour,
    tail: Colour,
    food: Colour,
    bonus: Colour,
}

impl Glyphs {
    /// The glyph of `tile`, in the first tone.
    pub fn glyph(&self, tile: Tile) -> Glyph {
        self.glyph_at(tile, Position::new(0, 0))
    }

    pub fn glyph_at(&self, tile: Tile, place: Position) -> Glyph {
        let snake = &self.snake;
        match tile {
            Tile::OpenEdge => self.open_edge,
            Tile::Cell(Cell::Empty) => self.floor,
            Tile::Cell(Cell::Wall) => self.wall,
            Tile::Cell(Cell::Food) => self.food,
            Tile::Cell(Cell::Bonus) => self.bonus,
            Tile::Cell(Cell::Head(heading)) => glyph(snake.heads[heading as usize], snake.head),
            Tile::Cell(Cell::Body(way)) => snake.body[tone(way, place)],
            Tile::Cell(Cell::Tail(way)) => snake.tail[tone(way, place)],
            Tile::Cell(Cell::Crash) => self.crash,
        }
    }

    /// The characters that join `tile` to its neighbours, if the theme does so.
    pub fn joints(&self, tile: Tile) -> Option<&'static Joints> {
        match tile {
            Tile::Cell(Cell::Wall) => self.wall_joints,
            Tile::Cell(cell) if cell.is_snake() => self.snake.joints,
            _ => None,
        }
    }

    /// The colour of `tile` at the small zoom. `None` lets the background show.
    pub fn pixel(&self, tile: Tile) -> Option<Style> {
        Some(Style::coloured(match tile {
            Tile::Cell(Cell::Empty) => return None,
            Tile::Cell(Cell::Head(_)) => return Some(Style::PLAIN),
            Tile::Cell(Cell::Wall) | Tile::OpenEdge => self.pixels.wall,
            Tile::Cell(Cell::Food) => self.pixels.food,
            Tile::Cell(Cell::Bonus) => self.pixels.bonus,
            Tile::Cell(Cell::Body(_)) => self.pixels.body,
            Tile::Cell(Cell::Tail(_)) => self.pixels.tail,
            Tile::Cell(Cell::Crash) => RED,
        }))
    }
}

/// Which of the body's two tones a segment has. A level run takes it from its row, and an upright
/// one from its column, so two runs side by side always differ.
fn tone(way: Direction, place: Position) -> usize {
    let line = match way {
        Direction::Left | Direction::Right => place.y,
        Direction::Up | Direction::Down => place.x,
    };
    usize::from(line % 2)
}

/// A glyph whose background fills both columns of its cell.
const fn filled(text: &'static str, foreground: Colour, background: Colour) -> Glyph {
    glyph(text, Style::coloured(foreground).on(background))
}

const CLASSIC: Glyphs = Glyphs {
    wall: filled("■", DUSK, CHARCOAL),
    open_edge: glyph("·", Style::coloured(GREY)),
    food: filled("★", WHITE, RASPBERRY),
    bonus: filled("$$", WHITE, PURPLE),
    crash: filled("✘", WHITE, RED),
    snake: SnakeGlyphs {
        head: Style::coloured(BLACK).on(YELLOW),
        body: [filled("●", MINT, JADE), filled("●", FERN, PINE)],
        tail: [filled("•", MINT, JADE), filled("•", FERN, PINE)],
        ..PLAIN.snake
    },
    ..PLAIN
};

/// The classic theme where there are too few colours for filled glyphs. The other themes start from it.
const PLAIN: Glyphs = Glyphs {
    floor: glyph("  ", Style::PLAIN),
    wall: glyph("■", Style::coloured(SLATE)),
    open_edge: glyph("·", Style::coloured(SLATE)),
    food: glyph("★", Style::coloured(ORANGE)),
    bonus: glyph("$", Style::coloured(VIOLET).bold()),
    crash: glyph("✘", ALARM),
    snake: SnakeGlyphs {
        heads: ["▲", "▼", "◀", "▶"],
        head: Style::coloured(MAGENTA),
        body: [glyph("●", Style::coloured(GREEN)); 2],
        tail: [glyph("○", Style::coloured(GREEN)); 2],
        joints: None,
    },
    wall_joints: None,
    pixels: Pixels {
        wall: Colour(GREY.0, 4),
        body: LIME,
        tail: Colour(FOREST.0, 6),
        food: FUCHSIA,
        bonus: Colour(AZURE.0, 3),
    },
};
