//! What was entered on the painted board is played when the app takes over.

use super::tab::{Page, challenge, free_numbers};
use crate::support::{Browser, TODAY, code, date};
use hunch::games::Objection;
use hunch::page::{Action, Download, Early, PaintedBoard, State, first_clues};
use hunch::scoring::Turn;
use hunch::{Dictionary, Status};

/// Returns a painted board on which some rows were entered, each followed by Enter.
fn painted(hash: &str, rows: &[&str]) -> PaintedBoard {
    let entered = rows.iter().flat_map(|&row| [Early::Row(row.into()), Early::Key("Enter".into())]);
    PaintedBoard { hash: hash.into(), entered: entered.collect() }
}

fn take_over(browser: &Browser, hash: &str, boards: &[PaintedBoard]) -> Page {
    Page::new(State::take_over(browser.tab(), hash.into(), boards.into()))
}

#[test]
fn every_guess_is_played_and_a_refused_one_is_named() {
    let hash = challenge("words", "secret=those");
    let boards = [painted(&hash, &["crane", "zzzzz", "moist"])];
    let page = take_over(&Browser::default(), &hash, &boards);
    assert_eq!(page.guesses(), ["crane", "moist"]);
    assert_eq!(page.activity().row().objection, Some(Objection::Unlisted(code("zzzzz"))));
}

#[test]
fn an_early_win_stays_on_the_screen() {
    let (browser, _) = free_numbers(&[]);
    let page = take_over(&browser, "#/numbers", &[painted("#/numbers", &["42", "7", "8"])]);
    assert_eq!((page.guesses(), page.activity().status()), (vec!["42"], Status::Won));
}

#[test]
fn guesses_go_to_a_new_game_if_the_last_one_is_over() {
    let (browser, _) = free_numbers(&["42"]);
    let page = take_over(&browser, "#/numbers", &[painted("#/numbers", &["7"])]);
    assert_eq!(page.guesses(), ["7"]);
}

#[test]
fn keys_that_begin_no_guess_leave_a_finished_game_on_the_screen() {
    let (browser, _) = free_numbers(&["42"]);
    let entered = ["Shift", "Enter", "Backspace", "x"].map(|key| Early::Key(key.into())).into();
    let page =
        take_over(&browser, "#/numbers", &[PaintedBoard { hash: "#/numbers".into(), entered }]);
    assert_eq!(page.activity().status(), Status::Won);
}

#[test]
fn guesses_that_await_a_word_list_are_played_when_the_player_comes_back() {
    let hash = challenge("words", "secret=lost");
    let mut page = take_over(&Browser::default(), "#/pegs", &[painted(&hash, &["word"])]);
    for visited in [&hash, "#/settings", &hash] {
        page.act(Action::Navigate(visited.into()));
    }
    page.act(Action::Fetched(Download::Words(4.into()), Some("lost*\nword\n".into())));
    assert_eq!(page.guesses(), ["word"]);
}

#[test]
fn guesses_on_a_board_that_was_left_are_kept() {
    let (browser, _) = free_numbers(&[]);
    let boards = [painted("#/numbers", &["50"]), painted("#/pegs", &["0123"])];
    assert_eq!(take_over(&browser, "#/pegs", &boards).guesses(), ["0123"]);
    assert_eq!(Page::open(&browser, "#/numbers").guesses(), ["50"]);
}

fn scored_early(hash: &str, guesses: &[&str]) -> Vec<Turn> {
    let round = first_clues(hash, date(TODAY), guesses, &Dictionary::default());
    round.map_or(Vec::new(), |round| round.turns().into())
}

#[test]
fn the_first_clues_are_those_that_the_app_gives() {
    let (words, codes) = (["geese", "chose", "those", "crane"], ["0011", "0011", "2345"]);
    for (hash, guesses, scored) in [
        ("#/words/daily".into(), &words[..], 4),
        ("#/Words/daily/2026-01-02.".into(), &words, 4),
        (challenge("words", "secret=those"), &words, 3),
        (challenge("words", "secret=geese&rule=hard"), &["those", "crane", "geese"], 1),
        (challenge("words", "secret=those"), &["qqqqq", "crane"], 0),
        (challenge("words", "secret=those&turns=2"), &words, 2),
        ("#/numbers/daily".into(), &["1000", "1"], 2),
        (challenge("numbers", "secret=620&max=1000"), &["500", "750"], 2),
        ("#/pegs/daily".into(), &codes, 1),
        (challenge("numbers", "secret=62"), &["50", "75", "101", "62"], 2),
    ] {
        let page = take_over(&Browser::default(), &hash, &[painted(&hash, guesses)]);
        let turns = page.activity().record().unwrap().round.turns();
        assert_eq!(scored_early(&hash, guesses), turns[..scored], "{hash}");
    }
}

#[test]
fn there_are_no_first_clues_where_the_painted_board_could_mislead() {
    for hash in [
        "#/words".into(),
        "#/words/daily/2999-01-01".into(),
        "#/words/4/daily".into(),
        "#/words/de/daily".into(),
        "#/words/challenge/!".into(),
        challenge("words", "secret=qqqqq"),
        challenge("words", "secret=lost"),
        challenge("words", "mode=adversary"),
    ] {
        assert_eq!(scored_early(&hash, &["crane"]), [], "{hash}");
    }
}
