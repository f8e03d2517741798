//! The puzzle of each day. Players share these, so no date's puzzle may ever change.

use crate::code::Code;
use crate::date::Date;
use crate::dice::Dice;
use crate::dictionary::WordList;
use crate::games::numbers::Numbers;
use crate::games::{Game, Kind};
use crate::puzzle::{Puzzle, Setup};
use crate::query::Fault;

/// Returns a day's puzzle. Each game goes round its secrets in one fixed, shuffled order.
pub fn puzzle(kind: Kind, date: Date) -> Puzzle {
    let pick = |count: usize| {
        let mut order: Vec<u32> = (0..count as u32).collect();
        Dice(2026 + kind as u64).shuffle(&mut order);
        order[date.index().rem_euclid(count as i32) as usize]
    };
    let mut setup = Setup::usual(kind);
    let secret = match kind {
        Kind::Words => {
            let packed = include_str!(concat!(env!("OUT_DIR"), "/daily.txt"));
            let words = WordList::unpack(5, packed).unwrap_or_default().accepted;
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
