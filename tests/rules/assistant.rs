//! The assistant's notes.

use crate::support::{Browser, code, config, setup};
use hunch::games::Kind;
use hunch::play::Setup;
use hunch::player::items::assistant_game::AssistantGame;
use hunch::player::store::Stored;
use hunch::scoring::Clue;
use proptest::prelude::*;

const GAMES: [(Kind, &str, &str); 5] = [
    (Kind::Words, "rule=hard", "slate"),
    (Kind::Words, "length=11", "abcdefghijk"),
    (Kind::Pegs, "", "0012"),
    (Kind::Pegs, "pegs=6&colours=10&repeats=0", "987654"),
    (Kind::Numbers, "max=1000", "500"),
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_notes_survive_a_reload(
        (kind, query, guess) in prop::sample::select(&GAMES[..]),
        moves in prop::collection::vec((0..8, 0..4usize, 0..4usize), 0..40),
    ) {
        let (browser, mut notes) = (Browser::default(), AssistantGame::new(setup(kind, query)));
        for (action, turn, part) in moves {
            match action {
                0 => notes.remove(turn),
                1 | 2 => notes.add(code(guess)),
                _ => notes.cycle(turn, part),
            }
        }
        notes.save(&mut browser.storage());
        prop_assert_eq!(AssistantGame::load(&mut browser.storage(), kind), notes);
    }
}

#[test]
fn result_pegs_never_outnumber_the_holes() {
    let mut notes = AssistantGame::new(Setup::usual(Kind::Pegs));
    notes.add(code("0123"));
    [1, 1, 1, 0, 0].into_iter().for_each(|part| notes.cycle(0, part));
    assert_eq!(notes.turns[0].clue, Clue::Pegs { black: 2, white: 2 });
}

#[test]
fn damaged_notes_open_blank() {
    for line in ["?", "v=1&guesses=0123&clues=3,3", "v=1&guesses=01&clues=0,0", "v=1&pegs=9"] {
        let browser = Browser::default();
        browser.put("hunch:notes:pegs", line);
        let mut storage = browser.storage();
        assert_eq!(
            AssistantGame::load(&mut storage, Kind::Pegs),
            AssistantGame::new(Setup::usual(Kind::Pegs))
        );
        assert!(storage.problem().is_some(), "{line}");
    }
}
