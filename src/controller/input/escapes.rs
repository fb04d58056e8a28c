//! Tells a key from a piece of one, where crossterm cannot.
//!
//! A slow link splits an arrow into Esc, `[` and a letter, which would pause
//! the game and then steer. tmux does the opposite: it holds Esc back, and
//! sends it with the next key. A report of the mouse can be split in the same way, and is dropped.
//!
//! Some telnet and serial terminals send Enter as CR LF, which would act twice.

use std::time::Duration;

use crossterm::event::KeyCode::{Backspace, Char, Down, Enter, Esc, Left, Right, Up};
use crossterm::event::{KeyEvent, KeyModifiers};

/// Keys that came in one piece are never further apart than this.
const TOGETHER: Duration = Duration::from_micros(100);
/// How long the next piece of a key may take. It is short, since an Esc is held back meanwhile.
const BRIEF: Duration = Duration::from_millis(50);
/// How long the rest of a sequence is still expected.
const LATE: Duration = Duration::from_secs(1);

const CTRL_C: KeyEvent = KeyEvent::new(Char('c'), KeyModifiers::CONTROL);
/// How a line feed arrives: as Ctrl-J on Unix, and as Ctrl-Enter on Windows.
const LINE_FEEDS: [KeyEvent; 2] = [
    KeyEvent::new(Char('j'), KeyModifiers::CONTROL),
    KeyEvent::new(Enter, KeyModifiers::CONTROL),
];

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
    /// A `[` has come, too late to make an arrow.
    LateBracket,
    /// The numbers of a sequence are being dropped, up to the letter that ends it.
    Dropping,
    /// This many bytes of a report in the mouse's old form, `CSI M`, are still to be dropped.
    OldMouseReport(usize),
    /// A CR has come, and a line feed that follows it at once is part of the same Enter.
    EnterJustCame,
}

impl Escapes {
    /// How long to wait for a key before `take` is told that none came.
    pub fn timeout(self) -> Option<Duration> {
        match self {
            Self::Idle | Self::EscSent | Self::Dropping => None,
            Self::EscJustCame => Some(TOGETHER),
            Self::EscHeld | Self::ArrowBegun | Self::EnterJustCame => Some(BRIEF),
            // crossterm swallows bytes that are not UTF-8, so a report may never be complete.
            Self::LateBracket | Self::OldMouseReport(_) => Some(LATE),
        }
    }

    /// Takes the next key, or `None` after a wait, and gives the keys that were really pressed.
    pub fn take(&mut self, key: Option<KeyEvent>) -> Vec<KeyEvent> {
        use Escapes::*;
        let holds_esc = matches!(self, EscJustCame | EscHeld | ArrowBegun);
        let is_line_feed = key.is_some_and(|key| LINE_FEEDS.contains(&key));
        let mut keys = Vec::new();
        if holds_esc {
            keys.push(Esc.into());
        }
        *self = match (*self, key.map(|key| key.code)) {
            (EscJustCame, None) => return self.wait_as(EscHeld),
            (EscHeld, Some(Char('[' | 'O'))) => return self.wait_as(ArrowBegun),
            (ArrowBegun, Some(Char(letter @ 'A'..='D'))) => {
                keys = vec![[Up, Down, Right, Left][letter as usize - 'A' as usize].into()];
                Idle
            }
            (ArrowBegun | LateBracket, Some(Char('<'))) => return self.wait_as(Dropping),
            (ArrowBegun | LateBracket, Some(Char('M'))) => return self.wait_as(OldMouseReport(3)),
            (OldMouseReport(left), Some(code @ (Char(_) | Backspace))) if key != Some(CTRL_C) => {
                match left.saturating_sub(code.as_char().map_or(1, char::len_utf8)) {
                    0 => Idle,
                    left => OldMouseReport(left),
                }
            }
            (EscHeld, None) => EscSent,
            (ArrowBegun, None) | (EscJustCame | EscSent, Some(Char('[' | 'O'))) => LateBracket,
            (ArrowBegun | LateBracket | Dropping, Some(Char('0'..='9' | ';'))) => Dropping,
            (ArrowBegun | LateBracket | Dropping, Some(Char('A'..='Z' | '~' | 'm'))) => Idle,
            (_, Some(Esc)) => EscJustCame,
            (EnterJustCame, _) if is_line_feed => Idle,
            (_, code) => {
                if let Some(key) = key {
                    keys.push(without_alt(key));
                }
                if code == Some(Enter) && !is_line_feed {
                    EnterJustCame
                } else {
                    Idle
                }
            }
        };
        keys
    }

    fn wait_as(&mut self, state: Self) -> Vec<KeyEvent> {
        *self = state;
        Vec::new()
    }
}

/// The key that was really pressed. Esc and a key in one piece read as Alt and that key, which is
/// dropped, since it could undo the pause or restart the game. Only Ctrl-C is kept.
fn without_alt(key: KeyEvent) -> KeyEvent {
    if !key.modifiers.contains(KeyModifiers::ALT) {
        return key;
    }
    let plain = KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT);
    if plain == CTRL_C { CTRL_C } else { Esc.into() }
}
