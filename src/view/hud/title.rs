//! The screen of a board that waits for its first move.

use super::bar::Bar;
use super::hint::Hint;
use super::tone::Tone;
use crate::model::TableKey;
use crate::text::shortened;
use crate::view::Screen;
use crate::view::board::Banner;
use crate::words::{Binding, Words};

/// The most of a level's name that the offer of a save shows, so that the bar fits 80 columns.
const LEVEL_NAME_COLUMNS: usize = 13;

/// What the title screen tells and offers, besides the start.
pub struct Title {
    /// Whether the game's name is to greet the player.
    pub greets: bool,
    /// A built-in level's number, and how many there are.
    pub level: Option<(usize, usize)>,
    /// The rules and the score of the saved game that is on offer.
    pub newest_save: Option<(TableKey, u32)>,
    /// The best score at another size or speed, if there is none by these rules.
    pub best_elsewhere: Option<(TableKey, u32)>,
}

impl Screen {
    pub fn waiting(words: Words, rules: &TableKey, title: Title) -> Self {
        let mut opening = Vec::new();
        if let Some((number, count)) = title.level {
            opening.push(words.level_of(number, count));
        }
        opening.push(words.press_an_arrow());
        let bar = match title.newest_save {
            Some((saved_rules, score)) if score > 0 => {
                let key = Binding::CONTINUE.key_name(words);
                let offers = [
                    offer_of_save(words, &saved_rules, score, rules),
                    words.to_continue_with(score),
                    words.to_continue(),
                ];
                bar_with_offer(&opening, &offers.map(|offer| format!("{key} {offer}")))
            }
            _ => bar_of(opening),
        };

        let mut hints = vec![Hint::steer_with_any(words), Hint::MENU, Hint::QUIT];
        if rules.pace.speed().is_some() {
            hints.push(Hint::SPEED);
        }
        hints.push(Hint::THEME);

        let mut screen = Self::with_bar(bar, &hints);
        if let Some((key, score)) = title.best_elsewhere {
            screen.notes.push(match key.pace.speed() {
                Some(speed) => words.best_on_at(key.size, words.rate(speed), score),
                None => words.best_on(key.size, score),
            });
        }
        // Among walls, the letters would make the way hard to read.
        if title.greets && rules.level.is_none() && rules.obstacles == 0 {
            screen.banner = Some(Banner::NAME);
        }
        screen
    }
}

/// A bar that says `parts`, of which the first is its headline.
fn bar_of(parts: Vec<String>) -> Bar {
    let mut parts = parts.into_iter();
    let headline = parts.next().unwrap_or_default();
    Bar::new(headline, parts.collect(), Tone::Plain)
}

/// A bar with the first of `offers` after its `opening`. Without an offer the save would look lost,
/// so a narrow window gets one of the shorter `offers`, and then less of the opening.
fn bar_with_offer(opening: &[String], offers: &[String; 3]) -> Bar {
    let mut forms = Vec::new();
    for kept in (0..=opening.len()).rev() {
        for offer in offers {
            let mut parts = opening[..kept].to_vec();
            parts.push(offer.clone());
            forms.push(bar_of(parts));
        }
    }
    let mut bar = forms.remove(0);
    bar.shorter_forms = forms;
    bar
}

/// The offer to continue a save. It says how the save differs from the board on show, or it would
/// read as a game on that board.
fn offer_of_save(words: Words, saved: &TableKey, score: u32, shown: &TableKey) -> String {
    match &saved.level {
        _ if saved == shown => words.to_continue_with(score),
        Some(level) if saved.level != shown.level => {
            let name = level.name.to_string();
            words.to_continue_on(score, shortened(&name, LEVEL_NAME_COLUMNS))
        }
        _ if saved.size != shown.size => words.to_continue_on(score, saved.size),
        _ => words.to_continue_by_other_rules(score),
    }
}
