//! Any bytes, as the token of some results or of a transfer, or as a chat, are refused or are filed.
//! Filing them again changes nothing, and leaves nothing that cannot be read or passed on.
#![no_main]

#[path = "shared/memory.rs"]
mod memory;

use hunch::Dictionary;
use hunch::format::{Results, Route, Signature, addresses_in, read_statistics, token};
use hunch::play::Date;
use hunch::player::friends::class::Class;
use hunch::player::friends::exchanges::Exchanges;
use hunch::player::friends::filing::{Filing, Link};
use hunch::player::friends::head_to_head::HeadToHead;
use hunch::player::friends::reports::table_link;
use hunch::player::friends::table::FriendsTable;
use hunch::player::store::backup::{Backup, export};
use hunch::player::store::storage::Storage;
use hunch::player::store::transfer::Transfer;
use memory::Memory;

thread_local!(static WORDS: Dictionary = Dictionary::default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (token, text) = (token::write_bytes(bytes), String::from_utf8_lossy(bytes));
    _ = (Transfer::unpack(&token), read_statistics(&text, 6));
    let routes = addresses_in(&text).into_iter().filter_map(|it| Route::parse(&it).ok());
    let mut links: Vec<Link> = routes.filter_map(|route| Link::of(&route)?.ok()).collect();
    links.extend(Results::parse(&token).map(Link::Results));

    let (storage, dictionary) =
        (&mut Storage::new(Box::new(Memory::default())), &WORDS.with(Clone::clone));
    let today = Date::parse("2026-06-10").unwrap();
    let Ok(filed) = Filing { storage, dictionary, today, now: 1 }.file(&links) else { return };
    let once = export(storage);
    _ = Filing { storage, dictionary, today, now: 1 }.file(&links);
    assert_eq!(export(storage), once);
    assert!(Backup::parse(&once).is_ok());

    let table = FriendsTable::load(storage, today);
    for friend in table.friends() {
        HeadToHead::load(storage, friend, today).won_drawn_lost();
    }
    if let Some(route) = table_link(&table.shared(false), &Signature::default()) {
        assert!(Link::of(&route).is_some_and(|link| link.is_ok()));
    }
    Exchanges::load(storage, None, 5);
    assert!(filed.set_id.is_none_or(|id| Class::load(storage, id).is_some()));
    assert_eq!(storage.problem(), None);
});
