//! Every word on a screen.

mod bindings;
mod keys;
mod phrases;

use unicode_width::UnicodeWidthStr;

use crate::autopilot::Skill;
use crate::model::{Level, Recording, SetupError, Speed, Standing};
use crate::text::{Label, padded, shortened};

pub use bindings::{Binding, SecondKey};
pub use keys::Key;

/// The columns that a row of the menu has for its text.
pub const MENU_TEXT_COLUMNS: u16 = 29;
/// The columns that every level's name has on the Levels page. A longer one pushes its result aside.
const LISTED_NAME_COLUMNS: usize = 13;
/// The column of the Levels page at which the best scores end.
const END_OF_BEST: usize = LISTED_NAME_COLUMNS + 6;
/// The column of the Levels page at which the room for a goal ends.
const END_OF_GOAL: usize = END_OF_BEST + 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Language {
    En,
    Zh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    pub language: Language,
    /// The letters that steer, which hints must not offer for anything else.
    pub steering: [char; 4],
}

pub type Phrase = fn(Words) -> String;

/// Phrases that are picked, or put together, from those in the table.
impl Words {
    pub const ENGLISH: Self = Self {
        language: Language::En,
        steering: ['w', 'a', 's', 'd'],
    };

    pub fn letters(self) -> String {
        self.steering.iter().collect::<String>().to_uppercase()
    }

    pub fn saved_game(self, game: &Recording, date: &Label) -> String {
        format!(
            "{:>5}  {date}  {}",
            game.score,
            self.table_heading(&game.setup.table_key())
        )
    }

    /// A game's place in words, or `None` if it has no points and no record to fall short of.
    pub fn standing(self, standing: Standing) -> Option<String> {
        let gap = match standing.best() - standing.score {
            0 if standing.score == 0 => return None,
            0 => self.tied_with_best(),
            points => self.short_of_record(points),
        };
        let Some(place) = standing.place.filter(|&place| place > 1) else {
            return Some(gap);
        };
        let ending = match place {
            2 => "nd",
            3 => "rd",
            _ => "th",
        };
        Some(self.place(place, ending) + &self.comma() + &gap)
    }

    pub fn level_result(self, level: &Level, best: u32, has_tick: bool) -> String {
        let goal = level
            .goal
            .map(|goal| format!("/{goal}"))
            .unwrap_or_default();
        let mark = match (level.is_goal_reached(best), has_tick) {
            (false, _) => String::new(),
            (true, true) => "✓".into(),
            (true, false) => self.goal_done(),
        };
        level_row(&level.name.to_string(), &best.to_string(), &goal, &mark)
    }

    pub fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::Size(size) => self.impossible_size(size),
            SetupError::TooManyObstacles { most } => self.too_many_obstacles(most),
            SetupError::NoRoomForFood => self.no_room_for_food(),
        }
    }

    pub fn skill(self, skill: Skill) -> String {
        match skill {
            Skill::Easy => self.easy_skill(),
            Skill::Normal => self.normal_skill(),
            Skill::Hard => self.hard_skill(),
        }
    }

    pub fn switch(self, is_on: bool) -> String {
        if is_on { self.on() } else { self.off() }
    }

    pub fn kind_of_edges(self, wrap: bool) -> String {
        if wrap { self.wrap() } else { self.walls() }
    }

    pub fn rate(self, speed: Speed) -> String {
        match speed.whole_moves() {
            Some(moves) => self.per_second(moves),
            None => format!("{}ms", speed.period().as_millis()),
        }
    }
}

/// A row of the Levels page. Its figures and its mark line up with those of the other rows, unless a
/// long name needs their room.
fn level_row(name: &str, best: &str, goal: &str, mark: &str) -> String {
    let start = if name.width() <= LISTED_NAME_COLUMNS {
        padded(name, LISTED_NAME_COLUMNS)
    } else {
        let result = format!("  {best}{goal} {mark}");
        let room = usize::from(MENU_TEXT_COLUMNS).saturating_sub(result.trim_end().width());
        shortened(name, room) + "  "
    };
    let up_to_best = padded(&start, END_OF_BEST.saturating_sub(best.len())) + best;
    let up_to_goal = padded(&(up_to_best + goal), END_OF_GOAL);
    format!("{up_to_goal} {mark}").trim_end().into()
}
