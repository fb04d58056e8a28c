//! What Esc and `m` put over the board, and the ways back from them.

use super::{App, Effect, Screen};
use crate::controller::keys::Command;
use crate::controller::menu::{Menu, Verdict};
use crate::model::Direction;

/// Takes the keys for a while. The game under it stands still.
#[derive(Debug)]
pub(super) enum Overlay {
    /// What Esc offers, by its place in `WAYS_OUT`.
    WayOut(usize),
    Menu(Box<Menu>),
}

pub(super) const WAYS_OUT: [(&str, Command); 3] = [
    ("Resume", Command::Escape),
    ("Restart", Command::Restart),
    ("Quit", Command::Quit),
];

impl App {
    pub(super) fn handle_way_out(&mut self, selected: usize, command: Command) -> Effect {
        use Direction::{Down, Left, Right, Up};
        let count = WAYS_OUT.len();
        match command {
            Command::Steer(Up | Left) => {
                self.cover_with(Overlay::WayOut((selected + count - 1) % count))
            }
            Command::Steer(Down | Right) => {
                self.cover_with(Overlay::WayOut((selected + 1) % count))
            }
            Command::Enter | Command::Space => self.handle_way_out(selected, WAYS_OUT[selected].1),
            Command::Escape | Command::Pause if self.screen == Screen::Paused => {
                self.show(Screen::Playing)
            }
            Command::Escape | Command::Pause => Effect::Repaint,
            Command::Restart => self.restart(),
            Command::Menu if !self.round.is_playback() => self.open_menu(),
            Command::Quit => Effect::Quit,
            _ => {
                self.overlay = Some(Overlay::WayOut(selected));
                Effect::None
            }
        }
    }

    pub(super) fn open_menu(&mut self) -> Effect {
        // A waiting board keeps its obstacles while other things change.
        let seed = match self.screen {
            Screen::Waiting => self.game().seed(),
            _ => self.options.next_seed(),
        };
        self.offers.include(&self.options, self.window);
        let mut menu = Menu::new(&self.round, self.options.clone(), self.offers.clone(), seed);
        menu.refresh(self.game(), self.window);
        self.cover_with(Overlay::Menu(Box::new(menu)))
    }

    pub(super) fn handle_menu(&mut self, mut menu: Box<Menu>, command: Command) -> Effect {
        let verdict = menu.handle(command, self.game(), self.window, self.keeper.scores());
        let wants_new_game = match verdict {
            Verdict::Stay => return self.cover_with(Overlay::Menu(menu)),
            Verdict::Quit => return Effect::Quit,
            Verdict::NewGame => true,
            Verdict::Close => menu.preview.is_some() && !self.round.is_in_progress(),
        };
        let Menu {
            options,
            offers,
            preview,
            ..
        } = *menu;
        (self.options, self.offers) = (options, offers);
        self.choose_zoom();
        match preview {
            _ if !wants_new_game => Effect::Repaint,
            Some(game) => self.replace_game(game),
            None => self.restart(),
        }
    }

    pub(super) fn cover_with(&mut self, overlay: Overlay) -> Effect {
        if self.screen == Screen::Playing {
            self.screen = Screen::Paused;
        }
        self.overlay = Some(overlay);
        Effect::Repaint
    }
}
