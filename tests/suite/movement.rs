//! The rule book, part one: how the snake moves, eats and wins.

use crate::support::boards::{assert_board, classic, play, walled, wrapped};
use snake::model::{Direction, Outcome, Position};

#[test]
fn the_snake_starts_three_long_heading_right_in_the_left_of_the_middle_row() {
    let game = classic(12, 5, 1);
    assert_board(
        &game,
        "............
         ............
         .++@........
         ............
         ............",
    );
    assert_eq!(game.snake().heading(), Direction::Right);
    assert_eq!(game.score(), 0);
}

#[test]
fn a_step_adds_a_head_and_drops_the_tail() {
    let mut game = walled(
        "....o
         ++@..
         .....",
    );
    play(&mut game, "R");
    assert_board(
        &game,
        "....o
         .++@.
         .....",
    );
}

#[test]
fn the_body_follows_the_head_round_corners() {
    let mut game = walled(
        "o.....
         ......
         ++++@.",
    );
    play(&mut game, "UUL");
    assert_board(
        &game,
        "o..@+.
         ....+.
         ...++.",
    );
}

#[test]
fn told_to_reverse_the_snake_goes_straight_on() {
    let mut game = walled(
        "....o
         ++@..
         .....",
    );
    play(&mut game, "L");
    assert_board(
        &game,
        "....o
         .++@.
         .....",
    );
}

#[test]
fn food_is_worth_ten_points_and_one_cell() {
    let mut game = walled(
        ".....
         ++@o.
         .....",
    );
    play(&mut game, "R");
    assert_board(
        &game,
        ".....
         +++@.
         .....",
    );
    assert_eq!(game.score(), 10);
    assert_eq!(game.foods().len(), 1);
}

#[test]
fn a_step_tells_where_the_board_changed() {
    let mut game = walled(
        ".....
         ++@.o
         .....",
    );
    let at = |x| Position::new(x, 1);
    assert_eq!(game.step(Direction::Right), [at(0), at(1), at(2), at(3)]);
    let changes = game.step(Direction::Right);
    assert_eq!(changes, [at(3), at(4), game.foods()[0]]);
}

#[test]
fn a_full_board_is_a_win() {
    let mut game = walled(
        "+@o
         +#+
         +++",
    );
    play(&mut game, "R");
    assert_board(
        &game,
        "++@
         +#+
         +++",
    );
    assert_eq!(game.outcome(), Outcome::Won);
    assert_eq!(game.foods(), []);
}

#[test]
fn with_wrap_each_edge_leads_to_the_opposite_one() {
    let mut game = wrapped(
        "..++@
         .....
         ..o..
         .....",
    );
    play(&mut game, "RU");
    assert_board(
        &game,
        "+...+
         .....
         ..o..
         @....",
    );
    play(&mut game, "LD");
    assert_board(
        &game,
        "....@
         .....
         ..o..
         +...+",
    );
}

#[test]
fn with_wrap_the_snake_cannot_reverse_through_an_edge() {
    let mut game = wrapped(
        "..++@
         .....
         ..o..",
    );
    play(&mut game, "RL");
    assert_board(
        &game,
        "+@..+
         .....
         ..o..",
    );
}
