//! What each kind of cell looks like.
//!
//! Colours are mid-tones of the 256-colour palette, which show on dark and
//! light backgrounds alike. Shapes alone are enough to play by.

pub mod joints;
mod second_snake;

use super::Window;
use super::pen::{Colour, Style};
use crate::model::Cell;
use crate::words::Words;
use joints::Joints;

const GREEN: Colour = Colour(34, 2);
const MOSS: Colour = Colour(65, 2);
const TEAL: Colour = Colour(37, 6);
const SLATE: Colour = Colour(67, 4);
const BLUE: Colour = Colour(33, 4);
const ORANGE: Colour = Colour(202, 3);
const TANGERINE: Colour = Colour(208, 3);
const AMBER: Colour = Colour(172, 3);
const RED: Colour = Colour(196, 1);
const BRICK: Colour = Colour(160, 1);
const PINK: Colour = Colour(199, 5);
const VIOLET: Colour = Colour(165, 5);
const GREY: Colour = Colour(244, 7);

pub const QUIET: Style = Style::coloured(GREY);
pub const STRONG: Style = Style::PLAIN.bold();
pub const PRAISE: Style = Style::coloured(AMBER).bold();
pub const ALARM: Style = Style::coloured(RED).bold();
pub const ACCENT: Style = Style::coloured(GREEN).bold();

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
        if window.shows_symbols() {
            Self::Classic
        } else {
            Self::Ascii
        }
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

    pub(super) fn glyphs(self) -> &'static Glyphs {
        match self {
            Self::Classic => &CLASSIC,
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

/// A glyph must wipe out any other that it can replace. So a theme's snake and
/// food either all fill both columns of a cell, or all use only the left one.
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
    body: Glyph,
    tail: Glyph,
    /// The characters that join the body into one line, if the theme does so.
    joints: Option<&'static Joints>,
}

/// The colours of the small zoom, which has no shapes. The head has the terminal's
/// own colour, which stands out on any background, and food differs from the
/// body in its blue, which red-green colour blindness leaves.
#[derive(Debug)]
struct Pixels {
    wall: Colour,
    body: Colour,
    tail: Colour,
    food: Colour,
    bonus: Colour,
}

