//! What the start-up script, `assets/boot`, does for the app.

use super::{is_touched, navigator, property};
use hunch::page::{Device, Early, Install, PaintedBoard};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hunch)]
extern "C" {
    /// Says that the app is live, and returns what was entered before it was.
    fn start() -> Vec<JsValue>;

    /// Replaces the page with an offer to reload.
    pub fn crashed(cause: &str);

    /// Returns the address of one of the site's files, unless this edition lacks it.
    fn file(name: &str) -> Option<String>;

    /// Sends a message to the coach's worker, starting one if need be. A reply, or the news of a
    /// failure, comes as a `hunch-reply` event. An empty message has no reply.
    pub fn ask(message: &[u8]);

    /// Ends the coach's worker.
    #[wasm_bindgen(js_name = stopCoach)]
    pub fn stop_coach();

    /// Checks and mends the offline copy. Its state comes as a `hunch-offline` event.
    #[wasm_bindgen(js_name = checkOfflineCopy)]
    pub fn check_offline_copy();

    /// Gives the browser's title bar the colour of the page.
    #[wasm_bindgen(js_name = matchTitleBar)]
    pub fn match_title_bar();

    /// Downloads one of the site's files as text. An earlier attempt at it never ends.
    #[wasm_bindgen(catch)]
    pub async fn text(name: &str) -> Result<JsValue, JsValue>;

    /// Hands over, once, the text of a file that was downloaded beside the app.
    #[wasm_bindgen(js_name = takeEarly)]
    pub fn take_early(name: &str) -> Option<String>;

    /// Returns the code of the language to begin in, if this is the player's first visit.
    #[wasm_bindgen(js_name = firstLanguage)]
    pub fn first_language() -> Option<String>;

    /// Returns the region of the browser's language, such as `US`, if it has one.
    /// Ask only where it is needed: the first call takes the browser about 14 ms.
    pub fn region() -> Option<String>;

    /// Plays some notes in turn, quietly. Each is a pitch in hertz.
    pub fn play(pitches: &[u32]);

    /// Tells whether the page runs as an installed app, or is an edition that cannot be one.
    #[wasm_bindgen(js_name = needsNoInstall)]
    fn needs_no_install() -> bool;

    /// Tells whether the browser has offered to install the page.
    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;

    /// Takes the browser up on that offer.
    pub fn install();

    /// Reloads into the version that is waiting.
    pub fn update();

    /// Returns the address at which others can open this page, if there is one.
    #[wasm_bindgen(js_name = publicAddress)]
    fn public_address() -> Option<String>;
}

/// Returns how the page can be installed now.
pub fn way_to_install() -> Install {
    if can_install() {
        Install::Offered
    } else if needs_no_install() {
        Install::Needless
    } else {
        Install::ByHand
    }
}

/// Returns what is known of the browser and the site as the page opens.
pub fn device() -> Device {
    let (public_address, one_file_edition) = (public_address(), file("hunch.html"));
    let (is_touched, can_vibrate) = (is_touched(), navigator("vibrate").is_function());
    Device {
        public_address,
        one_file_edition,
        install: way_to_install(),
        is_touched,
        can_vibrate,
        ..Device::default()
    }
}

/// Takes over from the painted boards, and returns what was entered on each.
pub fn take_over() -> Vec<PaintedBoard> {
    let text = |object: &JsValue, name| property(object, name).as_string();
    let entry = |it| text(&it, "key").map(Early::Key).or_else(|| text(&it, "row").map(Early::Row));
    let board = |board: &JsValue| PaintedBoard {
        hash: text(board, "hash").unwrap_or_default(),
        entered: Array::from(&property(board, "entered")).iter().filter_map(entry).collect(),
    };
    start().iter().map(board).collect()
}
