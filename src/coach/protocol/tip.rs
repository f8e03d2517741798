//! What a player can take from one guess into later games.

use super::remaining::Trap;
use crate::scoring::Code;
use serde::{Deserialize, Serialize};

/// A rule of thumb, with the facts that made it apply. "It" is the better guess that is offered
/// beside the tip, and places count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
    /// The range ran from this number to this, and it is in the middle.
    Halve(u32, u32),
    /// This usual answer fitted, and the player tried a rarer word.
    UsualFirst(Code),
    /// Only so many secrets were left, and it is one of them.
    PlayToWin(u32),
    /// It was the last turn, and it is one of the secrets.
    LastTurn,
    /// It tests these symbols, in which the secrets of this trap differ.
    TestTrap(Trap, Vec<u8>),
    /// The player's guess could have led into this trap, which the rule allows no way out of.
    AvoidTrap(Trap),
    /// These symbols of the player's guess were ruled out.
    LeaveOut(Vec<u8>),
    /// This symbol could be only in these places.
    Move(u8, Vec<u32>),
    /// Many of the secrets have these letters, which neither the guess nor any before it had.
    NewLetters(Vec<u8>),
    /// It has so many kinds of symbol, which is more than the player's guess had.
    MoreKinds(u32),
    /// It gets different clues from these two secrets, and the player's guess did not.
    TellApart(Code, Code),
    /// It is the only secret left on this board, counting from 0.
    KnownFirst(u32),
    /// Its chance of solving a board is so many hundredths, which is more than the player's had.
    MaySolve(u32),
    /// It leaves so many secrets on average, and the player's guess so many more.
    LeavesFewer(u32, u32),
    /// None of those: it does better only further ahead.
    LookAhead,
}
