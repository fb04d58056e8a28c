//! The commands that only print.

use std::io::Write;
use std::path::PathBuf;

use clap::CommandFactory;
use clap_mangen::roff::{Roff, roman};
use unicode_width::UnicodeWidthStr;

use super::Failure;
use super::failure::warn;
use crate::cli::{AFTER_HELP, Cli};
use crate::model::{Game, Level, Scores};
use crate::storage::{self, Errors, Folder, LevelFile};
use crate::text::padded;
use crate::view::score_table;
use crate::words::Words;

/// The columns that the names take in a list of levels, unless one of them is longer.
const LEAST_NAME_COLUMNS: usize = 10;

pub fn scores(out: &mut impl Write, scores: &Scores, json: bool) -> Result<u8, Failure> {
    if json {
        out.write_all(storage::to_json(scores).as_bytes())?;
    } else if scores.tables.is_empty() {
        writeln!(out, "No scores yet.")?;
    } else {
        for (number, table) in scores.tables.iter().enumerate() {
            let gap = if number == 0 { "" } else { "\n" };
            let lines = score_table(Words::ENGLISH, &table.entries).join("\n");
            writeln!(
                out,
                "{gap}{}\n{lines}",
                Words::ENGLISH.table_heading(&table.key)
            )?;
        }
    }
    Ok(0)
}

/// Lists or checks levels. It goes on past a bad file, to report on them all.
pub fn levels(out: &mut impl Write, files: &[PathBuf]) -> Result<u8, Failure> {
    let mut errors = Errors::default();
    let levels = match files {
        [] => Folder::locate().levels(&mut errors),
        _ => files
            .iter()
            .filter_map(|path| errors.attempt(|| storage::read_level(path)))
            .collect(),
    };
    let name_columns = levels
        .iter()
        .map(|file| file.level.name.to_string().width())
        .fold(LEAST_NAME_COLUMNS, usize::max);
    for LevelFile { level, garbled } in levels {
        writeln!(out, "{}", level_line(&level, name_columns))?;
        if let Some(path) = garbled {
            warn(&format!(
                "{}: some of its text cannot be read; save it as UTF-8",
                path.display()
            ));
        }
    }
    for error in &errors.0 {
        warn(&error.to_string());
    }
    Ok(if errors.0.is_empty() { 0 } else { 1 })
}

fn level_line(level: &Level, name_columns: usize) -> String {
    let name = padded(&level.name.to_string(), name_columns);
    let edges = if level.wrap { "  wrap" } else { "" };
    let goal = level
        .own_goal()
        .map(|goal| format!("  goal {goal}"))
        .unwrap_or_default();
    format!("{name}  {}{edges}{goal}", level.size())
}

pub fn checked_game(out: &mut impl Write, game: &Game) -> Result<u8, Failure> {
    writeln!(out, "outcome: {}", game.outcome())?;
    writeln!(out, "score: {}", game.score())?;
    writeln!(out, "steps: {}", game.steps())?;
    Ok(0)
}

pub fn man(out: &mut impl Write) -> Result<u8, Failure> {
    // A fixed width, so that the page does not depend on the terminal.
    let mut cli = Cli::command().disable_help_subcommand(true).term_width(72);
    cli.build();
    let today = chrono::Local::now().date_naive().to_string();
    let page = clap_mangen::Man::new(cli.clone())
        .title("SNAKE")
        .section("6")
        .date(today)
        .manual("Games");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    let mut options = Vec::new();
    page.render_options_section(&mut options)?;
    // The generator breaks the line on both sides of a blank one, which mandoc warns of.
    write!(
        out,
        "{}",
        String::from_utf8_lossy(&options).replace(".br\n\n.br\n", "\n")
    )?;

    // The generator would refer to a page for each subcommand, and reflow the tables.
    let mut rest = Roff::new();
    let mut section = |title: &str, text: String| {
        rest.control("SH", [title]).control("nf", []);
        for line in text.lines() {
            rest.text([roman(line)]);
        }
        rest.control("fi", []);
    };
    for subcommand in cli.get_subcommands_mut() {
        let title = format!("SNAKE {}", subcommand.get_name().to_ascii_uppercase());
        section(&title, subcommand.render_help().to_string());
    }
    section("PLAYING", AFTER_HELP.into());
    rest.to_writer(out)?;
    Ok(0)
}
