//! One-way streets on the loops, on which a snake cannot die.
//!
//! A cell has an exit along its loop. Where another loop runs the opposite way
//! on its outer hand, it has a second exit into that one:
//!
//! ```text
//!     o ← p        c leads to d and o
//!     ↑   ↓        p leads to o and d
//!     c → d
//! ```
//!
//! Why it is safe: an edge has one square on its outer hand, so d and o have no
//! entrances but c and p. Say the head is at c. Every segment but the tail was
//! entered from another segment, and p can have led into only one of d and o.
//! So the other is free, or is the tail, which moves out of the way. A cell
//! with one exit is that exit's only entrance.
//!
//! A cell that no loop covers can be the twin of one at an outward bend, since
//! both lie between the same two cells. The two then count as one place.

use super::loops::Loops;
use crate::model::Direction::{self, Down, Left, Right, Up};
use crate::model::{Board, Grid, Position};

#[derive(Clone, Copy, Debug)]
pub struct Street {
    /// The number of the cell's loop, from 1. It is 0 where no loop goes.
    pub block: usize,
    pub inside: Position,
    /// The second exit, and the cell from which the lane beside it leads back.
    pub out: Option<(Position, Position)>,
    pub twin: Option<Position>,
}

#[derive(Debug)]
pub struct Streets {
    pub at: Grid<Street>,
    pub blocks: usize,
    /// The cells in loops: the longest snake that can go on for ever.
    pub places: usize,
}

impl Streets {
    pub fn on(loops: &Loops, board: &Board, is_clockwise: bool) -> Self {
        let ways = orient(loops, board, is_clockwise);
        let street = |at| Street {
            block: 0,
            inside: ways[at]
                .and_then(|way| board.neighbour(at, way))
                .unwrap_or(at),
            out: None,
            twin: None,
        };
        let mut streets = Self {
            at: Grid::from_fn(board.size(), street),
            blocks: 0,
            places: 0,
        };
        for &start in loops.cells.iter().filter(|&&at| ways[at].is_some()) {
            if streets.at[start].block == 0 {
                streets.blocks += 1;
            }
            let mut at = start;
            while streets.at[at].block == 0 {
                streets.at[at].block = streets.blocks;
                streets.places += 1;
                at = streets.at[at].inside;
            }
        }
        for &c in &loops.cells {
            let Some(way) = ways[c] else { continue };
            let outward = if is_clockwise { way.opposite() } else { way }.turned_right();
            let d = streets.at[c].inside;
            let (Some(o), Some(p)) = (board.neighbour(c, outward), board.neighbour(d, outward))
            else {
                continue;
            };
            if ways[p] == Some(way.opposite()) && streets.at[p].block != streets.at[c].block {
                streets.at[c].out = Some((o, p));
            } else if ways[d] == Some(outward)
                && ways[o].is_none()
                && board.is_fertile(o)
                && streets.at[o].twin.is_none()
            {
                streets.at[d].twin = Some(o);
                streets.at[o].twin = Some(d);
            }
        }
        streets
    }

    pub fn exits(&self, from: Position) -> impl Iterator<Item = Position> + use<> {
        let Street { inside, out, .. } = self.at[from];
        out.map(|(to, _)| to).into_iter().chain([inside])
    }

    /// The covered cell that stands for this one.
    pub fn place(&self, at: Position) -> Position {
        let Street { block, twin, .. } = self.at[at];
        match twin {
            Some(twin) if block == 0 => twin,
            _ => at,
        }
    }

    /// How many of the last moves of `body` went by the streets, with no twins.
    pub fn moves_obeyed(&self, body: &[Position]) -> usize {
        let obeys = |pair: &&[Position]| self.exits(pair[0]).any(|to| to == pair[1]);
        body.windows(2).rev().take_while(obeys).count()
    }
}

/// The way along its loop from each cell. Crossing an edge leads from outside
/// to inside or back, so counting edges tells on which hand the inside lies.
fn orient(loops: &Loops, board: &Board, is_clockwise: bool) -> Grid<Option<Direction>> {
    let size = board.size();
    let mut ways = Grid::filled(size, None);
    let mut runs_right = vec![is_clockwise; size.width.into()];
    // Each row crosses every loop an even number of times, and so leaves this as it was.
    let mut runs_up = is_clockwise;
    for &at @ Position { x, y } in &loops.cells {
        if loops.has_edge(at, Right) {
            let runs_right = &mut runs_right[usize::from(x)];
            let (from, way) = if *runs_right {
                (at, Right)
            } else {
                (Position::new(x + 1, y), Left)
            };
            ways[from] = Some(way);
            *runs_right = !*runs_right;
        }
        if loops.has_edge(at, Down) {
            let (from, way) = if runs_up {
                (Position::new(x, y + 1), Up)
            } else {
                (at, Down)
            };
            ways[from] = Some(way);
            runs_up = !runs_up;
        }
    }
    ways
}
