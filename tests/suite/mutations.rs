//! Damaged files, thrown at the real binary.

use std::fs;

use crate::support::home::{BINARY, Home, finish, fixture, recording};
use crate::support::sized;
use snake::model::Dice;

/// The shell's commands that cap a run. macOS refuses a cap on memory, and says so.
const CAPS: &str = if cfg!(target_os = "linux") {
    "ulimit -v 200000; ulimit -t 5"
} else {
    "ulimit -t 5"
};

fn mutate(original: &[u8], dice: &mut Dice) -> Vec<u8> {
    const PIECES: [&str; 10] = [
        "@",
        "#",
        "+",
        "\n",
        "0",
        "-",
        "999",
        "99999999999",
        "[",
        "\u{1b}é",
    ];
    let mut bytes = original.to_vec();
    let at = dice.below(bytes.len());
    match dice.below(4) {
        0 => bytes.truncate(at),
        1 => bytes[at] = dice.below(256) as u8,
        2 => drop(bytes.drain(at..bytes.len().min(at + dice.below(40)))),
        _ => drop(bytes.splice(
            at..at + dice.below(2),
            PIECES[dice.below(PIECES.len())].bytes(),
        )),
    }
    bytes
}

#[test]
fn a_mutated_file_gives_a_result_or_one_clear_line_within_caps_on_memory_and_time() {
    let mut dice = Dice::new(7);
    let scores = fs::read_to_string(fixture("v1/data/scores.json")).unwrap();
    let nsnake = "name = Den\nstart\n#######\n#  #  #\n#  @  #\n#     #\n#######\nend\n";
    for (original, name, arguments) in [
        (
            include_str!("../../src/levels/portals.txt"),
            "level",
            "levels level",
        ),
        (nsnake, "level", "levels level"),
        (&recording("level"), "game", "replay game --check"),
        (&recording("obstacles"), "game", "replay game --check"),
        (&scores, "data/scores.json", "scores"),
    ] {
        let home = Home::new();
        let script = format!("{CAPS}; exec \"$0\" {arguments}");
        let mut refusals = 0;
        for _ in 0..sized(12, 60) {
            home.write(name, mutate(original.as_bytes(), &mut dice));
            let ran = finish(home.command("sh").args(["-c", &script, BINARY]));
            match ran.code {
                Some(0) => assert!(!ran.out.is_empty() && !ran.out.contains('\x1b'), "{ran:?}"),
                Some(1) if ran.err.contains(name) && ran.err.lines().count() == 1 => refusals += 1,
                _ => panic!("{ran:?}"),
            }
        }
        assert!(refusals > sized(2, 10), "{name} was hardly ever harmed");
    }
}
