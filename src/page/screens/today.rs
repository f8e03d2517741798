//! The screen that a day's visit begins and ends on.

use super::set_overview::SetProgress;
use crate::format::{DailyResult, Passes, Record};
use crate::games::Series;
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::play::{Date, Status};
use crate::player::friends::exchanges::sender_of;
use crate::player::friends::people::people;
use crate::player::friends::table::FriendsTable;
use crate::player::games::saved_games::SavedGames;
use crate::player::games::{challenges, dailies};
use crate::player::items::saved_set::{Role, SavedSet};
use crate::player::items::settings::Setting;
use crate::player::items::workouts::Workouts;
use crate::player::stats::milestone::Milestone;
use crate::player::stats::recap::Recap;
use crate::player::stats::skill::Recent;
use crate::player::stats::streak::CarriedOver;
use crate::player::stats::training::Training;
use crate::player::store::storage::Storage;
use crate::player::store::{Added, SavedGame};

/// How many challenges are shown at first, and how many more at each request.
const LISTED: (usize, usize) = (5, 20);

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
    /// The first day that has a result, if any has.
    first_day: Option<Date>,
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
        Self {
            series,
            week,
            streak: carried.daily_streak(games.counted(), today).current,
            first_day: games.counted().map(|game| game.day).min(),
            carried,
        }
    }

    /// Returns today's result, or else its game in progress.
    pub fn game(&self) -> Option<&Record> {
        self.week.last()?.1.as_ref()
    }

    /// Returns today's result, if there is one.
    pub fn result(&self) -> Option<&Record> {
        self.game().filter(|game| game.round.is_over())
    }

    /// Returns the milestone that today's win has brought the streak to, if it has.
    fn milestone(&self) -> Option<Milestone> {
        self.result().filter(|game| game.round.status() == Status::Won)?;
        Milestone::of_streak(self.series, self.streak)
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

/// Tells whether a day of the last week has no game on any card, though an earlier day has.
fn has_gap(cards: &[&DailyCard]) -> bool {
    let first = cards.iter().filter_map(|card| card.first_day).min();
    let is_played = |place: usize, date| {
        cards.iter().any(|it| it.week[place].1.is_some() || it.carried.won_days.has(date))
    };
    let before_today = cards[0].week.iter().enumerate().rev().skip(1);
    before_today
        .filter(|(_, day)| first.is_some_and(|first| first < day.0))
        .any(|(place, day)| !is_played(place, day.0))
}

/// Returns the progress at the latest of some sets that wait for the player: those that they have
/// begun, and those that they were sent in the last week.
fn unfinished_sets(sets: Vec<SavedSet>, storage: &mut Storage, today: Date) -> Vec<SetProgress> {
    let waiting = |SavedSet { set, role, day, .. }| {
        let progress = SetProgress::load(storage, set?.into());
        let is_new = role == Role::Pupil && today.last_seven_days().any(|it| it == day);
        (progress.unfinished_from(0).is_some() && (is_new || progress.is_begun()))
            .then_some(progress)
    };
    sets.into_iter().take(LISTED.1).filter_map(waiting).collect()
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
    /// The word sets that are still to be finished, the latest first.
    pub sets: Vec<SetProgress>,
    /// The player among their friends, if they have any.
    pub table: Option<FriendsTable>,
    /// Whether a day of the last week has no game, though an earlier day has.
    pub has_gap: bool,
    /// How far the day's workout has come.
    pub workout: Passes,
    /// What last week came to, on one day of the week.
    pub recap: Option<Recap>,
    /// What the player has reached today: each streak, and the weightiest thing in training.
    pub milestones: Vec<Milestone>,
    /// What a transfer has just added.
    pub transferred: Option<Added>,
}

/// What the player can do on Today alone.
#[derive(Clone, Debug)]
pub enum TodayAction {
    /// Shares the day's results.
    Share,
    /// Shows more of the challenges.
    ShowMore,
}

impl Today {
    /// Opens the screen.
    pub(super) fn open(page: &mut Page) -> Self {
        Self { transferred: page.transferred.take(), ..Self::load(LISTED.0, page) }
    }

    /// Returns the day as storage now has it, with so many challenges on show.
    fn load(listed: usize, page: &mut Page) -> Self {
        let (storage, settings, today) = (&mut page.env.storage, &page.settings, page.day.date);
        let chosen = settings.dailies();
        let (cards, others): (Vec<_>, Vec<_>) =
            Series::all(settings.language(Setting::WordsLanguage))
                .map(|series| DailyCard::load(storage, series, today))
                .partition(|card| chosen.contains(&card.series));
        let results = cards.iter().chain(&others).filter_map(DailyCard::result);
        let (sets, mut challenges) =
            (SavedSet::latest_first(storage), challenges::unfinished(storage, today));
        challenges.retain(|game| sets.iter().all(|set| set.place_of(game).is_none()));
        let table = (!people(storage).is_empty()).then(|| FriendsTable::load(storage, today));
        let friends = Vec::from_iter(table.iter().flat_map(FriendsTable::friends).cloned());
        for game in challenges.iter_mut().rev().take(listed).filter(|_| !friends.is_empty()) {
            // A friend may have been renamed since.
            game.friend =
                sender_of(storage, game, &friends).and_then(|it| it.name).or(game.friend.take());
        }
        let training = Training::load(storage);
        let streaks = cards.iter().chain(&others).filter_map(DailyCard::milestone);
        Self {
            workout: Workouts::on(storage, today),
            recap: Recap::due(storage, today, &training),
            milestones: streaks
                .chain(Milestone::of_training(&training, &(today..=today)))
                .collect(),
            has_gap: has_gap(&Vec::from_iter(cards.iter().chain(&others))),
            sets: unfinished_sets(sets, storage, today),
            table,
            transferred: None,
            results: Recent::of(&Vec::from_iter(results.map(SavedGame::from)), &|_| true, storage),
            cards,
            others,
            offers_liar: dailies::outgrown(storage).is_some(),
            challenges,
            listed,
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
    pub(super) fn update(&mut self, action: TodayAction, page: &mut Page) -> Next {
        match action {
            TodayAction::Share => {
                let games = self.finished();
                let result = |&(game, skill)| Some(DailyResult { skill, ..DailyResult::of(game)? });
                let link = page.results_link(&Vec::from_iter(games.iter().filter_map(result)));
                page.share(page.text().shared_day(page.day.date, &games), link);
            }
            TodayAction::ShowMore => *self = Self::load(self.listed + LISTED.1, page),
        }
        Next::Changed
    }
}

impl ScreenModel for Today {
    fn needs(&self, page: &Page) -> Needs {
        recent_reviews::needs(&self.results, usize::MAX, page)
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::SavesChanged | Event::NewDay => {
                *self =
                    Self { transferred: self.transferred.take(), ..Self::load(self.listed, page) };
                page.shared = None;
            }
            Event::CoachReplied => recent_reviews::hear(&mut self.results, usize::MAX, page),
            _ => return Next::Unchanged,
        }
        Next::Changed
    }
}
