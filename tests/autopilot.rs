//! The autopilot, through the real `Game::step`.

mod support;

use snake::autopilot::{Autopilot, play_out};
use snake::model::{Game, Outcome, Setup, Size};
use support::boards::{classic, draw};

fn played_out(setup: &Setup, seed: u64) -> Game {
    let mut game = Game::new(setup.clone(), seed).unwrap();
    play_out(&mut game);
    game
}

#[test]
fn it_fills_every_board_from_4x4_to_12x12_walled_or_wrapped() {
    for width in 4..=12 {
        for height in 4..=12 {
            for seed in 0..8 {
                let mut setup = Setup::classic(Size::new(width, height));
                setup.wrap = seed % 2 == 1;
                let game = played_out(&setup, seed);
                assert_eq!(
                    game.outcome(),
                    Outcome::Won,
                    "seed {seed}:\n{}",
                    draw(&game)
                );
                assert_eq!(game.snake().length(), setup.size.area());
            }
        }
    }
}

#[test]
fn it_fills_an_open_level_wherever_the_snake_starts() {
    for size in [
        Size::new(4, 4),
        Size::new(5, 4),
        Size::new(5, 5),
        Size::new(3, 3),
    ] {
        for head in size.positions() {
            let row = |y| {
                (0..size.width).map(move |x| if (x, y) == (head.x, head.y) { '@' } else { '.' })
            };
            let text: String = (0..size.height)
                .flat_map(|y| row(y).chain(['\n']))
                .collect();
            let setup = Setup::for_level(snake::levels::parse(&text, "open").unwrap());
            assert_eq!(played_out(&setup, 1).outcome(), Outcome::Won, "{text}");
        }
    }
}

#[test]
fn it_takes_short_ways() {
    let setup = Setup::classic(Size::new(10, 10));
    let steps: u64 = (0..40).map(|seed| played_out(&setup, seed).steps()).sum();
    // A fixed cycle takes about 2,400.
    assert!(steps / 40 < 1000, "{}", steps / 40);
}

#[test]
fn it_cannot_see_the_food_to_come() {
    let first = classic(6, 6, 0);
    let twins = (1..2000).map(|seed| classic(6, 6, seed));
    let twins = twins.filter(|game| game.foods() == first.foods());
    let moves_to_food = |mut game: Game| {
        let mut autopilot = Autopilot::new(&game);
        let mut moves = String::new();
        while game.score() == 0 {
            let direction = autopilot.steer(&game);
            moves.push(direction.letter());
            game.step(direction);
        }
        moves
    };
    let all: Vec<String> = twins.map(moves_to_food).collect();
    assert!(all.len() > 20 && all.iter().all(|moves| *moves == all[0]));
}

#[test]
fn among_obstacles_it_fills_most_of_the_board_and_every_game_ends() {
    let mut setup = Setup::classic(Size::new(10, 8));
    setup.obstacles = 6;
    let games: Vec<Game> = (0..20).map(|seed| played_out(&setup, seed)).collect();
    assert!(
        games
            .iter()
            .any(|game| game.outcome() == Outcome::Unfinished)
    );
    for game in games {
        assert!(
            matches!(game.outcome(), Outcome::Won | Outcome::Unfinished),
            "{}",
            draw(&game)
        );
        assert!(game.snake().length() > 37, "{}", draw(&game));
    }
}

#[test]
fn it_goes_on_eating_once_it_is_long_enough_to_bar_a_corridor() {
    let slalom = snake::levels::all().find(|level| level.name.to_string() == "slalom");
    let setup = Setup::for_level(slalom.unwrap());
    for seed in 0..3 {
        let mut game = Game::new(setup.clone(), seed).unwrap();
        let mut autopilot = Autopilot::new(&game);
        while game.snake().length() < 60 {
            assert!(
                !game.is_over() && !autopilot.has_stalled(),
                "{}",
                draw(&game)
            );
            game.step(autopilot.steer(&game));
        }
    }
}
