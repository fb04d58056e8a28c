//! What each screen shows besides the board and the status line.

use super::card::{Card, Covers, Tone};
use super::finale::Finale;
use super::hint::Hint;
use super::lines::Item;
use super::placing;
use crate::model::{Entry, Game, Level, Outcome, Rules, Standing, Table};
use crate::text::{clipped, padded, right_aligned};
use crate::view::pen::Style;
use crate::view::theme::{ACCENT, STRONG};
use crate::view::{Appearance, Window};
use crate::words::{Key, Phrase, Words};

const MENU_TEXT_COLUMNS: u16 = 29;

impl Window {
    /// What the menu leaves of the window for a board.
    pub fn beside_menu(mut self) -> Self {
        let taken = placing::columns_taken(MENU_TEXT_COLUMNS);
        self.size.width = self.size.width.saturating_sub(taken);
        self
    }
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub(crate) card: Option<Card>,
    /// Leads the hint line when there is no card, or no room for it.
    pub(crate) headline: Option<String>,
    /// A line under the hints, shown when there is no card or no room for it.
    pub(crate) footnote: Option<String>,
    /// The most important comes first, since a narrow terminal drops the last.
    pub(crate) hints: Vec<Hint>,
    pub notice: Option<String>,
}

/// What is being watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    Autopilot,
    Replay,
    /// A replay that was opened from inside the game.
    Visit,
}

pub struct MenuPage {
    pub title: Phrase,
    /// Each row is a label, with a value if it is a setting.
    pub rows: Vec<(String, Option<String>)>,
    pub selected: usize,
    /// What the arrows and Enter do on the selected row.
    pub hints: [Hint; 2],
    pub remark: Option<Phrase>,
    pub covers: Covers,
}

impl Screen {
    pub(crate) fn new(card: Option<Card>, headline: Option<String>, hints: &[Hint]) -> Self {
        Self {
            card,
            headline,
            hints: hints.into(),
            footnote: None,
            notice: None,
        }
    }

    /// A card whose title is the headline too.
    pub(crate) fn of(card: Card, hints: &[Hint]) -> Self {
        let headline = card.title.clone();
        Self::new(Some(card), Some(headline), hints)
    }

    /// The headline in its card's colour. A question is followed by its answers.
    pub(crate) fn headline_in(&self, appearance: Appearance) -> Item {
        let Some(headline) = &self.headline else {
            return Item::new();
        };
        match &self.card {
            Some(card) if card.is_question() => {
                let answers = card.lines.iter().enumerate().map(|(place, answer)| {
                    let is_selected = card.selected == Some(place);
                    let style = if is_selected {
                        ACCENT.reversed()
                    } else {
                        Style::PLAIN
                    };
                    (format!(" {} ", answer.trim()), style)
                });
                [(format!("{headline}: "), STRONG)]
                    .into_iter()
                    .chain(answers)
                    .collect()
            }
            card => {
                let style = card
                    .as_ref()
                    .map_or(STRONG, |card| card.tone.style(appearance));
                vec![(format!(" {headline} "), style.reversed())]
            }
        }
    }

    pub(crate) fn hints_in(&self, words: Words) -> Vec<Item> {
        self.hints.iter().map(|hint| hint.item(words)).collect()
    }

    /// A screen with nothing but one line under the board.
    pub fn captioned(caption: &str) -> Self {
        Self::new(None, Some(caption.into()), &[])
    }

    pub fn playing(turn_by_turn: bool) -> Self {
        if turn_by_turn {
            Self::new(
                None,
                None,
                &[Hint::MOVE, Hint::RESTART, Hint::MENU, Hint::QUIT],
            )
        } else {
            Self::new(None, None, &[Hint::STEER, Hint::PAUSE, Hint::QUIT])
        }
    }

    pub fn paused(words: Words) -> Self {
        let lines = vec![words.how_to_resume()];
        let card = Card::new(words.paused(), lines, Covers::Middle);
        Self::of(
            card,
            &[
                Hint::RESUME,
                Hint::RESTART,
                Hint::MENU,
                Hint::QUIT,
                Hint::THEME,
            ],
        )
    }

    /// The screen of a replay or the autopilot. It has no card, since the snake would step under
    /// it.
    pub fn watching(words: Words, show: Show, is_paused: bool) -> Self {
        let (pause, steps) = (Hint::SPACE_PAUSE, Hint::STEP_EITHER_WAY);
        let leave = if show == Show::Visit {
            Hint::BACK
        } else {
            Hint::QUIT
        };
        let (headline, hints): (_, &[Hint]) = match (show, is_paused) {
            (Show::Autopilot, false) => (
                words.autopilot(),
                &[pause, Hint::STEP, Hint::PACE, Hint::QUIT],
            ),
            (Show::Autopilot, true) => (
                words.paused(),
                &[Hint::RESUME, Hint::STEP, Hint::PACE, Hint::MENU, Hint::QUIT],
            ),
            (_, false) => (words.replay(), &[pause, Hint::PACE, Hint::JUMP, leave]),
            (_, true) => (
                words.paused(),
                &[Hint::RESUME, steps, Hint::PACE, Hint::RESTART, leave],
            ),
        };
        Self::new(None, Some(headline), hints)
    }

