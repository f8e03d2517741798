//! The table among friends: what a link carries, and how it is filed.

use super::tab::{Page, free_numbers};
use crate::support::{Browser, TODAY, config, date};
use hunch::Status;
use hunch::format::{
    DailyResult, LONGEST_CHAT, Name, PlayerId, Report, Results, Route, Signature, token,
};
use hunch::games::{Kind, Strictness};
use hunch::page::screens::friends::{
    FriendAction, FriendScreen, FriendsAction, FriendsScreen, PasteError, Question,
};
use hunch::page::screens::play::{Asked, Move};
use hunch::page::screens::problem::Problem;
use hunch::page::{Action, Screen};
use hunch::play::{Random, Score, Taken};
use hunch::player::friends::filing::TooMany;
use hunch::player::friends::people::MOST_FRIENDS;
use hunch::player::friends::table::Row;
use hunch::player::games::saved_games::SavedGames;
use hunch::player::store::backup::export;
use hunch::text::Text;
use proptest::prelude::*;

const MISSES: [&str; 5] = ["fuzzy", "vivid", "queen", "jumpy", "waltz"];

/// Returns a device, on the same day as another, whose player has a name.
pub fn player(beside: &Browser, name: &str) -> Browser {
    let browser = beside.other_device();
    Page::open(&browser, "#/settings").act(Action::Sign(name.into()));
    browser
}

/// Wins the Words daily with so many guesses, and returns the page.
pub fn win(browser: &Browser, guesses: usize) -> Page {
    let mut page = Page::online(browser, "#/words/daily");
    page.win_after(&MISSES[..guesses - 1]);
    page
}

/// Opens some text in the field for links, and returns the page.
pub fn paste(browser: &Browser, text: &str) -> Page {
    let mut page = Page::open(browser, "#/friends");
    page.act(FriendsAction::Open(text.into()));
    page
}

pub fn friends(page: &Page) -> &FriendsScreen {
    let Screen::Friends(screen) = page.state.screen() else { panic!("not the friends") };
    screen
}

fn friend(page: &Page) -> &FriendScreen {
    let Screen::Friend(screen) = page.state.screen() else { panic!("not a friend") };
    screen
}

fn rows(browser: &Browser) -> Vec<Row> {
    friends(&Page::open(browser, "#/friends")).table.rows.clone()
}

/// Returns each friend with the guesses that they took this week: "Ann 3 4".
pub fn table(browser: &Browser) -> Vec<String> {
    let line = |row: &Row| {
        let name = Text::ENGLISH.friend(&row.friend.as_ref()?.label);
        Some(row.results.iter().fold(name, |line, it| format!("{line} {}", it.score.taken.or("X"))))
    };
    rows(browser).iter().filter_map(line).collect()
}

/// Opens the screen of the friend at a place in the table.
fn open_friend(browser: &Browser, place: usize) -> Page {
    Page::open(
        browser,
        &Route::Friend(rows(browser)[place + 1].friend.as_ref().unwrap().id()).hash(),
    )
}

fn table_link(browser: &Browser) -> String {
    let text = Page::open(browser, "#/friends").shared_by(FriendsAction::ShareTable);
    text.lines().last().unwrap().into()
}

fn reports(link: &str) -> Vec<Report> {
    let Ok(Route::Results(_, token)) = Route::parse(link) else { panic!("{link} has no results") };
    let Ok(Results::Dailies(reports)) = Results::parse(&token) else { panic!("no dailies") };
    reports
}

/// Returns the link of a made-up player who won today's Words in so many guesses.
fn made_up(id: u32, name: &str, taken: u32, is_relayed: bool) -> String {
    let score = Score {
        is_on_time: true,
        taken: Taken::Won(taken),
        is_hinted: false,
        rule: Strictness::Normal,
    };
    let result =
        DailyResult { is_relayed, ..DailyResult::new(Kind::Words.into(), date(TODAY), score) };
    let person = Signature { ids: vec![PlayerId(id)], name: Name::new(name), named_at: 1 };
    Route::Results(None, Results::Dailies(vec![Report { person, results: vec![result] }]).token())
        .hash()
}

