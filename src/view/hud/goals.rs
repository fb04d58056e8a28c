//! The screens for a level whose goal has been reached.

use super::bar::Bar;
use super::card::{Card, Covers};
use super::finale::Finale;
use super::hint::Hint;
use super::tone::Tone;
use crate::model::Level;
use crate::view::Screen;
use crate::words::Words;

impl Screen {
    pub fn cheer(words: Words, next_level: Option<&Level>) -> Self {
        let mut bar = Bar::new(words.level_cleared(), Vec::new(), Tone::Triumph);
        if let Some(level) = next_level {
            bar.details.push(words.next_level_is(&level.name));
        }
        Self::with_bar(bar, &hints(next_level))
    }

    pub fn finale(words: Words, finale: &Finale, next_level: Option<&Level>) -> Self {
        let mut card = Card::new(finale.title(words), finale.lines(words), Covers::Everything);
        card.tone = Tone::Triumph;
        let bar = Bar::new(
            finale.title(words),
            vec![finale.total(words)],
            Tone::Triumph,
        );
        Self::with_card(card, bar, &hints(next_level))
    }

    /// Adds the hint for the next level, if there is one.
    pub fn offering(mut self, next_level: Option<&Level>) -> Self {
        if next_level.is_some() {
            self.hints.insert(self.hints.len().min(1), Hint::NEXT_LEVEL);
        }
        self
    }
}

fn hints(next_level: Option<&Level>) -> Vec<Hint> {
    let mut hints = vec![Hint::PLAY_ON, Hint::MENU, Hint::QUIT];
    if next_level.is_some() {
        hints.insert(0, Hint::GO_ON);
    }
    hints
}
