//! What the settings come to in a given terminal.

use super::Settings;
use crate::model::{Duel, Game, Setup, SetupError, Size};
use crate::view::{Window, Zoom};
use crate::words::Words;

const SMALLEST: Size = Size::new(*Setup::SIDES.start(), *Setup::SIDES.start());

/// The menu's board sizes. Each has about twice the cells of the one before.
const SIZES: [(u16, u16); 11] = [
    (10, 10),
    (16, 12),
    (22, 14),
    (30, 18),
    (40, 22),
    (50, 28),
    (64, 36),
    (80, 44),
    (100, 56),
    (130, 70),
    (170, 90),
];

impl Settings {
    /// A game that fits `window`.
    pub fn game(&self, window: Window, seed: u64) -> Result<Game, Unplayable> {
        let game = Game::new(self.rules.setup(self.board_size(window)), seed)?;
        self.check_fit(game.size(), window)?;
        Ok(game)
    }

    /// A duel that fits `window`.
    pub fn duel(&self, window: Window, seed: u64) -> Result<Duel, Unplayable> {
        let rules = self.rules.for_duel().rules;
        let duel = Duel::new(rules.setup(self.board_size(window)), seed)?;
        self.check_fit(duel.setup().size, window)?;
        Ok(duel)
    }

    /// Whether the rules give the game that no settings at all would give.
    pub fn is_classic_in(&self, window: Window) -> bool {
        let classic = Setup::classic(Self::default().default_size(window));
        self.rules.level_name.is_none() && self.rules.setup(self.board_size(window)) == classic
    }

    /// The size of the board in `window`, unless a level sets it.
    pub fn board_size(&self, window: Window) -> Size {
        let default = self.default_size(window);
        // The other side may fit only at a smaller zoom, and `max` then fills the window at that.
        let zoom = zoom_that_fits(self.sizing_zoom, self.rules.size(default, SMALLEST), window);
        self.rules
            .size(default, largest_playable(zoom, window).unwrap_or(SMALLEST))
    }

    /// The usual board, or a smaller one if need be.
    pub fn default_size(&self, window: Window) -> Size {
        let room = self
            .sizing_zoom
            .and_then(|zoom| largest_playable(zoom, window));
        let room = room.unwrap_or(Zoom::Normal.largest_board(window));
        Size::new(
            room.width.clamp(SMALLEST.width, Setup::DEFAULT_SIZE.width),
            room.height
                .clamp(SMALLEST.height, Setup::DEFAULT_SIZE.height),
        )
    }

    /// The board sizes for the menu: those that fit, up to the largest that it can show beside itself.
    pub fn sizes_on_offer(&self, window: Window) -> Vec<Size> {
        let is_small = self.preferences.zoom == Some(Zoom::Small) && Zoom::Small.works_in(window);
        let room = if is_small { Zoom::Small } else { Zoom::Normal }.largest_board(window);
        let default = self.default_size(window);
        let previewed = Zoom::Map.largest_board(window.beside_menu()).width;
        let largest = Size::new(room.width.min(previewed.max(default.width)), room.height);
        let sizes = SIZES
            .into_iter()
            .map(|(width, height)| Size::new(width, height));
        let fitting =
            sizes.filter(|size| size.width <= largest.width && size.height <= largest.height);
        fitting.chain([default, largest]).collect()
    }

    /// The zoom that the player chose, if `board` fits at it, and otherwise the one that fits.
    pub fn zoom_for(&self, board: Size, window: Window) -> Zoom {
        zoom_that_fits(self.preferences.zoom, board, window)
    }

    pub fn check_fit(&self, board: Size, window: Window) -> Result<(), Unplayable> {
        if self.zoom_for(board, window).fits(board, window) {
            Ok(())
        } else {
            Err(Unplayable::TooBig(board, None, window))
        }
    }

    /// Like `check_fit`, but no other zoom will do. That is what `--zoom` asks of the first board.
    pub fn check_fit_at_own_zoom(&self, board: Size, window: Window) -> Result<(), Unplayable> {
        match self.preferences.zoom {
            Some(zoom) if !zoom.works_in(window) => Err(Unplayable::NoHalfBlocks(window)),
            Some(zoom) if !zoom.fits(board, window) => {
                Err(Unplayable::TooBig(board, Some(zoom), window))
            }
            _ => self.check_fit(board, window),
        }
    }
}

/// The `wanted` zoom if `board` fits at it, and otherwise the normal or the small one.
fn zoom_that_fits(wanted: Option<Zoom>, board: Size, window: Window) -> Zoom {
    let mut zooms = wanted.into_iter().chain([Zoom::Normal, Zoom::Small]);
    zooms
        .find(|zoom| zoom.fits(board, window))
        .unwrap_or(Zoom::Normal)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::ENGLISH))]
pub enum Unplayable {
    Setup(#[from] SetupError),
    /// A board of this size does not fit, at the zoom that was asked for, if any.
    TooBig(Size, Option<Zoom>, Window),
    NoHalfBlocks(Window),
}

impl Unplayable {
    pub fn describe(self, words: Words) -> String {
        match self {
            Self::Setup(error) => words.setup_error(error),
            Self::NoHalfBlocks(window) => no_half_blocks(window, words),
            Self::TooBig(board, chosen, window) => {
                let what_fits = what_fits(chosen.unwrap_or(Zoom::Normal), window, words);
                what_fits + &what_it_needs(board, chosen, window, words)
            }
        }
    }
}

/// The largest board that can be played in `window` at `zoom`, if any can.
fn largest_playable(zoom: Zoom, window: Window) -> Option<Size> {
    let room = zoom.largest_board(window);
    let (least, most) = Setup::SIDES.into_inner();
    let is_playable = zoom.works_in(window) && room.width >= least && room.height >= least;
    is_playable.then(|| Size::new(room.width.min(most), room.height.min(most)))
}

fn what_fits(zoom: Zoom, window: Window, words: Words) -> String {
    let Some(largest) = largest_playable(zoom, window) else {
        return words.terminal_is_only(window.size);
    };
    let cell = match zoom {
        Zoom::Small | Zoom::Map => words.small_cell(),
        Zoom::Normal => words.normal_cell(),
        Zoom::Large => words.large_cell(),
    };
    let mut text = words.largest_board(window.size, largest, cell);
    if zoom != Zoom::Small
        && let Some(largest) = largest_playable(Zoom::Small, window)
    {
        text += &words.or_at_small_zoom(largest);
    }
    text
}

fn what_it_needs(board: Size, chosen: Option<Zoom>, window: Window, words: Words) -> String {
    let text = words.board_needs(board, chosen.unwrap_or(Zoom::Normal).needs(board));
    let if_small = Zoom::Small.needs(board);
    if chosen.is_some() {
        text
    } else if Zoom::Small.works_in(window) {
        text + &words.or_at_small_zoom(if_small)
    } else {
        text + &words.would_need(no_half_blocks(window, words), if_small)
    }
}

fn no_half_blocks(window: Window, words: Words) -> String {
    match (window.colour, window.unicode) {
        (false, false) => words.small_zoom_lacks_both(),
        (false, true) => words.small_zoom_lacks_colour(),
        (true, _) => words.small_zoom_lacks_utf8(),
    }
}
