//! A secret that is in no list, and a set of such words.

use super::tab::{Page, challenge};
use crate::support::Browser;
use hunch::Status;
use hunch::coach::protocol::Finding;
use hunch::format::{ListPart, Route, SetView};
use hunch::page::Screen;
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::page::screens::set_maker::{SetChange, SetError, SetMaker};
use hunch::play::Vocabulary;

/// Returns a form that has had some changes.
fn form(changes: Vec<SetChange>) -> SetMaker {
    let mut page = Page::open(&Browser::default(), "#/words/set");
    changes.into_iter().for_each(|change| page.act(change));
    let Screen::SetMaker(form) = page.state.screen() else { panic!("no form") };
    (**form).clone()
}

/// Returns a list of so many different words.
fn list_of(count: u8) -> String {
    let word = |it: u8| format!("ab{}{}\n", char::from(b'a' + it / 26), char::from(b'a' + it % 26));
    (0..count).map(word).collect()
}

#[test]
fn a_friends_secret_may_be_any_run_of_4_to_11_letters() {
    for (typed, secret, vocabulary) in [
        ("those", "those", Vocabulary::Everyday),
        ("aahed", "aahed", Vocabulary::Accepted),
        ("Priya", "priya", Vocabulary::Own),
        ("Zoéy", "zoey", Vocabulary::Own),
        ("lantern", "lantern", Vocabulary::Everyday),
        ("Bartholomew", "bartholomew", Vocabulary::Own),
    ] {
        let mut page = Page::open(&Browser::default(), "#/words/compose");
        page.press(typed.split_inclusive(|_| true).chain(["Enter"]));
        page.deliver();
        let link = page.invitation().expect(typed);
        let mut friend = Page::online(&Browser::default(), &link);
        assert_eq!(friend.activity().setup().vocabulary, vocabulary, "{typed}");
        friend.play(&[secret]);
        assert_eq!(friend.activity().status(), Status::Won, "{typed}");
    }
    let mut page = Page::open(&Browser::default(), "#/words/compose");
    page.press(["a", "l", "Enter"]);
    assert!(page.board().panel.invitation.is_none() && page.activity().row().is_rejected);
}

#[test]
fn the_friend_may_guess_any_letters_and_the_coach_knows_its_limits() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "own=1&secret=priya"));
    page.play(&["prita"]);
    page.act(Move::Ask(Asked::NUDGE));
    page.hear_out();
    page.play(&["prima"]);
    page.act(Move::Ask(Asked::NUDGE));
    page.hear_out();
    assert!(matches!(page.state.page.coach.answer(), Some(Finding::Conflict(_))));
    page.play(&["priya"]);
    page.hear_out();
    assert_eq!((page.activity().status(), page.review()), (Status::Won, None));
    page.act(PlayAction::Review);
    page.hear_out();
    assert_eq!(page.review().unwrap().turns.len(), 3);
}

#[test]
fn a_length_with_no_list_plays_without_the_coach() {
    let link = challenge("words", "lang=es&own=1&secret=mañanita");
    let mut page = Page::open(&Browser::default(), &link);
    page.act(Move::Ask(Asked::NUDGE));
    page.play(&["Mañanita"]);
    page.act(PlayAction::Review);
    assert_eq!((page.replies().len(), page.state.waiting), (0, None));
}

#[test]
fn a_set_is_played_through_and_its_link_resumes_it() {
    let form = form(vec![SetChange::List("those, Priya, lantern".into())]);
    let link = Route::Set(form.set_of(&form.listed().unwrap()).unwrap().into(), SetView::Next);
    let browser = Browser::default();
    let place = |page: &Page| page.board().set.as_ref().unwrap().1;
    let mut page = Page::online(&browser, &link.hash());
    page.play(&["those"]);
    page.act(Move::Enter);
    page.play(&["aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee"]);

    let mut page = Page::online(&browser, &link.hash());
    assert_eq!((place(&page), page.guesses().len()), (1, 5));
    page.play(&["fffff"]);
    page.act(Move::Enter);
    page.deliver();
    assert_eq!(place(&page), 2);
    page.play(&["lantern"]);
    let page = Page::open(&browser, &link.hash());
    let Screen::SetOverview(progress) = page.state.screen() else { panic!() };
    assert_eq!(progress.played_and_won(), (3, 2));
}

#[test]
fn more_than_200_words_are_refused_and_a_bad_file_changes_nothing() {
    let count = |list| form(vec![SetChange::List(list)]).listed().map(|it| it.words.len());
    assert_eq!(count(list_of(200)), Ok(200));
    assert_eq!(count(list_of(201)), Err(SetError::TooMany));
    assert_eq!(count("word\n".repeat(100_000)), Err(SetError::TooLarge));
    let form = form(vec![SetChange::List("kept".into()), SetChange::File(Ok("PK\u{3}\0".into()))]);
    assert_eq!((&*form.list, form.file_error), ("kept", Some(SetError::NotText)));
}

/// Returns the words that a page's form has understood.
fn understood(page: &Page) -> Vec<String> {
    let Screen::SetMaker(form) = page.state.screen() else { panic!("no form") };
    let unlisted =
        |word| if form.is_unlisted(word, &page.state.page.env.dictionary) { "?" } else { "" };
    form.listed()
        .unwrap()
        .words
        .iter()
        .map(|word| format!("{}{}", word.text, unlisted(word)))
        .collect()
}

#[test]
fn a_list_is_corrected_in_its_preview_and_outlasts_a_reload() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/words/set");
    page.act(SetChange::List("Week 3\nName,Spelling\nPriya,becuase\nPablo,friend".into()));
    page.act(SetChange::Read(ListPart::Column(1)));
    page.act(SetChange::Toggle("FRIEND".into()));
    page.act(SetChange::Toggle("Spelling".into()));
    let mut page = Page::online(&browser, "#/words/set");
    assert_eq!(understood(&page), ["SPELLING", "BECUASE?"]);
    page.act(SetChange::List("Week 4\nfriend, people".into()));
    assert_eq!(understood(&page), ["FRIEND", "PEOPLE"]);
    let Screen::SetMaker(form) = page.state.screen() else { panic!("no form") };
    assert_eq!(form.title(), "Week 4");
}
