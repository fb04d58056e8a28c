//! Carries out a command line.

mod completions;
mod failure;
mod play;
mod print;
mod progress;
mod solve;

use std::env;
use std::io::{self, Write};
use std::path::Path;

use clap::error::ErrorKind;

use crate::cli::{Cli, Command, DuelFlags, SolveFlags};
use crate::controller::{Duelling, Replay, Screensaver, Solo};
use crate::levels;
use crate::model::{Game, Recording};
use crate::settings::{Extent, RuleSettings, Subset};
use crate::storage::{self, Errors, Folder, Store};
use crate::text::printable;

pub use failure::Failure;

/// Carries out `cli`, and gives the exit code.
pub fn run(cli: Cli) -> Result<u8, Failure> {
    let Cli {
        command,
        autopilot,
        recording_path,
        mut settings,
    } = cli;
    let Some(command) = command else {
        read_level(&mut settings.rules)?;
        let step = settings.rules.step;
        return play::open(settings, recording_path, &|session| {
            if autopilot {
                // Remembered from play, it would make a screensaver that stands still.
                session.settings.rules.step = step;
                Screensaver::start(session, None)
            } else {
                Solo::start(session, None)
            }
        });
    };
    if settings.has_rules() || autopilot || recording_path.is_some() {
        let advice = "flags before a subcommand would have no effect; put its own flags after it";
        return Err(Failure::usage(advice));
    }
    let out = &mut io::stdout();
    match command {
        Command::Resume { recording_path } => {
            let mut errors = Errors::default();
            let saved = Folder::locate().open_save(|_| true, &mut errors);
            for error in &errors.0 {
                failure::warn(&error.to_string());
            }
            let saved = saved.ok_or_else(|| Failure::new("there is no saved game to resume"))?;
            play::open(settings, recording_path, &|session| {
                Solo::resume(session, saved.clone())
            })
        }
        Command::Duel(DuelFlags { rival, rules }) => {
            refuse_unused("duel", &rules, rules.for_duel())?;
            settings.rules = rules;
            play::open(settings, None, &|session| {
                Duelling::start(session, None, rival)
            })
        }
        Command::Replay { game, check } => match find_recording(game.as_deref())? {
            (_, game) if check => print::checked_game(out, &game),
            (recording, _) => play::open(settings, None, &|session| {
                session.adopt(&recording.setup)?;
                Replay::start(recording.clone())
            }),
        },
        Command::Scores { json } => print::scores(out, open_store()?.scores(), json),
        Command::Levels { files } => print::levels(out, &files),
        Command::Solve(SolveFlags {
            mut rules,
            games,
            json,
        }) => {
            refuse_unused("solve", &rules, rules.for_solve())?;
            read_level(&mut rules)?;
            solve::run(out, &rules, games, json)
        }
        Command::Completions { shell } => {
            out.write_all(completions::script(shell).as_bytes())?;
            Ok(0)
        }
        Command::Man => print::man(out),
    }
}

/// Prints help or a complaint from clap, which quotes arguments as they came.
pub fn explain(error: &clap::Error) -> u8 {
    if error.kind() == ErrorKind::DisplayHelp && is_h_meant_as_height() {
        return Failure::usage("the height is -H or --height; -h is the help").report();
    }
    let text = error.to_string();
    let text: String = text.lines().map(|line| printable(line) + "\n").collect();
    let _ = if error.use_stderr() {
        io::stderr().write_all(text.as_bytes())
    } else {
        io::stdout().write_all(text.as_bytes())
    };
    error.exit_code() as u8
}

/// Whether the command line has `-h` with a height after it, as in `-h 10`, `-h10` or `-h max`.
fn is_h_meant_as_height() -> bool {
    let mut arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let Some(flag) = arguments.find(|argument| argument.starts_with("-h")) else {
        return false;
    };
    let value = match flag.trim_start_matches(['-', 'h', '=']) {
        "" => arguments.next().unwrap_or_default(),
        attached => attached.to_owned(),
    };
    let is_number = value.starts_with(|first: char| first.is_ascii_digit());
    is_number || value.eq_ignore_ascii_case(Extent::MAX_NAME)
}

fn refuse_unused(command: &str, given: &RuleSettings, used: Subset) -> Result<(), Failure> {
    match used.left_out.split_last() {
        Some((last, others)) if used.rules != *given => {
            let others = others.join(", --");
            Err(Failure::usage(format!(
                "{command} takes no --{others} or --{last}"
            )))
        }
        _ => Ok(()),
    }
}

/// The player's files as a game sees them, so that the saved games count in the tables.
fn open_store() -> Result<Store, Failure> {
    let folder = Folder::locate();
    // A game goes on without tables that cannot be read, but a command about them must fail.
    folder.scores()?;
    let store = Store::new(folder, None);
    failure::warn_of_notices(&store);
    Ok(store)
}

fn find_recording(name: Option<&Path>) -> Result<(Recording, Game), Failure> {
    let (kept, what) = match name {
        None => (Folder::locate().last_game()?, "finished game"),
        Some(name) if name.as_os_str().eq_ignore_ascii_case("best") => {
            let store = open_store()?;
            let best = match store.scores().best_of_all() {
                Some(id) => Some(store.best_game(id)?),
                None => None,
            };
            (best, "high score")
        }
        Some(path) => return Ok(storage::read_recording(path)?),
    };
    match kept {
        Some((stored, game)) => Ok((stored.recording, game)),
        None => Err(Failure::new(format!("there is no {what} to replay yet"))),
    }
}

fn read_level(rules: &mut RuleSettings) -> Result<(), Failure> {
    let Some(name) = &rules.level_name else {
        return Ok(());
    };
    let built_in = name.to_str().and_then(levels::named);
    let level = match built_in {
        Some(level) => Ok(level),
        None => storage::read_level(name).map(|file| file.level),
    };
    // A file here comes before one of the player's own levels.
    let level = level.or_else(|error| {
        if name.is_file() {
            Err(error)
        } else {
            Folder::locate().level_named(name).unwrap_or(Err(error))
        }
    });
    rules.level = match level {
        Err(error) if error.is_not_found() => {
            let name = name.display();
            let names = levels::names().join(", ");
            let cause = format!(
                "--level: '{name}' is neither a file nor a level that `snake levels` lists ({names})"
            );
            return Err(Failure::usage(cause));
        }
        level => Some(level?),
    };
    Ok(())
}