    pub fn laying_streets(words: Words, is_paused: bool) -> Self {
        let mut screen = Self::watching(words, Show::Autopilot, is_paused);
        screen.footnote = Some(words.laying_streets());
        screen
    }

    /// What Esc offers.
    pub fn question(title: String, answers: &[String], selected: usize) -> Self {
        let lines = answers
            .iter()
            .map(|answer| format!(" {}", padded(answer, 14)));
        let mut card = Card::new(title, lines.collect(), Covers::Middle);
        card.selected = Some(selected);
        Self::of(card, &[Hint::CHOOSE, Hint::RESTART, Hint::QUIT])
    }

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

    pub fn end_of_show(words: Words, game: &Game, show: Show) -> Self {
        let mut screen = Self::end(words, game, Some(show), [words.points(game.score())]);
        screen.hints = match show {
            Show::Replay => vec![Hint::WATCH_AGAIN, Hint::STEP_BACK, Hint::QUIT],
            Show::Visit => vec![Hint::BACK, Hint::WATCH_AGAIN, Hint::STEP_BACK],
            Show::Autopilot => vec![Hint::PLAY_AGAIN, Hint::MENU, Hint::QUIT],
        };
        screen
    }

    fn end(
        words: Words,
        game: &Game,
        show: Option<Show>,
        result: impl IntoIterator<Item = String>,
    ) -> Self {
        let (title, cause, tone) = match (game.outcome(), show) {
            (Outcome::Won, _) => (words.you_win(), words.board_is_full(), Tone::Triumph),
            (Outcome::HitWall, _) => (words.game_over(), words.hit_wall(), Tone::Alarm),
            (Outcome::HitSelf, _) => (words.game_over(), words.hit_self(), Tone::Alarm),
            (Outcome::Unfinished, Some(Show::Autopilot)) => {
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

    pub fn menu(words: Words, page: MenuPage) -> Self {
        let line = |(place, (label, value)): (usize, &(String, Option<String>))| {
            let text = match value.as_deref().map(|value| clipped(value, 11)) {
                Some(value) if place == page.selected => {
                    format!("{}< {value} >", padded(label, 14))
                }
                Some(value) => padded(label, 16) + value,
                None => label.clone(),
            };
            // All alike, so that neither the card nor the board moves with the selection.
            padded(&text, MENU_TEXT_COLUMNS.into())
        };
        let lines: Vec<String> = page.rows.iter().enumerate().map(line).collect();
        let title = page.remark.unwrap_or(page.title)(words);
        let headline = format!("{title}: {}", lines[page.selected].trim());
        let mut card = Card::new(title, lines, page.covers);
        card.selected = Some(page.selected);
        card.tone = page.remark.map_or(Tone::Plain, |_| Tone::Remark);
        let [arrows, enter] = page.hints;
        Self::new(Some(card), Some(headline), &[arrows, enter, Hint::BACK])
    }

    pub fn high_scores(
        words: Words,
        rules: &Rules,
        entries: &[Entry],
        page: usize,
        pages: usize,
    ) -> Self {
        let mut lines = vec![words.rules(rules), String::new()];
        lines.extend(score_table(words, entries));
        let title = format!("{} {}/{pages}", words.high_scores(), page + 1);
        let card = Card::new(title, lines, Covers::Everything);
        let hints: &[Hint] = match entries {
            [] => &[Hint::TURN_PAGE, Hint::BACK],
            _ => &[Hint::WATCH, Hint::TURN_PAGE, Hint::BACK],
        };
        Self::new(Some(card), Some(words.too_small_for_scores()), hints)
    }
}

pub fn score_table(words: Words, entries: &[Entry]) -> Vec<String> {
    if entries.is_empty() {
        return vec![words.no_scores()];
    }
    let heading = right_aligned(&words.score(), 11) + &right_aligned(&words.length(), 8);
    let line = |(entry, place): (&Entry, usize)| {
        format!(
            "{place:>2}. {:>7} {:>7}  {}",
            entry.score, entry.length, entry.date
        )
    };
    let lines = entries.iter().take(Table::PLACES).zip(1..).map(line);
    [format!("{heading}  {}", words.date())]
        .into_iter()
        .chain(lines)
        .collect()
}
