//! The cost of the rules and the autopilot, with no terminal.

#[path = "../tests/suite/support/corner.rs"]
mod corner;

use std::hint::black_box;
use std::time::{Duration, Instant};

use snake::autopilot::{Autopilot, Rival, Skill};
use snake::model::{
    Direction, Duel, Game, Grid, Level, Playback, Position, Recording, Setup, Side, Size,
};

const ROUNDS: usize = 15;

fn main() {
    let new = step_cost(&classic(Setup::DEFAULT_SIZE), 500);
    let crowded = step_cost(&nearly_full(), 100_000);
    println!("A step of a new default game        {new:>8.1} ns");
    let ratio = crowded / new;
    println!("A step on 500x500, 99% full         {crowded:>8.1} ns  ({ratio:.2} times)");
    println!(
        "Checking a million moves            {:>8.1} ms",
        check_cost()
    );

    println!(
        "A step back in a million moves      {:>8.1} ms",
        step_back_cost()
    );

    let (mean, _) = decision_cost(classic(Size::new(30, 30)), u64::MAX);
    println!("A decision on 30x30, mean           {mean:>8.1} us");
    let mut walls = Setup::classic(Size::new(500, 280));
    for name in ["open", "obstacles"] {
        let (_, worst) = decision_cost(Game::new(walls.clone(), 1).unwrap(), 20_000);
        let label = format!("The slowest on 500x280, {name}");
        println!(
            "{label:<35} {:>8.1} ms  (a default tick is 125)",
            worst / 1000.0
        );
        walls.obstacles = 5000;
    }
    for (name, setup) in [
        (
            "rooms",
            Setup::for_level(snake::levels::named("rooms").unwrap()),
        ),
        ("500x280, obstacles", walls),
    ] {
        let (game, began) = (Game::new(setup, 1).unwrap(), Instant::now());
        black_box(Autopilot::new(&game));
        println!(
            "Streets on {name:<24} {:>8.1} ms",
            began.elapsed().as_secs_f64() * 1e3
        );
    }
    duels(Skill::Normal, Skill::Easy);
    duels(Skill::Hard, Skill::Normal);
    against_corner(Skill::Easy, 32);
    against_corner(Skill::Normal, 38);
    against_corner(Skill::Hard, 38);
}

fn against_corner(skill: Skill, least_wins: usize) {
    let seeds = 1_000_000..1_000_040;
    let rounds: Vec<_> = seeds
        .map(|seed| corner::against_corner(skill, seed))
        .collect();
    let prompt = rounds
        .iter()
        .filter(|round| round.took_first_food_promptly)
        .count();
    let won = rounds.iter().filter(|round| round.is_won).count();
    let label = format!("First foods that {skill:?} takes promptly");
    println!("{label:<37} {prompt:>6} of {}  (at least 36)", rounds.len());
    let label = format!("Rounds that {skill:?} wins against a corner");
    println!(
        "{label:<37} {won:>6} of {}  (at least {least_wins})",
        rounds.len()
    );
}

/// Each seed is played twice, with the sides swapped.
fn duels(better: Skill, worse: Skill) {
    const DUELS: u64 = 400;
    const MOST_MOVES: u32 = 20_000;
    let (mut wins, mut draws, mut moves, mut thinking) = (0, 0, 0, Duration::ZERO);
    for round in 0..DUELS {
        let (side, seed) = (Side::BOTH[round as usize % 2], 1_000_000 + round / 2);
        let mut duel = Duel::new(Setup::classic(Setup::DEFAULT_SIZE), seed).unwrap();
        let mut stronger = Rival::new(better, side, seed);
        let mut weaker = Rival::new(worse, side.other(), seed);
        let last_move = moves + MOST_MOVES;
        while !duel.is_over() && moves < last_move {
            let mut ways = [weaker.steer(&duel); 2];
            let began = Instant::now();
            ways[side as usize] = stronger.steer(&duel);
            (thinking, moves) = (thinking + began.elapsed(), moves + 1);
            duel.step(ways);
        }
        wins += u32::from(duel.winner() == Some(side));
        draws += u32::from(duel.winner().is_none());
    }
    let label = format!("Rounds that {better:?} wins against {worse:?}");
    println!("{label:<37} {wins:>6} of {DUELS}, with {draws} drawn  (at least 280)");
    let label = format!("A move of {better:?}, mean");
    println!(
        "{label:<35} {:>8.1} us",
        (thinking / moves).as_secs_f64() * 1e6
    );
}

