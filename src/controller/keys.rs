//! What each key means. Which screen heeds it is for `App` to say.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::model::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Steer(Direction),
    /// Start, pause or go on, whichever is next.
    Space,
    Pause,
    Enter,
    Escape,
    Restart,
    Menu,
    ContinueSaved,
    Faster,
    Slower,
    Suspend,
    Quit,
    Meaningless,
}

/// `None` for what is not a key press at all.
pub fn command(key: KeyEvent) -> Option<Command> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    Some(match key.code {
        KeyCode::Up => Command::Steer(Direction::Up),
        KeyCode::Down => Command::Steer(Direction::Down),
        KeyCode::Left => Command::Steer(Direction::Left),
        KeyCode::Right => Command::Steer(Direction::Right),
        KeyCode::Enter => Command::Enter,
        KeyCode::Esc => Command::Escape,
        KeyCode::Char(letter) => match key.modifiers - KeyModifiers::SHIFT {
            KeyModifiers::NONE => plain(letter.to_ascii_lowercase()),
            KeyModifiers::CONTROL => with_control(letter.to_ascii_lowercase()),
            _ => Command::Meaningless,
        },
        _ => Command::Meaningless,
    })
}

fn plain(letter: char) -> Command {
    match letter {
        'w' | 'k' => Command::Steer(Direction::Up),
        's' | 'j' => Command::Steer(Direction::Down),
        'a' | 'h' => Command::Steer(Direction::Left),
        'd' | 'l' => Command::Steer(Direction::Right),
        ' ' => Command::Space,
        'p' => Command::Pause,
        'r' => Command::Restart,
        'm' => Command::Menu,
        'c' => Command::ContinueSaved,
        '+' | '=' => Command::Faster,
        '-' | '_' => Command::Slower,
        'q' => Command::Quit,
        _ => Command::Meaningless,
    }
}

fn with_control(letter: char) -> Command {
    match letter {
        'c' => Command::Quit,
        'z' => Command::Suspend,
        // A line feed, which is what some terminals send for Enter.
        'j' => Command::Enter,
        _ => Command::Meaningless,
    }
}
