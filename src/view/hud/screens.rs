//! What each screen shows besides the board and the status line.

use super::card::{Card, Covers};
use super::hint::Hint;
use super::lines::Item;
use crate::text::padded;
use crate::view::Appearance;
use crate::view::pen::Style;
use crate::view::theme::{ACCENT, STRONG};
use crate::words::Words;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub(crate) card: Option<Card>,
    /// Leads the hint line when there is no card, or no room for it.
    pub(crate) headline: Option<String>,
    /// A line under the hints, shown when there is no card or no room for it.
    pub(crate) footnote: Option<String>,
    /// The most important comes first, since a narrow terminal drops the last.
    pub(crate) hints: Vec<Hint>,
    pub notice: Option<String>,
}

impl Screen {
    pub(crate) fn new(card: Option<Card>, headline: Option<String>, hints: &[Hint]) -> Self {
        Self {
            card,
            headline,
            hints: hints.into(),
            footnote: None,
            notice: None,
        }
    }

    /// A card whose title is the headline too.
    pub(crate) fn of(card: Card, hints: &[Hint]) -> Self {
        let headline = card.title.clone();
        Self::new(Some(card), Some(headline), hints)
    }

    /// The headline in its card's colour. A question is followed by its answers.
    pub(crate) fn headline_in(&self, appearance: Appearance) -> Item {
        let Some(headline) = &self.headline else {
            return Item::new();
        };
        match &self.card {
            Some(card) if card.is_question() => {
                let answers = card.lines.iter().enumerate().map(|(place, answer)| {
                    let is_selected = card.selected == Some(place);
                    let style = if is_selected {
                        ACCENT.reversed()
                    } else {
                        Style::PLAIN
                    };
                    (format!(" {} ", answer.trim()), style)
                });
                [(format!("{headline}: "), STRONG)]
                    .into_iter()
                    .chain(answers)
                    .collect()
            }
            card => {
                let style = card
                    .as_ref()
                    .map_or(STRONG, |card| card.tone.style(appearance));
                vec![(format!(" {headline} "), style.reversed())]
            }
        }
    }

    pub(crate) fn hints_in(&self, words: Words) -> Vec<Item> {
        self.hints.iter().map(|hint| hint.item(words)).collect()
    }

    /// A screen with nothing but one line under the board.
    pub fn captioned(caption: &str) -> Self {
        Self::new(None, Some(caption.into()), &[])
    }

    pub fn playing(turn_by_turn: bool) -> Self {
        if turn_by_turn {
            Self::new(
                None,
                None,
                &[Hint::MOVE, Hint::RESTART, Hint::MENU, Hint::QUIT],
            )
        } else {
            Self::new(None, None, &[Hint::STEER, Hint::PAUSE, Hint::QUIT])
        }
    }

    pub fn paused(words: Words) -> Self {
        let lines = vec![words.how_to_resume()];
        let card = Card::new(words.paused(), lines, Covers::Middle);
        Self::of(
            card,
            &[
                Hint::RESUME,
                Hint::RESTART,
                Hint::MENU,
                Hint::QUIT,
                Hint::THEME,
            ],
        )
    }

    /// What Esc offers.
    pub fn question(title: String, answers: &[String], selected: usize) -> Self {
        let lines = answers
            .iter()
            .map(|answer| format!(" {}", padded(answer, 14)));
        let mut card = Card::new(title, lines.collect(), Covers::Middle);
        card.selected = Some(selected);
        Self::of(card, &[Hint::CHOOSE, Hint::RESTART, Hint::QUIT])
    }
}
