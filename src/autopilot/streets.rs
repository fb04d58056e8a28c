//! One-way streets, for boards with even sides.
//!
//! Rows run right and left in turn, and columns up and down, so each 2x2 block
//! is a roundabout. A cell has one exit inside its block, and at most one out.
//!
//! Why it is safe: the head's two exits have the same two entrances, the head
//! and the cell diagonal to it. Every segment but the tail was entered from
//! another segment, and that one diagonal cell can have led into only one of
//! them. So the other is free, or is the tail, which moves out of the way. At
//! the edge there is one exit, and the head is its only entrance.
//!
//! Why it is fast: it enters only blocks that are empty or soon will be, and
//! leaves them the way it came. They form a tree, which walls nothing in.
//!
//! Why it wins: if that takes too long, it goes for the food whenever there is
//! a way. Were it to circle for ever, the streets from its circle to the food
//! would be empty, and it would take them.

use super::routes::{Route, Routes, gone_after};
use crate::model::{Direction, Game, Grid, Position, Size};

// Tolls that keep the snake compact, and the middle of the board open.
const TOLL: u32 = 11;
const NEW_BLOCK_SURCHARGE: u32 = 2;
const DISCOUNT_PER_EDGE: u32 = 2;
/// A block counts as empty once the tail is within this share of the board of leaving it.
const OPTIMISM_DIVISOR: usize = 10;

#[derive(Clone, Copy, Debug)]
struct Street {
    inside: Position,
    out: Option<Position>,
    toll: u32,
}

#[derive(Debug)]
pub struct Streets(Grid<Street>);

/// When the snake's hold on the board lapses, in steps from now.
struct Traffic {
    cell_gone: Grid<u32>,
    block_gone: Grid<u32>,
    /// Until when a cell's way out is the lane back beside one that the snake took.
    leads_back: Grid<u32>,
}

impl Streets {
    /// Streets that the snake already obeys, as any straight one does.
    pub fn fit(game: &Game) -> Option<Self> {
        let size = game.size();
        if size.width % 2 == 1 || size.height % 2 == 1 {
            return None;
        }
        let body = body_of(game);
        let mut both_ways = [false, true]
            .into_iter()
            .map(|clockwise| Self::new(size, clockwise));
        both_ways.find(|streets| {
            let obeys = |pair: &[Position]| streets.exits(pair[0]).any(|at| at == pair[1]);
            body.windows(2).all(obeys)
        })
    }

    fn new(size: Size, clockwise: bool) -> Self {
        use Direction::{Down, Left, Right, Up};
        Self(Grid::from_fn(size, |at| {
            let along_row = if (at.y % 2 == 0) == clockwise {
                Right
            } else {
                Left
            };
            let along_column = if (at.x % 2 == 1) == clockwise {
                Down
            } else {
                Up
            };
            let exits = [along_row, along_column].map(|way| size.neighbour(at, way, false));
            let mut exits = exits.into_iter().flatten();
            let at_edge = |at: u16, side: u16| u32::from(at < 2 || at >= side - 2);
            let edges = at_edge(at.x, size.width) + at_edge(at.y, size.height);
            Street {
                inside: exits
                    .clone()
                    .find(|&to| block(to) == block(at))
                    .unwrap_or(at),
                out: exits.find(|&to| block(to) != block(at)),
                toll: TOLL - edges * DISCOUNT_PER_EDGE,
            }
        }))
    }

    /// `hunger` is the number of steps since the last food.
    pub fn plan(&self, game: &Game, hunger: usize) -> Option<Route> {
        let (body, head, foods) = (body_of(game), game.snake().head(), game.foods());
        let traffic = self.traffic(&body);
        let route = if hunger <= 3 * game.size().area() {
            self.tidy_route(&body, &traffic, foods)
        } else {
            self.direct_route(head, &traffic, foods)
        };
        let wait = || self.exits(head).min_by_key(|&at| traffic.cell_gone[at]);
        route.or_else(|| Some(vec![wait()?]))
    }

