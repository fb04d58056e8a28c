//! Keys, the turn queue and the schedule: every turn lands, and no death is unfair.

use std::time::{Duration, Instant};

use crate::support::deadline::Deadline;
use crate::support::emulator::{Emulator, with};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::controller::input::escapes::Escapes;
use snake::controller::input::keys::{Action, Keys, action};
use snake::controller::schedule::Schedule;
use snake::model::Direction;
use snake::settings::{Settings, SteeringKeys};

const WASD: SteeringKeys = SteeringKeys::WASD;
const TICK: Duration = Duration::from_millis(100);

/// The heading after each of `ticks` ticks.
fn headings(game: &mut Emulator, ticks: usize) -> String {
    let mut after_a_tick = || {
        game.tick(1);
        game.game().snake().heading().letter()
    };
    (0..ticks).map(|_| after_a_tick()).collect()
}

fn after(keys: &str, ticks: usize) -> String {
    let mut game = Emulator::new(Settings::default());
    game.press(keys);
    headings(&mut game, ticks)
}

#[test]
fn up_then_left_within_one_tick_is_a_u_turn_over_two() {
    assert_eq!(after("UL", 3), "ULL");
}

#[test]
fn three_turns_are_queued_and_a_fourth_is_dropped() {
    assert_eq!(after("URDL", 4), "URDD");
}

#[test]
fn a_turn_that_repeats_or_reverses_the_last_queued_is_dropped() {
    assert_eq!(after("LUUDR", 3), "URR");
}

#[test]
fn a_held_key_neither_moves_the_snake_nor_delays_the_next_turn() {
    let mut game = Emulator::new(Settings::default());
    game.press(&("R".repeat(40) + "U"));
    assert_eq!(game.game().steps(), 0);
    assert_eq!(headings(&mut game, 1), "U");
}

#[test]
fn a_queued_turn_outlasts_a_pause_unless_the_player_steers_afresh() {
    assert_eq!(after("Upp", 1), "U");
    assert_eq!(after("UpD", 2), "DD");
}

#[test]
fn a_snake_that_starts_bent_cannot_be_steered_into_its_neck_or_back() {
    let level = snake::levels::parse("@....\n.....\n.....", "corner").ok();
    let mut game = Emulator::new(with(|rules| rules.level = level));
    game.press("DL");
    assert_eq!(headings(&mut game, 1), "R");
    assert!(!game.game().is_over());
}

#[test]
fn turn_by_turn_each_legal_key_is_one_move_and_nothing_else_is() {
    let mut game = Emulator::new(with(|rules| rules.step = true));
    game.press("RRLUULLDD");
    assert_eq!(game.game().steps(), 8);
    game.press("  \n?");
    assert_eq!((game.app.period(), game.game().steps()), (None, 8));
    game.press("pD");
    assert_eq!(game.game().steps(), 9);
}

#[test]
fn nothing_ticks_while_the_game_stands_still() {
    for keys in ["", "Rp", "R ", "R~", "m"] {
        let mut game = Emulator::new(Settings::default());
        game.press(keys);
        assert_eq!(game.app.period(), None, "{keys:?}");
    }
}

#[test]
fn restart_and_the_menu_do_nothing_while_the_snake_moves() {
    let mut game = Emulator::new(Settings::default());
    game.press("R");
    game.tick(1);
    game.press("rm");
    game.tick(1);
    assert_eq!(game.game().steps(), 2);
    game.press("pr");
    assert_eq!(game.game().steps(), 0);
}

#[test]
fn wasd_and_hjkl_steer_in_either_case_but_not_with_control() {
    let key = |letter, modifiers| KeyEvent::new(KeyCode::Char(letter), modifiers);
    for letters in ["wsad", "kjhl", "WSAD", "KJHL"] {
        for (letter, way) in letters.chars().zip(Direction::ALL) {
            assert_eq!(
                action(key(letter, KeyModifiers::SHIFT), WASD),
                Action::Steer(way, Keys::Letters)
            );
        }
    }
    assert_eq!(
        action(key('s', KeyModifiers::CONTROL), WASD),
        Action::Meaningless
    );
    assert_eq!(
        action(key('c', KeyModifiers::CONTROL), WASD),
        Action::QuitAtOnce
    );
}

