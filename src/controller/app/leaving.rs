//! Leaving the game in play, for another game or for the shell.

use super::App;
use crate::controller::Effect;
use crate::controller::modes::{Duelling, Parting, Reply, Solo, Started, Wish};

impl App {
    /// Does what the player wishes.
    pub(super) fn grant(&mut self, wish: Wish) -> Effect {
        let parting = wish.parting();
        let session = &mut self.session;
        let next = match wish {
            Wish::Quit => return Effect::Quit,
            Wish::Restart(seed) => {
                // With a seed, it is the same waiting board under new rules.
                if seed.is_none() {
                    session.has_greeted = true;
                }
                self.mode.again(session, seed)
            }
            Wish::ChosenLevel(seed) => self.mode.again(session, seed),
            Wish::ClassicGame => {
                session.forget_rules();
                Solo::start(session, None)
            }
            Wish::PlayAlone => Solo::start(session, None),
            Wish::Duel(rival) => Duelling::start(session, None, rival),
            Wish::SavedGame(saved) => Solo::resume(session, *saved),
        };
        self.start(next, parting);
        Effect::Repaint
    }

    fn start(&mut self, next: Started, parting: Parting) {
        self.overlay = None;
        let next = match next {
            Ok(next) => next,
            Err(cause) => return self.refuse(cause),
        };
        if self.mode.is_in_progress() {
            self.mode.leave(parting, &mut self.session);
        }
        let old = std::mem::replace(&mut self.mode, next);
        if old.has_begun() {
            self.session.has_greeted = true;
            if self.left_behind.is_none() {
                self.previous = Some(old);
            }
        }
        self.session.store.reload_scores();
        self.carry_out(Reply::REPAINT);
    }
}
