//! What the player has chosen is not dropped, and what they have typed is not changed.

use super::tab::{Page, challenge};
use crate::support::{Browser, language, published, setup};
use hunch::Status;
use hunch::games::{Edit, Kind, Series, Values};
use hunch::page::screens::play::clues::Stage;
use hunch::page::screens::play::{Asked, Input, Move, PlayAction};
use hunch::page::{Action, Change, Download, Effect, first_weekday};
use hunch::player::games::saved_games::SavedGames;
use hunch::player::items::settings::{Choice, Setting};

fn choose_words(page: &mut Page, code: &str) {
    page.act(Action::Choose(Setting::WordsLanguage, Choice::In(language(code))));
}

/// Returns the languages of the board and of the setting.
fn languages(page: &Page) -> [&'static str; 2] {
    [page.activity().setup().game.language().code(), page.state.page.series().language.code()]
}

fn type_in(page: &mut Page, text: &str) {
    page.press(text.split_inclusive(|_| true));
}

fn message(page: &Page) -> String {
    page.view().message.text()
}

#[test]
fn every_new_game_is_in_the_chosen_language_and_none_changes_it() {
    let through_the_sheet = [PlayAction::OpenSheet, PlayAction::Start];
    for hash in ["#/words", "#/words/pass", "#/words/yours", "#/words/assistant"] {
        for actions in [&[PlayAction::NewGame][..], &through_the_sheet] {
            let mut page = Page::online(&Browser::default(), hash);
            page.hear_out();
            page.play(&["fuzzy"]);
            choose_words(&mut page, "es");
            actions.iter().for_each(|action| page.act(action.clone()));
            page.deliver();
            assert_eq!(languages(&page), ["es"; 2], "{hash} {actions:?}");
        }
    }
}

#[test]
fn a_change_of_language_in_the_sheet_loses_no_game() {
    let browser = Browser::default();
    let mut page = Page::online(&browser, "#/words");
    page.play(&["aahed"]);
    page.act(PlayAction::OpenSheet);
    let options = page.activity().setup().game.options().0;
    let parameter = options.iter().find(|it| it.0.values == Values::Language).unwrap().0;
    page.act(PlayAction::Fill(Change::Pick(parameter, language("es").index())));
    page.act(PlayAction::Start);
    assert_eq!((languages(&page), page.guesses()), (["en", "es"], vec!["aahed"]));
    assert!(message(&page).starts_with("Your game is kept."));
    page.act(PlayAction::NewGame);
    page.deliver();
    let games = SavedGames::load(&mut browser.storage(), Kind::Words);
    assert_eq!((languages(&page), games.results.len(), games.unfinished.len()), (["es"; 2], 0, 1));
}

#[test]
fn a_streak_names_its_language_once_there_are_two() {
    let browser = Browser::default();
    let named = || {
        let page = Page::online(&browser, "#/today").state.page;
        [Kind::Words, Kind::Pegs].map(|kind| page.streak_language(Series::from(kind)))
    };
    Page::online(&browser, "#/words/daily").win_after(&[]);
    assert_eq!(named(), ["", ""]);
    Page::online(&browser, "#/words/es/daily").win_after(&[]);
    assert_eq!(named(), ["English", ""]);
}

#[test]
fn a_daily_is_begun_by_a_guess_and_not_by_a_letter() {
    for (has_guess, is_on_time) in [(false, false), (true, true)] {
        let browser = Browser::default();
        let mut page = Page::open(&browser, "#/words/daily");
        page.press(["a", "Backspace"]);
        page.play(if has_guess { &["aahed"] } else { &[] });
        browser.wait_days(2);
        Page::open(&browser, "#/words/daily/2026-06-10").win_after(&[]);
        let games = SavedGames::load(&mut browser.storage(), Kind::Words);
        assert_eq!(games.results[0].is_on_time(), is_on_time);
    }
}

#[test]
fn a_sign_in_page_is_not_taken_for_the_meanings() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=crane"));
    let meanings = Download::Meanings(5.into());
    let answer = |page: &mut Page, text: String| {
        let asked = page.effects.iter().position(|it| *it == Effect::Fetch(meanings));
        page.effects.remove(asked.expect("a request for the meanings"));
        page.act(Action::Fetched(meanings, Some(text)));
    };
    page.play(&["moist"]);
    answer(&mut page, "<html><p>Sign in | Café Wi-Fi".into());
    page.play(&["crane"]);
    answer(&mut page, published(&meanings.name()));
    assert!(page.view().card.unwrap().definition.is_some());
}

#[test]
fn a_double_tap_does_not_overrule_a_warning_and_a_round_can_be_set_again() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/words/pass");
    browser.set_pace(20);
    page.play(&["housr"]);
    page.act(Move::Enter);
    assert!(page.activity().round().is_none() && message(&page).contains("not in the word list"));
    browser.set_pace(1000);
    page.act(Move::Enter);
    page.play(&["crane"]);
    page.act(Move::SetAgain);
    assert!(page.draft().is_empty() && message(&page).starts_with("Player 1, enter a secret"));
    page.act(Move::Undo);
    assert_eq!(page.guesses(), ["crane"]);
}

