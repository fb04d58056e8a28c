//! Boards as text: `#` wall, `@` head, `+` body, `o` food, `x` crash, `.` floor.

use std::collections::{HashSet, VecDeque};

use snake::autopilot::play_out;
use snake::model::{Cell, Dice, Direction, Game, Position, Setup, Size};

use super::deadline::{Deadline, LONG_TIMEOUT, within};

/// The game drawn in `picture`, inside walls.
pub fn walled(picture: &str) -> Game {
    game_from(picture, false)
}

pub fn wrapped(picture: &str) -> Game {
    game_from(picture, true)
}

/// Food cannot be put down by hand, so this finds a seed that puts it there.
fn game_from(picture: &str, wrap: bool) -> Game {
    let picture = tidy(picture);
    let level = snake::levels::parse(&picture.replace('o', "."), "test").unwrap();
    let mut setup = Setup::for_level(level);
    setup.wrap = wrap;
    (0..10_000)
        .map(|seed| Game::new(setup.clone(), seed).unwrap())
        .find(|game| draw(game) == picture)
        .expect("no seed puts the food there")
}

pub fn classic(width: u16, height: u16, seed: u64) -> Game {
    Game::new(Setup::classic(Size::new(width, height)), seed).unwrap()
}

/// Plays `moves`, written as `U`, `D`, `L` and `R`.
pub fn play(game: &mut Game, moves: &str) {
    for letter in moves.chars() {
        game.step(Direction::from_letter(letter).unwrap());
    }
}

/// The game as the autopilot leaves it.
#[track_caller]
pub fn played_out(setup: &Setup, seed: u64) -> Game {
    let mut game = Game::new(setup.clone(), seed).unwrap();
    let played = within(LONG_TIMEOUT, move || {
        play_out(&mut game);
        game
    });
    played.expect("the autopilot did not finish")
}

pub fn draw(game: &Game) -> String {
    let mark = |x, y| match game.board().cell(Position::new(x, y)) {
        Cell::Empty => '.',
        Cell::Wall => '#',
        Cell::Food => 'o',
        Cell::Bonus => '$',
        Cell::Body(_) | Cell::Tail(_) => '+',
        Cell::Head(_) => '@',
        Cell::Crash => 'x',
    };
    let row = |y| (0..game.size().width).map(|x| mark(x, y)).collect();
    let rows: Vec<String> = (0..game.size().height).map(row).collect();
    rows.join("\n")
}

pub fn tidy(picture: &str) -> String {
    picture.split_whitespace().collect::<Vec<_>>().join("\n")
}

/// Where `picture` shows no food, the food may be anywhere.
#[track_caller]
pub fn assert_board(game: &Game, picture: &str) {
    let mut drawn = draw(game);
    if !picture.contains('o') {
        drawn = drawn.replace('o', ".");
    }
    assert!(drawn == tidy(picture), "the board is:\n{drawn}");
}

/// A setup with a random size, edges, level, obstacles and food.
pub fn random_game(dice: &mut Dice) -> Game {
    let deadline = Deadline::from_now();
    loop {
        deadline.check();
        let size = Size::new(4 + dice.below(9) as u16, 4 + dice.below(7) as u16);
        let mut setup = match snake::levels::names().get(dice.below(32)) {
            Some(name) => Setup::for_level(snake::levels::named(name).unwrap()),
            None => Setup::classic(size),
        };
        setup.wrap = dice.below(2) == 1;
        setup.obstacles = (dice.below(2) * dice.below(12)) as u32;
        if dice.below(3) == 0 {
            setup.foods = (1 + dice.below(20) as u64).try_into().unwrap();
            setup.bonus = dice.below(3) > 0;
        }
        if let Ok(game) = Game::new(setup, dice.below(1 << 30) as u64) {
            return game;
        }
    }
}

/// Mostly safe and hungry, so that games grow long before they end.
pub fn wander(game: &Game, dice: &mut Dice) -> Direction {
    let mut ways = Direction::ALL;
    dice.shuffle(&mut ways);
    let ahead = |way| game.board().neighbour(game.snake().head(), way);
    let is_safe = |at| {
        matches!(
            game.board().cell(at),
            Cell::Empty | Cell::Food | Cell::Bonus
        ) || at == game.snake().tail()
    };
    if dice.below(3) > 0 {
        ways.sort_by_key(|&way| {
            ahead(way)
                .zip(game.foods().first())
                .map(|(at, &food)| at.distance(food))
        });
    }
    let safe = ways
        .into_iter()
        .find(|&way| ahead(way).is_some_and(is_safe));
    safe.unwrap_or(ways[0])
}

/// The first move of the shortest way to a food. Among walls it is far quicker than the autopilot.
pub fn towards_food(game: &Game) -> Direction {
    let (board, head) = (game.board(), game.snake().head());
    let mut seen = HashSet::from([head]);
    let mut queue = VecDeque::from([(head, None)]);
    while let Some((from, first_move)) = queue.pop_front() {
        for way in Direction::ALL {
            let first_move = first_move.unwrap_or(way);
            match board.neighbour(from, way).map(|to| (to, board.cell(to))) {
                Some((_, Cell::Food)) => return first_move,
                Some((to, Cell::Empty | Cell::Bonus)) if seen.insert(to) => {
                    queue.push_back((to, Some(first_move)));
                }
                _ => {}
            }
        }
    }
    wander(game, &mut Dice::new(game.steps()))
}
