//! What the last week came to, which Today shows on one day of each week.

use super::milestone::Milestone;
use super::training::Training;
use crate::games::Kind;
use crate::play::{Date, Status};
use crate::player::games::saved_games::SavedGames;
use crate::player::items::recap_day::RecapDay;
use crate::player::items::won_days::WonDays;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// What one week, from Monday to Sunday, came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recap {
    /// The games that were won, and all that were finished.
    pub games: (usize, usize),
    /// The rated exercises that were passed, and all that were tried.
    pub exercises: (usize, usize),
    /// How far each rating that had a try moved.
    pub changes: Vec<(Kind, i32)>,
    /// The weightiest thing that was reached.
    pub milestone: Option<Milestone>,
}

impl Recap {
    /// Returns the recap of last week, if anything was played then and this is the first day of this
    /// week on which one is asked for. There is none if some of last week is only on another device.
    pub fn due(storage: &mut Storage, today: Date, training: &[Training]) -> Option<Self> {
        let monday = today.index() - today.weekday() as i32;
        let shown = RecapDay::named(storage, "").map(|day| day.0);
        if shown.is_some_and(|day| (monday..today.index()).contains(&day.index())) {
            return None;
        }
        let week = Date::from_index(monday - 7)?..=Date::from_index(monday - 1)?;
        let won_elsewhere = WonDays::all(storage, "");
        let is_partial = training.iter().any(|it| !it.rating.is_whole_from(*week.start()))
            || won_elsewhere.iter().any(|won| week.end().last_seven_days().any(|day| won.has(day)));
        if is_partial {
            return None;
        }
        let mut recap =
            Self { milestone: Milestone::of_training(training, &week), ..Self::default() };
        let count = |(good, all): &mut (usize, usize), is_good: bool| {
            (*good, *all) = (*good + usize::from(is_good), *all + 1);
        };
        for kind in Kind::ALL {
            for game in
                SavedGames::load(storage, kind).counted().filter(|it| week.contains(&it.day))
            {
                count(&mut recap.games, game.status == Status::Won);
            }
        }
        for Training { rating, .. } in training {
            rating.steps_on(&week).for_each(|it| count(&mut recap.exercises, it.tried.is_passed));
            recap.changes.extend(rating.change_on(&week).map(|change| (rating.kind, change)));
        }
        let has_any = recap.games.1 + recap.exercises.1 > 0;
        if has_any && shown != Some(today) {
            RecapDay(today).save(storage);
        }
        has_any.then_some(recap)
    }
}
