//! A browser in memory, and short ways to write puzzles and games.

use hunch::format::{Challenge, GameSummary, Origin, Query, Record, Route, read_setup};
use hunch::games::Kind;
use hunch::page::screens::play::guessing::{Guessing, Saved};
use hunch::page::screens::play::{Move, Shape};
use hunch::page::{Clock, Environment};
use hunch::play::{Attempt, Date, Provenance, Setup};
use hunch::player::games::history;
use hunch::player::items::STORED_TYPES;
use hunch::player::store::SavedGame;
use hunch::player::store::storage::{KeyValueStore, PREFIX, Storage, StorageProblem};
use hunch::scoring::{Code, Turn};
use hunch::words::{Language, ListId, WordList};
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
    problem: Rc<Cell<Option<StorageProblem>>>,
    clock: Rc<Cell<u64>>,
    days_on: Rc<Cell<i32>>,
    keys_read: Rc<Cell<usize>>,
    values_read: Rc<Cell<usize>>,
    pace: Rc<Cell<Option<u64>>>,
    room: Rc<Cell<Option<usize>>>,
}

impl Browser {
    /// Opens a tab, which has random numbers of its own.
    pub fn tab(&self) -> Environment {
        static TABS: AtomicU64 = AtomicU64::new(0);
        let seed = TABS.fetch_add(1, Ordering::Relaxed);
        Environment::new(
            self.storage(),
            Box::new(self.clone()),
            seed,
            hunch::words::USUAL_WORDS.into(),
        )
    }

    /// Moves the clock on by some days, or back.
    pub fn wait_days(&self, days: i32) {
        self.days_on.set(self.days_on.get() + days);
    }

    /// Sets how many milliseconds pass each time that the clock is read.
    pub fn set_pace(&self, pace: u64) {
        self.pace.set(Some(pace));
    }

    /// Limits how many bytes of values are stored.
    pub fn set_room(&self, bytes: usize) {
        self.room.set(Some(bytes));
    }

    /// Returns another device, with storage of its own and the same time.
    pub fn other_device(&self) -> Self {
        Self { clock: self.clock.clone(), days_on: self.days_on.clone(), ..Self::default() }
    }

    pub fn storage(&self) -> Storage {
        Storage::new(Box::new(self.clone()))
    }

    /// Makes storage blocked or full, or with `None`, well again.
    pub fn fail(&self, problem: Option<StorageProblem>) {
        self.problem.set(problem);
    }

    pub fn put(&self, key: &str, value: &str) {
        self.items.borrow_mut().insert(key.into(), value.into());
    }

    pub fn clear(&self) {
        self.items.borrow_mut().clear();
    }

    /// Returns how many keys have been looked up or listed.
    pub fn keys_read(&self) -> usize {
        self.keys_read.get()
    }

    /// Returns how many values have been looked up.
    pub fn values_read(&self) -> usize {
        self.values_read.get()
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
        history::all(&mut self.storage(), Kind::Numbers)
    }

    fn is_blocked(&self) -> bool {
        self.problem.get() == Some(StorageProblem::Blocked)
    }
}

impl KeyValueStore for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.keys_read.update(|read| read + 1);
        self.values_read.update(|read| read + 1);
        self.items.borrow().get(key).filter(|_| !self.is_blocked()).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), StorageProblem> {
        // Whatever any test has the game store must be in the one list.
        let is_listed = |key| STORED_TYPES.iter().any(|stored| stored.name_in(key).is_some());
        assert!(key.strip_prefix(PREFIX).is_some_and(is_listed), "{key} is not in STORED_TYPES");
        let others = || {
            self.items.borrow().iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum::<usize>()
        };
        if self.room.get().zip(value).is_some_and(|(room, value)| others() + value.len() > room) {
            return Err(StorageProblem::Full);
        }
        match (self.problem.get(), value) {
            (None, Some(value)) => self.put(key, value),
            (None | Some(StorageProblem::Full), None) => drop(self.items.borrow_mut().remove(key)),
            (Some(problem), _) => return Err(problem),
        }
        Ok(())
    }

    fn keys(&self, start: &str) -> Vec<String> {
        self.keys_read.update(|read| read + self.items.borrow().len());
        self.items
            .borrow()
            .keys()
            .filter(|key| key.starts_with(start) && !self.is_blocked())
            .cloned()
            .collect()
    }
}

