//! A record that is brought from another game, and games that are reviewed from elsewhere.

use super::friends::{paste, player, table, win};
use super::tab::Page;
use super::transfer::{streak, transfer};
use crate::support::Browser;
use hunch::format::token;
use hunch::games::Kind;
use hunch::page::Screen;
use hunch::page::screens::play::Move;
use hunch::page::screens::record::{LAST_DAY, RecordAction, RecordForm};
use hunch::page::screens::review::ReviewAction;
use hunch::page::screens::statistics::Figures;
use hunch::player::store::backup::export;
use hunch::text::Text;

const FILE: &str = r#"{"gamesPlayed":80,"gamesWon":77,"currentStreak":11,"maxStreak":30,
    "guesses":{"1":0,"2":4,"3":21,"4":30,"5":15,"6":7,"fail":3}}"#;

fn form(page: &Page) -> &RecordForm {
    let Screen::Record(form) = page.state.screen() else { panic!("no form") };
    form
}

fn figures(page: &Page) -> &Figures {
    let Screen::Statistics(statistics) = page.state.screen() else { panic!("no statistics") };
    &statistics.figures
}

/// Imports a file of statistics, and returns the page at the form.
fn filled(browser: &Browser, file: &str) -> Page {
    let mut page = Page::open(browser, "#/settings");
    page.import(file.into());
    page
}

fn bring(browser: &Browser) {
    filled(browser, FILE).act(RecordAction::Save);
}

/// Returns the games played and won, and the current and best streaks.
fn shown(browser: &Browser) -> [u32; 4] {
    let page = Page::open(browser, "#/stats/words");
    let Figures { totals, daily_streak, .. } = figures(&page);
    [totals.played, totals.won, daily_streak.current, daily_streak.best]
}

#[test]
fn a_file_of_statistics_fills_the_form_however_it_was_saved() {
    let as_text = serde_json::to_string(FILE).unwrap();
    let (nested, dumped) =
        (format!(r#"{{"game":{{"stats":{FILE}}}}}"#), format!(r#"{{"statistics":{as_text}}}"#));
    for file in [FILE, &nested, &dumped, &as_text, &FILE.replace(":80", r#":"80""#)] {
        let browser = Browser::default();
        let fields = form(&filled(&browser, file)).fields.join(" ");
        assert_eq!(fields, "80 77 11 30 0 4 21 30 15 7 2026-06-09", "{file}");
        assert_eq!(shown(&browser), [0; 4], "nothing counts until it is saved");
        assert_eq!(form(&Page::open(&browser, "#/record")).fields.join(" "), fields);
    }
}

#[test]
fn figures_that_cannot_agree_are_refused_with_the_cause() {
    for (place, typed, cause) in [
        (0, "70", "There are more games won (77) than played (70)."),
        (
            1,
            "76",
            "The wins in one to six guesses add up to 77, but the games won are 76. They must be the same.",
        ),
        (2, "31", "The current streak (31) is longer than the best streak (30)."),
        (3, "78", "The best streak (78) is longer than the number of games won (77)."),
        (0, "-80", "“Games played” must be a whole number from 0 to 99,999, not “-80”."),
        (5, "4.5", "“Won in 2” must be a whole number from 0 to 99,999, not “4.5”."),
        (LAST_DAY, "2026-06-11", "The last day of the streak must be today or earlier."),
    ] {
        let browser = Browser::default();
        let mut page = filled(&browser, FILE);
        page.act(RecordAction::Type(place, typed.into()));
        page.act(RecordAction::Save);
        let error = form(&page).error.unwrap();
        assert_eq!(error.message(form(&page), Text::ENGLISH), cause);
        assert_eq!(shown(&browser), [0; 4]);
    }
}

#[test]
fn a_brought_streak_goes_on_with_the_next_daily_today_or_tomorrow() {
    for (days, wins, current) in
        [(0, 0, 11), (0, 1, 12), (1, 0, 11), (1, 3, 14), (2, 0, 0), (2, 1, 1)]
    {
        let browser = Browser::default();
        bring(&browser);
        browser.wait_days(days);
        for day in 0..wins {
            browser.wait_days(i32::from(day > 0));
            win(&browser, 3);
        }
        assert_eq!(shown(&browser), [80 + wins, 77 + wins, current, 30], "{days} {wins}");
    }
}

#[test]
fn days_that_were_played_in_both_games_count_once_and_an_earlier_loss_ends_nothing() {
    let browser = Browser::default();
    win(&browser, 2);
    browser.wait_days(1);
    let mut page = Page::open(&browser, "#/words/daily");
    page.play(&["fuzzy"]);
    page.act(Move::GiveUp);
    bring(&browser);
    assert_eq!(shown(&browser), [82, 78, 11, 30]);
    browser.wait_days(1);
    page = Page::open(&browser, "#/words/daily");
    page.play(&["fuzzy"]);
    page.act(Move::GiveUp);
    assert_eq!(shown(&browser)[2], 0);
}

#[test]
fn a_record_is_edited_removed_and_never_counted_twice() {
    let phone = player(&Browser::default(), "Sam");
    let laptop = phone.other_device();
    [&phone, &laptop].into_iter().for_each(bring);
    let mut page = Page::open(&phone, "#/record");
    page.act(RecordAction::Type(0, "1,024".into()));
    page.act(RecordAction::Save);
    let link = win(&phone, 3).send();
    transfer(&laptop, &phone);
    transfer(&phone, &laptop);
    Page::open(&laptop, "#/settings").import(export(&mut phone.storage()));
    assert_eq!([shown(&phone), shown(&laptop)], [[1025, 78, 12, 30]; 2]);
    assert_eq!(
        figures(&Page::open(&phone, "#/stats/words")).totals.wins_by_turn,
        [0, 4, 22, 30, 15, 7]
    );
    assert_eq!(figures(&Page::open(&phone, "#/stats/pegs")).totals.played, 0);

    let friend = phone.other_device();
    paste(&friend, &link);
    assert_eq!(table(&friend), ["Sam 3"]);
    Page::open(&phone, "#/record").act(RecordAction::Remove);
    assert_eq!((shown(&phone), streak(&phone, Kind::Words.into()).current), ([1, 1, 1, 1], 1));
}

#[test]
fn a_game_from_elsewhere_feeds_skill_and_habits_only_when_asked() {
    let browser = Browser::default();
    let link =
        format!("#/words/review/{}", token::write("secret=boats&guesses=fuzzy.jazzy.toads.boats"));
    let counted = |browser: &Browser| {
        let mut page = Page::open(browser, "#/stats/words");
        page.hear_out();
        let Figures { recent, totals, .. } = figures(&page);
        (
            Vec::from_iter(recent.trend().iter().map(|it| it.skill)),
            recent.habit_costs().is_empty(),
            totals.played,
        )
    };
    let mut review = Page::open(&browser, &link);
    review.hear_out();
    let skill = review.review().unwrap().balance().unwrap().skill_score;
    assert_eq!(counted(&browser), (vec![], true, 0));
    review.act(ReviewAction::Count(true));
    let moved = browser.other_device();
    Page::open(&moved, "#/settings").import(export(&mut browser.storage()));
    assert_eq!(
        [counted(&browser), counted(&moved)],
        [(vec![skill], false, 0), (vec![skill], false, 0)]
    );
    assert_eq!(Page::open(&browser, &link).reviewing().is_counted, Some(true));
    review.act(ReviewAction::Count(false));
    assert_eq!(counted(&browser), (vec![], true, 0));
}
