//! The web worker: a message in, a call to the coach, a message out.

use hunch::coach::Coach;
use hunch::coach::protocol::{decode, encode};
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::new(Coach::without_words());
}

/// Answers one request, if it has an answer.
#[wasm_bindgen]
pub fn answer(message: &[u8]) -> Option<Vec<u8>> {
    let (ticket, request) = decode(message)?;
    Some(encode(ticket, &COACH.with_borrow_mut(|coach| coach.answer(request))?))
}

fn main() {}
