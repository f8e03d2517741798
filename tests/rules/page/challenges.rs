//! Which game a link opens, and how a result is presented to a friend.

use super::tab::{Page, challenge, free_numbers};
use crate::support::{Browser, TODAY, date};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hunch::Status;
use hunch::format::{Locator, Route};
use hunch::games::Kind;
use hunch::page::screens::play::guessing::Saved;
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::page::screens::problem::Problem;
use hunch::page::screens::review::ReviewAction;
use hunch::page::{Action, Screen};
use hunch::play::Taken;
use hunch::player::games::challenges::unfinished;
use hunch::player::games::saved_games::SavedGames;

const DAILY: &str = "#/words/daily";

/// Returns a link as the first release wrote it.
fn first_form(game: &str, query: &str) -> String {
    format!("#/{game}/challenge/{}", URL_SAFE_NO_PAD.encode(query))
}

fn secret(page: &Page) -> String {
    page.activity().round().unwrap().puzzle().secret.unwrap().to_string()
}

/// Wins after some misses, and returns the page.
fn won(browser: &Browser, hash: &str, misses: &[&str]) -> Page {
    let mut page = Page::open(browser, hash);
    page.win_after(misses);
    page
}

fn contest(page: &Page) -> String {
    page.view().card.unwrap().contest.unwrap()
}

fn results(browser: &Browser, kind: Kind) -> usize {
    SavedGames::load(&mut browser.storage(), kind).results.len()
}

#[test]
fn each_challenge_is_its_own_game_and_its_link_resumes_it() {
    let new_links = [(); 2].map(|()| free_numbers(&["50", "42"]).1.send());
    let old_links = ["secret=42&guesses=50.42", "secret=42&guesses=9.42", "secret=42"];
    let browser = Browser::default();
    for link in new_links.into_iter().chain(old_links.map(|query| first_form("numbers", query))) {
        let mut page = Page::open(&browser, &link);
        assert_eq!(page.activity().status(), Status::Started);
        page.play(&["7"]);
        Page::open(&browser, &link).play(&["42"]);
        assert_eq!(Page::open(&browser, &link).guesses(), ["7", "42"]);
    }
    assert_eq!(results(&browser, Kind::Numbers), 5);
}

#[test]
fn two_friends_adversaries_are_two_games() {
    let browser = Browser::default();
    for _ in 0..2 {
        let friend = Browser::default();
        let mut tab = friend.tab();
        let puzzle = crate::support::puzzle("numbers", "mode=adversary&max=3");
        Saved::start(&mut tab, puzzle);
        let mut sender = Page::open(&friend, "#/numbers");
        sender.play(&["2", "1"]);
        let mut page = Page::open(&browser, &sender.send());
        assert_eq!(page.activity().status(), Status::Started);
        page.play(&["2", "1"]);
    }
}

#[test]
fn a_reply_is_compared_with_the_game_that_was_really_played() {
    let (browser, mut ours) = free_numbers(&["50", "25", "42"]);
    let reply = won(&Browser::default(), &ours.send(), &["40"]).send();
    ours.act(PlayAction::NewGame);
    ours.play(&["1"]);
    let page = Page::open(&browser, &reply);
    assert_eq!(page.guesses(), ["50", "25", "42"]);
    assert_eq!(contest(&page), "Your friend wins by 1 guess.");
    assert_eq!(Page::open(&browser, "#/numbers").guesses(), ["1"]);
}

#[test]
fn a_reply_to_a_link_of_the_first_release_is_known_too() {
    let (browser, _) = free_numbers(&["50", "42"]);
    let sent = first_form("numbers", "secret=42&guesses=50.42");
    let reply = won(&Browser::default(), &sent, &[]).send();
    assert_eq!(Page::open(&browser, &reply).guesses(), ["50", "42"]);

    let word = secret(&won(&browser, "#/words", &["fuzzy"]));
    let old_reply = first_form("words", &format!("secret={word}&guesses={word}"));
    assert_eq!(Page::open(&browser, &old_reply).guesses(), ["fuzzy", &word]);
    browser.wait_days(8);
    assert_eq!(Page::open(&browser, &old_reply).activity().status(), Status::Started);
}

#[test]
fn a_challenge_to_a_daily_is_that_daily() {
    let mut friend = won(&Browser::default(), DAILY, &["fuzzy"]);
    let word = secret(&friend);
    for link in [friend.send(), first_form("words", &format!("secret={word}&guesses=fuzzy.{word}"))]
    {
        let (early, late) = (Browser::default(), Browser::default());
        won(&early, DAILY, &["vivid", "queen"]);
        assert_eq!(contest(&Page::open(&early, &link)), "Your friend wins by 1 guess.");

        won(&late, &link, &[]);
        assert_eq!(contest(&Page::open(&late, DAILY)), "You win by 1 guess.");
        late.wait_days(1);
        assert_eq!(Page::open(&late, &link).guesses(), [&word]);
        assert_eq!([&early, &late].map(|browser| results(browser, Kind::Words)), [1, 1]);
    }
}

