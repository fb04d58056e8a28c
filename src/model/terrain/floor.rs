//! The shape of the open ground, before anything stands on it.

use std::collections::VecDeque;

use crate::model::{Direction, Grid, Position, Size};

#[derive(Clone, Debug)]
pub struct Floor {
    pub open: Grid<bool>,
    pub wrap: bool,
}

impl Floor {
    pub fn size(&self) -> Size {
        self.open.size()
    }

    pub fn neighbour(&self, from: Position, direction: Direction) -> Option<Position> {
        self.size().neighbour(from, direction, self.wrap)
    }

    /// The open cells one move away.
    pub fn exits(&self, from: Position) -> impl Iterator<Item = Position> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.neighbour(from, direction))
            .filter(|&next| self.open[next])
    }

    /// The part that a snake at `start` can both enter and leave.
    pub fn without_traps(&self, start: Position) -> Self {
        let mut floor = self.reachable_from(start);
        // Closing the tip of a dead end makes the cell before it the new tip.
        let mut suspects: Vec<Position> = self.size().positions().collect();
        while let Some(cell) = suspects.pop() {
            if floor.open[cell] && floor.exits(cell).count() < 2 {
                floor.open[cell] = false;
                suspects.extend(floor.exits(cell));
            }
        }
        floor
    }

    /// The cell farthest from `start`, and the fewest moves that lead there.
    pub fn farthest_from(&self, start: Position) -> (Position, u32) {
        let mut is_seen = Grid::filled(self.size(), false);
        is_seen[start] = true;
        let mut queue = VecDeque::from([(start, 0)]);
        let mut farthest = (start, 0);
        while let Some((cell, moves)) = queue.pop_front() {
            farthest = (cell, moves);
            for next in self.exits(cell) {
                if !is_seen[next] {
                    is_seen[next] = true;
                    queue.push_back((next, moves + 1));
                }
            }
        }
        farthest
    }

    fn reachable_from(&self, start: Position) -> Self {
        let mut open = Grid::filled(self.size(), false);
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if !open[cell] {
                open[cell] = true;
                frontier.extend(self.exits(cell).filter(|&next| !open[next]));
            }
        }
        Self { open, ..*self }
    }
}
