//! What the line above the board says.

use super::lines::{Item, figure, width_of_line};
use crate::model::{Bonus, Game, Level};
use crate::text::shortened;
use crate::view::pen::Style;
use crate::view::theme::{PRAISE, QUIET, STRONG};
use crate::view::{Appearance, Picture, Subject};
use crate::words::Words;

/// The most columns that a level's name takes, so that it leaves room for the rest.
const NAME_COLUMNS: usize = 20;

/// The line's items, most important first: a narrow terminal drops the last.
pub fn items(picture: &Picture, appearance: Appearance) -> Vec<Item> {
    let words = appearance.words;
    let mut items = match picture.subject {
        Subject::Game(game) => game_items(game, picture, words),
        Subject::Duel(round) => round.status_items(appearance),
    };
    items.push(match picture.period {
        Some(period) => {
            let speed = words.per_second(rounded(1.0 / period.as_secs_f64()));
            figure(words.speed(), speed, Style::PLAIN)
        }
        None => vec![(words.turn_by_turn(), QUIET)],
    });
    if picture.is_record {
        items.push(vec![(words.new_record(), PRAISE)]);
    }
    items
}

/// The line with `note` in place of its last items. If even the first would have to give way in
/// `room` columns, the note is left out.
pub fn with_note(items: &[Item], note: &str, room: usize) -> Vec<Item> {
    for kept in (1..=items.len()).rev() {
        let mut line = items[..kept].to_vec();
        line.push(vec![(note.into(), Style::PLAIN)]);
        if width_of_line(&line) <= room {
            return line;
        }
    }
    items.to_vec()
}

fn game_items(game: &Game, picture: &Picture, words: Words) -> Vec<Item> {
    let mut items = vec![figure(words.score(), game.score(), STRONG)];
    if let Some(best) = picture.best {
        let style = if picture.is_record { PRAISE } else { STRONG };
        items.push(figure(words.best(), best, style));
    }
    if let Some((done, all)) = picture.replayed {
        items.push(vec![(words.replayed(done, all), Style::PLAIN)]);
    }
    if let Some(moves_left) = game.bonus().and_then(Bonus::moves_left) {
        items.push(figure(words.bonus(), moves_left, PRAISE));
    }
    if let Some(level) = &game.setup().level {
        items.push(level_item(level, game.score(), words));
    }
    items.push(figure(words.length(), game.snake().length(), Style::PLAIN));
    items
}

fn level_item(level: &Level, score: u32, words: Words) -> Item {
    let name = level.name.to_string();
    let mut item = vec![(shortened(&name, NAME_COLUMNS), Style::PLAIN)];
    match level.goal {
        Some(goal) if score >= goal => {
            item.push((format!(" {}", words.goal_reached(goal)), PRAISE))
        }
        Some(goal) => item.push((format!(" {}", words.goal(goal)), QUIET)),
        None => {}
    }
    item
}

fn rounded(moves: f64) -> String {
    let decimals = if moves < 100.0 { 1 } else { 0 };
    format!("{moves:.decimals$}").trim_end_matches(".0").into()
}
