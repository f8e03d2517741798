//! The assistant's list of guesses, in which the player sets each clue.

use crate::action::{Action, Move};
use crate::boards;
use crate::consultation::Consultation;
use crate::markup::{El, button, el, text};
use hunch::coach::messages::Finding;
use hunch::games::Game;
use hunch::notebook::Notebook;
use hunch::scoring::{Clue, Turn};
use hunch::wording::capital;

/// Draws the guesses, newest first, and points at any whose clues conflict.
#[inline(never)]
pub fn notes(notebook: &Notebook, coach: &Consultation) -> El {
    let mut list = el("ol", "notes").named("", "Guesses and their clues");
    for (index, turn) in notebook.turns.iter().enumerate().rev() {
        let conflicts = matches!(coach.finding(), Some(Finding::Conflict(_, turns)) if turns.contains(&(index as u32)));
        let number = format!("{}{}", index + 1, if conflicts { "!" } else { "" });
        let remove = button("icon close", "", Action::Play(Move::Forget(index)));
        let row = el("li", "")
            .key(&index)
            .class_if(conflicts, "conflict")
            .child(text("span", "turn", &number));
        let row = row.child(clue(&notebook.setup.game, turn, index));
        list.push(row.child(remove.named("", &format!("Remove guess {}", index + 1))));
    }
    list
}

/// Draws a guess with a button for each part of its clue.
fn clue(game: &Game, turn: &Turn, index: usize) -> El {
    let part = |class, label: &str, part| {
        button(class, label, Action::Play(Move::Cycle(index, part))).keep_focus()
    };
    let mut row = el("span", "small");
    match turn.clue {
        Clue::Letters(marks) => {
            for (place, &letter) in turn.guess.symbols().iter().enumerate() {
                let (face, mark) = (capital(letter).to_string(), marks.at(place).name());
                row.push(
                    part("tile", &face, place)
                        .class_if(true, mark)
                        .named("", &format!("{face}, {mark}")),
                );
            }
            row
        }
        Clue::Pegs { black, white } => row.child(boards::small(game, &turn.guess, None)).child(
            el("span", "small").child(part("chip", &format!("{black} black"), 0)).child(part(
                "chip",
                &format!("{white} white"),
                1,
            )),
        ),
        _ => row.child(boards::small(game, &turn.guess, None)).child(part(
            "chip",
            &game.rules().describe(turn),
            0,
        )),
    }
}
