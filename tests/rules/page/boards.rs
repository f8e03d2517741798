//! Several boards at once.

use super::tab::{Page, challenge};
use crate::support::{Browser, code, record, round, summaries};
use hunch::Status;
use hunch::format::{ParseError, Record, Route, Version, puzzle};
use hunch::games::{Kind, Series};
use hunch::page::screens::play::{Move, Pick, PlayAction};
use hunch::page::{Action, Change, Screen};
use hunch::play::Setup;
use hunch::player::games::copies::{includes, joined};
use hunch::player::games::history;
use hunch::player::stats::statistics::{Category, Filter, Totals};
use hunch::player::store::backup::{Backup, export};

const FOUR: &str = "secrets=those.crane.moist.light";

fn four(played: &[&str]) -> Page {
    let mut page = Page::open(&Browser::default(), &challenge("words", FOUR));
    page.play(played);
    page
}

#[test]
fn each_guess_is_played_on_every_board_that_is_open() {
    let round = round("words", FOUR, &["slate", "crane", "those"]);
    let boards = round.boards();
    let clues =
        |at: usize| boards[at].turns().iter().map(|it| it.clue.to_string()).collect::<Vec<_>>();
    assert_eq!(clues(1), ["00202", "22222"]);
    assert_eq!(clues(0), ["10012", "00002", "22222"]);
    assert_eq!(clues(2), ["10010", "00000", "10120"]);
    assert_eq!((round.status(), round.turns_left()), (Status::Playing, Some(6)));
    assert_eq!(round.turns(), boards[0].turns(), "the clues are all of one board");
    let solved =
        round.listed(round.turns()).into_iter().map(|it| it.turn.map(|it| it.clue.to_string()));
    assert_eq!(Vec::from_iter(solved), [None, Some("22222".into()), Some("22222".into())]);
}

#[test]
fn copies_that_solved_different_boards_are_joined() {
    let copy =
        |id, guesses| Record { at: id, round: round("words", FOUR, guesses), ..record(1, &[]) };
    let both =
        joined(&copy(1, &["slate", "those", "fuzzy"]), &copy(2, &["fuzzy", "crane"])).unwrap();
    assert_eq!(both.round, round("words", FOUR, &["slate", "those", "fuzzy", "crane"]));
    assert!(includes(&both, &copy(2, &["fuzzy", "crane"])));
}

#[test]
fn words_has_five_guesses_more_than_boards_in_every_language() {
    for (boards, language) in [(2, "en"), (4, "es"), (8, "de")] {
        let mut page = Page::open(
            &Browser::default(),
            &challenge("words", &format!("lang={language}&mode=adversary")),
        );
        page.deliver();
        page.act(Action::Start(
            Setup::usual(Series::new(Kind::Words, crate::support::language(language)))
                .on_boards(boards),
        ));
        page.deliver();
        let puzzle = page.activity().round().unwrap().puzzle();
        assert_eq!((puzzle.secrets().len() as u32, puzzle.setup.limit), (boards, Some(boards + 5)));
    }
}

#[test]
fn a_link_with_the_wrong_secrets_names_the_cause() {
    let refusal = |kind: Kind, query| puzzle::parse(kind.name(), query).unwrap_err();
    for query in ["secrets=those", "secrets=those.crane.moist"] {
        assert_eq!(refusal(Kind::Words, query), ParseError::BoardCount(Kind::Words));
    }
    assert_eq!(refusal(Kind::Numbers, "secrets=1.2"), ParseError::BoardCount(Kind::Numbers));
    assert_eq!(refusal(Kind::Words, "secrets=those.THOSE"), ParseError::SameSecrets);
    for extra in ["rule=hard", "mode=adversary", "own=1", "secret=light"] {
        let refused = puzzle::parse("words", &format!("secrets=those.crane&{extra}"));
        assert_eq!(refused, Err(ParseError::BoardsNotPlain), "{extra}");
    }
    assert!(puzzle::parse("words", "secrets=those.cranes").is_err());
}

