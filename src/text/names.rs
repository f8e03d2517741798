//! The names of games, sizes and settings.

use super::catalogue::Text;
use super::pieces::caption;
use crate::format::{Name, WordSet};
use crate::games::{Kind, Series, Size};
use crate::play::{Date, Mode, Setup, daily};
use crate::player::stats::statistics::Category;

impl Text {
    /// Names a game.
    pub fn kind(self, kind: Kind) -> &'static str {
        self.about(kind).game_title()
    }

    /// Names a game, with its boards or its liar.
    pub fn series_title(self, series: Series) -> String {
        caption(&[self.kind(series.kind), &self.variant_tag(series)])
    }

    /// Names what sets a series apart from the plain game, if anything does.
    pub fn variant_tag(self, series: Series) -> String {
        if series.has_liar {
            self.mode_title(Mode::Liar.name())
        } else {
            self.boards_tag(series.boards)
        }
    }

    /// Says how many boards there are, if there are several.
    pub fn boards_tag(self, boards: u32) -> String {
        if boards > 1 { self.board_count(boards) } else { String::new() }
    }

    /// Names one of a game's sizes: "5 letters".
    pub fn size_of(self, kind: Kind, size: Size) -> String {
        let name = self.about(kind).size_name(size.repeats, size.length, size.range);
        caption(&[&name, self.other_language(Series::new(kind, size.language))])
    }

    /// Names the language of a game's words, if it has any and they are not in this language.
    pub fn other_language(self, Series { kind, language, .. }: Series) -> &'static str {
        if language != self.language() && kind.has_words() { language.name() } else { "" }
    }

    /// Names some settings in a few words: "5 letters · hard".
    pub fn setup(self, setup: &Setup) -> String {
        let mode = match setup.mode {
            Mode::Classic => self.boards_tag(setup.boards),
            mode => self.mode_title(mode.name()),
        };
        let difficulty = match setup.mode {
            Mode::Riddle(level) => self.level_tag(level.name()),
            _ => self.strictness_tag(setup.game.strictness().name()),
        };
        caption(&[&mode, &self.size_of(setup.game.kind(), setup.game.size()), &difficulty])
    }

    /// Names a word set.
    pub fn set_title(self, set: &WordSet) -> &str {
        set.title.as_ref().map_or(self.word_set(), Name::as_str)
    }

    /// Names a day's puzzles by their number: "#360".
    pub fn daily_number(self, date: Date) -> String {
        daily::number(date).map_or_else(|| date.to_string(), |number| self.share_number(number))
    }

    /// Names the rules that a board's look does not show, unless they are the usual ones.
    pub fn rules(self, setup: &Setup) -> String {
        let (text, size) = (self.of(&setup.game), setup.game.size());
        let own_limit = setup.limit.filter(|_| setup.limit != setup.usual_limit());
        caption(&[
            self.other_language(Series::of(&setup.game)),
            &text.rule_in_force(setup.strictness().name()),
            if size.repeats { "" } else { text.no_repeats() },
            &own_limit.map_or(String::new(), |limit| text.limit_in_force(limit)),
        ])
    }

    /// Names a heading that games are counted under.
    pub fn category(self, category: Category) -> String {
        match category {
            Category::Free(mode) => self.mode_title(mode.name()),
            Category::Boards(boards) => self.boards_tag(boards),
            Category::Daily(boards) => caption(&[self.daily(), &self.boards_tag(boards)]),
            Category::LiarDaily => caption(&[self.daily(), &self.mode_title(Mode::Liar.name())]),
            Category::Challenge => self.challenges().into(),
        }
    }
}
