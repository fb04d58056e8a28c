//! The hints under the board. Each is a key and a phrase.

use super::lines::{GAP, Item, width_of};
use crate::view::theme::{QUIET, STRONG};
use crate::words::Key::{self, Arrows, Enter, Left, Letters, Named, Of, Right, Space};
use crate::words::{Binding, Phrase, Words};

/// One or more keys, and what they do.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    keys: &'static [Key],
    phrase: Phrase,
    /// Whether it is a way on or out, and so among the last to go from a narrow window.
    is_essential: bool,
}

impl Hint {
    pub const STEER: Self = Self::new(&[Arrows], Words::to_steer);
    pub const STEER_EITHER: Self = Self::new(&[Arrows, Letters], Words::to_steer);
    const STEER_ANY: Self = Self::new(&[Arrows, Letters, Named("hjkl")], Words::to_steer);
    pub const MOVE: Self = Self::new(&[Arrows], Words::to_move);
    pub const PAUSE: Self = Self::new(&[Of(Binding::PAUSE)], Words::to_pause);
    pub const RESUME: Self = Self::new(&[Space], Words::to_resume);
    pub const RESTART: Self = Self::new(&[Of(Binding::RESTART)], Words::to_restart);
    pub const YES: Self = Self::essential(&[Of(Binding::YES)], Words::to_say_yes);
    pub const NO: Self =
        Self::essential(&[Of(Binding::NEXT_OR_NO), Named("Esc")], Words::to_say_no);
    pub const PLAY_AGAIN: Self =
        Self::essential(&[Of(Binding::RESTART), Enter], Words::to_play_again);
    pub const MENU: Self = Self::new(&[Of(Binding::MENU)], Words::to_open_menu);
    pub const QUIT: Self = Self::essential(&[Of(Binding::QUIT)], Words::to_quit);
    pub const BACK: Self = Self::essential(&[Named("Esc")], Words::to_go_back);
    pub const SPEED: Self = Self::new(
        &[Of(Binding::FASTER), Of(Binding::SLOWER)],
        Words::to_change_speed,
    );
    pub const THEME: Self = Self::new(&[Of(Binding::THEME)], Words::to_change_theme);
    pub const ENLARGE: Self = Self::new(&[Of(Binding::ZOOM)], Words::to_enlarge);
    /// The hint that must not be dropped, since nothing else says why the board is small.
    pub const UNDO_SMALL_ZOOM: Self = Self::essential(&[Of(Binding::ZOOM)], Words::to_enlarge);

    // Levels and duels.
    pub const NEXT_LEVEL: Self = Self::new(&[Of(Binding::NEXT_OR_NO)], Words::to_next_level);
    pub const GO_ON: Self =
        Self::essential(&[Of(Binding::NEXT_OR_NO), Enter], Words::to_next_level);
    pub const PLAY_ON: Self = Self::new(&[Space], Words::to_play_on);
    pub const START: Self = Self::essential(&[Space], Words::to_start);
    pub const NEXT_ROUND: Self = Self::essential(&[Space, Enter], Words::to_next_round);

    // Replays and the autopilot.
    pub const REVIEW: Self = Self::new(&[Of(Binding::REVIEW)], Words::to_replay);
    pub const WATCH_AGAIN: Self = Self::new(&[Of(Binding::RESTART)], Words::to_watch_again);
    pub const SPACE_PAUSE: Self = Self::new(&[Space], Words::to_pause);
    pub const STEP: Self = Self::new(&[Right], Words::to_step);
    pub const STEP_BACK: Self = Self::new(&[Left], Words::to_step_back);
    pub const STEP_EITHER_WAY: Self = Self::new(&[Left, Right], Words::to_step);
    pub const PACE: Self = Self::new(
        &[Of(Binding::FASTER), Of(Binding::SLOWER)],
        Words::to_change_pace,
    );
    pub const JUMP: Self = Self::new(
        &[Named("PgUp"), Named("PgDn"), Named("Home"), Named("End")],
        Words::to_jump,
    );

    // The menu.
    pub const CHANGE: Self = Self::new(&[Arrows], Words::to_change);
    pub const TURN_PAGE: Self = Self::new(&[Arrows], Words::to_turn_page);
    pub const CHOOSE: Self = Self::new(&[Enter], Words::to_choose);
    pub const NEXT_VALUE: Self = Self::new(&[Enter], Words::to_next_value);
    pub const SET_KEYS: Self = Self::new(&[Enter], Words::to_set_keys);
    pub const RESUME_SAVE: Self = Self::new(&[Enter], Words::to_resume);
    pub const REMOVE_SAVE: Self = Self::new(&[Named("Del"), Named("Ctrl-D")], Words::to_remove);
    pub const PLAY: Self = Self::new(&[Enter], Words::to_play);
    pub const WATCH: Self = Self::new(&[Enter], Words::to_watch);

    const fn new(keys: &'static [Key], phrase: Phrase) -> Self {
        Self {
            keys,
            phrase,
            is_essential: false,
        }
    }

    const fn essential(keys: &'static [Key], phrase: Phrase) -> Self {
        Self {
            keys,
            phrase,
            is_essential: true,
        }
    }

    /// The hint that names every set of keys that steers. The player's own letters may have
    /// taken some of hjkl.
    pub fn steer_with_any(words: Words) -> Self {
        if words.steering.iter().any(|&key| "hjkl".contains(key)) {
            Self::STEER_EITHER
        } else {
            Self::STEER_ANY
        }
    }

    fn item(self, words: Words) -> Item {
        let names: Vec<String> = self.keys.iter().map(|key| key.name(words)).collect();
        let phrase = (self.phrase)(words);
        vec![(names.join("/"), STRONG), (format!(" {phrase}"), QUIET)]
    }
}

/// As many of `hints` as fit in `room` columns, in their order. The essential ones get room first.
pub(super) fn fitting(hints: &[Hint], room: usize, words: Words) -> Vec<Item> {
    let mut by_need: Vec<(usize, &Hint)> = hints.iter().enumerate().collect();
    by_need.sort_by_key(|(_, hint)| !hint.is_essential);

    let mut shown = Vec::new();
    let mut used = 0;
    for (place, hint) in by_need {
        let item = hint.item(words);
        if used + width_of(&item) <= room {
            used += width_of(&item) + GAP.len();
            shown.push((place, item));
        }
    }
    shown.sort_by_key(|&(place, _)| place);
    shown.into_iter().map(|(_, item)| item).collect()
}

/// The columns that the essential ones of `hints` take, each with a gap before it.
pub(super) fn essential_width(hints: &[Hint], words: Words) -> usize {
    let essential = hints.iter().filter(|hint| hint.is_essential);
    essential
        .map(|hint| GAP.len() + width_of(&hint.item(words)))
        .sum()
}
