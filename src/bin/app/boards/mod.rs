//! One board for each game. A board draws what it is given and sends the player's moves; it holds
//! no rules and is never given the secret before the end.

mod keyboard;
mod numbers;
mod pegs;
mod words;

use crate::component::Drawn;
use crate::markup::{El, el, spoken};
use hunch::code::Code;
use hunch::commentary;
use hunch::draft::Draft;
use hunch::games::Game;
use hunch::modes::Mode;
use hunch::player::settings::Settings;
use hunch::round::Status;
use hunch::scoring::Turn;
use hunch::table::Table;

/// All that a board draws.
#[derive(PartialEq)]
pub struct Position {
    /// Tells one game from the next.
    id: u64,
    game: Game,
    mode: Mode,
    /// Every clue on the board, and how many of the first are a riddle's own.
    turns: Vec<Turn>,
    given: usize,
    /// The turn that was a lie, once the game is over.
    lie: Option<usize>,
    turns_left: Option<u32>,
    turns_left_text: String,
    status: Status,
    /// The secret, once the game is over.
    secret: Option<Code>,
    draft: Draft,
    /// The number of the refusal that the active row shakes for.
    refusal: Option<u32>,
    just_played: bool,
    settings: Settings,
}

impl Position {
    /// Returns what the player may see of a table.
    pub fn of(table: &Table, settings: Settings) -> Self {
        let round = table.round();
        Self {
            id: table.record.id,
            game: *round.game(),
            mode: round.setup().mode,
            turns: round.clues(),
            given: round.puzzle().given.len(),
            lie: round.revealed_lie(),
            turns_left: round.turns_left(),
            turns_left_text: commentary::turns_left(round),
            status: round.status(),
            secret: round.revealed(),
            draft: table.draft.clone(),
            refusal: table.refusal.as_ref().map(|_| table.refusals),
            just_played: table.just_played,
            settings,
        }
    }

    /// Tells whether guesses are still taken.
    fn is_open(&self) -> bool {
        matches!(self.status, Status::Started | Status::Playing)
    }

    /// Returns the element of a scored guess, with its hooks and nothing in it.
    fn scored(&self, index: usize) -> El {
        let turn = &self.turns[index];
        let fresh = self.just_played && index + 1 == self.turns.len();
        let row = el("li", "guess")
            .class_if(fresh, "fresh")
            .class_if(index < self.given, "given")
            .key(&index);
        row.data("data-guess", &turn.guess).data("data-clue", &turn.clue)
    }

    /// Returns what a screen reader says of a scored guess.
    fn read_out(&self, index: usize) -> El {
        let role = if index < self.given { "Clue. " } else { "" };
        spoken(&format!("{role}{}", commentary::read_out(&self.game, &self.turns[index])))
    }

    /// Makes an element shake if the last move was refused. Two classes take turns, so that a
    /// second refusal shakes it again.
    fn shaking(&self, element: El) -> El {
        let again = self.refusal.is_some_and(|count| count % 2 == 0);
        element.class_if(self.refusal.is_some(), "shake").class_if(again, "again")
    }

    /// Gives an element the hooks of the uncovered secret, once there is one.
    fn uncovering(&self, element: El) -> El {
        match self.secret {
            Some(secret) => element.attr("id", "secret").data("data-secret", &secret),
            None => element,
        }
    }
}

impl Drawn for Position {
    /// Draws the board and the controls of the position's game.
    fn draw(&self) -> El {
        let table = el("div", "table").key(&self.game.kind().name());
        match &self.game {
            Game::Words(game) => words::board(table, game, self),
            Game::Pegs(game) => pegs::board(table, game, self),
            Game::Numbers(game) => numbers::board(table, game, self),
        }
    }
}

/// Draws a code in small, for a list or a panel, with its clue if it has one.
pub fn small(game: &Game, code: &Code, turn: Option<&Turn>) -> El {
    let label =
        turn.map_or_else(|| game.rules().spell(code), |turn| commentary::read_out(game, turn));
    let row = el("span", "small").named("img", &label);
    match game {
        Game::Words(_) => words::tiles(row, "tile", code, turn),
        Game::Pegs(game) => pegs::row(row, game, code, turn),
        Game::Numbers(game) => numbers::chip(row, game, code, turn),
    }
}
