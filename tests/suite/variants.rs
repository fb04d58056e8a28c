//! Obstacles, pace and score tables, on the model.

use std::collections::HashSet;
use std::time::Duration;

use crate::support::boards::draw;
use crate::support::sized;
use snake::model::{
    Cell, Direction, Entry, Game, GameId, Pace, Position, Scores, Setup, SetupError, Size, Speed,
};

fn with_obstacles(setup: &Setup, obstacles: usize, seed: u64) -> Result<Game, SetupError> {
    let mut setup = setup.clone();
    setup.obstacles = obstacles as u32;
    Game::new(setup, seed)
}

fn most_obstacles(setup: &Setup) -> usize {
    match with_obstacles(setup, 1_000_000, 0) {
        Err(SetupError::TooManyObstacles { most }) => most,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

fn floor(game: &Game) -> HashSet<Position> {
    let cells = game.size().positions();
    cells
        .filter(|&at| game.board().cell(at) != Cell::Wall)
        .collect()
}

fn is_in_one_piece(game: &Game, mut cells: HashSet<Position>) -> bool {
    let mut frontier: Vec<_> = cells.iter().copied().take(1).collect();
    while let Some(at) = frontier.pop() {
        if cells.remove(&at) {
            frontier.extend(
                Direction::ALL
                    .iter()
                    .filter_map(|&way| game.board().neighbour(at, way)),
            );
        }
    }
    cells.is_empty()
}

#[test]
fn the_most_obstacles_fit_on_any_seed_and_leave_two_ways_to_every_cell() {
    for (width, height) in [(4, 4), (5, 4), (4, 9), (7, 7), (12, 9)] {
        for (seed, wrap) in (0..12).zip([false, true].into_iter().cycle()) {
            let mut setup = Setup::classic(Size::new(width, height));
            setup.wrap = wrap;
            let most = most_obstacles(&setup);
            assert!(most > 0 && with_obstacles(&setup, most + 1, seed).is_err());

            let game = with_obstacles(&setup, most, seed).unwrap();
            let floor = floor(&game);
            assert_eq!(game.size().area() - floor.len(), most);
            // No single cell holds the floor together: no dead end, and no room with one door.
            for blocked in &floor {
                let rest = floor.iter().copied().filter(|at| at != blocked).collect();
                assert!(is_in_one_piece(&game, rest), "{blocked:?}\n{}", draw(&game));
            }
        }
    }
}

#[test]
fn obstacles_keep_clear_of_the_way_ahead_and_differ_by_seed() {
    let setup = Setup::classic(Setup::DEFAULT_SIZE);
    let mut layouts = HashSet::new();
    let seeds = sized(3, 20);
    for seed in 0..seeds {
        let mut game = with_obstacles(&setup, most_obstacles(&setup), seed).unwrap();
        layouts.insert(draw(&game).replace('o', "."));
        crate::support::boards::play(&mut game, "RRRRR");
        assert!(!game.is_over());
    }
    assert_eq!(layouts.len() as u64, seeds);
}

#[test]
fn obstacles_on_a_level_neither_seal_nor_lengthen_its_dead_ends() {
    let text = "#.#.#.#.#.\n..........\n++@.......\n..........\n..........\n.#.#.#.#.#";
    let setup = Setup::for_level(snake::levels::parse(text, "combs").unwrap());
    let playable = with_obstacles(&setup, 0, 0).unwrap().board().free().len();
    let most = most_obstacles(&setup);
    for seed in 0..30 {
        let game = with_obstacles(&setup, most, seed).unwrap();
        assert!(is_in_one_piece(&game, floor(&game)), "{}", draw(&game));
        assert_eq!(
            game.board().free().len(),
            playable - most,
            "{}",
            draw(&game)
        );
    }
}

#[test]
fn a_speed_is_moves_a_second_or_the_time_for_one_move() {
    let period = |text: &str| text.parse::<Speed>().map(Speed::period);
    assert_eq!(period("8"), Ok(Duration::from_millis(125)));
    assert_eq!(period("200 MS"), Ok(Duration::from_millis(200)));
    assert!(period("200").unwrap_err().contains("write 200ms"));
    for bad in [
        "0",
        "61",
        "0ms",
        "2001ms",
        "-1",
        "quick",
        "nan",
        "inf",
        "3s",
        "8/m",
        "",
        "99999999999ms",
    ] {
        assert!(period(bad).unwrap_err().contains("1 to 60"), "{bad}");
    }
    let shown = |text: &str| snake::words::Words::ENGLISH.rate(text.parse().unwrap());
    assert_eq!(shown("125ms"), "8/s");
    assert_eq!(shown("130ms"), "130ms");
}

#[test]
fn speed_up_rises_gently_with_each_food_to_a_cap() {
    let period = |foods| Pace::SpeedUp(Speed::DEFAULT).period(foods).unwrap();
    assert_eq!(period(0), Speed::DEFAULT.period());
    for foods in 0..40 {
        let ratio = period(foods + 1).div_duration_f64(period(foods));
        assert!((0.97..1.0).contains(&ratio));
    }
    assert_eq!(period(249_997), Duration::from_millis(50));
    assert_eq!(Pace::Steady(Speed::DEFAULT).period(99), Some(period(0)));
    assert_eq!(Pace::Step.period(0), None);
}

fn entry(game: u64, score: u32) -> Entry {
    Entry {
        score,
        length: 3,
        date: "2026-12-25".into(),
        game: GameId(game),
    }
}

#[test]
fn a_table_keeps_the_best_ten_with_earlier_ties_first() {
    let rules = Setup::classic(Setup::DEFAULT_SIZE).table_key();
    let mut scores = Scores::default();
    assert!(!scores.enter(&rules, &entry(99, 0)));
    for game in 1..=12 {
        assert!(scores.enter(&rules, &entry(game, game.min(11) as u32 * 10)));
    }
    assert!(!scores.enter(&rules, &entry(13, 30)));
    let games: Vec<u64> = scores.entries(&rules).iter().map(|e| e.game.0).collect();
    assert_eq!(games, [11, 12, 10, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn a_game_holds_one_place_however_often_it_is_entered() {
    let rules = Setup::classic(Setup::DEFAULT_SIZE).table_key();
    let mut scores = Scores::default();
    for score in [20, 20, 50, 30] {
        scores.enter(&rules, &entry(1, score));
    }
    assert_eq!(scores.entries(&rules), [entry(1, 50)]);
}

#[test]
fn scores_are_compared_only_under_the_same_rules() {
    let level = |text, name| Setup::for_level(snake::levels::parse(text, name).unwrap());
    let base = level(".....\n++@..\n.....\n.....", "one");
    let mut scores = Scores::default();
    scores.enter(&base.table_key(), &entry(1, 50));
    let best = |setup: Setup| scores.best(&setup.table_key());

    assert_eq!(best(level(".....\n++@..\n.....\n.....", "renamed")), 50);
    assert_eq!(best(level("....#\n++@..\n.....\n.....", "one")), 0);
    assert_eq!(best(level(".....\n.++@.\n.....\n.....", "one")), 0);
    let changes: [fn(&mut Setup); 5] = [
        |setup| setup.wrap = true,
        |setup| setup.obstacles = 1,
        |setup| setup.pace = Pace::Step,
        |setup| setup.pace = Pace::SpeedUp(Speed::DEFAULT),
        |setup| setup.level = None,
    ];
    for change in changes {
        let mut setup = base.clone();
        change(&mut setup);
        assert_eq!(best(setup), 0);
    }
}
