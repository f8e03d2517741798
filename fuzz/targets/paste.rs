//! Any pasted text is read as a list and as a game of each kind, within their limits.
#![no_main]

use hunch::format::pasted::{Colours, Pasted};
use hunch::format::{ListPart, Listed, MOST_IN_SET, Table};
use hunch::games::Kind;
use hunch::text::Text;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (table, words) = (Table::read(text), Kind::Words.usual());
    for &part in table.offered.iter().chain(&table.likeliest).chain([&ListPart::Everything]) {
        let listed = Listed::read(&table, part, &words, &[]);
        assert!(listed.words.len() <= MOST_IN_SET + 1);
        assert!(listed.words.iter().all(|it| words.lengths().contains(&it.code.symbols().len())));
    }
    for game in Kind::ALL.map(Kind::usual) {
        let colours = Colours::new(&[Text::ENGLISH.colour_names(&game)]);
        let pasted = Pasted::read(text, &game, &colours);
        assert!(pasted.entries.len() <= text.len());
    }
});
