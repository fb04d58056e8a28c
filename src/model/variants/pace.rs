//! How fast a game is meant to be played. The controller keeps the clock.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

const MICROS_PER_SECOND: u32 = 1_000_000;
const MOVES_A_SECOND: RangeInclusive<u32> = 1..=60;
const MILLIS_A_MOVE: RangeInclusive<u32> = 1..=2000;

/// The microseconds that one move takes, so that `8` and `125ms` are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Speed(u32);

impl Speed {
    pub const DEFAULT: Self = Self::per_second(8);
    pub const FASTEST: Self = Self(*MILLIS_A_MOVE.start() * 1000);
    pub const SLOWEST: Self = Self(*MILLIS_A_MOVE.end() * 1000);

    pub const fn per_second(moves: u32) -> Self {
        Self(MICROS_PER_SECOND / moves)
    }

    /// The moves a second, if that is a whole number which `--speed` accepts.
    pub fn whole_moves(self) -> Option<u32> {
        let moves = MICROS_PER_SECOND / self.0;
        (MOVES_A_SECOND.contains(&moves) && Self::per_second(moves) == self).then_some(moves)
    }

    pub fn period(self) -> Duration {
        Duration::from_micros(self.0.into())
    }
}

impl TryFrom<u32> for Speed {
    type Error = &'static str;

    fn try_from(micros: u32) -> Result<Self, Self::Error> {
        (Self::FASTEST.0..=Self::SLOWEST.0)
            .contains(&micros)
            .then_some(Self(micros))
            .ok_or("a move must take 1ms to 2000ms")
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const RANGE: &str = "use 1 to 60 moves a second, or 1ms to 2000ms for one move";
        let text = text.trim().to_ascii_lowercase();
        let millis = text.strip_suffix("ms").map(str::trim_end);
        match (millis.unwrap_or(&text).parse(), millis.is_some()) {
            (Ok(moves), false) if MOVES_A_SECOND.contains(&moves) => Ok(Self::per_second(moves)),
            (Ok(millis), true) if MILLIS_A_MOVE.contains(&millis) => Ok(Self(millis * 1000)),
            (Ok(number), false) if MILLIS_A_MOVE.contains(&number) => Err(format!(
                "{RANGE}; for {number} milliseconds a move, write {number}ms"
            )),
            _ => Err(RANGE.into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", content = "period_us", rename_all = "snake_case")]
pub enum Pace {
    Steady(Speed),
    /// Starts at this speed, and rises with each food.
    SpeedUp(Speed),
    /// Turn by turn: the snake moves only when told to.
    Step,
}

impl Pace {
    const SHORTENING_PER_FOOD: f64 = 0.98;
    const CAP: Speed = Speed::per_second(20);

    /// The speed before any food.
    pub fn speed(self) -> Option<Speed> {
        match self {
            Self::Steady(speed) | Self::SpeedUp(speed) => Some(speed),
            Self::Step => None,
        }
    }

    /// The time for one move after `foods` have been eaten.
    pub fn period(self, foods: u32) -> Option<Duration> {
        let start = self.speed()?.period();
        if !matches!(self, Self::SpeedUp(_)) {
            return Some(start);
        }
        // Whoever starts near or past the cap still gets a quarter more speed.
        let shortest = Self::CAP.period().min(start * 4 / 5);
        let shortened = start.mul_f64(Self::SHORTENING_PER_FOOD.powi(foods as i32));
        Some(shortened.max(shortest).max(Speed::FASTEST.period()))
    }
}
