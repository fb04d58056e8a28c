//! The screen of a question. However small the window, it shows both answers.

use unicode_width::UnicodeWidthStr;

use super::bar::Bar;
use super::hint::Hint;
use super::lines::{GAP, Item, width_of};
use super::tone::Tone;
use crate::text::first_words;
use crate::view::theme::STRONG;
use crate::view::{Appearance, Screen};
use crate::words::{Binding, Words};

impl Screen {
    pub fn question(question: String) -> Self {
        let bar = Bar::new(question, Vec::new(), Tone::Remark);
        Self {
            is_question: true,
            ..Self::with_bar(bar, &[Hint::YES, Hint::NO, Hint::RESUME])
        }
    }

    /// This page of the menu, with a question about its selected row in place of the title.
    pub fn asking(self, question: String) -> Self {
        let mut screen = self.retitled(question, &[Hint::YES, Hint::NO]);
        screen.is_question = true;
        if let Some(card) = &mut screen.card {
            card.asks_about_selection = true;
        }
        screen
    }
}

/// The keys of both answers, as in "y/n", for a row of `room` columns that is too short for their
/// hints.
pub(super) fn bare_answers(room: usize, words: Words) -> Item {
    let yes = Binding::YES.key_name(words);
    let no = Binding::NEXT_OR_NO.key_name(words);
    let mut keys = format!("{yes}/{no}");
    if keys.width() > room {
        keys = keys.replace("Ctrl-", "^");
    }
    vec![(keys, STRONG)]
}

/// The bare answers, after as many of the question's words as `room` columns leave space for.
pub(super) fn beside_bare_answers(bar: &Bar, room: usize, appearance: Appearance) -> Vec<Item> {
    let answers = bare_answers(room, appearance.words);
    let bar_room = room.saturating_sub(GAP.len() + width_of(&answers));
    let columns = bar_room.saturating_sub(Bar::PADDING);
    let start = first_words(&bar.headline, columns);
    if start.is_empty() {
        return vec![answers];
    }
    let bar = Bar::new(start, Vec::new(), bar.tone);
    vec![bar.item(0, bar_room, appearance), answers]
}
