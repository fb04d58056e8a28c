//! The player's own game as a mode: a `Play`, with its score kept.

use std::time::{Duration, Instant};

use super::cheer::Cheer;
use super::goal::Goal;
use super::{Kind, Mode, Parting, REFLEX, Replay, Reply, Started, Summary, Wish};
use crate::controller::input::keys::Action;
use crate::controller::play::{Phase, Play};
use crate::controller::{Effect, Session};
use crate::levels;
use crate::model::{GameId, Level, Setup, Standing, TableKey};
use crate::settings::random_bits;
use crate::storage::{Occasion, Opened, StoredGame};
use crate::view::{Picture, Screen, Title};

/// How long a move may go unsaved. With the writing, that is under five seconds.
const LONGEST_UNSAVED: Duration = Duration::from_secs(4);

pub struct Solo {
    play: Play,
    id: GameId,
    /// Whether the game came from a save. It is then no false start, even with no points.
    is_resumed: bool,
    /// When the last key or tick reached `play`. After a crash, that is its time.
    last_played: Instant,
    moves_saved: usize,
    unsaved_since: Option<Instant>,
    goal: Goal,
    /// The pause that the game is in, if that came from reaching its goal.
    cheer: Option<Cheer>,
}

impl Solo {
    pub fn start(session: &mut Session, seed: Option<u64>) -> Started {
        let play = Play::new(session.new_game(seed)?, Vec::new());
        // As many bits as every JSON reader keeps exact.
        Self::of(play, GameId(random_bits(53)), session)
    }

    pub fn resume(session: &mut Session, (saved, game): Opened) -> Started {
        session.adopt(game.setup())?;
        Self::of(Play::new(game, saved.recording.moves), saved.id, session)
    }

    fn of(play: Play, id: GameId, session: &mut Session) -> Started {
        Ok(Box::new(Self {
            is_resumed: !play.moves.is_empty(),
            moves_saved: play.moves.len(),
            goal: Goal::of(&play.game, session),
            cheer: None,
            play,
            id,
            last_played: session.now,
            unsaved_since: None,
        }))
    }

    /// Lets `Play` act, and then saves or scores the game if that is due.
    fn act_and_store(
        &mut self,
        act: impl FnOnce(&mut Play) -> Effect,
        session: &mut Session,
    ) -> Reply {
        let score = self.play.game.score();
        let mut effect = act(&mut self.play);
        session.ring_for(&self.play.game, score);
        self.last_played = session.now;
        let has_cleared_level = self.goal.update(&self.play.game, session);
        if self.play.phase == Phase::Over {
            session.store.close(self.stored());
        } else if has_cleared_level {
            // The tables are all that tells of a cleared level, and the player may quit here.
            session.store.enter_score(self.stored());
            self.cheer = Some(Cheer::new(session.now));
            self.play.phase.set_paused(true);
            effect = Effect::Repaint;
        }
        self.save_if_due(session);
        Reply::Draw(effect)
    }

    fn answer_cheer(&mut self, action: Action, session: &mut Session) -> Reply {
        if let Some(cheer) = &mut self.cheer
            && cheer.ignores(action, session.now)
        {
            return Reply::NOTHING;
        }
        let is_finale = self.goal.finale(&self.play.game, session).is_some();
        match action {
            Action::NextOrNo | Action::Enter if self.goal.next_level.is_some() => {
                self.turn_to_next_level(session)
            }
            // A player who presses Enter here expects the next level, and not a moving snake.
            Action::Enter => Reply::NOTHING,
            // The finale hides the board, so the snake stays still until it has been seen.
            Action::Steer(..) | Action::Space | Action::Pause if is_finale => {
                self.cheer = None;
                Reply::REPAINT
            }
            Action::Steer(..) | Action::Space | Action::Pause => {
                self.cheer = None;
                self.act_and_store(|play| play.handle(action), session)
            }
            _ => Reply::NOTHING,
        }
    }

    /// Puts the next level in the settings, and leaves for it if it can be played.
    fn turn_to_next_level(&self, session: &mut Session) -> Reply {
        let Some(level) = self.level_on_offer() else {
            return Reply::NOTHING;
        };
        match session.turn_to(level.clone()) {
            Ok(()) => Reply::Leave(Wish::ChosenLevel(None)),
            Err(cause) => Reply::Refuse(cause),
        }
    }

    /// The next level, which is on offer only while the snake stands still.
    fn level_on_offer(&self) -> Option<&Level> {
        match self.period() {
            Some(_) => None,
            None => self.goal.next_level.as_ref(),
        }
    }

