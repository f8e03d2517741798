//! Older versions of the saved format are read, and the lowest that holds a record is written.

use crate::support::{Browser, record};
use hunch::format::{Record, Unreadable, Version};
use hunch::player::items::settings::{Choice, Setting, Settings};
use hunch::player::store::Stored;
use hunch::player::store::backup::export;

#[test]
fn a_release_reads_every_version_up_to_its_own() {
    let outcomes =
        ["v=0", "v=1", "v=2", "v=3", "v=4", "v=x", ""].map(|it| Version(3).open(it).err());
    let (damaged, newer) = (Some(Unreadable::Damaged), Some(Unreadable::Newer));
    assert_eq!(outcomes, [damaged, None, None, None, newer, damaged, damaged]);
}

#[test]
fn the_version_after_the_newest_is_known_to_be_newer() {
    let line = record(1, &["42"]).line().replace("v=1", &format!("v={}", Version::NEWEST.0 + 1));
    assert_eq!(Record::parse(&line), Err(Unreadable::Newer));
    assert_eq!(Settings::read("", &line), Err(Unreadable::Newer));
}

#[test]
fn what_the_first_release_can_read_is_written_in_its_version() {
    let mut storage = Browser::default().storage();
    assert_eq!(record(1, &["42"]).version(), Version::FIRST);
    assert_eq!(
        Settings::choose(&mut storage, Setting::Theme, Choice::Dark).write(),
        "v=1&theme=dark"
    );
    assert!(export(&mut storage).contains(r#""version":1,"#));
}
