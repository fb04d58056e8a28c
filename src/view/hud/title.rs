//! The screen of a board that waits for its first move.

use super::banner;
use super::panel::{Covers, Panel};
use crate::view::Screen;
use crate::words::{Phrase, Words};

impl Screen {
    pub fn waiting(words: Words, saved_score: Option<u32>, turn_by_turn: bool) -> Self {
        let offer = saved_score.map(|score| words.with_usable_key(words.offer_to_continue(score)));
        let lines = [words.press_an_arrow()].into_iter().chain(offer).collect();
        let mut panel = Panel::new(words.title(), lines, Covers::Middle);
        panel.banner = Some(banner::NAME);
        let first: &[Phrase] = if saved_score.is_some() {
            &[Words::steer_hint, Words::continue_hint]
        } else {
            &[Words::all_steering_hint]
        };
        let speed: &[Phrase] = if turn_by_turn {
            &[]
        } else {
            &[Words::speed_hint]
        };
        let hints = [
            first,
            &[Words::menu_hint, Words::quit_hint],
            speed,
            &[Words::theme_hint],
        ]
        .concat();
        Self::new(Some(panel), Some(words.title()), &hints)
    }
}