    /// To the food, unless that would wall in free cells; then one step towards
    /// the nearest of those.
    fn tidy_route(
        &self,
        body: &[Position],
        traffic: &Traffic,
        foods: &[Position],
    ) -> Option<Route> {
        let size = self.0.size();
        let optimism = (size.area() / OPTIMISM_DIVISOR) as u32;
        let routes = Routes::search(size, body[body.len() - 1], |from, step| {
            self.tree_moves(traffic, from, step, optimism)
        });
        let to_food = routes.to_nearest(foods)?;
        let open = self.open_to(&[body, &to_food].concat()[to_food.len() - 1..]);
        let walled_in = size
            .positions()
            .filter(|&at| !open[at] && routes.reaches(at));
        match walled_in.min_by_key(|&at| routes.cost(at)) {
            Some(nearest) => Some(vec![routes.to(nearest)?[0]]),
            None => Some(to_food),
        }
    }

    fn direct_route(&self, head: Position, traffic: &Traffic, foods: &[Position]) -> Option<Route> {
        let routes = Routes::search(self.0.size(), head, |from, _| {
            let free = self.exits(from).filter(|&at| traffic.cell_gone[at] == 0);
            free.map(|at| (at, 1))
        });
        routes.to_nearest(foods)
    }

    /// The cells that `body` covers or its head can reach.
    fn open_to(&self, body: &[Position]) -> Grid<bool> {
        let head = body[body.len() - 1];
        // The end of the tail will be gone before the head could get to it.
        let leaving = body
            .iter()
            .zip(0..)
            .take_while(|(at, index)| at.distance(head) > *index);
        let staying = &body[leaving.count()..];
        let traffic = self.traffic(staying);
        let mut open = Grid::filled(self.0.size(), false);
        staying.iter().for_each(|&at| open[at] = true);
        let mut frontier = vec![head];
        while let Some(from) = frontier.pop() {
            self.tree_moves(&traffic, from, 0, 0).for_each(|(to, _)| {
                if !std::mem::replace(&mut open[to], true) {
                    frontier.push(to);
                }
            });
        }
        open
    }

    /// The moves, with their tolls, that keep the blocks a tree on step number `step`.
    fn tree_moves(
        &self,
        traffic: &Traffic,
        from: Position,
        step: u32,
        optimism: u32,
    ) -> impl Iterator<Item = (Position, u32)> {
        let Street { inside, out, toll } = self.0[from];
        let out = out.and_then(|to| {
            let is_new = traffic.block_gone[block(to)] <= step + optimism;
            match traffic.leads_back[from] > step {
                true => Some((to, toll)),
                false => is_new.then_some((to, toll + NEW_BLOCK_SURCHARGE)),
            }
        });
        let moves = std::iter::once((inside, toll)).chain(out);
        moves.filter(move |&(to, _)| traffic.cell_gone[to] <= step)
    }

    fn traffic(&self, body: &[Position]) -> Traffic {
        let size = self.0.size();
        let mut block_gone = Grid::filled(Size::new(size.width / 2, size.height / 2), 0);
        let mut leads_back = Grid::filled(size, 0);
        block_gone[block(body[0])] = 1;
        for (pair, step) in body.windows(2).zip(1..) {
            let (from, to) = (pair[0], pair[1]);
            block_gone[block(to)] = step + 1;
            if block(from) != block(to) {
                let beside = self.0[from].inside;
                let back = Position::new(to.x + beside.x - from.x, to.y + beside.y - from.y);
                leads_back[back] = step;
            }
        }
        Traffic {
            cell_gone: gone_after(size, body),
            block_gone,
            leads_back,
        }
    }

    fn exits(&self, from: Position) -> impl Iterator<Item = Position> {
        let Street { inside, out, .. } = self.0[from];
        out.into_iter().chain([inside])
    }
}

fn block(at: Position) -> Position {
    Position::new(at.x / 2, at.y / 2)
}

/// From tail to head.
fn body_of(game: &Game) -> Vec<Position> {
    game.snake().segments().rev().collect()
}
