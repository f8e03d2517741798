//! Entering a guess: typed numbers, letters and rows of pegs.

use crate::support::{code, config, round, unaided};
use hunch::Dictionary;
use hunch::games::Edit::{Cycle, Delete, Move, Select, Skip, Spin, Type};
use hunch::games::{Edit, Kind, Objection};
use hunch::scoring::fitting_range;
use hunch::text::Text;
use proptest::prelude::*;

/// Returns a draft after some edits, and the last refusal.
fn edited(kind: Kind, text: &str, edits: &[Edit]) -> (String, Option<Objection>) {
    let game = kind.usual();
    let mut draft = game.draft(text);
    let objection = edits.iter().fold(None, |last, &it| game.edit(&mut draft, it).err().or(last));
    (draft.text(), objection)
}

#[test]
fn a_number_is_read_in_every_form_that_an_input_yields() {
    for (texts, expected) in [
        (&["40", "040", " 40 ", "+40", "40.0", "40.", "4e1", "0.4E+2", "400e-1"][..], Ok(40)),
        (&["", "  "], Err(Objection::Incomplete)),
        (&["0", "101", "-4", "4294967338", "1e999999999"], Err(Objection::OutOfRange)),
        (&["4.5", ".5", "45e-1", "1e-999"], Err(Objection::Fraction)),
        (&["abc", "e", "-", ".", "1e", "1.2.3", "4,5", "４"], Err(Objection::Unreadable)),
    ] {
        for text in texts {
            assert_eq!(
                Kind::Numbers.usual().read(text).map(|code| code.number()),
                expected,
                "{text:?}"
            );
        }
    }
}

#[test]
fn numbers_answers_each_guess_and_closes_the_range() {
    let round = round("numbers", "secret=42", &["50", "90", "25"]);
    assert_eq!(Text::ENGLISH.headline(&round), "25 is too low. Guess 3 of 10.");
    assert_eq!(fitting_range(100, round.turns()), 26..=49);
    assert_eq!(
        round.check("050", &Dictionary::default()),
        Err(Objection::AlreadyTried(code("50")))
    );
}

#[test]
fn letters_are_typed_in_lower_case_up_to_the_length() {
    let edits = [Type('A'), Type('1'), Type('ж'), Type('É'), Type('b'), Delete, Type('c')];
    assert_eq!(edited(Kind::Words, "", &edits), ("aec".into(), None));
    assert_eq!(
        edited(Kind::Words, "those", &[Type('s')]),
        ("those".into(), Some(Objection::TooLong))
    );
}

#[test]
fn a_word_can_be_tried_with_blanks() {
    for (before, edits, after) in [
        ("", &[Type('s'), Skip, Type('n'), Skip, Type('e')][..], "s_n_e"),
        ("s_n_e", &[Type('i'), Type('c')], "since"),
        ("", &[Select(4), Type('e'), Select(0), Type('s')], "s___e"),
        ("those", &[Select(0), Type('c')], "chose"),
        ("those", &[Select(1), Delete], "t_ose"),
        ("", &[Type('s'), Skip, Delete, Type('t')], "st"),
        ("s__te", &[Delete; 8], ""),
        ("those", &[Move(false), Move(false), Type('l')], "thole"),
    ] {
        assert_eq!(edited(Kind::Words, before, edits), (after.into(), None), "{edits:?}");
    }
    assert_eq!(Kind::Words.usual().read("s_n_e"), Err(Objection::Incomplete));
}

#[test]
fn a_row_of_pegs_is_edited() {
    for (before, edits, after, refusal) in [
        ("", &[Type('1'), Type('6'), Type('x')][..], "05__", None),
        ("0_2_", &[Type('2'), Type('4')], "0123", None),
        ("", &[Type('7')], "____", Some(Objection::Unreadable)),
        ("0123", &[Type('1')], "0123", Some(Objection::TooLong)),
        ("0123", &[Delete, Delete, Type('6')], "015_", None),
        ("___3", &[Delete, Delete], "____", None),
        ("5___", &[Cycle(0), Cycle(2), Cycle(2)], "0_1_", None),
        ("", &[Cycle(2), Type('4'), Type('5'), Type('6')], "5_34", None),
        ("0123", &[Select(1), Move(true), Type('6')], "0153", None),
        ("", &[Move(false), Spin(false), Move(true), Spin(true)], "50__", None),
        ("09x12", &[], "0__1", None),
    ] {
        assert_eq!(edited(Kind::Pegs, before, edits), (after.into(), refusal), "{edits:?}");
    }
}

#[test]
fn a_refused_row_of_pegs_says_why() {
    let round = round("pegs", "secret=0123&repeats=0&rule=strict", &["0145"]);
    let refusal = |text| round.clone().play(text, &Dictionary::default()).unwrap_err().to_string();
    assert_eq!(refusal("01_3"), "Fill every hole first: the code has 4 pegs.");
    assert_eq!(refusal("0012"), "Repeats are off: use red only once.");
    assert_eq!(
        refusal("1023"),
        "That does not fit guess 1, which would get 0 black and 2 white, not 2 black and 0 white."
    );
}

#[test]
fn a_contest_goes_to_a_win_and_then_to_fewer_guesses() {
    let games = [&["7"][..], &["1", "7"], &["1", "2"]];
    let [quick, slow, lost] = games.map(|guesses| round("numbers", "secret=7&turns=2", guesses));
    for (ours, theirs, reviewed) in [
        (&quick, &slow, "You win by 1 guess."),
        (&slow, &quick, "Your friend wins by 1 guess."),
        (&slow, &lost, "You win."),
        (&lost, &slow, "Your friend wins."),
        (&slow, &slow, "It is a draw."),
        (&lost, &lost, "It is a draw."),
    ] {
        assert_eq!(
            Text::ENGLISH.duel(unaided(ours).score(), unaided(theirs).score(), "Your friend"),
            reviewed
        );
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_edits_leave_a_draft_that_reloads(
        text in "\\PC{0,8}",
        steps in prop::collection::vec((0..7usize, 0..9usize, prop::char::range('-', 'c')), 0..30),
    ) {
        let edit = |&(which, hole, key): &(usize, usize, char)| {
            [Type(key), Delete, Skip, Cycle(hole), Select(hole), Move(hole < 4), Spin(hole < 4)]
                [which]
        };
        for kind in Kind::ALL {
            let (after, _) = edited(kind, &text, &steps.iter().map(edit).collect::<Vec<_>>());
            prop_assert_eq!(edited(kind, &after, &[]).0, after);
        }
    }
}

#[test]
fn a_grouped_number_is_read_as_meant_or_refused() {
    let game = crate::support::setup(Kind::Numbers, "max=1000000").game;
    let read = |text| game.read(text).map(|code| code.number());
    assert_eq!(
        ["250.000", "1.000000", "7.500", "7.00"].map(read),
        [250_000, 1_000_000, 7500, 7].map(Ok)
    );
    assert_eq!(["5.5", "0.500", "1.00000", "1234.567"].map(read), [Err(Objection::Fraction); 4]);
}
