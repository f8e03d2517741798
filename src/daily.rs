//! The puzzle of each day. Players share these, so no date's puzzle may ever change.

use crate::code::Code;
use crate::date::Date;
use crate::dice::Dice;
use crate::dictionary::{Dictionary, USUAL_LENGTH, WordList};
use crate::games::numbers::Numbers;
use crate::games::{Game, Kind};
use crate::puzzle::{Puzzle, Setup};
use crate::query::Fault;

/// Returns a day's puzzle. Each game goes round its secrets in one fixed, shuffled order.
pub fn puzzle(kind: Kind, date: Date, dictionary: &Dictionary) -> Puzzle {
    let pick = |count: usize| {
        let mut order: Vec<u32> = (0..count as u32).collect();
        Dice(2026 + kind as u64).shuffle(&mut order);
        order[date.index().rem_euclid(count as i32) as usize]
    };
    let mut setup = Setup::usual(kind);
    let secret = match kind {
        Kind::Words => {
            let differences = include_str!(concat!(env!("OUT_DIR"), "/daily-differences.txt"));
            let words = toggled(dictionary.words(USUAL_LENGTH).secrets.clone(), differences);
            words[pick(words.len()) as usize]
        }
        Kind::Pegs => {
            let code = pick(6usize.pow(4));
            Code::from_fn(4, |place| b'0' + (code / 6u32.pow(3 - place as u32) % 6) as u8)
        }
        Kind::Numbers => {
            setup.game = Game::Numbers(Numbers { max: 1000 });
            Code::from_number(pick(1000) + 1)
        }
    };
    Puzzle::new(setup, secret)
}

/// Returns a sorted list without those of some packed words that it has, and with the others.
fn toggled(mut words: Vec<Code>, packed: &str) -> Vec<Code> {
    for word in WordList::unpack(USUAL_LENGTH, packed).unwrap_or_default().accepted {
        match words.binary_search(&word) {
            Ok(at) => _ = words.remove(at),
            Err(at) => words.insert(at, word),
        }
    }
    words
}

/// Checks that a day's puzzle may be played yet.
pub fn check(date: Date, today: Date) -> Result<(), Fault> {
    if date > today {
        Err(Fault(format!(
            "The puzzle for {} is still in the future. Come back then!",
            date.name()
        )))
    } else if date < Date::FIRST && date != today {
        Err(Fault(format!("The daily puzzles begin on {}.", Date::FIRST.name())))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_differences_undo_an_edit_to_the_secrets() {
        let codes = |words: [&str; 3]| words.map(|word| Code::parse(word).unwrap()).to_vec();
        let edited = codes(["about", "added", "zebra"]);
        assert_eq!(toggled(edited.clone(), "added\nended\n"), codes(["about", "ended", "zebra"]));
        assert_eq!(toggled(edited.clone(), ""), edited);
    }
}
