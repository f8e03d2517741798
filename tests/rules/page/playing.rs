//! A game that counts, and moving between screens.

use super::tab::{Page, challenge, free_numbers};
use crate::support::{Browser, code, config, setup};
use hunch::Status;
use hunch::coach::protocol::Finding;
use hunch::games::{Edit, Kind, Objection};
use hunch::page::screens::play::{Asked, Input, Move, Note, PlayAction};
use hunch::page::screens::problem::Problem;
use hunch::page::screens::review::ReviewAction;
use hunch::page::{Action, Effect, Purpose, Redraw, Screen, Typed};
use hunch::play::Habit;
use hunch::player::store::backup::{Backup, export};
use proptest::prelude::*;

#[test]
fn a_refused_guess_stays_in_its_row_and_costs_no_turn() {
    let (_, page) = free_numbers(&["50", "50"]);
    let row = page.activity().row();
    assert_eq!(row.objection, Some(Objection::AlreadyTried(code("50"))));
    assert_eq!((page.guesses(), row.draft.text()), (vec!["50"], "50".into()));
}

#[test]
fn text_that_is_no_number_is_refused_however_soon_it_follows_a_guess() {
    let (browser, mut page) = free_numbers(&[]);
    browser.set_pace(0);
    page.play(&["50"]);
    page.act(Move::Enter);
    assert_eq!(page.activity().row().objection, None, "a double press is passed over");
    page.act(Move::Input(Input::Replace(Typed::Unreadable)));
    page.act(Move::Enter);
    let row = page.activity().row();
    assert_eq!((row.objection, row.is_rejected), (Some(Objection::Unreadable), true));
}

#[test]
fn enter_starts_the_next_game_unless_it_ends_a_guess_typed_past_the_end() {
    let (browser, mut page) = free_numbers(&["42"]);
    page.act(Move::from(Edit::Type('7')));
    page.act(Move::Enter);
    assert_eq!(page.activity().status(), Status::Won);
    page.act(Move::Enter);
    assert_eq!((page.activity().status(), browser.past().len()), (Status::Started, 1));
}

#[test]
fn a_new_game_gives_up_the_old_one_until_it_is_undone() {
    let (browser, mut page) = free_numbers(&["50"]);
    page.press(["2"]);
    let old = page.activity().record().cloned();
    page.act(PlayAction::NewGame);
    let past = browser.past();
    assert_eq!(
        (past.len(), past[0].round.status(), past[0].round.is_given_up()),
        (1, Status::Lost, true)
    );
    assert_eq!(Page::open(&browser, "#/numbers").draft(), "");

    page.act(Move::Undo);
    let back = Page::open(&browser, "#/numbers");
    assert_eq!(
        (back.activity().record(), &*back.draft(), browser.past()),
        (old.as_ref(), "2", vec![])
    );

    page.act(Action::Start(setup(Kind::Numbers, "mode=adversary")));
    page.play(&["1"]);
    page.act(Move::Undo);
    assert_eq!(page.guesses(), ["1"], "a guess at the new game closes the way back");
}

#[test]
fn undo_never_overwrites_what_another_tab_has_played_since() {
    let (browser, mut page) = free_numbers(&["50"]);
    page.act(Action::Start(setup(Kind::Numbers, "mode=adversary")));
    Page::open(&browser, "#/numbers").play(&["7"]);
    page.act(Move::Undo);
    assert_eq!((page.guesses(), browser.past().len()), (vec!["7"], 1));
}

