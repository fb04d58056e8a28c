//! Winding a replay, and replays from inside the game.

use crate::support::boards::draw;
use crate::support::emulator::{Emulator, WINDOW, board, window};
use crossterm::event::KeyCode::{Char, End, Home, PageDown, PageUp};
use crossterm::event::{KeyEvent, KeyModifiers};
use snake::autopilot::Autopilot;
use snake::controller::Replay;
use snake::model::{Dice, Game, Playback, Recording, Setup, Size};
use snake::settings::Settings;

/// With the board and the score before each move, and after the last.
fn recorded(length: usize) -> (Recording, Vec<(String, u32)>) {
    let setup = Setup {
        bonus: true,
        ..Setup::classic(Size::new(12, 10))
    };
    let mut game = Game::new(setup, 1).unwrap();
    let mut autopilot = Autopilot::new(&game);
    let (mut moves, mut states) = (Vec::new(), vec![(draw(&game), 0)]);
    for _ in 0..length {
        moves.push(autopilot.steer(&game));
        game.step(moves[moves.len() - 1]);
        states.push((draw(&game), game.score()));
    }
    (Recording::of(&game, &moves), states)
}

#[test]
fn winding_to_any_move_in_any_order_gives_the_game_as_it_was() {
    let ((recording, states), mut dice) = (recorded(900), Dice::new(1));
    let mut playback = Playback::new(recording).unwrap();
    for _ in 0..300 {
        let position = dice.below(1000);
        playback.seek(position);
        let game = playback.game();
        assert_eq!((draw(game), game.score()), states[position.min(900)]);
    }
}

#[test]
fn each_key_winds_as_far_as_the_manual_says() {
    let (recording, _) = recorded(300);
    let mut replay = Emulator::of(
        |_| Replay::start(recording.clone()),
        Settings::default(),
        WINDOW,
    );
    replay.tick(5);
    replay.press("L");
    replay.tick(5);
    replay.assert_shows("move 4/300");
    for (key, position) in [
        (PageDown, 34),
        (PageDown, 64),
        (PageUp, 34),
        (Home, 0),
        (PageUp, 0),
        (End, 280),
        (PageDown, 300),
    ] {
        replay.press_key(key);
        replay.assert_shows(&format!("move {position}/300"));
    }
    replay.assert_shows("End of replay");
    replay.press("L ");
    replay.press_key(End);
    replay.tick(5);
    replay.assert_shows("move 280/300");
}

#[test]
fn v_shows_the_last_five_seconds_and_comes_back_by_itself_or_on_esc() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(50);
    game.crash();
    let (over, moves) = (game.text(), game.game().steps());
    game.press("v");
    game.assert_shows(&format!("move {}/{moves}", moves - 40));
    game.tick(40);
    game.assert_shows("Esc back");
    game.tick(1);
    assert_eq!(game.text(), over);
    game.press("vpr~");
    assert_eq!(game.text(), over);
}

#[test]
fn where_v_steers_its_second_key_replays() {
    let mut settings = Settings::default();
    settings.preferences.keys = "fcvb".parse().ok();
    let mut game = Emulator::new(settings);
    game.crash();
    game.assert_shows("Ctrl-U replay");
    game.press_key(KeyEvent::new(Char('u'), KeyModifiers::CONTROL));
    game.assert_shows("Replay");
}

#[test]
fn enter_on_a_table_plays_its_best_game_and_costs_the_game_in_progress_nothing() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(30);
    game.crash();
    game.open("High scores");
    game.press("\n");
    game.assert_shows("move 0/");

    let mut game = game.relaunch(board(12, 10), WINDOW);
    game.play_to(10);
    game.press("p");
    game.open("High scores");
    game.press("R");
    let table = game.text();
    game.press("\n");
    game.tick(30);
    assert_eq!(game.game().size(), Size::new(30, 18));
    game.press("~");
    assert_eq!(game.text(), table);

    game.press("\n");
    let game = game.relaunch(Settings::default(), WINDOW);
    game.assert_shows("continue, 10 points");
    let mut game = game.relaunch(Settings::default(), window(79, 11));
    game.open("High scores");
    game.press("R\n");
    game.assert_shows("Cannot start: the largest board that fits this 79x11");
}

#[test]
fn the_bell_rings_on_eating_and_dying_and_only_when_asked_for() {
    for (bell, rings) in [(false, 0), (true, 3)] {
        let mut settings = Settings::default();
        settings.preferences.bell = bell;
        let mut game = Emulator::new(settings);
        game.play_to(20);
        game.crash();
        game.press("Umm");
        assert_eq!(game.rings, rings);
    }
}
