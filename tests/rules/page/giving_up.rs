//! The ways out of a game that is stuck or lost: giving up, and guessing on off the record.

use super::tab::{Page, challenge, free_numbers};
use crate::support::Browser;
use hunch::Status;
use hunch::format::Locator;
use hunch::games::Kind;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::page::{Action, Screen};
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::store::backup::export;

/// Opens an address for a player who has asked to guess on after a loss.
fn guessing_on(browser: &Browser, hash: &str) -> Page {
    let mut page = Page::open(browser, hash);
    page.act(Action::Choose(Setting::ExtraGuesses, Choice::On));
    page
}

#[test]
fn any_game_with_a_clue_can_be_given_up_for_good() {
    for (hash, guesses, answers) in [
        ("#/words/daily".into(), &["fuzzy"][..], 1),
        ("#/words/4/daily".into(), &["fuzzy"], 4),
        ("#/numbers/liar/daily".into(), &["50"], 1),
        (challenge("pegs", "secret=0123"), &["0000"], 1),
        (challenge("words", "mode=riddle&secret=those&given=slate"), &[], 1),
        ("#/numbers/pass".into(), &["42", "50"], 1),
    ] {
        let browser = Browser::default();
        let mut page = guessing_on(&browser, &hash);
        page.play(guesses);
        assert!(page.view().actions.give_up.is_some(), "{hash}");
        page.act(Move::GiveUp);
        page.act(Move::Undo);
        for page in [&page, &Page::open(&browser, &hash)] {
            let view = page.view();
            assert_eq!((view.status, view.board.unwrap().secrets.len()), (Status::Lost, answers));
        }
        page.act(PlayAction::Review);
        page.hear_out();
        assert!(matches!(page.state.screen(), Screen::Review(_)), "{hash}");
        assert!(page.review().is_some(), "{hash}");
    }
}

#[test]
fn a_game_that_another_tab_has_dealt_is_not_given_up_unseen() {
    let (browser, mut page) = free_numbers(&["50"]);
    let mut other = Page::open(&browser, "#/numbers");
    other.act(PlayAction::NewGame);
    let secret = other.activity().round().unwrap().puzzle().secret.unwrap();
    other.play(&[if secret.number() == 1 { "2" } else { "1" }]);
    page.act(Move::GiveUp);
    assert_eq!(page.activity().status(), Status::Playing);
}

#[test]
fn a_loss_shows_its_answer_at_once_unless_the_player_has_asked_otherwise() {
    let mut page = Page::open(&Browser::default(), &challenge("numbers", "secret=42&turns=1"));
    page.play(&["50"]);
    assert_eq!(page.view().status, Status::Lost);
}

#[test]
fn guesses_after_a_loss_are_kept_across_tabs_and_days_and_never_counted() {
    let (browser, link) = (Browser::default(), challenge("numbers", "secret=42&turns=2"));
    let mut page = guessing_on(&browser, &link);
    page.play(&["50", "25"]);
    let lost = browser.past();
    assert_eq!((lost.len(), lost[0].round.status()), (1, Status::Lost));
    assert!(page.view().message.text().starts_with("25 is too low"), "the last clue is told");
    page.play(&["37"]);
    browser.wait_days(1);
    let mut other = Page::open(&browser, &link);
    let view = other.view();
    assert!(view.card.is_none() && view.board.unwrap().secrets.is_empty());
    let statistics = Page::open(&browser, "#/stats/numbers");
    let Screen::Statistics(statistics) = statistics.state.screen() else { panic!("no statistics") };
    assert_eq!(statistics.guessed_on, [Locator::of_copy(&lost[0])]);
    other.play(&["44"]);
    page.play(&["42"]);
    other.act(Action::Sync);
    for view in [page.view(), other.view(), Page::open(&browser, &link).view()] {
        assert_eq!((view.status, view.board.unwrap().turns.len()), (Status::Lost, 5));
        assert_eq!(view.card.unwrap().headline, "You got there with guess 5, off the record.");
    }
    assert_eq!(browser.past(), lost);
}

#[test]
fn showing_the_answer_ends_the_extra_guesses_and_leaves_the_result_as_it_was() {
    let (browser, link) = (Browser::default(), challenge("words", "secrets=those.crane&turns=1"));
    let mut page = guessing_on(&browser, &link);
    page.play(&["slate", "those"]);
    let lost = browser.past();
    assert_eq!(page.view().actions.give_up, Some(("Show the answer", Move::GiveUp)));
    page.act(Move::GiveUp);
    page.act(Move::Undo);
    assert!(page.view().card.is_some() && Page::open(&browser, &link).view().card.is_some());
    assert_eq!(browser.past(), lost);
}

#[test]
fn each_lost_game_keeps_its_own_extra_guesses_and_they_move_with_a_backup() {
    let links = [42, 7].map(|secret| challenge("numbers", &format!("secret={secret}&turns=1")));
    let phone = Browser::default();
    links.iter().for_each(|link| guessing_on(&phone, link).play(&["50", "25"]));
    let laptop = phone.other_device();
    Page::open(&laptop, "#/settings").import(export(&mut phone.storage()));
    for (browser, link) in
        [&phone, &laptop].into_iter().flat_map(|it| links.iter().map(move |link| (it, link)))
    {
        let page = Page::open(browser, link);
        assert_eq!((page.view().status, page.guesses()), (Status::Playing, vec!["50", "25"]));
    }
}

#[test]
fn a_free_game_that_is_being_guessed_on_is_still_in_progress() {
    let (browser, mut page) = free_numbers(&[]);
    page.act(Action::Choose(Setting::ExtraGuesses, Choice::On));
    page.play(&["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"]);
    browser.wait_days(1);
    assert_eq!(
        Page::open(&browser, "#/today").state.page.day.way_into(Kind::Numbers).hash(),
        "#/numbers"
    );
    assert_eq!(Page::open(&browser, "#/numbers").guesses().len(), 11);
}
