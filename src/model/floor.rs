//! The shape of the open ground, before anything stands on it.

use super::{Direction, Grid, Position, Size};

#[derive(Clone, Debug)]
pub(super) struct Floor {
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
        // The classic board has none, and starts sooner for not searching.
        if self.size().positions().all(|cell| self.open[cell]) {
            return self.clone();
        }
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

    fn reachable_from(&self, start: Position) -> Self {
        let mut open = Grid::filled(self.size(), false);
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut open[cell], true) {
                frontier.extend(self.exits(cell).filter(|&next| !open[next]));
            }
        }
        Self { open, ..*self }
    }
}
