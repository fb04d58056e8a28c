//! What takes the keys for a while. The game stands still meanwhile.

use super::menu::Menu;
use super::moved;
use crate::controller::Session;
use crate::controller::input::keys::Action;
use crate::controller::modes::{Kind, Mode, Reply};
use crate::controller::play::Phase;
use crate::view::Screen;
use crate::words::{Phrase, Words};

pub enum Overlay {
    /// What Esc offers, with the place of the selected choice.
    Choices(usize),
    Question(Question),
    Menu(Box<Menu>),
}

/// What is asked before a key ends a game. There is no list, so that steering keys cannot answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Restart,
    QuitMatch,
}

/// One of Esc's choices: its label, and the key that does the same.
type Choice = (Phrase, Action);

fn choices(mode: &dyn Mode) -> &'static [Choice] {
    const RESUME: Choice = (Words::resume, Action::Escape);
    const RESTART: Choice = (Words::restart, Action::Restart);
    const MENU: Choice = (Words::menu, Action::Menu);
    const QUIT: Choice = (Words::quit, Action::Quit);
    match (mode.phase(), mode.kind()) {
        // A replay has no menu.
        (Phase::Over, Kind::Replay(_)) => &[RESTART, QUIT],
        (_, Kind::Replay(_)) => &[RESUME, RESTART, QUIT],
        (Phase::Over, _) => &[RESTART, MENU, QUIT],
        _ => &[RESUME, RESTART, MENU, QUIT],
    }
}

impl Overlay {
    pub fn handle(&mut self, action: Action, mode: &dyn Mode, session: &mut Session) -> Reply {
        match self {
            Self::Choices(selected) => choose(selected, action, mode),
            Self::Question(question) => answer(*question, action),
            Self::Menu(menu) => menu.handle(action, mode, session),
        }
    }

    /// The key of the selected choice, if these are Esc's choices.
    pub fn selected_action(&self, mode: &dyn Mode) -> Option<Action> {
        match self {
            Self::Choices(selected) => Some(choices(mode)[*selected].1),
            Self::Question(_) | Self::Menu(_) => None,
        }
    }

    pub fn screen(&self, mode: &dyn Mode, session: &Session) -> Screen {
        let words = session.words();
        match self {
            Self::Choices(selected) => {
                let headline = match mode.phase() {
                    Phase::Over => words.game_over(),
                    _ => words.paused(),
                };
                let labels = choices(mode).iter().map(|(label, _)| label(words));
                Screen::choices(headline, labels.collect(), *selected)
            }
            Self::Question(Question::Restart) => Screen::restart_question(words, mode.is_duel()),
            Self::Question(Question::QuitMatch) => Screen::quit_question(words),
            Self::Menu(menu) => menu.screen(mode, session),
        }
    }
}

fn choose(selected: &mut usize, action: Action, mode: &dyn Mode) -> Reply {
    let choices = choices(mode);
    match action {
        Action::Steer(way, _) => {
            *selected = moved(*selected, choices.len(), way);
            Reply::REPAINT
        }
        Action::Enter => {
            let (_, chosen) = choices[*selected];
            choose(selected, chosen, mode)
        }
        Action::Escape | Action::Pause => Reply::Resume,
        Action::Restart => Reply::RESTART,
        Action::Menu => Reply::OpenMenu,
        Action::Quit => Reply::QUIT,
        _ => Reply::NOTHING,
    }
}

/// Takes a key as the answer to `question`. Only Space sets the snake going, as the hint says, and
/// any other way out leaves the game paused.
fn answer(question: Question, action: Action) -> Reply {
    match action {
        Action::Restart | Action::Enter if question == Question::Restart => Reply::RESTART,
        Action::Space => Reply::Resume,
        Action::Escape | Action::Pause | Action::Enter => Reply::CloseOverlay,
        _ => Reply::NOTHING,
    }
}
