//! The screen of a board that waits for its first move.

use super::bar::Bar;
use super::hint::Hint;
use super::tone::Tone;
use crate::model::{Setup, TableKey};
use crate::view::Screen;
use crate::view::board::Banner;
use crate::words::{Key, Words};

/// What the title screen tells and offers, besides the start.
pub struct Title {
    /// Whether the game's name is to greet the player.
    pub greets: bool,
    /// A built-in level's number, and how many there are.
    pub level: Option<(usize, usize)>,
    pub saved_score: Option<u32>,
    /// The best score at another size or speed, if there is none by these rules.
    pub best_elsewhere: Option<(TableKey, u32)>,
}

impl Screen {
    pub fn waiting(words: Words, setup: &Setup, title: Title) -> Self {
        let mut bar = match title.level {
            Some((number, count)) => {
                let details = vec![words.press_an_arrow()];
                Bar::new(words.level_of(number, count), details, Tone::Plain)
            }
            None => Bar::new(words.press_an_arrow(), Vec::new(), Tone::Plain),
        };
        if let Some(score) = title.saved_score.filter(|&score| score > 0) {
            let key = Key::Command('c').name(words);
            bar.details
                .push(format!("{key} {}", words.to_continue(score)));
        }

        let mut hints = vec![Hint::steer_with_any(words), Hint::MENU, Hint::QUIT];
        if setup.pace.speed().is_some() {
            hints.push(Hint::SPEED);
        }
        hints.push(Hint::THEME);

        let mut screen = Self::with_bar(bar, &hints);
        if let Some((key, score)) = title.best_elsewhere {
            screen.notes.push(match key.pace.speed() {
                Some(speed) => words.best_on_at(key.size, words.rate(speed), score),
                None => words.best_on(key.size, score),
            });
        }
        // Among walls, the letters would make the way hard to read.
        if title.greets && setup.level.is_none() && setup.obstacles == 0 {
            screen.banner = Some(Banner::NAME);
        }
        screen
    }

    /// Adds the hint for `z`, unless that key steers: it has no second key.
    pub fn offer_large_zoom(&mut self, words: Words) {
        if !words.steering.contains(&'z') {
            self.hints.push(Hint::ENLARGE);
        }
    }
}
