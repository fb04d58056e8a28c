//! Each rule as a flag, as a part of the `Setup`, and as a row of the menu.

use std::cmp::Reverse;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::{Deserialize, Serialize};

use super::{Choice, Setting, Settings, random_bits};
use crate::model::{FoodCount, Level, Pace, Setup, Size, Speed};
use crate::words::Words;

pub const BABY_SPEED: Speed = Speed::per_second(1);

#[derive(Clone, Debug, Default, PartialEq, Args, Serialize, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Rules")]
pub struct RuleSettings {
    /// Cells across, 4 to 500 [default: 30, or what fits]
    #[arg(long, value_name = "N", value_parser = side, allow_negative_numbers = true)]
    pub width: Option<u16>,
    /// Cells down, 4 to 500 [default: 18, or what fits]
    #[arg(long, value_name = "N", value_parser = side, allow_negative_numbers = true)]
    pub height: Option<u16>,
    /// Leave by one edge, enter by the opposite one
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub wrap: Option<bool>,
    /// A level that `snake levels` lists, or a level file
    #[arg(id = "level", long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["width", "height"])]
    #[serde(rename = "level")]
    pub level_name: Option<PathBuf>,
    /// The file of a level of the player's own, since a copy of it may have the same name.
    #[arg(skip)]
    pub level_file: Option<String>,
    /// The level of that name, once it has been read.
    #[arg(skip)]
    #[serde(skip)]
    pub level: Option<Level>,
    /// Scatter N wall cells
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    pub obstacles: Option<u32>,
    /// Foods on the board at once, 1 to 20 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub foods: Option<FoodCount>,
    /// A bonus after every fifth food, worth more the sooner it is reached
    #[arg(long)]
    pub bonus: bool,
    /// The same seed and moves give the same game [default: random]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    #[serde(skip)]
    pub seed: Option<u64>,
    /// Moves a second, 1 to 60, or 1ms to 2000ms a move [default: 8]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[serde(rename = "period_us")]
    pub speed: Option<Speed>,
    /// Go a little faster with each food
    #[arg(long)]
    pub speed_up: bool,
    /// Play turn by turn: one key, one move
    #[arg(long)]
    pub step: bool,
}

impl RuleSettings {
    /// The setup that these rules give. A side that was not asked for is the one in `default`.
    pub fn setup(&self, default: Size) -> Setup {
        let pace = match (self.step, self.speed_up) {
            (true, _) => Pace::Step,
            (false, true) => Pace::SpeedUp(self.speed()),
            (false, false) => Pace::Steady(self.speed()),
        };
        Setup {
            size: self.level.as_ref().map_or(self.size(default), Level::size),
            wrap: self.wraps(),
            level: self.level.clone(),
            obstacles: self.obstacles.unwrap_or(0),
            pace,
            foods: self.foods.unwrap_or_default(),
            bonus: self.bonus,
        }
    }

    /// Takes on the rules of an existing game.
    pub fn adopt(&mut self, setup: &Setup) {
        let size = setup.level.is_none().then_some(setup.size);
        (self.width, self.height) = size.map(|size| (size.width, size.height)).unzip();
        self.set_level(setup.level.clone());
        self.set_wrap(setup.wrap);
        self.obstacles = Some(setup.obstacles);
        (self.foods, self.bonus) = (Some(setup.foods), setup.bonus);
        self.speed = setup.pace.speed().or(self.speed);
        self.speed_up = matches!(setup.pace, Pace::SpeedUp(_));
        self.step = setup.pace == Pace::Step;
    }

    pub fn set_level(&mut self, level: Option<Level>) {
        self.level_name = level.as_ref().map(|level| level.name.to_string().into());
        self.level_file = level.as_ref().and_then(|level| level.file.clone());
        self.level = level;
    }

    pub fn use_default_board(&mut self) {
        (self.width, self.height, self.obstacles) = (None, None, None);
        self.set_level(None);
    }

