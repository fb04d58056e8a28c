//! An error with a file never stops play. It becomes a notice, which is given once.

use std::collections::VecDeque;
use std::path::Path;

use super::{Fault, FileError};
use crate::text::printable;
use crate::words::Words;

/// An error that a player in the middle of a game is to hear of.
pub enum Notice {
    Folder(FileError),
    Recording(FileError),
    Level(FileError),
    /// Why a save that the player wanted to remove is still there.
    Removal(FileError),
    /// A save was not removed, because another terminal has played it further.
    PlayedOn,
}

impl Notice {
    /// The notice in words. It names a file without its folders, to keep it short.
    pub fn text(&self, words: Words) -> String {
        let brief = |error: &FileError| {
            error.describe(words, |path| path.file_name().map_or(path, Path::new))
        };
        printable(&match self {
            Self::Recording(error) => words.not_recorded(brief(error)),
            Self::Level(error) => brief(error),
            Self::Folder(error) => match &error.fault {
                Fault::Io(cause) => words.cannot_save(cause),
                _ => brief(error),
            },
            Self::Removal(error) => words.not_removed(match &error.fault {
                Fault::Io(cause) => cause.to_string(),
                _ => brief(error),
            }),
            Self::PlayedOn => words.not_removed(words.played_on_elsewhere()),
        })
    }

    /// What tells a new notice from one that has been given. One bad disk fails for every file, so
    /// all its errors share one topic.
    fn topic(&self) -> String {
        match self {
            Self::Folder(error) if matches!(error.fault, Fault::Io(_)) => String::new(),
            _ => self.text(Words::ENGLISH),
        }
    }
}

#[derive(Default)]
pub struct Notices {
    topics: Vec<String>,
    waiting: VecDeque<Notice>,
    /// The notices of files that were set aside, once they have gone to the screen.
    set_aside: Vec<Notice>,
}

impl Notices {
    pub(super) fn add(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            let topic = notice.topic();
            if !self.topics.contains(&topic) {
                self.topics.push(topic);
                self.waiting.push_back(notice);
            }
        }
    }

    pub fn take(&mut self, words: Words) -> Option<String> {
        let notice = self.waiting.pop_front()?;
        let text = notice.text(words);
        if matches!(&notice, Notice::Folder(error) if matches!(error.fault, Fault::SetAside(_))) {
            self.set_aside.push(notice);
        }
        Some(text)
    }

    /// What to say in the shell at the end. A file that was set aside is named again,
    /// since the screen may not have shown that, and no later run will.
    pub fn last_words(&self) -> impl Iterator<Item = String> {
        let notices = self.set_aside.iter().chain(&self.waiting);
        notices.map(|notice| notice.text(Words::ENGLISH))
    }
}
