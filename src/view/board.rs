//! Paints cells. A tick and a full repaint both come through `paint_tile`.

use super::layout::{BORDER_CELLS, Layout};
use super::pen::{Colour, Pen, Style};
use super::theme::{Glyphs, Tile};
use super::{Picture, Zoom};
use crate::model::{Cell, Position, Size};

/// Here `x` and `y` count from the corner of the border, not of the board.
pub(super) struct BoardPainter<'a> {
    pub picture: &'a Picture<'a>,
    pub glyphs: &'a Glyphs,
    pub layout: Layout,
}

impl BoardPainter<'_> {
    pub fn paint_cell(&self, pen: &mut Pen, position: Position) {
        self.paint_tile(pen, position.x + 1, position.y + 1);
    }

    /// Paints onto a cleared screen.
    pub fn paint_all(&self, pen: &mut Pen) {
        let is_blank = |x, y| {
            let glyph = self.tile(x, y).map(|tile| self.glyphs.glyph(tile));
            glyph.is_none_or(|glyph| glyph.style == Style::PLAIN && glyph.text.trim().is_empty())
        };
        for Position { x, y } in self.framed_size().positions() {
            // At the small zoom, the tile above has painted this one too.
            let done = self.layout.zoom == Zoom::Small && y % 2 == 1 && !is_blank(x, y - 1);
            if !is_blank(x, y) && !done {
                self.paint_tile(pen, x, y);
            }
        }
    }

    /// The tiles that show in one character of the terminal.
    pub fn tiles_at(&self, column: u16, row: u16) -> impl Iterator<Item = Tile> {
        let Layout { frame, zoom, .. } = self.layout;
        let halves = frame.contains(column, row).then_some([0, 1]);
        halves.into_iter().flatten().filter_map(move |half| {
            let (x, y) = (column - frame.left, (row - frame.top) * 2 + half);
            self.tile(x / zoom.side(), y / zoom.side())
        })
    }

    fn paint_tile(&self, pen: &mut Pen, x: u16, y: u16) {
        let Layout { frame, zoom, .. } = self.layout;
        let (column, row) = (
            frame.left + x * zoom.side(),
            frame.top + y * zoom.side() / 2,
        );
        if zoom == Zoom::Small {
            let (glyph, style) = half_blocks(self.pixel(x, y & !1), self.pixel(x, y | 1));
            pen.put(column, row, glyph, style);
        } else if let Some(tile) = self.tile(x, y) {
            let glyph = self.glyphs.glyph(tile);
            let copies = zoom.side() / 2;
            for copy in Size::new(copies, copies).positions() {
                pen.put(column + copy.x * 2, row + copy.y, glyph.text, glyph.style);
            }
        }
    }

    fn pixel(&self, x: u16, y: u16) -> Option<Colour> {
        let tile = self.tile(x, y)?;
        // With no shape to show that an edge is open, it is dotted.
        let is_gap = tile == Tile::OpenEdge && (x + y) % 2 == 1;
        self.glyphs.pixel(tile).filter(|_| !is_gap)
    }

    fn tile(&self, x: u16, y: u16) -> Option<Tile> {
        let position = Position::new(x.wrapping_sub(1), y.wrapping_sub(1));
        if self.picture.board.size().contains(position) {
            Some(Tile::Cell(self.picture.board.cell(position)))
        } else if !self.framed_size().contains(Position::new(x, y)) {
            None
        } else if self.picture.board.wraps() {
            Some(Tile::OpenEdge)
        } else {
            Some(Tile::Cell(Cell::Wall))
        }
    }

    fn framed_size(&self) -> Size {
        let Size { width, height } = self.picture.board.size();
        Size::new(width + BORDER_CELLS, height + BORDER_CELLS)
    }
}

/// One character for two cells, one above the other.
fn half_blocks(upper: Option<Colour>, lower: Option<Colour>) -> (&'static str, Style) {
    match (upper, lower) {
        (None, None) => (" ", Style::PLAIN),
        (None, Some(lower)) => ("▄", Style::ink(lower)),
        (Some(upper), Some(lower)) if upper == lower => ("█", Style::ink(upper)),
        (Some(upper), paper) => {
            let style = Style::ink(upper);
            ("▀", Style { paper, ..style })
        }
    }
}
