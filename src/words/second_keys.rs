//! The second key of each command, for a player who steers with the command's letter.

use super::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondKey {
    Control(char),
    Space,
    Tab,
}

/// Each command's letter and its second key. Both the keyboard and the hints go by this table.
const SECOND_KEYS: [(char, SecondKey); 8] = [
    ('q', SecondKey::Control('c')),
    ('p', SecondKey::Space),
    ('r', SecondKey::Control('r')),
    ('m', SecondKey::Tab),
    ('c', SecondKey::Control('o')),
    ('n', SecondKey::Control('n')),
    ('v', SecondKey::Control('l')),
    ('t', SecondKey::Control('t')),
];

impl SecondKey {
    /// The letter of the command that this key gives, if it gives one.
    pub fn letter(self) -> Option<char> {
        let (letter, _) = SECOND_KEYS.into_iter().find(|&(_, key)| key == self)?;
        Some(letter)
    }

    fn name(self, words: Words) -> String {
        match self {
            Self::Control(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Space => words.space(),
            Self::Tab => "Tab".into(),
        }
    }
}

impl Words {
    /// `hint` starts with a key. If that letter steers, the command's second key takes its place.
    pub fn with_usable_key(self, hint: String) -> String {
        for (letter, key) in SECOND_KEYS {
            if let Some(rest) = hint.strip_prefix(letter)
                && self.steering.contains(&letter)
            {
                return key.name(self) + rest;
            }
        }
        hint
    }
}