#[test]
fn a_friend_who_is_a_day_ahead_does_not_spoil_tomorrow() {
    let ahead = Browser::default();
    ahead.wait_days(1);
    let browser = Browser::default();
    let mut friend = won(&ahead, DAILY, &[]);
    let old = format!("secret={0}&daily=2026-06-11&guesses={0};", secret(&friend));
    let old = format!("#/words/puzzle/{}", URL_SAFE_NO_PAD.encode(old));
    let mut page = Page::open(&browser, &old);
    assert!(matches!(page.problem(), Problem::NoPuzzle(_)));
    assert!(matches!(Page::open(&browser, &friend.send()).state.screen(), Screen::Friends(_)));
    browser.wait_days(1);
    page.act(Action::Tick);
    page.play(&[&secret(&page)]);
    assert_eq!(page.rivals(), ["Your friend · 1/6"; 2]);
}

#[test]
fn giving_up_cannot_be_undone_once_it_has_shown_the_friends_game() {
    let link = first_form("numbers", "mode=adversary&max=3&guesses=2.1&witness=1");
    let mut page = Page::open(&Browser::default(), &link);
    page.play(&["2"]);
    page.act(Move::GiveUp);
    assert!(page.rivals().len() == 1 && !page.view().message.can_undo);
}

#[test]
fn a_replay_is_marked_and_is_no_score_to_beat() {
    let (_, mut page) = free_numbers(&["50", "25", "42"]);
    page.act(PlayAction::Review);
    page.act(ReviewAction::Replay(0, None));
    page.play(&["42"]);
    assert!(page.share_text().contains("1 (par 7) · replay"));
    assert_eq!(won(&Browser::default(), &page.send(), &[]).rivals(), [""; 0]);
}

#[test]
fn hints_travel_with_a_challenge_and_stay_in_the_history() {
    let (_, mut sender) = free_numbers(&[]);
    sender.act(Move::Ask(Asked::NUDGE));
    sender.hear_out();
    sender.play(&["42"]);
    let browser = Browser::default();
    won(&browser, &sender.send(), &["50"]);
    let past = Route::Past(Kind::Numbers, Locator::of_game(&browser.past()[0]));
    let said = contest(&Page::open(&browser, &past.hash()));
    assert_eq!(said, "Your friend wins by 1 guess. Your friend had hints.");
}

#[test]
fn a_secret_that_the_player_set_shows_the_reply_and_never_counts() {
    let browser = Browser::default();
    let mut composer = Page::open(&browser, "#/numbers/compose");
    composer.play(&["42"]);
    let link = composer.invitation().unwrap();
    let reply = won(&Browser::default(), &link, &["50"]).send();
    let page = Page::open(&browser, &reply);
    let Screen::Replies(replies) = page.state.screen() else { panic!("no replies") };
    assert_eq!(replies.rivals[0].score.taken, Taken::Won(2));
    assert!(browser.values("hunch:open:")[0].starts_with("v=1&"));

    assert!(won(&browser, &link, &[]).share_text().contains("1 (par 7) · own secret"));
    assert_eq!(results(&browser, Kind::Numbers), 0);
    assert!(browser.values("hunch:past:")[0].starts_with("v=2&"));
}

#[test]
fn the_friends_game_is_hidden_until_the_end() {
    let page = Page::open(&Browser::default(), &first_form("numbers", "secret=42&guesses=42"));
    assert_eq!(page.rivals(), [""; 0]);
}

#[test]
fn a_shared_game_of_numbers_does_not_say_which_way_it_missed() {
    let shared = |guesses| free_numbers(guesses).1.share_text();
    assert_eq!(shared(&["50", "25", "42"]), shared(&["25", "50", "42"]));
}

#[test]
fn a_rule_has_no_effect_in_a_riddle() {
    let link = challenge("words", "mode=riddle&secret=those&given=slate.chose&rule=strict");
    let mut page = Page::open(&Browser::default(), &link);
    page.play(&["fuzzy"]);
    assert_eq!(page.activity().status(), Status::Lost);
}

#[test]
fn a_signed_challenge_names_its_sender_from_then_on() {
    let (_, mut sender) = free_numbers(&["50", "42"]);
    sender.act(Action::Sign("  Zoë & <b>Al</b>; ".into()));
    let browser = Browser::default();
    Page::open(&browser, &sender.send());
    let waiting = unfinished(&mut browser.storage(), date(TODAY));
    let listed = Route::Past(Kind::Numbers, Locator::of_copy(&waiting[0]));
    let page = won(&browser, &listed.hash(), &["1", "2"]);
    assert_eq!(contest(&page), "Zoë & <b>Al</b>; wins by 1 guess.");
    assert_eq!(unfinished(&mut browser.storage(), date(TODAY)), []);
}

#[test]
fn a_challenge_that_was_only_looked_at_leaves_the_list_after_a_week() {
    let browser = Browser::default();
    Page::open(&browser, &challenge("numbers", "secret=1"));
    Page::open(&browser, &challenge("numbers", "secret=2")).play(&["50"]);
    let listed = |day| unfinished(&mut browser.storage(), date(day)).len();
    assert_eq!(["2026-06-17", "2026-06-18"].map(listed), [2, 1]);
}

#[test]
fn a_shared_riddle_links_to_that_riddle() {
    let link = challenge("words", "mode=riddle&secret=those&given=slate.chose");
    let mut solved = won(&Browser::default(), &link, &[]);
    let attempt = solved.guessing().attempt().unwrap();
    let page = Page::open(&Browser::default(), &solved.send());
    assert_eq!(page.activity().round().unwrap().puzzle(), attempt.round.puzzle());
    assert_eq!(page.activity().status(), Status::Started);
}
