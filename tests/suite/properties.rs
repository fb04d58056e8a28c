//! What holds in every game, checked over seeded random ones.

use std::collections::HashSet;

use crate::support::boards::{classic, draw, random_game, wander};
use crate::support::sized;
use snake::model::{Cell, Dice, Game, Outcome, Position};

fn cells_where(game: &Game, wanted: impl Fn(Cell) -> bool) -> HashSet<Position> {
    let cells = game.size().positions();
    cells.filter(|&at| wanted(game.board().cell(at))).collect()
}

#[test]
fn the_grid_the_list_and_the_free_index_always_agree() {
    let mut dice = Dice::new(1);
    let mut longest = 0;
    for _ in 0..sized(8, 150) {
        let mut game = random_game(&mut dice);
        while !game.is_over() && game.steps() < 400 {
            let before = game.clone();
            let changed: HashSet<_> = game.step(wander(&game, &mut dice)).into_iter().collect();
            let differs = |&at: &Position| before.board().cell(at) != game.board().cell(at);
            assert_eq!(changed, game.size().positions().filter(differs).collect());

            let list: HashSet<_> = game.snake().segments().collect();
            assert_eq!(list, cells_where(&game, Cell::is_snake));
            for (ahead, at) in game.snake().segments().zip(game.snake().segments().skip(1)) {
                let way = game.size().direction(at, ahead, game.setup().wrap).unwrap();
                let part = if at == game.snake().tail() {
                    Cell::Tail
                } else {
                    Cell::Body
                };
                assert_eq!(game.board().cell(at), part(way));
            }
            assert_eq!(list.len(), game.snake().length());
            assert_eq!(list.len(), 3 + game.foods_eaten() as usize);

            let free: HashSet<_> = game.board().free().iter().copied().collect();
            assert_eq!(free, cells_where(&game, |cell| cell == Cell::Empty));
            assert_eq!(free.len(), game.board().free().len());

            let food: HashSet<_> = game.foods().iter().copied().collect();
            assert_eq!(food, cells_where(&game, |cell| cell == Cell::Food));
            let is_short = food.len() < game.setup().foods.get();
            assert!(!is_short || free.is_empty(), "{}", draw(&game));
            assert_eq!(food.is_empty(), game.outcome() == Outcome::Won);
        }
        longest = longest.max(game.snake().length());
    }
    assert!(
        longest > sized(15, 25),
        "the games were too short to prove much"
    );
}

#[test]
fn the_same_seed_and_moves_give_the_same_game() {
    let mut dice = Dice::new(2);
    for _ in 0..sized(15, 50) {
        let mut game = random_game(&mut dice);
        let mut twin = Game::new(game.setup().clone(), game.seed()).unwrap();
        while !game.is_over() && game.steps() < 200 {
            let direction = wander(&game, &mut dice);
            game.step(direction);
            twin.step(direction);
        }
        assert_eq!(draw(&game), draw(&twin));
    }
}

/// The values come from a separate implementation of SplitMix64 and xoshiro256++.
#[test]
fn the_dice_roll_the_same_in_every_release() {
    let mut dice = Dice::new(42);
    let rolls = [540, 1000, 250_000, 7].map(|bound| dice.below(bound));
    assert_eq!(rolls, [439, 318, 245973, 4]);
}

#[test]
fn every_free_cell_is_as_likely_to_get_the_food() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..13_000 {
        *counts.entry(classic(4, 4, seed).foods()[0]).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 13);
    assert!(counts.values().all(|count| (880..1120).contains(count)));
}