    fn save_if_due(&mut self, session: &mut Session) {
        if self.play.phase == Phase::Over || self.play.moves.len() == self.moves_saved {
            return;
        }
        let due = *self.unsaved_since.get_or_insert(session.now) + LONGEST_UNSAVED;
        // A game that stands still is saved now, since nothing will wake it later.
        let next_tick = self.period().map(|period| session.now + period);
        if next_tick.is_none_or(|tick| tick > due) {
            self.moves_saved = self.play.moves.len();
            self.unsaved_since = None;
            let occasion = if self.play.game.score() == 0 && !self.is_resumed {
                Occasion::Starting
            } else {
                Occasion::Playing
            };
            session.store.save(self.stored(), occasion);
        }
    }

    fn title(&self, session: &Session) -> Title {
        let number = self.setup().level.as_ref().and_then(levels::number_of);
        let scores = session.store.scores();
        let best_elsewhere = match scores.best(&self.table_key()) {
            0 => scores.best_alike(&self.table_key()),
            _ => None,
        };
        Title {
            best_elsewhere: best_elsewhere.map(|(key, score)| (key.clone(), score)),
            greets: !session.has_greeted,
            level: number.map(|number| (number, levels::names().len())),
            newest_save: session.store.newest_save(),
        }
    }

    fn table_key(&self) -> TableKey {
        self.setup().table_key()
    }

    fn standing(&self, session: &Session) -> Standing {
        let scores = session.store.scores();
        scores.standing(&self.table_key(), self.id, self.play.game.score())
    }

    fn stored(&self) -> StoredGame {
        StoredGame::new(self.id, &self.play.game, &self.play.moves)
    }
}

impl Mode for Solo {
    fn handle(&mut self, action: Action, session: &mut Session) -> Reply {
        match (self.play.phase, action) {
            _ if self.cheer.is_some() => self.answer_cheer(action, session),
            (_, Action::NextOrNo) => self.turn_to_next_level(session),
            (Phase::Over, Action::Enter) => Reply::RESTART,
            (Phase::Over, Action::Space) if session.now >= self.last_played + REFLEX => {
                Reply::RESTART
            }
            (Phase::Over, Action::Review) => Reply::Visit(Replay::last_moments(
                &self.play.game,
                &self.play.moves,
                session,
            )),
            (Phase::Over, _) => Reply::NOTHING,
            (Phase::Waiting, Action::Continue) => match session.store.open_save(|_| true) {
                Some(saved) => Reply::Leave(Wish::SavedGame(Box::new(saved))),
                None => Reply::REPAINT,
            },
            _ => self.act_and_store(|play| play.handle(action), session),
        }
    }

    fn tick(&mut self, session: &mut Session) -> Reply {
        self.act_and_store(Play::tick, session)
    }

    fn period(&self) -> Option<Duration> {
        self.play.period()
    }

    fn phase(&self) -> Phase {
        self.play.phase
    }

    fn setup(&self) -> &Setup {
        self.play.game.setup()
    }

    fn set_paused(&mut self, paused: bool, session: &mut Session) {
        self.cheer = None;
        self.play.phase.set_paused(paused);
        self.save_if_due(session);
    }

    fn kind(&self) -> Kind<'_> {
        Kind::Solo(self.id, &self.play)
    }

    fn summary(&self, session: &Session) -> Summary {
        Summary::of(&self.play.game, self.standing(session).best())
    }

    fn picture(&self, session: &Session) -> Picture<'_> {
        let standing = self.standing(session);
        let mut picture = Picture::of(&self.play.game, Some(standing.best()));
        // With no record to beat, the cheers wait for the end.
        picture.is_record = standing.is_record() && standing.best_of_others > 0;
        picture
    }

    fn screen(&self, session: &Session) -> Screen {
        let words = session.words();
        let game = &self.play.game;
        let next_level = self.level_on_offer();
        let finale = || self.goal.finale(game, session);
        match self.play.phase {
            Phase::Over => Screen::over(words, game, self.standing(session), finale(), next_level),
            _ if self.cheer.is_some() => match finale() {
                Some(finale) => Screen::finale(words, &finale, next_level),
                None => Screen::cheer(words, next_level),
            },
            Phase::Moving => Screen::playing(game.period().is_none()).offering(next_level),
            Phase::Paused => Screen::paused(words).offering(next_level),
            Phase::Waiting => {
                Screen::waiting(words, &self.table_key(), self.title(session)).offering(next_level)
            }
        }
    }

    fn again(&self, session: &mut Session, seed: Option<u64>) -> Started {
        Self::start(session, seed)
    }

    fn leave(&mut self, how: Parting, session: &mut Session) {
        let game = self.stored();
        match how {
            Parting::Discarded => session.store.close(game),
            Parting::KeptForLater => session.store.save(game, Occasion::Leaving),
        }
    }
}
