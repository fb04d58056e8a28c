//! Reading levels, and where food may appear on them.

use crate::support::boards::{assert_board, play, walled};
use snake::model::{Direction, Game, Level, Outcome, Position, Setup, Size};

const OURS: &str = "name: Den\n\n#######\n#  #  #\n#++@  #\n#     #\n#######\n";
const NSNAKE: &str =
    "; note\nname = Den\nstart\n#######\n#  #  #\n#  @ x#\n#     #\n#######\nend\n# note";

fn level(text: &str) -> Level {
    snake::levels::parse(text, "unnamed").unwrap()
}

fn game(text: &str) -> Game {
    Game::new(Setup::for_level(level(text)), 0).unwrap()
}

#[test]
fn both_formats_give_the_board_inside_the_border() {
    for text in [OURS, NSNAKE] {
        assert_eq!(level(text).name.to_string(), "Den");
        assert_board(&game(text), "..#.. ++@.. .....");
    }
}

#[test]
fn a_file_as_people_type_it_gives_the_clean_board() {
    let habits: [fn(&str) -> String; 8] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "  \t\n"),
        |text| text.replace('\n', "\n    "),
        |text| format!("\n\n{text}\n \n\n"),
        |text| format!("My first level\n\n{text}"),
        |text| text.trim_end().into(),
        |text| text.to_uppercase(),
    ];
    for text in [OURS, NSNAKE] {
        for habit in habits {
            assert_eq!(level(&habit(text)), level(text), "{}", habit(text));
        }
    }
    let letters = OURS.replace('#', "*").replace("++@", "xXh");
    assert_eq!(level(&letters), level(OURS));
}

#[test]
fn settings_and_a_title_come_before_the_grid() {
    let grid = "....\n++@.\n....";
    assert!(level(&format!("Wrap: Yes\n{grid}")).wrap);
    assert!(!level(&format!("wrap: no\n{grid}")).wrap);
    assert_eq!(level(grid).name.to_string(), "unnamed");
    assert_eq!(
        level(&format!("# The pit\n{grid}")).name.to_string(),
        "The pit"
    );
}

#[test]
fn a_ring_with_a_gap_is_part_of_the_board() {
    let text = "## ##\n#   #\n#++@#\n#   #\n#####";
    assert_eq!(level(text).size(), Size::new(5, 5));
}

#[test]
fn the_drawn_body_gives_the_length_and_heading() {
    let game = game("..@..\n..+..\n+++..");
    assert_eq!(game.snake().heading(), Direction::Up);
    assert_eq!(game.snake().length(), 5);
    assert_eq!(game.snake().tail(), Position::new(0, 2));
}

#[test]
fn a_missing_body_is_laid_bent_if_need_be_and_clear_of_the_cell_ahead() {
    assert_board(&game(".@..\n....\n...."), "+@.. +... ....");
    let cornered = game("@...\n....\n....");
    assert_board(&cornered, "@... +... +...");
    assert_eq!(cornered.snake().heading(), Direction::Right);
    assert!(!cornered.snake().can_turn(Direction::Down, cornered.board()));
}

#[test]
fn a_laid_snake_never_starts_against_a_wall() {
    assert_eq!(game("..@#\n....\n....").snake().heading(), Direction::Down);
}

#[test]
fn a_fault_names_its_line_column_and_cause() {
    let wide = format!("{}\n++@\n...", ".".repeat(501));
    let faults = [
        ("", "1:1: there is no grid"),
        ("....\n....\n....", "1:1: the board has no head"),
        ("name: a\n.@..\n...@\n....", "3:4: a second head"),
        ("-----\n#   #\n#++@#\n#####", "1:1: unexpected '-'"),
        ("..?.\n++@.\n....", "1:3: unexpected '?'"),
        ("#####\n#\t#\n#++@#\n#   #\n#####", "2:2: unexpected '\\t'"),
        ("+...\n.+@.\n....", "1:1: this piece of body is not joined"),
        (".+..\n++@.\n....", "2:2: the body forks"),
        (
            "wrap: maybe\n....\n++@.\n....",
            "1:7: wrap must be yes or no",
        ),
        ("wrap yes\n....\n++@.\n....", "1:5: a setting needs a colon"),
        ("warp: yes\n....\n++@.\n....", "1:1: unknown setting"),
        (
            "#####\n#  #\n#++@#\n#   #\n#####",
            "2:5: this row is 4 wide",
        ),
        (
            "#####\n#   #\n\n#++@#\n#   #\n#####",
            "3:1: this line breaks",
        ),
        ("start\n#####\n#@  #", "1:1: this 'start' has no 'end'"),
        (
            "start\n##@##\n#   #\n#   #\n#   #\n#####\nend",
            "2:3: the head is on",
        ),
        ("#...\n@#..\n#...", "2:1: there is no room here"),
        ("####.\n++@.#\n####.", "2:3: there is no room for food"),
        (&wide, "1:1: the board is 501x3"),
    ];
    for (text, expected) in faults {
        let error = snake::levels::parse(text, "bad").unwrap_err().to_string();
        let shown = error.starts_with(expected);
        assert!(shown, "{text:?} gave {error:?}, not {expected:?}");
    }
}

#[test]
fn a_name_never_carries_an_escape_sequence() {
    let name = level("name: a\x1b[2Jb\u{9b}c\n....\n++@.\n....").name;
    assert_eq!(name.to_string(), "a?[2Jb?c");
}

#[test]
fn food_keeps_out_of_sealed_rooms_and_dead_ends_but_not_corridors() {
    let mut game = walled(
        "o..#..#..
         ++@...#..
         #.####...
         #.###.#..",
    );
    let food_cells = |game: &Game| {
        let cells = game
            .board()
            .free()
            .iter()
            .copied()
            .chain(game.foods().to_vec());
        let mut cells: Vec<_> = cells.map(|at| (at.y, at.x)).collect();
        cells.sort();
        cells
    };
    let top = [(0, 0), (0, 1), (0, 2), (0, 4), (0, 5)];
    let expected = [&top[..], &[(1, 3), (1, 4), (1, 5)]].concat();
    assert_eq!(food_cells(&game), expected);

    let mut setup = game.setup().clone();
    setup.wrap = true;
    game = Game::new(setup, 0).unwrap();
    assert!(food_cells(&game).contains(&(0, 8)), "wrap opens the room");
}

#[test]
fn the_game_is_won_when_only_traps_are_free() {
    let mut game = walled(
        "+@o..
         +#+##
         +++#.",
    );
    play(&mut game, "R");
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn the_built_in_levels_fit_80x24_have_no_traps_and_give_a_clear_start() {
    let levels: Vec<Level> = snake::levels::all().collect();
    assert_eq!(levels.len(), snake::levels::names().len());
    for level in levels {
        let name = level.name.clone();
        assert!(level.size().width <= 38 && level.size().height <= 20);
        let mut game = Game::new(Setup::for_level(level), 0).unwrap();
        let empty = crate::support::boards::draw(&game).matches('.').count();
        assert_eq!(game.board().free().len(), empty, "{name}");
        play(&mut game, "RRRRRRRR");
        assert!(!game.is_over(), "{name}");
    }
}