#[test]
fn two_friends_links_to_one_daily_are_both_kept_and_compared_from_today() {
    let me = Browser::default();
    for (name, guesses) in [("Ann", 2), ("Bob", 4), ("", 5)] {
        let page = Page::open(&me, &win(&player(&me, name), guesses).send());
        assert_eq!((page.activity().status(), page.rivals().len()), (Status::Started, 0));
        assert_eq!(page.view().rules, "Ann’s score to beat: 2/6");
    }
    let page = win(&me, 3);
    assert_eq!(page.rivals(), ["Ann · 2/6", "Bob · 4/6", "Your friend · 5/6"]);
    assert_eq!(page.view().card.unwrap().contest.unwrap(), "You are 2nd of 4 at this puzzle.");
}

#[test]
fn a_named_link_fills_in_missed_days_and_an_unnamed_one_has_just_its_game() {
    let me = Browser::default();
    let (ann, stranger) = (player(&me, "Ann"), me.other_device());
    let mut links = Vec::new();
    for guesses in [1, 2, 3, 4, 5, 6, 2, 3] {
        me.wait_days(1);
        links = vec![win(&ann, guesses).send(), win(&stranger, guesses).send()];
    }
    paste(&me, &links.join(" "));
    assert_eq!(table(&me), ["Ann 2 3 4 5 6 2 3", "Your friend 3"]);
    assert!(reports(&links[0])[0].results.iter().all(|result| result.guesses.is_some()));
}

#[test]
fn links_stay_short_for_a_week_of_three_dailies() {
    let me = Browser::default();
    let family =
        ["Margaret", "Jonathan", "Priya", "Tomás", "Grandpa Joe", "Sam"].map(|it| player(&me, it));
    let mut chat = String::new();
    for day in 0..7 {
        me.wait_days(1);
        for browser in &family {
            Page::open(browser, "#/pegs/daily").win_after(&["0011", "2233", "4455", "0123"]);
            Page::open(browser, "#/numbers/daily")
                .win_after(&["1", "2", "3", "4", "5", "6", "7", "8"]);
            let mut page = win(browser, 4);
            chat += &if day == 6 { page.send() + "\n" } else { String::new() };
        }
    }
    let length = |link: &str| link.len() - "#/results/".len();
    assert!(chat.lines().all(|link| length(link) <= 150 && reports(link)[0].results.len() == 21));
    paste(&family[0], &chat);
    let link = table_link(&family[0]);
    assert_eq!(reports(&link).iter().map(|it| it.results.len()).collect::<Vec<_>>(), [21; 6]);
    assert!(length(&link) <= 400, "{link}");
}

#[test]
fn a_shared_table_updates_a_family_but_leaves_out_whom_the_player_says() {
    let me = player(&Browser::default(), "Mum");
    let (ann, bob, gran) = (player(&me, "Ann"), player(&me, "Bob"), me.other_device());
    paste(&me, &[win(&ann, 2).send(), win(&bob, 5).send()].join("\n"));
    assert_eq!(reports(&win(&me, 3).send()).len(), 1, "plain Share has nobody else");
    open_friend(&me, 0).act(FriendAction::Rename("Swot".into()));

    let mut page = Page::open(&me, "#/friends");
    let text = page.shared_by(FriendsAction::ShareTable);
    let (standings, link) = text.rsplit_once('\n').unwrap();
    assert_eq!(
        standings,
        "Hunch #161 · Last 7 days\n1. Ann · 5 points\n2. Mum · 4 points\n3. Bob · 2 points"
    );
    assert!(reports(link).iter().flat_map(|it| &it.results).all(|it| it.guesses.is_none()));
    Page::open(&gran, link);
    assert_eq!(table(&gran), ["Ann 2", "Bob 5", "Mum 3"]);
    Page::open(&ann, link);
    assert_eq!(table(&ann), ["Bob 5", "Mum 3"]);

    let bobs = friends(&page).table.friends().next().unwrap().id();
    page.act(FriendsAction::Include(Some(bobs), false));
    let names =
        |link: &str| Vec::from_iter(reports(link).into_iter().filter_map(|it| it.person.name));
    assert_eq!(names(&table_link(&me)), ["Mum", "Ann"].map(|it| Name::new(it).unwrap()));
}

