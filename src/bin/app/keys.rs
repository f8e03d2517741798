//! What each key does, whether it is real or on the screen.

use crate::action::{Action, Move};
use hunch::draft::Edit;
use hunch::games::Kind;

/// Returns what a key does in a game. `key` is a `KeyboardEvent.key` or a `data-key`.
pub fn action(kind: Kind, key: &str) -> Option<Action> {
    let key = key.to_ascii_lowercase();
    let edit = match (kind, key.as_bytes()) {
        (_, b"enter") => return Some(Action::Play(Move::Enter)),
        (_, b"backspace" | b"delete") => Edit::Delete,
        (Kind::Pegs, b"c") => return Some(Action::Play(Move::Repeat)),
        (Kind::Pegs, b"arrowleft") => Edit::Move(false),
        (Kind::Pegs, b"arrowright") => Edit::Move(true),
        (Kind::Pegs, b"arrowdown") => Edit::Spin(false),
        (Kind::Pegs, b"arrowup") => Edit::Spin(true),
        (Kind::Words, &[symbol @ b'a'..=b'z'])
        | (Kind::Pegs | Kind::Numbers, &[symbol @ b'0'..=b'9'])
        | (Kind::Numbers, &[symbol @ (b'-' | b'.')]) => Edit::Type(char::from(symbol)),
        _ => return None,
    };
    Some(edit.into())
}
