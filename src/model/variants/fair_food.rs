//! The first foods of a duel, which favour neither snake.

use std::collections::VecDeque;

use crate::model::{Board, Cell, Dice, Direction, Grid, Position, Snake};

/// Adds foods until there are `wanted`, each as nearly the same distance from both heads as
/// a free cell is. One that must be nearer to one snake is followed by its opposite.
pub fn serve(
    board: &mut Board,
    snakes: &[Snake; 2],
    foods: &mut Vec<Position>,
    wanted: usize,
    dice: &mut Dice,
) {
    let [first, second] = snakes.each_ref().map(|snake| moves_from(snake, board));
    let gap = |cell: Position| first[cell].abs_diff(second[cell]);
    while foods.len() < wanted {
        let Some(least) = board.free().iter().copied().map(gap).min() else {
            return;
        };
        let fairest: Vec<Position> = board
            .free()
            .iter()
            .copied()
            .filter(|&cell| gap(cell) == least)
            .collect();
        let food = fairest[dice.below(fairest.len())];
        let mut cells = vec![food];
        if least > 0 {
            cells.push(board.size().opposite(food));
        }
        for cell in cells {
            if foods.len() < wanted && board.cell(cell) == Cell::Empty {
                board.set(cell, Cell::Food);
                foods.push(cell);
            }
        }
    }
}

/// The fewest moves to each cell, round the walls. Bodies do not count, since they move on.
fn moves_from(snake: &Snake, board: &Board) -> Grid<u32> {
    let mut moves = Grid::filled(board.size(), u32::MAX);
    moves[snake.head()] = 0;
    let mut queue = VecDeque::from([snake.head()]);
    while let Some(from) = queue.pop_front() {
        let is_legal = |&way: &Direction| from != snake.head() || snake.can_turn(way, board);
        let ways = Direction::ALL.into_iter().filter(is_legal);
        for to in ways.filter_map(|way| board.neighbour(from, way)) {
            if moves[to] == u32::MAX && board.cell(to) != Cell::Wall {
                moves[to] = moves[from] + 1;
                queue.push_back(to);
            }
        }
    }
    moves
}
