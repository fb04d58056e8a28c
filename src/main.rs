use std::process::ExitCode;

use clap::Parser;
use snake::cli::Cli;
use snake::commands::{self, Failure};

fn main() -> ExitCode {
    let code = match Cli::try_parse() {
        Ok(cli) => commands::run(cli).unwrap_or_else(Failure::report),
        Err(error) => commands::explain(&error),
    };
    ExitCode::from(code)
}
