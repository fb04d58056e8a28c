//! Levels as people type them: the clean board or a refusal, never another board.

use crate::support::home::Home;
use snake::levels::parse;
use snake::model::Size;

const ROWS: [&str; 6] = [
    "##########",
    "#        #",
    "# ++@  # #",
    "#      # #",
    "#        #",
    "##########",
];

fn ours(rows: &[String]) -> String {
    rows.join("\n")
}

fn nsnake(rows: &[String]) -> String {
    format!("start\n{}\nend", rows.join("\n"))
}

fn clean() -> Vec<String> {
    ROWS.map(String::from).into()
}

#[test]
fn no_slip_in_one_row_or_two_gives_another_board() {
    let slips: [fn(&str) -> String; 7] = [
        |row| format!(" {row}"),
        |row| format!("    {row}"),
        |row| format!("{row}#"),
        |row| format!("{}#", &row[..8]),
        |row| format!("{row} a note"),
        |row| format!("{row} # a note that is longer than the row"),
        |row| row.into(),
    ];
    for format in [ours, nsnake] {
        let level = parse(&format(&clean()), "den").unwrap();
        for (first, second) in (0..6).flat_map(|first| (0..6).map(move |second| (first, second))) {
            for (slip, other) in slips
                .iter()
                .flat_map(|slip| [(slip, slips[0]), (slip, slips[6])])
            {
                let mut rows = clean();
                rows[first] = slip(&rows[first]);
                rows[second] = other(&rows[second]);
                let text = format(&rows);
                assert!(
                    !parse(&text, "den").is_ok_and(|read| read != level),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_refusal_points_at_the_slip() {
    let grid = ours(&clean());
    let spaced = |row: &str| row.chars().flat_map(|c| [c, ' ']).collect::<String>();
    let bodiless = ROWS.map(|row| spaced(&row.replace('+', " ")));
    for (text, expected) in [
        (
            grid[1..].into(),
            "1:10: this row is 9 wide, but the others are 10",
        ),
        (format!("{grid}#"), "6:11: this row is 11 wide"),
        (
            grid.replace("# ++", " # ++"),
            "3:2: this row starts in column 2",
        ),
        (
            grid.replace('\n', "\n    "),
            "1:1: this row starts in column 1, but the others in 5",
        ),
        (ours(&bodiless), "1:2: there is a space between cells"),
        (nsnake(&bodiless), "2:2: there is a space between cells"),
        (
            ours(&ROWS.map(spaced)).replace('#', "■"),
            "1:2: there is a space",
        ),
        (format!("wrap\tyes\n{grid}"), "1:5: a setting needs a colon"),
        (format!("wrap；yes\n{grid}"), "1:5: a setting needs a colon"),
        (format!("wrap mode: on\n{grid}"), "1:1: unknown setting"),
        (format!("warp: y\n{grid}"), "1:1: unknown setting"),
        (format!("Warp = N\n{grid}"), "1:1: unknown setting"),
        (format!("gaol: 300 points\n{grid}"), "1:1: unknown setting"),
        (format!("Wrap y\n{grid}"), "1:5: a setting needs a colon"),
        (
            format!("wrap around\n{grid}"),
            "1:5: a setting needs a colon",
        ),
    ] {
        let error = parse(&text, "den").unwrap_err().to_string();
        assert!(error.starts_with(expected), "{text}\ngave {error}");
    }
}

#[test]
fn other_walls_full_width_settings_titles_and_notes_simply_work() {
    let grid = ours(&clean());
    let level = parse(&grid, "den").unwrap();
    for wall in ["■", "█"] {
        assert_eq!(parse(&grid.replace('#', wall), "den"), Ok(level.clone()));
    }
    let read = parse(&format!("name：洞\nｗｒａｐ：ｙｅｓ\n{grid}"), "den").unwrap();
    assert!(read.wrap && read.name == "洞".into());
    for (value, wrap) in [("y", true), ("Y", true), ("n", false)] {
        let read = parse(&format!("wrap: {value}\n{grid}"), "den").unwrap();
        assert!(read.wrap == wrap && read.name == "den".into(), "{value}");
    }
    for title in [
        "Level 1: The den",
        "Hex",
        "Start",
        "Maze: the return",
        "Level: 2",
        "Wrap",
        "Wrap Party",
        "WRAP PARTY",
        "Wrap Party: the return",
        "The Den: 300 points",
    ] {
        let read = parse(&format!("{title}\n\n{grid}"), "den").unwrap();
        assert!(read == level && read.name == title.into(), "{title}");
    }
    let theirs = nsnake(&clean());
    let noted = format!(
        "Start\n{}",
        theirs.replace("@  # #", "@  # #  <- the snake")
    );
    assert_eq!(
        parse(&noted, "den").unwrap(),
        parse(&theirs, "den").unwrap()
    );
}

#[test]
fn an_outline_of_another_shape_is_part_of_the_board() {
    let round = " #####\n#     #\n# ++@ #\n#     #\n #####";
    assert_eq!(parse(round, "round").unwrap().size(), Size::new(7, 5));
    let bent = "#####\n#   #\n#   ####\n#++@   #\n#      #\n########";
    assert_eq!(parse(bent, "bent").unwrap().size(), Size::new(8, 6));
}

#[test]
fn a_name_in_another_encoding_gives_way_to_the_files() {
    let home = Home::new();
    for header in [
        &b"name: \xb6\xb4\xd1\xa8\n"[..],
        b"\xb5\xda\xd2\xbb\xb9\xd8\n",
        b"Caf\xe9\n",
    ] {
        home.write("cave.txt", [header, ours(&clean()).as_bytes()].concat());
        let ran = home.run("levels cave.txt");
        assert_eq!((ran.code, ran.out.as_str()), (Some(0), "cave        8x4\n"));
        assert!(ran.err.contains("save it as UTF-8"));
    }
}

#[test]
fn walls_drawn_with_the_snakes_letters_are_told_which_characters_are_walls() {
    let beside_the_wall = ours(&clean()).replace("# ++@", "#@   ");
    for grid in [ours(&clean()).replace('+', " "), beside_the_wall] {
        for wall in ["x", "X", "+", "H"] {
            let error = parse(&grid.replace('#', wall), "den").unwrap_err();
            assert!(
                error
                    .cause
                    .ends_with("walls are drawn with '#', '*', '■' or '█'"),
                "{error}"
            );
        }
    }
}

#[test]
fn a_grid_with_letters_or_digits_for_walls_is_told_which_characters_are_walls() {
    for wall in ["W", "o", "1"] {
        let grid = "######\n# @  #\n######".replace('#', wall);
        assert_eq!(
            parse(&grid, "den").unwrap_err().cause,
            "there is no grid in this file; walls are drawn with '#', '*', '■' or '█'"
        );
    }
}
