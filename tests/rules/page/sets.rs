//! Word sets that are kept, carried on and sent back.

use super::friends::{friends, paste, player};
use super::tab::Page;
use crate::support::Browser;
use hunch::format::{LONGEST_TOKEN, Locator, Route, SetView};
use hunch::games::Kind;
use hunch::page::screens::friends::{ClassAction, ClassScreen};
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::page::screens::set_maker::SetChange;
use hunch::page::screens::set_overview::SetAction;
use hunch::page::{Action, Effect, Screen};
use hunch::player::games::saved_games::SavedGames;
use hunch::player::store::backup::export;
use hunch::text::Text;

/// Makes a set, and returns its link.
fn make(teacher: &Browser, list: &str) -> String {
    let mut page = Page::open(teacher, "#/words/set");
    page.act(SetChange::Title("Week 3".into()));
    page.act(SetChange::List(list.into()));
    page.act(SetChange::Finish);
    let page = Page::open(teacher, "#/friends");
    Route::Set(friends(&page).sets[0].0.set.clone().unwrap().into(), SetView::Next).hash()
}

/// Plays a set's words in turn, with so many misses at each, and returns the link to the results.
fn play(pupil: &Browser, link: &str, misses: &[usize]) -> String {
    for &count in misses {
        let mut page = Page::online(pupil, link);
        page.win_after(&["aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee", "fffff"][..count]);
    }
    let text = Page::open(pupil, &format!("{link}/all")).shared_by(SetAction::Share);
    text.lines().last().unwrap().into()
}

fn class(page: &Page) -> &ClassScreen {
    let Screen::Class(screen) = page.state.screen() else { panic!("no class") };
    screen
}

fn cells(page: &Page) -> Vec<String> {
    class(page).cells(Text::ENGLISH, "*").iter().map(|row| row.join("|")).collect()
}

#[test]
fn a_pupil_carries_on_from_today_between_words_and_within_one() {
    let pupil = Browser::default();
    let link = make(&pupil.other_device(), "those crane moist");
    Page::open(&pupil, &link).win_after(&[]);
    for guesses in [&[][..], &["fuzzy"]] {
        Page::open(&pupil, &link).play(guesses);
        pupil.wait_days(9);
        let page = Page::open(&pupil, "#/today");
        let Screen::Today(today) = page.state.screen() else { panic!("not Today") };
        assert_eq!((today.sets[0].unfinished_from(0), today.challenges.len()), (Some(1), 0));
    }
    let game = SavedGames::unfinished(&mut pupil.storage(), Kind::Words)[0].record();
    let page = Page::open(&pupil, &Route::Past(Kind::Words, Locator::of_copy(&game)).hash());
    assert_eq!(page.view().set_strip.unwrap().0, "Word 2 of 3");
}

#[test]
fn the_teacher_sees_pupils_against_words_with_hints_and_the_hardest_first() {
    let teacher = Browser::default();
    let link = make(&teacher, "those crane moist");
    let [ann, sum, sam] = ["Ann", "=1+1, \"x\"", "Sam"].map(|name| player(&teacher, name));
    let mut hinted = Page::open(&ann, &link);
    hinted.act(Move::Ask(Asked::NUDGE));
    hinted.hear_out();
    let early = play(&ann, &link, &[0]);
    let links = [
        play(&ann, &link, &[6, 2]),
        early,
        play(&sum, &link, &[1, 3]),
        play(&sam, &link, &[0, 4, 2]),
    ];
    let mut page = paste(&teacher, &links.join("\n"));
    let expected = [
        "Name|Found|CRANE|MOIST|THOSE",
        "Average guesses||5.3|3.0|1.3",
        "=1+1, \"x\"|2|4||2",
        "Ann|2|X|3|1*",
        "Sam|3|5|3|1",
    ];
    assert_eq!(cells(&page), expected);

    page.act(ClassAction::SaveCsv);
    let Some(Effect::SaveFile { text, .. }) = page.effects.pop() else { panic!("no file") };
    let lines: Vec<&str> = text.split_terminator("\r\n").collect();
    assert_eq!(lines[0], "\u{feff}\"Name\",\"Found\",\"CRANE\",\"MOIST\",\"THOSE\"");
    assert_eq!(
        lines[2..4],
        [r#""'=1+1, ""x""","2","4","","2""#, r#""Ann","2","X","3","1 (with hints)""#]
    );

    let moved = teacher.other_device();
    Page::open(&moved, "#/settings").import(export(&mut teacher.storage()));
    assert_eq!(cells(&Page::open(&moved, &page.pushed())), expected);
    page.act(ClassAction::Remove);
    assert_eq!([teacher.values("hunch:set:"), teacher.values("hunch:pupil:")].concat(), [""; 0]);
}

#[test]
fn a_classmates_link_does_not_give_away_words_that_are_still_to_play() {
    let pupil = Browser::default();
    let link = make(&pupil.other_device(), "those crane");
    let theirs = play(&player(&pupil, "Ann"), &link, &[3, 1]);
    assert_eq!(cells(&Page::open(&pupil, &theirs))[0], "Name|Found|Word 1|Word 2");
    Page::open(&pupil, &link).win_after(&[]);
    let mut page = Page::open(&pupil, &theirs);
    assert_eq!(cells(&page)[0], "Name|Found|THOSE|Word 2");
    page.act(ClassAction::ShowWords);
    assert_eq!(cells(&page)[0], "Name|Found|THOSE|CRANE");
}

#[test]
fn the_results_of_the_largest_set_fit_a_link() {
    let teacher = Browser::default();
    let word =
        |at: u8| format!("abcdefghi{}{}", char::from(b'a' + at / 26), char::from(b'a' + at % 26));
    let link = make(&teacher, &Vec::from_iter((0..200).map(word)).join("\n"));
    let results = play(&player(&teacher, "Ann"), &link, &[0]);
    assert!(link.len() > LONGEST_TOKEN && results.len() < 400);
    assert!(cells(&Page::open(&teacher, &results))[0].starts_with("Name|Found|ABCDEFGHIAA|"));
    assert_eq!(class(&Page::open(&teacher.other_device(), &results)).class.saved.set, None);
}

#[test]
fn a_pupil_who_sends_again_under_another_name_is_still_known_by_the_first() {
    let teacher = Browser::default();
    let (link, tablet) = (make(&teacher, "those"), player(&teacher, "Zoë"));
    let first = play(&tablet, &link, &[1]);
    Page::open(&tablet, "#/settings").act(Action::Sign("Ben".into()));
    let page = paste(&teacher, &format!("{} {first}", play(&tablet, &link, &[])));
    assert_eq!(cells(&page)[2..], ["Ben (was Zoë)|1|2"]);
    assert_eq!(class(&page).field.outcome.clone().unwrap().unwrap().filed.added.0, [("pupils", 1)]);
}

#[test]
fn share_on_a_word_sends_the_whole_set_once_the_pupil_has_a_name() {
    let pupil = Browser::default();
    let mut page = Page::open(&pupil, &make(&pupil.other_device(), "those crane"));
    page.win_after(&[]);
    page.act(Action::Sign("Ann".into()));
    assert!(
        page.shared_by(PlayAction::Share)
            .starts_with("Hunch · Week 3\nAnn · Found 1 of 2\n#/results/")
    );
    page.act(Action::Sign(String::new()));
    page.act(PlayAction::Share);
    assert!(page.pushed().ends_with("/all"), "the overview asks for the name");
}
