//! The screens of a game that has ended.

use super::card::{Card, Covers};
use super::finale::Finale;
use super::hint::Hint;
use super::tone::Tone;
use super::watching::Watched;
use crate::model::{Game, Level, Outcome, Standing};
use crate::view::Screen;
use crate::words::{Key, Words};

impl Screen {
    /// The end of the player's own game.
    pub fn over(
        words: Words,
        game: &Game,
        standing: Standing,
        finale: Option<Finale>,
        next_level: Option<&Level>,
    ) -> Self {
        let is_record = standing.is_record();
        let (score, standing) = if is_record {
            (words.points_for_record(game.score()), None)
        } else {
            (words.points(game.score()), words.standing(standing))
        };
        let offer = next_level
            .map(|level| words.offer_next_level(Key::Command('n').name(words), &level.name));
        let cheer = is_record.then(|| words.new_record());
        let brief = finale.as_ref().map(|finale| finale.brief(words));
        let parts = [&brief, &cheer, &standing, &offer].into_iter().flatten();
        let footnote = Vec::from_iter(parts.cloned()).join("   ");
        let mut screen = Self::end(words, game, None, [score].into_iter().chain(standing));
        if let Some(card) = &mut screen.card {
            if is_record {
                (card.tone, card.stressed) = (Tone::Triumph, Some(1));
            }
            if let Some(finale) = finale {
                (card.title, card.tone) = (finale.title(words), Tone::Triumph);
                card.lines.push(String::new());
                card.lines.extend(finale.lines(words));
            }
            card.lines.extend(offer);
        }
        screen.footnote = Some(footnote).filter(|text| !text.is_empty());
        screen.hints = vec![Hint::PLAY_AGAIN, Hint::MENU, Hint::QUIT, Hint::REVIEW];
        if game.period().is_some() {
            screen.hints.push(Hint::SPEED);
        }
        if next_level.is_some() {
            screen.hints.insert(0, Hint::NEXT_LEVEL);
        }
        screen
    }

    pub fn end_of_watching(words: Words, game: &Game, watched: Watched) -> Self {
        let mut screen = Self::end(words, game, Some(watched), [words.points(game.score())]);
        screen.hints = match watched {
            Watched::Replay => vec![Hint::WATCH_AGAIN, Hint::STEP_BACK, Hint::QUIT],
            Watched::Visit => vec![Hint::BACK, Hint::WATCH_AGAIN, Hint::STEP_BACK],
            Watched::Autopilot => vec![Hint::PLAY_AGAIN, Hint::MENU, Hint::QUIT],
        };
        screen
    }

    fn end(
        words: Words,
        game: &Game,
        watched: Option<Watched>,
        result: impl IntoIterator<Item = String>,
    ) -> Self {
        let (title, cause, tone) = match (game.outcome(), watched) {
            (Outcome::Won, _) => (words.you_win(), words.board_is_full(), Tone::Triumph),
            (Outcome::HitWall, _) => (words.game_over(), words.hit_wall(), Tone::Alarm),
            (Outcome::HitSelf, _) => (words.game_over(), words.hit_self(), Tone::Alarm),
            (Outcome::Unfinished, Some(Watched::Autopilot)) => {
                (words.game_over(), words.as_full_as_it_can(), Tone::Plain)
            }
            (Outcome::Unfinished, _) => (words.end_of_replay(), words.unfinished(), Tone::Plain),
        };
        let headline = [title.as_str(), &cause].join(&words.full_stop());
        let lines = [cause].into_iter().chain(result);
        let mut card = Card::new(title, lines.collect(), Covers::MiddleAndWalls);
        card.tone = tone;
        Self::new(Some(card), Some(headline), &[])
    }
}
