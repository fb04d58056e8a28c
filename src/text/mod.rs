//! Text from files and arguments, made safe to show.

mod columns;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use columns::{padded, right_aligned, shortened, truncated, wrapped};

/// Replaces what a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    text.chars().map(harmless).collect()
}

fn harmless(c: char) -> char {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if c.is_control() || reorders { '?' } else { c }
}

/// A short, printable line, however it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Label(String);

impl Label {
    const LONGEST: usize = 60;
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        Self(text.chars().take(Self::LONGEST).map(harmless).collect())
    }
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The plain form of a full-width character, as Chinese input methods type them.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => character,
    }
}
