//! Leaving the game in play, for another game or for the shell. A game with points, or a match
//! under way, is thrown away only here, and only after a yes.

use super::{App, Overlay};
use crate::controller::Effect;
use crate::controller::modes::{Duelling, Kind, Parting, Reply, Solo, Started, Wish};

impl App {
    /// Asks first if `wish` would throw something away, and if the window can show the question.
    pub(super) fn ask_or_grant(&mut self, wish: Wish) -> Effect {
        if !self.would_throw_away(&wish) || !self.fits() {
            return self.grant(wish);
        }
        // This also ends a level's cheer, so that a no leads to a plain pause.
        self.mode.set_paused(true, &mut self.session);
        self.overlay = Some(Overlay::Question(wish));
        // A notice was meant for the screen before, and its advice may not hold here.
        self.notice = None;
        Effect::Repaint
    }

    /// Whether `wish` would cost the player a game with points, or a match under way.
    fn would_throw_away(&self, wish: &Wish) -> bool {
        if !self.mode.is_in_progress() {
            return false;
        }
        match self.mode.kind() {
            Kind::Solo(_, play) => play.game.score() > 0 && wish.parting() == Parting::Discarded,
            // A match is never saved, so every way out ends it.
            Kind::Duel { .. } => true,
            Kind::Screensaver(_) | Kind::Replay(_) => false,
        }
    }

    /// Does what the player wishes, without asking.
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
        self.session.store.reload();
        self.carry_out(Reply::REPAINT);
    }
}
