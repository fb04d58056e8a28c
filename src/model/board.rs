//! What is in each cell, and the few ways in which that changes.

use super::terrain::floor::Floor;
use super::{Dice, Direction, Grid, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Wall,
    Food,
    Bonus,
    Head(Direction),
    /// A segment, with the way towards the head. The view joins segments by it.
    Body(Direction),
    Tail(Direction),
    /// The head, after it has hit something.
    Crash,
}

impl Cell {
    pub fn is_snake(self) -> bool {
        matches!(
            self,
            Self::Head(_) | Self::Body(_) | Self::Tail(_) | Self::Crash
        )
    }
}

/// Where a step changed the board. `Board::cell` tells what is there now.
pub type Changes = Vec<Position>;

/// The grid of cells. Reading and writing one are both O(1).
#[derive(Clone, Debug)]
pub struct Board {
    cells: Grid<Cell>,
    wrap: bool,
    /// Where food may appear: not in sealed rooms or dead ends.
    fertile: Grid<bool>,
    /// The empty, fertile cells. Food is drawn by its place in this list, so
    /// the order is part of the rules.
    free: Vec<Position>,
    /// The index in `free` of each cell that is listed there.
    slots: Grid<u32>,
    changes: Changes,
}

impl Board {
    /// An empty board for a snake that will start at `start`.
    pub(super) fn new(floor: &Floor, start: Position) -> Self {
        let size = floor.size();
        let ground = |at| {
            if floor.open[at] {
                Cell::Empty
            } else {
                Cell::Wall
            }
        };
        let mut board = Self {
            cells: Grid::from_fn(size, ground),
            wrap: floor.wrap,
            fertile: floor.without_traps(start).open,
            free: Vec::with_capacity(size.area()),
            slots: Grid::filled(size, 0),
            changes: Changes::new(),
        };
        for position in size.positions() {
            if board.fertile[position] {
                board.list_as_free(position);
            }
        }
        board
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn wraps(&self) -> bool {
        self.wrap
    }

    #[inline]
    pub fn cell(&self, position: Position) -> Cell {
        self.cells[position]
    }

    /// The next cell in `direction`, or `None` past an edge that does not wrap.
    pub fn neighbour(&self, from: Position, direction: Direction) -> Option<Position> {
        self.size().neighbour(from, direction, self.wrap)
    }

    /// The moves between two cells if nothing were in the way.
    pub fn distance(&self, from: Position, to: Position) -> usize {
        let along = |from: u16, to: u16, side: u16| {
            let direct = from.abs_diff(to);
            let round_the_edge = side - direct;
            if self.wrap {
                usize::from(direct.min(round_the_edge))
            } else {
                usize::from(direct)
            }
        };
        along(from.x, to.x, self.size().width) + along(from.y, to.y, self.size().height)
    }

    /// Whether food may ever appear at `position`.
    pub fn is_fertile(&self, position: Position) -> bool {
        self.fertile[position]
    }

    /// The cells from which the next food would be drawn.
    pub fn free(&self) -> &[Position] {
        &self.free
    }

    /// Puts `cell` on a random free one, if there is any.
    pub(super) fn scatter(&mut self, cell: Cell, dice: &mut Dice) -> Option<Position> {
        let position = *self.free.get(dice.below(self.free.len()))?;
        self.set(position, cell);
        Some(position)
    }

    /// Removes the eaten ones from `foods`, and scatters more until there are `wanted` or no cell
    /// is free.
    pub(super) fn stock(&mut self, foods: &mut Vec<Position>, wanted: usize, dice: &mut Dice) {
        foods.retain(|&food| self.cell(food) == Cell::Food);
        while foods.len() < wanted {
            match self.scatter(Cell::Food, dice) {
                Some(food) => foods.push(food),
                None => break,
            }
        }
    }

    /// Every cell that has been set since the last call.
    pub(super) fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    pub(super) fn set(&mut self, position: Position, cell: Cell) {
        let before = std::mem::replace(&mut self.cells[position], cell);
        self.changes.push(position);
        if self.fertile[position] {
            match (before == Cell::Empty, cell == Cell::Empty) {
                (false, true) => self.list_as_free(position),
                (true, false) => self.unlist(position),
                _ => {}
            }
        }
    }

    fn list_as_free(&mut self, position: Position) {
        self.slots[position] = self.free.len() as u32;
        self.free.push(position);
    }

    fn unlist(&mut self, position: Position) {
        let slot = self.slots[position];
        self.free.swap_remove(slot as usize);
        if let Some(&moved) = self.free.get(slot as usize) {
            self.slots[moved] = slot;
        }
    }
}
