//! The completion scripts, in their shells.

use crate::support::home::{Home, finish};
use crate::support::pty::Pty;

/// A shell that is not installed is passed over, unless SNAKE_TEST_EVERY_SHELL is set.
#[test]
fn shells_complete_levels_best_and_themes_beside_files() {
    let shells: [(&str, &[&str], &str); 3] = [
        ("bash", &["bash", "--norc", "-i"], "source ./script"),
        (
            "zsh",
            &["zsh", "-fi"],
            "autoload compinit; compinit -uD; source ./script",
        ),
        ("fish", &["fish", "--no-config", "-i"], "source ./script"),
    ];
    for (name, words, load) in shells {
        let home = Home::new();
        let search = format!("command -v {name}");
        if finish(home.command("sh").args(["-c", &search])).code != Some(0) {
            let is_required =
                name == "bash" || std::env::var_os("SNAKE_TEST_EVERY_SHELL").is_some();
            assert!(!is_required, "no {name}");
            continue;
        }
        home.write("script", home.run(&format!("completions {name}")).out);
        home.write("mine.txt", "");
        home.write("my games/first one.txt", "");
        let mut pty = Pty::spawn(&home, words, &[]);
        pty.send(format!("{load}; echo load''ed\n"));
        pty.wait_for("loaded");
        for (typed, completed) in [
            ("--level cro", "--level cross"),
            ("solve --level spi", "--level spiral"),
            ("--level mi", "--level mine.txt"),
            ("replay bes", "replay best"),
            ("replay mi", "replay mine.txt"),
            ("--theme gar", "--theme garden"),
            ("--zoom lar", "--zoom large"),
            ("--speed sl", "--speed slow"),
            ("-H ma", "-H max"),
            ("duel -s fa", "-s fast"),
        ] {
            pty.send(format!("\x15snake {typed}\t"));
            pty.wait_for(completed);
        }
        for before in [
            "--record",
            "resume --record",
            "--level",
            "solve --level",
            "levels",
            "levels mine.txt",
            "replay",
            "replay --check",
        ] {
            // The first Tab must end the folder with its slash, or the second could not go into it.
            pty.send(format!("\x15snake {before} my\t"));
            pty.wait_for(&format!(r"snake {before} my\ games/"));
            pty.send("\t");
            pty.wait_for(&format!(r"snake {before} my\ games/first\ one.txt"));
        }
    }
}

/// bash with the script loaded.
fn bash(home: &Home) -> Pty {
    home.write("script", home.run("completions bash").out);
    let mut pty = Pty::spawn(home, &["bash", "--norc", "-i"], &[]);
    pty.send("source ./script; echo load''ed\n");
    pty.wait_for("loaded");
    pty
}

#[test]
fn bash_completes_a_command_and_not_a_folder_of_the_same_name() {
    let home = Home::new();
    home.write("levels/den.txt", "");
    let mut pty = bash(&home);
    pty.send("snake levels\tlev\t\t");
    pty.wait_for("snake levels levels/den.txt");
}

#[test]
fn bash_completes_whatever_ifs_is_and_leaves_it_as_it_was() {
    for (setting, shown) in [("unset IFS", "IFS=<unset>"), ("IFS=:", "IFS=<:>")] {
        let home = Home::new();
        home.write("mine.json", "");
        let mut pty = bash(&home);
        pty.send(format!("{setting}\n"));
        for (typed, completed) in [
            ("--record mi", "--record mine.json"),
            ("--level cro", "--level cross"),
            ("--theme gar", "--theme garden"),
        ] {
            pty.send(format!("\x15snake {typed}\t"));
            pty.wait_for(completed);
        }
        pty.send("\x15echo \"IFS=<${IFS-unset}>\"\n");
        pty.wait_for(shown);
    }
}
