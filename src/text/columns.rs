//! Text measured in columns, of which a character may take two.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The longest start of `text` that fits in `columns`.
pub fn clipped(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.find(|character: char| {
        used += character.width().unwrap_or(0);
        used > columns
    });
    &text[..overflow.unwrap_or(text.len())]
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

pub fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width())) + text
}
