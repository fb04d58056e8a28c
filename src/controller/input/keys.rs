//! What each key means. Which screen heeds it is for the mode to say.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_width::UnicodeWidthChar;

use crate::model::Direction::{self, Down, Left, Right, Up};
use crate::settings::{SteeringKeys, plain_key};
use crate::words::{Binding, SecondKey};

/// A held key repeats sooner than this, and a finger hardly can. Terminals report no release, so
/// only the gap tells the two apart. A Mac repeats every 83 ms, and ssh can add 20 ms or more.
pub const KEY_REPEAT: Duration = Duration::from_millis(130);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction, Keys),
    /// Start, pause or go on, whichever is next.
    Space,
    Pause,
    Enter,
    Escape,
    /// Close what is open. Unlike `Escape`, it opens nothing and never sets the snake going.
    Back,
    Restart,
    Menu,
    Continue,
    Yes,
    /// The next level on the board, and no at a question.
    NextOrNo,
    /// Watch the last moments again.
    Review,
    Jump(Jump),
    /// Remove the selected save.
    Remove,
    Faster,
    Slower,
    Theme,
    Zoom,
    /// Paint the whole screen again, after another program has written on it.
    Repaint,
    Suspend,
    Quit,
    /// Ctrl-C, which is never pressed by a slip and so is never questioned.
    QuitAtOnce,
    /// The key itself, while the player is choosing the steering keys.
    Letter(char),
    /// A character that an input method made of the player's keys.
    Composed,
    /// A letter or a digit that has no binding and does not steer.
    StrayLetter,
    Meaningless,
}

/// Which keys steered. In a duel, each set belongs to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// The arrows, and the digits that are arrows on a number pad.
    Arrows,
    Letters,
}

/// A jump through a replay, or through a list in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    ToStart,
    Back,
    On,
    ToEnd,
}

/// What each binding does. Its keys are in `Binding`.
const BINDINGS: [(Binding, Action); 12] = [
    (Binding::QUIT, Action::Quit),
    (Binding::PAUSE, Action::Pause),
    (Binding::RESTART, Action::Restart),
    (Binding::MENU, Action::Menu),
    (Binding::CONTINUE, Action::Continue),
    (Binding::YES, Action::Yes),
    (Binding::NEXT_OR_NO, Action::NextOrNo),
    (Binding::REVIEW, Action::Review),
    (Binding::THEME, Action::Theme),
    (Binding::ZOOM, Action::Zoom),
    (Binding::FASTER, Action::Faster),
    (Binding::SLOWER, Action::Slower),
];

pub fn action(key: KeyEvent, steering: SteeringKeys) -> Action {
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Up, _) => Action::Steer(Up, Keys::Arrows),
        (KeyCode::Down, _) => Action::Steer(Down, Keys::Arrows),
        (KeyCode::Left, _) => Action::Steer(Left, Keys::Arrows),
        (KeyCode::Right, _) => Action::Steer(Right, Keys::Arrows),
        (KeyCode::Home, _) => Action::Jump(Jump::ToStart),
        (KeyCode::PageUp, _) => Action::Jump(Jump::Back),
        (KeyCode::PageDown, _) => Action::Jump(Jump::On),
        (KeyCode::End, _) => Action::Jump(Jump::ToEnd),
        (KeyCode::Enter, _) => Action::Enter,
        (KeyCode::Esc, _) => Action::Escape,
        (KeyCode::Backspace, _) => Action::Back,
        (KeyCode::Delete, _) => Action::Remove,
        (KeyCode::Tab, _) => by_second_key(SecondKey::Tab),
        (KeyCode::Char(letter), KeyModifiers::NONE) => plain(plain_key(letter), steering),
        (KeyCode::Char(letter), KeyModifiers::CONTROL) => with_control(plain_key(letter)),
        _ => Action::Meaningless,
    }
}

/// Reads `key` as a character with no binding, for a player who is choosing the steering keys.
pub fn letter(key: KeyEvent) -> Option<Action> {
    let is_plain = (key.modifiers - KeyModifiers::SHIFT).is_empty();
    let letter = match key.code {
        KeyCode::Char(letter) if is_plain => plain_key(letter),
        _ => return None,
    };
    if is_composed(letter) {
        Some(Action::Composed)
    } else {
        Some(Action::Letter(letter))
    }
}

/// Whether `key` is from an input method. Chinese, Japanese and Korean characters are the ones that
/// take two columns.
fn is_composed(key: char) -> bool {
    key.width() == Some(2)
}

fn plain(letter: char, SteeringKeys(steering): SteeringKeys) -> Action {
    for (set, keys) in [
        (steering, Keys::Letters),
        (['k', 'h', 'j', 'l'], Keys::Letters),
        (['8', '4', '2', '6'], Keys::Arrows),
    ] {
        if let Some(place) = set.iter().position(|&key| key == letter) {
            return Action::Steer([Up, Left, Down, Right][place], keys);
        }
    }
    match letter {
        ' ' => by_second_key(SecondKey::Space),
        // These share their keys with `+` and `-`, so Shift makes no difference.
        '=' => Action::Faster,
        '_' => Action::Slower,
        _ => by_first_key(letter),
    }
}

fn with_control(letter: char) -> Action {
    match letter {
        'z' => Action::Suspend,
        'l' => Action::Repaint,
        // A line feed, which is what some terminals send for Enter.
        'j' => Action::Enter,
        // What some terminals send for Backspace.
        'h' => Action::Back,
        // The key that a Mac calls delete is Backspace.
        'd' => Action::Remove,
        _ => by_second_key(SecondKey::Control(letter)),
    }
}

fn by_first_key(key: char) -> Action {
    let found = BINDINGS.into_iter().find(|(binding, _)| binding.key == key);
    match found {
        Some((_, action)) => action,
        None if is_composed(key) => Action::Composed,
        None if key.is_alphanumeric() => Action::StrayLetter,
        None => Action::Meaningless,
    }
}

fn by_second_key(key: SecondKey) -> Action {
    let found = BINDINGS
        .into_iter()
        .find(|(binding, _)| binding.second_key == Some(key));
    match found {
        // These two second keys do more than the first ones.
        Some((Binding::QUIT, _)) => Action::QuitAtOnce,
        Some((Binding::PAUSE, _)) => Action::Space,
        Some((_, action)) => action,
        None => Action::Meaningless,
    }
}
