//! A fixed cycle through the board, with shortcuts while the snake is short.
//!
//! Why it is safe: from tail to head, the body always lies in the cycle's
//! order, within one lap. So all from the head onwards to the tail is free,
//! and the next cell is either free or the tail, which moves out of the way.
//!
//! Why it wins: no move passes the food, so each brings it nearer.
//!
//! With both sides odd, no cycle covers every cell. Then a corner and its
//! diagonal neighbour are twins, which share one place in the order.

use crate::model::{Direction, Game, Grid, Position, Size};

#[derive(Debug)]
pub struct Cycle {
    place: Grid<usize>,
    length: usize,
}

impl Cycle {
    /// A cycle that the snake already lies along, as any snake of 3 does.
    pub fn fit(game: &Game) -> Option<Self> {
        let mirrored = (0..16).filter_map(|bits: u8| {
            let switches = [0, 1, 2, 3].map(|bit| bits >> bit & 1 == 1);
            Self::new(game.size(), switches)
        });
        mirrored.into_iter().find(|cycle| {
            let tail = game.snake().tail();
            let along = game.snake().segments().map(|at| cycle.distance(tail, at));
            along.is_sorted_by(|nearer_head, nearer_tail| nearer_head > nearer_tail)
        })
    }

    fn new(size: Size, [transpose, flip_x, flip_y, reverse]: [bool; 4]) -> Option<Self> {
        let Size { width, height } = size;
        let (width, height) = if transpose {
            (height, width)
        } else {
            (width, height)
        };
        let mut order = comb(width, height)?;
        if reverse {
            order.reverse();
        }
        let on_board = |(x, y): (u16, u16)| {
            let x = if flip_x { width - 1 - x } else { x };
            let y = if flip_y { height - 1 - y } else { y };
            if transpose {
                Position::new(y, x)
            } else {
                Position::new(x, y)
            }
        };
        let mut place = Grid::filled(size, 0);
        for (index, &cell) in order.iter().enumerate() {
            place[on_board(cell)] = index;
        }
        let length = order.len();
        if length < size.area() {
            place[on_board((0, height - 1))] = place[on_board((1, height - 2))];
        }
        Some(Self { place, length })
    }

    pub fn next(&self, game: &Game) -> Option<Position> {
        let (snake, food) = (game.snake(), *game.foods().first()?);
        let ahead = |at| self.distance(snake.head(), at);
        let (to_tail, to_food) = (ahead(snake.tail()), ahead(food));
        let is_allowed = |&at: &Position| match ahead(at) {
            0 => false,
            // Eating at the tail's twin would leave no next cell: only for the win.
            1 if at == food && to_tail == 1 => snake.length() == self.length,
            1 => true,
            // Later, the gaps that a shortcut leaves cost more than it saves.
            jump => {
                let is_short = snake.length() < self.length / 2;
                let passes_food = to_food != 0 && jump >= to_food && at != food;
                is_short && !passes_food && jump + 2 < to_tail
            }
        };
        let neighbours = Direction::ALL.map(|way| game.board().neighbour(snake.head(), way));
        let allowed = neighbours.into_iter().flatten().filter(is_allowed);
        allowed.max_by_key(|&at| (at == food, ahead(at)))
    }

    fn distance(&self, from: Position, to: Position) -> usize {
        (self.place[to] + self.length - self.place[from]) % self.length
    }
}

/// To and fro along the rows, and back up the left column. With both sides
/// odd, the last two rows are crossed in a zigzag, and the corner is left out.
fn comb(width: u16, height: u16) -> Option<Vec<(u16, u16)>> {
    let zigzag = height % 2 == 1;
    if zigzag && width.is_multiple_of(2) {
        return None;
    }
    let mut order = Vec::new();
    for y in 0..if zigzag { height - 2 } else { height } {
        order.extend((1..width).map(|x| (if y % 2 == 0 { x } else { width - x }, y)));
    }
    if zigzag {
        let column = |x: u16| [(x, height - 2 + x % 2), (x, height - 1 - x % 2)];
        order.extend((1..width).rev().flat_map(column));
    }
    order.extend((0..height - u16::from(zigzag)).rev().map(|y| (0, y)));
    Some(order)
}
