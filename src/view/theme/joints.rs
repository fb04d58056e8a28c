//! The characters that join a snake or a wall into one line.

use crate::model::Direction;

/// The sides on which a tile is joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Links(u8);

impl Links {
    pub fn wherever(is_joined: impl Fn(Direction) -> bool) -> Self {
        let mut bits = 0;
        for way in Direction::ALL {
            if is_joined(way) {
                bits |= 1 << way as u8;
            }
        }
        Self(bits)
    }

    pub fn has(self, way: Direction) -> bool {
        self.0 & (1 << way as u8) != 0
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
    pub fn corner(&self, links: Links) -> char {
        self.corners.chars().nth(links.0.into()).unwrap_or(' ')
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
