//! Each rule as a flag, as a part of the `Setup`, and as a row of the menu.

use std::cmp::Reverse;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::{Deserialize, Serialize};

use super::flag_values::{Extent, parse_count, parse_extent, parse_seed};
use super::{Setting, SettingChange, Settings, random_bits};
use crate::model::{FoodCount, Level, Pace, Setup, Size, Speed};
use crate::words::Words;

pub const BABY_SPEED: Speed = Speed::per_second(1);

#[derive(Clone, Debug, Default, PartialEq, Args, Serialize, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Rules")]
pub struct RuleSettings {
    /// Cells across: 4 to 500, or max to fill the window [default: 30, or what fits]
    #[arg(short, long, value_name = "N", value_parser = parse_extent)]
    #[arg(allow_negative_numbers = true)]
    pub width: Option<Extent>,
    /// Cells down: 4 to 500, or max to fill the window [default: 18, or what fits]
    #[arg(short = 'H', long, value_name = "N", value_parser = parse_extent)]
    #[arg(allow_negative_numbers = true)]
    pub height: Option<Extent>,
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
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    pub obstacles: Option<u32>,
    /// Foods on the board at once, 1 to 20 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub foods: Option<FoodCount>,
    /// A bonus after every fifth food, worth more the sooner it is reached
    #[arg(long)]
    pub bonus: bool,
    /// The same seed and moves give the same game [default: random]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    #[serde(skip)]
    pub seed: Option<u64>,
    /// slow, normal or fast; 1 to 60 moves a second; or one move's time, 1ms to 2s [default: 8]
    #[arg(short, long, value_name = "S", allow_negative_numbers = true)]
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
    /// The setup that these rules give on a board of `size`. A level brings its own size.
    pub fn setup(&self, size: Size) -> Setup {
        let pace = match (self.step, self.speed_up) {
            (true, _) => Pace::Step,
            (false, true) => Pace::SpeedUp(self.speed()),
            (false, false) => Pace::Steady(self.speed()),
        };
        Setup {
            size: self.level.as_ref().map_or(size, Level::size),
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
        // There is no `..`, so a new rule fails to compile until it is taken on here.
        let Setup {
            size,
            wrap,
            level,
            obstacles,
            pace,
            foods,
            bonus,
        } = setup.clone();
        self.set_size(level.is_none().then_some(size));
        self.set_level(level);
        self.set_wrap(wrap);
        self.obstacles = Some(obstacles);
        self.foods = Some(foods);
        self.bonus = bonus;
        self.speed = pace.speed().or(self.speed);
        self.speed_up = matches!(pace, Pace::SpeedUp(_));
        self.step = pace == Pace::Step;
    }

    pub fn set_level(&mut self, level: Option<Level>) {
        self.level_name = level.as_ref().map(|level| level.name.to_string().into());
        self.level_file = level.as_ref().and_then(|level| level.file.clone());
        self.level = level;
    }

    pub fn use_default_board(&mut self) {
        self.set_size(None);
        self.obstacles = None;
        self.set_level(None);
    }

    /// The seed that was given, or else a random one. That is kept short, to be easy to type again.
    pub fn next_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| random_bits(30))
    }

    /// The size that was asked for. A side that was left out is that of `default`, and one that
    /// was given as `max` is that of `most`.
    pub fn size(&self, default: Size, most: Size) -> Size {
        let cells = |extent, default, most| match extent {
            Some(Extent::Cells(cells)) => cells,
            Some(Extent::Max) => most,
            None => default,
        };
        Size::new(
            cells(self.width, default.width, most.width),
            cells(self.height, default.height, most.height),
        )
    }

    fn set_size(&mut self, size: Option<Size>) {
        self.width = size.map(|size| Extent::Cells(size.width));
        self.height = size.map(|size| Extent::Cells(size.height));
    }

    /// Whether a side was given as `max`.
    pub fn fills_window(&self) -> bool {
        self.width == Some(Extent::Max) || self.height == Some(Extent::Max)
    }

    pub fn speed(&self) -> Speed {
        self.speed.unwrap_or(Speed::DEFAULT)
    }

    fn wraps(&self) -> bool {
        self.wrap
            .unwrap_or(self.level.as_ref().is_some_and(|level| level.wrap))
    }

    /// Sets the edges. Those that the board has anyway are not kept as a choice, so that the next
    /// level has its own.
    fn set_wrap(&mut self, wrap: bool) {
        self.wrap = None;
        self.wrap = (wrap != self.wraps()).then_some(wrap);
    }

    fn other_edges(&self) -> SettingChange {
        let wrap = !self.wraps();
        let mut chosen = self.clone();
        chosen.set_wrap(wrap);
        SettingChange::new(move |Settings { rules, .. }| {
            // Another level than the one in view may have other edges of its own.
            let is_in_view = rules.level_name == chosen.level_name;
            rules.wrap = if is_in_view { chosen.wrap } else { Some(wrap) };
        })
    }

    pub const SPEED: Setting = Setting {
        flag: "speed",
        label: Words::speed,
        value: |context, _, words| match context.now.rules.speed() {
            BABY_SPEED => words.baby_mode(),
            speed => words.rate(speed),
        },
        next_values: |context| {
            context.among(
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
            next_values: |context| Ok(vec![context.now.rules.other_edges()]),
        },
        Setting {
            flag: "obstacles",
            label: Words::obstacles,
            value: |_, setup, _| setup.obstacles.to_string(),
            next_values: |context| {
                context.among(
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
            next_values: |context| {
                if context.now.rules.level.is_some() {
                    return Err(Words::level_sets_size);
                }
                let default = context.now.default_size(context.window);
                let set = move |new: &mut Settings, size: Size| {
                    new.rules.set_level(None);
                    new.rules.set_size((size != default).then_some(size));
                };
                context.among(
                    context.now.sizes_on_offer(context.window),
                    |now| now.board_size(context.window),
                    set,
                )
            },
        },
        Setting {
            flag: "foods",
            label: Words::foods,
            value: |_, setup, _| setup.foods.to_string(),
            next_values: |context| {
                context.among(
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
            next_values: |context| context.switch(|new| &mut new.rules.bonus),
        },
        Self::SPEED,
        Setting {
            flag: "speed-up",
            label: Words::speed_up,
            value: |context, _, words| words.switch(context.now.rules.speed_up),
            next_values: |context| context.switch(|new| &mut new.rules.speed_up),
        },
        Setting {
            flag: "step",
            label: Words::turn_by_turn,
            value: |context, _, words| words.switch(context.now.rules.step),
            next_values: |context| context.switch(|new| &mut new.rules.step),
        },
    ];
}
