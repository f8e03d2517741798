//! Chooses among the shortlisted guesses by playing each out against the same supposed secrets. The
//! worse half drops out after each heat.

use super::playout::Playout;
use super::shortlist::{MOST_OF_A_KIND, Shortlist, shortlist};
use super::table::{Suspect, Table};
use super::worth::ONE;
use crate::coach::engine::kernel::LONGEST_SHORT_WORD;
use crate::coach::evaluate::book;
use crate::coach::evaluate::candidates::sample;
use crate::coach::evaluate::position::Position;
use crate::coach::protocol::Guesses;
use crate::games::Game;
use crate::play::Random;
use crate::scoring::{Code, Scoring};

/// The most guesses that are considered besides the secrets, and the most secrets of all boards.
const MOST_WEIGHED: (usize, usize) = (20_000, 2400);
/// The most long words of one board that are weighed, so that a byte tells their clues apart.
const MOST_LONG_WORDS: usize = 256;
/// The most effort and the most playouts of one heat. Four times as much saved no turns.
const HEAT: (u64, u64) = (10_000_000, 4000);
/// Openers differ by little, so each round among them has so many heats.
const HEATS_FOR_OPENERS: usize = 32;
/// Two guesses are compared with the effort of so many heats.
const HEATS_TO_COMPARE: u64 = 4;
/// An obscure word that saves less than this is not worth naming.
const LEAST_SAVED: Guesses = Guesses::from_hundredths(1);

/// The guesses to expect with the best guess and with another.
pub struct Comparison {
    /// With the best guess.
    pub best: Guesses,
    /// With the other.
    pub played: Guesses,
    /// The standard error of the difference.
    pub error: Guesses,
}

/// Returns the mean of some games' lengths, given their total.
fn mean(total: u64, games: u64) -> Guesses {
    Guesses((total * Guesses::ONE.0 as u64 / ONE / games.max(1)) as i64)
}

/// A guess that is still in the running.
struct Runner {
    column: u32,
    /// The lengths of its playouts, added up.
    total: u64,
}

/// The work on one position that has several open boards.
pub struct LookAhead {
    playout: Playout,
    /// The best so far comes first.
    runners: Vec<Runner>,
    /// The obscure words, which race among themselves.
    outsiders: Vec<Runner>,
    /// How many games each runner has played.
    games: u64,
    random: Random,
    /// Each board's secrets that are yet to be supposed, before any is supposed again.
    decks: Vec<Vec<Suspect>>,
    /// Whether some of the secrets or the guesses were left out.
    pub is_sampled: bool,
}

/// Returns the secrets of each board that are weighed.
fn weighed_secrets(open: &[&Position]) -> Vec<Vec<Code>> {
    let secrets: Vec<_> = open.iter().map(|board| &board.candidates.secrets).collect();
    let distinct: Vec<usize> = secrets.chunk_by(|a, b| a == b).map(|it| it[0].len()).collect();
    let most = match open[0].candidates.game.scoring() {
        Scoring::Marks { length } if length > LONGEST_SHORT_WORD => MOST_LONG_WORDS,
        _ if distinct.iter().sum::<usize>() <= MOST_WEIGHED.1 => MOST_WEIGHED.1,
        _ => MOST_WEIGHED.1 / distinct.len(),
    };
    secrets.iter().map(|secrets| sample(secrets, most)).collect()
}

/// Returns the guesses that are worth playing out, given the secrets that are weighed.
fn promising(open: &[&Position], boards: &[Vec<Code>]) -> Shortlist {
    let first = open[0];
    // With no turn to spare, only a guess that may solve a board keeps the game alive.
    let has_spare_turn = first.turns_left() as usize > open.len();
    let mut guesses = boards.concat();
    guesses
        .extend(sample(&first.candidates.guesses, if has_spare_turn { MOST_WEIGHED.0 } else { 0 }));
    guesses.sort_unstable();
    guesses.dedup();
    let is_familiar = |guess: &Code| open.iter().any(|board| board.is_familiar(guess));
    shortlist(&first.candidates.game, boards, &guesses, &is_familiar)
}

impl LookAhead {
    /// About the effort of a whole look ahead, as `Search::work` counts it.
    pub const EFFORT: u64 = 100_000_000;

    /// Begins work on some open boards. `played` is a guess that `compare` will be asked about.
    pub fn new(open: &[&Position], played: Option<Code>) -> Self {
        let (first, boards) = (open[0], weighed_secrets(open));
        let is_opening = first.situation.turns.is_empty();
        let booked = || book::opener_of_boards(&first.candidates, open.len() as u32);
        let listed = match is_opening.then(booked).flatten() {
            Some(opener) => Shortlist { familiar: vec![opener], obscure: Vec::new() },
            None => promising(open, &boards),
        };
        // The best openers share their letters, so one is a poor guess after another.
        let probes = listed.familiar.iter().take(if is_opening { 0 } else { MOST_OF_A_KIND });
        let probes: Vec<Code> = probes.copied().collect();
        let only = |guess: Code| Shortlist { familiar: vec![guess], obscure: Vec::new() };
        let listed = match boards.iter().find(|secrets| secrets.len() == 1) {
            Some(known) => only(known[0]),
            // Openers differ by less than the playouts that there is time for can tell.
            None if is_opening => only(listed.familiar[0]),
            None => listed,
        };
        let is_sampled = first.candidates.guesses.len() > MOST_WEIGHED.0
            || open.iter().zip(&boards).any(|(all, some)| all.count() > some.len());
        let race = Self::among(&first.candidates.game, &boards, &listed, &probes, played);
        Self { is_sampled, ..race }
    }

