//! What this terminal has left or ended counts at once, while the writer is still held up.

use std::fs;

use snake::model::{Dice, Direction, GameId};
use snake::settings::Settings;
use snake::storage::{Folder, Occasion, StoredGame};

use crate::many_saves::{ids_and_moves, played_on};
use crate::removing_saves::{beside, on_disk, selected_score};
use crate::slow_removals::say_yes;
use crate::support::deadline::TIMEOUT;
use crate::support::emulator::Emulator;
use crate::support::saves::{open_store, saved_game, saved_scores, write_save};
use crate::support::sized;
use crate::support::slow_disk::{hold_the_lock, queue_a_stall, stall_the_writer};

/// Resumes the newest save, and plays it on to 40 points.
fn resume_and_eat(game: &mut Emulator) {
    game.press("c");
    game.play_to(40);
    game.press("p");
}

/// The scores in the list of saves, as the game would give it now.
fn listed(game: &mut Emulator) -> Vec<u32> {
    let saves = game.app.session.store.saved_games();
    saves.iter().map(|saved| saved.recording.score).collect()
}

#[test]
fn a_game_that_was_left_is_offered_listed_and_resumed_as_it_was_left() {
    for is_from_list in [false, true] {
        let mut game = beside(&[20, 10], Settings::default());
        let _stall = stall_the_writer(&mut game.app.session.store);
        resume_and_eat(&mut game);
        let steps = game.game().steps();
        game.open("Classic game");
        game.assert_shows("c continue, 40 points");
        if is_from_list {
            game.open("Saved games");
            assert_eq!(selected_score(&game), 40);
            game.assert_lacks(" 20  ");
            game.press("\n");
        } else {
            game.press("c");
        }
        assert_eq!((game.game().score(), game.game().steps()), (40, steps));
        assert_eq!(saved_scores(game.data.path()), [20, 10]);
    }
}

#[test]
fn a_game_that_has_no_file_yet_gives_the_menu_its_row() {
    let mut game = Emulator::new(Settings::default());
    let _stall = stall_the_writer(&mut game.app.session.store);
    game.play_to(10);
    game.press("p");
    game.open("Levels");
    game.on_row("cross", "\n");
    game.open("Saved games");
    assert_eq!(selected_score(&game), 10);
    assert_eq!(saved_scores(game.data.path()), [0; 0]);
}

#[test]
fn a_game_that_was_just_left_can_be_removed() {
    let mut game = beside(&[20, 10], Settings::default());
    let stall = stall_the_writer(&mut game.app.session.store);
    resume_and_eat(&mut game);
    game.open("Classic game");
    game.open("Saved games");
    say_yes(&mut game);
    drop(stall);
    game.wait_for_removal();
    game.assert_lacks("Not removed");
    assert_eq!(selected_score(&game), 10);
    assert_eq!(on_disk(&mut game), [10]);
}

#[test]
fn a_game_that_has_died_or_was_restarted_is_not_offered_listed_or_resumed() {
    for has_died in [false, true] {
        let mut game = beside(&[20], Settings::default());
        let _stall = stall_the_writer(&mut game.app.session.store);
        resume_and_eat(&mut game);
        if has_died {
            game.crash();
        }
        game.press("ry");
        game.assert_shows("Press an arrow");
        game.assert_lacks("continue");
        game.press("cm");
        assert_eq!(game.game().steps(), 0);
        game.assert_shows("New game");
        game.assert_lacks("Saved games");
        assert_eq!(saved_scores(game.data.path()), [20]);
    }
}

#[test]
fn after_an_end_the_next_save_is_on_offer() {
    let mut game = beside(&[20, 10], Settings::default());
    let _stall = stall_the_writer(&mut game.app.session.store);
    game.press("cry");
    game.assert_shows("c continue, 10 points");
    game.press("c");
    assert_eq!(game.game().score(), 10);
}

#[test]
fn an_older_list_from_the_writer_does_not_change_the_offer() {
    let data = tempfile::tempdir().unwrap();
    let mut store = open_store(data.path());
    // The lock keeps these two together, so that the list is made before the writer is held up.
    let lock = hold_the_lock(data.path());
    store.save(saved_game(1, 10), Occasion::Leaving);
    let (stall, has_begun) = queue_a_stall(&mut store);
    drop(lock);
    has_begun.recv_timeout(TIMEOUT).unwrap();

    store.save(saved_game(2, 20), Occasion::Leaving);
    store.reload();
    let (_second_stall, has_begun) = queue_a_stall(&mut store);
    drop(stall);
    has_begun.recv_timeout(TIMEOUT).unwrap();
    store.catch_up();
    assert_eq!(store.newest_save().map(|(_, score)| score), Some(20));
}