#[test]
fn a_persons_own_link_outranks_a_relayed_score() {
    for order in [[false, true], [true, false]] {
        let me = Browser::default();
        order.iter().for_each(|&it| _ = paste(&me, &made_up(1, "Ann", if it { 6 } else { 3 }, it)));
        assert_eq!(table(&me), ["Ann 3"]);
    }
}

#[test]
fn namesakes_stay_apart_and_a_new_name_follows_its_owner() {
    let me = Browser::default();
    let (sam, other) = (player(&me, "Sam"), player(&me, "Sam"));
    let mut page = win(&sam, 2);
    let old = page.send();
    paste(&me, &format!("{old} {}", win(&other, 2).send()));
    assert_eq!(table(&me), ["Sam (1) 2", "Sam (2) 2"]);
    page.act(Action::Sign("<b>Samuel</b>".into()));
    paste(&me, &page.send());
    paste(&me, &old);
    assert_eq!(table(&me), ["<b>Samuel</b> 2", "Sam 2"]);
}

#[test]
fn friends_are_joined_separated_and_removed() {
    let me = Browser::default();
    let (phone, laptop) = (player(&me, "Ann"), player(&me, "Annie"));
    let first = win(&phone, 2).send();
    me.wait_days(1);
    let chat = format!("{first} {}", win(&laptop, 4).send());
    paste(&me, &chat);
    let mut page = open_friend(&me, 1);
    page.act(FriendAction::Rename("Laptop".into()));
    page.act(FriendAction::Ask(Some(Question::Join(friend(&page).others[0].id()))));
    page.act(FriendAction::Confirm);
    assert_eq!(table(&me), ["Laptop 2 4"]);
    page.act(FriendAction::Separate);
    assert_eq!(table(&me), ["Ann 2", "Laptop 4"]);
    open_friend(&me, 1).act(FriendAction::Rename(" ".into()));
    assert_eq!(table(&me), ["Ann 2", "Annie 4"]);

    let (before, mut page) = (export(&mut me.storage()), open_friend(&me, 0));
    page.act(FriendAction::Ask(Some(Question::Remove)));
    page.act(FriendAction::Confirm);
    assert_eq!(friends(&page).table.rows.len(), 2);
    paste(&me, &chat);
    Page::open(&me, "#/settings").import(before.clone());
    assert_eq!((table(&me), me.values("hunch:results:").len()), (vec!["Annie 4".into()], 1));
    // A backup from after the removal removes nobody elsewhere.
    let other = me.other_device();
    for file in [before, export(&mut me.storage())] {
        Page::open(&other, "#/settings").import(file);
    }
    Page::open(&me, &first);
    assert_eq!([table(&me), table(&other)], [["Ann 2", "Annie 4"]; 2]);
}

#[test]
fn a_head_to_head_keeps_their_guesses_back_until_the_player_has_finished() {
    let me = Browser::default();
    let mut theirs = Page::open(&player(&me, "Ann"), "#/words/daily");
    (0..2).for_each(|_| theirs.act(Move::Ask(Asked::NUDGE)));
    theirs.hear_out();
    theirs.win_after(&MISSES[..2]);
    Page::open(&me, &theirs.send()).play(&["crane"]);
    let meeting = |page: &Page| friend(page).head_to_head.0[0].rounds();
    assert_eq!(meeting(&open_friend(&me, 0)), None);
    assert_eq!(rows(&me)[1].points(&|_| true), 1, "a win with hints earns no more");

    win(&me, 1);
    let page = open_friend(&me, 0);
    assert_eq!(meeting(&page).unwrap().1.as_ref(), theirs.activity().round());
    assert_eq!(friend(&page).head_to_head.won_drawn_lost(), [1, 0, 0]);
}

