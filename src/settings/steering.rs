//! The four letters that steer, and which key a character stands for.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::narrow;

/// The Russian layout, then the letters that the Ukrainian and Belarusian ones have in its place.
const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьіў";
const SAME_KEYS: &str = "qwertyuiopasdfghjklzxcvbnmso";

/// The keys for up, left, down and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SteeringKeys(pub [char; 4]);

impl SteeringKeys {
    pub const WASD: Self = Self(['w', 'a', 's', 'd']);

    /// Whether `key` may steer. `+` and `-` may not, since they have no second key.
    pub fn may_have(key: char) -> bool {
        key.is_alphabetic() || (key.is_ascii_graphic() && !"+=-_".contains(key))
    }
}

/// The key that `character` stands for: lower case, narrow, and for a Cyrillic layout by its
/// position.
pub fn plain_key(character: char) -> char {
    let lower = narrow(character).to_lowercase().next().unwrap_or(character);
    let mut keys = CYRILLIC.chars().zip(SAME_KEYS.chars());
    keys.find(|&(letter, _)| letter == lower)
        .map_or(lower, |(_, key)| key)
}

impl FromStr for SteeringKeys {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_fit = |keys: &[char; 4]| {
            (0..4).all(|at| Self::may_have(keys[at]) && !keys[..at].contains(&keys[at]))
        };
        let keys: Vec<char> = text.trim().chars().map(plain_key).collect();
        match keys.try_into() {
            Ok(keys) if is_fit(&keys) => Ok(Self(keys)),
            _ => Err("use four different letters, for up, left, down and right, such as zqsd"),
        }
    }
}

impl TryFrom<String> for SteeringKeys {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<SteeringKeys> for String {
    fn from(keys: SteeringKeys) -> Self {
        keys.0.iter().collect()
    }
}
