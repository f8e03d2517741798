//! A browser in memory, and short ways to write puzzles and games.

use hunch::code::Code;
use hunch::date::Date;
use hunch::dice::Dice;
use hunch::dictionary::WordList;
use hunch::draft::Edit;
use hunch::games::Kind;
use hunch::games::words::Words;
use hunch::player::history;
use hunch::player::record::{Origin, Record};
use hunch::player::vault::{Store, Trouble, Vault};
use hunch::puzzle::Setup;
use hunch::query::Query;
use hunch::scoring::Turn;
use hunch::table::{House, Table, World};
use hunch::{Dictionary, Puzzle, Round};
use proptest::test_runner::{Config, RngSeed};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

pub const TODAY: &str = "2026-06-10";

/// Returns settings that make a property test the same on every run.
pub fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// One browser's storage and clock. Its clones share them, as tabs do.
#[derive(Clone, Default)]
pub struct Browser {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    trouble: Rc<Cell<Option<Trouble>>>,
    clock: Rc<Cell<u64>>,
}

impl Browser {
    /// Opens a tab, which has random numbers of its own.
    pub fn tab(&self) -> House {
        static TABS: AtomicU64 = AtomicU64::new(0);
        let dice = RefCell::new(Dice(TABS.fetch_add(1, Ordering::Relaxed)));
        House::new(self.vault(), Box::new(FakeWorld { clock: self.clock.clone(), dice }))
    }

    pub fn vault(&self) -> Vault {
        Vault::new(Box::new(self.clone()))
    }

    /// Makes storage blocked or full, or with `None`, well again.
    pub fn fail(&self, trouble: Option<Trouble>) {
        self.trouble.set(trouble);
    }

    pub fn put(&self, key: &str, value: &str) {
        self.items.borrow_mut().insert(key.into(), value.into());
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    /// Returns the stored values whose keys begin with some text.
    pub fn values(&self, start: &str) -> Vec<String> {
        self.items()
            .into_iter()
            .filter(|item| item.0.starts_with(start))
            .map(|item| item.1)
            .collect()
    }

    /// Returns the Numbers history as a new tab finds it.
    pub fn past(&self) -> Vec<Record> {
        history::all(&mut self.vault(), Kind::Numbers)
    }

    fn is_blocked(&self) -> bool {
        self.trouble.get() == Some(Trouble::Blocked)
    }
}

impl Store for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).filter(|_| !self.is_blocked()).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Trouble> {
        match (self.trouble.get(), value) {
            (None, Some(value)) => self.put(key, value),
            (None | Some(Trouble::Full), None) => drop(self.items.borrow_mut().remove(key)),
            (Some(trouble), _) => return Err(trouble),
        }
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().filter(|_| !self.is_blocked()).cloned().collect()
    }
}

struct FakeWorld {
    clock: Rc<Cell<u64>>,
    dice: RefCell<Dice>,
}

impl World for FakeWorld {
    fn today(&self) -> Date {
        date(TODAY)
    }

    fn now(&self) -> u64 {
        self.clock.set(self.clock.get() + 1000);
        self.clock.get()
    }

    fn random(&self, bound: u32) -> u32 {
        self.dice.borrow_mut().below(bound as usize) as u32
    }
}

/// Returns the words of every length, from the lists in `assets/words`.
pub fn all_words() -> Dictionary {
    fn read(name: &str, length: u32) -> Vec<Code> {
        let path = format!("{}/assets/words/{name}-{length}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap().lines().map(code).collect()
    }
    fn load() -> Dictionary {
        let mut dictionary = Dictionary::default();
        for length in Words::LENGTHS {
            let (accepted, secrets) = (read("guesses", length), read("secrets", length));
            dictionary.insert(length as usize, WordList { accepted, secrets });
        }
        dictionary
    }
    thread_local!(static WORDS: Dictionary = load());
    WORDS.with(Dictionary::clone)
}

pub fn setup(kind: Kind, query: &str) -> Setup {
    Setup::read(kind, &Query::new(query)).unwrap()
}

/// Returns the secrets that would have earned every one of some clues.
pub fn fitting(setup: &Setup, clues: &[Turn], dictionary: &Dictionary) -> Vec<Code> {
    let rules = setup.game.rules();
    let secrets = (0..rules.secret_count(dictionary)).map(|at| rules.secret(at, dictionary));
    let fits = |secret: &Code| clues.iter().all(|it| rules.score(&it.guess, secret) == it.clue);
    secrets.filter(fits).collect()
}

pub fn code(text: &str) -> Code {
    Code::parse(text).unwrap()
}

pub fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

pub fn puzzle(game: &str, query: &str) -> Puzzle {
    Puzzle::parse(game, query).unwrap()
}

pub fn round(game: &str, query: &str, guesses: &[&str]) -> Round {
    Round::replay(puzzle(game, query), guesses).unwrap()
}

/// Returns a free game of Numbers whose secret is 42. Games sort by their ids.
pub fn record(id: u64, guesses: &[&str]) -> Record {
    let round = round("numbers", "secret=42&turns=5", guesses);
    Record { id, origin: Origin::Free, day: date(TODAY), at: id, hinted: false, round }
}

/// Starts a free game of Numbers whose secret is 42, and plays some guesses.
pub fn start(house: &mut House, guesses: &[&str]) -> Table {
    let mut table = Table::start(house, puzzle("numbers", "secret=42"));
    play(&mut table, house, guesses);
    table
}

pub fn play(table: &mut Table, house: &mut House, guesses: &[&str]) {
    for &guess in guesses {
        table.edit(house, &Edit::Replace(guess.into()));
        table.submit(house);
        assert_eq!(table.refusal, None);
    }
}

pub fn guesses(round: &Round) -> Vec<&str> {
    round.turns().iter().map(|turn| turn.guess.as_str()).collect()
}

/// Returns the words of each line of a table, without its comments.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_whitespace().collect())
}
