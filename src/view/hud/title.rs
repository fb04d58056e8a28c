//! The screen of a board that waits for its first move.

use super::banner;
use super::card::{Card, Covers};
use super::hint::Hint;
use crate::model::Setup;
use crate::view::Screen;
use crate::words::{Key, Words};

/// What the title screen tells and offers, besides the start.
pub struct Title {
    /// A built-in level's number, and how many there are.
    pub level: Option<(usize, usize)>,
    pub saved_score: Option<u32>,
    /// Whether the large zoom would fit, and is not in use.
    pub can_grow: bool,
}

impl Screen {
    pub fn waiting(words: Words, setup: &Setup, title: Title) -> Self {
        let saved_score = title.saved_score.filter(|&score| score > 0);
        let offers_zoom = title.can_grow && !words.steering.contains(&'z');
        let mut lines = vec![words.press_an_arrow()];
        lines.extend(
            saved_score.map(|score| words.offer_to_continue(Key::Command('c').name(words), score)),
        );
        lines.extend(offers_zoom.then(|| words.offer_large_zoom()));
        let heading = match title.level {
            Some((number, count)) => words.level_of(number, count),
            None => words.title(),
        };
        let mut card = Card::new(heading, lines, Covers::Middle);
        // The large letters would hide walls that the player wants to see before starting.
        if setup.level.is_none() && setup.obstacles == 0 {
            card.banner = Some(banner::NAME);
        }

        let mut hints: Vec<Hint> = match saved_score {
            Some(_) => vec![Hint::STEER, Hint::CONTINUE],
            None => vec![Hint::steer_with_any(words)],
        };
        hints.extend([Hint::MENU, Hint::QUIT]);
        if setup.pace.speed().is_some() {
            hints.push(Hint::SPEED);
        }
        hints.push(Hint::THEME);
        if offers_zoom {
            hints.push(Hint::ZOOM);
        }
        Self::of(card, &hints)
    }
}
