//! One board for each game. A board draws what it is given and passes on the player's moves. It
//! holds no rules, and is never given the secret before the end.

mod common;
mod keyboard;
mod number_line;
mod numbers;
mod peg_controls;
mod peg_pieces;
mod pegs;
mod possible;
mod row_field;
mod several;
mod tiles;
mod words;

pub use common::{BoardProps, scored};
pub use peg_pieces::peg;
pub use possible::{proved, secrets};

use crate::widgets::variables;
use common::Look;
use hunch::games::{Game, Kind, Series};
use hunch::page::screens::play::view::Contest;
use hunch::play::ListedGuess;
use hunch::scoring::{Code, Turn};
use hunch::text::Text;
use yew::prelude::*;

/// Returns how a game is drawn.
pub fn look(game: &Game) -> &dyn Look {
    match game {
        Game::Words(game) => game,
        Game::Pegs(game) => game,
        Game::Numbers(game) => game,
    }
}

/// Draws a code in small, for a list or a panel, with its clue if it has one.
pub fn small(text: Text, game: &Game, code: &Code, turn: Option<&Turn>) -> Html {
    let label = turn.map_or_else(|| text.code(game, code), |turn| text.turn(game, turn));
    let is_spelt = !game.scoring().is_order();
    html! {
        <span class="small" role="img" aria-label={label} translate={is_spelt.then_some("no")}>
            {look(game).code(text, code, turn)}
        </span>
    }
}

/// Draws a guess of a whole round in small.
pub fn played(text: Text, game: &Game, listed: &ListedGuess) -> Html {
    small(text, game, &listed.guess, listed.turn.as_ref())
}

/// Draws a few turns that stand for a game, in the page's language.
pub fn emblem(text: Text, kind: Kind) -> Html {
    let game = &Series::new(kind, text.language()).usual();
    let (secret, guesses) = look(game).emblem(text);
    let turn = |guess: &&str| {
        let (guess, secret) = (game.read(guess).ok()?, game.read(secret).ok()?);
        Some(Turn { guess, clue: game.score(&guess, &secret) })
    };
    html! {
        <span class="emblem" aria-hidden="true">
            for turn in guesses.iter().filter_map(turn) {
                {small(text, game, &turn.guess, Some(&turn))}
            }
        </span>
    }
}

/// Draws some goes at one puzzle side by side, each under its heading, below a sentence.
pub fn side_by_side(text: Text, game: &Game, Contest { lead, sides }: &Contest) -> Html {
    let lengths = sides.iter().flat_map(|side| &side.1).map(|it| it.guess.symbols().len());
    html! {
        <div class="part rivals" ~style={variables(&[("columns", lengths.max().unwrap_or(1))])}>
            <p>{lead}</p>
            for (heading, guesses) in sides {
                <div>
                    <h2>{heading}</h2>
                    for listed in guesses { {played(text, game, listed)} }
                </div>
            }
        </div>
    }
}
