//! The best score is the same everywhere, and always true.

use snake::controller::Achieved;
use snake::controller::play::Phase;
use snake::model::Dice;
use snake::settings::Settings;
use snake::storage::{Folder, Store};

use crate::support::deadline::TIMEOUT;
use crate::support::emulator::{Emulator, WINDOW, board, solo, window, with};
use crate::support::sized;
use crate::support::slow_disk::hold_the_lock;

/// The seed stays, so that the steering of `play_to` is the same in each run.
fn rules(width: u16) -> Settings {
    let mut settings = board(width, 10);
    settings.rules.seed = Some(1);
    settings
}

/// The best score in the line that is left in the shell, and the game started again.
fn relaunch(mut game: Emulator, width: u16) -> (u32, Emulator) {
    let Achieved::Score { best, .. } = game.leave().summary.result else {
        panic!("not a solo game");
    };
    (best, game.relaunch(rules(width), WINDOW))
}

#[test]
fn a_restarted_game_is_the_best_at_once_though_nothing_can_be_written() {
    let data = tempfile::tempdir().unwrap();
    let lock = hold_the_lock(data.path());
    let mut game = Emulator::with_data(data, solo, rules(30), WINDOW);
    game.play_to(60);
    game.press("~");
    game.on_row("Restart", "\ny");
    game.assert_shows("Score 0   Best 60 ");
    drop(lock);
}

#[test]
fn a_saved_game_is_the_record_to_beat_and_can_be_watched() {
    let mut game = Emulator::new(rules(30));
    game.play_to(50);
    let steps = game.game().steps();
    let (_, mut game) = relaunch(game, 30);
    game.assert_shows("Score 0   Best 50 ");
    game.open("High scores");
    game.assert_shows(" 1.      50");
    game.press("\n");
    game.assert_shows(&format!("move 0/{steps}"));
    game.press("~m");
    game.play_to(20);
    game.crash();
    game.assert_shows("short of your record");
    game.assert_lacks("new record");
}

#[test]
fn the_menu_counts_the_game_in_progress() {
    let mut game = Emulator::new(Settings::default());
    game.open("Levels");
    game.on_row("cross", "\n");
    game.play_to(30);
    game.press("p");
    game.open("Levels");
    game.assert_shows("30/100");
    game.press("~");
    game.on_row("High scores", "\n");
    game.assert_shows(" 1.      30");
}

#[test]
fn a_best_of_0_is_explained_by_a_score_at_another_size_or_speed() {
    const NOTE: &str = "Your best on 30x18 at 8/s is 20";
    let mut game = Emulator::new(Settings::default());
    game.play_to(20);
    game.crash();
    game.press("r");
    game.assert_lacks("Your best");
    game.press("+");
    game.assert_shows("Best 0");
    game.assert_shows(NOTE);
    game.press("-");

    // The shorter window has no row to spare.
    let mut game = game.relaunch(Settings::default(), window(80, 20));
    game.assert_shows("Score 0   Best 0   Length 3   Speed 8/s");
    game.assert_shows(NOTE);
    for other_rules in [
        with(|rules| rules.wrap = Some(true)),
        with(|rules| rules.speed_up = true),
        with(|rules| rules.step = true),
    ] {
        game = game.relaunch(other_rules, WINDOW);
        game.assert_lacks("Your best");
    }
}

/// A game as the plain list knows it.
struct Listed {
    width: u16,
    score: u32,
}

#[test]
fn every_best_and_every_record_agrees_with_a_plain_list_of_the_scores() {
    let (mut records, mut resumes) = (0, 0);
    for seed in 0..sized(3, 40) {
        let mut dice = Dice::new(seed);
        let mut game = Emulator::new(rules(30));
        // The games that were left, the newest last; those that have ended; and the one in play.
        let (mut saved, mut ended) = (Vec::<Listed>::new(), Vec::new());
        let mut now = Listed {
            width: 30,
            score: 0,
        };
        for _ in 0..80 {
            let (is_over, width) = (game.game().is_over(), now.width);
            let fresh = |width| Listed { width, score: 0 };
            match dice.below(8) {
                0 | 1 if !is_over => game.play_to(now.score + 10 * (1 + dice.below(3) as u32)),
                2 if !is_over => game.crash(),
                3 if now.score > 0 => {
                    game.press("~");
                    game.on_row("Restart", "\ny");
                    ended.push(std::mem::replace(&mut now, fresh(width)));
                }
                4 if now.score > 0 => {
                    let wanted = best_of_others(&saved, &ended, width).max(now.score);
                    let next_width = [28, 30][dice.below(2)];
                    let (best, next) = relaunch(game, next_width);
                    assert_eq!(best, wanted, "in the shell, with seed {seed}");
                    game = next;
                    let left = std::mem::replace(&mut now, fresh(next_width));
                    if is_over { &mut ended } else { &mut saved }.push(left);
                }
                5.. if game.app.mode.phase() == Phase::Waiting && !saved.is_empty() => {
                    game.app.session.store.flush();
                    game.press("c");
                    now = saved.pop().unwrap();
                    assert_eq!(game.game().score(), now.score, "seed {seed}");
                    resumes += 1;
                }
                _ => {}
            }

            now.score = game.game().score();
            let others = best_of_others(&saved, &ended, now.width);
            game.assert_shows(&format!(
                "Score {}   Best {} ",
                now.score,
                others.max(now.score)
            ));
            // A first game hears of its record only at its end.
            let is_record = now.score > others && (others > 0 || game.game().is_over());
            let is_claimed = game.text().to_lowercase().contains("new record");
            assert_eq!(is_claimed, is_record, "seed {seed}:\n{}", game.text());
            records += u32::from(is_record);
        }
    }
    assert!(records > 0 && resumes > 0);
}

fn best_of_others(saved: &[Listed], ended: &[Listed], width: u16) -> u32 {
    let by_rules = saved.iter().chain(ended).filter(|game| game.width == width);
    by_rules.map(|game| game.score).max().unwrap_or(0)
}

/// Plays to `score` as a game in another terminal would, on the same data folder as `game`.
fn play_elsewhere(game: &Emulator, score: u32, is_finished: bool) {
    let mut other = Emulator::new(rules(30));
    other.app.session.store = Store::new(Folder::at(game.data.path()), None);
    other.app.session.store.timeout = TIMEOUT;
    other.play_to(score);
    if is_finished {
        other.crash();
    }
    other.quit();
}

#[test]
fn a_new_game_and_the_last_line_know_what_another_terminal_has_stored() {
    for is_finished in [true, false] {
        let mut game = Emulator::new(rules(30));
        game.play_to(20);
        game.crash();
        game.app.session.store.flush();

        play_elsewhere(&game, 50, is_finished);
        game.press("r");
        game.assert_shows("Score 0   Best 50 ");
        game.app.session.store.flush();

        play_elsewhere(&game, 80, is_finished);
        let result = game.leave().summary.result;
        assert!(
            matches!(
                result,
                Achieved::Score {
                    score: 20,
                    best: 80,
                    ..
                }
            ),
            "{result:?}"
        );
    }
}
