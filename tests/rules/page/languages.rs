//! Playing in more than one language.

use super::tab::{Page, challenge};
use crate::support::{Browser, language};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hunch::Status;
use hunch::coach::protocol::Finding;
use hunch::games::Kind;
use hunch::page::screens::external_game::ExternalGameAction;
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::page::screens::settings::SettingsAction;
use hunch::page::{Action, Download, Effect, Screen};
use hunch::player::games::saved_games::SavedGames;
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::store::backup::export;

fn choose(page: &mut Page, setting: Setting, code: &str) {
    page.act(Action::Choose(setting, Choice::In(language(code))));
}

fn words_in(page: &Page) -> &'static str {
    page.activity().setup().game.language().code()
}

/// Returns a browser whose player has chosen Spanish words.
fn spanish() -> Browser {
    let browser = Browser::default();
    choose(&mut Page::open(&browser, "#/settings"), Setting::WordsLanguage, "es");
    browser
}

#[test]
fn the_page_and_the_words_are_chosen_apart() {
    let browser = spanish();
    let mut page = Page::online(&browser, "#/words");
    let hint = |page: &Page| page.state.page.text().hint();
    assert_eq!((words_in(&page), hint(&page)), ("es", "Hint"));
    choose(&mut page, Setting::PageLanguage, "de");
    page.act(Action::Fetched(Download::Catalogue(language("de")), Some("<html>\n".into())));
    assert_eq!(page.state.page.failed_language(), Some(language("de")));
    page.effects.clear();
    page.act(Action::Retry);
    page.deliver();
    assert_eq!((words_in(&page), hint(&page)), ("es", "Tipp"));
}

#[test]
fn an_english_player_fetches_nothing() {
    for hash in ["", "#/today", "#/settings", "#/words/daily"] {
        let page = Page::open(&Browser::default(), hash);
        assert!(!page.effects.iter().any(|effect| matches!(effect, Effect::Fetch(_))), "{hash}");
    }
}

#[test]
fn a_game_in_progress_keeps_its_language_and_the_next_has_the_new_one() {
    let browser = Browser::default();
    Page::open(&browser, "#/words").play(&["fuzzy"]);
    choose(&mut Page::open(&browser, "#/settings"), Setting::WordsLanguage, "fr");
    let mut page = Page::online(&browser, "#/words");
    assert_eq!((words_in(&page), page.guesses()), ("en", vec!["fuzzy"]));
    page.act(PlayAction::NewGame);
    page.deliver();
    assert_eq!(words_in(&page), "fr");
}

#[test]
fn old_links_and_dailies_stay_english() {
    let old = format!("#/words/challenge/{}", URL_SAFE_NO_PAD.encode("secret=those&lang=es&own=1"));
    for hash in ["#/words/daily", "#/words/daily/2026-01-01", &old] {
        let page = Page::online(&spanish(), hash);
        assert_eq!((words_in(&page), page.activity().setup().is_own()), ("en", false));
    }
}

#[test]
fn each_language_has_its_own_daily_and_streak() {
    let browser = spanish();
    Page::online(&browser, "#/words/daily").win_after(&["hotel"]);
    let mut page = Page::online(&browser, "#/words/es/daily");
    assert_eq!(
        (page.activity().status(), page.state.page.day.dailies.done_of().0),
        (Status::Started, 0)
    );
    page.win_after(&["hotel"]);
    assert!(page.share_text().starts_with("Hunch Words #161 · Español · 2/6"));
    assert_eq!(SavedGames::load(&mut browser.storage(), Kind::Words).results.len(), 2);

    browser.wait_days(1);
    for (hash, streak) in [("#/words/es/daily", 2), ("#/words/de/daily", 1)] {
        let mut page = Page::online(&browser, hash);
        page.win_after(&[]);
        assert_eq!(page.board().tally.as_ref().unwrap().streak, streak);
    }
}

#[test]
fn a_challenge_to_a_daily_finds_it_once_its_words_have_come() {
    let mut friend = Page::online(&spanish(), "#/words/es/daily");
    friend.win_after(&["árbol"]);
    let browser = Browser::default();
    let link = friend.send();
    Page::online(&browser, &link).win_after(&[]);
    assert_eq!(Page::online(&browser, "#/words/es/daily").activity().status(), Status::Won);
}

#[test]
fn only_what_an_older_release_would_misread_is_in_a_newer_version() {
    let browser = Browser::default();
    Page::open(&browser, "#/words/daily").win_after(&[]);
    assert!(export(&mut browser.storage()).contains(r#""version":1,"#));
    Page::online(&browser, &challenge("words", "lang=es&secret=señor")).play(&["niñez"]);
    Page::online(&browser, &challenge("words", "own=1&secret=priya")).play(&["priya"]);
    choose(&mut Page::open(&browser, "#/settings"), Setting::WordsLanguage, "de");
    Page::online(&browser, "#/words/assistant").play(&["höhle"]);
    let mut drill = Page::online(&browser, "#/words/practice/trap");
    drill.hear_out();
    drill.deliver();
    drill.hear_out();
    drill.play(&["schön"]);
    drill.hear_out();
    let is_new = |line: &&String| line.contains("lang=") || line.contains("own=");
    let lines = browser.values("");
    assert_eq!(lines.iter().filter(is_new).count(), 4, "{lines:?}");
    assert!(lines.iter().all(|line| is_new(&line) == line.starts_with("v=3&")), "{lines:?}");

    let (file, other) = (export(&mut browser.storage()), browser.other_device());
    Page::open(&other, "#/settings").act(SettingsAction::Import(Ok(file.clone())));
    assert!(file.contains(r#""version":3,"#));
    assert_eq!(export(&mut other.storage()), file);
}

#[test]
fn the_coach_plays_reviews_and_reads_pasted_games_in_each_language() {
    for code in ["es", "fr", "de", "pt", "it", "nl"] {
        let mut page = Page::online(&Browser::default(), &format!("#/words/{code}/daily"));
        page.act(Action::Choose(Setting::HintWarning, Choice::Closed));
        page.act(Action::Choose(Setting::DailyRule, Choice::Rule(hunch::games::Strictness::Hard)));
        while !page.activity().status().is_over() {
            page.act(Move::Ask(Asked::NUDGE));
            page.hear_out();
            let Some(Finding::Advice(advice)) = page.state.page.coach.answer() else {
                panic!("{code}")
            };
            page.play(&[&advice.best.unwrap().guess.to_string()]);
        }
        page.hear_out();
        assert_eq!(page.activity().status(), Status::Won);
        assert_eq!(page.review().unwrap().balance().unwrap().skill_score, 100);
    }
    let mut page = Page::online(&spanish(), "#/words/review");
    page.act(ExternalGameAction::Guesses("1. ÁRBOL\n2. sen\u{303}or".into()));
    page.act(ExternalGameAction::Review);
    let Screen::Review(review) = page.state.screen() else { panic!("no review") };
    assert_eq!(review.finished.game.round.revealed().unwrap().to_string(), "señor");
}
