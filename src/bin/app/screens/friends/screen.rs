//! Puts the parts of the friends' screen together.

use super::parts::link_field;
use super::{lists, tables};
use crate::drawing::{Drawing, View};
use crate::widgets::sharing::{share_button, shared_text};
use crate::widgets::{alert, button, check_box, name_prompt, sends};
use hunch::page::screens::friends::{FriendsAction, FriendsScreen};
use hunch::player::friends::table::Row;
use yew::prelude::*;

impl View for FriendsScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.friends().into()
    }

    fn draw(&self, drawing @ &Drawing { text, on_action, .. }: &Drawing) -> Html {
        let (table, has_friends) = (&self.table, self.table.friends().next().is_some());
        html! {
            <>
                if !has_friends { <p>{text.friends_introduction()}</p> }
                {link_field(drawing, &self.field, |text| FriendsAction::Open(text).into())}
                if has_friends {
                    <section id="today-table" class="card">
                        <h2>{text.today()}</h2>
                        {tables::today(drawing, table)}
                    </section>
                    if !table.standings().is_empty() {
                        <section id="standings" class="card">
                            <h2>{text.last_seven_days()}</h2>
                            {tables::week(drawing, table)}
                            <p class="muted footnote">{text.points_rule()}</p>
                            {sharing(self, drawing)}
                        </section>
                    }
                }
                {name_prompt(drawing)}
                {lists::challenges(text, &self.exchanges.latest, table.today)}
                {lists::sets(text, &self.sets[..self.listed.min(self.sets.len())], table.today)}
                if self.exchanges.has_more || self.sets.len() > self.listed {
                    <p class="buttons">{button("quiet", text.show_more(), on_action, FriendsAction::ShowMore.into())}</p>
                }
                <p class="muted footnote">{text.taken_on_trust()}</p>
            </>
        }
    }
}

/// Draws Share the table, and who it includes.
fn sharing(screen: &FriendsScreen, drawing @ &Drawing { text, on_action, .. }: &Drawing) -> Html {
    let name =
        |row: &Row| row.friend.as_ref().map_or(text.you().into(), |it| text.friend(&it.label));
    let (shared, played) =
        (screen.shared(), screen.table.rows.iter().filter(|row| !row.results.is_empty()));
    let choice = |row: &Row| {
        let (id, is_in) =
            (row.friend.as_ref().map(|friend| friend.id()), shared.rows.contains(row));
        check_box(&name(row), is_in, sends(on_action, FriendsAction::Include(id, !is_in).into()))
    };
    let action = (!shared.rows.is_empty()).then(|| FriendsAction::ShareTable.into());
    html! {
        <>
            {share_button(("primary", text.share_the_table()), action, on_action)}
            <details id="included">
                <summary>{text.table_includes(shared.rows.len(), &text.list(shared.rows.iter().map(name).collect()))}</summary>
                {for played.map(choice)}
            </details>
            if screen.is_too_large { {alert(text.table_too_large())} }
            {shared_text(drawing)}
        </>
    }
}
