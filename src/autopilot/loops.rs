//! Covers the floor with small loops, which ignore wrap. Each cell has two
//! edges, or none.

use crate::model::Direction::{self, Down, Left, Right, Up};
use crate::model::{Board, Grid, Position, Size};

/// The cells that one search may look at, so that a large board stays cheap.
const REACH: usize = 3000;

pub struct Loops {
    /// The cells where food may appear, in reading order.
    pub cells: Vec<Position>,
    beside: Grid<[Option<Position>; 4]>,
    /// The edges that each cell has, as a bit for each direction.
    edges: Grid<u8>,
    /// The edges that have been toggled since the last `keep`.
    toggled: Vec<(Position, Direction)>,
    /// The checkerboard colour with fewer cells, which a loop could cover in full.
    rarer_colour: bool,
    /// The way by which each cell was entered, and the number of that search.
    trail: Grid<(Direction, u32)>,
    searches: u32,
}

impl Loops {
    pub fn cover(board: &Board) -> Self {
        let size = board.size();
        let is_floor = |at: &Position| board.is_fertile(*at);
        let cells: Vec<Position> = size.positions().filter(is_floor).collect();
        let beside = |at| {
            Direction::ALL.map(|way| {
                size.neighbour(at, way, false)
                    .filter(|to| is_floor(&at) && is_floor(to))
            })
        };
        let mut loops = Self {
            rarer_colour: cells.iter().filter(|&&at| colour(at)).count() * 2 < cells.len(),
            cells: cells.clone(),
            beside: Grid::from_fn(size, beside),
            edges: Grid::filled(size, 0),
            toggled: Vec::new(),
            trail: Grid::filled(size, (Up, 0)),
            searches: 0,
        };
        loops.lay_squares(Position::new(0, 0), &cells);
        for &at in &cells {
            loops.stretch(at);
        }
        loops.take_in(&cells, Direction::ALL);
        loops.keep();
        loops
    }

    /// Erases a window and covers it afresh, trying `ways` in that order. Gives false
    /// if nothing has changed, or if a loop is left open, which only `undo` will put right.
    pub fn redraw(&mut self, corner: Position, window: Size, ways: [Direction; 4]) -> bool {
        let before = self.edges.clone();
        let cells: Vec<Position> = window
            .positions()
            .map(|at| Position::new(corner.x + at.x, corner.y + at.y))
            .filter(|&at| self.edges.size().contains(at))
            .collect();
        for &at in &cells {
            for way in ways {
                if self.has_edge(at, way) {
                    self.toggle(at, way);
                }
            }
        }
        let ends = self
            .toggled
            .iter()
            .filter_map(|&(at, way)| self.beside(at, way))
            .collect();
        self.lay_squares(corner, &cells);
        let is_closed = self.close(ends, ways);
        if is_closed {
            self.take_in(&cells, ways);
        }
        is_closed && self.edges != before
    }

    pub fn keep(&mut self) {
        self.toggled.clear();
    }

    pub fn undo(&mut self) {
        self.undo_to(0);
    }

    pub fn has_edge(&self, at: Position, way: Direction) -> bool {
        self.edges[at] & (1 << way as u8) != 0
    }

    fn degree(&self, at: Position) -> u32 {
        self.edges[at].count_ones()
    }

    fn beside(&self, at: Position, way: Direction) -> Option<Position> {
        self.beside[at][way as usize]
    }

    fn bare_beside(&self, at: Position, way: Direction) -> Option<Position> {
        self.beside(at, way).filter(|&to| self.edges[to] == 0)
    }

    /// Puts a 2x2 loop wherever one fits, at even distances from `corner`.
    fn lay_squares(&mut self, corner: Position, cells: &[Position]) {
        const ROUND: [Direction; 4] = [Right, Down, Left, Up];
        for &at in cells {
            let is_even =
                (at.x - corner.x).is_multiple_of(2) && (at.y - corner.y).is_multiple_of(2);
            if is_even
                && ROUND
                    .into_iter()
                    .try_fold(at, |at, way| self.bare_beside(at, way))
                    .is_some()
            {
                self.toggle_along(at, ROUND);
            }
        }
    }

    /// Bulges a loop over `at` and the next cell, if both are bare and lie beside its edge.
    fn stretch(&mut self, at: Position) {
        for (along, across) in [(Down, Left), (Right, Up), (Down, Right), (Right, Down)] {
            let is_beside_edge = self
                .beside(at, across)
                .is_some_and(|near| self.has_edge(near, along));
            if is_beside_edge && self.degree(at) == 0 && self.bare_beside(at, along).is_some() {
                self.toggle_along(at, [along, across, along.opposite(), across.opposite()]);
            }
        }
    }

    /// Tries to draw each bare cell of the rarer colour into a loop.
    fn take_in(&mut self, cells: &[Position], ways: [Direction; 4]) {
        for &at in cells {
            if self.degree(at) == 0 && colour(at) == self.rarer_colour {
                let before = self.toggled.len();
                let end = self.add_edge(at, ways, false);
                if !end.is_some_and(|end| self.close(vec![end, at], ways)) {
                    self.undo_to(before);
                }
            }
        }
    }

    /// Mends until no cell has just one edge.
    fn close(&mut self, mut ends: Vec<Position>, ways: [Direction; 4]) -> bool {
        while let Some(end) = ends.pop() {
            if self.degree(end) == 1 {
                let Some(other) = self.add_edge(end, ways, true) else {
                    return false;
                };
                ends.push(other);
            }
        }
        true
    }

    /// Toggles the shortest path of gaps and edges in turn, which changes the
    /// degree only at its two ends. The far one gains an edge or, if it `may_cut`,
    /// loses its only one. Gives that far end.
    fn add_edge(
        &mut self,
        start: Position,
        ways: [Direction; 4],
        may_cut: bool,
    ) -> Option<Position> {
        self.searches += 1;
        self.trail[start].1 = self.searches;
        let mut queue = vec![start];
        for next in 0..REACH {
            let from = *queue.get(next)?;
            let needs_edge = colour(from) != colour(start);
            for way in ways {
                let Some(to) = self.beside(from, way) else {
                    continue;
                };
                if self.has_edge(from, way) != needs_edge || self.trail[to].1 == self.searches {
                    continue;
                }
                self.trail[to] = (way, self.searches);
                if self.degree(to) < 2 && (may_cut || !needs_edge) {
                    let mut at = to;
                    while at != start {
                        at = self.toggle(at, self.trail[at].0.opposite());
                    }
                    return Some(to);
                }
                queue.push(to);
            }
        }
        None
    }

    fn toggle_along(&mut self, start: Position, ways: [Direction; 4]) {
        let mut at = start;
        for way in ways {
            at = self.toggle(at, way);
        }
    }

    /// Adds or removes an edge, and gives the cell at its other end.
    fn toggle(&mut self, at: Position, way: Direction) -> Position {
        let Some(to) = self.beside(at, way) else {
            return at;
        };
        self.edges[at] ^= 1 << way as u8;
        self.edges[to] ^= 1 << way.opposite() as u8;
        self.toggled.push((at, way));
        to
    }

    fn undo_to(&mut self, length: usize) {
        for (at, way) in self.toggled.split_off(length) {
            self.toggle(at, way);
        }
        self.toggled.truncate(length);
    }
}

fn colour(at: Position) -> bool {
    (at.x + at.y) % 2 == 1
}
