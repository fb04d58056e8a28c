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

pub const QUIET: Style = Style::ink(GREY);
pub const STRONG: Style = Style::PLAIN.bold();
pub const PRAISE: Style = Style::ink(AMBER).bold();
pub const ALARM: Style = Style::ink(RED).bold();
pub const ACCENT: Style = Style::ink(GREEN).bold();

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
    /// In the order of `Direction::ALL`.
    heads: [&'static str; 4],
    head: Style,
    body: Glyph,
    tail: Glyph,
    /// With these the body is one line, and each glyph has a second column added.
    joints: Option<&'static Joints>,
}

/// At the small zoom, where there are no shapes. The head has the terminal's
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

    /// If the theme joins this tile to its neighbours.
    pub fn joints(&self, tile: Tile) -> Option<&'static Joints> {
        match tile {
            Tile::Cell(Cell::Wall) => self.wall_joints,
            Tile::Cell(cell) if cell.is_snake() => self.snake.joints,
            _ => None,
        }
    }

    /// `None` lets the background show.
    pub fn pixel(&self, tile: Tile) -> Option<Style> {
        Some(Style::ink(match tile {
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
    wall: glyph("■", Style::ink(SLATE)),
    open_edge: glyph("·", Style::ink(SLATE)),
    food: glyph("★", Style::ink(ORANGE)),
    bonus: glyph("◆", Style::ink(BLUE)),
    crash: glyph("✘", ALARM),
    snake: SnakeGlyphs {
        heads: ["▲", "▼", "◀", "▶"],
        head: Style::ink(PINK),
        body: glyph("●", Style::ink(GREEN)),
        tail: glyph("○", Style::ink(GREEN)),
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
    wall: glyph("#", Style::ink(SLATE)),
    open_edge: glyph(".", Style::ink(SLATE)),
    food: glyph("*", Style::ink(ORANGE).bold()),
    bonus: glyph("$", Style::ink(BLUE).bold()),
    crash: glyph("X", ALARM),
    snake: SnakeGlyphs {
        heads: ["@"; 4],
        body: glyph("+", Style::ink(GREEN)),
        tail: glyph("o", Style::ink(GREEN)),
        ..CLASSIC.snake
    },
    ..CLASSIC
};

const GARDEN: Glyphs = Glyphs {
    floor: glyph("·", Style::ink(MOSS)),
    wall: glyph("■", Style::ink(BRICK)),
    open_edge: glyph("□", Style::ink(BRICK)),
    food: glyph("♥", Style::ink(PINK)),
    bonus: glyph("✿", Style::ink(VIOLET)),
    snake: SnakeGlyphs {
        head: Style::ink(BLUE),
        body: glyph("★", Style::ink(AMBER)),
        tail: glyph("☆", Style::ink(TEAL)),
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
    wall: glyph("░░", Style::ink(SLATE).reversed()),
    food: glyph("()", Style::ink(ORANGE).reversed()),
    bonus: glyph("$$", Style::ink(VIOLET).reversed()),
    crash: glyph("><", ALARM.reversed()),
    snake: SnakeGlyphs {
        heads: ["''", "..", ": ", " :"],
        head: Style::ink(PINK).bold().reversed(),
        body: glyph("  ", Style::ink(GREEN).reversed()),
        tail: glyph("░░", Style::ink(GREEN)),
        joints: None,
    },
    ..CLASSIC
};

// Emoji bring their own colours; these serve the large zoom.
const EMOJI: Glyphs = Glyphs {
    wall: glyph("🧱", Style::ink(AMBER)),
    food: glyph("🍎", Style::ink(RED)),
    bonus: glyph("💎", Style::ink(TEAL)),
    crash: glyph("💥", Style::ink(PINK)),
    snake: SnakeGlyphs {
        heads: ["😋"; 4],
        head: Style::ink(TANGERINE),
        body: glyph("🟢", Style::ink(GREEN)),
        tail: glyph("🔹", Style::ink(BLUE)),
        joints: None,
    },
    ..CLASSIC
};

// Blue and orange stay apart under every common kind of colour blindness.
const CONTRAST: Glyphs = Glyphs {
    wall: glyph("##", Style::ink(GREY).bold()),
    open_edge: glyph("·", Style::ink(GREY)),
    food: glyph("()", Style::ink(TANGERINE).bold().reversed()),
    bonus: glyph("$$", STRONG),
    crash: glyph("XX", STRONG.reversed()),
    snake: SnakeGlyphs {
        heads: ["/\\", "\\/", "<<", ">>"],
        head: STRONG.reversed(),
        body: glyph("  ", Style::ink(BLUE).reversed()),
        tail: glyph("oo", Style::ink(BLUE).bold()),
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
    open_edge: glyph("· ", Style::ink(SLATE)),
    food: glyph("◆ ", Style::ink(ORANGE)),
    bonus: glyph("♥ ", Style::ink(PINK)),
    snake: SnakeGlyphs {
        head: Style::ink(AMBER).bold().reversed(),
        body: glyph("▀", Style::ink(GREEN)),
        tail: glyph("▒", Style::ink(TEAL)),
        joints: Some(&joints::HALF_BLOCKS),
        ..CLASSIC.snake
    },
    ..CLASSIC
};

const LINE: Glyphs = Glyphs {
    open_edge: RETRO.open_edge,
    food: glyph("★ ", Style::ink(ORANGE)),
    bonus: glyph("◆ ", Style::ink(BLUE)),
    snake: SnakeGlyphs {
        tail: glyph("○", Style::ink(TEAL)),
        joints: Some(&joints::HEAVY),
        ..CLASSIC.snake
    },
    wall_joints: Some(&joints::THIN),
    ..CLASSIC
};
