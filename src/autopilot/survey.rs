//! Finds loops whose streets reach every cell, by trial and error among walls.

use super::loops::Loops;
use super::streets::Streets;
use crate::model::{Board, Dice, Direction, Position, Size};

const ROUNDS: usize = 3000;
/// The rounds to spend while faults remain, since the only other choice is a far slower pilot.
const MOST_ROUNDS: usize = 12_000;
/// The limit on rounds times cells, so that a large board gets fewer rounds.
const MOST_WORK: usize = 30_000_000;

const FAULT_COST: isize = 1000;
const TWIN_COST: isize = 300;

/// How good some streets are.
struct Review {
    /// Cells that no street leads to.
    faults: Vec<Position>,
    /// How bad the streets are. Each second exit takes one off, since it makes for shorter routes.
    cost: isize,
}

/// Lays streets that run whichever way round the end of `body` obeys for longer.
pub fn lay_streets(board: &Board, body: &[Position]) -> Option<Streets> {
    let mut loops = Loops::cover(board);
    let has_walls = loops.cells.len() < board.size().area();
    if has_walls && !improve(&mut loops, board) {
        return None;
    }
    let both_ways = [true, false].map(|is_clockwise| Streets::on(&loops, board, is_clockwise));
    both_ways
        .into_iter()
        .max_by_key(|streets| streets.moves_obeyed(body))
}

/// Redraws windows at random, and keeps each that is no worse. Gives false if faults remain.
fn improve(loops: &mut Loops, board: &Board) -> bool {
    // Its own dice, so that the streets depend on nothing but the floor.
    let mut dice = Dice::new(0);
    let mut best = review(loops, board);
    for round in 0..MOST_ROUNDS.min(MOST_WORK / board.size().area()) {
        if best.faults.is_empty() && round >= ROUNDS {
            break;
        }
        let aims_at_fault = !best.faults.is_empty() && round % 2 == 0;
        let aims = if aims_at_fault {
            &best.faults
        } else {
            &loops.cells
        };
        let aim = aims[dice.below(aims.len())];
        let width = 2 + dice.below(6) as u16;
        let height = 2 + dice.below(6) as u16;
        let mut start = |at: u16, side: u16| at.saturating_sub(dice.below(side.into()) as u16);
        let corner = Position::new(start(aim.x, width), start(aim.y, height));
        let mut ways = Direction::ALL;
        dice.shuffle(&mut ways);

        let is_new = loops.redraw(corner, Size::new(width, height), ways);
        match is_new.then(|| review(loops, board)) {
            Some(new) if new.cost <= best.cost => {
                best = new;
                loops.keep();
            }
            _ => loops.undo(),
        }
    }
    best.faults.is_empty()
}

fn review(loops: &Loops, board: &Board) -> Review {
    let streets = Streets::on(loops, board, true);
    let mut districts = Districts((0..=streets.blocks).collect());
    let mut faults = Vec::new();
    let mut cost = 0;
    let mut count = streets.blocks;
    for &at in &loops.cells {
        let street = &streets.at[at];
        if let Some((to, _)) = street.out {
            if districts.join(street.block, streets.at[to].block) {
                count -= 1;
            }
            cost -= 1;
        } else if street.block == 0 {
            if street.twin.is_none() {
                faults.push(at);
            }
            cost += TWIN_COST;
        }
    }
    cost += FAULT_COST * (faults.len() + count.saturating_sub(1)) as isize;
    if count > 1 {
        let of_cells: Vec<usize> = loops
            .cells
            .iter()
            .map(|&at| districts.of(streets.at[at].block))
            .collect();
        let mut sizes = vec![0; streets.blocks + 1];
        for &district in &of_cells {
            sizes[district] += 1;
        }
        let largest = (1..sizes.len()).max_by_key(|&district| sizes[district]);
        for (&at, district) in loops.cells.iter().zip(of_cells) {
            let is_cut_off = district != 0 && Some(district) != largest;
            if is_cut_off {
                faults.push(at);
            }
        }
    }
    Review { faults, cost }
}

/// Blocks that streets connect, as a union-find forest.
struct Districts(Vec<usize>);

impl Districts {
    fn of(&mut self, mut block: usize) -> usize {
        while self.0[block] != block {
            self.0[block] = self.0[self.0[block]];
            block = self.0[block];
        }
        block
    }

    /// Joins the districts of two blocks, and gives whether they were apart.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let one = self.of(one);
        let other = self.of(other);
        self.0[one.max(other)] = one.min(other);
        one != other
    }
}
