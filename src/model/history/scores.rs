//! The top ten for each set of rules.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::model::{Level, TableKey};
use crate::text::Label;

/// Tells one game from another, through any number of saves and resumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u32,
    pub length: usize,
    pub date: Label,
    pub game: GameId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    #[serde(rename = "rules")]
    pub key: TableKey,
    /// The best entry comes first, and of equal scores the earlier.
    pub entries: Vec<Entry>,
}

impl Table {
    pub const PLACES: usize = 10;
}

/// Where a game stands among the others by its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub score: u32,
    pub best_of_others: u32,
    /// The place, counted from 1, or `None` if the game is not in the table.
    pub place: Option<usize>,
}

impl Standing {
    pub fn best(self) -> u32 {
        self.score.max(self.best_of_others)
    }

    /// Whether the score is above every other. A tie is no record.
    pub fn is_record(self) -> bool {
        self.score > self.best_of_others
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub tables: Vec<Table>,
}

impl Scores {
    pub fn entries(&self, key: &TableKey) -> &[Entry] {
        let table = self.tables.iter().find(|table| table.key == *key);
        table.map_or(&[], |table| &table.entries)
    }

    pub fn best_entry(&self, key: &TableKey) -> Option<&Entry> {
        self.entries(key).first()
    }

    pub fn best(&self, key: &TableKey) -> u32 {
        self.best_entry(key).map_or(0, |entry| entry.score)
    }

    /// The table with the highest score of those whose keys differ from `key` in no more than
    /// size and speed.
    pub fn best_alike(&self, key: &TableKey) -> Option<(&TableKey, u32)> {
        let alike = self.tables.iter().filter(|table| table.key.is_like(key));
        let bests = alike.filter_map(|table| Some((&table.key, table.entries.first()?.score)));
        bests.max_by_key(|&(_, score)| score)
    }

    /// The best score on `level`, under any rules.
    pub fn best_on(&self, level: &Level) -> u32 {
        let id = Some(level.id());
        let tables = self.tables.iter().filter(|table| table.key.level == id);
        tables
            .flat_map(|table| table.entries.first())
            .map(|entry| entry.score)
            .max()
            .unwrap_or(0)
    }

    /// Where `game` stands at `score`, whether or not that has been entered.
    pub fn standing(&self, key: &TableKey, game: GameId, score: u32) -> Standing {
        let entries = self.entries(key);
        // Another terminal may have played the same save on to more points.
        let is_own = |entry: &Entry| entry.game == game && entry.score <= score;
        let best_other = entries.iter().find(|entry| !is_own(entry));
        Standing {
            score,
            best_of_others: best_other.map_or(0, |entry| entry.score),
            place: entries.iter().position(is_own).map(|index| index + 1),
        }
    }

    /// The highest-scoring game under any rules.
    pub fn best_of_all(&self) -> Option<GameId> {
        let records = self.tables.iter().filter_map(|table| table.entries.first());
        records
            .max_by_key(|entry| entry.score)
            .map(|entry| entry.game)
    }

    /// Whether `score` would make the table. A game holds at most one place, and a score of 0 none.
    pub fn has_place_for(&self, key: &TableKey, game: GameId, score: u32) -> bool {
        let as_good = || self.entries(key).iter().filter(|old| old.score >= score);
        score > 0 && as_good().count() < Table::PLACES && as_good().all(|old| old.game != game)
    }

    /// Puts `entry` in the table for `key`, and gives whether it won a place. It is safe to enter a game again.
    pub fn enter(&mut self, key: &TableKey, entry: &Entry) -> bool {
        if !self.has_place_for(key, entry.game, entry.score) {
            return false;
        }
        let Some(table) = self.tables.iter_mut().find(|table| table.key == *key) else {
            self.tables.push(Table {
                key: key.clone(),
                entries: vec![entry.clone()],
            });
            return true;
        };
        table.entries.retain(|old| old.game != entry.game);
        table.entries.push(entry.clone());
        table.entries.sort_by_key(|entry| Reverse(entry.score));
        table.entries.truncate(Table::PLACES);
        true
    }
}
