//! What each kind of cell looks like.
//!
//! Colours are mid-tones of the 256-colour palette, which show on dark and
//! light backgrounds alike. Shapes alone are enough to play by.

use super::pen::Style;
use crate::model::{Cell, Direction};

const GREEN: u8 = 34;
const MOSS: u8 = 28;
const TEAL: u8 = 37;
const SLATE: u8 = 67;
const BLUE: u8 = 33;
const ORANGE: u8 = 202;
const AMBER: u8 = 172;
const RED: u8 = 196;
const BRICK: u8 = 160;
const PINK: u8 = 199;
const GREY: u8 = 244;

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
pub(super) struct Look {
    pub glyph: &'static str,
    pub style: Style,
}

const fn look(glyph: &'static str, style: Style) -> Look {
    Look { glyph, style }
}

/// A glyph must wipe out any other that it can replace. So a theme's snake and
/// food either all fill both columns of a cell, or all use only the left one.
#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    floor: Look,
    wall: Look,
    open_edge: Look,
    body: Look,
    /// Up, down, left, right.
    heads: [&'static str; 4],
    head: Style,
    food: Look,
    crash: Look,
    /// The head's colour at the small zoom, where it has no shape.
    head_pixel: u8,
}

const ARROWS: [&str; 4] = ["▲", "▼", "◀", "▶"];

impl Theme {
    pub const ALL: [&Self; 6] = [
        &Self::CLASSIC,
        &Self::ASCII,
        &Self::GARDEN,
        &Self::BLOCKS,
        &Self::EMOJI,
        &Self::CONTRAST,
    ];

    pub const CLASSIC: Self = Self {
        name: "classic",
        floor: look("  ", Style::PLAIN),
        wall: look("■", Style::ink(SLATE)),
        open_edge: look("·", Style::ink(SLATE)),
        body: look("●", Style::ink(GREEN)),
        heads: ARROWS,
        head: Style::ink(GREEN),
        food: look("★", Style::ink(ORANGE)),
        crash: look("✘", ALARM),
        head_pixel: TEAL,
    };

    pub const ASCII: Self = Self {
        name: "ascii",
        floor: look(" ", Style::PLAIN),
        wall: look("#", Style::ink(SLATE)),
        open_edge: look(".", Style::ink(SLATE)),
        body: look("+", Style::ink(GREEN)),
        heads: ["@"; 4],
        food: look("*", Style::ink(ORANGE).bold()),
        crash: look("X", ALARM),
        ..Self::CLASSIC
    };

    pub const GARDEN: Self = Self {
        name: "garden",
        floor: look("■", Style::ink(MOSS)),
        wall: look("□", Style::ink(BRICK)),
        open_edge: look("·", Style::ink(BRICK)),
        body: look("★", Style::ink(AMBER)),
        head: Style::ink(AMBER),
        food: look("♥", Style::ink(PINK)),
        head_pixel: BLUE,
        ..Self::CLASSIC
    };

    // Reversed spaces, because █ is one of the glyphs of uncertain width.
    pub const BLOCKS: Self = Self {
        name: "blocks",
        wall: look("░░", Style::ink(SLATE).reversed()),
        body: look("  ", Style::ink(GREEN).reversed()),
        heads: ["''", "..", ": ", " :"],
        head: Style::ink(TEAL).bold().reversed(),
        food: look("()", Style::ink(ORANGE).reversed()),
        crash: look("><", ALARM.reversed()),
        ..Self::CLASSIC
    };

    // Emoji bring their own colours; these serve the small zoom.
    pub const EMOJI: Self = Self {
        name: "emoji",
        wall: look("🧱", Style::ink(AMBER)),
        body: look("🟢", Style::ink(GREEN)),
        heads: ["😋"; 4],
        food: look("🍎", Style::ink(RED)),
        crash: look("💥", Style::ink(PINK)),
        ..Self::CLASSIC
    };

    // Blue and orange stay apart under every common kind of colour blindness.
    pub const CONTRAST: Self = Self {
        name: "contrast",
        floor: look("  ", Style::PLAIN),
        wall: look("##", Style::ink(GREY).bold()),
        open_edge: look("·", Style::ink(GREY)),
        body: look("  ", Style::ink(BLUE).reversed()),
        heads: ["/\\", "\\/", "<<", ">>"],
        head: STRONG.reversed(),
        food: look("()", Style::ink(208).bold().reversed()),
        crash: look("XX", STRONG.reversed()),
        head_pixel: 220,
    };

    pub fn named(name: &str) -> Option<&'static Self> {
        let is_it = |theme: &&Self| theme.name.eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_it)
    }

    pub(super) fn look(&self, tile: Tile) -> Look {
        match tile {
            Tile::OpenEdge => self.open_edge,
            Tile::Cell(Cell::Empty) => self.floor,
            Tile::Cell(Cell::Wall) => self.wall,
            Tile::Cell(Cell::Food) => self.food,
            Tile::Cell(Cell::Body) => self.body,
            Tile::Cell(Cell::Crash) => self.crash,
            Tile::Cell(Cell::Head(heading)) => {
                let [up, down, left, right] = self.heads;
                let glyph = match heading {
                    Direction::Up => up,
                    Direction::Down => down,
                    Direction::Left => left,
                    Direction::Right => right,
                };
                look(glyph, self.head)
            }
        }
    }

    /// The tile's colour at the small zoom; `None` lets the background show.
    pub(super) fn pixel(&self, tile: Tile) -> Option<u8> {
        match tile {
            Tile::Cell(Cell::Head(_)) => Some(self.head_pixel),
            Tile::Cell(Cell::Crash) => self.crash.style.ink.or(Some(RED)),
            _ => self.look(tile).style.ink,
        }
    }
}
