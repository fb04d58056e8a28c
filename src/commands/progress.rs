//! A progress bar on stderr, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

const WIDTH: usize = 30;

pub struct Progress {
    /// How many are done, or `None` if nobody is watching.
    done: Option<Mutex<usize>>,
    total: usize,
}

impl Progress {
    pub fn start(total: usize) -> Self {
        let done = io::stderr().is_terminal().then(Mutex::default);
        let progress = Self { done, total };
        progress.add(0);
        progress
    }

    pub fn add(&self, count: usize) {
        let Some(Ok(mut done)) = self.done.as_ref().map(Mutex::lock) else {
            return;
        };
        *done += count;
        // At most a thousand redraws, however many games.
        if done.is_multiple_of(self.total.div_ceil(1000)) {
            let bar = "=".repeat(WIDTH * *done / self.total);
            draw(&format!("\r[{bar:WIDTH$}] {done}/{}", self.total));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.done.is_some() {
            draw(&format!("\r{}\r", " ".repeat(WIDTH + 20)));
        }
    }
}

fn draw(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
