//! Any line is refused, or is a game that can be described and that survives a round trip.
#![no_main]

use hunch::format::{GameSummary, Record, Skimmer};
use hunch::play::Attempt;
use hunch::player::items::settings::Settings;
use hunch::player::store::Stored;
use hunch::text::Text;

libfuzzer_sys::fuzz_target!(|line: &str| {
    if let Ok(record) = Record::parse(line) {
        assert!(!Text::ENGLISH.headline(&record.round).is_empty());
        let attempt = Attempt { round: record.round.clone(), provenance: record.provenance() };
        assert!(Text::ENGLISH.shared_result(&attempt, None, None).starts_with("Hunch"));
        assert_eq!(Record::parse(&record.line()), Ok(record));
    }
    // Any line after the first is read by what the earlier ones have taught.
    let mut skimmer = Skimmer::default();
    for line in line.lines() {
        assert_eq!(skimmer.summary(line), Record::parse(line).map(|it| GameSummary::of(&it)));
    }
    if let Ok(settings) = Settings::read("", line) {
        assert_eq!(Settings::read("", &settings.write()), Ok(settings));
    }
});
