//! The keys that hints name, and the second key of each command.

use super::Words;

/// A key, or a group of keys, as a hint names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A command's letter. Where the player steers with it, the command's second key is named.
    Command(char),
    Arrows,
    /// The four letters that steer, such as WASD.
    Letters,
    Left,
    Right,
    Space,
    Enter,
    /// A key whose name is the same in every language, such as Esc.
    Named(&'static str),
}

impl Key {
    pub fn name(self, words: Words) -> String {
        match self {
            Self::Command(letter) => match SecondKey::of(letter) {
                Some(second) if words.steering.contains(&letter) => second.name(words),
                _ => letter.into(),
            },
            Self::Arrows => words.arrow_keys(),
            Self::Letters => words.letters(),
            Self::Left => words.left_key(),
            Self::Right => words.right_key(),
            Self::Space => words.space_key(),
            Self::Enter => words.enter_key(),
            Self::Named(name) => name.into(),
        }
    }
}

/// The other key of a command, for a player who steers with the command's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondKey {
    Control(char),
    Space,
    Tab,
}

/// Each command's letter and its second key. Both the keyboard and the hints go by this table.
const SECOND_KEYS: [(char, SecondKey); 9] = [
    ('q', SecondKey::Control('c')),
    ('p', SecondKey::Space),
    ('r', SecondKey::Control('r')),
    ('m', SecondKey::Tab),
    ('c', SecondKey::Control('o')),
    ('y', SecondKey::Control('y')),
    ('n', SecondKey::Control('n')),
    // Not Ctrl-V, which many terminals on Windows take for a paste.
    ('v', SecondKey::Control('u')),
    ('t', SecondKey::Control('t')),
];

impl SecondKey {
    fn of(command: char) -> Option<Self> {
        let (_, key) = SECOND_KEYS
            .into_iter()
            .find(|&(letter, _)| letter == command)?;
        Some(key)
    }

    /// The letter of the command that this key gives, if it gives one.
    pub fn letter(self) -> Option<char> {
        let (letter, _) = SECOND_KEYS.into_iter().find(|&(_, key)| key == self)?;
        Some(letter)
    }

    fn name(self, words: Words) -> String {
        match self {
            Self::Control(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Space => words.space_key(),
            Self::Tab => "Tab".into(),
        }
    }
}
