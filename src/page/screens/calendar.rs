//! A month of daily puzzles.

use crate::games::Series;
use crate::page::common::Page;
use crate::page::model::{Event, Next, ScreenModel};
use crate::play::Date;
use crate::player::games::saved_games::SavedGames;
use crate::player::stats::streak::CarriedOver;

/// A game's daily puzzles.
pub struct Calendar {
    /// The game and its language.
    pub series: Series,
    /// A day of the month that is on show.
    pub month: Date,
    /// The daily puzzles that are saved.
    pub games: SavedGames,
    /// What else the streak has.
    pub carried: CarriedOver,
}

/// What the player can do on the calendar.
#[derive(Clone, Debug)]
pub enum CalendarAction {
    /// Turns it by some months.
    TurnMonth(i32),
}

impl Calendar {
    /// Opens a game's calendar at this month.
    pub(super) fn open(series: Series, page: &mut Page) -> Self {
        Self {
            series,
            month: page.day.date,
            games: SavedGames::dailies(&mut page.env.storage, series),
            carried: CarriedOver::load(&mut page.env.storage, series),
        }
    }

    /// Carries out an action.
    pub(super) fn update(
        &mut self,
        CalendarAction::TurnMonth(step): CalendarAction,
        _: &mut Page,
    ) -> Next {
        self.month = self.month.month_after(step).unwrap_or(self.month);
        Next::Changed
    }
}

impl ScreenModel for Calendar {
    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        if event == Event::SavesChanged {
            *self = Self { month: self.month, ..Self::open(self.series, page) };
        }
        Next::changed_if(event == Event::SavesChanged)
    }

    fn is_remembered(&self) -> bool {
        true
    }
}
