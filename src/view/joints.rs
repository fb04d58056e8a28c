//! Joins a segment to those beside it, with no walk of the snake.

use crate::model::{Board, Cell, Direction, Position};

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
