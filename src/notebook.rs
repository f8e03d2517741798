//! The assistant's notes on a game that is played elsewhere: guesses, with clues that the player gives.

use crate::code::Code;
use crate::games::{Game, Kind};
use crate::player::record::{VERSION, versioned};
use crate::player::saves;
use crate::player::vault::{Trouble, Vault};
use crate::puzzle::Setup;
use crate::query::{put_list, split};
use crate::scoring::{Clue, Marks, Turn};
use std::fmt::Display;

/// A game whose secret nobody here knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    /// The game's settings.
    pub setup: Setup,
    /// The guesses, with the clues as they were entered.
    pub turns: Vec<Turn>,
}

/// Returns the key that holds a game's notebook.
fn key(kind: Kind) -> String {
    format!("notes:{}", kind.name())
}

/// Reads a clue as `Display` writes it, if it has the shape of one in a game.
fn read_clue(game: &Game, text: &str) -> Option<Clue> {
    match (game, &split(text, b',')[..]) {
        (Game::Words(words), _) if text.len() == words.length => {
            Marks::parse(text).map(Clue::Letters)
        }
        (Game::Pegs(pegs), [black, white]) => {
            let count =
                |text: &str| text.parse::<u32>().ok().filter(|&count| count as usize <= pegs.pegs);
            let (black, white) = (count(black)? as u8, count(white)? as u8);
            (usize::from(black + white) <= pegs.pegs).then_some(Clue::Pegs { black, white })
        }
        (Game::Numbers(_), _) => {
            [Clue::Low, Clue::High, Clue::Correct].into_iter().find(|c| c.to_string() == text)
        }
        _ => None,
    }
}

impl Notebook {
    /// Returns a notebook with no guesses in it.
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new() }
    }

    /// Returns a game's stored notebook, or an empty one.
    #[inline(never)]
    pub fn load(vault: &mut Vault, kind: Kind) -> Self {
        let stored = saves::read(vault, &key(kind), &|line| Self::parse(kind, line));
        stored.unwrap_or(Self::new(Setup::usual(kind)))
    }

    /// Reads what `save` wrote.
    fn parse(kind: Kind, line: &str) -> Result<Self, Trouble> {
        let query = versioned(line)?;
        let setup = Setup::read(kind, &query).map_err(|_| Trouble::Damaged)?;
        let mut turns = Vec::new();
        for (guess, clue) in query.list("guesses").into_iter().zip(query.list("clues")) {
            let turn = setup.game.rules().read(guess).ok().zip(read_clue(&setup.game, clue));
            turns.push(turn.map(|(guess, clue)| Turn { guess, clue }).ok_or(Trouble::Damaged)?);
        }
        Ok(Self { setup, turns })
    }

    /// Stores the notebook.
    #[inline(never)]
    pub fn save(&self, vault: &mut Vault) {
        let mut line = format!("v={VERSION}");
        self.setup.write(&mut line);
        put_list(
            &mut line,
            "guesses",
            &mut self.turns.iter().map(|turn| &turn.guess as &dyn Display),
        );
        put_list(&mut line, "clues", &mut self.turns.iter().map(|turn| &turn.clue as &dyn Display));
        vault.set(&key(self.setup.game.kind()), Some(&line));
    }

    /// Adds a guess, with the emptiest clue for the player to correct.
    #[inline(never)]
    pub fn add(&mut self, guess: Code) {
        let blank = match self.setup.game {
            Game::Words(words) => "0".repeat(words.length),
            Game::Pegs(_) => "0,0".into(),
            Game::Numbers(_) => "low".into(),
        };
        self.turns.extend(read_clue(&self.setup.game, &blank).map(|clue| Turn { guess, clue }));
    }

    /// Removes a turn.
    pub fn remove(&mut self, turn: usize) {
        if turn < self.turns.len() {
            self.turns.remove(turn);
        }
    }

    /// Moves one part of a turn's clue on to its next value: a letter's mark, the black pegs (0),
    /// the white pegs (1), or a number's answer.
    #[inline(never)]
    pub fn cycle(&mut self, turn: usize, part: usize) {
        let Some(Turn { guess, clue }) = self.turns.get_mut(turn) else { return };
        let holes = guess.symbols().len() as u8;
        *clue = match *clue {
            Clue::Letters(marks) => Clue::Letters(marks.cycled(part)),
            Clue::Pegs { black, white } if part == 0 => {
                let black = (black + 1) % (holes + 1);
                Clue::Pegs { black, white: white.min(holes - black) }
            }
            Clue::Pegs { black, white } => {
                Clue::Pegs { black, white: (white + 1) % (holes - black + 1) }
            }
            Clue::Low => Clue::High,
            Clue::High => Clue::Correct,
            Clue::Correct => Clue::Low,
        };
    }
}