impl Clock for Browser {
    fn today(&self) -> Date {
        date(TODAY).with_day(date(TODAY).day().strict_add_signed(self.days_on.get())).unwrap()
    }

    fn now(&self) -> u64 {
        self.clock.set(self.clock.get() + self.pace.get().unwrap_or(1000));
        self.clock.get()
    }

    fn uptime(&self) -> u64 {
        0
    }

    fn minutes_to_midnight(&self) -> u32 {
        60
    }
}

/// Returns one of the files that the build has packed for the page to fetch.
pub fn published(name: &str) -> String {
    std::fs::read_to_string(format!("{}/site/{name}", env!("OUT_DIR"))).unwrap()
}

pub fn language(code: &str) -> Language {
    Language::named(code).unwrap()
}

/// Returns the words of every language and length, from the lists in `assets/words`.
pub fn all_words() -> Dictionary {
    fn read(name: &str, length: u32) -> Vec<Code> {
        let path = format!("{}/assets/words/{name}-{length}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap().lines().map(code).collect()
    }
    fn load() -> Dictionary {
        let mut dictionary = Dictionary::default();
        for length in 4..=11 {
            let (accepted, secrets) = (read("guesses", length), read("secrets", length));
            let mut likely = [read("likely", length), secrets.clone()].concat();
            likely.sort_unstable();
            let list = WordList { accepted, secrets, likely, ..WordList::default() };
            dictionary.insert(length as usize, list);
        }
        for language in Language::ALL {
            let list = ListId { language, length: 5 };
            dictionary.insert(list, WordList::unpack(5, &published(&list.file())).unwrap());
        }
        dictionary
    }
    thread_local!(static WORDS: Dictionary = load());
    WORDS.with(Dictionary::clone)
}

pub fn setup(kind: Kind, query: &str) -> Setup {
    read_setup(kind, &Query::new(query)).unwrap()
}

/// Returns the secrets that would have earned every one of some clues.
pub fn fitting(setup: &Setup, clues: &[Turn], dictionary: &Dictionary) -> Vec<Code> {
    let scoring = setup.game.scoring();
    let mut secrets = setup.game.secrets(dictionary);
    secrets.retain(|secret| clues.iter().all(|clue| scoring.fits(clue, secret)));
    secrets
}

/// Returns the address of a challenge to play a round's puzzle.
pub fn link(round: &Round, with_guesses: bool) -> String {
    let mut challenge = Challenge::to(unaided(round), None);
    challenge.rival.take_if(|_| !with_guesses);
    Route::Challenge(challenge.into()).hash()
}

pub fn unaided(round: &Round) -> Attempt {
    Attempt { round: round.clone(), provenance: Provenance::Unaided }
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
    Round::new(puzzle(game, query)).replay(guesses).unwrap()
}

/// Returns a free game of Numbers whose secret is 42. Games sort by their ids.
pub fn record(id: u64, guesses: &[&str]) -> Record {
    let round = round("numbers", "secret=42&turns=5", guesses);
    let (origin, day) = (Origin::Free, date(TODAY));
    Record {
        id,
        origin,
        day,
        at: id,
        hinted: false,
        round,
        rival: None,
        friend: None,
        spelling: None,
    }
}

/// Starts a free game of Numbers whose secret is 42, and plays some guesses.
pub fn start(tab: &mut Environment, guesses: &[&str]) -> Guessing {
    let mut game = Guessing::resume(Saved::start(tab, puzzle("numbers", "secret=42")), tab);
    play(&mut game, tab, guesses);
    game
}

/// Opens a free game.
pub fn free(tab: &mut Environment, kind: Kind) -> Guessing {
    Guessing::resume(Saved::free(tab, kind), tab)
}

pub fn record_of(game: &Guessing) -> Record {
    game.saved().unwrap().record.clone()
}

pub fn play(game: &mut Guessing, tab: &mut Environment, guesses: &[&str]) {
    for &guess in guesses {
        game.make(tab, Move::replace(guess.into()));
        game.make(tab, Move::Submit);
        assert_eq!(game.row.objection, None);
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

pub fn saved(games: &[Record]) -> Vec<SavedGame> {
    games.iter().map(SavedGame::from).collect()
}

pub fn summaries(games: &[Record]) -> Vec<GameSummary> {
    games.iter().map(GameSummary::of).collect()
}
