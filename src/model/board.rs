//! What is in each cell, and an index of the cells where food may appear.

use super::floor::Floor;
use super::{Direction, Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Wall,
    Food,
    Body,
    Head(Direction),
    /// The head, after it has hit something.
    Crash,
}

/// Reading and writing a cell are both O(1).
#[derive(Clone, Debug)]
pub(super) struct Board {
    cells: Grid<Cell>,
    /// False in sealed rooms and dead ends.
    fertile: Grid<bool>,
    /// The empty, fertile cells. Food is drawn by its place in this list, so
    /// the order is part of the rules.
    free: Vec<Position>,
    /// For each cell that is in `free`, where.
    slots: Grid<u32>,
}

impl Board {
    /// An empty board for a snake that will start at `start`.
    pub fn new(floor: &Floor, start: Position) -> Self {
        let size = floor.size();
        let mut board = Self {
            cells: Grid::filled(size, Cell::Wall),
            fertile: floor.without_traps(start).open,
            free: Vec::with_capacity(size.area()),
            slots: Grid::filled(size, 0),
        };
        for position in size.positions().filter(|&position| floor.open[position]) {
            board.set(position, Cell::Empty);
        }
        board
    }

    pub fn cell(&self, position: Position) -> Cell {
        self.cells[position]
    }

    pub fn free(&self) -> &[Position] {
        &self.free
    }

    pub fn set(&mut self, position: Position, cell: Cell) {
        let before = std::mem::replace(&mut self.cells[position], cell);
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
