//! Pass the phone, and the game in which the coach guesses.

use super::tab::Page;
use crate::support::{Browser, code};
use hunch::Status;
use hunch::page::screens::play::clues::Stage;
use hunch::page::screens::play::guessing::Source;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::player::items::pass_the_phone::PassThePhone;
use hunch::scoring::Clue;

fn pass_the_phone(page: &Page) -> &PassThePhone {
    let Source::PassThePhone(game) = page.source() else { panic!("no match") };
    game
}

/// Answers the coach's guesses as for some secret, but for one turn as for another.
fn answer(page: &mut Page, secret: &str, slip: Option<(usize, &str)>) {
    page.hear_out();
    while let Stage::Asking { turn, .. } = page.coach_guessing().stage {
        let coach_guesses = &page.coach_guessing().game;
        let meant = slip.filter(|it| it.0 == coach_guesses.turns.len()).map_or(secret, |it| it.1);
        page.act(Move::Answer(coach_guesses.setup.game.score(&turn.guess, &code(meant))));
        page.hear_out();
    }
}

#[test]
fn the_players_swap_and_the_score_runs_on() {
    let mut page = Page::open(&Browser::default(), "#/words/pass");
    page.play(&["those", "crane", "those"]);
    assert_eq!(pass_the_phone(&page).scores(), [0, 5]);
    page.act(Move::Swap);
    page.play(&["light", "crane", "those", "moist", "fuzzy", "vivid", "queen"]);
    assert_eq!((page.activity().status(), pass_the_phone(&page).scores()), (Status::Lost, [0, 5]));
    page.act(Move::Swap);
    page.play(&["crane", "crane"]);
    assert_eq!(pass_the_phone(&page).scores(), [0, 11]);
    page.act(PlayAction::NewGame);
    assert_eq!(pass_the_phone(&page).scores(), [0, 0]);
    page.act(Move::Undo);
    assert_eq!(pass_the_phone(&page).scores(), [0, 11]);
}

#[test]
fn a_secret_that_is_not_listed_takes_a_second_enter() {
    let mut page = Page::open(&Browser::default(), "#/words/pass");
    page.play(&["priya"]);
    assert_eq!(pass_the_phone(&page).round, None);
    page.act(Move::Enter);
    page.play(&["prita", "priya"]);
    assert_eq!(page.activity().status(), Status::Won);
}

#[test]
fn a_second_tab_cannot_overwrite_the_match() {
    let browser = Browser::default();
    let [mut first, mut second] = [(); 2].map(|()| Page::open(&browser, "#/numbers/pass"));
    first.play(&["42", "50"]);
    second.play(&["7"]);
    assert_eq!((second.guesses(), pass_the_phone(&second)), (vec!["50"], pass_the_phone(&first)));
}

#[test]
fn the_coach_points_at_the_clue_that_slipped_and_plays_on() {
    for (game, secret, other) in
        [("words", "those", "blimp"), ("pegs", "0123", "5555"), ("numbers", "7", "99")]
    {
        let mut page = Page::open(&Browser::default(), &format!("#/{game}/yours"));
        answer(&mut page, secret, Some((0, other)));
        assert_eq!(page.coach_guessing().stage, Stage::Stumped, "{game}");
        page.play(&[secret]);
        let coach_guesses = page.coach_guessing().game.clone();
        let right = coach_guesses.setup.game.score(&coach_guesses.turns[0].guess, &code(secret));
        assert_eq!(page.coach_guessing().stage, Stage::Slipped(0, right));
        page.act(Move::Mend);
        answer(&mut page, secret, None);
        assert_eq!(page.coach_guessing().game.secret(), Some(code(secret)));
        assert_eq!(page.activity().status(), Status::Won);
    }
}

#[test]
fn a_word_that_the_coach_does_not_know_beats_it() {
    let mut page = Page::open(&Browser::default(), "#/words/yours");
    answer(&mut page, "priya", None);
    page.play(&["priya"]);
    page.act(Move::Enter);
    assert_eq!(
        (page.coach_guessing().stage, page.activity().status()),
        (Stage::Over, Status::Lost)
    );
}

#[test]
fn checking_clues_that_are_right_does_not_end_the_game() {
    let mut page = Page::open(&Browser::default(), "#/numbers/yours");
    for made in [Move::Answer(Clue::High), Move::GiveUp] {
        page.hear_out();
        page.act(made);
    }
    page.play(&["7"]);
    page.hear_out();
    let answering = page.coach_guessing();
    assert!(answering.is_reassured);
    assert_eq!((answering.remaining(), answering.game.told), (Some(49), None));
}

#[test]
fn the_field_shrinks_and_an_answer_can_be_taken_back() {
    let mut page = Page::open(&Browser::default(), "#/numbers/yours");
    let mut counts = Vec::new();
    for made in [Move::Answer(Clue::High), Move::Answer(Clue::High), Move::Undo, Move::Undo] {
        page.hear_out();
        page.act(made);
        page.hear_out();
        counts.extend(page.coach_guessing().remaining());
    }
    assert_eq!(counts, [49, 24, 49, 100]);
}
