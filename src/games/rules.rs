//! What a game must say about itself for the rest of Hunch to run it.

use super::draft::{Draft, Edit};
use super::objection::Objection;
use super::options::Options;
use super::strictness::Strictness;
use crate::scoring::{Clue, Code, Scoring, Turn};
use crate::words::{Dictionary, Language, ListId};

/// A game in all its sizes. The type that implements this holds the options of one size.
pub trait Family: Rules + Copy + 'static {
    /// The game's name in links and saves.
    const NAME: &str;
    /// The size that a link or a save means when it gives no options. It may never change.
    const USUAL: Self;
    /// The turn limit that a link or a save means when it gives none. It may never change.
    const TURNS: u32;
    /// The sizes that have names.
    const PRESETS: &[Preset<Self>] = &[];
    /// The rules that the player may choose among for a daily puzzle, if there is a choice.
    const DAILY_RULES: &[Strictness] = &[];
    /// How many boards it can be played on at once, in rising order from 1.
    const BOARDS: &[u32] = &[1];
    /// How many boards its second daily puzzle has, if it has one. It may never change.
    const DAILY_BOARDS: Option<u32> = None;

    /// Returns the game with some options, each of which is within its parameter's values.
    fn with(options: &Options) -> Self;

    /// Returns what the daily puzzles are drawn from. It may never change.
    fn daily(dictionary: &Dictionary, language: Language) -> Daily<Self>;
}

/// The rules of one game at one size.
pub trait Rules: Entry + Tuning {
    /// Returns the options, in the order in which they are written. Saves rely on that order.
    fn options(&self) -> Options;

    /// Returns the figures that the game's size is named by.
    fn size(&self) -> Size;

    /// Returns how a guess is scored.
    fn scoring(&self) -> Scoring;

    /// Checks a guess's shape alone. Saves rely on this, so it may never grow stricter.
    fn read(&self, text: &str) -> Result<Code, Objection>;

    /// Returns how many secrets there are.
    fn secret_count(&self, dictionary: &Dictionary) -> u32;

    /// Returns one of the secrets, which are numbered from 0 in their sort order.
    fn secret(&self, index: u32, dictionary: &Dictionary) -> Code;

    /// Returns what a symbol of a code stands for.
    fn symbol(&self, symbol: u8) -> Symbol {
        Symbol::Character(char::from(symbol.to_ascii_uppercase()))
    }

    /// Returns the name of the terms that this size is spoken of in, if they are not the game's
    /// usual ones. The catalogue has a section for them.
    fn terms(&self) -> Option<&'static str> {
        None
    }

    /// Tells whether the options go together.
    fn is_playable(&self) -> bool {
        true
    }

    /// Returns how closely a guess must follow the clues.
    fn strictness(&self) -> Strictness {
        Strictness::Normal
    }

    /// Returns the list that a guess must be in. In a game with no word list, the guesses are the
    /// secrets.
    fn word_list(&self) -> Option<ListId> {
        None
    }
}

/// How a guess is entered.
pub trait Entry {
    /// Returns as much of some text as makes sense as a draft.
    fn draft(&self, text: &str) -> Draft;

    /// Returns what a key does, if anything. `key` is a `KeyboardEvent.key` in lower case.
    fn key(&self, key: &str) -> Option<Edit>;

    /// Changes a draft, or says why it cannot be changed.
    fn edit(&self, draft: &mut Draft, edit: Edit) -> Result<(), Objection>;
}

/// What the coach needs to know of a game, beyond its rules. `docs/coach.md` says how each is
/// found.
pub trait Tuning {
    /// Returns the thousandths of a guess that each doubling of the secrets costs under best play.
    fn slope(&self) -> u64;

    /// Returns the doubt at which a riddle becomes medium, and at which it becomes hard.
    fn riddle_edges(&self) -> [u32; 2] {
        [55, 70]
    }

