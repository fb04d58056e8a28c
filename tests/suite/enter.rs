//! One Enter is one step, whether the terminal sends it as CR, as LF or as CR LF.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::controller::input::escapes::Escapes;
use snake::controller::input::keys::{Action, action};
use snake::settings::SteeringKeys;

/// What crossterm makes of a line feed on Unix, and on Windows.
const LINE_FEEDS: [KeyEvent; 2] = [
    KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL),
    KeyEvent::new(KeyCode::Enter, KeyModifiers::CONTROL),
];

/// Checks what the game makes of `input`, on each system. `^` is Esc, `!` is Esc and CR in one
/// piece, and `.` is a wait that runs out of patience.
#[track_caller]
fn assert_acts_as(input: &str, wanted: &[Action]) {
    for line_feed in LINE_FEEDS {
        let mut escapes = Escapes::default();
        let mut actions = Vec::new();
        for character in input.chars() {
            let key = match character {
                '.' if escapes.timeout().is_none() => continue,
                '.' => None,
                '\r' => Some(KeyCode::Enter.into()),
                '\n' => Some(line_feed),
                '^' => Some(KeyCode::Esc.into()),
                '!' => Some(KeyEvent::new(KeyCode::Enter, KeyModifiers::ALT)),
                other => Some(KeyCode::Char(other).into()),
            };
            for pressed in escapes.take(key) {
                actions.push(action(pressed, SteeringKeys::WASD));
            }
        }
        assert_eq!(actions, wanted, "{input:?} with {line_feed:?}");
    }
}

#[test]
fn each_press_of_any_one_kind_is_one_enter_and_is_not_held_back() {
    for enter in ["\r", "\n", "\r\n"] {
        for presses in 1..=3 {
            assert_acts_as(&enter.repeat(presses), &vec![Action::Enter; presses]);
        }
    }
}

#[test]
fn a_line_feed_that_is_not_straight_after_cr_is_an_enter_of_its_own() {
    assert_acts_as("\r.\n", &[Action::Enter; 2]);
    assert_acts_as("\r\n\n", &[Action::Enter; 2]);
    assert_acts_as("\rp\n", &[Action::Enter, Action::Pause, Action::Enter]);
}

#[test]
fn any_other_key_straight_after_cr_counts() {
    let plain_j = action(KeyCode::Char('j').into(), SteeringKeys::WASD);
    assert_acts_as("\rj", &[Action::Enter, plain_j]);
    assert_acts_as("\r^..", &[Action::Enter, Action::Escape]);
}

#[test]
fn cr_lf_after_esc_does_what_cr_does() {
    assert_acts_as("^.\r\n", &[Action::Escape, Action::Enter]);
    // tmux sends them together. A line feed that got through would undo the pause.
    assert_acts_as("!\n", &[Action::Escape]);
}

#[cfg(unix)]
mod real_binary {
    use crate::support::games::leave_a_game;
    use crate::support::home::Home;
    use crate::support::pty::Pty;

    /// Checks that no key so far has set the game going. The new theme shows that all have been read.
    #[track_caller]
    fn assert_stays_paused(pty: &mut Pty) {
        pty.send("t");
        pty.wait_for("# # #");
        pty.wait_for_whole_frame();
        assert!(pty.text().contains("Paused"), "{}", pty.text());
    }

    #[test]
    fn a_game_that_is_chosen_in_saved_games_opens_paused() {
        for enter in ["\r", "\n", "\r\n"] {
            let home = Home::new();
            leave_a_game(&home, 10);
            let mut pty = Pty::play(&home, "");
            pty.send("m");
            pty.on_row("Saved games", enter);
            pty.wait_for("Enter resume");
            pty.send(enter);
            assert_stays_paused(&mut pty);
        }
    }

    #[test]
    fn the_enter_that_runs_the_command_in_the_shell_does_not_set_the_snake_going() {
        let home = Home::new();
        leave_a_game(&home, 10);
        let mut pty = Pty::spawn(&home, &["bash", "--norc", "-i"], &[("PS1", "ready> ")]);
        pty.wait_for("ready>");
        pty.send("exec \"$SNAKE\" resume\r\n");
        pty.wait_for("Score 10");
        assert_stays_paused(&mut pty);
    }

    #[test]
    fn a_line_feed_at_the_first_screen_starts_the_game() {
        let home = Home::new();
        let mut pty = Pty::play(&home, "--wrap");
        pty.send("\n");
        pty.wait_for("p pause");
    }
}
