//! The keys that hints name.

use super::{Binding, Words};

/// A key, or a group of keys, as a hint names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A binding's key, or its second key if the player steers with the first.
    Of(Binding),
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
            Self::Of(binding) => binding.key_name(words),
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
