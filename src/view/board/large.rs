//! The large zoom, where a cell is a small picture of four columns by two rows.
//!
//! The snake is three columns and a row and a half thick. The rest of the cell
//! is the gap between its coils, filled only where it is joined.

use super::{BODY, BoardPainter};
use crate::model::Direction::{Down, Left, Right, Up};
use crate::model::{Cell, Position, Side};
use crate::view::pen::{Pen, Style};
use crate::view::theme::joints::Links;
use crate::view::theme::{Theme, Tile};

impl BoardPainter<'_> {
    pub fn paint_large(&self, pen: &mut Pen, place: Position, tile: Tile) {
        let (column, row) = self.layout.spot(place);
        let links = self.links(place, tile);
        let theme = self.theme;
        let glyphs = self.glyphs(theme, place);
        let mark = |tile| self.glyphs(Theme::Ascii, place).glyph(tile).text;
        let is_snake = matches!(tile, Tile::Cell(cell) if cell.is_snake());
        // Where colour cannot tell the second snake from the first, its marks do.
        let is_marked = is_snake && self.owner(place) == Side::Second && !self.window.has_palette();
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
                for character in line.chars() {
                    let (text, is_reversed) = match character {
                        ' ' => (" ".to_owned(), false),
                        'M' if theme == Theme::Ascii => (mark(tile).to_owned(), is_head(tile)),
                        'M' if is_marked => (mark(tile).to_owned(), true),
                        'M' => (" ".to_owned(), true),
                        '░' | '•' => (character.to_string(), true),
                        _ => (character.to_string(), is_head(tile) && !has_half_blocks),
                    };
                    pen.write(&text, ink(glyphs.glyph(tile).style, is_reversed));
                }
            };
            write(line, tile);
            if is_snake {
                write(if links.has(Right) { bridge } else { " " }, BODY);
            }
        }
    }
}

/// The style of one character of a picture, from that of the cell at the normal zoom.
fn ink(style: Style, is_reversed: bool) -> Style {
    // A filled glyph has its background already, and its own ink shows on any background.
    if is_reversed && style.background.is_some() {
        return style;
    }
    Style {
        foreground: style.main_colour(),
        reverse: is_reversed,
        ..Style::PLAIN
    }
}

fn is_head(tile: Tile) -> bool {
    matches!(tile, Tile::Cell(Cell::Head(_)))
}

/// The two rows of a tile, drawn in half blocks. A part of the snake leaves out its last column.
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
        Cell::Head(Up) => ["▄█▄", "•█•"],
        Cell::Head(Down) => ["•█•", " ▀ "],
        Cell::Head(Left) => ["▄•█", " ▀▀"],
        Cell::Head(Right) => ["█•▄", "▀▀ "],
        Cell::Empty => ["    "; 2],
    }
}

/// The two rows of a tile, drawn in plain characters. `M` stands for the tile's mark in `ascii`, or
/// else for a solid block.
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
        Cell::Head(Up) => ["/M\\", "MMM"],
        Cell::Head(Down) => ["\\M/", "   "],
        Cell::Head(Left) => ["<:M", "   "],
        Cell::Head(Right) => ["M:>", "   "],
        Cell::Crash => ["\\ /", "/ \\"],
    }
}
