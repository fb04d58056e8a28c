//! How many foods lie on the board at once.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const RANGE: &str = "there can be 1 to 20 foods";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct FoodCount(u8);

impl FoodCount {
    pub fn get(self) -> usize {
        self.0.into()
    }

    pub fn is_one(&self) -> bool {
        self.0 == 1
    }
}

impl Default for FoodCount {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<u64> for FoodCount {
    type Error = &'static str;

    fn try_from(count: u64) -> Result<Self, Self::Error> {
        match count {
            1..=20 => Ok(Self(count as u8)),
            _ => Err(RANGE),
        }
    }
}

impl FromStr for FoodCount {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<u64>().map_err(|_| RANGE)?.try_into()
    }
}

impl fmt::Display for FoodCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
