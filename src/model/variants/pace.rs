//! How fast a game is meant to be played. The controller keeps the clock.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

const MICROS_PER_SECOND: u32 = 1_000_000;
const MOVES_A_SECOND: RangeInclusive<u32> = 1..=60;
const MILLIS_A_MOVE: RangeInclusive<u32> = 1..=2000;

const USAGE: &str = "use slow, normal or fast, a whole number of moves a second from 1 to 60, \
    or whole milliseconds for one move, from 1ms to 2000ms";

/// The microseconds that one move takes, so that `8` and `125ms` are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Speed(u32);

impl Speed {
    pub const DEFAULT: Self = Self::per_second(8);
    /// The speeds that `--speed` takes by name.
    pub const NAMED: [(&str, Self); 3] = [
        ("slow", Self::per_second(4)),
        ("normal", Self::DEFAULT),
        ("fast", Self::per_second(12)),
    ];
    pub const FASTEST: Self = Self(*MILLIS_A_MOVE.start() * 1000);
    pub const SLOWEST: Self = Self(*MILLIS_A_MOVE.end() * 1000);

    pub const fn per_second(moves: u32) -> Self {
        Self(MICROS_PER_SECOND / moves)
    }

    fn of_moves(moves_a_second: f64) -> Option<Self> {
        whole(moves_a_second, MOVES_A_SECOND).map(Self::per_second)
    }

    fn of_millis(millis_a_move: f64) -> Option<Self> {
        whole(millis_a_move, MILLIS_A_MOVE).map(|millis| Self(millis * 1000))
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
        if (Self::FASTEST.0..=Self::SLOWEST.0).contains(&micros) {
            Ok(Self(micros))
        } else {
            Err("a move must take 1ms to 2000ms")
        }
    }
}

impl FromStr for Speed {
    type Err = String;

    /// Reads a name, the moves a second as in `8` or `8/s`, or one move's time as in `125ms` or
    /// `0.2s`. A number that is refused is offered back in a form that would be taken.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(&(_, speed)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(speed);
        }
        let is_unit = |c: char| c.is_alphabetic() || c == '/';
        let (number, unit) = text.split_at(text.find(is_unit).unwrap_or(text.len()));
        let number: f64 = number.trim().parse().map_err(|_| USAGE)?;
        let (speed, millis_meant) = match unit {
            "ms" => (Self::of_millis(number), number),
            "s" => (Self::of_millis(number * 1000.0), number * 1000.0),
            // A bare number too large to be moves a second was probably meant as milliseconds.
            "" if number > f64::from(*MOVES_A_SECOND.end()) => (None, number),
            "" | "/s" | "/秒" => (Self::of_moves(number), 1000.0 / number),
            _ => return Err(USAGE.into()),
        };
        speed.ok_or_else(|| match whole(millis_meant.round(), MILLIS_A_MOVE) {
            Some(millis) => format!("{USAGE}; for {millis} milliseconds a move, write {millis}ms"),
            None => USAGE.into(),
        })
    }
}

/// `number`, if it is a whole one in `range`. The margin is for fractions such as 0.07, which a
/// float does not hold exactly.
fn whole(number: f64, range: RangeInclusive<u32>) -> Option<u32> {
    let rounded = number.round() as u32;
    let is_whole = (number - f64::from(rounded)).abs() < 1e-6;
    (is_whole && range.contains(&rounded)).then_some(rounded)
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
