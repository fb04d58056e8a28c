//! Places, directions and sizes, and a grid indexed by them.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A cell of the board, counted from the top left corner inside the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub x: u16,
    pub y: u16,
}

impl Position {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The fewest moves to `other` on an empty, walled board.
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.x.abs_diff(other.x)) + usize::from(self.y.abs_diff(other.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The direction after a quarter turn clockwise.
    pub fn turned_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The letter that stands for this direction in a recording.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' | 'u' => Some(Self::Up),
            'D' | 'd' => Some(Self::Down),
            'L' | 'l' => Some(Self::Left),
            'R' | 'r' => Some(Self::Right),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    /// The most cells that a board may have across or down.
    pub const LONGEST_SIDE: u16 = 500;

    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, position: Position) -> bool {
        position.x < self.width && position.y < self.height
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Position::new(x, y)))
    }

    /// Where `position` comes in reading order.
    pub fn index_of(self, position: Position) -> usize {
        usize::from(position.y) * usize::from(self.width) + usize::from(position.x)
    }

    /// Where `position` would be if the board were turned half round.
    pub fn opposite(self, position: Position) -> Position {
        let across = |at: u16, side: u16| side.saturating_sub(at + 1);
        Position::new(
            across(position.x, self.width),
            across(position.y, self.height),
        )
    }

    /// The next cell in `direction`, or `None` past an edge that does not wrap.
    #[inline]
    pub fn neighbour(self, from: Position, direction: Direction, wrap: bool) -> Option<Position> {
        let back = |at: u16, side: u16| {
            if at > 0 {
                Some(at - 1)
            } else {
                wrap.then_some(side - 1)
            }
        };
        let forward = |at: u16, side: u16| {
            if at + 1 < side {
                Some(at + 1)
            } else {
                wrap.then_some(0)
            }
        };
        let Position { x, y } = from;
        Some(match direction {
            Direction::Up => Position::new(x, back(y, self.height)?),
            Direction::Down => Position::new(x, forward(y, self.height)?),
            Direction::Left => Position::new(back(x, self.width)?, y),
            Direction::Right => Position::new(forward(x, self.width)?, y),
        })
    }

    /// The direction of the one move that leads from `from` to `to`.
    pub fn direction(self, from: Position, to: Position, wrap: bool) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&way| self.neighbour(from, way, wrap) == Some(to))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// One value for each position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        let values = vec![value; size.area()];
        Self { size, values }
    }

    pub fn from_fn(size: Size, value_at: impl FnMut(Position) -> T) -> Self {
        let values = size.positions().map(value_at).collect();
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.values[self.size.index_of(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        &mut self.values[self.size.index_of(position)]
    }
}
