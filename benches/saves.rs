//! How long the binary takes to start and to quit beside many saves.
//! docs/performance.md explains each figure.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use snake::autopilot::Autopilot;
use snake::model::{Direction, Game, GameId, Setup};
use snake::storage::{StoredGame, to_json};

const ROUNDS: usize = 9;
/// Quitting may take this many times as long as starting, with 1,000 saves.
const LIMIT: f64 = 3.0;
const SEED: u64 = 1;
/// What ends a frame that paints the whole screen.
const FRAME_END: &str = "\x1b[?2026l";

/// When the player quits a new game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quitting {
    OnceItIsSaved,
    /// While the game's first save is still being written.
    AtOnce,
}

fn main() {
    // It waits for a save without reading the terminal, and macOS would block the game meanwhile.
    if !cfg!(target_os = "linux") {
        return println!("This benchmark runs only on Linux.");
    }
    let plain = Setup::classic(Setup::DEFAULT_SIZE);
    let mut games = vec![played_to(100, plain.clone())];
    for level in snake::levels::all() {
        games.push(played_to(100, Setup::for_level(level)));
    }
    let keys: String = played_to(10, plain)
        .recording
        .moves
        .iter()
        .map(key)
        .collect();

    println!("Medians, ms     Start      Quit  Quit at once");
    for count in [100, 1000] {
        let data = tempfile::tempdir().unwrap();
        let mut starts = Vec::new();
        let mut time_quitting = |quitting| {
            let mut quits = Vec::new();
            for _ in 0..ROUNDS {
                write_saves(data.path(), &games, count);
                let (start, quit) = play(data.path(), &keys, quitting);
                starts.push(start);
                quits.push(quit);
            }
            median_ms(quits)
        };
        let quit = time_quitting(Quitting::OnceItIsSaved);
        let quit_at_once = time_quitting(Quitting::AtOnce);
        let start = median_ms(starts);
        println!("{count:>5} saves {start:>9.1} {quit:>9.1} {quit_at_once:>13.1}");
        if count == 1000 {
            let ratio = quit.max(quit_at_once) / start;
            let verdict = if ratio <= LIMIT { "within" } else { "OVER" };
            println!("Quitting takes {ratio:.1} times as long, {verdict} the limit of {LIMIT}");
        }
    }
}

fn played_to(score: u32, setup: Setup) -> StoredGame {
    let mut game = Game::new(setup, SEED).unwrap();
    let mut autopilot = Autopilot::new(&game);
    let mut moves = Vec::new();
    while game.score() < score {
        let way = autopilot.steer(&game);
        game.step(way);
        moves.push(way);
    }
    StoredGame::new(GameId(0), &game, &moves)
}

fn key(direction: &Direction) -> char {
    match direction {
        Direction::Up => 'w',
        Direction::Left => 'a',
        Direction::Down => 's',
        Direction::Right => 'd',
    }
}

/// Leaves `count` saves in `data`, which are `games` in turn, each with an id of its own. The
/// scores stay as the first round has stored them.
fn write_saves(data: &Path, games: &[StoredGame], count: u64) {
    let _ = fs::remove_file(data.join("save.json"));
    for (number, game) in (1..=count).zip(games.iter().cycle()) {
        let mut game = game.clone();
        game.id = GameId(number);
        fs::write(data.join(format!("save-{number}.json")), to_json(&game)).unwrap();
    }
}

/// Plays `keys` in a new game, and quits. Gives the times from the launch to the first frame, and
/// from `q` to the exit.
fn play(data: &Path, keys: &str, quitting: Quitting) -> (Duration, Duration) {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_snake"));
    command.args(["--step", "--seed", &SEED.to_string()]);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("SNAKE_DATA_DIR", data);
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut screen = terminal.master.try_clone_reader().unwrap();
    let mut keyboard = terminal.master.take_writer().unwrap();

    let launched = Instant::now();
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    read_until(&mut screen, FRAME_END);
    let start = launched.elapsed();

    keyboard.write_all(keys.as_bytes()).unwrap();
    if quitting == Quitting::OnceItIsSaved {
        while !data.join("save.json").exists() {
            assert!(launched.elapsed().as_secs() < 60, "the game was not saved");
            thread::sleep(Duration::from_millis(10));
        }
    }
    let pressed = Instant::now();
    keyboard.write_all(b"q").unwrap();
    let said = read_until(&mut screen, "Saved");
    child.wait().unwrap();
    assert!(!said.contains("could not store"), "{said:?}");
    (start, pressed.elapsed())
}

fn read_until(screen: &mut impl Read, wanted: &str) -> String {
    let mut text = String::new();
    let mut buffer = [0; 8192];
    while !text.contains(wanted) {
        let count = screen.read(&mut buffer).unwrap_or(0);
        assert!(count > 0, "the game ended without {wanted:?}: {text:?}");
        text += &String::from_utf8_lossy(&buffer[..count]);
    }
    text
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
