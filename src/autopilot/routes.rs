//! Cheapest routes across a board whose cells clear as the tail moves on.

use crate::model::{Grid, Position, Size};

/// The toll of every step must be below this.
const TOLL_LIMIT: usize = 32;

/// The cells to enter, first to last.
pub type Route = Vec<Position>;

/// Returns the first step on which the head may enter each cell: 0 if it is
/// free, 1 for the tail, and so on. `body` runs from tail to head.
pub fn gone_after(size: Size, body: &[Position]) -> Grid<u32> {
    let mut gone = Grid::filled(size, 0);
    for (&segment, step) in body.iter().zip(1..) {
        gone[segment] = step;
    }
    // Even where the neck is the tail, the head cannot turn back into it.
    if let [neck, _] = *body {
        gone[neck] = 2;
    }
    gone
}

#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    step: u32,
    from: Position,
}

/// Dijkstra's search, which goes only as far as it is asked to.
pub struct Routes<F> {
    /// Given a cell and the number of the step that leaves it: where that step may lead, and at what toll.
    moves: F,
    arrivals: Grid<Arrival>,
    /// The cells whose cost is final, cheapest first. The start is the first.
    settled: Vec<Position>,
    /// The cells that are still to be settled, in a ring with a list for each cost. Tolls are
    /// small, so that does for a heap.
    waiting: [Vec<Position>; TOLL_LIMIT],
    count_waiting: usize,
    cost: u32,
}

impl<F: Fn(Position, u32) -> Moves, Moves: Iterator<Item = (Position, u32)>> Routes<F> {
    pub fn new(size: Size, start: Position, moves: F) -> Self {
        let mut routes = Self {
            moves,
            arrivals: Grid::filled(
                size,
                Arrival {
                    cost: u32::MAX,
                    step: 0,
                    from: start,
                },
            ),
            settled: Vec::with_capacity(size.area()),
            waiting: Default::default(),
            count_waiting: 0,
            cost: 0,
        };
        routes.arrivals[start].cost = 0;
        routes.settle(start);
        routes
    }

    /// The cheapest route to a goal. It passes no other goal, since that one would be nearer.
    pub fn route_to_nearest(&mut self, is_goal: impl Fn(Position) -> bool) -> Option<Route> {
        let known = self.settled[1..].iter().copied().find(|&at| is_goal(at));
        let goal =
            known.or_else(|| std::iter::from_fn(|| self.settle_next()).find(|&at| is_goal(at)))?;
        let backwards = std::iter::successors(Some(goal), |&at| Some(self.arrivals[at].from));
        let mut route: Route = backwards.take(self.arrivals[goal].step as usize).collect();
        route.reverse();
        Some(route)
    }

    fn settle_next(&mut self) -> Option<Position> {
        while self.count_waiting > 0 {
            let Some(at) = self.waiting[self.cost as usize % TOLL_LIMIT].pop() else {
                self.cost += 1;
                continue;
            };
            self.count_waiting -= 1;
            // Or else a cheaper way to it has been found since.
            if self.arrivals[at].cost == self.cost {
                self.settle(at);
                return Some(at);
            }
        }
        None
    }

    fn settle(&mut self, from: Position) {
        self.settled.push(from);
        let step = self.arrivals[from].step + 1;
        for (to, toll) in (self.moves)(from, step) {
            let cost = self.cost + toll;
            if cost < self.arrivals[to].cost {
                self.arrivals[to] = Arrival { cost, step, from };
                self.waiting[cost as usize % TOLL_LIMIT].push(to);
                self.count_waiting += 1;
            }
        }
    }
}
