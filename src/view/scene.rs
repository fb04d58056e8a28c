//! Everything on the screen besides the board, as plain data.

use std::time::Duration;

use crate::model::Game;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub panel: Option<Panel>,
    /// Leads the hint line when there is no panel, or no room for it.
    pub headline: Option<String>,
    /// Most important first: a narrow terminal drops the last.
    pub hints: Vec<Hint>,
    pub notice: Option<String>,
}

/// A key, and what it does.
pub type Hint = (&'static str, &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub score: u32,
    pub best: u32,
    pub is_record: bool,
    pub length: usize,
    /// `None` when playing turn by turn.
    pub period: Option<Duration>,
}

impl Status {
    pub fn of(game: &Game, best: u32) -> Self {
        Self {
            score: game.score(),
            best,
            is_record: false,
            length: game.snake().length(),
            period: game.setup().pace.period(game.foods_eaten()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub title: String,
    pub tone: Tone,
    /// Whether to show the game's name in large letters, given the room.
    pub banner: bool,
    pub lines: Vec<String>,
    pub selected: Option<usize>,
    pub covers: Covers,
}

impl Panel {
    pub fn new(title: impl Into<String>, lines: Vec<String>, covers: Covers) -> Self {
        Self {
            title: title.into(),
            tone: Tone::Plain,
            banner: false,
            lines,
            selected: None,
            covers,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// What a panel may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Covers {
    /// For when play may start on the next key, so the player must see it all.
    EmptyFloor,
    /// As little as it can, and never the crash.
    AllButCrash,
    /// It keeps to the right, and scrolls if it must.
    Anything,
}
