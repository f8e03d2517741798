//! Questioning a turn of a review.

use super::tab::{Page, challenge};
use crate::support::{Browser, code};
use hunch::coach::protocol::{Finding, Grade, TurnReview};
use hunch::games::Objection;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::page::screens::review::{Count, Explorer, ExplorerAction, ReviewAction};

/// Plays a game, and opens one turn of its review.
fn explore(game: &str, query: &str, guesses: &[&str], turn: usize) -> Page {
    let mut page = Page::online(&Browser::default(), &challenge(game, query));
    for &guess in guesses {
        page.act(Move::replace(guess.into()));
        page.act(Move::Submit);
    }
    page.act(PlayAction::Review);
    page.act(ReviewAction::Explore(turn));
    page.hear_out();
    page
}

fn explorer(page: &Page) -> &Explorer {
    page.reviewing().explorer.as_ref().expect("an open turn")
}

/// Types a guess into What about, and returns its review unless it is refused.
fn what_if(page: &mut Page, typed: &str) -> Result<TurnReview, Objection> {
    page.act(ReviewAction::Ask(ExplorerAction::Type(typed.into())));
    page.act(ReviewAction::Ask(ExplorerAction::Submit));
    page.hear_out();
    explorer(page).what_if.clone().unwrap().map_err(|refusal| refusal.objection)?;
    match page.state.page.coach.answer_to(&page.reviewing().what_if_question().unwrap()) {
        Some(Finding::Turn(reviewed)) => Ok((**reviewed).clone()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_guess_that_is_tried_is_judged_as_if_it_had_been_played() {
    let cases = [
        ("words", "secret=watch", ["crate", "match", "watch"], " Blimp ", "blimp"),
        ("words", "secret=señor&lang=es", ["mundo", "calor", "señor"], "SUEÑO", "sueño"),
        ("words", "secrets=those.crane", ["slate", "crane", "those"], "house", "house"),
        ("pegs", "secret=0123", ["0011", "2233", "0123"], "1 3 2 6", "0215"),
        ("numbers", "secret=62", ["50", "99", "62"], "75", "75"),
        ("numbers", "secret=62&mode=liar&lie=2", ["50", "99", "62"], "75", "75"),
    ];
    for (game, query, guesses, typed, guess) in cases {
        let tried = what_if(&mut explore(game, query, &guesses, 1), typed).unwrap();
        let real = explore(game, query, &[guesses[0], guess, guesses[2], guesses[1]], 0);
        let real = &real.review().unwrap().turns[1];
        assert_eq!(
            (&tried.comment, tried.narrowing.after),
            (&real.comment, real.narrowing.after),
            "{query}"
        );
    }
}

#[test]
fn one_that_could_not_have_been_played_is_refused_with_the_reason() {
    let mut page = explore("words", "secret=watch&rule=hard", &["crate", "match", "watch"], 1);
    assert_eq!(what_if(&mut page, "crate"), Err(Objection::AlreadyTried(code("crate"))));
    assert_eq!(what_if(&mut page, "catc"), Err(Objection::Incomplete));
    assert!(what_if(&mut page, "blimp").is_err() && what_if(&mut page, "zzzzz").is_err());
    assert!(
        what_if(&mut page, "match").is_ok(),
        "the turn's own guess is not one of those before it"
    );
    let mut page = explore("pegs", "secret=0123", &["0011", "0123"], 0);
    assert_eq!(
        ["1237", "12a4"].map(|it| what_if(&mut page, it)),
        [(); 2].map(|()| Err(Objection::Unreadable))
    );
}

#[test]
fn the_review_and_its_ranking_stay_while_other_questions_are_asked() {
    let mut page = explore("words", "secret=watch", &["crate", "match", "watch"], 1);
    for guess in ["blimp", "fuzzy", "hatch"] {
        what_if(&mut page, guess).unwrap();
        page.act(ReviewAction::Ask(ExplorerAction::Toggle(Count::WhatIf(0))));
        let (screen, coach) = (page.reviewing(), &page.state.page.coach);
        assert!(screen.reply(&page.state.page).unwrap().is_done());
        assert!(coach.answer_to(&explorer(&page).ranking_question().unwrap()).is_some());
    }
}

#[test]
fn the_player_can_play_on_from_it_and_reload() {
    let browser = Browser::default();
    let mut page = Page::online(&browser, &challenge("words", "secret=señor&lang=es"));
    page.play(&["mundo", "calor", "señor"]);
    page.act(PlayAction::Review);
    page.act(ReviewAction::Replay(1, Some(code("sueño"))));
    for page in [&page, &Page::online(&browser, &page.pushed())] {
        let guesses = Vec::from_iter(page.activity().round().unwrap().guesses());
        assert_eq!(guesses, [code("mundo"), code("sueño")]);
    }
    assert!(!browser.items().values().any(|it| it.contains("sueño")), "a replay is never saved");
    let mut page = explore("words", "secret=watch", &["crate", "watch"], 1);
    page.act(ReviewAction::Replay(1, Some(code("daily"))));
    assert_eq!(page.guesses(), ["crate", "daily"], "a guess may be the name of a page");
}

#[test]
fn against_the_adversary_a_guess_is_graded_by_what_it_lets_it_keep() {
    let mut page = Page::open(&Browser::default(), &challenge("numbers", "mode=adversary&max=8"));
    page.play(&["1", "2", "3", "4", "5", "6", "7", "8"]);
    page.act(PlayAction::Review);
    page.act(ReviewAction::Explore(0));
    let [middle, end] = ["4", "8"].map(|guess| what_if(&mut page, guess).unwrap());
    assert_eq!((middle.grade(), middle.narrowing.after.count), (Some(Grade::Best), 4));
    assert!(end.grade().unwrap().is_fault() && end.narrowing.after.count == 7);
}
