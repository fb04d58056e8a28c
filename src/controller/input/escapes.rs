//! Tells the Esc key from the first byte of an arrow, where crossterm cannot.
//!
//! A slow link splits an arrow into Esc, `[` and a letter, which would pause
//! the game and then steer. tmux does the opposite: it holds Esc back, and
//! sends it with the next key. A split report of the mouse is dropped like a late arrow.

use std::time::Duration;

use crossterm::event::KeyCode::{Char, Down, Esc, Left, Right, Up};
use crossterm::event::{KeyEvent, KeyModifiers};

/// Keys that came in one piece are never further apart than this.
const TOGETHER: Duration = Duration::from_micros(100);
/// How long an Esc may be kept from pausing the game.
const BRIEF: Duration = Duration::from_millis(50);
const LATE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Escapes {
    #[default]
    Idle,
    /// What comes with an Esc was typed after it.
    EscJustCame,
    /// What comes soon after may be the rest of an arrow.
    EscHeld,
    /// Esc and `[` have come, and both are still held back.
    ArrowBegun,
    /// The Esc has paused the game. If the rest comes after all, it is dropped.
    EscSent,
    Dropping,
}

impl Escapes {
    /// How long to wait for a key before `take` is told that none came.
    pub fn patience(self) -> Option<Duration> {
        match self {
            Self::Idle | Self::EscSent => None,
            Self::EscJustCame => Some(TOGETHER),
            Self::EscHeld | Self::ArrowBegun => Some(BRIEF),
            Self::Dropping => Some(LATE),
        }
    }

    /// Takes the next key, or `None` after a wait, and gives the keys that were really pressed.
    pub fn take(&mut self, key: Option<KeyEvent>) -> Vec<KeyEvent> {
        use Escapes::{ArrowBegun, Dropping, EscHeld, EscJustCame, EscSent, Idle};
        let holds_esc = matches!(self, EscJustCame | EscHeld | ArrowBegun);
        let mut keys = Vec::from_iter(holds_esc.then_some(Esc.into()));
        *self = match (*self, key.map(|key| key.code)) {
            (EscJustCame, None) => return self.wait_as(EscHeld),
            (EscHeld, Some(Char('[' | 'O'))) => return self.wait_as(ArrowBegun),
            (ArrowBegun, Some(Char(letter @ 'A'..='D'))) => {
                keys = vec![[Up, Down, Right, Left][letter as usize - 'A' as usize].into()];
                Idle
            }
            (EscHeld, None) => EscSent,
            (ArrowBegun, None)
            | (EscJustCame | EscSent, Some(Char('[' | 'O')))
            | (ArrowBegun | Dropping, Some(Char('0'..='9' | ';' | '<'))) => Dropping,
            (ArrowBegun | Dropping, Some(Char('A'..='Z' | '~' | 'm'))) => Idle,
            (_, Some(Esc)) => EscJustCame,
            _ => {
                keys.extend(key.into_iter().flat_map(without_alt));
                Idle
            }
        };
        keys
    }

    fn wait_as(&mut self, state: Self) -> Vec<KeyEvent> {
        *self = state;
        Vec::new()
    }
}

/// Esc and a key in one piece read as Alt and that key. The key is dropped,
/// since it could undo the pause or restart the game, unless it is Ctrl-C.
fn without_alt(key: KeyEvent) -> Vec<KeyEvent> {
    let ctrl_c = KeyEvent::new(Char('c'), KeyModifiers::CONTROL);
    match KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT) {
        _ if !key.modifiers.contains(KeyModifiers::ALT) => vec![key],
        plain if plain == ctrl_c => vec![ctrl_c],
        _ => vec![Esc.into()],
    }
}
