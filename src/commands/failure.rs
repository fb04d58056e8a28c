//! Why a command stopped, and the exit code that goes with it.

use std::fmt::Display;
use std::io::{self, Write};

use crate::model::SetupError;
use crate::settings::Unplayable;
use crate::storage::{FileError, Store};
use crate::text::printable;

#[derive(Debug)]
pub struct Failure {
    pub code: u8,
    /// What to say, or `None` if nobody is listening.
    message: Option<String>,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self {
            code: 1,
            message: Some(message.to_string()),
        }
    }

    /// A bad flag or value, with the code that clap uses for those.
    pub fn usage(message: impl Display) -> Self {
        Self {
            code: 2,
            ..Self::new(message)
        }
    }

    pub fn report(self) -> u8 {
        if let Some(message) = &self.message {
            warn(message);
        }
        self.code
    }
}

/// Prints `message` on standard error. Unlike `eprintln!`, it does not panic once the terminal has
/// gone.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "snake: {}", printable(message));
}

/// Prints what has gone wrong with the player's files.
pub fn warn_of_notices(store: &Store) {
    for notice in store.notices.last_words() {
        warn(&notice);
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // A reader such as `head` has all that it wants.
            io::ErrorKind::BrokenPipe => Self {
                code: 0,
                message: None,
            },
            _ => Self::new(error),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::new(error)
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::TooManyObstacles { most } => {
                Self::usage(format!("--obstacles: this board takes at most {most}"))
            }
            SetupError::NoRoomForFood => Self::new(format!("{error}; try --wrap")),
            SetupError::Size(_) => Self::new(error),
        }
    }
}

impl From<Unplayable> for Failure {
    fn from(error: Unplayable) -> Self {
        match error {
            Unplayable::Setup(error) => error.into(),
            _ => Self::new(error),
        }
    }
}
