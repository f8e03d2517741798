//! Reaching a review, and what the coach is asked on the way.

use super::tab::{Page, challenge, free_numbers};
use crate::support::Browser;
use hunch::coach::protocol::{Request, decode};
use hunch::format::Locator;
use hunch::page::screens::external_game::ExternalGameAction;
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::page::screens::problem::Problem;
use hunch::page::{Action, Effect, Redraw, Screen};

/// Returns the questions that the page has put, and that the coach has yet to answer.
fn asked(page: &Page) -> Vec<Request> {
    let request = |effect: &Effect| match effect {
        Effect::Ask(message) => Some(decode(message)?.1),
        _ => None,
    };
    let requests = page.effects.iter().filter_map(request);
    requests.filter(|request| !matches!(request, Request::WordList(..))).collect()
}

#[test]
fn a_game_is_studied_as_it_is_played_and_is_not_marked_for_it() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, &challenge("words", "secret=those"));
    assert_eq!(asked(&page), []);
    page.play(&["crane"]);
    assert!(matches!(&asked(&page)[..], [Request::Study(game)] if game.turns.len() == 1));
    page.hear_out();
    assert!(page.redraw == Redraw::Nothing && !page.activity().record().unwrap().hinted);
    page.play(&["those"]);
    page.hear_out();
    assert_eq!(browser.values("hunch:cache:reviews:words").len(), 1);
}

#[test]
fn a_review_has_an_address_and_leads_back_to_its_board() {
    let (browser, mut page) = free_numbers(&["50", "42"]);
    page.act(PlayAction::Review);
    assert_eq!(page.reviewing().back(), "#/numbers");
    let reloaded = Page::open(&browser, &page.pushed());
    assert_eq!(reloaded.reviewing().finished, page.reviewing().finished);
    assert_eq!(Page::open(&browser, &reloaded.reviewing().back()).guesses(), ["50", "42"]);

    let (link, friend) = (page.reviewing().finished.public_route().unwrap(), Browser::default());
    let mut theirs = Page::open(&friend, &link.hash());
    theirs.hear_out();
    assert_eq!(theirs.reviewing().finished.game, page.reviewing().finished.game);
    assert!(theirs.review().is_some() && friend.items().is_empty());
}

#[test]
fn a_game_in_progress_has_no_review() {
    let (browser, page) = free_numbers(&["50"]);
    let game = Locator::of_copy(page.activity().record().unwrap());
    let opened = Page::open(&browser, &format!("#/numbers/game/{game}/review"));
    assert!(matches!(opened.problem(), Problem::NotInHistory));
}

#[test]
fn a_game_from_elsewhere_is_no_result_and_its_form_keeps_the_text() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/words/review");
    page.act(ExternalGameAction::Guesses("tarse, moist, those".into()));
    page.act(ExternalGameAction::Review);
    page.hear_out();
    let unknown = page.reviewing().unknown_words(&page.state.page.env.dictionary);
    assert_eq!(unknown, [crate::support::code("tarse")]);
    assert!(page.review().is_some() && browser.items().keys().eq(["hunch:form:review:words"]));
    page.act(Action::Navigate(page.reviewing().back()));
    assert!(
        matches!(page.state.screen(), Screen::ExternalGame(it) if it.told.guesses == "tarse, moist, those")
    );
}

#[test]
fn the_first_hint_at_a_daily_puzzle_warns_before_it_marks() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/numbers/daily");
    let is_hinted = |page: &mut Page| {
        page.act(Move::Ask(Asked::NUDGE));
        page.hear_out();
        page.activity().record().unwrap().hinted
    };
    assert!(!is_hinted(&mut page));
    assert_eq!(page.board().panel.asked, Asked::Warning);
    assert!(is_hinted(&mut page));
    assert!(is_hinted(&mut Page::open(&browser, "#/pegs/daily")), "the player has been told");
    assert!(is_hinted(&mut Page::open(&Browser::default(), "#/numbers")));
}

#[test]
fn a_review_that_came_by_link_fills_its_form_in() {
    for (game, text, answer) in [("words", "crane\nmoist", "those"), ("pegs", "1122\n1345", "")] {
        let mut page = Page::open(&Browser::default(), &format!("#/{game}/review"));
        page.act(ExternalGameAction::Guesses(text.into()));
        page.act(ExternalGameAction::Answer(answer.into()));
        page.act(ExternalGameAction::Review);
        let mut linked = Page::open(&Browser::default(), &page.pushed());
        linked.act(Action::Navigate(linked.reviewing().back()));
        let Screen::ExternalGame(form) = linked.state.screen() else { panic!("no form") };
        assert_eq!((form.told.guesses.as_str(), form.told.answer.as_str()), (text, answer));
    }
}