#[test]
fn a_late_game_is_marked_and_earns_nothing() {
    let me = Browser::default();
    let mut page = Page::open(&player(&me, "Ann"), "#/words/daily/2026-06-09");
    page.win_after(&[]);
    paste(&me, &page.send());
    let row = &rows(&me)[1];
    assert_eq!((&*Text::ENGLISH.marks(row.results[0].score), row.points(&|_| true)), ("late", 0));
}

#[test]
fn named_links_of_the_last_release_are_filed_too() {
    let me = Browser::default();
    let secret = win(&me.other_device(), 1).activity().round().unwrap().revealed().unwrap();
    for (name, misses) in [("Ann", "fuzzy."), ("Bob", "")] {
        let query = format!("secret={secret}&daily={TODAY}&name={name}&guesses={misses}{secret}");
        Page::open(&me, &format!("#/words/puzzle/{}", token::write(&query)));
    }
    assert_eq!(table(&me), ["Ann 2", "Bob 1"]);
    assert_eq!(win(&me, 3).rivals(), ["Bob · 1/6", "Ann · 2/6"]);
}

#[test]
fn replies_are_kept_and_listed_under_their_friends() {
    let (me, mut ours) = free_numbers(&["50", "42"]);
    let link = ours.send();
    let replies = [("Ann", &["1"][..]), ("Bob", &["1", "2"])].map(|(name, misses)| {
        let mut page = Page::open(&player(&me, name), &link);
        page.win_after(misses);
        page.send()
    });
    paste(&me, &format!("{link}\n{}", replies.join("\n")));
    me.wait_days(1);
    let moved = me.other_device();
    Page::open(&moved, "#/settings").import(export(&mut me.storage()));
    for browser in [me, moved] {
        let page = Page::open(&browser, "#/friends");
        let [sent] = &friends(&page).exchanges.latest[..] else { panic!("not one challenge") };
        let shown = Page::open(&browser, &sent.route.hash()).rivals();
        assert_eq!(shown, ["Ann · 2 (par 7)", "Bob · 3 (par 7)"]);
        assert_eq!(friend(&open_friend(&browser, 1)).exchanges.latest.len(), 1);
    }
}

#[test]
fn the_field_opens_any_link_and_names_what_is_wrong() {
    let me = Browser::default();
    let challenge = free_numbers(&["42"]).1.send();
    assert_eq!(
        paste(&me, &format!("Try this! https://a.test/{challenge}.")).activity().status(),
        Status::Started
    );
    assert_eq!(paste(&me, "https://a.test/#/pegs/daily").pushed(), "#/pegs/daily");
    let outcome = |text: &str| friends(&paste(&me, text)).field.outcome.clone().unwrap();
    let link = made_up(1, "Ann", 3, false);
    assert_eq!(outcome("hello https://other.test/#/inbox"), Err(PasteError::NoLink));
    assert!(matches!(outcome(&link[..link.len() - 1]), Err(PasteError::Broken(_))));
    assert_eq!(outcome(&(link.clone() + &" ".repeat(LONGEST_CHAT))), Err(PasteError::TooLong));
    assert_eq!(table(&me), [""; 0]);

    let pasted = outcome(&format!("{link} _{link}_ {}… #/today", &link[..20])).unwrap();
    assert_eq!((pasted.filed.added.0, pasted.broken, pasted.others), (vec![("results", 1)], 1, 1));
    assert_eq!(outcome(&link).unwrap().message(Text::ENGLISH), "There is nothing new to add.");
}

