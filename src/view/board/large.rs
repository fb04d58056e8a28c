//! The large zoom, where a cell is a small picture of four columns by two rows.
//!
//! The snake is three columns and a row and a half thick. The rest of the cell
//! is the gap between its coils, filled only where it is joined.

use super::{BODY, BoardPainter};
use crate::model::Direction::{Down, Left, Right, Up};
use crate::model::{Cell, Position};
use crate::view::pen::{Pen, Style};
use crate::view::theme::joints::Links;
use crate::view::theme::{Glyphs, Theme, Tile};

impl BoardPainter<'_> {
    pub fn paint_large(&self, pen: &mut Pen, place: Position, tile: Tile) {
        let ((column, row), links) = (self.layout.spot(place), self.links(place, tile));
        let (theme, glyphs) = (self.theme, self.glyphs(self.theme, place));
        let mark = |tile| self.glyphs(Theme::Ascii, place).glyph(tile).text;
        let is_snake = matches!(tile, Tile::Cell(cell) if cell.is_snake());
        // Where colour cannot tell the second snake from the first, its marks do.
        let is_marked = is_snake && self.is_second_snake(place) && !self.window.has_palette();
        let has_half_blocks = theme != Theme::Ascii && !pen.window.may_draw_wide && !is_marked;
        let picture = if has_half_blocks {
            in_half_blocks(tile, links)
        } else {
            in_marks(tile, links)
        };
        let bridge = if has_half_blocks {
            ["█", "▀"]
        } else {
            ["M", " "]
        };
        for ((line, bridge), row) in picture.into_iter().zip(bridge).zip(row..) {
            pen.move_to(column, row);
            let mut write = |line: &str, tile| {
                for character in line.split_inclusive(|_| true) {
                    let (text, style) = drawn(character, tile, glyphs);
                    match text {
                        "M" if theme == Theme::Ascii => pen.write(mark(tile), style),
                        "M" if is_marked => pen.write(mark(tile), style.reversed()),
                        "M" => pen.write(" ", style.reversed()),
                        _ => pen.write(text, style),
                    }
                }
            };
            write(line, tile);
            if is_snake {
                write(if links.has(Right) { bridge } else { " " }, BODY);
            }
        }
    }
}

fn drawn<'a>(character: &'a str, tile: Tile, glyphs: &Glyphs) -> (&'a str, Style) {
    let style = Style {
        foreground: glyphs.glyph(tile).style.main_colour(),
        ..Style::PLAIN
    };
    match (character, tile) {
        ("░", _) | (_, Tile::Cell(Cell::Head(_))) => (character, style.reversed()),
        _ => (character, style),
    }
}

/// A part of the snake leaves out its last column.
fn in_half_blocks(tile: Tile, links: Links) -> [&'static str; 2] {
    let Tile::Cell(cell) = tile else {
        return [" ▄  ", "    "];
    };
    match cell {
        Cell::Wall => ["░░░░"; 2],
        Cell::Bonus => ["█▀█ ", "▀▀▀ "],
        Cell::Food => ["▄█▄ ", " ▀  "],
        Cell::Body(_) if links.has(Down) => ["███"; 2],
        Cell::Body(_) => ["███", "▀▀▀"],
        Cell::Tail(Up) => ["▀█▀", " ▀ "],
        Cell::Tail(Down) => [" █ ", "███"],
        Cell::Tail(Left) => ["█▄▄", "▀  "],
        Cell::Tail(Right) => ["▄▄█", "  ▀"],
        Cell::Crash => ["▀▄▀", "▀ ▀"],
        Cell::Empty | Cell::Head(_) => in_marks(tile, links),
    }
}

/// `M` stands for the tile's mark in `ascii`, or else for a solid block.
fn in_marks(tile: Tile, links: Links) -> [&'static str; 2] {
    let Tile::Cell(cell) = tile else {
        return [" .  ", "    "];
    };
    match cell {
        Cell::Empty => ["    "; 2],
        Cell::Wall => ["####"; 2],
        Cell::Bonus => ["<$> ", "    "],
        Cell::Food => ["(M) ", "    "],
        Cell::Body(_) if links.has(Down) => ["MMM"; 2],
        Cell::Body(_) => ["MMM", "   "],
        Cell::Tail(Up) => [" o ", "   "],
        Cell::Tail(Down) => [" o ", " | "],
        Cell::Tail(Left) => ["-o ", "   "],
        Cell::Tail(Right) => [" o-", "   "],
        Cell::Head(Up) => ["O O", " M "],
        Cell::Head(Down) => [" M ", "O O"],
        Cell::Head(Left) => ["O M", "O  "],
        Cell::Head(Right) => ["M O", "  O"],
        Cell::Crash => ["\\ /", "/ \\"],
    }
}
