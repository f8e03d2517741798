//! The screen that a day's visit begins and ends on.

use crate::format::Record;
use crate::games::{Kind, Series};
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::play::Date;
use crate::player::games::challenges;
use crate::player::games::saved_games::SavedGames;
use crate::player::items::settings::{Choice, Setting};
use crate::player::stats::skill::Recent;
use crate::player::stats::statistics::daily_streak;
use crate::player::store::SavedGame;

/// How many days a card looks back over, today included.
const WEEK: usize = 7;
/// With so many results, a player has something to lose.
const WORTH_KEEPING: usize = 5;

/// How the player stands with one game's daily puzzles.
pub struct DailyCard {
    /// The game, in the language of the player's words.
    pub series: Series,
    /// The last days, up to today, each with its result or its game in progress.
    pub week: Vec<(Date, Option<Record>)>,
    /// The days in a row that have been won.
    pub streak: u32,
}

impl DailyCard {
    /// Returns a game's card, from its saved games.
    fn of(series: Series, games: &SavedGames, today: Date) -> Self {
        let days = std::iter::successors(Some(today), |day| day.previous()).take(WEEK);
        let mut week: Vec<_> =
            days.map(|day| (day, games.game_of(day).map(SavedGame::record))).collect();
        week.reverse();
        Self { series, week, streak: daily_streak(games.counted(), today).current }
    }

    /// Returns today's result, or else its game in progress.
    pub fn game(&self) -> Option<&Record> {
        self.week.last()?.1.as_ref()
    }

    /// Returns yesterday's date, if its puzzle was begun then and can still join the streak.
    pub fn left_unfinished(&self) -> Option<Date> {
        let (date, game) = self.week.iter().nth_back(1)?;
        game.as_ref().filter(|game| game.is_on_time() && !game.round.is_over()).map(|_| *date)
    }
}

/// The day's puzzles, and what else waits for the player.
pub struct Today {
    /// A card for each game.
    pub cards: Vec<DailyCard>,
    /// A card for each game that has a second daily puzzle, on several boards.
    pub several: Vec<DailyCard>,
    /// Today's results, with their reviews.
    pub results: Recent,
    /// The challenges that are still to be finished, oldest first.
    pub challenges: Vec<Record>,
    /// Whether the player is being invited to install Hunch and keep a backup.
    pub is_inviting: bool,
}

/// What the player can do on Today alone.
#[derive(Clone, Debug)]
pub enum TodayAction {
    /// Closes the invitation to keep games safe.
    Decline,
}

impl Today {
    /// Returns the day as storage now has it.
    pub(super) fn open(page: &mut Page) -> Self {
        let (storage, settings, today) = (&mut page.env.storage, &page.settings, page.day.date);
        let all = Kind::ALL.map(|kind| settings.series(kind));
        let mut card = |series| DailyCard::of(series, &SavedGames::dailies(storage, series), today);
        let cards = all.map(&mut card);
        let several = all.into_iter().filter_map(Series::on_several_boards).map(card).collect();
        let games = cards.iter().filter_map(DailyCard::game).filter(|it| it.round.is_over());
        Self {
            results: Recent::of(
                &games.map(SavedGame::from).collect::<Vec<_>>(),
                &|_| true,
                storage,
            ),
            cards: cards.into(),
            several,
            challenges: challenges::unfinished(storage, today),
            is_inviting: false,
        }
    }

    /// Returns each of the day's finished games, with its Skill if that is known.
    pub fn finished(&self) -> Vec<(&Record, Option<u32>)> {
        let single = self.results.0.iter();
        let several = self.several.iter().filter_map(DailyCard::game);
        single
            .map(|(game, summary)| (game, summary.as_ref().map(|summary| summary.skill)))
            .chain(several.filter(|game| game.round.is_over()).map(|game| (game, None)))
            .collect()
    }

    /// Tells whether the coach has one of the day's results to review.
    pub fn is_reviewing(&self, page: &Page) -> bool {
        self.results.pending(usize::MAX, &page.env.dictionary).is_some()
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, TodayAction::Decline: TodayAction, _: &mut Page) -> Next {
        self.is_inviting = false;
        Next::Changed
    }

    /// Invites the player to keep their games safe, the first time that there are enough to lose.
    fn invite(&mut self, page: &mut Page) {
        let storage = &mut page.env.storage;
        let results = Kind::ALL.into_iter().map(|it| SavedGames::load(storage, it).results.len());
        if page.settings.get(Setting::Safekeeping) == Choice::Open
            && results.sum::<usize>() >= WORTH_KEEPING
        {
            page.choose(Setting::Safekeeping, Choice::Closed);
            self.is_inviting = true;
        }
    }
}

impl ScreenModel for Today {
    fn needs(&self, page: &Page) -> Needs {
        recent_reviews::needs(&self.results, usize::MAX, page)
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::Opened => self.invite(page),
            Event::SavesChanged | Event::NewDay => {
                *self = Self { is_inviting: self.is_inviting, ..Self::open(page) };
                page.shared = None;
            }
            Event::CoachReplied => recent_reviews::hear(&mut self.results, usize::MAX, page),
            _ => return Next::Unchanged,
        }
        Next::Changed
    }
}
