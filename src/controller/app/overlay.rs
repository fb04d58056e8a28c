//! What takes the keys for a while. The game stands still meanwhile.

use super::menu::Menu;
use super::moved;
use crate::controller::Session;
use crate::controller::input::keys::Action;
use crate::controller::modes::{Kind, Mode, Reply, Wish};
use crate::controller::play::Phase;
use crate::view::Screen;
use crate::words::{Phrase, Words};

pub enum Overlay {
    /// What Esc offers, with the place of the selected choice.
    Choices(usize),
    /// Asks whether to throw the game away for this wish. It has no list of answers, so that
    /// steering keys cannot give one.
    Question(Wish),
    Menu(Box<Menu>),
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
            Self::Question(wish) => answer(wish, action),
            Self::Menu(menu) => menu.handle(action, mode, session),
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
            Self::Question(wish) => Screen::question(question(wish, mode)(words)),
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
        Action::Enter | Action::Space => {
            let (_, chosen) = choices[*selected];
            choose(selected, chosen, mode)
        }
        Action::Escape | Action::Pause => Reply::Resume,
        Action::Back => Reply::CloseOverlay,
        Action::Restart => Reply::RESTART,
        Action::Menu => Reply::OpenMenu,
        Action::Quit => Reply::QUIT,
        _ => Reply::NOTHING,
    }
}

/// What is asked before `wish` throws a game or a match away.
fn question(wish: &Wish, mode: &dyn Mode) -> Phrase {
    match wish {
        _ if !mode.is_duel() => Words::restart_game,
        Wish::Restart(_) => Words::restart_match,
        Wish::Quit => Words::quit_match,
        _ => Words::end_match,
    }
}

/// Takes a key as the answer. Yes has a key of its own, because a key that can bring the question
/// would also answer it if it were held.
fn answer(wish: &Wish, action: Action) -> Reply {
    match action {
        Action::Yes => Reply::Confirm(wish.clone()),
        Action::NextOrNo | Action::Escape | Action::Back | Action::Pause => Reply::CloseOverlay,
        Action::Space => Reply::Resume,
        Action::Restart => Reply::RESTART,
        _ => Reply::NOTHING,
    }
}
