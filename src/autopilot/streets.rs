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
//! Why it is fast: it enters only empty blocks, and leaves them the way it
//! came. The blocks then form a tree, and the snake walls nothing in.
//!
//! Why it wins: if that takes too long, it goes for the food whenever there is
//! a way. Were it to circle for ever, the streets from its circle to the food
//! would be empty, and it would take them.

use super::routes::{Routes, gone_after};
use crate::model::{Direction, Game, Grid, Position, Size};

/// Tolls that keep the snake compact: leaving a block is cheap, a new one dear.
const TOLL_BACK: u32 = 10;
const TOLL_INSIDE: u32 = 15;
const TOLL_NEW_BLOCK: u32 = 34;
/// A block counts as empty this many steps before the tail has left it.
const OPTIMISM: u32 = 5;

#[derive(Clone, Copy, Debug)]
struct Exits {
    inside: Position,
    out: Option<Position>,
}

#[derive(Debug)]
pub struct Streets {
    exits: Grid<Exits>,
}

/// When the snake's hold on the board lapses, in steps from now.
struct Traffic {
    cell_gone: Grid<u32>,
    block_gone: Grid<u32>,
    /// Until when a cell's way out leads back to where its block was entered from.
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
            let obeys = |pair: &[Position]| streets.exits_of(pair[0]).any(|at| at == pair[1]);
            body.windows(2).all(obeys)
        })
    }

    fn new(size: Size, clockwise: bool) -> Self {
        use Direction::{Down, Left, Right, Up};
        let exits = Grid::from_fn(size, |at| {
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
            let ways = [along_row, along_column].map(|way| size.neighbour(at, way, false));
            let find = |inside| {
                ways.into_iter()
                    .flatten()
                    .find(|&to| (block(to) == block(at)) == inside)
            };
            Exits {
                inside: find(true).unwrap_or(at),
                out: find(false),
            }
        });
        Self { exits }
    }

    /// `hunger` is the number of steps since the last food.
    pub fn next(&self, game: &Game, hunger: usize) -> Option<Position> {
        let (body, food) = (body_of(game), game.food()?);
        let head = game.snake().head();
        let traffic = self.traffic(&body);
        let route = if hunger <= 3 * game.size().area() {
            self.tidy_route(&body, &traffic, food)
        } else {
            self.direct_route(head, &traffic, food)
        };
        let wait = || self.exits_of(head).min_by_key(|&at| traffic.cell_gone[at]);
        route.map(|route| route[0]).or_else(wait)
    }

    /// To the food, unless that would wall in free cells; then to the nearest of those.
    fn tidy_route(
        &self,
        body: &[Position],
        traffic: &Traffic,
        food: Position,
    ) -> Option<Vec<Position>> {
        let size = self.exits.size();
        let routes = Routes::search(size, body[body.len() - 1], |from, step| {
            self.tree_moves(traffic, from, step, OPTIMISM)
        });
        let to_food = routes.to(food)?;
        let after = &[body, &to_food].concat()[to_food.len() - 1..];
        let open = self.open_to(after);
        let walled_in = size
            .positions()
            .filter(|&at| !open[at] && routes.reaches(at));
        match walled_in.min_by_key(|&at| routes.cost(at)) {
            Some(nearest) => routes.to(nearest),
            None => Some(to_food),
        }
    }

    fn direct_route(
        &self,
        head: Position,
        traffic: &Traffic,
        food: Position,
    ) -> Option<Vec<Position>> {
        let routes = Routes::search(self.exits.size(), head, |from, _| {
            let free = self.exits_of(from).filter(|&at| traffic.cell_gone[at] == 0);
            free.map(|at| (at, 1))
        });
        routes.to(food)
    }

    /// The cells that `body` covers or its head can reach.
    fn open_to(&self, body: &[Position]) -> Grid<bool> {
        let head = body[body.len() - 1];
        // The end of the tail will be gone before the head could get to it.
        let leaving = body
            .iter()
            .zip(0..)
            .take_while(|(at, index)| at.distance(head) > *index);
        let body = &body[leaving.count()..];
        let traffic = self.traffic(body);
        let mut open = Grid::from_fn(self.exits.size(), |at| traffic.cell_gone[at] > 0);
        let mut frontier = vec![head];
        while let Some(from) = frontier.pop() {
            for (to, _) in self.tree_moves(&traffic, from, 0, 0) {
                if !std::mem::replace(&mut open[to], true) {
                    frontier.push(to);
                }
            }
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
        let Exits { inside, out } = self.exits[from];
        let out = out.and_then(|to| {
            if traffic.leads_back[from] > step {
                Some((to, TOLL_BACK))
            } else {
                (traffic.block_gone[block(to)] <= step + optimism).then_some((to, TOLL_NEW_BLOCK))
            }
        });
        let moves = std::iter::once((inside, TOLL_INSIDE)).chain(out);
        moves.filter(move |&(to, _)| traffic.cell_gone[to] <= step)
    }

    fn traffic(&self, body: &[Position]) -> Traffic {
        let size = self.exits.size();
        let mut block_gone = Grid::filled(Size::new(size.width / 2, size.height / 2), 0);
        let mut leads_back = Grid::filled(size, 0);
        block_gone[block(body[0])] = 1;
        for (pair, step) in body.windows(2).zip(1..) {
            let (from, to) = (pair[0], pair[1]);
            block_gone[block(to)] = step + 1;
            if block(from) != block(to) {
                // The lane back runs beside this one.
                let beside = self.exits[from].inside;
                leads_back[Position::new(to.x + beside.x - from.x, to.y + beside.y - from.y)] =
                    step;
            }
        }
        Traffic {
            cell_gone: gone_after(size, body),
            block_gone,
            leads_back,
        }
    }

    fn exits_of(&self, from: Position) -> impl Iterator<Item = Position> {
        let Exits { inside, out } = self.exits[from];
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
