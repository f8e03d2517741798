//! A day's visit: Today, the way from one daily puzzle to the next, and the morning after.

use super::tab::{Page, free_numbers};
use crate::support::{Browser, date};
use hunch::Status;
use hunch::format::Route;
use hunch::games::{Kind, Strictness};
use hunch::page::screens::play::{Move, Note, PlayAction};
use hunch::page::screens::settings::SettingsAction;
use hunch::page::screens::today::{Today, TodayAction};
use hunch::page::{Action, Screen};
use hunch::play::daily;
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::store::backup::export;

const WORDS: &str = "#/words/daily";

fn today(page: &Page) -> &Today {
    let Screen::Today(today) = page.state.screen() else { panic!("not Today") };
    today
}

fn choose_rule(page: &mut Page, rule: Strictness) {
    page.act(Action::Choose(Setting::DailyRule, Choice::Rule(rule)));
}

fn rule(page: &Page) -> Strictness {
    page.activity().setup().strictness()
}

#[test]
fn each_daily_leads_to_the_next_and_one_message_shares_them_all() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/pegs/daily");
    for (done, next) in [(1, Some(Kind::Words)), (2, Some(Kind::Numbers)), (3, None)] {
        page.win_after(&[]);
        assert_eq!(
            (page.state.page.day.dailies.done_of().0, page.board().onward(&page.state.page)),
            (done, Some(next.map_or(Route::Today, |kind| Route::Daily(kind.into(), None))))
        );
        page.act(Move::Enter);
    }
    let mut page = Page::open(&browser, "#/today");
    let shared = page.shared_by(TodayAction::Share);
    let (text, link) = shared.rsplit_once('\n').unwrap();
    assert!(link.starts_with("#/results/words_161-"), "{link}");
    let without_skill = text.lines().map(|line| line.split(" · Skill ").next().unwrap());
    assert_eq!(
        without_skill.collect::<Vec<_>>().join("|"),
        "Hunch #161|🔵 Words · 1/6|🔵 Pegs · 1/10|🔵 Numbers · 1 (par 10)"
    );
    assert_eq!(text.matches(" · Skill ").count(), 3);
}

#[test]
fn a_card_has_the_week_and_the_streak_and_turns_at_midnight() {
    let browser = Browser::default();
    for is_played in [true, false, true, true] {
        browser.wait_days(1);
        if is_played {
            Page::open(&browser, WORDS).win_after(&[]);
        }
    }
    let card = |page: &Page| {
        let card = &today(page).cards[0];
        let days = card.week.iter().map(|day| if day.1.is_some() { 'w' } else { '-' });
        (days.collect::<String>(), card.streak, page.state.page.day.dailies.done_of().0)
    };
    let mut page = Page::open(&browser, "#/today");
    assert_eq!(card(&page), ("---w-ww".into(), 2, 1));
    browser.wait_days(1);
    page.act(Action::Tick);
    assert_eq!(card(&page), ("--w-ww-".into(), 2, 0));
}

#[test]
fn a_daily_that_is_left_is_said_to_wait_and_is_offered_the_next_day() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, WORDS);
    page.play(&["fuzzy"]);
    page.act(PlayAction::NewGame);
    assert_eq!(page.board().note, Some(Note::DailyLeft));
    let offered = [(); 2].map(|()| {
        browser.wait_days(1);
        today(&Page::open(&browser, "#/today")).cards[0].left_unfinished()
    });
    assert_eq!(offered, [Some(date("2026-06-10")), None]);
}

#[test]
fn days_are_counted_across_months_and_years() {
    for (day, before) in [("2028-03-01", "2028-02-29"), ("2027-01-01", "2026-12-31")] {
        assert_eq!(date(day).previous(), Some(date(before)));
    }
    let numbers = ["2026-01-01", "2026-12-26"].map(|day| daily::number(date(day)));
    assert_eq!(numbers, [Some(1), Some(360)]);
}

#[test]
fn yesterdays_free_game_gives_way_only_if_it_is_over() {
    for (guesses, kept) in [(&["50", "42"][..], 0), (&["50"], 1)] {
        let (browser, _) = free_numbers(guesses);
        assert_eq!(Page::open(&browser, "#/numbers").guesses(), guesses);
        browser.wait_days(1);
        assert_eq!(Page::open(&browser, "#/numbers").guesses().len(), kept);
        assert_eq!(browser.past().len(), 1 - kept);
    }
}

#[test]
fn the_rule_of_the_daily_is_remembered_shared_and_fixed_by_the_first_guess() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, WORDS);
    let secret = page.activity().round().unwrap().puzzle().secret;
    page.press(["f", "u"]);
    choose_rule(&mut page, Strictness::Strict);
    assert_eq!((rule(&page), &*page.draft()), (Strictness::Strict, "fu"));
    page.play(&["fuzzy"]);
    choose_rule(&mut page, Strictness::Hard);
    let mut page = Page::open(&browser, WORDS);
    assert_eq!(page.activity().round().unwrap().puzzle().secret, secret);
    page.win_after(&["fuzzy", "dizzy"]);
    assert!(page.share_text().starts_with("Hunch Words #161 · strict · 2/6"));

    browser.wait_days(1);
    assert_eq!(rule(&Page::open(&browser, WORDS)), Strictness::Hard);
    assert_eq!(rule(&Page::open(&browser, "#/pegs/daily")), Strictness::Normal);
}

#[test]
fn a_daily_under_two_rules_on_two_devices_is_one_result() {
    let phone = Browser::default();
    let laptop = phone.other_device();
    Page::open(&laptop, WORDS).play(&["vivid"]);
    let mut page = Page::open(&phone, WORDS);
    choose_rule(&mut page, Strictness::Hard);
    page.win_after(&[]);
    Page::open(&laptop, "#/settings").act(SettingsAction::Import(Ok(export(&mut phone.storage()))));
    let page = Page::open(&laptop, WORDS);
    assert_eq!((page.activity().status(), rule(&page)), (Status::Won, Strictness::Hard));
    assert_eq!(page.board().tally.as_ref().unwrap().wins_by_turn.iter().sum::<u32>(), 1);
}

#[test]
fn a_shared_result_has_the_skill_and_what_each_guess_left() {
    let link = super::tab::challenge("pegs", "secret=0123");
    let mut page = Page::open(&Browser::default(), &link);
    page.win_after(&["5555", "4444"]);
    page.hear_out();
    let skill = page.review().unwrap().balance().unwrap().skill_score;
    let rows = "➖➖➖➖ 625 left\n➖➖➖➖ 256 left\n🔵🔵🔵🔵";
    assert_eq!(page.share_text(), format!("Hunch Pegs · 4×6 · 3/10 · Skill {skill}\n{rows}"));
}
