//! The keys that do not steer. Both the keyboard and the hints go by this table.

use super::Words;

/// The keys that are bound to one action, such as a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub key: char,
    /// The key for a player who steers with the first one.
    pub second_key: Option<SecondKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondKey {
    Control(char),
    Space,
    Tab,
}

impl Binding {
    pub const QUIT: Self = Self::new('q', Some(SecondKey::Control('c')));
    pub const PAUSE: Self = Self::new('p', Some(SecondKey::Space));
    pub const RESTART: Self = Self::new('r', Some(SecondKey::Control('r')));
    pub const MENU: Self = Self::new('m', Some(SecondKey::Tab));
    pub const CONTINUE: Self = Self::new('c', Some(SecondKey::Control('o')));
    pub const YES: Self = Self::new('y', Some(SecondKey::Control('y')));
    pub const NEXT_OR_NO: Self = Self::new('n', Some(SecondKey::Control('n')));
    // Not Ctrl-V, which many terminals on Windows take for a paste.
    pub const REVIEW: Self = Self::new('v', Some(SecondKey::Control('u')));
    pub const THEME: Self = Self::new('t', Some(SecondKey::Control('t')));
    pub const ZOOM: Self = Self::new('z', None);
    pub const FASTER: Self = Self::new('+', None);
    pub const SLOWER: Self = Self::new('-', None);

    const fn new(key: char, second_key: Option<SecondKey>) -> Self {
        Self { key, second_key }
    }

    /// Whether the player steers with its first key.
    pub fn is_taken_by_steering(self, words: Words) -> bool {
        words.steering.contains(&self.key)
    }

    /// The name of the key that this player has to press.
    pub fn key_name(self, words: Words) -> String {
        match self.second_key {
            Some(second_key) if self.is_taken_by_steering(words) => second_key.name(words),
            _ => self.key.into(),
        }
    }
}

impl SecondKey {
    fn name(self, words: Words) -> String {
        match self {
            Self::Control(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Space => words.space_key(),
            Self::Tab => "Tab".into(),
        }
    }
}
