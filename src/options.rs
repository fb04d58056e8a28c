//! What the player asked for, by flag or menu, and what that comes to in a
//! given terminal.

use std::fmt;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::model::{Game, Level, Pace, Setup, SetupError, Size, Speed};
use crate::view::{Theme, Window, Zoom};

/// `None` leaves the choice to the game.
#[derive(Clone, Debug)]
pub struct Options {
    pub width: Option<u16>,
    pub height: Option<u16>,
    pub level: Option<Level>,
    pub wrap: Option<bool>,
    pub obstacles: u32,
    pub speed: Speed,
    pub speed_up: bool,
    pub step: bool,
    pub seed: Option<u64>,
    pub theme: &'static Theme,
    pub zoom: Option<Zoom>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            width: None,
            height: None,
            level: None,
            wrap: None,
            obstacles: 0,
            speed: Speed::DEFAULT,
            speed_up: false,
            step: false,
            seed: None,
            theme: &Theme::CLASSIC,
            zoom: None,
        }
    }
}

impl Options {
    /// These looks, with the rules of an existing game.
    pub fn with_rules_of(&self, setup: &Setup) -> Self {
        let size = setup.level.is_none().then_some(setup.size);
        Self {
            width: size.map(|size| size.width),
            height: size.map(|size| size.height),
            level: setup.level.clone(),
            wrap: Some(setup.wrap),
            obstacles: setup.obstacles,
            speed: setup.pace.speed().unwrap_or(self.speed),
            speed_up: matches!(setup.pace, Pace::SpeedUp(_)),
            step: setup.pace == Pace::Step,
            ..*self
        }
    }

    /// A side that was not asked for is the one in `default`.
    pub fn setup(&self, default: Size) -> Setup {
        let width = self.width.unwrap_or(default.width);
        let height = self.height.unwrap_or(default.height);
        let board = match &self.level {
            Some(level) => Setup::for_level(level.clone()),
            None => Setup::classic(Size::new(width, height)),
        };
        let pace = match (self.step, self.speed_up) {
            (true, _) => Pace::Step,
            (false, true) => Pace::SpeedUp(self.speed),
            (false, false) => Pace::Steady(self.speed),
        };
        Setup {
            wrap: self.wrap.unwrap_or(board.wrap),
            obstacles: self.obstacles,
            pace,
            ..board
        }
    }

    /// A game that fits `window`, on a smaller board than the default if need be.
    pub fn game(&self, window: Window, seed: u64) -> Result<Game, Unplayable> {
        let room = self.zoom.unwrap_or(Zoom::Normal).largest_board(window);
        let least = *Setup::SIDES.start();
        let default = Size::new(
            room.width.clamp(least, Setup::DEFAULT_SIZE.width),
            room.height.clamp(least, Setup::DEFAULT_SIZE.height),
        );
        let game = Game::new(self.setup(default), seed).map_err(Unplayable::Setup)?;
        self.check_fit(game.size(), window)?;
        Ok(game)
    }

    /// With no zoom asked for: normal, unless the board fits only when small.
    pub fn zoom_for(&self, board: Size, window: Window) -> Zoom {
        let only_small = !Zoom::Normal.fits(board, window) && Zoom::Small.fits(board, window);
        let automatic = if only_small {
            Zoom::Small
        } else {
            Zoom::Normal
        };
        self.zoom.unwrap_or(automatic)
    }

    pub fn check_fit(&self, board: Size, window: Window) -> Result<(), Unplayable> {
        match self.zoom_for(board, window) {
            zoom if !zoom.works_in(window) => Err(Unplayable::NoHalfBlocks),
            zoom if !zoom.fits(board, window) => Err(Unplayable::TooBig(board, zoom, window)),
            _ => Ok(()),
        }
    }

    /// A random seed is kept short, to be easy to type again.
    pub fn next_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| random_bits(30))
    }
}

/// From the system, unlike the rules' own dice.
pub fn random_bits(bits: u32) -> u64 {
    // std seeds its hash maps from the same source, and panics likewise.
    let word = SysRng.try_next_u64().expect("the system has no randomness");
    word >> (u64::BITS - bits)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    Setup(SetupError),
    TooBig(Size, Zoom, Window),
    NoHalfBlocks,
}

impl fmt::Display for Unplayable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, zoom, window) = match *self {
            Self::Setup(error) => return error.fmt(f),
            Self::NoHalfBlocks => {
                return f.write_str("the small zoom needs colour and a UTF-8 locale");
            }
            Self::TooBig(board, zoom, window) => (board, zoom, window),
        };
        let (needs, has) = (zoom.needs(board), window.size);
        write!(
            f,
            "a {board} board needs a terminal of {needs}, but this one is {has}"
        )?;
        let largest = |zoom: Zoom| {
            let Size { width, height } = zoom.largest_board(window);
            let (least, most) = Setup::SIDES.into_inner();
            (width.min(height) >= least).then(|| Size::new(width.min(most), height.min(most)))
        };
        if let Some(size) = largest(zoom) {
            write!(f, "; the largest board that fits is {size}")?;
            if zoom != Zoom::Small && Zoom::Small.works_in(window) {
                write!(
                    f,
                    ", or {} at the small zoom",
                    largest(Zoom::Small).unwrap_or(size)
                )?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for Unplayable {}
