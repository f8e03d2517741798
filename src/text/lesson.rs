//! The worked example in a game's instructions.

use super::catalogue::Text;
use crate::games::{Game, Series};
use crate::scoring::Turn;

impl Text {
    /// Returns the size that a game's example is played at, and each of its turns, scored by that
    /// size's rules, with what the clue teaches.
    pub fn lesson(self, played: &Game) -> (Game, Vec<(Turn, String)>) {
        let (text, usual) = (self.of(played), Series::new(played.kind(), self.language()).usual());
        let mut presets = played.kind().presets().into_iter().map(|preset| preset.game);
        let own =
            presets.find(|preset| played.terms().is_some() && preset.terms() == played.terms());
        let game = own.unwrap_or(usual);
        let step = |number: u32| {
            let secret = game.read(text.lesson_secret()).ok()?;
            let guess = game.read(&text.lesson_guess(number)).ok()?;
            Some((Turn { guess, clue: game.score(&guess, &secret) }, text.lesson_moral(number)))
        };
        (game, (1..).map_while(step).collect())
    }
}
