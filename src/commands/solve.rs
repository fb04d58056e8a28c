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
    /// Over all games, won or not.
    mean_steps: f64,
    /// The sample's standard deviation.
    sd_steps: f64,
    mean_score: f64,
    /// Of the first game; each later one has the next.
    seed: u64,
}

pub fn run(
    out: &mut impl Write,
    rules: &RuleSettings,
    games: u32,
    json: bool,
) -> Result<u8, Failure> {
    let (setup, seed) = (rules.setup(Setup::DEFAULT_SIZE), rules.next_seed());

    let progress = Progress::start(games as usize);
    let play = |number: u32| {
        let mut game = Game::new(setup.clone(), seed.wrapping_add(number.into()))?;
        autopilot::play_out(&mut game);
        progress.add(1);
        Ok((game.outcome(), game.steps() as f64, f64::from(game.score())))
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
    let (wins, deaths, stalls) = (summary.wins, summary.deaths, summary.stalls);
    let (mean, sd) = (summary.mean_steps, summary.sd_steps);
    let ends = format!("{wins} won, {deaths} lost, {stalls} stalled");
    writeln!(out, "Board   {}, from seed {seed}", setup.size)?;
    writeln!(out, "Games   {games}: {ends}")?;
    writeln!(out, "Steps   mean {mean:.1}, sd {sd:.1}")?;
    writeln!(out, "Score   mean {:.1}", summary.mean_score)?;
    Ok(0)
}

/// Each result is an outcome, the steps and the score.
fn summarise(results: &[(Outcome, f64, f64)], seed: u64) -> Summary {
    let games = results.len();
    let count = |wanted| results.iter().filter(|game| game.0 == wanted).count();
    let steps = results.iter().map(|&(_, steps, _)| steps);
    let mean_steps = steps.clone().sum::<f64>() / games as f64;
    let squares: f64 = steps.map(|steps| (steps - mean_steps).powi(2)).sum();
    Summary {
        games,
        wins: count(Outcome::Won),
        deaths: count(Outcome::HitWall) + count(Outcome::HitSelf),
        stalls: count(Outcome::Unfinished),
        mean_steps,
        sd_steps: (squares / (games - 1).max(1) as f64).sqrt(),
        mean_score: results.iter().map(|&(.., score)| score).sum::<f64>() / games as f64,
        seed,
    }
}
