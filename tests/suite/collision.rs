//! The rule book, part two: what ends a game, and what does not.

use crate::support::boards::{assert_board, play, walled, wrapped};
use snake::model::{Changes, Direction, Outcome};

#[test]
fn each_of_the_four_walls_ends_the_game() {
    for moves in ["RR", "UU", "DD", "ULLL"] {
        let mut game = walled(
            "....
             ++@.
             o...",
        );
        let (approach, last) = moves.split_at(moves.len() - 1);
        play(&mut game, approach);
        assert_eq!(game.outcome(), Outcome::Unfinished, "{approach}");
        play(&mut game, last);
        assert_eq!(game.outcome(), Outcome::HitWall, "{moves}");
    }
}

#[test]
fn a_wall_inside_the_board_ends_the_game_and_the_crash_is_marked() {
    let mut game = walled(
        "o....
         ++@#.
         .....",
    );
    play(&mut game, "R");
    assert_eq!(game.outcome(), Outcome::HitWall);
    assert_board(
        &game,
        "o....
         ++x#.
         .....",
    );
}

#[test]
fn the_body_ends_the_game() {
    let mut game = walled(
        "o....
         .....
         ++++@",
    );
    play(&mut game, "ULD");
    assert_eq!(game.outcome(), Outcome::HitSelf);
    assert_board(
        &game,
        "o....
         ...x+
         ..+++",
    );
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving() {
    let mut game = walled(
        "o....
         .....
         .+++@",
    );
    play(&mut game, "ULD");
    assert_eq!(game.outcome(), Outcome::Unfinished);
    assert_board(
        &game,
        "o....
         ...++
         ...@+",
    );
}

#[test]
fn eating_keeps_the_tail_in_the_way_one_step_longer() {
    let mut game = walled(
        ".....
         ...o.
         .+++@",
    );
    play(&mut game, "ULD");
    assert_eq!(game.outcome(), Outcome::HitSelf);
}

#[test]
fn with_wrap_a_wall_beyond_the_edge_ends_the_game() {
    let mut game = wrapped(
        "o....
         #.++@
         .....",
    );
    play(&mut game, "R");
    assert_eq!(game.outcome(), Outcome::HitWall);
}

#[test]
fn with_wrap_the_body_beyond_the_edge_ends_the_game() {
    let mut game = wrapped(
        "+...o
         +++@.
         .....",
    );
    play(&mut game, "RR");
    assert_eq!(
        game.outcome(),
        Outcome::Unfinished,
        "the tail has gone by then"
    );

    let mut game = wrapped(
        "+..o
         +...
         +++@
         ....",
    );
    play(&mut game, "R");
    assert_eq!(game.outcome(), Outcome::HitSelf);
}

#[test]
fn a_finished_game_does_not_move() {
    let mut game = walled(
        "o...
         .++@
         ....",
    );
    play(&mut game, "R");
    assert_eq!(game.step(Direction::Up), Changes::default());
    assert_eq!(game.steps(), 1);
    assert_board(
        &game,
        "o...
         .++x
         ....",
    );
}
