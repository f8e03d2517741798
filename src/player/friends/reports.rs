//! What goes into the links that the player sends.

use super::table::{FriendsTable, own_week};
use crate::format::token::LONGEST_SENT;
use crate::format::{DailyResult, Report, Results, Route, SetResult, Signature, merge_result};
use crate::play::Date;
use crate::player::store::storage::Storage;

/// The characters that one player's token stays within, unless their scores alone need more.
const SHORT: usize = 150;

/// Returns the length of a route's token.
fn token_length(route: &Route) -> usize {
    route.hash().rsplit('/').next().map_or(0, str::len)
}

/// Returns the link that shares some of the player's results, and opens the puzzle of the first. With
/// a name, it has their last seven days too, and as many of the latest guesses as keep it short.
pub fn own_link(
    storage: &mut Storage,
    person: Signature,
    shared: &[DailyResult],
    today: Date,
) -> Route {
    let mut week = if person.name.is_some() { own_week(storage, today) } else { Vec::new() };
    week.retain(|result| shared.iter().all(|it| it.puzzle() != result.puzzle()));
    let link = |bare: usize| {
        let mut results = Vec::new();
        for (place, mut result) in week.iter().chain(shared).cloned().enumerate() {
            result.guesses.take_if(|_| place < bare);
            merge_result(&mut results, result);
        }
        let token = Results::Dailies(vec![Report { person: person.clone(), results }]).token();
        Route::Results(shared.first().map(DailyResult::puzzle), token)
    };
    let fitting = (0..week.len()).map(link).find(|route| token_length(route) <= SHORT);
    fitting.unwrap_or_else(|| link(week.len()))
}

/// Returns the link that has the scores of a table, for as many of its latest days as fit. There is
/// none if not even one day does.
pub fn table_link(table: &FriendsTable, player: &Signature) -> Option<Route> {
    let link = |first: Date| {
        let mut reports = Vec::new();
        for row in &table.rows {
            let score = |result: &DailyResult| DailyResult {
                is_relayed: row.friend.is_some(),
                skill: result.skill.filter(|_| result.date == table.today),
                guesses: None,
                ..result.clone()
            };
            let results = row.results.iter().filter(|it| it.date >= first).map(score).collect();
            let person = row.friend.as_ref().map_or(player, |friend| friend.signature()).clone();
            reports.push(Report { person, results });
        }
        Route::Results(None, Results::Dailies(reports).token())
    };
    let days: Vec<Date> = table.today.last_seven_days().collect();
    days.into_iter().rev().map(link).find(|route| token_length(route) <= LONGEST_SENT)
}

/// Returns the link that has a go at a set. It has the set's words too, if they fit.
pub fn set_link(result: SetResult) -> Route {
    let link = |result| Route::Results(None, Results::Set(Box::new(result)).token());
    let whole = Some(link(result.clone())).filter(|route| token_length(route) <= LONGEST_SENT);
    whole.unwrap_or_else(|| link(SetResult { set: None, ..result }))
}
