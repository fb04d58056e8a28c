//! The commands that only print.

use std::io::Write;
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use super::Failure;
use crate::cli::Cli;
use crate::model::{Game, Level};
use crate::storage::{self, Store};
use crate::view::screens;

pub fn scores(out: &mut impl Write, json: bool) -> Result<u8, Failure> {
    let scores = Store::locate().scores()?;
    if json {
        out.write_all(storage::to_json(&scores).as_bytes())?;
    } else if scores.tables.is_empty() {
        writeln!(out, "No scores yet.")?;
    } else {
        for (table, number) in scores.tables.iter().zip(0..) {
            let gap = if number == 0 { "" } else { "\n" };
            let lines = screens::score_table(&table.entries).join("\n");
            writeln!(out, "{gap}{}\n{lines}", table.rules)?;
        }
    }
    Ok(0)
}

/// Goes on past a bad file, to report on them all.
pub fn levels(out: &mut impl Write, files: &[PathBuf]) -> Result<u8, Failure> {
    let mut describe = |level: Level| {
        let edges = if level.wrap { "  wrap" } else { "" };
        writeln!(out, "{:<10}  {}{edges}", level.name, level.size())
    };
    if files.is_empty() {
        crate::levels::all().try_for_each(&mut describe)?;
    }
    let mut code = 0;
    for file in files {
        match storage::read_level(file) {
            Ok(level) => describe(level)?,
            Err(error) => code = Failure::from(error).report(),
        }
    }
    Ok(code)
}

pub fn checked_game(out: &mut impl Write, game: &Game) -> Result<u8, Failure> {
    let (outcome, score, steps) = (game.outcome(), game.score(), game.steps());
    writeln!(out, "outcome: {outcome}\nscore: {score}\nsteps: {steps}")?;
    Ok(0)
}

pub fn completions(out: &mut impl Write, shell: Shell) -> Result<u8, Failure> {
    // The generator panics if its writer fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "snake", &mut script);
    out.write_all(&script)?;
    Ok(0)
}

pub fn man(out: &mut impl Write) -> Result<u8, Failure> {
    let page = clap_mangen::Man::new(Cli::command()).section("6");
    page.render(out)?;
    Ok(0)
}