#[test]
fn more_friends_than_the_limit_are_refused_whole_and_the_most_still_fit_a_link() {
    let me = Browser::default();
    let links =
        Vec::from_iter((0..=MOST_FRIENDS as u32).map(|id| made_up(id, "Alexandra", 3, false)));
    let refused = paste(&me, &links.join(" "));
    assert_eq!(friends(&refused).field.outcome, Some(Err(PasteError::TooMany(TooMany::Friends))));
    assert_eq!(me.items().len(), 0);
    paste(&me, &links[1..].join(" "));
    assert_eq!(Page::open(&me, &links[0]).problem(), Problem::TooMany(TooMany::Friends));
    assert_eq!(reports(&table_link(&me)).len(), MOST_FRIENDS);

    let crowd = Browser::default();
    paste(
        &crowd,
        &Vec::from_iter((0..30).map(|id| made_up(id, &"🦊".repeat(24), 3, false))).join(" "),
    );
    let mut page = Page::open(&crowd, "#/friends");
    page.act(FriendsAction::ShareTable);
    assert!(friends(&page).is_too_large);
}

#[test]
fn a_friend_who_is_the_player_can_be_claimed() {
    let phone = player(&Browser::default(), "Sam");
    let laptop = phone.other_device();
    Page::open(&laptop, &win(&phone, 3).send());
    let mut page = open_friend(&laptop, 0);
    page.act(FriendAction::Ask(Some(Question::Claim)));
    page.act(FriendAction::Confirm);
    assert_eq!((table(&laptop).len(), page.state.page.settings.name), (0, Name::new("Sam")));
    assert_eq!(SavedGames::load(&mut laptop.storage(), Kind::Words).results.len(), 1);
}

/// Returns the links of a few days in a family: their own, with new names, two devices and two
/// attempts among them, and the tables that they pass on.
fn family_links() -> Vec<String> {
    let start = Browser::default();
    let family = ["Ann", "Sam", "Sam", ""].map(|name| player(&start, name));
    let (laptop, mut links) = (player(&start, "Annie"), Vec::new());
    for day in 0..3 {
        start.wait_days(1);
        for (place, browser) in family.iter().chain([&laptop]).enumerate() {
            links.push(win(browser, 1 + (day + place) % 5).send());
        }
        paste(&family[day], &links.join(" "));
        links.push(table_link(&family[day]));
        Page::open(&family[day + 1], "#/settings").act(Action::Sign(format!("Name {day}")));
        Page::open(&laptop, "#/settings").import(export(&mut family[0].storage()));
    }
    links
}

#[test]
fn any_order_and_repetition_of_links_gives_the_same_table() {
    let links = family_links();
    let filed = |batches: &[Vec<&str>]| {
        let me = Browser::default();
        me.wait_days(3);
        batches.iter().for_each(|batch| _ = paste(&me, &batch.join("\n")));
        (rows(&me), me.items())
    };
    let expected = filed(&[links.iter().map(String::as_str).collect()]);
    assert_eq!(expected.0.len(), 5, "the two devices are one friend");
    proptest!(ProptestConfig { cases: 40, ..config() }, |(seed: u64, size in 1..8usize)| {
        let (random, mut mixed) = (&mut Random(seed), Vec::from_iter(links.iter().map(String::as_str)));
        (0..size).for_each(|_| mixed.push(&links[random.below(links.len())]));
        random.shuffle(&mut mixed);
        prop_assert_eq!(&filed(&Vec::from_iter(mixed.chunks(size).map(<[_]>::to_vec))), &expected);
    });
}

#[test]
fn a_backup_with_friends_is_one_that_the_last_release_refuses() {
    let me = player(&Browser::default(), "Me");
    win(&me, 2).send();
    assert!(export(&mut me.storage()).contains(r#""version":1,"#));
    paste(&me, &made_up(1, "Ann", 3, false));
    assert!(export(&mut me.storage()).contains(r#""version":5,"#));
}
