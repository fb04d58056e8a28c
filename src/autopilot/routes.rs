//! Cheapest routes across a board whose cells clear as the tail moves on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::{Grid, Position, Size};

/// The cells to enter, first to last.
pub type Route = Vec<Position>;

/// For each cell, the first step on which the head may enter it: 0 if it is
/// free, 1 for the tail, and so on. `body` runs from tail to head.
pub fn gone_after(size: Size, body: &[Position]) -> Grid<u32> {
    let mut gone = Grid::filled(size, 0);
    for (&segment, step) in body.iter().zip(1..) {
        gone[segment] = step;
    }
    gone
}

#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    step: u32,
    from: Position,
}

pub struct Routes(Grid<Arrival>);

impl Routes {
    /// Dijkstra's search. Given a cell and the number of the step that leaves
    /// it, `moves` gives where that step may lead, and at what cost.
    pub fn search<Moves: Iterator<Item = (Position, u32)>>(
        size: Size,
        start: Position,
        moves: impl Fn(Position, u32) -> Moves,
    ) -> Self {
        let arrival = |cost, step, from| Arrival { cost, step, from };
        let mut arrivals = Grid::filled(size, arrival(u32::MAX, 0, start));
        arrivals[start].cost = 0;
        // Packed into one number, which the heap compares much faster than a tuple.
        let pack =
            |cost, at: Position| u64::from(cost) << 32 | u64::from(at.y) << 16 | u64::from(at.x);
        let mut queue = BinaryHeap::from([Reverse(pack(0, start))]);
        while let Some(Reverse(packed)) = queue.pop() {
            let from = Position::new(packed as u16, (packed >> 16) as u16);
            let here = arrivals[from];
            if packed != pack(here.cost, from) {
                continue;
            }
            moves(from, here.step + 1).for_each(|(to, toll)| {
                let cost = here.cost + toll;
                if cost < arrivals[to].cost {
                    arrivals[to] = arrival(cost, here.step + 1, from);
                    queue.push(Reverse(pack(cost, to)));
                }
            });
        }
        Self(arrivals)
    }

    pub fn reaches(&self, goal: Position) -> bool {
        self.0[goal].step > 0
    }

    pub fn cost(&self, goal: Position) -> u32 {
        self.0[goal].cost
    }

    /// It passes none of the others, since each of those would be nearer.
    pub fn to_nearest(&self, goals: &[Position]) -> Option<Route> {
        self.to(*goals.iter().min_by_key(|&&goal| self.cost(goal))?)
    }

    pub fn to(&self, goal: Position) -> Option<Route> {
        let backwards = std::iter::successors(Some(goal), |&at| Some(self.0[at].from));
        let mut route: Vec<_> = backwards.take(self.0[goal].step as usize).collect();
        route.reverse();
        self.reaches(goal).then_some(route)
    }
}