#[test]
fn a_secret_is_never_cut_short_or_closed_up() {
    for (hash, typed, cause) in [
        ("#/words/compose", "maximilianus", "too long"),
        ("#/words/compose", "mary jane", "no space"),
        ("#/words/pass", "houses", "Too many letters"),
    ] {
        for is_pasted in [false, true] {
            let mut page = Page::online(&Browser::default(), hash);
            match is_pasted {
                true => page.act(Move::Input(Input::Paste(typed.into()))),
                false => _ = (type_in(&mut page, typed), page.act(Move::Enter)),
            }
            assert!(page.board().panel.invitation.is_none() && page.activity().round().is_none());
            assert!(message(&page).contains(cause), "{typed}: {}", message(&page));
        }
    }
}

#[test]
fn a_friends_secret_keeps_its_accents() {
    for is_pasted in [false, true] {
        let mut page = Page::online(&Browser::default(), "#/words/compose");
        type_in(&mut page, "é");
        page.act(Move::from(Edit::Delete));
        match is_pasted {
            true => page.act(Move::Input(Input::Paste("José".into()))),
            false => type_in(&mut page, "josé"),
        }
        page.act(Move::Enter);
        page.deliver();
        assert!(message(&page).starts_with("JOSÉ is not in our word list"), "{}", message(&page));
        let (link, friends) = (page.invitation().unwrap(), Browser::default());
        let mut friend = Page::online(&friends, &link);
        friend.play(&["aaaa", "bbbb", "cccc", "dddd", "eeee", "ffff"]);
        assert!(message(&friend).ends_with("The word was JOSÉ."), "{}", message(&friend));
        let saved = SavedGames::load(&mut friends.storage(), Kind::Words).records();
        assert_eq!(saved[0].spelling.as_ref().unwrap().text, "JOSÉ");
    }
}

#[test]
fn the_limit_of_pegs_follows_its_size() {
    let limit = |pegs, colours| {
        setup(Kind::Pegs, &format!("pegs={pegs}&colours={colours}")).suggested_limit().unwrap()
    };
    assert_eq!([(4, 6), (5, 8), (6, 10)].map(|(pegs, colours)| limit(pegs, colours)), [10, 12, 16]);
    for (pegs, colours) in (2..6).flat_map(|pegs| (2..10).map(move |colours| (pegs, colours))) {
        assert!(limit(pegs, colours) <= limit(pegs + 1, colours).min(limit(pegs, colours + 1)));
    }
}

#[test]
fn a_clue_is_entered_once_it_is_tapped_or_confirmed_whatever_its_value() {
    let tapped_round = vec![Move::Cycle(1, 0); 3];
    for moves in [vec![Move::Confirm], vec![Move::Ask(Asked::NUDGE)], tapped_round] {
        let browser = Browser::default();
        let mut page = Page::open(&browser, "#/numbers/assistant");
        page.play(&["50"]);
        page.act(Move::Cycle(0, 0));
        page.play(&["75"]);
        let mut page = Page::open(&browser, "#/numbers/assistant");
        assert_eq!(page.view().panel.unset, Some(2));
        moves.into_iter().for_each(|made| page.act(made));
        let mut page = Page::open(&browser, "#/numbers/assistant");
        page.hear_out();
        assert!(page.view().clue_list.unwrap().rows.iter().all(|row| row.is_conflict));
    }
}

#[test]
fn the_coach_asks_about_an_unlisted_secret_before_it_blames_a_clue() {
    let mut page = Page::open(&Browser::default(), "#/words/yours");
    page.hear_out();
    page.act(Move::Enter);
    page.hear_out();
    page.act(Move::GiveUp);
    page.play(&["slatr"]);
    assert_eq!(page.coach_guessing().stage, Stage::Telling);
    assert!(message(&page).starts_with("SLATR is not in the word list. Is that how"));
    page.act(Move::Enter);
    assert!(matches!(page.coach_guessing().stage, Stage::Slipped(0, _)));
}

#[test]
fn a_review_of_the_coachs_guesses_knows_whose_they_are() {
    let mut page = Page::open(&Browser::default(), "#/numbers/yours");
    page.hear_out();
    page.act(Move::Answer(hunch::scoring::Clue::Correct));
    assert_eq!(page.activity().status(), Status::Won);
    page.act(PlayAction::Review);
    let linked = Page::open(&Browser::default(), &page.pushed());
    assert!(linked.reviewing().finished.game.is_coachs);
    assert_eq!(linked.reviewing().back(), "#/numbers/yours");
}

#[test]
fn a_week_begins_as_it_does_in_the_players_region() {
    assert_eq!(["US", "BR", "GB", "DE", "EG", ""].map(first_weekday), [6, 6, 0, 0, 5, 0]);
}
