//! The quick reading of a long history says what the full one does.

use crate::support::{Browser, TODAY, config, date, record, round};
use hunch::format::{GameSummary, Origin, Record, Sender, Skimmer};
use hunch::games::Kind;
use hunch::player::games::history;
use hunch::player::games::saved_games::SavedGames;
use proptest::prelude::*;

/// Games, each with its settings and some codes.
const GAMES: [(&str, &str, [&str; 3]); 8] = [
    ("words", "turns=3", ["those", "crane", "moist"]),
    ("words", "rule=hard", ["lost", "word", "cart"]),
    ("words", "lang=es&own=1", ["señor", "arbol", "niñez"]),
    ("words", "lang=es&own=1", ["hoteles", "arboles", "señores"]),
    ("pegs", "turns=2", ["0123", "5544", "0011"]),
    ("pegs", "repeats=0", ["0123", "5432", "1023"]),
    ("numbers", "turns=4", ["7", "42", "100"]),
    ("numbers", "mode=liar&lie=1", ["7", "42", "100"]),
];

fn any_line() -> impl Strategy<Value = String> {
    let origins = [Sender::Friend, Sender::Player, Sender::Unrecorded].map(Origin::Challenge);
    let origins = [&origins[..], &[Origin::Free, Origin::Daily(date("2026-06-09"))]].concat();
    let picks = prop::collection::vec(0..3usize, 1..6);
    (
        prop::sample::select(&GAMES[..]),
        prop::sample::select(origins),
        picks,
        any::<(bool, bool, u32)>(),
    )
        .prop_map(|((game, settings, codes), origin, picks, (hinted, quits, id))| {
            let mut round = round(game, &format!("secret={}&{settings}", codes[picks[0]]), &[]);
            for &pick in &picks[1..] {
                _ = round.record(round.game().read(codes[pick]).unwrap());
            }
            quits.then(|| round.give_up());
            Record { origin, hinted, round, ..record(id.into(), &[]) }.line()
        })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn skimming_agrees_with_replaying_on_sound_and_damaged_lines(
        lines in prop::collection::vec(any_line(), 1..12),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, "[0-9a-z.&=;]{0,2}|\\.those|\\.42|&quit=1|&id=5"), 24),
    ) {
        let mut skimmer = Skimmer::default();
        for line in &lines {
            let damaged = edits.iter().map(|(at, cut, junk)| {
                let mut symbols: Vec<char> = line.chars().collect();
                let at = at.index(symbols.len());
                symbols.splice(at..symbols.len().min(at + cut), junk.chars());
                String::from_iter(symbols)
            });
            let extended = [".42;", ".those;", ".0123;", ".;"].map(|end| line.replace(';', end));
            for line in [line.clone(), line.clone()].into_iter().chain(damaged).chain(extended) {
                let full = Record::parse(&line).map(|record| GameSummary::of(&record));
                prop_assert_eq!(skimmer.summary(&line), full, "{}", line);
            }
        }
    }
}

#[test]
fn a_tab_reads_each_page_of_the_history_once_and_sees_new_ones() {
    let browser = Browser::default();
    (1..=350).for_each(|id| history::add(&mut browser.storage(), &record(id, &["42"])));
    let mut storage = browser.storage();
    assert_eq!(SavedGames::load(&mut storage, Kind::Numbers).results.len(), 350);

    let daily = Record { origin: Origin::Daily(date(TODAY)), ..record(351, &["42"]) };
    history::add(&mut browser.storage(), &daily);
    let before = browser.values_read();
    assert!(SavedGames::has_daily_result(&mut storage, Kind::Numbers.into(), date(TODAY)));
    assert_eq!(browser.values_read() - before, 1);

    history::take_back(&mut browser.storage(), &daily);
    assert_eq!(SavedGames::load(&mut storage, Kind::Numbers).results.len(), 350);
}
