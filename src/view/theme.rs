//! What each kind of cell looks like.
//!
//! Colours are mid-tones of the 256-colour palette, which show on dark and
//! light backgrounds alike. Shapes alone are enough to play by.

use super::pen::{Colour, Style};
use crate::model::{Cell, Direction};

const GREEN: Colour = Colour(34, 2);
const MOSS: Colour = Colour(28, 2);
const TEAL: Colour = Colour(37, 6);
const SLATE: Colour = Colour(67, 4);
const BLUE: Colour = Colour(33, 4);
const ORANGE: Colour = Colour(202, 3);
const AMBER: Colour = Colour(172, 3);
const RED: Colour = Colour(196, 1);
const BRICK: Colour = Colour(160, 1);
const PINK: Colour = Colour(199, 5);
const GREY: Colour = Colour(244, 7);

pub(super) const QUIET: Style = Style::ink(GREY);
pub(super) const STRONG: Style = Style::PLAIN.bold();
pub(super) const PRAISE: Style = Style::ink(AMBER).bold();
pub(super) const ALARM: Style = Style::ink(RED).bold();
pub(super) const ACCENT: Style = Style::ink(GREEN).bold();

/// What can stand at a place on the screen: a cell, or the edge of a wrapped board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Cell(Cell),
    OpenEdge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Glyph {
    pub text: &'static str,
    pub style: Style,
}

const fn glyph(text: &'static str, style: Style) -> Glyph {
    Glyph { text, style }
}

/// A glyph must wipe out any other that it can replace. So a theme's snake and
/// food either all fill both columns of a cell, or all use only the left one.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Glyphs {
    floor: Glyph,
    wall: Glyph,
    open_edge: Glyph,
    body: Glyph,
    /// Up, down, left, right.
    heads: [&'static str; 4],
    head: Style,
    food: Glyph,
    crash: Glyph,
    /// The head's colour at the small zoom, where it has no shape.
    head_pixel: Colour,
}

const ARROWS: [&str; 4] = ["▲", "▼", "◀", "▶"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Theme {
    Classic,
    Ascii,
    Garden,
    Blocks,
    Emoji,
    Contrast,
}

impl Theme {
    pub(super) fn glyphs(self) -> &'static Glyphs {
        match self {
            Self::Classic => &Glyphs::CLASSIC,
            Self::Ascii => &Glyphs::ASCII,
            Self::Garden => &Glyphs::GARDEN,
            Self::Blocks => &Glyphs::BLOCKS,
            Self::Emoji => &Glyphs::EMOJI,
            Self::Contrast => &Glyphs::CONTRAST,
        }
    }
}

impl Glyphs {
    const CLASSIC: Self = Self {
        floor: glyph("  ", Style::PLAIN),
        wall: glyph("■", Style::ink(SLATE)),
        open_edge: glyph("·", Style::ink(SLATE)),
        body: glyph("●", Style::ink(GREEN)),
        heads: ARROWS,
        head: Style::ink(GREEN),
        food: glyph("★", Style::ink(ORANGE)),
        crash: glyph("✘", ALARM),
        head_pixel: TEAL,
    };

    const ASCII: Self = Self {
        floor: glyph(" ", Style::PLAIN),
        wall: glyph("#", Style::ink(SLATE)),
        open_edge: glyph(".", Style::ink(SLATE)),
        body: glyph("+", Style::ink(GREEN)),
        heads: ["@"; 4],
        food: glyph("*", Style::ink(ORANGE).bold()),
        crash: glyph("X", ALARM),
        ..Self::CLASSIC
    };

    const GARDEN: Self = Self {
        floor: glyph("■", Style::ink(MOSS)),
        wall: glyph("□", Style::ink(BRICK)),
        open_edge: glyph("·", Style::ink(BRICK)),
        body: glyph("★", Style::ink(AMBER)),
        head: Style::ink(AMBER),
        food: glyph("♥", Style::ink(PINK)),
        head_pixel: BLUE,
        ..Self::CLASSIC
    };

    // Reversed spaces, because █ is one of the glyphs of uncertain width.
    const BLOCKS: Self = Self {
        wall: glyph("░░", Style::ink(SLATE).reversed()),
        body: glyph("  ", Style::ink(GREEN).reversed()),
        heads: ["''", "..", ": ", " :"],
        head: Style::ink(TEAL).bold().reversed(),
        food: glyph("()", Style::ink(ORANGE).reversed()),
        crash: glyph("><", ALARM.reversed()),
        ..Self::CLASSIC
    };

    // Emoji bring their own colours; these serve the small zoom.
    const EMOJI: Self = Self {
        wall: glyph("🧱", Style::ink(AMBER)),
        body: glyph("🟢", Style::ink(GREEN)),
        heads: ["😋"; 4],
        food: glyph("🍎", Style::ink(RED)),
        crash: glyph("💥", Style::ink(PINK)),
        ..Self::CLASSIC
    };

    // Blue and orange stay apart under every common kind of colour blindness.
    const CONTRAST: Self = Self {
        floor: glyph("  ", Style::PLAIN),
        wall: glyph("##", Style::ink(GREY).bold()),
        open_edge: glyph("·", Style::ink(GREY)),
        body: glyph("  ", Style::ink(BLUE).reversed()),
        heads: ["/\\", "\\/", "<<", ">>"],
        head: STRONG.reversed(),
        food: glyph("()", Style::ink(Colour(208, 3)).bold().reversed()),
        crash: glyph("XX", STRONG.reversed()),
        head_pixel: Colour(220, 6),
    };

    pub(super) fn glyph(&self, tile: Tile) -> Glyph {
        match tile {
            Tile::OpenEdge => self.open_edge,
            Tile::Cell(Cell::Empty) => self.floor,
            Tile::Cell(Cell::Wall) => self.wall,
            Tile::Cell(Cell::Food) => self.food,
            Tile::Cell(Cell::Body) => self.body,
            Tile::Cell(Cell::Crash) => self.crash,
            Tile::Cell(Cell::Head(heading)) => {
                let [up, down, left, right] = self.heads;
                let text = match heading {
                    Direction::Up => up,
                    Direction::Down => down,
                    Direction::Left => left,
                    Direction::Right => right,
                };
                glyph(text, self.head)
            }
        }
    }

    /// The tile's colour at the small zoom; `None` lets the background show.
    pub(super) fn pixel(&self, tile: Tile) -> Option<Colour> {
        match tile {
            Tile::Cell(Cell::Head(_)) => Some(self.head_pixel),
            Tile::Cell(Cell::Crash) => self.crash.style.ink.or(Some(RED)),
            _ => self.glyph(tile).style.ink,
        }
    }
}
