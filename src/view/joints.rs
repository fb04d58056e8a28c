//! Joins a segment to those beside it, with no walk of the snake.

use super::Zoom;
use super::board::{BODY, BoardPainter, WALL};
use super::pen::Pen;
use super::theme::Tile;
use crate::model::{Board, Cell, Direction, Position};

impl BoardPainter<'_> {
    pub fn paint_joined(&self, pen: &mut Pen, place: Position, tile: Tile, joints: &Joints) {
        let ((column, row), glyphs) = (self.layout.spot(place), self.glyphs(place));
        let (glyph, links) = (glyphs.glyph(tile), self.links(place, tile));
        let (text, line) = match tile {
            Tile::Cell(Cell::Body(_) | Cell::Wall) => (joints.corner(links), glyph),
            _ => (glyph.text, glyphs.glyph(BODY)),
        };
        pen.put(column, row, text, glyph.style);
        let bridge = if links.has(Direction::Right) {
            joints.bridge
        } else {
            " "
        };
        pen.write(bridge, line.style);
    }

    pub fn paint_crossings_beside(&self, pen: &mut Pen, place: Position) {
        if self.shows_crossings() {
            let beside = Direction::ALL
                .into_iter()
                .filter_map(|way| self.step(place, way));
            let edges = beside.filter(|&near| self.position(near).is_none());
            edges.for_each(|edge| self.paint_tile(pen, edge));
        }
    }

    pub fn links(&self, place: Position, tile: Tile) -> Links {
        let is_wall = |way| self.step(place, way).and_then(|near| self.tile(near)) == Some(WALL);
        match self.position(place) {
            _ if tile == WALL => Links::wherever(is_wall),
            Some(position) => Links::of_segment(self.picture.board, position),
            None => Links::wherever(|way| {
                self.crossing(place)
                    .is_some_and(|(_, out)| way == out || way == out.opposite())
            }),
        }
    }

    /// Whether a joined body is drawn on through an open edge.
    pub fn shows_crossings(&self) -> bool {
        let is_joined = match self.layout.zoom {
            Zoom::Normal => self.theme.glyphs().joints(BODY).is_some(),
            zoom => zoom == Zoom::Large,
        };
        is_joined && self.picture.board.wraps()
    }

    /// The segment that is joined through this place on the edge, and which way.
    pub fn crossing(&self, edge: Position) -> Option<(Position, Direction)> {
        Direction::ALL.into_iter().find_map(|out| {
            let inside = self.position(self.step(edge, out.opposite())?)?;
            Links::of_segment(self.picture.board, inside)
                .has(out)
                .then_some((inside, out))
        })
    }

    fn step(&self, place: Position, way: Direction) -> Option<Position> {
        self.framed_size().neighbour(place, way, false)
    }
}

/// The sides on which a tile is joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Links(u8);

impl Links {
    pub fn wherever(is_joined: impl Fn(Direction) -> bool) -> Self {
        let bits = Direction::ALL.map(|way| u8::from(is_joined(way)) << way as u8);
        Self(bits.iter().sum())
    }

    /// Each segment points towards the head, so the one behind points here.
    pub fn of_segment(board: &Board, at: Position) -> Self {
        let points =
            |from, way| matches!(board.cell(from), Cell::Body(to) | Cell::Tail(to) if to == way);
        Self::wherever(|way| {
            points(at, way)
                || board
                    .neighbour(at, way)
                    .is_some_and(|near| points(near, way.opposite()))
        })
    }

    pub fn has(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 == 1
    }
}

#[derive(Debug)]
pub(super) struct Joints {
    /// A cell's left column, by its links: up is 1, down 2, left 4 and right 8.
    corners: &'static str,
    /// Its right column, if it is joined to the right.
    pub bridge: &'static str,
}

impl Joints {
    pub fn corner(&self, links: Links) -> &'static str {
        let mut corners = self.corners.split_inclusive(|_| true);
        corners.nth(links.0.into()).unwrap_or(" ")
    }
}

pub(super) const HALF_BLOCKS: Joints = Joints {
    corners: "▀▀██▀▀██▀▀██▀▀██",
    bridge: "▀",
};
pub(super) const HEAVY: Joints = Joints {
    corners: "━┃┃┃━┛┓┫━┗┏┣━┻┳╋",
    bridge: "━",
};
pub(super) const THIN: Joints = Joints {
    corners: "□│││─╯╮┤─╰╭├─┴┬┼",
    bridge: "─",
};

pub(super) const DOUBLE: Joints = Joints {
    corners: "═║║║═╝╗╣═╚╔╠═╩╦╬",
    bridge: "═",
};
