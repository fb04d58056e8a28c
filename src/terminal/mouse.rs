//! Keeps the mouse wheel from steering.

use std::fmt;

use crossterm::Command;

/// Turns reports of the mouse's buttons on or off. Without them, many terminals send the wheel
/// as arrow keys. crossterm's own command also asks for motion, which would wake a paused game.
pub struct MouseReports(pub bool);

impl Command for MouseReports {
    fn write_ansi(&self, out: &mut impl fmt::Write) -> fmt::Result {
        out.write_str(if self.0 {
            "\x1b[?1000h\x1b[?1006h"
        } else {
            "\x1b[?1006l\x1b[?1000l"
        })
    }

    /// A console with no escape sequences never sends the wheel as keys.
    #[cfg(windows)]
    fn execute_winapi(&self) -> std::io::Result<()> {
        Ok(())
    }
}
