//! Carries out a command line.

mod failure;
mod flags;
mod play;
mod print;
mod progress;
mod solve;

use std::io::{self, Write};
use std::path::Path;

use crate::cli::{BoardFlags, Cli, Command, PlayFlags};
use crate::model::{Game, Recording, printable};
use crate::storage::{self, Store};

pub use failure::Failure;

/// Gives the exit code.
pub fn run(cli: Cli) -> Result<u8, Failure> {
    let Some(command) = cli.command else {
        return play::new_game(&cli.board, cli.play, cli.looks);
    };
    if cli.board != BoardFlags::default() || cli.play != PlayFlags::default() {
        let advice = "flags before a subcommand would have no effect; put its own flags after it";
        return Err(Failure::usage(advice));
    }
    let out = &mut io::stdout();
    match command {
        Command::Resume { record, looks } => play::resume(record, looks.or(cli.looks)),
        Command::Replay { game, check, looks } => match find_recording(game.as_deref())? {
            (_, game) if check => print::checked_game(out, &game),
            (recording, _) => play::replay(recording, looks.or(cli.looks)),
        },
        Command::Scores { json } => print::scores(out, json),
        Command::Levels { files } => print::levels(out, &files),
        Command::Solve { board, games, json } => solve::run(out, &board, games, json),
        Command::Completions { shell } => print::completions(out, shell),
        Command::Man => print::man(out),
    }
}

/// Prints help or a complaint from clap, which quotes arguments as they came.
pub fn explain(error: &clap::Error) -> u8 {
    let text = error.to_string();
    let text: String = text.lines().map(|line| printable(line) + "\n").collect();
    let _ = match error.use_stderr() {
        true => io::stderr().write_all(text.as_bytes()),
        false => io::stdout().write_all(text.as_bytes()),
    };
    error.exit_code() as u8
}

fn find_recording(name: Option<&Path>) -> Result<(Recording, Game), Failure> {
    let (kept, what) = match name {
        None => (Store::locate().last_game()?, "finished game"),
        Some(name) if name.as_os_str().eq_ignore_ascii_case("best") => {
            (Store::locate().best_game()?, "high score")
        }
        Some(path) => return Ok(storage::read_recording(path)?),
    };
    let missing = || Failure::new(format!("there is no {what} to replay yet"));
    kept.map(|(played, game)| (played.recording, game))
        .ok_or_else(missing)
}