/// Milliseconds, at its worst: the last move but one is as far past a bookmark as any.
fn step_back_cost() -> f64 {
    let mut setup = Setup::classic(Size::new(78, 42));
    setup.wrap = true;
    let mut game = Game::new(setup, 1).unwrap();
    let moves = vec![Direction::Right; 1_000_000];
    moves.iter().for_each(|&direction| _ = game.step(direction));
    let mut playback = Playback::new(Recording::of(&game, &moves)).unwrap();
    playback.seek(moves.len());
    let time = median(|| {
        playback.seek(moves.len());
        let began = Instant::now();
        playback.seek(moves.len() - 1);
        began.elapsed()
    });
    assert_eq!(playback.position(), moves.len() - 1);
    time.as_secs_f64() * 1e3
}

fn classic(size: Size) -> Game {
    Game::new(Setup::classic(size), 1).unwrap()
}

/// A cycle through every cell: to and fro along the rows, and up the left column.
fn lap(size: Size, at: Position) -> Direction {
    let rightwards = at.y % 2 == 1;
    match at {
        Position { x: 0, y } if y + 1 < size.height => Direction::Down,
        _ if rightwards && at.x + 1 < size.width => Direction::Right,
        _ if !rightwards && (at.x > 1 || at.y == 0) => Direction::Left,
        _ => Direction::Up,
    }
}

fn nearly_full() -> Game {
    let size = Size::new(500, 500);
    let onward = |&at: &Position| size.neighbour(at, lap(size, at), false);
    let cycle = std::iter::successors(Some(Position::new(0, 0)), onward);
    let mut body: Vec<Position> = cycle.take(size.area() * 99 / 100).collect();
    body.reverse();
    let heading = lap(size, body[1]);
    let level = Level::new("full".into(), Grid::filled(size, true), body, heading);
    Game::new(Setup::for_level(level.unwrap()), 1).unwrap()
}

fn laps(start: &Game, steps: usize) -> (Game, Vec<Direction>) {
    let mut game = start.clone();
    let step = |_| {
        let direction = lap(game.size(), game.snake().head());
        game.step(direction);
        direction
    };
    let moves = (0..steps).map(step).collect();
    assert!(!game.is_over(), "a finished game would cost nothing");
    (game, moves)
}

/// Nanoseconds.
fn step_cost(start: &Game, steps: usize) -> f64 {
    let (_, moves) = laps(start, steps);
    let time = median(|| {
        let mut game = start.clone();
        let began = Instant::now();
        for &direction in &moves {
            black_box(game.step(direction));
        }
        began.elapsed()
    });
    time.as_secs_f64() * 1e9 / steps as f64
}

/// Milliseconds.
fn check_cost() -> f64 {
    let (game, moves) = laps(&nearly_full(), 1_000_000);
    let recording = Recording::of(&game, &moves);
    let time = median(|| {
        let began = Instant::now();
        black_box(recording.run().unwrap());
        began.elapsed()
    });
    time.as_secs_f64() * 1e3
}

/// The mean and the worst, in microseconds.
fn decision_cost(mut game: Game, most_steps: u64) -> (f64, f64) {
    let mut autopilot = Autopilot::new(&game);
    let (mut total, mut worst) = (0.0, 0.0_f64);
    while !game.is_over() && game.steps() < most_steps {
        let began = Instant::now();
        let direction = autopilot.steer(&game);
        let micros = began.elapsed().as_secs_f64() * 1e6;
        (total, worst) = (total + micros, worst.max(micros));
        game.step(direction);
    }
    (total / game.steps() as f64, worst)
}

fn median(measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = std::iter::repeat_with(measure).take(ROUNDS).collect();
    times.sort();
    times[ROUNDS / 2]
}