    /// A random seed is kept short, to be easy to type again.
    pub fn next_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| random_bits(30))
    }

    fn size(&self, default: Size) -> Size {
        Size::new(
            self.width.unwrap_or(default.width),
            self.height.unwrap_or(default.height),
        )
    }

    pub fn speed(&self) -> Speed {
        self.speed.unwrap_or(Speed::DEFAULT)
    }

    fn wraps(&self) -> bool {
        self.wrap
            .unwrap_or(self.level.as_ref().is_some_and(|level| level.wrap))
    }

    /// Edges that are the board's own are no choice, and leave the next level to its own.
    fn set_wrap(&mut self, wrap: bool) {
        self.wrap = None;
        self.wrap = (wrap != self.wraps()).then_some(wrap);
    }

    fn other_edges(&self) -> Choice {
        let wrap = !self.wraps();
        let mut chosen = self.clone();
        chosen.set_wrap(wrap);
        Choice::new(move |Settings { rules, .. }| {
            // Another level than the one in view may have other edges of its own.
            let is_in_view = rules.level_name == chosen.level_name;
            rules.wrap = if is_in_view { chosen.wrap } else { Some(wrap) };
        })
    }

    pub const SPEED: Setting = Setting {
        flag: "speed",
        label: Words::speed,
        value: |choices, _, words| match choices.now.rules.speed() {
            BABY_SPEED => words.baby_mode(),
            speed => words.rate(speed),
        },
        next_values: |choices| {
            choices.among(
                [2, 4, 6, 8, 10, 12, 15, 20, 30, 60].map(|moves| Reverse(Speed::per_second(moves))),
                |now| Reverse(now.rules.speed()),
                |new, Reverse(speed)| new.rules.speed = Some(speed),
            )
        },
    };

    pub const MENU: &[Setting] = &[
        Setting {
            flag: "wrap",
            label: Words::edges,
            value: |_, setup, words| words.kind_of_edges(setup.wrap),
            next_values: |choices| Ok(vec![choices.now.rules.other_edges()]),
        },
        Setting {
            flag: "obstacles",
            label: Words::obstacles,
            value: |_, setup, _| setup.obstacles.to_string(),
            next_values: |choices| {
                choices.among(
                    [0, 5, 10, 20, 40, 80],
                    |now| now.rules.obstacles.unwrap_or(0),
                    |new, count| new.rules.obstacles = Some(count),
                )
            },
        },
        Setting {
            flag: "width",
            label: Words::board_size,
            value: |_, setup, words| match setup.level {
                Some(_) => words.the_levels(),
                None => setup.size.to_string(),
            },
            next_values: |choices| {
                if choices.now.rules.level.is_some() {
                    return Err(Words::level_sets_size);
                }
                let default = choices.now.default_size(choices.window);
                let set = move |new: &mut Settings, size: Size| {
                    new.rules.set_level(None);
                    let sides = (size != default).then_some((size.width, size.height));
                    (new.rules.width, new.rules.height) = sides.unzip();
                };
                choices.among(
                    choices.now.sizes_on_offer(choices.window),
                    |now| now.rules.size(default),
                    set,
                )
            },
        },
        Setting {
            flag: "foods",
            label: Words::foods,
            value: |_, setup, _| setup.foods.to_string(),
            next_values: |choices| {
                choices.among(
                    [1, 2, 3, 5, 10, 20]
                        .into_iter()
                        .flat_map(FoodCount::try_from),
                    |now| now.rules.foods.unwrap_or_default(),
                    |new, count| new.rules.foods = Some(count),
                )
            },
        },
        Setting {
            flag: "bonus",
            label: Words::bonus,
            value: |_, setup, words| words.switch(setup.bonus),
            next_values: |choices| choices.switch(|new| &mut new.rules.bonus),
        },
        Self::SPEED,
        Setting {
            flag: "speed-up",
            label: Words::speed_up,
            value: |choices, _, words| words.switch(choices.now.rules.speed_up),
            next_values: |choices| choices.switch(|new| &mut new.rules.speed_up),
        },
        Setting {
            flag: "step",
            label: Words::turn_by_turn,
            value: |choices, _, words| words.switch(choices.now.rules.step),
            next_values: |choices| choices.switch(|new| &mut new.rules.step),
        },
    ];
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
