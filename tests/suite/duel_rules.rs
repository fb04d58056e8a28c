//! The rule book for duels. In a picture, each snake runs from its head
//! through the alphabet: `abc` is the first, and `ABC` the second.

use std::collections::HashSet;

use crate::support::deadline::Deadline;
use crate::support::sized;
use snake::autopilot::{Rival, Skill};
use snake::model::Crash::{self, HeadToHead, IntoItself, IntoOther, IntoWall};
use snake::model::Side::{self, First, Second};
use snake::model::{Cell, Dice, Direction, Duel, Grid, Level, Position, Setup, Size, Snake, Tally};

/// `*` is the food, and `#` a wall.
pub fn duel(picture: &str, wrap: bool) -> Duel {
    let rows: Vec<_> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let mark = |at: Position| rows[usize::from(at.y)][usize::from(at.x)];
    let find = |wanted| size.positions().find(|&at| mark(at) == wanted);
    let snakes = [b'a', b'A'].map(|head| {
        let body: Vec<_> = (head..).map_while(find).collect();
        let heading = size.direction(body[1], body[0], false).unwrap();
        Snake::new(body[0], body[1..].to_vec(), heading)
    });
    let open = Grid::from_fn(size, |at| mark(at) != b'#');
    let level = Level::new(
        "".into(),
        open,
        snakes[0].segments().collect(),
        snakes[0].heading(),
    );
    let setup = Setup {
        wrap,
        ..Setup::for_level(level.unwrap())
    };
    Duel::between(snakes, vec![find(b'*').unwrap()], setup, 1).unwrap()
}

/// `moves` are the first snake's and the second's, as in `RL`.
fn after(picture: &str, moves: &str) -> Duel {
    let mut duel = duel(picture, false);
    duel.step([0, 1].map(|side| Direction::from_letter(moves.as_bytes()[side].into()).unwrap()));
    duel
}

#[track_caller]
fn assert_crashes(picture: &str, moves: &str, crashes: [Option<Crash>; 2]) {
    assert_eq!(after(picture, moves).crashes(), crashes);
}

#[test]
fn both_move_at_once_and_the_one_that_eats_grows() {
    let duel = after("cba*. ..... ..ABC", "RU");
    let snakes = Side::BOTH.map(|side| (duel.snake(side).head(), duel.snake(side).length()));
    assert_eq!(snakes, [(Position::new(3, 0), 4), (Position::new(2, 1), 3)]);
    assert_eq!((duel.is_over(), duel.foods().len()), (false, 1));
}

#[test]
fn a_wall_or_any_body_loses_the_round() {
    assert_crashes("cba.* ..... ..ABC", "UU", [Some(IntoWall), None]);
    assert_crashes("cba.* ..... .#ABC", "RL", [None, Some(IntoWall)]);
    assert_crashes("*.... cba.. .ABC.", "DL", [Some(IntoOther), None]);
    assert_crashes("ba..* cde.. ..ABC", "DL", [Some(IntoItself), None]);
    assert_eq!(after("cba.* ..... ..ABC", "UU").winner(), Some(Second));
}

#[test]
fn the_cell_that_a_head_is_leaving_is_its_neck() {
    assert_crashes("*.... dcba. ...AB", "DL", [Some(IntoOther), None]);
}

#[test]
fn a_tail_is_no_obstacle_unless_its_snake_eats() {
    assert_crashes("*.... .cba. .ABC.", "DL", [None, None]);
    assert_crashes("..... .cba. *ABC.", "DL", [Some(IntoOther), None]);
}

#[test]
fn head_to_head_in_one_cell_or_through_each_other_the_longer_survives() {
    let both = [Some(HeadToHead); 2];
    assert_crashes("*....... dcba.ABC ........", "RL", [None, Some(HeadToHead)]);
    assert_crashes("*...... cbaABCD .......", "RL", [Some(HeadToHead), None]);
    assert_crashes("*...... cba.ABC .......", "RL", both);
    assert_crashes("*..... cbaABC ......", "RL", both);
    assert_crashes("....... cba*ABC .......", "RL", both);
}