    /// Returns how many guesses to try in each position when solving a whole game of some secrets.
    fn search_width(&self, _secrets: usize) -> u32 {
        16
    }

    /// Returns the effort that the page may spend on one position or one guess, as the search
    /// counts it.
    fn budget(&self) -> u64 {
        100_000_000
    }

    /// Tells whether the codes are up to six digits, whose places and values can be swapped freely.
    fn is_symmetric(&self) -> bool {
        false
    }
}

/// What follows from any game's rules.
impl dyn Rules {
    /// Returns the clue that a guess earns against a secret.
    pub fn score(&self, guess: &Code, secret: &Code) -> Clue {
        self.scoring().score(guess, secret)
    }

    /// Checks that a well-shaped guess may follow the turns so far.
    pub fn allow(&self, guess: &Code, turns: &[Turn], words: &Dictionary) -> Result<(), Objection> {
        if self.is_unlisted(guess, words) {
            return Err(Objection::Unlisted(*guess));
        }
        self.strictness().check(self.scoring(), guess, turns)
    }

    /// Tells whether the game has a word list that lacks a guess.
    pub fn is_unlisted(&self, guess: &Code, words: &Dictionary) -> bool {
        self.word_list().is_some_and(|list| !words.words(list).accepts(guess))
    }

    /// Tells whether a guess may follow a turn.
    pub fn may_follow(&self, guess: &Code, turn: &Turn) -> bool {
        self.strictness().allows(self.scoring(), guess, turn)
    }

    /// Tells whether the game's symbols are colours.
    pub fn is_coloured(&self) -> bool {
        matches!(self.symbol(b'0'), Symbol::Colour(_))
    }

    /// Returns every secret, in order.
    pub fn secrets(&self, dictionary: &Dictionary) -> Vec<Code> {
        (0..self.secret_count(dictionary)).map(|index| self.secret(index, dictionary)).collect()
    }

    /// Returns the language of the game's words. A game with none counts as English.
    pub fn language(&self) -> Language {
        self.size().language
    }

    /// Tells whether the game is of words that there is no list of. Only a player can set one.
    pub fn lacks_list(&self) -> bool {
        self.word_list().is_some_and(|list| !list.exists())
    }

    /// Returns the list that the game needs, if that has yet to be fetched.
    pub fn missing_words(&self, dictionary: &Dictionary) -> Option<ListId> {
        self.word_list().filter(|&list| list.exists() && !dictionary.has(list))
    }
}

/// The figures that a game's size is named by. Statistics can be narrowed to one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// How many places a code has.
    pub length: usize,
    /// How many values a place can take.
    pub range: u32,
    /// Whether two places may have the same value.
    pub repeats: bool,
    /// The language of the codes, if they are words, and otherwise English.
    pub language: Language,
}

/// What a symbol of a code stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A letter, a digit or a sign, as it is shown.
    Character(char),
    /// A colour, counting from 0.
    Colour(usize),
}

/// A size that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset<G> {
    /// What the catalogue finds its name by.
    pub key: &'static str,
    /// The game.
    pub game: G,
    /// Its turn limit.
    pub turns: u32,
}

impl<G> Preset<G> {
    /// Returns the preset with its game in another type.
    pub(super) fn map<H>(self, convert: fn(G) -> H) -> Preset<H> {
        Preset { key: self.key, game: convert(self.game), turns: self.turns }
    }
}

/// What a game's daily puzzles are drawn from.
pub struct Daily<G> {
    /// The size that they are played at.
    pub game: G,
    /// The secrets, in order.
    pub secrets: Vec<Code>,
    /// The seed that shuffles them.
    pub seed: u64,
}

impl<G> Daily<G> {
    /// Returns the same puzzles with their game in another type.
    pub(super) fn map<H>(self, convert: fn(G) -> H) -> Daily<H> {
        Daily { game: convert(self.game), secrets: self.secrets, seed: self.seed }
    }
}
