//! Joins a segment to those beside it, with no walk of the snake.

use super::{BODY, BoardPainter, WALL};
use crate::model::{Board, Cell, Direction, Position};
use crate::view::Zoom;
use crate::view::pen::Pen;
use crate::view::theme::Tile;
use crate::view::theme::joints::{Joints, Links};

impl BoardPainter<'_> {
    pub fn paint_joined(&self, pen: &mut Pen, place: Position, tile: Tile, joints: &Joints) {
        let (column, row) = self.layout.spot(place);
        let glyphs = self.glyphs(self.theme, place);
        let glyph = glyphs.glyph(tile);
        let links = self.links(place, tile);
        let (text, line) = match tile {
            Tile::Cell(Cell::Body(_) | Cell::Wall) => (joints.corner(links).to_string(), glyph),
            _ => (glyph.text.to_owned(), glyphs.glyph(BODY)),
        };
        pen.put(column, row, &text, glyph.style);
        let bridge = if links.has(Direction::Right) {
            joints.bridge
        } else {
            " "
        };
        pen.write(bridge, line.style);
    }

    pub fn paint_crossings_beside(&self, pen: &mut Pen, place: Position) {
        if !self.shows_crossings() {
            return;
        }
        for way in Direction::ALL {
            if let Some(near) = self.step(place, way)
                && self.position(near).is_none()
            {
                self.paint_tile(pen, near);
            }
        }
    }

    pub fn links(&self, place: Position, tile: Tile) -> Links {
        let is_wall = |way| self.step(place, way).and_then(|near| self.tile(near)) == Some(WALL);
        match self.position(place) {
            _ if tile == WALL => Links::wherever(is_wall),
            Some(position) => links_of_segment(self.picture.board, position),
            None => Links::wherever(|way| {
                self.crossing(place)
                    .is_some_and(|(_, out)| way == out || way == out.opposite())
            }),
        }
    }

    /// Whether a joined body is drawn on through an open edge.
    pub fn shows_crossings(&self) -> bool {
        let is_joined = match self.layout.zoom {
            Zoom::Normal => self.theme.glyphs(self.window).joints(BODY).is_some(),
            zoom => zoom == Zoom::Large,
        };
        is_joined && self.picture.board.wraps()
    }

    /// The segment that is joined through this place on the edge, and which way.
    pub fn crossing(&self, edge: Position) -> Option<(Position, Direction)> {
        Direction::ALL.into_iter().find_map(|out| {
            let inside = self.position(self.step(edge, out.opposite())?)?;
            links_of_segment(self.picture.board, inside)
                .has(out)
                .then_some((inside, out))
        })
    }

    fn step(&self, place: Position, way: Direction) -> Option<Position> {
        self.size_with_border().neighbour(place, way, false)
    }
}

/// The sides on which the segment at `at` is joined. Each segment points towards the head, so the
/// one behind points here.
fn links_of_segment(board: &Board, at: Position) -> Links {
    let points =
        |from, way| matches!(board.cell(from), Cell::Body(to) | Cell::Tail(to) if to == way);
    Links::wherever(|way| {
        points(at, way)
            || board
                .neighbour(at, way)
                .is_some_and(|near| points(near, way.opposite()))
    })
}
