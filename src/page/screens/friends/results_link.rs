//! Opening a `results` link.

use crate::format::{Results, Route};
use crate::games::Series;
use crate::page::common::Page;
use crate::page::screens::problem::Problem;
use crate::play::{Date, daily};
use crate::player::friends::filing::Link;

/// Files the results in a token, and returns where its link leads: to the daily puzzle that it names,
/// if that can be played yet, or else to the table that the results are in.
pub fn file_results(
    puzzle: Option<(Date, Series)>,
    token: &str,
    page: &mut Page,
) -> Result<Route, Problem> {
    let results = Results::parse(token).map_err(Problem::BrokenLink)?;
    let filed = page.file(&[Link::Results(results)]).map_err(Problem::TooMany)?;
    if let Some(game) = filed.lacked {
        return Err(Problem::NoWordsYet(game));
    }
    if let Some((date, series)) = puzzle.filter(|it| daily::check(it.0, page.day.date).is_ok()) {
        return Ok(Route::Daily(series, Some(date)));
    }
    let route = filed.set_id.map_or(Route::Friends, Route::Class);
    page.filed = Some(filed);
    Ok(route)
}