#[test]
fn the_last_line_does_not_call_a_removed_game_saved() {
    let mut game = beside(&[20], Settings::default());
    let lock = hold_the_lock(game.data.path());
    resume_and_eat(&mut game);
    game.open("Classic game");
    game.open("Saved games");
    say_yes(&mut game);
    game.press("q");
    let farewell = game.leave_held_up_by(lock);
    assert_eq!(farewell.losses, [""; 0]);
    assert!(!farewell.is_saved);
    assert_eq!(saved_scores(game.data.path()), [0; 0]);
}

#[test]
fn a_written_save_that_is_gone_from_the_folder_does_not_come_back() {
    let mut game = beside(&[20], Settings::default());
    resume_and_eat(&mut game);
    game.open("Classic game");
    assert_eq!(on_disk(&mut game), [40]);
    fs::remove_file(game.data.path().join("save.json")).unwrap();
    game.press("c");
    assert_eq!(game.game().steps(), 0);
    game.assert_lacks("continue");
    assert_eq!(listed(&mut game), [0; 0]);
}

#[test]
fn an_unwritten_save_of_a_game_that_another_terminal_has_ended_does_not_come_back() {
    let mut game = beside(&[20, 10], Settings::default());
    game.press("c");
    let mut other = open_store(game.data.path());
    other.close(saved_game(20, 50));
    other.finish(|_| {});

    let _stall = stall_the_writer(&mut game.app.session.store);
    game.open("Classic game");
    game.assert_shows("c continue, 10 points");
    assert_eq!(listed(&mut game), [10]);
}

#[test]
fn an_unwritten_save_gives_way_to_what_another_terminal_has_played_further() {
    let mut game = beside(&[20], Settings::default());
    game.press("c");
    write_save(game.data.path(), "save-1.json", &saved_game(20, 50));
    let _stall = stall_the_writer(&mut game.app.session.store);
    game.open("Classic game");
    assert_eq!(listed(&mut game), [50]);
}

#[test]
fn a_game_that_went_another_way_to_fewer_points_keeps_its_place_once_it_is_written() {
    for (file, wanted) in [("save.json", [50, 20]), ("save-1.json", [20, 50])] {
        let data = tempfile::tempdir().unwrap();
        let left = saved_game(1, 20);
        // With the same id, another game stands for other moves from the same start.
        let mut better = saved_game(2, 50);
        better.id = left.id;
        write_save(data.path(), file, &better);

        let mut store = open_store(data.path());
        let stall = stall_the_writer(&mut store);
        store.save(left, Occasion::Leaving);
        let before = store.saved_games();
        let scores: Vec<u32> = before.iter().map(|saved| saved.recording.score).collect();
        assert_eq!(scores, wanted, "{file}");
        drop(stall);
        store.flush();
        assert_eq!(saved_scores(data.path()), wanted, "{file}");
    }
}

#[test]
fn a_game_that_the_disk_refuses_can_still_be_resumed_but_is_not_called_saved() {
    let mut game = beside(&[20], Settings::default());
    // A folder in the lock's place stops even root.
    fs::create_dir(game.data.path().join("lock")).unwrap();
    resume_and_eat(&mut game);
    game.open("Classic game");
    assert_eq!(on_disk(&mut game), [20]);
    game.press("c");
    assert_eq!(game.game().score(), 40);
    let farewell = game.leave();
    assert!(!farewell.is_saved);
    assert!(farewell.losses.concat().contains("the saved game"));
}

#[test]
fn a_game_with_no_points_is_lost_to_the_disk_only_if_it_would_have_been_saved() {
    for (other_saves, is_lost) in [(&[20][..], false), (&[], true)] {
        let mut game = beside(other_saves, Settings::default());
        fs::create_dir(game.data.path().join("lock")).unwrap();
        game.step(Direction::Up);
        let losses = game.leave().losses;
        assert_eq!(
            losses.concat().contains("the saved game"),
            is_lost,
            "{losses:?}"
        );
    }
}

/// Each game goes on from any earlier state, as it could after play in another terminal.
#[test]
fn the_list_before_a_write_is_the_one_that_the_folder_has_after_it() {
    for seed in 0..sized(3, 30) {
        let mut dice = Dice::new(seed);
        let data = tempfile::tempdir().unwrap();
        let mut store = open_store(data.path());
        let mut states: Vec<StoredGame> = Vec::new();
        for round in 0..30 {
            let game = match states.get(dice.below(states.len() + 1)) {
                Some(earlier) => played_on(earlier.id, &earlier.recording.moves, &mut dice),
                None => played_on(GameId(round), &[], &mut dice),
            };
            states.push(game.clone());

            let stall = stall_the_writer(&mut store);
            match dice.below(5) {
                0 => store.close(game),
                _ => store.save(game, Occasion::Leaving),
            }
            let before = store.saved_games();
            drop(stall);
            store.flush();
            let after = Folder::at(data.path()).saved_games(&mut Default::default());
            assert_eq!(
                ids_and_moves(&before),
                ids_and_moves(&after),
                "seed {seed}, round {round}"
            );
        }
    }
}
