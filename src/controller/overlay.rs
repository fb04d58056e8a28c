//! What takes the keys for a while. The game under it stands still.

use super::keys::Action;
use super::menu::Menu;
use super::mode::{Mode, Reply};
use super::{Effect, Session};
use crate::model::Direction::{self, Down, Left, Right, Up};
use crate::view::{Phrase, Screen, Words};

pub enum Overlay {
    /// What Esc asks, with the place of the selected answer.
    Question(usize),
    Menu(Box<Menu>),
}

type Answer = (Phrase, Action);

const ANSWERS: [Answer; 3] = [
    (Words::resume, Action::Escape),
    (Words::restart, Action::Restart),
    (Words::quit, Action::Quit),
];

impl Overlay {
    pub fn handle(&mut self, action: Action, mode: &dyn Mode, session: &mut Session) -> Reply {
        let selected = match self {
            Self::Menu(menu) => return menu.handle(action, mode, session),
            Self::Question(selected) => selected,
        };
        let action = match action {
            Action::Enter | Action::Space => ANSWERS[*selected].1,
            other => other,
        };
        match action {
            Action::Steer(way) => {
                *selected = moved(*selected, ANSWERS.len(), way);
                Reply::REPAINT
            }
            Action::Escape | Action::Pause => Reply::Resume,
            Action::Restart => Reply::Restart(None),
            Action::Menu => Reply::OpenMenu,
            Action::Quit => Reply::Draw(Effect::Quit),
            _ => Reply::Draw(Effect::None),
        }
    }

    pub fn screen(&self, mode: &dyn Mode, session: &Session) -> Screen {
        let words = session.words();
        match self {
            Self::Question(selected) => Screen::question(
                words.paused(),
                &ANSWERS.map(|(label, _)| label(words)),
                *selected,
            ),
            Self::Menu(menu) => menu.screen(mode, session),
        }
    }
}

/// The place before or after, in a list that goes round.
pub fn moved(place: usize, count: usize, way: Direction) -> usize {
    match way {
        Up | Left => (place + count - 1) % count,
        Down | Right => (place + 1) % count,
    }
}
