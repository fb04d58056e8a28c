//! The characters that join a snake or a wall into one line.

use crate::model::Direction;

/// The sides on which a tile is joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Links(u8);

impl Links {
    pub fn wherever(is_joined: impl Fn(Direction) -> bool) -> Self {
        let bits = Direction::ALL.map(|way| u8::from(is_joined(way)) << way as u8);
        Self(bits.iter().sum())
    }

    pub fn has(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 == 1
    }
}

#[derive(Debug)]
pub struct Joints {
    /// A cell's left column, by its links: up is 1, down 2, left 4 and right 8.
    corners: &'static str,
    /// The cell's right column, if it is joined to the right.
    pub bridge: &'static str,
}

impl Joints {
    pub fn corner(&self, links: Links) -> &'static str {
        let mut corners = self.corners.split_inclusive(|_| true);
        corners.nth(links.0.into()).unwrap_or(" ")
    }
}

pub const HALF_BLOCKS: Joints = Joints {
    corners: "▀▀██▀▀██▀▀██▀▀██",
    bridge: "▀",
};
pub const HEAVY: Joints = Joints {
    corners: "━┃┃┃━┛┓┫━┗┏┣━┻┳╋",
    bridge: "━",
};
pub const THIN: Joints = Joints {
    corners: "□│││─╯╮┤─╰╭├─┴┬┼",
    bridge: "─",
};

pub const DOUBLE: Joints = Joints {
    corners: "═║║║═╝╗╣═╚╔╠═╩╦╬",
    bridge: "═",
};
