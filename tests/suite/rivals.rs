//! The computer's side of a duel, at each skill.

use snake::autopilot::Rival;
use snake::autopilot::Skill::{self, Easy, Hard, Normal};
use snake::model::Side::{self, First, Second};
use snake::model::{Crash, Direction, Duel, Setup, Size};

use crate::duel_rules::duel;
use crate::support::corner::{against_corner, circling};
use crate::support::sized;

/// Far more than a round takes.
const MOST_MOVES: usize = 5000;

/// The round as it ended, and the moves of both snakes.
fn play(skills: [Skill; 2], setup: &Setup, seed: u64) -> (Duel, Vec<[Direction; 2]>) {
    let mut duel = Duel::new(setup.clone(), seed).unwrap();
    let mut rivals = Side::BOTH.map(|side| Rival::new(skills[side as usize], side, seed));
    let mut moves = Vec::new();
    while !duel.is_over() && moves.len() < MOST_MOVES {
        let ways = rivals.each_mut().map(|rival| rival.steer(&duel));
        duel.step(ways);
        moves.push(ways);
    }
    (duel, moves)
}

#[test]
fn easy_follows_the_food_into_a_trap_that_the_others_see() {
    let trap = duel(
        "...a*ghi..........
         ...b.f.j..........
         ...cde.k..........
         ..................
         ...............ABC",
        false,
    );
    for (skill, way) in [
        (Easy, Direction::Right),
        (Normal, Direction::Left),
        (Hard, Direction::Left),
    ] {
        assert_eq!(Rival::new(skill, First, 1).steer(&trap), way, "{skill:?}");
    }
}

#[test]
fn each_rival_beats_the_one_below_from_either_side() {
    let (setup, rounds) = (Setup::classic(Size::new(20, 12)), sized(2, 60));
    for (better, worse) in [(Normal, Easy), (Hard, Normal)] {
        let is_won = |&seed: &u64| {
            let side = Side::BOTH[seed as usize % 2];
            let mut skills = [worse; 2];
            skills[side as usize] = better;
            play(skills, &setup, seed).0.winner() == Some(side)
        };
        let wins = (0..rounds).filter(is_won).count() as u64;
        assert!(wins * 10 >= rounds * 7, "{better:?} won {wins} of {rounds}");
    }
}

#[test]
fn the_weaker_rivals_never_drive_into_the_wall_of_an_empty_board() {
    for seed in 0..sized(20, 300) {
        let size = Size::new(4 + seed as u16 % 27, 4 + seed as u16 % 15);
        let (duel, _) = play([Easy, Normal], &Setup::classic(size), seed);
        assert!(!duel.crashes().contains(&Some(Crash::IntoWall)), "{seed}");
    }
}

#[test]
fn every_rival_goes_for_the_food_and_beats_a_player_who_hides_in_a_corner() {
    for (skill, seeds, percent) in [(Easy, 40, 80), (Normal, 40, 95), (Hard, sized(1, 40), 95)] {
        let rounds: Vec<_> = (0..seeds).map(|seed| against_corner(skill, seed)).collect();
        let prompt = rounds
            .iter()
            .filter(|round| round.took_first_food_promptly)
            .count();
        let won = rounds.iter().filter(|round| round.is_won).count();
        assert!(
            prompt * 100 >= rounds.len() * 90,
            "{skill:?} was prompt in {prompt}"
        );
        assert!(won * 100 >= rounds.len() * percent, "{skill:?} won {won}");
    }
}

#[test]
fn a_weaker_rival_gives_way_unless_the_lead_says_not_to() {
    // The food is to the rival's left, towards the other snake.
    for (other, own, is_bold) in [
        ("cba", "ABC", false),
        ("cba", "ABCD", true),
        ("jihgfedcba", "ABC", true),
    ] {
        let floor = ".".repeat(24);
        let board = duel(&format!("{floor} {other:.>10}.*.{own:.<11} {floor}"), false);
        let way = Rival::new(Normal, Second, 1).steer(&board);
        assert_eq!(way == Direction::Left, is_bold, "{other} {own}");
    }
}

#[test]
fn a_weaker_rival_does_not_give_way_for_ever() {
    let floor = "................ ".repeat(8);
    let mut duel = duel(
        &format!("ab.............. .c.*............ {floor} .............ABC"),
        false,
    );
    let mut rival = Rival::new(Easy, Second, 1);
    for _ in 0..100 {
        duel.step([circling(duel.snake(First).head()), rival.steer(&duel)]);
    }
    assert!(duel.lead(Second) > 0);
}

#[test]
fn hard_takes_the_food_that_wins_though_it_lies_in_a_dead_end() {
    for (own, takes_it) in [("ABCDEFGHIJKL", true), ("ABCDEFGHIJK.", false)] {
        let rows = format!("cba........... .#............ #*{own} .#............ ..............");
        let board = duel(&rows, false);
        let way = Rival::new(Hard, Second, 1).steer(&board);
        assert_eq!(way == Direction::Left, takes_it, "{own}");
    }
}

#[test]
fn a_seed_gives_the_same_round_and_the_slips_change_with_it() {
    let setup = Setup::classic(Setup::DEFAULT_SIZE);
    assert_eq!(
        play([Easy, Normal], &setup, 7).1,
        play([Easy, Normal], &setup, 7).1
    );

    let board = duel(
        "cba............... ..*............... ...............ABC ..................",
        false,
    );
    let late =
        (0..100).filter(|&seed| Rival::new(Easy, First, seed).steer(&board) != Direction::Down);
    assert!((10..=40).contains(&late.count()));
}