#[test]
fn the_chosen_board_gives_way_when_it_is_solved() {
    let mut page = four(&[]);
    let mut chosen = Vec::new();
    for step in
        [Some(Pick::Previous), Some(Pick::At(1)), None, Some(Pick::At(1)), Some(Pick::Previous)]
    {
        match step {
            Some(pick) => page.act(Move::from(pick)),
            None => page.play(&["crane"]),
        }
        page.act(Action::Sync);
        chosen.extend(page.guessing().chosen());
    }
    assert_eq!(chosen, [3, 1, 2, 2, 0]);
}

#[test]
fn a_letter_is_dead_once_no_open_board_can_have_it() {
    let dead = |played| {
        let mut letters = four(played).view().board.unwrap().dead_letters();
        letters.sort_unstable();
        letters.dedup();
        String::from_utf8(letters).unwrap()
    };
    assert_eq!((dead(&[]), dead(&["dumpy"])), ("".into(), "dpuy".into()));
    assert_eq!(dead(&["dumpy", "crane"]), "acdnpruy");
}

#[test]
fn no_secret_is_in_view_until_the_end() {
    let mut page = four(&["crane"]);
    let view = page.view().board.unwrap();
    assert!(view.secrets.is_empty() && view.panes.iter().all(|pane| pane.missed.is_none()));
    page.act(Move::GiveUp);
    let missed: Vec<_> = page.view().board.unwrap().panes.iter().map(|it| it.missed).collect();
    assert_eq!(missed, [Some(code("those")), None, Some(code("moist")), Some(code("light"))]);
}

#[test]
fn shared_text_has_a_line_for_each_board() {
    let mut page =
        Page::open(&Browser::default(), &challenge("words", "secrets=those.crane&turns=3"));
    page.play(&["slate", "crane", "moist"]);
    assert!(page.share_text().ends_with("X/3\n➖➖➖ X\n➖🔵 2"), "{}", page.share_text());
}

#[test]
fn the_daily_on_four_boards_is_kept_apart_from_the_three() {
    let browser = Browser::default();
    let mut single = Page::open(&browser, "#/words/daily");
    single.play(&["fuzzy"]);
    let mut page = Page::open(&browser, "#/words/4/daily");
    assert_eq!(page.guesses(), [""; 0]);
    page.win_after(&[]);
    assert_eq!(
        (page.activity().status(), page.state.page.day.dailies.done_of().0),
        (Status::Won, 0)
    );
    assert_eq!(Page::open(&browser, "#/words/daily").guesses(), ["fuzzy"]);

    let other = browser.other_device();
    let backup = Backup::parse(&export(&mut browser.storage())).unwrap();
    backup.merge_into(&mut other.storage()).unwrap();
    let page = Page::open(&other, "#/today");
    let Screen::Today(today) = page.state.screen() else { panic!() };
    assert_eq!((today.cards[0].streak, today.others[0].streak), (0, 1));
    assert_eq!(today.cards[0].game().unwrap().round.status(), Status::Playing);
    for hash in ["#/words/4/daily/2026-03-09", "#/words/de/4/daily", "#/words/4/calendar"] {
        assert_eq!(Route::parse(hash).unwrap().hash(), hash);
    }
    for hash in ["#/words/8/daily", "#/pegs/4/daily", "#/words/4/de/daily"] {
        assert!(Route::parse(hash).is_err(), "{hash}");
    }
}

#[test]
fn wins_on_several_boards_count_but_not_among_the_guesses_of_one() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/pegs");
    page.win_after(&[]);
    page.act(PlayAction::OpenSheet);
    page.act(PlayAction::Fill(Change::Boards(2)));
    page.act(PlayAction::Start);
    page.win_after(&[]);
    let games = history::all(&mut browser.storage(), Kind::Pegs);
    let versions: Vec<_> = games.iter().map(Record::version).collect();
    assert_eq!(versions, [Version::FIRST, Version::BOARDS]);
    let totals = |category| {
        let totals = Totals::of(&summaries(&games), &Filter { category, size: None }, games[0].day);
        (totals.won, totals.wins_and_guesses())
    };
    assert_eq!((totals(None), totals(Some(Category::Boards(2)))), ((2, (1, 1)), (1, (1, 2))));
    page.act(PlayAction::NewGame);
    assert_eq!(page.activity().setup().boards, 2);
}
