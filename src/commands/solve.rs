//! `snake solve`: many autopilot games at once, summed up.

use std::io::Write;

use rayon::prelude::*;
use serde::Serialize;

use super::Failure;
use super::progress::Progress;
use crate::autopilot;
use crate::model::{Game, Outcome, Setup, SetupError};
use crate::settings::RuleSettings;

#[derive(Debug, Serialize)]
struct Summary {
    games: usize,
    wins: usize,
    deaths: usize,
    stalls: usize,
    /// The mean over all games, won or not.
    mean_steps: f64,
    /// The sample's standard deviation.
    sd_steps: f64,
    mean_score: f64,
    /// The snake's share of the floor at the end, from 0 to 1.
    mean_fill: f64,
    /// The first game's seed. Each later game has the next.
    seed: u64,
}

struct Ending {
    outcome: Outcome,
    steps: f64,
    score: f64,
    fill: f64,
}

pub fn run(
    out: &mut impl Write,
    rules: &RuleSettings,
    games: u32,
    json: bool,
) -> Result<u8, Failure> {
    if rules.fills_window() {
        let cause = "solve has no window for max to fill; give --width and --height as numbers";
        return Err(Failure::usage(cause));
    }
    let setup = rules.setup(rules.size(Setup::DEFAULT_SIZE, Setup::DEFAULT_SIZE));
    let seed = rules.next_seed();

    let progress = Progress::start(games as usize);
    let play = |number: u32| {
        let mut game = Game::new(setup.clone(), seed.wrapping_add(number.into()))?;
        autopilot::play_out(&mut game);
        progress.add(1);
        Ok(Ending {
            outcome: game.outcome(),
            steps: game.steps() as f64,
            score: game.score().into(),
            fill: autopilot::fill(&game),
        })
    };
    // Collected in order, so that the sums do not depend on the threads.
    let results: Result<Vec<_>, SetupError> = (0..games).into_par_iter().map(play).collect();
    drop(progress);

    let summary = summarise(&results?, seed);
    if json {
        serde_json::to_writer(&mut *out, &summary).map_err(std::io::Error::from)?;
        writeln!(out)?;
        return Ok(0);
    }
    let Summary {
        wins,
        deaths,
        stalls,
        mean_steps,
        sd_steps,
        ..
    } = summary;
    let ends = format!("{wins} won, {deaths} lost, {stalls} stalled");
    writeln!(out, "Board   {}, from seed {seed}", setup.size)?;
    writeln!(out, "Games   {games}: {ends}")?;
    writeln!(out, "Steps   mean {mean_steps:.1}, sd {sd_steps:.1}")?;
    writeln!(out, "Score   mean {:.1}", summary.mean_score)?;
    writeln!(out, "Fill    mean {:.2}%", summary.mean_fill * 100.0)?;
    Ok(0)
}

fn summarise(endings: &[Ending], seed: u64) -> Summary {
    let games = endings.len();
    let count = |wanted| endings.iter().filter(|game| game.outcome == wanted).count();
    let mean = |of: fn(&Ending) -> f64| endings.iter().map(of).sum::<f64>() / games as f64;
    let mean_steps = mean(|game| game.steps);
    let squares: f64 = endings
        .iter()
        .map(|game| (game.steps - mean_steps).powi(2))
        .sum();
    Summary {
        games,
        wins: count(Outcome::Won),
        deaths: count(Outcome::HitWall) + count(Outcome::HitSelf),
        stalls: count(Outcome::Unfinished),
        mean_steps,
        sd_steps: (squares / (games - 1).max(1) as f64).sqrt(),
        mean_score: mean(|game| game.score),
        mean_fill: mean(|game| game.fill),
        seed,
    }
}
