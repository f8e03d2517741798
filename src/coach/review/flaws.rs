//! Why one guess is worse than another, in terms that a player can check on the board.

use crate::coach::evaluate::candidates::{Candidates, FEW};
use crate::coach::evaluate::position::Position;
use crate::coach::evaluate::traps;
use crate::coach::hint::explain::telling_letters;
use crate::coach::protocol::Flaw;
use crate::games::Strictness;
use crate::play::Habit;
use crate::scoring::{Code, Scoring, all_symbols};

/// With no more secrets than this, those that a guess confuses are named.
const MOST_NAMED: usize = 8;
/// A symbol is rare if no more than one secret in so many has it.
const RARE: usize = 16;
/// It is common if at least one in so many has it.
pub const COMMON: usize = 5;

/// Returns how many different symbols a code has.
pub fn kinds(code: &Code) -> u32 {
    all_symbols().filter(|&symbol| code.count(symbol) > 0).count() as u32
}

/// A guess, beside a better one in the same position.
pub struct Comparison<'a> {
    /// The position.
    pub position: &'a Position,
    /// The worse guess.
    pub guess: Code,
    /// The better one.
    pub better: Code,
    /// The coach's own, which may be better still.
    pub coached: Code,
}

impl Comparison<'_> {
    /// Returns the plainest thing that was wrong with the guess, and the habit that it shows.
    pub fn flaw(&self) -> (Flaw, Habit) {
        // With few secrets left, the letters matter less than which secrets they tell apart.
        let is_open = self.position.count() > MOST_NAMED && self.leaves_more();
        let flaw = (self.of_number())
            .or_else(|| self.missed_win())
            .or_else(|| self.repeated())
            .or_else(|| self.trapped())
            .or_else(|| self.against_clues())
            .or_else(|| is_open.then(|| self.wasted_places().or_else(|| self.poor_letters()))?)
            .unwrap_or_else(|| self.bluntness());
        let habit = match flaw {
            Flaw::OffCentre(..) => Habit::OffCentre,
            _ if self.position.situation.turns.is_empty() => Habit::Opener,
            Flaw::Rarer => Habit::RareWord,
            Flaw::OneLeft | Flaw::LastTurn => Habit::NoChance,
            Flaw::Impossible(count) if count as usize <= FEW => Habit::NoChance,
            Flaw::InTrap(_) | Flaw::IntoTrap(_) => Habit::Trap,
            Flaw::Confuses(_) if self.keeps_a_pattern() => Habit::Trap,
            Flaw::ToldNothing | Flaw::SymbolsRuledOut(_) => Habit::RuledOut,
            Flaw::PlaceRuledOut(..) => Habit::Misplaced,
            Flaw::Retests(_) | Flaw::Repeats(_) | Flaw::FewKinds(..) | Flaw::FewNew(..) => {
                Habit::Retesting
            }
            Flaw::RareSymbol(..) | Flaw::Missed(_) => Habit::Uncommon,
            _ => Habit::Blunt,
        };
        (flaw, habit)
    }

    /// Returns the secrets and the guesses.
    fn candidates(&self) -> &Candidates {
        &self.position.candidates
    }

    /// Returns the guess's symbols that pass a test, each once.
    fn symbols(&self, is_wanted: impl Fn(usize, u8) -> bool) -> Vec<u8> {
        let mut found = Vec::new();
        for (place, &symbol) in self.guess.symbols().iter().enumerate() {
            if !found.contains(&symbol) && is_wanted(place, symbol) {
                found.push(symbol);
            }
        }
        found
    }

    /// Finds what is wrong with any guess at a number.
    fn of_number(&self) -> Option<Flaw> {
        let secrets = &self.candidates().secrets;
        let flaw = match secrets.binary_search(&self.guess) {
            Ok(below) => Flaw::OffCentre(below as u32, (secrets.len() - below - 1) as u32),
            Err(_) => Flaw::ToldNothing,
        };
        self.candidates().game.scoring().is_order().then_some(flaw)
    }

    /// Finds that the guess could not win, when the time had come to try.
    fn missed_win(&self) -> Option<Flaw> {
        let (position, candidates) = (self.position, self.candidates());
        if position.count() <= MOST_NAMED && position.is_rarer_fit(&self.guess) {
            return Some(Flaw::Rarer);
        } else if candidates.is_possible(&self.guess) || !candidates.is_possible(&self.better) {
            return None;
        }
        let tells_as_much = candidates.most_left(&self.guess) <= candidates.most_left(&self.better);
        match (position.count(), position.turns_left()) {
            (count, turns) if count > 2 && turns > 1 && !(tells_as_much && count <= MOST_NAMED) => {
                None
            }
            _ if position.fits(&self.guess) => Some(Flaw::Rarer),
            (1, _) => Some(Flaw::OneLeft),
            (_, 1) => Some(Flaw::LastTurn),
            (count, _) => Some(Flaw::Impossible(count as u32)),
        }
    }

    /// Finds that the guess had been played before.
    fn repeated(&self) -> Option<Flaw> {
        let turns = &self.position.situation.turns;
        turns.iter().any(|turn| turn.guess == self.guess).then_some(Flaw::ToldNothing)
    }

    /// Finds that the guess was slow to leave a trap, or risked one.
    fn trapped(&self) -> Option<Flaw> {
        let (candidates, secrets) = (self.candidates(), &self.candidates().secrets);
        if let Some(trap) = traps::main_trap(&candidates.game, secrets) {
            let tested = |guess| traps::tested(&trap, secrets, guess).len();
            return (tested(&self.guess) <= 1 && tested(&self.better) > 1)
                .then_some(Flaw::InTrap(trap));
        }
        // Only a rule can keep a player from testing several ways out at once.
        if candidates.game.strictness() == Strictness::Normal {
            return None;
        }
        let worst = |guess| {
            let groups = candidates.split(guess).into_values();
            groups
                .filter_map(|group| traps::main_trap(&candidates.game, &group))
                .max_by_key(|trap| trap.count)
        };
        let ours = worst(&self.guess).filter(|it| it.count >= self.position.turns_left())?;
        worst(&self.coached).is_none_or(|it| it.count < ours.count).then_some(Flaw::IntoTrap(ours))
    }

    /// Tells whether the guess kept most of a word in place, when the better one let go of it.
    fn keeps_a_pattern(&self) -> bool {
        let candidates = self.candidates();
        let kept = self.symbols(|place, symbol| self.position.is_placed(symbol, place)).len();
        matches!(candidates.game.scoring(), Scoring::Marks { length } if 2 * kept > length)
            && !candidates.is_possible(&self.better)
    }

    /// Finds a symbol that the clues had ruled out, or out of its place.
    fn against_clues(&self) -> Option<Flaw> {
        let secrets = &self.candidates().secrets;
        let ruled_out = self.symbols(|_, symbol| {
            self.better.count(symbol) == 0 && self.position.rules_out(symbol, None)
        });
        if !ruled_out.is_empty() {
            return Some(Flaw::SymbolsRuledOut(ruled_out));
        }
        let is_misplaced = |&(place, &symbol): &(usize, &u8)| {
            self.better.symbols()[place] != symbol
                && secrets.iter().any(|secret| secret.count(symbol) > 0)
                && self.position.rules_out(symbol, Some(place))
        };
        let (place, &symbol) = self.guess.symbols().iter().enumerate().find(is_misplaced)?;
        Some(Flaw::PlaceRuledOut(symbol, place as u32))
    }

    /// Finds places that were spent on what was known, or on second copies.
    fn wasted_places(&self) -> Option<Flaw> {
        let known = self.symbols(|place, symbol| {
            self.better.symbols()[place] != symbol && self.position.is_placed(symbol, place)
        });
        let (ours, theirs) = (kinds(&self.guess), kinds(&self.better));
        match self.symbols(|_, symbol| self.guess.count(symbol) > 1).first() {
            _ if known.len() > 1 => Some(Flaw::Retests(known)),
            _ if ours >= theirs => None,
            Some(&it) if theirs as usize == self.better.symbols().len() => Some(Flaw::Repeats(it)),
            _ => Some(Flaw::FewKinds(ours, theirs)),
        }
    }

    /// Finds that a word tested fewer new letters than the better one, or less telling ones.
    fn poor_letters(&self) -> Option<Flaw> {
        let (position, secrets) = (self.position, &self.candidates().secrets);
        if !matches!(self.candidates().game.scoring(), Scoring::Marks { .. }) {
            return None;
        }
        let (ours, theirs) = (position.untried(&self.guess), position.untried(&self.better));
        let own = ours.iter().filter(|it| !theirs.contains(it));
        let rarest = own
            .map(|&it| (position.holders(it), it))
            .min()
            .filter(|it| it.0 * RARE <= secrets.len());
        let mut missed = telling_letters(position, &self.better, secrets.len().div_ceil(COMMON));
        missed.retain(|letter| !ours.contains(letter));
        match rarest {
            _ if ours.len() < theirs.len() => {
                Some(Flaw::FewNew(ours.len() as u32, theirs.len() as u32))
            }
            Some((holders, it)) => Some(Flaw::RareSymbol(it, holders as u32, secrets.len() as u32)),
            None => (!missed.is_empty()).then_some(Flaw::Missed(missed)),
        }
    }

    /// Tells whether the guess leaves more secrets on average than the better one.
    fn leaves_more(&self) -> bool {
        self.candidates().usually_left(&self.guess) > self.candidates().usually_left(&self.better)
    }

    /// Says how the guess failed to tell the secrets apart.
    fn bluntness(&self) -> Flaw {
        let candidates = self.candidates();
        let [ours, theirs] = [self.guess, self.better].map(|guess| candidates.most_left(&guess));
        if self.position.count() <= MOST_NAMED && ours > theirs {
            let groups = candidates.split(&self.guess).into_values();
            Flaw::Confuses(groups.max_by_key(Vec::len).unwrap_or_default())
        } else if self.leaves_more() {
            Flaw::Leaves(candidates.usually_left(&self.guess))
        } else if ours > theirs {
            Flaw::Risked(ours)
        } else if !candidates.is_possible(&self.better) {
            Flaw::HarderToFinish
        } else if self.position.is_rarer_fit(&self.guess) {
            Flaw::Rarer
        } else if !self.position.fits(&self.guess) {
            Flaw::Impossible(self.position.count() as u32)
        } else {
            Flaw::HarderToFinish
        }
    }
}
