//! No save is lost by its file's name.

use std::path::Path;

use snake::storage::Occasion;

use crate::support::saves::{open_store, saved_game, saved_scores, write_save};

fn leave_a_game(data: &Path, id: u64, score: u32) {
    let mut store = open_store(data);
    store.save(saved_game(id, score), Occasion::Leaving);
    store.finish(|_| {});
}

#[test]
fn two_files_with_one_number_are_two_saves() {
    for other in ["save-01.json", "save-001.json", "save-+1.json"] {
        let data = tempfile::tempdir().unwrap();
        write_save(data.path(), "save-1.json", &saved_game(1, 10));
        write_save(data.path(), other, &saved_game(2, 20));
        leave_a_game(data.path(), 3, 30);
        assert_eq!(saved_scores(data.path()), [30, 10, 20], "{other}");

        let mut store = open_store(data.path());
        store.close(saved_game(2, 20));
        store.finish(|_| {});
        assert!(!data.path().join(other).exists(), "{other}");
        assert_eq!(saved_scores(data.path()), [30, 10], "{other}");
    }
}

/// macOS and Windows take `SAVE-1.JSON` for `save-1.json`, and would write over it.
#[test]
fn a_save_is_read_and_kept_whatever_its_letter_case_or_number() {
    let largest = format!("save-{}.json", u64::MAX);
    for file in [
        "SAVE-1.JSON",
        "Save-01.json",
        "save-0.json",
        "save-4294967295.json",
        "save-20261230120000.json",
        &largest,
    ] {
        let data = tempfile::tempdir().unwrap();
        write_save(data.path(), file, &saved_game(1, 10));
        leave_a_game(data.path(), 2, 20);
        leave_a_game(data.path(), 3, 30);
        leave_a_game(data.path(), 4, 40);
        let mut scores = saved_scores(data.path());
        // No number comes after the largest, so that save counts as newer than it is.
        if file == largest {
            scores.sort_by(|a, b| b.cmp(a));
        }
        assert_eq!(scores, [40, 30, 20, 10], "{file}");
    }
}

#[cfg(unix)]
mod links {
    use std::os::unix::fs::symlink;

    use crossterm::event::KeyCode;
    use snake::settings::Settings;
    use tempfile::TempDir;

    use super::*;
    use crate::support::emulator::{Emulator, WINDOW, solo};

    /// Each pair is a link and the file that it leads to.
    const LINKS: [(&str, &str); 4] = [
        ("save-9.json", "save-1.json"),
        ("save-1.json", "save-9.json"),
        ("save.json", "save-1.json"),
        ("save-1.json", "save.json"),
    ];

    /// A data folder whose one save has the id 1, 10 points and two names.
    fn with_link(link: &str, file: &str) -> TempDir {
        let data = tempfile::tempdir().unwrap();
        write_save(data.path(), file, &saved_game(1, 10));
        symlink(file, data.path().join(link)).unwrap();
        data
    }

    #[test]
    fn a_file_with_two_names_is_one_save_and_no_copy_of_itself() {
        for (link, file) in LINKS {
            let data = with_link(link, file);
            for (id, score, saves) in [
                (2, 20, &[20, 10][..]),
                (1, 30, &[30, 20]),
                (3, 40, &[40, 30, 20]),
            ] {
                leave_a_game(data.path(), id, score);
                assert_eq!(saved_scores(data.path()), saves, "{link} to {file}");
            }
        }
    }

    #[test]
    fn a_yes_removes_a_file_with_two_names_and_later_games_are_saved() {
        for (link, file) in LINKS {
            let data = with_link(link, file);
            let mut game = Emulator::with_data(data, solo, Settings::default(), WINDOW);
            game.open("Saved games");
            game.press_key(KeyCode::Delete);
            game.press("y");
            game.wait_for_removal();
            game.assert_shows("New game");
            game.assert_lacks("os error");

            let data = game.quit();
            assert!(!data.path().join(file).exists(), "{link} to {file}");
            leave_a_game(data.path(), 2, 20);
            leave_a_game(data.path(), 3, 30);
            assert_eq!(saved_scores(data.path()), [30, 20], "{link} to {file}");
        }
    }

    #[test]
    fn files_of_one_name_in_two_folders_are_two_saves() {
        let data = tempfile::tempdir().unwrap();
        write_save(data.path(), "save.json", &saved_game(1, 10));
        write_save(&data.path().join("synced"), "save.json", &saved_game(2, 20));
        symlink("synced/save.json", data.path().join("save-1.json")).unwrap();
        assert_eq!(saved_scores(data.path()), [10, 20]);
    }
}

#[cfg(target_os = "linux")]
mod without_canonicalize {
    use std::fs;
    use std::os::unix::fs::symlink;
    use std::path::PathBuf;

    use super::*;

    /// A data folder in `root` that can be used, though `canonicalize` fails on it as it does on some
    /// Windows drives. Here the cause is that its real path is too long.
    fn beyond_canonicalize(root: &Path) -> PathBuf {
        let long_name = "x".repeat(250);
        let mut folder = root.to_owned();
        for _ in 0..17 {
            fs::create_dir(folder.join(&long_name)).unwrap();
            folder.push("in");
            symlink(&long_name, &folder).unwrap();
        }
        assert!(folder.canonicalize().is_err());
        folder
    }

    #[test]
    fn an_ended_game_is_removed_and_a_damaged_one_set_aside() {
        let root = tempfile::tempdir().unwrap();
        let data = beyond_canonicalize(root.path());
        write_save(&data, "synced.json", &saved_game(1, 10));
        symlink("synced.json", data.join("save-1.json")).unwrap();
        fs::write(data.join("rubbish"), "rubbish").unwrap();
        symlink("rubbish", data.join("save-2.json")).unwrap();

        let mut store = open_store(&data);
        store.close(saved_game(1, 20));
        store.finish(|_| {});
        assert!(!data.join("synced.json").exists());
        assert!(data.join("rubbish.damaged-1").exists());
        for link in ["save-1.json", "save-2.json"] {
            assert!(data.join(link).is_symlink(), "{link}");
        }
    }

    #[test]
    fn a_file_with_two_names_is_still_one_save() {
        let root = tempfile::tempdir().unwrap();
        let data = beyond_canonicalize(root.path());
        write_save(&data, "save-1.json", &saved_game(1, 10));
        symlink("../in/save-1.json", data.join("save-9.json")).unwrap();
        leave_a_game(&data, 2, 20);
        assert_eq!(saved_scores(&data), [20, 10]);
    }
}
