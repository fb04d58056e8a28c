//! What each screen shows besides the board and the status line.

use super::bar::Bar;
use super::card::Card;
use super::hint::{self, Hint};
use super::lines::{GAP, Item};
use super::question;
use super::tone::Tone;
use crate::view::board::Banner;
use crate::words::{Binding, Words};

/// The words round a board. `Screen::default()` has none.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// The coloured line under the board. It is left out while the card is shown.
    pub(crate) bar: Option<Bar>,
    /// Text in an outline. It may hide cells, so a screen from which the snake can set off has none.
    pub(crate) card: Option<Card>,
    /// Large letters on the floor.
    pub(crate) banner: Option<Banner>,
    /// The most important comes first, since a narrow window drops the last.
    pub(crate) hints: Vec<Hint>,
    /// Whether the screen asks for a yes or a no. All else gives way to those two keys.
    pub(crate) is_question: bool,
    /// Plain lines of explanation, the most important first.
    pub notes: Vec<String>,
    /// What has gone wrong, in red.
    pub notice: Option<String>,
}

impl Screen {
    pub(crate) fn with_hints(hints: &[Hint]) -> Self {
        Self {
            hints: hints.into(),
            ..Self::default()
        }
    }

    pub(crate) fn with_bar(bar: Bar, hints: &[Hint]) -> Self {
        Self {
            bar: Some(bar),
            ..Self::with_hints(hints)
        }
    }

    /// A screen with `card`, or with `bar` where the card has no room.
    pub(crate) fn with_card(card: Card, bar: Bar, hints: &[Hint]) -> Self {
        Self {
            card: Some(card),
            ..Self::with_bar(bar, hints)
        }
    }

    /// What to show on a row of `room` columns that the hints have to themselves.
    pub(super) fn hint_line(&self, room: usize, words: Words) -> Vec<Item> {
        // The first hint on a row needs no gap before it.
        let essentials_fit = hint::essential_width(&self.hints, words) <= room + GAP.len();
        if self.is_question && !essentials_fit {
            vec![question::bare_answers(room, words)]
        } else {
            hint::fitting(&self.hints, room, words)
        }
    }

    /// A screen with nothing but one line under the board.
    pub fn captioned(caption: &str) -> Self {
        Self::with_bar(Bar::new(caption.into(), Vec::new(), Tone::Plain), &[])
    }

    pub fn playing(turn_by_turn: bool) -> Self {
        if turn_by_turn {
            Self::with_hints(&[Hint::MOVE, Hint::RESTART, Hint::MENU, Hint::QUIT])
        } else {
            Self::with_hints(&[Hint::STEER, Hint::PAUSE, Hint::QUIT])
        }
    }

    pub fn paused(words: Words) -> Self {
        let bar = Bar::new(words.paused(), vec![words.how_to_resume()], Tone::Plain);
        Self::with_bar(bar, &[Hint::RESTART, Hint::MENU, Hint::QUIT, Hint::THEME])
    }

    pub fn question(question: String) -> Self {
        let bar = Bar::new(question, Vec::new(), Tone::Remark);
        Self {
            is_question: true,
            ..Self::with_bar(bar, &[Hint::YES, Hint::NO, Hint::RESUME])
        }
    }

    /// Adds a `hint` for the zoom, unless its letter steers: it has no second key.
    pub fn offer_zoom(&mut self, hint: Hint, words: Words) {
        if !Binding::ZOOM.is_taken_by_steering(words) {
            self.hints.push(hint);
        }
    }

    /// What Esc offers.
    pub fn choices(headline: String, answers: Vec<String>, selected: usize) -> Self {
        let mut bar = Bar::new(headline, answers, Tone::Plain);
        bar.selected = Some(selected);
        Self::with_bar(bar, &[Hint::CHOOSE, Hint::RESTART, Hint::QUIT])
    }
}
