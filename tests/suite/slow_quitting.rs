//! Quitting waits until the writer has finished or failed, and says so if that takes long.

use std::time::Duration;

use snake::settings::Settings;
use snake::storage::{Folder, Holdup, Store};

use crate::removing_saves::beside;
use crate::support::deadline::{TIMEOUT, comes_true};
use crate::support::emulator::with_points;
use crate::support::saves::{open_store, saved_game, saved_scores};
use crate::support::slow_disk::{hold_the_lock, queue_a_stall, stall_the_writer};

#[test]
fn a_slow_disk_has_no_time_limit() {
    let mut game = beside(&[30], Settings::default());
    let stall = stall_the_writer(&mut game.app.session.store);
    game.play_to(20);
    let farewell = game.leave_held_up_by(stall);
    assert_eq!(farewell.losses, [""; 0]);
    assert!(farewell.is_saved);
    assert_eq!(saved_scores(game.data.path()), [20, 30]);
}

#[test]
fn a_death_just_before_quitting_leaves_its_score_and_no_save() {
    let mut game = beside(&[20], Settings::default());
    game.press("c");
    let stall = stall_the_writer(&mut game.app.session.store);
    game.play_to(40);
    game.crash();
    let farewell = game.leave_held_up_by(stall);
    assert_eq!(farewell.losses, [""; 0]);
    assert!(!farewell.is_saved);
    assert_eq!(saved_scores(game.data.path()), [0; 0]);
    let scores = Folder::at(game.data.path()).scores().unwrap();
    assert_eq!(
        scores.best(&game.game().setup().table_key()),
        game.game().score()
    );
}

#[test]
fn a_lock_that_is_let_go_after_the_short_wait_costs_nothing() {
    let mut game = with_points();
    let lock = hold_the_lock(game.data.path());
    let farewell = game.leave_held_up_by(lock);
    assert_eq!(farewell.losses, [""; 0]);
    assert!(farewell.is_saved);
    assert_eq!(saved_scores(game.data.path()), [10]);
}

/// Quits, and gives what the delay was put down to. Only then is `obstacle` dropped.
fn announced_holdup<T>(store: &mut Store, obstacle: T) -> Option<Holdup> {
    let mut announced = None;
    store.timeout = Duration::ZERO;
    store.finish(|holdup| {
        announced = Some(holdup);
        drop(obstacle);
    });
    announced
}

#[test]
fn a_delay_is_put_down_to_the_lock_only_while_another_program_has_that() {
    for (was_held, is_held, wanted) in [
        (false, false, Holdup::Disk),
        (true, true, Holdup::Lock),
        (true, false, Holdup::Disk),
    ] {
        let data = tempfile::tempdir().unwrap();
        let mut store = open_store(data.path());
        let mut lock = was_held.then(|| hold_the_lock(data.path()));
        let (stall, has_begun) = queue_a_stall(&mut store);
        if was_held {
            wait_until_locked_out(&mut store);
        }
        if !is_held {
            lock = None;
            has_begun.recv_timeout(TIMEOUT).unwrap();
        }
        assert_eq!(announced_holdup(&mut store, (lock, stall)), Some(wanted));
    }
}

/// Waits until the writer has reported that it cannot get the lock. The refusal of a removal, which
/// has no patience here, comes in the same report.
fn wait_until_locked_out(store: &mut Store) {
    store.timeout = Duration::ZERO;
    store.remove_save(saved_game(1, 10), None);
    assert!(comes_true(TIMEOUT, || store
        .take_removal_answer()
        .is_some()));
}

#[test]
fn no_delay_is_announced_if_the_short_wait_is_enough() {
    let mut game = with_points();
    game.app.put_away();
    let farewell = game.app.farewell(|_| panic!("a delay was announced"));
    assert!(farewell.is_saved);
}

#[cfg(unix)]
mod real_binary {
    use std::fs::File;

    use crate::support::boards::classic;
    use crate::support::games::FLAGS;
    use crate::support::home::Home;
    use crate::support::pty::{Pty, keys_to_score};
    use crate::support::slow_disk::hold_the_lock;
    use rustix::process::Signal;

    const STILL_SAVING: &str = "snake: still saving, as another program holds the lock; \
        Ctrl-C gives up what is not yet stored";

    /// A game of 10 points that has quit and says that it is still saving, and the lock that it
    /// waits for. `short_wait` is in seconds, or empty for the real one.
    fn still_saving(home: &Home, short_wait: &str) -> (Pty, File) {
        let lock = hold_the_lock(&home.data(""));
        let mut pty = Pty::start(home, FLAGS, &[("SNAKE_TEST_DISK_TIMEOUT", short_wait)]);
        pty.wait_for("quit");
        pty.send(keys_to_score(&mut classic(16, 12, 5), 10) + "q");
        // With no short wait, the line may come before the writer has found the lock held.
        pty.wait_for("still saving");
        (pty, lock)
    }

    #[test]
    fn one_line_in_the_shell_explains_the_wait_and_the_last_line_follows_the_save() {
        let home = Home::new();
        let (mut pty, lock) = still_saving(&home, "");
        pty.assert_restored();

        drop(lock);
        assert_eq!(pty.exit_code(), 0);
        let last_line = "Score 10, best 10, length 4, seed 5. Saved: `snake resume` goes on.";
        assert_eq!(pty.text().trim(), format!("{STILL_SAVING}\n{last_line}"));
        assert_eq!(home.saves(), [10]);
    }

    #[test]
    fn sigint_gives_up_the_wait() {
        let home = Home::new();
        let (mut pty, _lock) = still_saving(&home, "0");
        pty.signal(Signal::INT);
        assert_eq!(pty.exit_code(), 130);
        assert_eq!(home.saves(), [0; 0]);
    }

    #[test]
    fn sigterm_does_not_give_up_the_wait() {
        let home = Home::new();
        let (mut pty, lock) = still_saving(&home, "0");
        pty.signal(Signal::TERM);
        drop(lock);
        assert_eq!(pty.exit_code(), 0);
        assert_eq!(home.saves(), [10]);
    }
}
