//! What each key means. Which screen heeds it is for `App` to say.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::model::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    /// Start, pause or go on, whichever is next.
    Space,
    Pause,
    Enter,
    Escape,
    Restart,
    Menu,
    Continue,
    Faster,
    Slower,
    Suspend,
    Quit,
    Meaningless,
}

pub fn action(key: KeyEvent) -> Action {
    match key.code {
        KeyCode::Up => Action::Steer(Direction::Up),
        KeyCode::Down => Action::Steer(Direction::Down),
        KeyCode::Left => Action::Steer(Direction::Left),
        KeyCode::Right => Action::Steer(Direction::Right),
        KeyCode::Enter => Action::Enter,
        KeyCode::Esc => Action::Escape,
        KeyCode::Char(letter) => match key.modifiers - KeyModifiers::SHIFT {
            KeyModifiers::NONE => plain(letter.to_ascii_lowercase()),
            KeyModifiers::CONTROL => with_control(letter.to_ascii_lowercase()),
            _ => Action::Meaningless,
        },
        _ => Action::Meaningless,
    }
}

fn plain(letter: char) -> Action {
    match letter {
        'w' | 'k' => Action::Steer(Direction::Up),
        's' | 'j' => Action::Steer(Direction::Down),
        'a' | 'h' => Action::Steer(Direction::Left),
        'd' | 'l' => Action::Steer(Direction::Right),
        ' ' => Action::Space,
        'p' => Action::Pause,
        'r' => Action::Restart,
        'm' => Action::Menu,
        'c' => Action::Continue,
        '+' | '=' => Action::Faster,
        '-' | '_' => Action::Slower,
        'q' => Action::Quit,
        _ => Action::Meaningless,
    }
}

fn with_control(letter: char) -> Action {
    match letter {
        'c' => Action::Quit,
        'z' => Action::Suspend,
        // A line feed, which is what some terminals send for Enter.
        'j' => Action::Enter,
        _ => Action::Meaningless,
    }
}
