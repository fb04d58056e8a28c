//! Chooses routes along the streets, any of which is safe.
//!
//! Why it is fast: it enters only blocks that are empty or soon will be, and
//! leaves them the way it came. They form a tree, which walls nothing in.
//!
//! Why it wins: if that takes too long, it goes for the food whenever there is
//! a way. Were it to circle for ever, the streets from its circle to the food
//! would be empty, and it would take them. With food on a twin, that is
//! measured and not proved.

use super::routes::{Route, Routes, gone_after};
use super::streets::{Street, Streets};
use crate::model::{Board, Cell, Direction, Game, Grid, Position};

// Tolls that keep the snake compact, and the middle of the board open.
const TOLL: u32 = 11;
const NEW_BLOCK_SURCHARGE: u32 = 2;
const DISCOUNT_PER_WALL: u32 = 2;
/// A block counts as empty once the tail is within this share of the floor of leaving it.
const OPTIMISM_DIVISOR: usize = 10;

#[derive(Debug)]
pub struct Planner {
    pub streets: Streets,
    tolls: Grid<u32>,
}

/// When the snake's hold on the board lapses, in steps from now.
struct Traffic {
    place_gone: Grid<u32>,
    block_gone: Vec<u32>,
    /// The step until which a cell's way out is the lane back beside one that the snake took.
    leads_back: Grid<u32>,
}

impl Planner {
    pub fn new(streets: Streets, board: &Board) -> Self {
        let floor_beside = |at, way| board.neighbour(at, way).filter(|&to| board.is_fertile(to));
        let toll = |at| {
            let is_near_wall = |way| {
                floor_beside(at, way)
                    .and_then(|next| floor_beside(next, way))
                    .is_none()
            };
            let axes = [Direction::Up, Direction::Left]
                .map(|way| is_near_wall(way) || is_near_wall(way.opposite()));
            TOLL - DISCOUNT_PER_WALL * (u32::from(axes[0]) + u32::from(axes[1]))
        };
        Self {
            tolls: Grid::from_fn(board.size(), toll),
            streets,
        }
    }

    /// A route of places. `body` runs from tail to head.
    pub fn plan(&self, game: &Game, body: &[Position], is_impatient: bool) -> Option<Route> {
        let place = |&at: &Position| self.streets.place(at);
        let body: Vec<Position> = body.iter().map(place).collect();
        let foods: Vec<Position> = game.foods().iter().map(place).collect();
        let head = *body.last()?;
        let mut traffic = self.traffic(&body);
        // To eat beside the tail would keep the place full, with the head in it too.
        for &food in &foods {
            if traffic.place_gone[food] > 0 {
                traffic.place_gone[food] += 1;
            }
        }
        let route = if is_impatient {
            self.direct_route(head, &traffic, &foods)
        } else {
            self.tidy_route(game.board(), &body, &traffic, &foods)
        };
        let age = |at| body.iter().position(|&segment| segment == at);
        let wait = || {
            self.streets
                .exits(head)
                .filter(|&at| at != body[body.len() - 2])
                .min_by_key(|&at| age(at))
        };
        route.or_else(|| Some(vec![wait()?]))
    }

    /// Which of a place's cells to enter: the tail's, or else one with food.
    pub fn cell_at(&self, place: Position, game: &Game) -> Position {
        let Some(twin) = self.streets.at[place].twin else {
            return place;
        };
        // With every place taken, one twin more is the win, or as near to it as we come.
        let is_last_meal = game.snake().length() == self.streets.places;
        let rank = |&at: &Position| match game.board().cell(at) {
            Cell::Food if is_last_meal => 3,
            Cell::Tail(_) => 2,
            Cell::Food => 1,
            _ => 0,
        };
        std::cmp::max_by_key(twin, place, rank)
    }

    /// A route to the food. If that would wall in free cells, it is one step towards
    /// the nearest of those.
    fn tidy_route(
        &self,
        board: &Board,
        body: &[Position],
        traffic: &Traffic,
        foods: &[Position],
    ) -> Option<Route> {
        let optimism = (self.streets.places / OPTIMISM_DIVISOR) as u32;
        let mut routes = Routes::new(board.size(), *body.last()?, |from, step| {
            self.tree_moves(traffic, from, step, optimism)
        });
        let to_food = routes.route_to_nearest(|at| foods.contains(&at))?;
        let path = [body, &to_food].concat();
        let body_after_meal = &path[to_food.len() - 1..];
        let open = self.open_to(board, body_after_meal);
        let to_walled_in = open.and_then(|open| routes.route_to_nearest(|at| !open[at]));
        Some(to_walled_in.map_or(to_food, |route| vec![route[0]]))
    }

    fn direct_route(&self, head: Position, traffic: &Traffic, foods: &[Position]) -> Option<Route> {
        let mut routes = Routes::new(self.tolls.size(), head, |from, _| {
            let free = self
                .streets
                .exits(from)
                .filter(|&at| traffic.place_gone[at] == 0);
            free.map(|at| (at, 1))
        });
        routes.route_to_nearest(|at| foods.contains(&at))
    }

    /// The places that `body` covers or its head can reach, unless that is all of them.
    fn open_to(&self, board: &Board, body: &[Position]) -> Option<Grid<bool>> {
        let head = body[body.len() - 1];
        // The end of the tail will be gone before the head could get to it.
        let leaving = body
            .iter()
            .zip(0..)
            .take_while(|&(&at, index)| board.distance(at, head) > index);
        let staying = &body[leaving.count()..];
        let traffic = self.traffic(staying);
        let mut open = Grid::filled(board.size(), false);
        for &at in staying {
            open[at] = true;
        }
        let mut frontier = vec![head];
        let mut count = staying.len();
        while let Some(from) = frontier.pop() {
            for (to, _) in self.tree_moves(&traffic, from, 0, 0) {
                if !open[to] {
                    open[to] = true;
                    frontier.push(to);
                    count += 1;
                }
            }
        }
        (count < self.streets.places).then_some(open)
    }

    /// The moves, with their tolls, that keep the blocks a tree on step number `step`.
    #[inline(always)]
    fn tree_moves(
        &self,
        traffic: &Traffic,
        from: Position,
        step: u32,
        optimism: u32,
    ) -> impl Iterator<Item = (Position, u32)> {
        let Street { inside, out, .. } = self.streets.at[from];
        let toll = self.tolls[from];
        let out = out.and_then(|(to, _)| {
            let is_new = traffic.block_gone[self.streets.at[to].block] <= step + optimism;
            if traffic.leads_back[from] > step {
                Some((to, toll))
            } else {
                is_new.then_some((to, toll + NEW_BLOCK_SURCHARGE))
            }
        });
        let moves = std::iter::once((inside, toll)).chain(out);
        moves.filter(move |&(to, _)| traffic.place_gone[to] <= step)
    }

    fn traffic(&self, body: &[Position]) -> Traffic {
        let size = self.tolls.size();
        let mut block_gone = vec![0; self.streets.blocks + 1];
        let mut leads_back = Grid::filled(size, 0);
        for (index, &at) in body.iter().enumerate() {
            let street = &self.streets.at[at];
            let step = index as u32 + 1;
            block_gone[street.block] = step;
            if let Some((to, back)) = street.out
                && body.get(index + 1) == Some(&to)
            {
                leads_back[back] = step;
            }
        }
        Traffic {
            place_gone: gone_after(size, body),
            block_gone,
            leads_back,
        }
    }
}