#[test]
fn a_key_redraws_only_its_row_unless_it_changes_something_else() {
    let redraws = |hash: &str, keys: &str| {
        let mut page = Page::open(&Browser::default(), hash);
        let redraw = |key| {
            page.press([key]);
            if page.redraw == Redraw::Row { 'r' } else { 'P' }
        };
        keys.split(' ').map(redraw).collect::<String>()
    };
    // Enter is refused, and the next key takes the refusal away.
    assert_eq!(redraws(&challenge("words", "secret=those"), "c r enter a n e enter m"), "rrPPrrPr");
    assert_eq!(redraws("#/pegs", "1 x 2 escape 2"), "rPPPr");
    assert_eq!(redraws("#/words/assistant", "c r backspace backspace"), "PrrP");
    assert_eq!(redraws("#/words/pass", "c r"), "rr");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..config() })]

    #[test]
    fn a_key_that_redraws_only_its_row_has_changed_nothing_else(
        steps in prop::collection::vec((any_action(), "[a-e1-4xph]|backspace|arrowleft|escape"), 40),
    ) {
        let mut page = Page::open(&Browser::default(), "");
        let shown = |page: &Page| {
            let mut view = page.view();
            // Only a tool for notes draws this.
            view.board.iter_mut().for_each(|board| board.marked_place = 0);
            (view.message.text(), view.board, view.panel.unset, view.panel.invitation, view.panel.exercise.map(|it| it.is_answered))
        };
        for (action, key) in steps {
            page.act(action);
            let made = page.state.play_screen().and_then(|it| Move::of_key(&it.activity.row().game, &key));
            if let Some(made) = made {
                let before = shown(&page);
                page.act(made);
                prop_assert!(page.redraw == Redraw::Page || shown(&page) == before);
            }
        }
    }
}

#[test]
fn a_double_tap_on_new_game_can_still_be_undone() {
    let (browser, mut page) = free_numbers(&["50"]);
    page.act(PlayAction::NewGame);
    page.act(PlayAction::NewGame);
    assert!(page.view().message.can_undo && browser.past()[0].round.is_given_up());
    page.act(Move::Undo);
    assert_eq!((page.guesses(), browser.past()), (vec!["50"], vec![]));
}

#[test]
fn the_end_of_a_challenge_leads_back_to_the_free_game() {
    let (_, mut page) = free_numbers(&["50"]);
    page.act(Action::Navigate(challenge("numbers", "secret=7")));
    page.play(&["7"]);
    assert!(page.board().is_free_game_waiting);
    page.act(PlayAction::PlayOn);
    assert_eq!((page.guesses(), page.board().note), (vec!["50"], Some(Note::GameResumed)));
    assert!(page.effects.contains(&Effect::PushAddress("#/numbers".into())));
}

#[test]
fn a_second_tab_follows_the_first() {
    let (browser, mut first) = free_numbers(&["50"]);
    let mut second = Page::open(&browser, "#/numbers");
    first.play(&["25"]);
    second.act(Action::Sync);
    assert_eq!(second.guesses(), ["50", "25"]);
}

#[test]
fn a_hint_marks_the_game_and_closes_at_the_next_guess() {
    let (_, mut page) = free_numbers(&["50"]);
    page.act(Move::Ask(Asked::NUDGE));
    page.hear_out();
    assert!(
        matches!(page.state.page.coach.answer(), Some(Finding::Advice(it)) if it.remaining.count == 49)
    );
    page.play(&["25"]);
    assert!(page.activity().record().unwrap().hinted);
    assert_eq!((page.board().panel.asked, page.state.page.coach.answer()), (Asked::Nothing, None));
}

#[test]
fn a_late_answer_to_an_earlier_question_is_dropped() {
    let (_, mut page) = free_numbers(&[]);
    page.act(Move::Ask(Asked::NUDGE));
    let late = page.replies();
    assert_eq!(late.len(), 1);
    page.play(&["50"]);
    page.act(Move::Ask(Asked::NUDGE));
    late.into_iter().for_each(|reply| page.act(reply));
    assert_eq!(page.state.page.coach.progress().finding, Finding::Pending);
}

#[test]
fn after_midnight_the_open_puzzle_takes_its_own_address() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/pegs/daily");
    assert_eq!(page.state.update(Action::Tick).effects, []);
    browser.wait_days(1);
    let dated = Effect::ReplaceAddress("#/pegs/daily/2026-06-10".into());
    assert_eq!(page.state.update(Action::Tick).effects, [dated]);
}

#[test]
fn an_address_with_no_board_says_why() {
    let problem = |hash| Page::open(&Browser::default(), hash).problem();
    assert!(matches!(problem("#/chess"), Problem::BrokenLink(_)));
    assert!(matches!(problem("#/words/daily/2026-06-11"), Problem::NoPuzzle(_)));
    assert!(matches!(problem("#/words/game/1f"), Problem::NotInHistory));
    assert!(matches!(problem(&challenge("words", "secret=zzzzz")), Problem::BrokenLink(_)));
}