#[test]
fn deadlines_neither_drift_nor_move_for_keys() {
    let (start, mut schedule) = (Instant::now(), Schedule::default());
    let mut now = start;
    for tick in 1..=1000 {
        let due = schedule.deadline(Some(TICK), now).unwrap();
        assert_eq!(due, start + TICK * tick);
        assert_eq!(schedule.deadline(Some(TICK), now + TICK / 2), Some(due));
        now = due + Duration::from_millis(7);
        assert!(!schedule.was_frozen(now));
        schedule.advance(now);
    }
}

#[test]
fn the_mean_speed_is_right_on_a_clock_that_wakes_only_every_15_ms() {
    let beat = Duration::from_micros(15_625);
    for moves in [8, 20, 30, 45, 60, 200] {
        let (start, mut schedule) = (Instant::now(), Schedule::default());
        let (mut now, mut ticks) = (start, 0_u32);
        let deadline = Deadline::from_now();
        while now < start + Duration::from_secs(10) {
            deadline.check();
            let due = schedule
                .deadline(Some(Duration::from_secs(1) / moves), now)
                .unwrap();
            while now < due {
                now += beat;
            }
            schedule.advance(now);
            ticks += 1;
        }
        assert!(ticks.abs_diff(moves * 10) <= 3, "{ticks} at speed {moves}");
    }
}

#[test]
fn a_stall_or_a_pause_is_followed_by_a_whole_period() {
    let (start, mut schedule) = (Instant::now(), Schedule::default());
    schedule.deadline(Some(TICK), start);
    let after_stall = start + TICK * 11;
    assert!(schedule.was_frozen(after_stall));
    schedule.advance(after_stall);
    assert_eq!(
        schedule.deadline(Some(TICK), after_stall),
        Some(after_stall + TICK)
    );

    assert_eq!(schedule.deadline(None, after_stall), None);
    let after_pause = after_stall + TICK / 3;
    assert_eq!(
        schedule.deadline(Some(TICK), after_pause),
        Some(after_pause + TICK)
    );
}

/// `^` is Esc, and `.` a wait that runs out of patience.
fn mended(input: &str) -> Vec<KeyCode> {
    let mut escapes = Escapes::default();
    let mut keys = Vec::new();
    for character in input.chars() {
        keys.extend(match character {
            '.' if escapes.timeout().is_none() => continue,
            '.' => escapes.take(None),
            '^' => escapes.take(Some(KeyCode::Esc.into())),
            other => escapes.take(Some(KeyCode::Char(other).into())),
        });
    }
    keys.iter().map(|key| key.code).collect()
}

#[test]
fn a_split_arrow_is_that_arrow_or_if_late_only_a_pause() {
    use KeyCode::{Char, Esc, Left, Up};
    assert_eq!(mended("^.[A^.OD"), [Up, Left]);
    for late in [
        "^..[D ",
        "^..OA ",
        "^.[.D ",
        "^..[6~ ",
        "^.[1;5D ",
        "^[A ",
        "^..[<64;2;8M ",
        "^[<0;2;8m ",
    ] {
        assert_eq!(mended(late), [Esc, Char(' ')], "{late}");
    }
    assert_eq!(mended("^..d^.D"), [Esc, Char('d'), Esc, Char('D')]);
    assert_eq!(mended("^..[.D"), [Esc, Char('D')]);
}

#[test]
fn no_part_of_a_split_mouse_report_is_a_key() {
    use KeyCode::{Char, Esc};
    for report in ["M q*", "M`rD", "M#é", "M[[M", "<64;2;8M", "<0;24;6m"] {
        assert_eq!(mended(&format!("^.[{report}w")), [Char('w')], "{report}");
        // An Esc that has already paused the game cannot be taken back.
        for start in ["^..[", "^.[.", "^["] {
            let input = format!("{start}{report}w");
            assert_eq!(mended(&input), [Esc, Char('w')], "{input}");
        }
    }
    assert_eq!(mended("^.[<64;.2;.8.Mw"), [Char('w')]);
    assert_eq!(mended("^.[M .w"), [Char('w')], "the rest was not UTF-8");
}
