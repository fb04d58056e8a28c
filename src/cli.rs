//! Flags and subcommands, as clap reads them.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};

use crate::model::{Setup, Speed};
use crate::view::{Theme, Zoom};

pub const AFTER_HELP: &str = "\
Keys:
  Arrows, WASD, hjkl  steer             r          restart, when not moving
  Space, p            pause             m          menu, when not moving
  Esc                 pause and choose  c          resume the saved game
  q, Ctrl-C           save and quit     Ctrl-Z     suspend

Examples:
  snake                                    the classic game
  snake --width 20 --height 12 --speed 12  smaller and faster
  snake --wrap --obstacles 20 --speed-up   variants combine
  snake --level cross --theme garden       a built-in level
  snake --autopilot --speed 60             a screensaver
  snake replay best                        watch your best game

Environment:
  SNAKE_THEME     the theme, unless --theme is given
  SNAKE_DATA_DIR  the folder for scores and saved games
  NO_COLOR        play by shape alone";

/// The classic snake game for the terminal
#[derive(Debug, Parser)]
#[command(name = "snake", version, after_help = AFTER_HELP, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub board: BoardFlags,
    #[command(flatten)]
    pub play: PlayFlags,
    #[command(flatten)]
    pub looks: LookFlags,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Go on with the saved game
    Resume {
        /// Also write the game to FILE
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        #[command(flatten)]
        looks: LookFlags,
    },
    /// Watch the last game, the best one, or a recording
    #[command(
        after_help = "Keys: Space pauses, Right steps once, + and - change the pace, q quits."
    )]
    Replay {
        /// `best`, or a recording [default: the last game]
        #[arg(value_name = "best|FILE", value_hint = ValueHint::FilePath)]
        game: Option<PathBuf>,
        /// Only re-run the moves, and print the outcome, score and steps
        #[arg(long)]
        check: bool,
        #[command(flatten)]
        looks: LookFlags,
    },
    /// Print the high scores
    Scores {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the built-in levels, or check level files
    Levels {
        /// Level files to check
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Let the autopilot play without a terminal, and print how it did
    Solve {
        #[command(flatten)]
        board: BoardFlags,
        /// How many games, on consecutive seeds: 1 to 1000000
        #[arg(
            long,
            value_name = "N",
            default_value_t = 100,
            allow_negative_numbers = true
        )]
        #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Board")]
pub struct BoardFlags {
    /// Cells across, 4 to 500 [default: 30, or what fits]
    #[arg(long, value_name = "N", value_parser = side, allow_negative_numbers = true)]
    pub width: Option<u16>,
    /// Cells down, 4 to 500 [default: 18, or what fits]
    #[arg(long, value_name = "N", value_parser = side, allow_negative_numbers = true)]
    pub height: Option<u16>,
    /// Leave by one edge, enter by the opposite one
    #[arg(long)]
    pub wrap: bool,
    /// A built-in level (see `snake levels`), or a level file
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["width", "height"])]
    pub level: Option<PathBuf>,
    /// Scatter N wall cells
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    pub obstacles: Option<u32>,
    /// The same seed and moves give the same game [default: random]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Play")]
pub struct PlayFlags {
    /// Moves a second, 1 to 60, or 1ms to 2000ms a move [default: 8]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub speed: Option<Speed>,
    /// Go a little faster with each food
    #[arg(long)]
    pub speed_up: bool,
    /// Play turn by turn: one key, one move
    #[arg(long)]
    pub step: bool,
    /// Watch the computer play; + and - change the pace
    #[arg(long)]
    pub autopilot: bool,
    /// Also write the game to FILE, for `snake replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Looks")]
pub struct LookFlags {
    /// How cells look [default: classic, or ascii without UTF-8]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Theme::ALL.map(|theme| theme.name), Theme::named))]
    pub theme: Option<&'static Theme>,
    /// How large cells are [default: normal, or small if need be]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    #[arg(value_parser = one_of(Zoom::ALL.map(Zoom::name), Zoom::named))]
    pub zoom: Option<Zoom>,
}

impl LookFlags {
    /// These flags may stand before a subcommand as well as after it.
    pub fn or(self, earlier: Self) -> Self {
        Self {
            theme: self.theme.or(earlier.theme),
            zoom: self.zoom.or(earlier.zoom),
        }
    }
}

fn one_of<T: Clone + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    named: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |name| named(&name).ok_or("unknown name"))
}

fn side(text: &str) -> Result<u16, String> {
    let (least, most) = Setup::SIDES.into_inner();
    let side = text.parse().ok().filter(|side| Setup::SIDES.contains(side));
    side.ok_or(format!("use a whole number from {least} to {most}"))
}

fn count(text: &str) -> Result<u32, &'static str> {
    // Any number gets as far as the board, which knows how many it can take.
    let count = text
        .parse::<u128>()
        .map(|count| count.try_into().unwrap_or(u32::MAX));
    count.map_err(|_| "use a whole number from 0 to what the board can take")
}

fn seed(text: &str) -> Result<u64, String> {
    let range = |_| format!("use a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(range)
}