    /// Begins a race among some guesses. The playouts may use the `probes` at any later turn.
    fn among(
        game: &Game,
        boards: &[Vec<Code>],
        listed: &Shortlist,
        probes: &[Code],
        played: Option<Code>,
    ) -> Self {
        let others = [&listed.familiar, &listed.obscure, probes, played.as_slice()].concat();
        let table = Table::new(game, boards, &others);
        let runners = |guesses: &[Code]| {
            guesses.iter().map(|guess| Runner { column: table.column(guess), total: 0 }).collect()
        };
        let probes = probes.iter().map(|guess| table.column(guess)).collect();
        Self {
            runners: runners(&listed.familiar),
            outsiders: runners(&listed.obscure),
            playout: Playout::new(table, probes),
            games: 0,
            random: Random(0),
            decks: vec![Vec::new(); boards.len()],
            is_sampled: false,
        }
    }

    /// Returns the best of some openers for so many boards, after more playouts than a page can
    /// wait for.
    pub fn best_opener(start: &Position, boards: usize, openers: Vec<Code>) -> Code {
        let (secrets, game) = (weighed_secrets(&vec![start; boards]), &start.candidates.game);
        let listed = Shortlist { familiar: openers, obscure: Vec::new() };
        let mut race = Self::among(game, &secrets, &listed, &[], None);
        loop {
            (1..HEATS_FOR_OPENERS).for_each(|_| race.race());
            if race.step() {
                return race.best();
            }
        }
    }

    /// Supposes a secret for each board. Each comes up about as often as the others of its board.
    fn suppose(&mut self) -> Vec<Suspect> {
        let draw = |(deck, all): (&mut Vec<Suspect>, &Vec<Suspect>)| {
            if deck.is_empty() {
                deck.clone_from(all);
            }
            deck.swap_remove(self.random.below(deck.len()))
        };
        self.decks.iter_mut().zip(&self.playout.table.boards).map(draw).collect()
    }

    /// Plays the runners out until one heat's effort is spent.
    fn race(&mut self) {
        let deadline = self.playout.work + HEAT.0;
        let most = self.games + HEAT.1 / self.runners.len() as u64;
        while self.playout.work < deadline && self.games < most {
            let secrets = self.suppose();
            for runner in self.runners.iter_mut().chain(&mut self.outsiders) {
                runner.total += self.playout.length(runner.column, &secrets);
            }
            self.games += 1;
        }
    }

    /// Runs one heat, and returns whether it was the last.
    pub fn step(&mut self) -> bool {
        self.race();
        for runners in [&mut self.runners, &mut self.outsiders] {
            runners.sort_by_key(|runner| runner.total);
            runners.truncate(runners.len().div_ceil(2));
        }
        self.runners.len() == 1
    }

    /// Runs all the heats.
    pub fn finished(mut self) -> Self {
        while !self.step() {}
        self
    }

    /// Returns the best guess so far.
    pub fn best(&self) -> Code {
        self.playout.table.guesses[self.runners[0].column as usize]
    }

    /// Returns the obscure word that has done better than that, and what it saves, if one has.
    pub fn sharper(&self) -> Option<(Code, Guesses)> {
        let outsider = self.outsiders.first()?;
        let saved = mean(self.runners[0].total.checked_sub(outsider.total)?, self.games);
        (saved >= LEAST_SAVED)
            .then(|| (self.playout.table.guesses[outsider.column as usize], saved))
    }

    /// Returns the guesses to expect with the best one so far, once there has been a heat.
    pub fn expected(&self) -> Guesses {
        mean(self.runners[0].total, self.games)
    }

    /// Compares the best guess with another, over games that played no part in choosing it.
    pub fn compare(mut self, played: &Code) -> Comparison {
        let columns = [self.runners[0].column, self.playout.table.column(played)];
        let deadline = self.playout.work + HEATS_TO_COMPARE * HEAT.0;
        let (mut totals, mut squares, mut games) = ([0; 2], 0, 0);
        while self.playout.work < deadline && games < HEAT.1 {
            let secrets = self.suppose();
            let lengths = columns.map(|column| self.playout.length(column, &secrets));
            totals = [totals[0] + lengths[0], totals[1] + lengths[1]];
            squares += lengths[0].abs_diff(lengths[1]).pow(2);
            games += 1;
        }
        let gap = totals[0].abs_diff(totals[1]);
        let error = mean(squares.saturating_sub(gap * (gap / games)).isqrt(), games);
        Comparison { best: mean(totals[0], games), played: mean(totals[1], games), error }
    }
}
