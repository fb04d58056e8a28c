//! The autopilot, through the real `Game::step`.

use crate::support::boards::{classic, draw, played_out, tidy};
use crate::support::deadline::Deadline;
use crate::support::emulator::{Emulator, WINDOW, autopilot, with};
use snake::autopilot::{Autopilot, fill};
use snake::model::{Game, Outcome, Setup, Size};

use crate::support::sized;

fn is_alive(game: &Game) -> bool {
    matches!(game.outcome(), Outcome::Won | Outcome::Unfinished)
}

#[test]
fn it_fills_every_small_board_walled_or_wrapped_with_any_food() {
    for width in 4..=sized(7, 13) {
        for height in 4..=sized(7, 13) {
            for seed in 0..8 {
                let mut setup = Setup::classic(Size::new(width, height));
                setup.wrap = seed % 2 == 1;
                if seed >= 6 {
                    (setup.foods, setup.bonus) = (u64::from(width).try_into().unwrap(), true);
                }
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
fn it_fills_an_open_level_whose_snake_starts_coiled_round_its_head() {
    for coil in [
        "+++++... +...+... +.@.+... +.+++... ........ ........",
        "........ .+++++.. .+...+.. .+.@.+.. .+.+++.. ........",
        "........ ..+++++. ..+...+. ..++@.+. ......+. ...++++.",
    ] {
        let level = snake::levels::parse(&tidy(coil), "coil").unwrap();
        for seed in 0..sized(5, 100) {
            let game = played_out(&Setup::for_level(level.clone()), seed);
            assert_eq!(game.outcome(), Outcome::Won, "{seed}:\n{}", draw(&game));
        }
    }
}

#[test]
fn it_takes_short_ways_with_odd_sides_too_and_shorter_with_wrap() {
    let mean_steps = |width, height, wrap| {
        let setup = Setup {
            wrap,
            ..Setup::classic(Size::new(width, height))
        };
        let games = sized(5, 40);
        (0..games)
            .map(|seed| played_out(&setup, seed).steps())
            .sum::<u64>()
            / games
    };
    // A fixed cycle takes about 2,400.
    let means = [
        mean_steps(10, 10, false),
        mean_steps(11, 9, false),
        mean_steps(10, 10, true),
    ];
    assert!(
        means[0] < 1000 && means[1] < 1250 && means[2] < 850,
        "{means:?}"
    );
}

#[test]
fn it_cannot_see_the_food_to_come() {
    let first = classic(6, 6, 0);
    let twins = (1..2000).map(|seed| classic(6, 6, seed));
    let twins = twins.filter(|game| game.foods() == first.foods());
    let moves_to_food = |mut game: Game| {
        let mut autopilot = Autopilot::new(&game);
        let mut moves = String::new();
        let deadline = Deadline::from_now();
        while game.score() == 0 {
            deadline.check();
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
    let games: Vec<Game> = (0..sized(1, 20))
        .map(|seed| played_out(&setup, seed))
        .collect();
    for game in games {
        assert!(is_alive(&game) && fill(&game) > 0.7, "{}", draw(&game));
    }
}

#[test]
fn it_fills_a_level_as_far_as_the_checkerboard_allows() {
    let short = snake::levels::parse(&tidy("#... ++@. .... ...#"), "short").unwrap();
    for level in snake::levels::all().take(sized(0, 8)).chain([short]) {
        let name = level.name.to_string();
        let game = played_out(&Setup::for_level(level), 1);
        let left = game.board().free().len() + game.foods().len();
        let expected = match name.as_str() {
            "diamond" | "short" => (Outcome::Unfinished, 1),
            "slalom" => (Outcome::Unfinished, 3),
            _ => (Outcome::Won, 0),
        };
        assert_eq!((game.outcome(), left), expected, "{name}");
    }
}

#[test]
fn on_a_floor_that_no_streets_cover_it_is_careful_and_its_game_ends() {
    // Two ways round, of which a loop can take only one.
    let level = snake::levels::parse(&tidy("....... .##.##. .##.##. ++@...."), "eight").unwrap();
    for seed in 0..sized(1, 20) {
        let game = played_out(&Setup::for_level(level.clone()), seed);
        assert!(is_alive(&game) && fill(&game) > 0.4, "{}", draw(&game));
    }
}

#[test]
#[ignore = "it takes half a minute unoptimised, so only .ci/run plays it"]
fn with_no_streets_it_still_fills_most_of_a_whole_board() {
    let mut setup = Setup::classic(Setup::DEFAULT_SIZE);
    setup.obstacles = 20;
    // Three corridors meet there.
    let game = played_out(&setup, 2053);
    assert!(is_alive(&game) && fill(&game) > 0.95, "{}", draw(&game));
}

#[test]
fn on_screen_it_hears_keys_before_its_streets_are_laid_and_says_when_it_can_do_no_more() {
    // Eight cells of one colour, and six of the other.
    let level = snake::levels::parse(&tidy("#... ++@. .... ...#"), "short").ok();
    let mut show = Emulator::of(autopilot, with(|rules| rules.level = level), WINDOW);
    show.assert_shows("Planning");
    show.press("+");
    show.assert_shows("Speed 16/s");
    show.tick_until("Game over");
    show.assert_shows("As full as it can make it");
    assert_eq!(
        (show.game().outcome(), show.game().snake().length()),
        (Outcome::Unfinished, 13)
    );
}
