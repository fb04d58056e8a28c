//! The status line and the screens of a duel.

use super::bar::Bar;
use super::card::{Card, Covers};
use super::hint::Hint;
use super::lines::{Item, figure};
use super::tone::Tone;
use crate::autopilot::Skill;
use crate::model::{Cell, Crash, Direction, Duel, Side, Tally};
use crate::view::board::Banner;
use crate::view::pen::Style;
use crate::view::theme::{STRONG, Tile};
use crate::view::{Appearance, Picture, Screen, Subject, Zoom};
use crate::words::{Phrase, Words};

/// A round, and those before it.
#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub duel: &'a Duel,
    pub tally: Tally,
    /// The computer's skill, if it steers the second snake.
    pub rival: Option<Skill>,
}

impl<'a> Match<'a> {
    pub fn picture(self) -> Picture<'a> {
        Picture {
            board: self.duel.board(),
            subject: Subject::Duel(self),
            best: None,
            is_record: false,
            replayed: None,
            period: self.duel.setup().pace.period(0),
        }
    }

    /// The status line's items before the speed.
    pub(super) fn status_items(self, appearance: Appearance) -> Vec<Item> {
        let words = appearance.words;
        let [first, second] = Side::BOTH.map(|side| {
            let name = match (side, self.rival) {
                (Side::Second, Some(skill)) => words.rival_of(words.skill(skill)),
                _ => name(side, self.rival.is_some())(words),
            };
            (name, appearance.style_of(side))
        });
        let [first_wins, second_wins] = self.tally.wins;
        let wins = (format!("  {first_wins}:{second_wins}  "), STRONG);
        let round = figure(words.round(), self.round(), Style::PLAIN);
        let lengths = Side::BOTH.map(|side| self.duel.snake(side).length().to_string());
        let lengths = figure(words.length(), lengths.join(":"), Style::PLAIN);
        let mut items = vec![vec![first, wins, second], round, lengths];
        for side in Side::BOTH {
            if self.duel.lead(side) >= Duel::CLOSE_LEAD && !self.duel.is_over() {
                let mark = words.to_win(Duel::WINNING_LEAD - self.duel.lead(side));
                let band = appearance.style_of(side).reversed();
                items.push(vec![(format!(" {mark} "), band)]);
            }
        }
        items
    }

    pub fn before_round(self, words: Words) -> Screen {
        let mut hints = vec![self.steer_hint(words), Hint::START, Hint::MENU, Hint::QUIT];
        let bar = if self.tally.rounds == 0 {
            hints.push(Hint::SPEED);
            let rules = vec![words.lead_rule(Duel::WINNING_LEAD), words.head_on_rule()];
            Bar::new(words.first_to_three(), rules, Tone::Plain)
        } else {
            let headline = words.round_of_three(self.round());
            Bar::new(headline, vec![words.steer_to_start()], Tone::Plain)
        };
        hints.push(Hint::THEME);
        let mut screen = Screen::with_bar(bar, &hints);
        screen.notes.push(match self.rival {
            Some(_) => words.you_start_left(),
            None => words.both_players_keys(words.letters()),
        });
        screen
    }

    pub fn counting_down(self, words: Words, beats_left: u32) -> Screen {
        // The count is in words too, since the digit may not fit, or may lie under a snake.
        let details = vec![words.lead_rule(Duel::WINNING_LEAD)];
        Screen {
            bar: Some(Bar::new(words.get_ready(beats_left), details, Tone::Plain)),
            banner: Banner::digit(beats_left),
            ..self.during_round(words)
        }
    }

    pub fn during_round(self, words: Words) -> Screen {
        Screen::with_hints(&[self.steer_hint(words), Hint::PAUSE, Hint::QUIT])
    }

    pub fn end_of_round(self, words: Words) -> Screen {
        let name = |side| name(side, self.rival.is_some())(words);
        let (title, proceed) = match (self.tally.winner(), self.duel.winner()) {
            (Some(side), _) => (words.wins_match(name(side)), Hint::PLAY_AGAIN),
            (_, Some(side)) => (words.wins_round(name(side)), Hint::NEXT_ROUND),
            _ => (words.draw(), Hint::NEXT_ROUND),
        };
        let cause = |side: Side| {
            if self.duel.lead(side) >= Duel::WINNING_LEAD {
                return Some(words.got_ahead(name(side), Duel::WINNING_LEAD));
            }
            Some(match self.duel.crashes()[side as usize]? {
                Crash::IntoWall => words.into_wall(name(side)),
                Crash::IntoItself => words.into_itself(name(side)),
                Crash::IntoOther => words.into_other(name(side), name(side.other())),
                Crash::HeadToHead => words.head_to_head(name(side), name(side.other())),
            })
        };
        let is_head_on =
            |&side: &Side| self.duel.crashes()[side as usize] == Some(Crash::HeadToHead);
        let causes: Vec<String> = match Side::BOTH.into_iter().find(is_head_on) {
            Some(side) => {
                let [own, other] = [side, side.other()].map(|side| self.duel.snake(side).length());
                cause(side)
                    .into_iter()
                    .chain([words.lengths(own, other)])
                    .collect()
            }
            None => Side::BOTH.into_iter().filter_map(cause).collect(),
        };
        let mut card = Card::new(title, causes, Covers::Floor);
        card.tone = self.duel.winner().map_or(Tone::Plain, Tone::Victory);
        let mut hints = vec![proceed, Hint::MENU, Hint::QUIT];
        if self.tally.winner().is_some() {
            hints.push(Hint::SPEED);
        }
        let bar = card.as_bar();
        Screen::with_card(card, bar, &hints)
    }

    fn round(self) -> u32 {
        self.tally.rounds + u32::from(!self.duel.is_over())
    }

    fn steer_hint(self, words: Words) -> Hint {
        if self.rival.is_some() {
            Hint::steer_with_any(words)
        } else {
            Hint::STEER_EITHER
        }
    }
}

fn name(side: Side, has_rival: bool) -> Phrase {
    match (side, has_rival) {
        (Side::First, false) => Words::first_player,
        (Side::Second, false) => Words::second_player,
        (Side::First, true) => Words::player,
        (Side::Second, true) => Words::rival,
    }
}

impl Appearance {
    /// Text in the colour of a snake's body.
    pub(super) fn style_of(self, side: Side) -> Style {
        let glyphs = self.theme.glyphs_of(side, self.window);
        let body = Tile::Cell(Cell::Body(Direction::Up));
        let style = match glyphs.pixel(body) {
            Some(pixel) if self.zoom == Zoom::Small => pixel,
            _ => glyphs.glyph(body).style,
        };
        let foreground = style.main_colour();
        Style {
            foreground,
            ..STRONG
        }
    }
}