#[test]
fn a_guess_in_another_tab_leaves_the_statistics_as_they_are_and_a_result_joins_them() {
    let (browser, mut game) = free_numbers(&["50"]);
    let mut page = Page::open(&browser, "#/stats/numbers");
    let mut synced = || {
        page.act(Action::Sync);
        let Screen::Statistics(shown) = page.state.screen() else { panic!("no statistics") };
        let open = Vec::from_iter(shown.games.unfinished.iter().map(|game| game.guesses));
        (page.redraw, open, shown.figures.totals.played)
    };
    Page::open(&browser, "#/words").play(&["fuzzy"]);
    assert_eq!(synced(), (Redraw::Nothing, vec![1], 0));
    game.play(&["25"]);
    assert_eq!(synced(), (Redraw::Page, vec![2], 0));
    game.play(&["42"]);
    assert_eq!(synced(), (Redraw::Page, vec![], 1));
}

#[test]
fn statistics_review_each_game_even_when_two_are_alike() {
    let browser = Browser::default();
    for _ in 0..2 {
        crate::support::start(&mut browser.tab(), &["1", "42"]);
    }
    let mut page = Page::open(&browser, "#/stats/numbers");
    page.hear_out();
    let Screen::Statistics(statistics) = page.state.screen() else { panic!("no statistics") };
    let skills: Vec<_> = statistics.figures.recent.trend().iter().map(|game| game.skill).collect();
    assert!(skills[0] < 100 && skills == [skills[0]; 2], "{skills:?}");
}

/// Returns actions from every screen, which need not make sense in the order in which they come.
fn any_action() -> impl Strategy<Value = Action> {
    let pages = ["", "/daily", "/compose", "/assistant", "/calendar", "/review", "/practice"];
    let places = Kind::ALL.map(|kind| pages.map(|page| format!("#/{}{page}", kind.name())));
    let on_play_screen = [
        PlayAction::NewGame,
        PlayAction::PlayOn,
        PlayAction::OpenSheet,
        PlayAction::Start,
        PlayAction::StartTo(Purpose::Compose),
        PlayAction::StartTo(Purpose::Assist),
        PlayAction::Review,
        PlayAction::NextExercise,
        PlayAction::LeaveReplay,
    ];
    let in_review = [
        ReviewAction::Practise(0, Habit::Blunt),
        ReviewAction::Replay(0, None),
        ReviewAction::Replay(9, None),
        ReviewAction::PlayOn,
    ];
    let anywhere = [Action::Cancel, Action::Tick, Action::Sync, Action::Retry, Action::Heard(None)];
    let others =
        [&on_play_screen.map(Action::from)[..], &in_review.map(Action::from), &anywhere].concat();
    let moves = [
        Move::Enter,
        Move::GiveUp,
        Move::Undo,
        Move::Ask(Asked::NUDGE),
        Move::Ask(Asked::Clues),
        Move::Cycle(0, 9),
        Move::Forget(1),
    ];
    let guesses = ["50", "7", "0123", "5544", "crane", "those"];
    prop_oneof![
        1 => prop::sample::select(places.concat()).prop_map(Action::Navigate),
        2 => prop::sample::select(others),
        2 => prop::sample::select(moves.to_vec()).prop_map(Action::from),
        4 => prop::sample::select(guesses.to_vec()).prop_map(|it| Move::replace(it.into()).into()),
        4 => Just(Move::Submit.into()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..config() })]

    #[test]
    fn whatever_happens_the_game_on_the_screen_is_saved(
        actions in prop::collection::vec(any_action(), 60),
    ) {
        let browser = Browser::default();
        let mut page = Page::open(&browser, "");
        for action in actions {
            page.act(action);
            let shown = page.state.play_screen().and_then(|board| board.activity.record());
            if let Some(record) = shown.filter(|record| !record.round.turns().is_empty()) {
                prop_assert!(browser.values("hunch:").contains(&record.line()));
            }
        }
        prop_assert!(Backup::parse(&export(&mut browser.storage())).is_ok());
        prop_assert_eq!(page.state.page.env.storage.problem(), None);
    }
}
