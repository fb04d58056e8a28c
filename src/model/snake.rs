//! The snake: a linked list of positions, head first.

use std::collections::LinkedList;

use super::{Board, Direction, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Never empty: `new` takes a head, and `drop_tail` leaves one.
    body: LinkedList<Position>,
    heading: Direction,
}

impl Snake {
    pub fn new(
        head: Position,
        rest: impl IntoIterator<Item = Position>,
        heading: Direction,
    ) -> Self {
        let body = std::iter::once(head).chain(rest).collect();
        Self { body, heading }
    }

    pub fn head(&self) -> Position {
        *self.body.front().expect("a snake always has a head")
    }

    pub fn tail(&self) -> Position {
        *self.body.back().expect("a snake always has a head")
    }

    /// The one definition of a legal turn: any that does not lead into the neck.
    pub fn can_turn(&self, direction: Direction, board: &Board) -> bool {
        board.neighbour(self.head(), direction) != self.segments().nth(1)
    }

    /// Where it goes when told to go `wanted`.
    pub(super) fn turned(&self, wanted: Direction, board: &Board) -> Direction {
        if self.can_turn(wanted, board) {
            wanted
        } else {
            self.heading
        }
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// From head to tail.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Position> + Clone {
        self.body.iter().copied()
    }

    pub(super) fn add_head(&mut self, head: Position, heading: Direction) {
        self.body.push_front(head);
        self.heading = heading;
    }

    pub(super) fn drop_tail(&mut self) {
        if self.body.len() > 1 {
            self.body.pop_back();
        }
    }
}
