//! The sound and the vibration that answer a move. Neither tells anything that the board does not.

use crate::play::Status;
use crate::scoring::Clue;

/// The pitches, in hertz, of a part of a guess that is wrong, misplaced and correct.
const MARK_PITCHES: [u32; 3] = [262, 392, 523];

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The row changed.
    Key,
    /// The move was refused.
    Refusal,
    /// A guess got this clue, and left the round so.
    Turn(Clue, Status),
}

impl Cue {
    /// Returns the pitch of each note in turn, in hertz.
    pub fn tune(self) -> Vec<u32> {
        let [wrong, misplaced, correct] = MARK_PITCHES;
        let (clue, status) = match self {
            Self::Key => return vec![330],
            Self::Refusal => return vec![196, 185],
            Self::Turn(clue, status) => (clue, status),
        };
        let mut notes = match clue {
            Clue::Letters(marks) => marks.iter().map(|it| MARK_PITCHES[it as usize]).collect(),
            Clue::Pegs { black: 0, white: 0 } => vec![wrong],
            Clue::Pegs { black, white } => {
                [vec![correct; black.into()], vec![misplaced; white.into()]].concat()
            }
            // The second note goes the way that the next guess should.
            Clue::Low => vec![misplaced, correct],
            Clue::High => vec![misplaced, wrong],
            Clue::Correct => vec![correct],
        };
        match status {
            Status::Won => notes.extend([659, 784, 1047]),
            Status::Lost => notes.extend([220, 165]),
            Status::Started | Status::Playing => {}
        }
        notes
    }

    /// Returns the milliseconds for which the device vibrates and rests, by turns.
    pub fn pulses(self) -> &'static [u32] {
        match self {
            Self::Key => &[8],
            Self::Refusal => &[30, 50, 30],
            Self::Turn(_, Status::Won) => &[20, 60, 20, 60, 80],
            Self::Turn(..) => &[20],
        }
    }
}
