//! Text measured in columns, of which a character may take two.

use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// What stands in the place of text that is left out.
const ELLIPSIS: &str = "..";

/// The longest start of `text` that fits in `columns`.
fn clipped(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.find(|character: char| {
        used += character.width().unwrap_or(0);
        used > columns
    });
    &text[..overflow.unwrap_or(text.len())]
}

/// The longest end of `text` that fits in `columns`. It never starts with an accent, whose letter
/// would be missing.
fn ending(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let mut start = text.len();
    for (place, character) in text.char_indices().rev() {
        let width = character.width().unwrap_or(0);
        used += width;
        if used > columns {
            break;
        }
        if width > 0 {
            start = place;
        }
    }
    &text[start..]
}

/// What `clipped` gives, less any number that it splits, since part of one reads as a smaller one.
fn start_with_whole_numbers(text: &str, columns: usize) -> &str {
    let start = clipped(text, columns);
    let left_out = &text[start.len()..];
    if left_out.starts_with(char::is_numeric) {
        start.trim_end_matches(char::is_numeric)
    } else {
        start
    }
}

/// What `ending` gives, less any number that it splits.
fn end_with_whole_numbers(text: &str, columns: usize) -> &str {
    let end = ending(text, columns);
    let left_out = &text[..text.len() - end.len()];
    if left_out.ends_with(char::is_numeric) {
        end.trim_start_matches(char::is_numeric)
    } else {
        end
    }
}

/// `text` in at most `columns`, as in "Secret..en 10". A long one loses its middle, since names
/// often differ only at the end, and with it any number that is cut.
pub fn shortened(text: &str, columns: usize) -> String {
    if clipped(text, columns) == text {
        return text.into();
    }
    let mark = clipped(ELLIPSIS, columns);
    let room = columns - mark.len();
    let start = start_with_whole_numbers(text, room.div_ceil(2));
    let end = end_with_whole_numbers(text, room.saturating_sub(start.width()));
    format!("{start}{mark}{end}")
}

/// `text` in at most `columns`, as in "Secret gard..". A long one loses its end, and with it
/// any number that is cut.
pub fn truncated(text: &str, columns: usize) -> String {
    if clipped(text, columns) == text {
        return text.into();
    }
    let mark = clipped(ELLIPSIS, columns);
    let start = start_with_whole_numbers(text, columns - mark.len());
    format!("{start}{mark}")
}

/// `text` on at most `rows` lines of `columns`. If it needs more, the last ends in "..".
pub fn wrapped(text: &str, columns: usize, rows: usize) -> Vec<String> {
    // Split at a hyphen, a date would start a line with what looks like a score.
    let at_spaces = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    let mut lines: Vec<String> = textwrap::wrap(text, at_spaces)
        .into_iter()
        // An indent that leaves no room for the first word becomes a line of its own.
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect();
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            last.push_str(ELLIPSIS);
        }
    }
    lines.iter().map(|line| truncated(line, columns)).collect()
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

pub fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width())) + text
}
