//! The rule book for several foods and the bonus.

use crate::support::boards::{draw, played_out};
use crate::support::deadline::Deadline;
use crate::support::emulator::{Emulator, themed, with};
use snake::autopilot::Autopilot;
use snake::model::{Cell, Direction, Game, Outcome, Position, Setup, Size};

fn setup(width: u16, height: u16, foods: u64, bonus: bool) -> Setup {
    Setup {
        foods: foods.try_into().unwrap(),
        bonus,
        ..Setup::classic(Size::new(width, height))
    }
}

fn bonus_at(game: &Game) -> Option<Position> {
    game.size()
        .positions()
        .find(|&at| game.board().cell(at) == Cell::Bonus)
}

fn moves_left(game: &Game) -> Option<u32> {
    game.bonus().unwrap().moves_left()
}

/// Just after its fifth food.
fn with_first_bonus(setup: Setup, seed: u64) -> Game {
    let mut game = Game::new(setup, seed).unwrap();
    let mut autopilot = Autopilot::new(&game);
    let deadline = Deadline::from_now();
    while game.foods_eaten() < 5 {
        deadline.check();
        assert_eq!(bonus_at(&game), None);
        game.step(autopilot.steer(&game));
    }
    game
}

/// One move over empty cells, towards `goal` or else anywhere but onto the bonus.
fn step_without_eating(game: &mut Game, goal: Option<Position>) {
    let ways = Direction::ALL.into_iter().filter_map(|way| {
        let at = game.board().neighbour(game.snake().head(), way)?;
        (game.board().cell(at) == Cell::Empty || Some(at) == goal).then_some((way, at))
    });
    let nearest = ways.min_by_key(|&(_, at)| goal.map(|goal| at.distance(goal)));
    game.step(nearest.unwrap().0);
}

#[test]
fn there_are_as_many_foods_as_asked_for_or_as_there_is_room_for() {
    for (foods, shown) in [(1, 1), (5, 5), (13, 13), (20, 13)] {
        let game = Game::new(setup(4, 4, foods, false), 1).unwrap();
        assert_eq!(draw(&game).matches('o').count(), shown);
    }
}

#[test]
fn a_win_is_a_full_board_whatever_lies_on_it() {
    for (foods, bonus) in [(1, true), (3, false), (3, true), (20, true)] {
        for seed in 0..40 {
            let game = played_out(&setup(4 + seed as u16 % 2 * 2, 4, foods, bonus), seed);
            assert_eq!(game.outcome(), Outcome::Won, "{}", draw(&game));
            assert_eq!(game.snake().length(), game.size().area());
        }
    }
}

#[test]
fn a_bonus_follows_the_fifth_food_and_lasts_the_width_and_height_in_moves() {
    let mut game = with_first_bonus(
        Setup {
            wrap: true,
            ..setup(20, 12, 1, true)
        },
        1,
    );
    for left in (1..=32).rev() {
        assert_eq!(
            (moves_left(&game), bonus_at(&game).is_some()),
            (Some(left), true)
        );
        step_without_eating(&mut game, None);
    }
    assert_eq!(
        (moves_left(&game), bonus_at(&game), game.score()),
        (None, None, 50)
    );
}

#[test]
fn among_walls_it_lasts_long_enough_to_go_round_them() {
    let spiral = Setup::for_level(snake::levels::named("spiral").unwrap());
    let game = with_first_bonus(
        Setup {
            bonus: true,
            ..spiral
        },
        1,
    );
    assert!(moves_left(&game) > Some(140), "{:?}", moves_left(&game));
}

#[test]
fn it_is_worth_ten_and_a_point_for_each_move_left_and_adds_no_length() {
    for delay in [0, 6] {
        let mut game = with_first_bonus(setup(30, 18, 1, true), 2);
        let (goal, start) = (bonus_at(&game), game.steps());
        (0..delay).for_each(|_| step_without_eating(&mut game, None));
        let deadline = Deadline::from_now();
        while bonus_at(&game).is_some() {
            deadline.check();
            step_without_eating(&mut game, goal);
        }
        let left = 48 - (game.steps() - start - 1) as u32;
        assert_eq!((game.score(), game.snake().length()), (50 + 10 + left, 8));
    }
}

#[test]
fn the_status_line_counts_the_bonus_down() {
    let settings = with(|rules| rules.bonus = true);
    let mut game = Emulator::new(themed(snake::view::Theme::Ascii, settings));
    game.play_to(40);
    game.assert_lacks("Bonus");
    game.play_to(50);
    game.assert_shows("Bonus 48");
    game.assert_shows("$");
    game.tick(1);
    game.assert_shows("Bonus 47");
}

#[test]
fn each_has_score_tables_of_its_own() {
    let rules = [(1, false), (2, false), (1, true)]
        .map(|(foods, bonus)| setup(9, 9, foods, bonus).table_key());
    assert!(rules[0] != rules[1] && rules[0] != rules[2]);
}
