//! The worked example in a game's instructions.

use super::catalogue::Text;
use crate::games::Kind;
use crate::scoring::Turn;

impl Text {
    /// Returns each turn of a game's example, scored by its own rules, with what the clue teaches.
    pub fn lesson(self, kind: Kind) -> Vec<(Turn, String)> {
        let (text, game) = (self.about(kind), kind.usual());
        let step = |number: u32| {
            let secret = game.read(text.lesson_secret()).ok()?;
            let guess = game.read(&text.lesson_guess(number)).ok()?;
            Some((Turn { guess, clue: game.score(&guess, &secret) }, text.lesson_moral(number)))
        };
        (1..).map_while(step).collect()
    }
}
