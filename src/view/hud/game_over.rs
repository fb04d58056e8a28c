//! The screens of a game that has ended.

use super::card::{Card, Covers};
use super::finale::Finale;
use super::hint::Hint;
use super::tone::Tone;
use super::watching::Watched;
use crate::model::{Game, Level, Outcome, Standing};
use crate::view::Screen;
use crate::words::Words;

impl Screen {
    /// The end of the player's own game.
    pub fn over(
        words: Words,
        game: &Game,
        standing: Standing,
        finale: Option<Finale>,
        next_level: Option<&Level>,
    ) -> Self {
        let mut card = outcome_card(words, game, None);
        if standing.is_record() {
            card.tone = Tone::Triumph;
            card.stressed = Some(card.lines.len());
            card.lines.push(words.points_for_record(game.score()));
        } else {
            card.lines.push(words.points(game.score()));
            if let Some(standing) = words.standing(standing) {
                card.lines.push(standing);
            }
        }
        if let Some(level) = next_level {
            card.lines.push(words.next_level_is(&level.name));
        }
        let mut bar = card.as_bar();
        if let Some(finale) = finale {
            card.title = finale.title(words);
            card.tone = Tone::Triumph;
            bar = card.as_bar();
            bar.details.push(finale.total(words));
            card.lines.extend(finale.lines(words));
        }

        let mut hints = vec![Hint::PLAY_AGAIN, Hint::MENU, Hint::QUIT, Hint::REVIEW];
        if game.period().is_some() {
            hints.push(Hint::SPEED);
        }
        if next_level.is_some() {
            hints.insert(0, Hint::NEXT_LEVEL);
        }
        Self::with_card(card, bar, &hints)
    }

    pub fn end_of_watching(words: Words, game: &Game, watched: Watched) -> Self {
        let mut card = outcome_card(words, game, Some(watched));
        card.lines.push(words.points(game.score()));
        let hints = match watched {
            Watched::Replay => [Hint::WATCH_AGAIN, Hint::STEP_BACK, Hint::QUIT],
            Watched::Visit => [Hint::BACK, Hint::WATCH_AGAIN, Hint::STEP_BACK],
            Watched::Autopilot => [Hint::PLAY_AGAIN, Hint::MENU, Hint::QUIT],
        };
        let bar = card.as_bar();
        Self::with_card(card, bar, &hints)
    }
}

/// A card that says how `game` ended, and why.
fn outcome_card(words: Words, game: &Game, watched: Option<Watched>) -> Card {
    let (title, cause, tone) = match (game.outcome(), watched) {
        (Outcome::Won, _) => (words.you_win(), words.board_is_full(), Tone::Triumph),
        (Outcome::HitWall, _) => (words.game_over(), words.hit_wall(), Tone::Alarm),
        (Outcome::HitSelf, _) => (words.game_over(), words.hit_self(), Tone::Alarm),
        (Outcome::Unfinished, Some(Watched::Autopilot)) => {
            (words.game_over(), words.as_full_as_it_can(), Tone::Plain)
        }
        (Outcome::Unfinished, _) => (words.end_of_replay(), words.unfinished(), Tone::Plain),
    };
    let mut card = Card::new(title, vec![cause], Covers::Floor);
    card.tone = tone;
    card
}
