//! Statistics, worked out from the history each time and never stored.

use crate::format::{GameSummary, Origin};
use crate::games::{Series, Size};
use crate::play::{Date, Mode, Status};
use crate::player::items::brought_record::RecordFigures;

/// The heading that a game is counted under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// Free games in one mode, at any level.
    Free(Mode),
    /// Free games on so many boards.
    Boards(u32),
    /// Daily puzzles on so many boards.
    Daily(u32),
    /// Daily puzzles against the liar.
    LiarDaily,
    /// Games from links.
    Challenge,
}

impl Category {
    /// Returns the heading that a game is counted under.
    pub fn of(game: &GameSummary) -> Self {
        let setup = game.setup;
        match game.origin {
            Origin::Free if setup.has_several_boards() => Self::Boards(setup.boards),
            Origin::Free => Self::Free(setup.mode.as_offered()),
            Origin::Daily(_) if game.series.has_liar => Self::LiarDaily,
            Origin::Daily(_) => Self::Daily(setup.boards),
            Origin::Challenge(_) => Self::Challenge,
        }
    }
}

/// Returns the categories and the sizes that some games are in, as they first come.
pub fn categories_and_sizes<'a>(
    games: impl Iterator<Item = &'a GameSummary>,
) -> (Vec<Category>, Vec<Size>) {
    let (mut categories, mut sizes) = (Vec::new(), Vec::new());
    for game in games {
        let (category, size) = (Category::of(game), game.size);
        if !categories.contains(&category) {
            categories.push(category);
        }
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    (categories, sizes)
}

/// Which games are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// One category, or else all but challenges, which are counted apart.
    pub category: Option<Category>,
    /// One size, or else all.
    pub size: Option<Size>,
}

impl Filter {
    /// Returns how many boards the games have whose guesses are compared.
    pub fn boards(&self) -> u32 {
        match self.category {
            Some(Category::Boards(boards) | Category::Daily(boards)) => boards,
            _ => 1,
        }
    }

    /// Tells whether the daily puzzles of a plain series are among those asked for.
    pub fn admits_dailies(&self, series: Series) -> bool {
        self.category.is_none_or(|wanted| wanted == Category::Daily(series.boards))
            && self.size.is_none_or(|wanted| wanted == series.usual().size())
    }

    /// Tells whether a game is one of those asked for.
    pub fn admits(&self, game: &GameSummary) -> bool {
        let category = Category::of(game);
        self.category.map_or(category != Category::Challenge, |wanted| wanted == category)
            && self.size.is_none_or(|wanted| wanted == game.size)
    }
}

/// A run of wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that is still going.
    pub current: u32,
    /// The longest run.
    pub best: u32,
}

impl Streak {
    /// Extends the run with a win, or ends it.
    pub(super) fn count(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// The totals of some games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Games finished, including those given up.
    pub played: u32,
    /// Games won.
    pub won: u32,
    /// Games won with hints.
    pub won_with_hints: u32,
    /// Daily puzzles won on a later day.
    pub won_late: u32,
    /// Riddles solved. They begin with their clues, so their guesses are not like others.
    pub riddles_solved: u32,
    /// Wins on several boards that are left out of `wins_by_turn`, as they take more guesses.
    pub won_on_boards: u32,
    /// Games given up.
    pub given_up: u32,
    /// How many wins took one guess, two guesses, and so on, leaving out riddles.
    pub wins_by_turn: Vec<u32>,
    /// Wins in a row.
    pub streak: Streak,
}

impl Totals {
    /// Adds up the games that a filter admits. `results` is oldest first.
    pub fn of<'a>(
        results: impl IntoIterator<Item = &'a GameSummary>,
        filter: &Filter,
        today: Date,
    ) -> Self {
        let mut totals = Self::default();
        for game in results.into_iter().filter(|game| filter.admits(game)) {
            let (won, taken) = (game.status == Status::Won, game.guesses);
            totals.played += 1;
            totals.given_up += u32::from(game.is_given_up);
            // A game that was played with the clock ahead would always be the latest.
            if !game.is_late() && game.day <= today {
                totals.streak.count(won);
            }
            totals.won += u32::from(won);
            totals.won_with_hints += u32::from(won && game.hinted);
            totals.won_late += u32::from(won && game.is_late());
            if won && game.setup.mode.is_riddle() {
                totals.riddles_solved += 1;
            } else if won && game.setup.boards != filter.boards() {
                totals.won_on_boards += 1;
            } else if won {
                totals.wins_by_turn.resize(totals.wins_by_turn.len().max(taken), 0);
                totals.wins_by_turn[taken - 1] += 1;
            }
        }
        totals
    }

    /// Adds a record from another game.
    pub fn add_brought(&mut self, brought: &RecordFigures) {
        self.played += brought.played;
        self.won += brought.won;
        self.wins_by_turn.resize(self.wins_by_turn.len().max(brought.bars.len()), 0);
        self.wins_by_turn.iter_mut().zip(brought.bars).for_each(|(wins, more)| *wins += more);
    }

    /// Returns the share of the games that were won.
    pub fn win_percent(&self) -> u32 {
        percent(self.won, self.played)
    }

    /// Returns how many wins are counted by their guesses, and how many guesses they took in all.
    pub fn wins_and_guesses(&self) -> (u32, u32) {
        let turns = (1..).zip(&self.wins_by_turn);
        turns.fold((0, 0), |(wins, guesses), (turn, count)| (wins + count, guesses + turn * count))
    }
}

/// Returns a share to the nearest whole percent. It is 0 only for none, and 100 only for all.
pub fn percent(part: u32, whole: u32) -> u32 {
    let nearest = (part * 100 + whole / 2) / whole.max(1);
    nearest.clamp(part.min(1), 100 - (whole - part).min(1))
}
