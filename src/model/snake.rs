//! The snake: a linked list of positions, head first. As it moves it marks its
//! cells on the board, so that nothing has to walk the list.

use std::collections::LinkedList;

use super::{Board, Cell, Direction, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// The body is never empty: `new` takes a head, and `drop_tail` leaves one.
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

    /// Where the snake goes when told to go `wanted`.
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

    /// Every segment, from head to tail.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Position> + Clone {
        self.body.iter().copied()
    }

    /// Marks the whole snake on a new board.
    pub(super) fn lay_on(&self, board: &mut Board) {
        board.set(self.head(), Cell::Head(self.heading));
        for (ahead, segment) in self.segments().zip(self.segments().skip(1)) {
            let way = board.size().direction(segment, ahead, false);
            board.set(segment, Cell::Body(way.unwrap_or(self.heading)));
        }
        self.mark_tail(board);
    }

    pub(super) fn add_head(&mut self, head: Position, heading: Direction, board: &mut Board) {
        let neck = if self.length() == 1 {
            Cell::Tail(heading)
        } else {
            Cell::Body(heading)
        };
        board.set(self.head(), neck);
        board.set(head, Cell::Head(heading));
        self.body.push_front(head);
        self.heading = heading;
    }

    pub(super) fn drop_tail(&mut self, board: &mut Board) {
        board.set(self.tail(), Cell::Empty);
        if self.body.len() > 1 {
            self.body.pop_back();
        }
        self.mark_tail(board);
    }

    fn mark_tail(&self, board: &mut Board) {
        if let Cell::Body(way) = board.cell(self.tail()) {
            board.set(self.tail(), Cell::Tail(way));
        }
    }
}