#[test]
fn two_crashes_are_a_draw_and_both_are_marked() {
    let duel = after("dcba* ..... ..ABC", "UD");
    assert_eq!((duel.is_over(), duel.winner()), (true, None));
    assert_eq!(
        Side::BOTH.map(|side| duel.board().cell(duel.snake(side).head())),
        [Cell::Crash; 2]
    );
}

#[test]
fn heads_meet_across_an_open_edge() {
    let mut duel = duel("*...... ABC.cba .......", true);
    duel.step([Direction::Right, Direction::Left]);
    assert_eq!(duel.crashes(), [Some(HeadToHead); 2]);
}

#[test]
fn a_lead_of_ten_cells_wins_the_round() {
    let nine_ahead = after("kjihgfedcba*. ............. .....ABC.....", "RL");
    assert_eq!((nine_ahead.lead(First), nine_ahead.is_over()), (9, false));
    let mut won = after("*ABCDEFGHIJKL ............. .....abc.....", "LL");
    assert_eq!((won.winner(), won.crashes()), (Some(Second), [None; 2]));
    assert!(won.step([Direction::Left, Direction::Down]).is_empty());
}

#[test]
fn a_crash_comes_before_a_lead_on_the_same_move() {
    // The first would get its tenth cell as the second hits the wall, or by way of a head-on crash.
    let duel = after("lkjihgfedcba* ............. .....ABC.....", "RD");
    assert_eq!(
        (duel.crashes(), duel.lead(First)),
        ([None, Some(IntoWall)], 9)
    );
    let duel = after("lkjihgfedcba*ABC ................ ................", "RL");
    assert_eq!(
        (duel.crashes(), duel.lead(First)),
        ([None, Some(HeadToHead)], 9)
    );
}

#[test]
fn the_first_to_three_rounds_wins_and_a_draw_counts_for_nobody() {
    let mut tally = Tally::default();
    for moves in ["UU", "RD", "UD", "UU", "RD", "UU"] {
        assert_eq!(tally.winner(), None);
        tally.add(&after("cba.* ..... ..ABC", moves));
    }
    assert_eq!((tally.winner(), tally.wins), (Some(Second), [2, 3]));
}

fn random_duel(dice: &mut Dice) -> (Duel, u64) {
    let deadline = Deadline::from_now();
    loop {
        deadline.check();
        let mut setup = Setup::classic(Size::new(
            4 + dice.below(14) as u16,
            4 + dice.below(8) as u16,
        ));
        (setup.wrap, setup.obstacles) =
            (dice.below(2) == 1, (dice.below(2) * dice.below(15)) as u32);
        setup.foods = (1 + dice.below(5) as u64).try_into().unwrap();
        let seed = dice.below(1 << 30) as u64;
        if let Ok(duel) = Duel::new(setup, seed) {
            return (duel, seed);
        }
    }
}

#[test]
fn the_starts_are_mirrored_with_a_clear_way_ahead() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let (mut duel, _) = random_duel(&mut dice);
        let Size { width, height } = duel.setup().size;
        let turned = |at: Position| Position::new(width - 1 - at.x, height - 1 - at.y);
        assert!(
            duel.snake(First)
                .segments()
                .map(turned)
                .eq(duel.snake(Second).segments())
        );
        for _ in 0..(width - 1 - duel.snake(First).head().x).min(5) {
            duel.step([Direction::Right, Direction::Left]);
            assert!(!duel.is_over());
        }
    }
}

#[test]
fn each_obstacle_has_its_opposite_and_an_odd_number_is_rounded_up() {
    let walls = |duel: &Duel| {
        let is_wall = |&at: &Position| duel.board().cell(at) == Cell::Wall;
        duel.setup()
            .size
            .positions()
            .filter(is_wall)
            .collect::<Vec<_>>()
    };
    let mut dice = Dice::new(3);
    for _ in 0..200 {
        let (duel, _) = random_duel(&mut dice);
        let opposites = walls(&duel)
            .into_iter()
            .map(|at| duel.setup().size.opposite(at));
        assert!(opposites.rev().eq(walls(&duel)));
        assert!(!duel.foods().is_empty());
    }
    for (obstacles, wanted) in [(1, 2), (5, 6), (80, 80)] {
        let setup = Setup {
            obstacles,
            ..Setup::classic(Setup::DEFAULT_SIZE)
        };
        assert_eq!(walls(&Duel::new(setup, 1).unwrap()).len(), wanted);
    }
}

