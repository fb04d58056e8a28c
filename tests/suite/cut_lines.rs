//! A line that a narrow window cuts says so, and never gives part of a number for the whole.

use snake::levels::named;
use snake::model::{Entry, Game, GameId, Setup, Size};
use snake::text::{shortened, truncated};
use snake::view::{Appearance, Covers, Finale, MenuPage, Picture, Screen, View, Zoom, score_table};
use snake::words::{Language, Words};
use unicode_width::UnicodeWidthStr;

use crate::support::emulator::{Emulator, board, emulate, window};

/// A screen, the rows of its window, and a line on it that holds a number.
struct Case {
    screen: Screen,
    height: u16,
    line: String,
}

impl Case {
    fn new(screen: &Screen, height: u16, line: &str) -> Self {
        Self {
            screen: screen.clone(),
            height,
            line: line.trim().into(),
        }
    }
}

/// The lines round a board of 4x4 with 120 points, and those that stand in its place.
fn lines_round_the_board(words: Words) -> Vec<Case> {
    let paused = Screen::paused(words);
    let needs = Zoom::Small.needs(Size::new(4, 4));
    let headline = words.level_of(123, 456);
    let notice = words.too_many_obstacles(12345);
    // Beside a question, a notice has only the row of the status line.
    let mut question = Screen::question(words.restart_game());
    question.notice = Some(notice.clone());
    vec![
        Case::new(&paused, needs.height, &words.points(120)),
        Case::new(&paused, needs.height - 1, &words.needs(needs)),
        Case::new(&Screen::captioned(&headline), needs.height, &headline),
        Case::new(&question, needs.height, &notice),
    ]
}

fn lines_of_cards(words: Words) -> Vec<Case> {
    let mut rules = Setup::classic(Setup::DEFAULT_SIZE).table_key();
    rules.obstacles = 20;
    let entries = [Entry {
        score: 1230,
        length: 126,
        date: "2026-12-30".into(),
        game: GameId(1),
    }];
    let scores = Screen::high_scores(words, &rules, &entries, 10, 12);

    let level = named("cross").unwrap();
    let result = words.level_result(&level, 1230, true);
    let finale = Finale {
        bests: vec![(1230, level)],
        has_tick: true,
    };
    let mut cases = vec![
        Case::new(&scores, 8, &format!("{} 11/12", words.high_scores())),
        Case::new(&scores, 8, &words.table_heading(&rules)),
        Case::new(&scores, 8, &score_table(words, &entries)[1]),
        Case::new(&Screen::finale(words, &finale, None), 8, &result),
    ];
    for covers in [Covers::Anything, Covers::Everything] {
        let page = MenuPage {
            title: Words::menu,
            rows: vec![(result.clone(), None)],
            selected: 0,
            hints: &[],
            remark: None,
            covers,
        };
        let menu = Screen::menu(words, page);
        cases.push(Case::new(&menu, 8, &result));
        let question = words.remove_save(1230);
        cases.push(Case::new(&menu.asking(question.clone()), 12, &question));
    }
    cases
}

fn painted(game: &Game, case: &Case, words: Words, width: u16) -> String {
    let window = window(width, case.height);
    let appearance = Appearance {
        zoom: Zoom::Small,
        words,
        ..Appearance::classic(window)
    };
    let view = View::new(&Picture::of(game, None), &case.screen, appearance);
    emulate(view.frame(), window.size).screen().contents()
}

#[test]
fn a_cut_line_ends_in_two_dots_and_in_no_part_of_a_number() {
    let mut played = Emulator::new(board(4, 4));
    played.play_to(120);
    for language in [Language::En, Language::Zh] {
        let words = Words {
            language,
            ..Words::ENGLISH
        };
        let mut cases = lines_round_the_board(words);
        cases.extend(lines_of_cards(words));
        for case in cases {
            let mut cuts = 0;
            for width in 3..60 {
                let text = painted(played.game(), &case, words, width);
                for row in text.lines() {
                    let row = row.trim_matches(|character| " ╭╌╮│┏╍┓┃".contains(character));
                    let start = row.strip_suffix("..").unwrap_or(row);
                    let Some(rest) = case.line.strip_prefix(start) else {
                        continue;
                    };
                    if start.is_empty() || rest.is_empty() {
                        continue;
                    }
                    let splits_number =
                        start.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
                    assert!(row.ends_with("..") && !splits_number, "{row:?} in:\n{text}");
                    cuts += 1;
                }
            }
            assert!(cuts > 0, "no width cuts {:?}", case.line);
        }
    }
}

#[test]
fn a_text_that_is_cut_at_its_end_keeps_a_number_whole_or_drops_it() {
    for (columns, wanted) in [
        (14, "den 120/1500 ✓"),
        (13, "den 120/.."),
        (9, "den 120.."),
        (8, "den .."),
        (5, "den.."),
        (1, "."),
    ] {
        assert_eq!(truncated("den 120/1500 ✓", columns), wanted);
    }
    assert_eq!(truncated("第１２５章", 8), "第..");
}

#[test]
fn a_shortened_name_keeps_a_number_whole_or_drops_it_on_either_side_of_the_dots() {
    for (name, columns, wanted) in [
        ("Chapter 125 of the long tale", 20, "Chapter .. long tale"),
        (
            "Chapter 125 of the long tale",
            24,
            "Chapter 125..e long tale",
        ),
        ("The long tale of 1250 snakes", 20, "The long .. snakes"),
        (
            "The long tale of 1250 snakes",
            24,
            "The long ta..1250 snakes",
        ),
        ("Room 1234567890 west", 14, "Room .. west"),
        // Input methods type digits that are two columns wide.
        ("第１２５章秘密花园", 13, "第..秘密花园"),
        ("秘密花园第１２５章", 13, "秘密花..章"),
    ] {
        assert_eq!(shortened(name, columns), wanted);
    }
}

#[test]
fn a_name_is_shortened_by_columns_and_no_character_is_split() {
    for (name, columns, wanted) in [
        ("Secret garden", 13, "Secret garden"),
        ("Secret gardens", 13, "Secret..rdens"),
        ("秘密花园第10关", 14, "秘密花园第10关"),
        ("秘密花园第10关", 13, "秘密花..10关"),
        ("a秘密花园第10关", 13, "a秘密..第10关"),
        // An accent that is a character of its own stays with its letter, or goes with it.
        ("cafe\u{301} du de\u{301}but", 9, "cafe\u{301}..but"),
    ] {
        assert_eq!(shortened(name, columns), wanted);
    }
    for columns in 0..20 {
        let short = shortened("秘密 garden 第10关", columns);
        assert!(short.width() <= columns, "{short:?} in {columns}");
    }
}
