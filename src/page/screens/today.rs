//! The screen that a day's visit begins and ends on.

use crate::format::Record;
use crate::games::{Kind, Series};
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::play::Date;
use crate::player::games::saved_games::SavedGames;
use crate::player::games::{challenges, dailies};
use crate::player::items::settings::{Choice, Setting};
use crate::player::stats::skill::Recent;
use crate::player::stats::streak::CarriedOver;
use crate::player::store::SavedGame;
use crate::player::store::storage::Storage;

/// How many challenges are shown at first, and how many more at each request.
const LISTED: (usize, usize) = (5, 20);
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
    /// What that streak has beside this device's games.
    pub carried: CarriedOver,
}

impl DailyCard {
    /// Returns a series' card as storage has it.
    fn load(storage: &mut Storage, series: Series, today: Date) -> Self {
        let (games, carried) =
            (SavedGames::dailies(storage, series), CarriedOver::load(storage, series));
        let days = today.last_seven_days();
        let mut week: Vec<_> =
            days.map(|day| (day, games.game_of(day).map(SavedGame::record))).collect();
        week.reverse();
        Self { series, week, streak: carried.daily_streak(games.counted(), today).current, carried }
    }

    /// Returns today's result, or else its game in progress.
    pub fn game(&self) -> Option<&Record> {
        self.week.last()?.1.as_ref()
    }

    /// Returns today's result, if there is one.
    pub fn result(&self) -> Option<&Record> {
        self.game().filter(|game| game.round.is_over())
    }

    /// Tells whether the player has played it in the last days.
    pub fn is_played(&self) -> bool {
        self.week.iter().any(|(_, game)| game.is_some())
    }

    /// Returns yesterday's date, if its puzzle was begun then and can still join the streak.
    pub fn left_unfinished(&self) -> Option<Date> {
        let (date, game) = self.week.iter().nth_back(1)?;
        game.as_ref().filter(|game| game.is_on_time() && !game.round.is_over()).map(|_| *date)
    }
}

/// The day's puzzles, and what else waits for the player.
pub struct Today {
    /// A card for each of the daily puzzles that make the player's day.
    pub cards: Vec<DailyCard>,
    /// A card for each other daily puzzle.
    pub others: Vec<DailyCard>,
    /// Whether the liar's daily puzzle is on offer, in place of one that has become a chore.
    pub offers_liar: bool,
    /// Today's results, with their reviews.
    pub results: Recent,
    /// The challenges that are still to be finished, oldest first.
    pub challenges: Vec<Record>,
    /// How many of the latest of those are shown.
    pub listed: usize,
    /// Whether the player is being invited to install Hunch and keep a backup.
    pub is_inviting: bool,
}

/// What the player can do on Today alone.
#[derive(Clone, Debug)]
pub enum TodayAction {
    /// Closes the invitation to keep games safe.
    Decline,
    /// Shows more of the challenges.
    ShowMore,
}

impl Today {
    /// Returns the day as storage now has it.
    pub(super) fn open(page: &mut Page) -> Self {
        let (storage, settings, today) = (&mut page.env.storage, &page.settings, page.day.date);
        let chosen = settings.dailies();
        let (cards, others): (Vec<_>, Vec<_>) =
            Series::all(settings.language(Setting::WordsLanguage))
                .map(|series| DailyCard::load(storage, series, today))
                .partition(|card| chosen.contains(&card.series));
        let results = cards.iter().chain(&others).filter_map(DailyCard::result);
        Self {
            results: Recent::of(&Vec::from_iter(results.map(SavedGame::from)), &|_| true, storage),
            cards,
            others,
            offers_liar: dailies::outgrown(storage).is_some(),
            challenges: challenges::unfinished(storage, today),
            listed: LISTED.0,
            is_inviting: false,
        }
    }

    /// Returns the Skill of one of the day's results, if that is known.
    pub fn skill(&self, result: &Record) -> Option<u32> {
        self.results.reviewed().find(|(game, _)| *game == result).map(|(_, review)| review.skill)
    }

    /// Returns each of the day's finished games, with its Skill if that is known.
    pub fn finished(&self) -> Vec<(&Record, Option<u32>)> {
        let results = self.cards.iter().chain(&self.others).filter_map(DailyCard::result);
        results.map(|game| (game, self.skill(game))).collect()
    }

    /// Tells whether the coach has one of the day's results to review.
    pub fn is_reviewing(&self, page: &Page) -> bool {
        self.results.pending(usize::MAX, &page.env.dictionary).is_some()
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, action: TodayAction, _: &mut Page) -> Next {
        match action {
            TodayAction::Decline => self.is_inviting = false,
            TodayAction::ShowMore => self.listed += LISTED.1,
        }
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
                *self =
                    Self { is_inviting: self.is_inviting, listed: self.listed, ..Self::open(page) };
                page.shared = None;
            }
            Event::CoachReplied => recent_reviews::hear(&mut self.results, usize::MAX, page),
            _ => return Next::Unchanged,
        }
        Next::Changed
    }
}