impl Glyphs {
    pub fn glyph(&self, tile: Tile) -> Glyph {
        let snake = &self.snake;
        match tile {
            Tile::OpenEdge => self.open_edge,
            Tile::Cell(Cell::Empty) => self.floor,
            Tile::Cell(Cell::Wall) => self.wall,
            Tile::Cell(Cell::Food) => self.food,
            Tile::Cell(Cell::Bonus) => self.bonus,
            Tile::Cell(Cell::Head(heading)) => glyph(snake.heads[heading as usize], snake.head),
            Tile::Cell(Cell::Body(_)) => snake.body,
            Tile::Cell(Cell::Tail(_)) => snake.tail,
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

const CLASSIC: Glyphs = Glyphs {
    floor: glyph("  ", Style::PLAIN),
    wall: glyph("■", Style::coloured(SLATE)),
    open_edge: glyph("·", Style::coloured(SLATE)),
    food: glyph("★", Style::coloured(ORANGE)),
    bonus: glyph("◆", Style::coloured(BLUE)),
    crash: glyph("✘", ALARM),
    snake: SnakeGlyphs {
        heads: ["▲", "▼", "◀", "▶"],
        head: Style::coloured(PINK),
        body: glyph("●", Style::coloured(GREEN)),
        tail: glyph("○", Style::coloured(GREEN)),
        joints: None,
    },
    wall_joints: None,
    pixels: Pixels {
        wall: Colour(GREY.0, 4),
        body: GREEN,
        tail: Colour(214, 6),
        food: VIOLET,
        bonus: Colour(BLUE.0, 3),
    },
};

const ASCII: Glyphs = Glyphs {
    floor: glyph(" ", Style::PLAIN),
    wall: glyph("#", Style::coloured(SLATE)),
    open_edge: glyph(".", Style::coloured(SLATE)),
    food: glyph("*", Style::coloured(ORANGE).bold()),
    bonus: glyph("$", Style::coloured(BLUE).bold()),
    crash: glyph("X", ALARM),
    snake: SnakeGlyphs {
        heads: ["@"; 4],
        body: glyph("+", Style::coloured(GREEN)),
        tail: glyph("o", Style::coloured(GREEN)),
        ..CLASSIC.snake
    },
    ..CLASSIC
};

const GARDEN: Glyphs = Glyphs {
    floor: glyph("·", Style::coloured(MOSS)),
    wall: glyph("■", Style::coloured(BRICK)),
    open_edge: glyph("□", Style::coloured(BRICK)),
    food: glyph("♥", Style::coloured(PINK)),
    bonus: glyph("✿", Style::coloured(VIOLET)),
    snake: SnakeGlyphs {
        head: Style::coloured(BLUE),
        body: glyph("★", Style::coloured(AMBER)),
        tail: glyph("☆", Style::coloured(TEAL)),
        ..CLASSIC.snake
    },
    pixels: Pixels {
        wall: MOSS,
        body: AMBER,
        tail: TEAL,
        bonus: BLUE,
        ..CLASSIC.pixels
    },
    ..CLASSIC
};

// Reversed spaces, because █ is one of the glyphs of uncertain width.
const BLOCKS: Glyphs = Glyphs {
    wall: glyph("░░", Style::coloured(SLATE).reversed()),
    food: glyph("()", Style::coloured(ORANGE).reversed()),
    bonus: glyph("$$", Style::coloured(VIOLET).reversed()),
    crash: glyph("><", ALARM.reversed()),
    snake: SnakeGlyphs {
        heads: ["''", "..", ": ", " :"],
        head: Style::coloured(PINK).reversed(),
        body: glyph("  ", Style::coloured(GREEN).reversed()),
        tail: glyph("░░", Style::coloured(GREEN)),
        joints: None,
    },
    ..CLASSIC
};

// Emoji bring their own colours; these serve the large zoom.
const EMOJI: Glyphs = Glyphs {
    wall: glyph("🧱", Style::coloured(AMBER)),
    food: glyph("🍎", Style::coloured(RED)),
    bonus: glyph("💎", Style::coloured(TEAL)),
    crash: glyph("💥", Style::coloured(PINK)),
    snake: SnakeGlyphs {
        heads: ["😋"; 4],
        head: Style::coloured(TANGERINE),
        body: glyph("🟢", Style::coloured(GREEN)),
        tail: glyph("🔹", Style::coloured(BLUE)),
        joints: None,
    },
    ..CLASSIC
};

// Blue and orange stay apart under every common kind of colour blindness.
const CONTRAST: Glyphs = Glyphs {
    wall: glyph("##", Style::coloured(GREY).bold()),
    open_edge: glyph("·", Style::coloured(GREY)),
    food: glyph("()", Style::coloured(TANGERINE).reversed()),
    bonus: glyph("$$", STRONG),
    crash: glyph("XX", STRONG.reversed()),
    snake: SnakeGlyphs {
        heads: ["/\\", "\\/", "<<", ">>"],
        head: STRONG.reversed(),
        body: glyph("  ", Style::coloured(BLUE).reversed()),
        tail: glyph("oo", Style::coloured(BLUE).bold()),
        joints: None,
    },
    pixels: Pixels {
        wall: Colour(GREY.0, 6),
        body: BLUE,
        tail: GREEN,
        food: TANGERINE,
        bonus: VIOLET,
    },
    ..CLASSIC
};

const RETRO: Glyphs = Glyphs {
    wall: BLOCKS.wall,
    open_edge: glyph("· ", Style::coloured(SLATE)),
    food: glyph("◆ ", Style::coloured(ORANGE)),
    bonus: glyph("♥ ", Style::coloured(PINK)),
    snake: SnakeGlyphs {
        head: Style::coloured(AMBER).reversed(),
        body: glyph("▀", Style::coloured(GREEN)),
        tail: glyph("▒", Style::coloured(TEAL)),
        joints: Some(&joints::HALF_BLOCKS),
        ..CLASSIC.snake
    },
    ..CLASSIC
};

const LINE: Glyphs = Glyphs {
    open_edge: RETRO.open_edge,
    food: glyph("★ ", Style::coloured(ORANGE)),
    bonus: glyph("◆ ", Style::coloured(BLUE)),
    snake: SnakeGlyphs {
        tail: glyph("○", Style::coloured(TEAL)),
        joints: Some(&joints::HEAVY),
        ..CLASSIC.snake
    },
    wall_joints: Some(&joints::THIN),
    ..CLASSIC
};
