//! The table of pupils against the words of a set.

use super::parts::{confirmation, link_field, scrolling_table, way_back};
use crate::drawing::{Drawing, Layout, View};
use crate::widgets::button;
use crate::widgets::sharing::{link_offer, shared_text};
use hunch::format::{Route, SetView};
use hunch::page::screens::friends::{ClassAction, ClassScreen};
use hunch::player::friends::class::MISS;
use hunch::text::{LOST, Text};
use yew::prelude::*;

/// Follows a score that had hints.
const HINT_MARK: &str = "*";

impl View for ClassScreen {
    fn heading(&self, &Drawing { text, .. }: &Drawing) -> String {
        self.title(text).into()
    }

    fn draw(&self, drawing @ &Drawing { text, on_action, .. }: &Drawing) -> Html {
        let (class, ask) = (&self.class, |is_asking| ClassAction::Ask(is_asking).into());
        let route = |view| class.saved.set.clone().map(|set| Route::Set(set.into(), view));
        html! {
            <>
                <p>{way_back(text)}</p>
                {link_field(drawing, &self.field, |text| ClassAction::Open(text).into())}
                <section id="class" class="card">
                    <h2>{text.results_count(class.pupils.len())}</h2>
                    if class.pupils.is_empty() {
                        <p class="muted">{text.set_results_advice()}</p>
                    } else {
                        if class.saved.set.is_none() {
                            <p>{text.set_unknown()}</p>
                        } else if self.has_hidden_words() {
                            <p>{text.words_hidden()}</p>
                            <p class="buttons">{button("quiet", text.show_the_words(), on_action, ClassAction::ShowWords.into())}</p>
                        }
                        {table(text, self)}
                        <p class="muted footnote">{text.class_key(LOST, MISS, HINT_MARK)}</p>
                        <p class="buttons">{button("primary", text.save_csv(), on_action, ClassAction::SaveCsv.into())}</p>
                    }
                </section>
                <section class="card">
                    <h2>{text.word_set()}</h2>
                    if let Some(route) = route(SetView::Next) { {link_offer(drawing, text.set_link(), &route)} }
                    {shared_text(drawing)}
                    if self.is_asking {
                        {confirmation(drawing, text.remove_set_question().into(), (text.remove(), ClassAction::Remove.into()), ask(false))}
                    } else {
                        <p class="buttons">
                            if let Some(route) = route(SetView::Overview) { <a class="quiet" href={route.hash()}>{text.set_play()}</a> }
                            {button("quiet", text.remove(), on_action, ask(true))}
                        </p>
                    }
                </section>
            </>
        }
    }

    fn layout(&self) -> Layout {
        Layout::Wide
    }
}

/// Draws the pupils against the words.
fn table(text: Text, screen: &ClassScreen) -> Html {
    let rows = screen.cells(text, HINT_MARK);
    let head = html! { for word in &rows[0] { <th scope="col" translate="no">{word}</th> } };
    let row = |cells: &Vec<String>| {
        html! {
            <tr translate="no">
                <th scope="row">{&cells[0]}</th>
                for cell in &cells[1..] { <td>{cell}</td> }
            </tr>
        }
    };
    scrolling_table(screen.title(text), head, rows[1..].iter().map(row).collect())
}
