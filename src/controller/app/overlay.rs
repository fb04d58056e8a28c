//! What takes the keys for a while. The game under it stands still.

use super::menu::Menu;
use super::moved;
use crate::controller::input::keys::Action;
use crate::controller::modes::{Kind, Mode, Reply};
use crate::controller::play::Phase;
use crate::controller::{Effect, Session};
use crate::view::Screen;
use crate::words::{Phrase, Words};

pub enum Overlay {
    /// What Esc asks, with the place of the selected answer.
    Question(usize),
    /// What `q` asks during a match. It has no list, so that steering keys cannot answer it.
    QuitMatch,
    Menu(Box<Menu>),
}

type Answer = (Phrase, Action);

/// The title and the answers of the box that Esc opens.
fn question(mode: &dyn Mode) -> (Phrase, &'static [Answer]) {
    const RESUME: Answer = (Words::resume, Action::Escape);
    const RESTART: Answer = (Words::restart, Action::Restart);
    const MENU: Answer = (Words::menu, Action::Menu);
    const QUIT: Answer = (Words::quit, Action::Quit);
    match (mode.phase(), mode.kind()) {
        // A replay has no menu.
        (Phase::Over, Kind::Replay(_)) => (Words::game_over, &[RESTART, QUIT]),
        (_, Kind::Replay(_)) => (Words::paused, &[RESUME, RESTART, QUIT]),
        (Phase::Over, _) => (Words::game_over, &[RESTART, MENU, QUIT]),
        _ => (Words::paused, &[RESUME, RESTART, MENU, QUIT]),
    }
}

fn place_of_restart(mode: &dyn Mode) -> usize {
    let (_, answers) = question(mode);
    let place = answers
        .iter()
        .position(|&(_, action)| action == Action::Restart);
    place.unwrap_or(0)
}

impl Overlay {
    /// Esc's box, with Restart selected.
    pub fn restart_question(mode: &dyn Mode) -> Self {
        Self::Question(place_of_restart(mode))
    }

    pub fn is_on_restart(&self, mode: &dyn Mode) -> bool {
        matches!(self, Self::Question(selected) if *selected == place_of_restart(mode))
    }

    pub fn handle(&mut self, action: Action, mode: &dyn Mode, session: &mut Session) -> Reply {
        let selected = match self {
            Self::Menu(menu) => return menu.handle(action, mode, session),
            Self::QuitMatch => {
                return match action {
                    Action::Space | Action::Pause | Action::Enter | Action::Escape => Reply::Resume,
                    _ => Reply::NOTHING,
                };
            }
            Self::Question(selected) => selected,
        };
        let (_, answers) = question(mode);
        let action = match action {
            Action::Enter | Action::Space => answers[*selected].1,
            other => other,
        };
        match action {
            Action::Steer(way, _) => {
                *selected = moved(*selected, answers.len(), way);
                Reply::REPAINT
            }
            Action::Escape | Action::Pause => Reply::Resume,
            Action::Restart => Reply::Restart(None),
            Action::Menu => Reply::OpenMenu,
            Action::Quit => Reply::Draw(Effect::Quit),
            _ => Reply::NOTHING,
        }
    }

    pub fn screen(&self, mode: &dyn Mode, session: &Session) -> Screen {
        let words = session.words();
        match self {
            Self::Question(selected) => {
                let (title, answers) = question(mode);
                let labels = answers.iter().map(|(label, _)| label(words)).collect();
                Screen::choices(title(words), labels, *selected)
            }
            Self::QuitMatch => Screen::quit_match(words),
            Self::Menu(menu) => menu.screen(mode, session),
        }
    }
}
