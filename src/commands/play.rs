//! The commands that open the game on the terminal. All that can be refused is
//! refused before the terminal is touched.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;

use super::Failure;
use super::failure::{warn, warn_of_notices};
use crate::controller::{self, Achieved, App, Farewell, Session, Started, Summary};
use crate::settings::{Settings, Unplayable};
use crate::storage::{Folder, Holdup, RecordingFile, Store};
use crate::terminal;
use crate::view::Theme;

pub fn open(
    mut flags: Settings,
    recording_path: Option<PathBuf>,
    start: &dyn Fn(&mut Session) -> Started,
) -> Result<u8, Failure> {
    if flags.preferences.theme.is_none() {
        flags.preferences.theme = theme_from_environment()?;
    }
    let window = flags.preferences.correct(terminal::window());
    let folder = Folder::locate();
    let recording_file = match recording_path {
        Some(path) => RecordingFile::check(path, &folder)?,
        None => None,
    };
    // Without a terminal, a complaint about its size would mislead.
    if let Err(cause) = terminal::check() {
        return Err(match flags.game(window, 0) {
            Err(Unplayable::Setup(error)) => error.into(),
            _ => Failure::new(cause),
        });
    }

    let mut store = Store::new(folder, recording_file);
    // The tests set this, so that what they see does not depend on the speed of the disk.
    if let Ok(text) = env::var("SNAKE_TEST_DISK_TIMEOUT")
        && let Ok(seconds) = text.parse::<u8>()
    {
        store.timeout = Duration::from_secs(seconds.into());
    }
    let mut session = Session::new(flags.clone(), window, store);
    let started = session.start_as_remembered(|session| {
        let started = start(session);
        match &started {
            Ok(mode) => flags.check_fit_at_own_zoom(mode.setup().size, window)?,
            Err(Unplayable::TooBig(board, ..)) => flags.check_fit_at_own_zoom(*board, window)?,
            Err(_) => {}
        }
        started
    });
    let mode = started.inspect_err(|_| warn_of_notices(&session.store))?;
    let mut app = App::new(mode, session);
    let exit = controller::run(&mut app);
    // However play ended, this waits for the save, even if nobody is left to read of it.
    let farewell = app.farewell(offer_to_give_up);
    warn_of_notices(&app.session.store);
    for loss in &farewell.losses {
        warn(loss);
    }
    let _ = writeln!(io::stdout(), "{}", last_line(&farewell));
    Ok(exit?)
}

/// Says why the shell is not back yet, and lets the player end the wait.
fn offer_to_give_up(holdup: Holdup) {
    // This comes first, since printing blocks on a terminal whose output is stopped.
    terminal::let_ctrl_c_end_process();
    if terminal::would_printing_stop_job() {
        return;
    }
    let state = match holdup {
        Holdup::Disk => "still saving",
        Holdup::Lock => "still saving, as another program holds the lock",
    };
    warn(&format!("{state}; Ctrl-C gives up what is not yet stored"));
}

/// The line that stays in the shell.
fn last_line(farewell: &Farewell) -> String {
    let Summary { seed, result } = farewell.summary;
    let result = match result {
        Achieved::Score {
            score,
            best,
            length,
        } => format!("Score {score}, best {best}, length {length}"),
        Achieved::Rounds {
            wins: [first, second],
            has_rival: true,
        } => format!("Player won {first}, Rival won {second}"),
        Achieved::Rounds {
            wins: [first, second],
            ..
        } => format!("Player 1 won {first}, Player 2 won {second}"),
    };
    let saved = if farewell.is_saved {
        " Saved: `snake resume` goes on."
    } else {
        ""
    };
    format!("{result}, seed {seed}.{saved}")
}

/// Reads SNAKE_THEME. With clap's `env`, a bad or empty value would stop every subcommand.
fn theme_from_environment() -> Result<Option<Theme>, Failure> {
    let name = env::var_os("SNAKE_THEME").unwrap_or_default();
    let name = name.to_string_lossy();
    if name.is_empty() {
        return Ok(None);
    }
    if let Ok(theme) = Theme::from_str(name.trim(), true) {
        return Ok(Some(theme));
    }
    let names: Vec<String> = Theme::value_variants()
        .iter()
        .filter_map(Theme::to_possible_value)
        .map(|value| value.get_name().to_owned())
        .collect();
    let names = names.join(", ");
    Err(Failure::usage(format!(
        "SNAKE_THEME is '{name}', but must be one of {names}"
    )))
}
