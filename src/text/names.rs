//! The names of games, sizes and settings.

use super::catalogue::Text;
use super::pieces::caption;
use crate::games::{Kind, Size};
use crate::play::{Mode, Setup};
use crate::player::statistics::Category;

impl Text {
    /// Names a game.
    pub fn kind(self, kind: Kind) -> &'static str {
        self.about(kind).game_title()
    }

    /// Names one of a game's sizes: "5 letters".
    pub fn size_of(self, kind: Kind, size: Size) -> String {
        self.about(kind).size_name(size.repeats, size.length, size.range)
    }

    /// Names some settings in a few words: "5 letters · hard".
    pub fn setup(self, setup: &Setup) -> String {
        let mode = match setup.mode {
            Mode::Classic => String::new(),
            mode => self.mode_title(mode.name()),
        };
        let difficulty = match setup.mode {
            Mode::Riddle(level) => self.level_tag(level.name()),
            _ => self.strictness_tag(setup.game.strictness().name()),
        };
        caption(&[&mode, &self.size_of(setup.game.kind(), setup.game.size()), &difficulty])
    }

    /// Names a heading that games are counted under.
    pub fn category(self, category: Category) -> String {
        match category {
            Category::Free(mode) => self.mode_title(mode.name()),
            Category::Daily => self.daily().into(),
            Category::Challenge => self.challenges().into(),
        }
    }
}
