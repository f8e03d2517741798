//! Today's table and the week's standings.

use super::parts::scrolling_table;
use crate::drawing::Drawing;
use hunch::format::{DailyResult, Route};
use hunch::games::Series;
use hunch::player::friends::table::{FriendsTable, Row, Standing};
use hunch::text::{LOST, Text, caption};
use hunch::words::Language;
use yew::prelude::*;

/// Names a series, with its language if that is not the player's.
pub fn series_name(&Drawing { page, text, .. }: &Drawing, series: Series) -> String {
    caption(&[&text.series_title(series), page.settings.unusual_language(series)])
}

/// Draws whose a row is. A friend's name leads to their screen.
fn person(text: Text, row: &Row) -> Html {
    html! {
        if let Some(friend) = &row.friend {
            <a href={Route::Friend(friend.id()).hash()} translate="no">{text.friend(&friend.label)}</a>
        } else {
            {text.you()}
        }
    }
}

/// Draws everyone's results of today.
pub fn today(drawing @ &Drawing { page, text, .. }: &Drawing, table: &FriendsTable) -> Html {
    let columns = table.columns(&page.settings.dailies(), &|result| result.date == table.today);
    let head = html! {
        <>
            <th scope="col"><span class="spoken">{text.name()}</span></th>
            for &series in &columns {
                <th scope="col"><a href={Route::Daily(series, None).hash()}>{series_name(drawing, series)}</a></th>
            }
        </>
    };
    let row = |row: &Row| {
        let name = row
            .friend
            .as_ref()
            .map(|it| it.label.name.as_ref().map_or("", |name| name.as_str()).to_owned());
        html! {
            <tr class={row.friend.is_none().then_some("own")} data-friend={name}>
                <th scope="row">{person(text, row)}</th>
                for &series in &columns { {cell(text, table, row.result(table.today, series))} }
            </tr>
        }
    };
    scrolling_table(text.today(), head, table.rows.iter().map(row).collect())
}

/// Draws one result of a table, or the lack of one.
fn cell(text: Text, table: &FriendsTable, result: Option<&DailyResult>) -> Html {
    let Some(&DailyResult { series, score, skill, .. }) = result else {
        return html! { <td class="muted"><span aria-hidden="true">{"–"}</span><span class="spoken">{text.not_played()}</span></td> };
    };
    let class = match score.taken.won() {
        None => "lost",
        Some(_) if table.is_best_today(series, score.taken) => "best",
        Some(_) => "",
    };
    let spoken = score.taken.won().map_or(text.lost().into(), |taken| text.won_in(taken));
    html! {
        <td data-result={series.in_language(Language::ENGLISH).name('-')} data-score={score.taken.or("lost")}>
            <b class={classes!("taken", class)} role="img" aria-label={spoken} translate="no">{score.taken.or(LOST)}</b>
            if let Some(skill) = skill { <small>{text.share_skill(skill)}</small> }
            <small class="marks">{text.marks(score)}</small>
        </td>
    }
}

/// Draws the week's standings, with the points from each series if there are several.
pub fn week(drawing @ &Drawing { text, .. }: &Drawing, table: &FriendsTable) -> Html {
    let columns =
        Some(table.columns(&[], &|_| true)).filter(|all| all.len() > 1).unwrap_or_default();
    let head = html! {
        <>
            <th scope="col"><span class="spoken">{text.name()}</span></th>
            <th scope="col">{text.points_heading()}</th>
            for &series in &columns { <th scope="col">{series_name(drawing, series)}</th> }
        </>
    };
    let row = |Standing { place, points, row }| {
        html! {
            <tr class={row.friend.is_none().then_some("own")}>
                <th scope="row"><div class="placed"><span class="muted">{format!("{place}. ")}</span>{person(text, row)}</div></th>
                <td><b>{points}</b></td>
                for &series in &columns { <td class="muted">{row.points(&|it| it.series == series)}</td> }
            </tr>
        }
    };
    scrolling_table(text.last_seven_days(), head, table.standings().into_iter().map(row).collect())
}
