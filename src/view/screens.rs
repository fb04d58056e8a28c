//! The words on each screen.

use super::{Covers, Hint, Panel, Scene, Tone};
use crate::model::{Entry, Game, Outcome, Rules, Table};

/// Who is looking, which decides what the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player,
    TurnByTurnPlayer,
    OfAutopilot,
    OfReplay,
}

const QUIT: Hint = ("q", "quit");
const MENU: Hint = ("m", "menu");
const PAUSE: Hint = ("p", "pause");
const RESTART: Hint = ("r", "restart");
const RESUME: Hint = ("Space", "resume");
const PACE: Hint = ("+/-", "pace");
const STEP: Hint = ("Right", "step");

fn scene(panel: Option<Panel>, headline: Option<&str>, hints: &[Hint]) -> Scene {
    Scene {
        panel,
        headline: headline.map(String::from),
        hints: hints.to_vec(),
        notice: None,
    }
}

pub fn waiting(has_saved_game: bool) -> Scene {
    let lines = vec![" Press an arrow to start".into()];
    let mut panel = Panel::new("SNAKE", lines, Covers::EmptyFloor);
    panel.banner = true;
    let hints: &[Hint] = match has_saved_game {
        true => &[
            ("Arrows", "steer"),
            ("c", "resume saved game"),
            PAUSE,
            MENU,
            QUIT,
        ],
        false => &[("Arrows/WASD/hjkl", "steer"), PAUSE, MENU, QUIT],
    };
    scene(Some(panel), Some("SNAKE"), hints)
}

pub fn playing(viewer: Viewer) -> Scene {
    let watching = [("Space", "pause"), STEP, PACE, QUIT];
    match viewer {
        Viewer::Player => scene(None, None, &[("Arrows", "steer"), PAUSE, QUIT]),
        Viewer::TurnByTurnPlayer => scene(None, None, &[("Arrows", "move"), RESTART, MENU, QUIT]),
        Viewer::OfAutopilot => scene(None, Some("Autopilot"), &watching),
        Viewer::OfReplay => scene(None, Some("Replay"), &watching),
    }
}

pub fn paused(viewer: Viewer) -> Scene {
    let lines = vec!["Space or an arrow goes on".into()];
    let panel = Panel::new("Paused", lines, Covers::EmptyFloor);
    // A watcher steps while paused, and the snake would run under a panel.
    let (panel, hints): (_, &[Hint]) = match viewer {
        Viewer::OfAutopilot => (None, &[RESUME, STEP, PACE, MENU, QUIT]),
        Viewer::OfReplay => (None, &[RESUME, STEP, PACE, RESTART, QUIT]),
        _ => (Some(panel), &[RESUME, RESTART, MENU, QUIT]),
    };
    scene(panel, Some("Paused"), hints)
}

pub fn way_out(ways: &[&str], selected: usize) -> Scene {
    let lines = ways.iter().map(|way| format!(" {way:<14}")).collect();
    let mut panel = Panel::new("Paused", lines, Covers::EmptyFloor);
    panel.selected = Some(selected);
    let mark = |(place, way): (usize, &&str)| match place == selected {
        true => format!("[{way}]"),
        false => format!(" {way} "),
    };
    let marked: String = ways.iter().enumerate().map(mark).collect();
    let hints = [("Enter", "choose"), RESTART, QUIT];
    scene(Some(panel), Some(&format!("Paused: {marked}")), &hints)
}

pub fn over(game: &Game, viewer: Viewer, is_record: bool) -> Scene {
    let (title, cause, tone) = match (game.outcome(), viewer) {
        (Outcome::Won, _) => ("You win", "The board is full", Tone::Good),
        (Outcome::HitWall, _) => ("Game over", "You hit a wall", Tone::Bad),
        (Outcome::HitSelf, _) => ("Game over", "You hit yourself", Tone::Bad),
        (Outcome::Unfinished, Viewer::OfAutopilot) => ("Game over", "It got stuck", Tone::Bad),
        (Outcome::Unfinished, _) => ("End of replay", "It is unfinished", Tone::Plain),
    };
    let seed = format!("Seed {}", game.seed());
    let headline = format!("{title}. {cause}. {seed}");
    let mut lines = vec![cause.into(), format!("Score {}", game.score()), seed];
    if is_record {
        lines[1] += " - a new record!";
    }
    let mut panel = Panel::new(title, lines, Covers::AllButCrash);
    panel.tone = tone;
    let hints: &[Hint] = match viewer {
        Viewer::OfReplay => &[("r", "watch again"), QUIT],
        _ => &[("r/Enter", "play again"), MENU, QUIT],
    };
    scene(Some(panel), Some(&headline), hints)
}

/// Each row is a name, and a value if it is a setting.
pub fn menu(
    rows: impl Iterator<Item = (&'static str, Option<String>)>,
    selected: usize,
    remark: Option<&str>,
) -> Scene {
    let line = |(place, (name, value)): (usize, (&str, Option<String>))| match value {
        Some(value) if place == selected => format!("{name:<13}< {value:.11} >"),
        Some(value) => format!("{name:<13}  {value:<13.11}"),
        None => name.into(),
    };
    let lines = rows.enumerate().map(line).collect();
    let mut panel = Panel::new(remark.unwrap_or("SNAKE menu"), lines, Covers::Anything);
    panel.tone = remark.map_or(Tone::Plain, |_| Tone::Good);
    (panel.banner, panel.selected) = (true, Some(selected));
    let hints = [("Arrows", "change"), ("Enter", "choose"), ("Esc", "back")];
    scene(Some(panel), Some("too small for the menu"), &hints)
}

pub fn high_scores(rules: &Rules, entries: &[Entry], page: usize, pages: usize) -> Scene {
    let mut lines = vec![rules.to_string(), String::new()];
    lines.extend(score_table(entries));
    let title = format!("High scores {}/{pages}", page + 1);
    let panel = Panel::new(title, lines, Covers::Anything);
    let hints = [("Arrows", "other rules"), ("Esc", "back")];
    scene(Some(panel), Some("too small for the scores"), &hints)
}

pub fn score_table(entries: &[Entry]) -> Vec<String> {
    if entries.is_empty() {
        return vec!["No scores yet.".into()];
    }
    let line = |(entry, place): (&Entry, usize)| {
        let Entry {
            score,
            length,
            date,
            ..
        } = entry;
        format!("{place:>2}. {score:>7} {length:>7}  {date}")
    };
    let lines = entries.iter().take(Table::PLACES).zip(1..).map(line);
    ["      Score  Length  Date".into()]
        .into_iter()
        .chain(lines)
        .collect()
}