/// Counts rings of cells round the head, which cannot start by going back.
fn moves_to(food: Position, duel: &Duel, side: Side) -> usize {
    let (snake, board) = (duel.snake(side), duel.board());
    let (mut ring, mut moves) = (HashSet::from([snake.head()]), 0);
    let deadline = Deadline::from_now();
    while !ring.contains(&food) {
        deadline.check();
        let steps = ring
            .iter()
            .flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        ring = steps
            .filter(|&(at, way)| at != snake.head() || way != snake.heading().opposite())
            .filter_map(|(at, way)| board.neighbour(at, way))
            .filter(|&at| board.cell(at) != Cell::Wall)
            .collect();
        moves += 1;
    }
    moves
}

#[test]
fn the_first_food_is_equally_far_from_both_snakes_as_nearly_as_the_board_allows() {
    // Where width and height add up to an odd number, no cell is equally far.
    for (width, wrap, obstacles, gap) in [
        (30, false, 0, 0),
        (30, true, 0, 0),
        (30, false, 40, 0),
        (31, false, 10, 1),
    ] {
        let setup = Setup {
            wrap,
            obstacles,
            ..Setup::classic(Size::new(width, 18))
        };
        let mut places = HashSet::new();
        for seed in 0..sized(10, 200) {
            let duel = Duel::new(setup.clone(), seed).unwrap();
            let [first, second] = Side::BOTH.map(|side| moves_to(duel.foods()[0], &duel, side));
            assert_eq!(first.abs_diff(second), gap, "{setup:?} {seed}");
            places.insert(duel.foods()[0]);
        }
        assert!(places.len() > 4);
    }
}

#[test]
fn of_many_foods_as_many_are_nearer_to_one_snake_as_to_the_other() {
    let mut setup = Setup::classic(Size::new(13, 8));
    setup.foods = 20.try_into().unwrap();
    let duel = Duel::new(setup, 1).unwrap();
    let [first, second] = Side::BOTH.map(|side| {
        let mut moves: Vec<_> = duel
            .foods()
            .iter()
            .map(|&food| moves_to(food, &duel, side))
            .collect();
        moves.sort();
        moves
    });
    assert_eq!((first.len(), first), (20, second));
}

#[test]
fn swapping_the_sides_swaps_the_result() {
    let (mut dice, mut seen) = (Dice::new(2), Vec::new());
    for _ in 0..sized(60, 400) {
        let (mut duel, seed) = random_duel(&mut dice);
        let snakes = [Second, First].map(|side| duel.snake(side).clone());
        let mut swapped = Duel::between(snakes, Vec::new(), duel.setup().clone(), seed).unwrap();
        let mut rivals = Side::BOTH.map(|side| Rival::new(Skill::Normal, side, seed));
        let deadline = Deadline::from_now();
        while !duel.is_over() {
            deadline.check();
            let [first, second] = rivals.each_mut().map(|rival| match dice.below(10) {
                0 => Direction::ALL[dice.below(4)],
                _ => rival.steer(&duel),
            });
            assert_eq!(
                duel.step([first, second]).len(),
                swapped.step([second, first]).len()
            );
            assert_eq!(
                (duel.snake(First), duel.foods()),
                (swapped.snake(Second), swapped.foods())
            );
        }
        let [first, second] = duel.crashes();
        assert_eq!(swapped.crashes(), [second, first]);
        assert_eq!(swapped.winner(), duel.winner().map(Side::other));
        seen.extend(first);
    }
    assert!(
        [IntoWall, IntoItself, IntoOther, HeadToHead]
            .iter()
            .all(|crash| seen.contains(crash))
    );
}
