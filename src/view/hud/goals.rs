//! The screens for a level whose goal has been reached.

use super::card::{Card, Covers};
use super::finale::Finale;
use super::hint::Hint;
use super::tone::Tone;
use crate::model::{Game, Level};
use crate::view::Screen;
use crate::words::{Key, Words};

impl Screen {
    pub fn cheer(words: Words, game: &Game, next_level: Option<&Level>) -> Self {
        let offer = next_level
            .map(|level| words.cheer_next_level(Key::Command('n').name(words), &level.name));
        let lines = [words.points(game.score())]
            .into_iter()
            .chain(offer)
            .chain([words.cheer_play_on()]);
        let mut card = Card::new(words.level_cleared(), lines.collect(), Covers::Middle);
        card.tone = Tone::Triumph;
        Self::of(card, &hints(next_level))
    }

    pub fn finale(words: Words, finale: &Finale, next_level: Option<&Level>) -> Self {
        let mut card = Card::new(finale.title(words), finale.lines(words), Covers::Everything);
        card.tone = Tone::Triumph;
        Self::new(Some(card), Some(finale.brief(words)), &hints(next_level))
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
    let next = next_level.map(|_| Hint::GO_ON);
    let others = [Hint::PLAY_ON, Hint::MENU, Hint::QUIT];
    next.into_iter().chain(others).collect()
}
