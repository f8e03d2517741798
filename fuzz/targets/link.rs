//! Any text, as an address or inside a token, is refused or is a route that survives a round trip.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hunch::format::Route;
use hunch::games::Kind;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let token = URL_SAFE_NO_PAD.encode(bytes);
    let pages = ["challenge", "puzzle", "compose", "review"];
    let links = Kind::ALL.map(|kind| pages.map(|page| format!("#/{}/{page}/{token}", kind.name())));
    for link in links.concat().into_iter().chain([String::from_utf8_lossy(bytes).into()]) {
        if let Ok(route) = Route::parse(&link) {
            assert_eq!(Route::parse(&route.hash()).map(|again| again.hash()), Ok(route.hash()));
        }
    }
});
