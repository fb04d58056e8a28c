//! Paints cells. A tick and a full repaint both come through `paint_tile`.

mod banner;
mod duel;
mod joints;
mod large;
mod small;

use super::layout::{BORDER_CELLS, Layout};
use super::pen::Pen;
use super::theme::{Glyph, Glyphs, Theme, Tile};
use super::{Picture, Window, Zoom};
use crate::model::{Cell, Direction, Position, Size};

pub use banner::Banner;

const FLOOR: Tile = Tile::Cell(Cell::Empty);
pub const WALL: Tile = Tile::Cell(Cell::Wall);
pub const BODY: Tile = Tile::Cell(Cell::Body(Direction::Right));

/// Paints a board. A place counts from the corner of the border, and a position from that of the
/// board.
pub struct BoardPainter<'a> {
    pub picture: &'a Picture<'a>,
    pub theme: Theme,
    pub window: Window,
    pub layout: Layout,
    pub banner: Option<Banner>,
}

/// Where a position of the board is, counted from the corner of the border.
pub fn place_of(position: Position) -> Position {
    Position::new(position.x + 1, position.y + 1)
}

impl BoardPainter<'_> {
    pub fn paint_changes(&self, pen: &mut Pen, changes: &[Position]) {
        for &position in changes {
            let place = place_of(position);
            self.paint_tile(pen, place);
            self.paint_crossings_beside(pen, place);
        }
    }

    /// Paints onto a cleared screen.
    pub fn paint_all(&self, pen: &mut Pen) {
        let has_blank_floor = self
            .theme
            .glyphs(self.window)
            .glyph(FLOOR)
            .text
            .trim()
            .is_empty();
        let is_blank =
            |place| has_blank_floor && self.tile(place) == Some(FLOOR) && !self.shows_banner(place);
        for place @ Position { x, y } in self.size_with_border().positions() {
            // At the small zoom, the tile above has painted this one too.
            let done =
                self.layout.zoom == Zoom::Small && y % 2 == 1 && !is_blank(Position::new(x, y - 1));
            if !is_blank(place) && !done {
                self.paint_tile(pen, place);
            }
        }
    }

    pub fn paint_tile(&self, pen: &mut Pen, place: Position) {
        let (column, row) = self.layout.spot(place);
        let Some(tile) = self.tile(place) else { return };
        let glyphs = self.glyphs(self.theme, place);
        let Glyph { text, style } = glyphs.glyph_at(tile, place);
        match (self.layout.zoom, glyphs.joints(tile)) {
            (Zoom::Small, _) => self.paint_small(pen, place),
            _ if self.shows_banner(place) => self.paint_banner(pen, place),
            (Zoom::Normal, None) => pen.put_glyph(column, row, text, style),
            (Zoom::Normal, Some(joints)) => self.paint_joined(pen, place, tile, joints),
            (Zoom::Large, _) => self.paint_large(pen, place, tile),
            (Zoom::Map, _) => self.paint_on_map(pen, place, tile),
        }
    }

    fn glyphs(&self, theme: Theme, place: Position) -> &'static Glyphs {
        theme.glyphs_of(self.owner(place), self.window)
    }

    pub fn tile(&self, place: Position) -> Option<Tile> {
        match self.position(place) {
            Some(position) => Some(Tile::Cell(self.picture.board.cell(position))),
            None if !self.size_with_border().contains(place) => None,
            None if !self.picture.board.wraps() => Some(WALL),
            None if self.shows_crossings() && self.crossing(place).is_some() => Some(BODY),
            None => Some(Tile::OpenEdge),
        }
    }

    pub fn position(&self, place: Position) -> Option<Position> {
        let position = Position::new(place.x.checked_sub(1)?, place.y.checked_sub(1)?);
        self.picture
            .board
            .size()
            .contains(position)
            .then_some(position)
    }

    pub fn size_with_border(&self) -> Size {
        let Size { width, height } = self.picture.board.size();
        Size::new(width + BORDER_CELLS, height + BORDER_CELLS)
    }
}
