//! Flags and subcommands, as clap reads them.

use std::path::PathBuf;

use clap::{Arg, Args, Parser, Subcommand, ValueHint, value_parser};

use crate::autopilot::Skill;
use crate::settings::{RuleSettings, Settings, Subset};

pub const AFTER_HELP: &str = "\
Keys:
  Arrows, WASD, hjkl  steer             r          restart, when not moving
  Space, p            pause             m          menu, when not moving
  Esc                 pause and choose  c          resume the saved game
  q, Ctrl-C           save and quit     v          replay the end of a game
  Ctrl-Z              suspend           n          next level, after its goal
  Ctrl-L              repaint           t          theme, when not moving
  +, -                speed, at start   z          zoom, when not moving
                      and at Game over  y, n       answer a question

Examples:
  snake                                    the classic game
  snake --width 20 --height 12 --speed 12  smaller and faster
  snake -w max -H max -s fast              fill the window
  snake --wrap --obstacles 20 --speed-up   variants combine
  snake --level cross --theme garden       a built-in level
  snake duel --rival easy                  against the computer
  snake --autopilot --speed 60             a screensaver
  snake replay best                        watch your best game

Environment:
  SNAKE_THEME     the theme, unless --theme is given
  SNAKE_DATA_DIR  the folder for scores, saves, settings and levels
  NO_COLOR        play by shape alone, unless --color is given";

/// The classic snake game for the terminal
#[derive(Debug, Parser)]
#[command(name = "snake", version, after_help = AFTER_HELP, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Watch the computer play; + and - change the pace
    #[arg(long)]
    pub autopilot: bool,
    /// Also write the game to FILE, for `snake replay`
    #[arg(id = "record", long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub recording_path: Option<PathBuf>,
    #[command(flatten)]
    pub settings: Settings,
}

// Deferred, so that a plain game does not build the flags of them all.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Go on with the saved game
    Resume {
        /// Also write the game to FILE
        #[arg(id = "record", long, value_name = "FILE", value_hint = ValueHint::FilePath)]
        recording_path: Option<PathBuf>,
    },
    /// Two snakes, first to three rounds: the steering letters against the arrows
    Duel(DuelFlags),
    /// Watch the last game, the best one, or a recording
    #[command(after_help = "\
Keys:
  Space        pause                 +, -       change the pace
  Left, Right  step back and on      Home       go to the start
  PgUp, PgDn   jump by a tenth       End        stop 20 moves before the end")]
    Replay {
        /// `best`, or a recording [default: the last game]
        #[arg(value_name = "best|FILE", value_hint = ValueHint::FilePath)]
        game: Option<PathBuf>,
        /// Only re-run the moves, and print the outcome, score and steps
        #[arg(long)]
        check: bool,
    },
    /// Print the high scores
    Scores {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the built-in levels and your own, or check level files
    Levels {
        /// Level files to check
        #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
    },
    /// Let the autopilot play without a terminal, and print how it did
    Solve(SolveFlags),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Debug, Args)]
#[command(mut_args = hiding(RuleSettings::default().for_duel()))]
pub struct DuelFlags {
    /// Play alone, on any keys, against the computer
    #[arg(long, value_name = "SKILL", ignore_case = true)]
    pub rival: Option<Skill>,
    #[command(flatten)]
    pub rules: RuleSettings,
}

#[derive(Debug, Args)]
#[command(mut_args = hiding(RuleSettings::default().for_solve()))]
pub struct SolveFlags {
    /// How many games, on consecutive seeds: 1 to 1000000
    #[arg(
        long,
        value_name = "N",
        default_value_t = 100,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleSettings,
}

/// Hides the rules that a subcommand has no use for. `commands` refuses them.
fn hiding(subset: Subset) -> impl Fn(Arg) -> Arg {
    move |flag| {
        let is_unused = flag
            .get_long()
            .is_some_and(|name| subset.left_out.contains(&name));
        flag.hide(is_unused)
    }
}
