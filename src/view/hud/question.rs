//! The short form of a question, so that however small the window, it shows both answers.

use unicode_width::UnicodeWidthStr;

use super::bar::Bar;
use super::lines::{GAP, Item, width_of};
use crate::text::truncated;
use crate::view::Appearance;
use crate::view::theme::STRONG;
use crate::words::{Binding, Words};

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

/// The bare answers, after as much of the question as `room` columns leave space for.
pub(super) fn beside_bare_answers(bar: &Bar, room: usize, appearance: Appearance) -> Vec<Item> {
    let answers = bare_answers(room, appearance.words);
    let bar_room = room.saturating_sub(GAP.len() + width_of(&answers));
    let columns = bar_room.saturating_sub(Bar::PADDING);
    let start = truncated(&bar.headline, columns);
    // The dots alone would say nothing.
    if !start.contains(char::is_alphabetic) {
        return vec![answers];
    }
    let bar = Bar::new(start, Vec::new(), bar.tone);
    vec![bar.item(0, bar_room, appearance), answers]
}
