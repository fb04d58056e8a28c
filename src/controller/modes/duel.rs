//! A match of duels as a mode: two players, or one and the rival.

use std::time::{Duration, Instant};

use super::{Achieved, Kind, Mode, REFLEX, Reply, Started, Summary};
use crate::autopilot::{Rival, Skill};
use crate::controller::input::keys::{Action, Keys};
use crate::controller::play::Phase;
use crate::controller::turns::TurnQueue;
use crate::controller::{Effect, Session};
use crate::model::{Direction, Duel, Setup, Side, Tally};
use crate::view::{Match, Picture, Screen};

/// Two players get this many beats to find their snakes before they move.
const COUNTDOWN: u32 = 3;
const BEAT: Duration = Duration::from_millis(500);

pub struct Duelling {
    duel: Duel,
    tally: Tally,
    /// The first round's seed. Each later round has the next.
    seed: u64,
    /// The computer, if it steers the second snake.
    rival: Option<Rival>,
    turns: [TurnQueue; 2],
    /// Whether each player's next key is their first since the snakes stood still.
    steers_afresh: [bool; 2],
    /// The beats that are left before the snakes move. Meanwhile the phase is `Moving`.
    countdown: u32,
    /// The phase is `Waiting` between rounds, and `Over` only when the match is.
    phase: Phase,
    last_moved: Option<Instant>,
}

impl Duelling {
    pub fn start(session: &mut Session, seed: Option<u64>, skill: Option<Skill>) -> Started {
        // A duel has no level, so it does not miss one.
        session.missing_level = None;
        let seed = seed.unwrap_or_else(|| session.settings.rules.next_seed());
        Ok(Box::new(Self {
            duel: session.settings.duel(session.window, seed)?,
            tally: Tally::default(),
            seed,
            rival: skill.map(|skill| Rival::new(skill, Side::Second, seed)),
            turns: Default::default(),
            steers_afresh: [true; 2],
            countdown: 0,
            phase: Phase::Waiting,
            last_moved: None,
        }))
    }

    /// Sets the snakes going, if they stand still.
    fn go(&mut self) -> Reply {
        if self.phase == Phase::Moving {
            return Reply::NOTHING;
        }
        self.phase = Phase::Moving;
        self.steers_afresh = [true; 2];
        self.countdown = if self.rival.is_none() { COUNTDOWN } else { 0 };
        Reply::REPAINT
    }

    fn steer(&mut self, side: Side, way: Direction) -> Reply {
        let reply = self.go();
        let snake = self.duel.snake(side);
        let board = self.duel.board();
        let turns = &mut self.turns[side as usize];
        let is_first_key = std::mem::take(&mut self.steers_afresh[side as usize]);
        if is_first_key {
            turns.start_afresh(way, snake, board);
        } else {
            let doubles_back = !turns.push(way, snake, board);
            // During the countdown, that is a change of mind.
            if doubles_back && self.countdown > 0 {
                turns.start_afresh(way, snake, board);
            }
        }
        reply
    }

    fn next_round(&mut self) -> Reply {
        if self.phase == Phase::Over {
            return Reply::RESTART;
        }
        let seed = self.seed.wrapping_add(self.tally.rounds.into());
        match Duel::new(self.duel.setup().clone(), seed) {
            Ok(duel) => self.duel = duel,
            Err(error) => return Reply::Refuse(error.into()),
        }
        self.turns = Default::default();
        self.rival = self
            .skill()
            .map(|skill| Rival::new(skill, Side::Second, seed));
        Reply::REPAINT
    }

    fn skill(&self) -> Option<Skill> {
        self.rival.as_ref().map(|rival| rival.skill)
    }

    fn as_shown(&self) -> Match<'_> {
        Match {
            duel: &self.duel,
            tally: self.tally,
            rival: self.skill(),
        }
    }
}

impl Mode for Duelling {
    fn handle(&mut self, action: Action, session: &mut Session) -> Reply {
        use Phase::{Moving, Paused, Waiting};
        let is_reflex = self
            .last_moved
            .is_some_and(|moved| session.now < moved + REFLEX);
        match (self.phase, action) {
            (_, Action::Enter) if self.duel.is_over() => self.next_round(),
            (_, Action::Space) if self.duel.is_over() && !is_reflex => self.next_round(),
            _ if self.duel.is_over() => Reply::NOTHING,
            (_, Action::Steer(way, Keys::Arrows)) if self.rival.is_none() => {
                self.steer(Side::Second, way)
            }
            (_, Action::Steer(way, _)) => self.steer(Side::First, way),
            (Moving, Action::Space | Action::Pause) => {
                self.phase = Paused;
                Reply::REPAINT
            }
            (Paused, Action::Pause) | (Waiting | Paused, Action::Space | Action::Enter) => {
                self.go()
            }
            _ => Reply::NOTHING,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Reply {
        if self.countdown > 0 {
            self.countdown -= 1;
            return Reply::REPAINT;
        }
        self.steers_afresh = [false; 2];
        let lengths = |duel: &Duel| Side::BOTH.map(|side| duel.snake(side).length());
        let lengths_before = lengths(&self.duel);
        let ways = Side::BOTH.map(|side| match (side, &mut self.rival) {
            (Side::Second, Some(rival)) => rival.steer(&self.duel),
            _ => self.turns[side as usize].pop(self.duel.snake(side)),
        });
        let changes = self.duel.step(ways);
        self.last_moved = Some(session.now);
        session.ring_if(self.duel.is_over() || lengths(&self.duel) != lengths_before);
        if !self.duel.is_over() {
            return Reply::Draw(Effect::Moved(changes));
        }
        self.tally.add(&self.duel);
        self.phase = match self.tally.winner() {
            Some(_) => Phase::Over,
            None => Phase::Waiting,
        };
        Reply::REPAINT
    }

    fn period(&self) -> Option<Duration> {
        match self.phase {
            Phase::Moving if self.countdown > 0 => Some(BEAT),
            Phase::Moving => self.setup().pace.period(0),
            _ => None,
        }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn heeds_arrows(&self) -> bool {
        !self.duel.is_over()
    }

    fn setup(&self) -> &Setup {
        self.duel.setup()
    }

    fn set_paused(&mut self, paused: bool, _: &mut Session) {
        if paused {
            self.phase.set_paused(true);
        } else if self.phase == Phase::Paused {
            self.go();
        }
    }

    fn kind(&self) -> Kind<'_> {
        let has_begun = self.last_moved.is_some() || self.phase != Phase::Waiting;
        let rival = self.skill();
        Kind::Duel { has_begun, rival }
    }

    fn picture(&self, _: &Session) -> Picture<'_> {
        self.as_shown().picture()
    }

    fn screen(&self, session: &Session) -> Screen {
        let words = session.words();
        match self.phase {
            _ if self.duel.is_over() => self.as_shown().end_of_round(words),
            Phase::Waiting => self.as_shown().before_round(words),
            Phase::Paused => Screen::paused(words),
            _ if self.countdown > 0 => self.as_shown().counting_down(words, self.countdown),
            _ => self.as_shown().during_round(words),
        }
    }

    fn again(&self, session: &mut Session, seed: Option<u64>) -> Started {
        Self::start(session, seed, self.skill())
    }

    fn summary(&self, _: &Session) -> Summary {
        let result = Achieved::Rounds {
            wins: self.tally.wins,
            has_rival: self.rival.is_some(),
        };
        Summary {
            seed: self.seed,
            result,
        }
    }
}
