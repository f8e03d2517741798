//! Guesses and clues in words, for sentences and for a player who cannot see the board.

use super::catalogue::Text;
use crate::games::{Draft, Game, Symbol, Tool};
use crate::player::items::peg_notes::{DigitSet, PegNotes};
use crate::scoring::{Clue, Code, Scoring, Turn};
use crate::words::Language;

impl Text {
    /// Names a symbol of a code as the board shows it.
    pub fn symbol(self, game: &Game, symbol: u8) -> String {
        match game.symbol(symbol) {
            Symbol::Character(character) => character.into(),
            Symbol::Colour(colour) => self.colour_name(colour),
        }
    }

    /// Writes a code as it should appear in a sentence.
    pub fn code(self, game: &Game, code: &Code) -> String {
        let names = || code.symbols().iter().map(|&symbol| self.symbol(game, symbol));
        match game.scoring() {
            Scoring::Order { .. } => self.number(code.number()),
            _ if game.is_coloured() => self.series(names().collect()),
            // A code must not break across lines.
            Scoring::Counts { .. } => names().collect::<Vec<_>>().join("\u{a0}"),
            Scoring::Marks { .. } => match self.spellings.of(game.language(), code) {
                Some(spelling) => spelling.into(),
                None => names().collect(),
            },
        }
    }

    /// Returns what the tile in each place of a code shows: its letter, with any accent.
    pub fn faces(self, game: &Game, code: &Code) -> Vec<String> {
        let spelling = self.spellings.of(game.language(), code);
        // A ligature takes two tiles.
        match spelling.filter(|it| it.chars().count() == code.symbols().len()) {
            Some(spelling) => spelling.chars().map(String::from).collect(),
            None => code.symbols().iter().map(|&symbol| self.symbol(game, symbol)).collect(),
        }
    }

    /// Names the letters of a language: "A to Z and Ñ".
    pub fn letters(self, language: Language) -> String {
        let capitals = language.alphabet().capitals;
        let latin = capitals.starts_with("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        let (run, others) = capitals.split_at(if latin { 26 } else { capitals.len() });
        let [first, last] = [run.chars().next(), run.chars().last()].map(String::from_iter);
        let span = self.letter_span(&first, &last);
        self.list([span].into_iter().chain(others.chars().map(String::from)).collect())
    }

    /// Lists some symbols as a sentence would.
    pub fn symbols(self, game: &Game, symbols: &[u8]) -> String {
        self.list(symbols.iter().map(|&symbol| self.symbol(game, symbol)).collect())
    }

    /// Lists some codes as a sentence would.
    pub fn codes(self, game: &Game, codes: &[Code]) -> String {
        self.list(codes.iter().map(|code| self.code(game, code)).collect())
    }

    /// Names each colour of a game whose symbols are colours.
    pub fn colour_names(self, game: &Game) -> Vec<String> {
        let symbols = (b'0'..=b'9').filter(|_| game.is_coloured());
        symbols.map(|symbol| self.symbol(game, symbol)).collect()
    }

    /// Puts the clue of a turn into words.
    pub fn clue(self, game: &Game, turn: &Turn) -> String {
        match turn.clue {
            Clue::Letters(marks) => {
                let marked = turn.guess.symbols().iter().zip(marks.iter());
                let each = marked.map(|(&symbol, mark)| {
                    self.marked_symbol(mark.name(), &self.symbol(game, symbol))
                });
                self.series(each.collect())
            }
            Clue::Pegs { black, white } => self.of(game).black_and_white(black, white),
            Clue::Low => self.too_low().into(),
            Clue::High => self.too_high().into(),
            Clue::Correct => self.spot_on().into(),
        }
    }

    /// Reads out a guess and its clue.
    pub fn turn(self, game: &Game, turn: &Turn) -> String {
        self.turn_read_out(&self.code(game, &turn.guess), &self.clue(game, turn))
    }

    /// Names what is in one place of a draft.
    pub fn place(self, game: &Game, symbol: Option<u8>) -> String {
        symbol.map_or_else(|| self.empty_place().into(), |symbol| self.symbol(game, symbol))
    }

    /// Lists some colours of a player's notes.
    pub fn noted_colours(self, game: &Game, colours: DigitSet) -> String {
        let symbols: Vec<u8> = colours.iter().map(|colour| b'0' + colour as u8).collect();
        if symbols.is_empty() { self.none().into() } else { self.symbols(game, &symbols) }
    }

    /// Reads out the notes that a tool makes, with the cursor on a place.
    pub fn peg_notes(self, game: &Game, peg_notes: &PegNotes, tool: Tool, place: usize) -> String {
        let held = self.list(peg_notes.held.iter().map(|it| (it + 1).to_string()).collect());
        match tool {
            Tool::Cross => self.noted_crossed(&self.noted_colours(game, peg_notes.crossed)),
            Tool::Pencil => self
                .noted_pencilled(place + 1, &self.noted_colours(game, peg_notes.pencilled[place])),
            Tool::Hold => self.noted_held(if held.is_empty() { self.none() } else { &held }),
        }
    }

    /// Reads out the guess that is being entered, if any of it has been.
    pub fn draft(self, game: &Game, draft: &Draft) -> String {
        let used = draft.places().iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        draft.places()[..used]
            .iter()
            .map(|&symbol| self.place(game, symbol))
            .collect::<Vec<_>>()
            .join(" ")
    }
}
