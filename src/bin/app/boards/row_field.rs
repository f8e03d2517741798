//! The unseen field of the row that is being entered. A screen reader passes keys on only to a field,
//! and only a field takes dead keys and input methods.

use super::common::BoardProps;
use crate::browser::property;
use crate::widgets::use_row;
use gloo::events::EventListener;
use hunch::page::screens::play::Move;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The ids of what a screen reader says of a board's field, after its name.
pub const DESCRIPTION: &str = "game-name board-title field-help";

/// The field. The board takes its keys before it does, so it has only what comes in other ways.
#[function_component]
pub fn RowField(props: &BoardProps) -> Html {
    let (active, field) = (use_row(), use_node_ref());
    let text = active.as_ref().map(|it| it.view.row.field_text()).unwrap_or_default();
    // Yew would set the value at every redraw, and so cut short a letter that is being composed.
    use_effect_with((text, field.clone()), |(text, field)| {
        field.cast::<HtmlInputElement>().inspect(|field| field.set_value(text));
    });
    let on_move = props.on_move.clone();
    let follow = Callback::from(move |event: Event| {
        let Some(row) = active.as_ref().map(|it| &it.view.row) else { return };
        if !property(&event, "isComposing").is_truthy() {
            let field: HtmlInputElement = event.target_unchecked_into();
            let inputs = row.follow_field(&field.value());
            // The row may take none of it.
            field.set_value(&row.field_text());
            inputs.into_iter().for_each(|input| on_move.emit(Move::Input(input)));
        }
    });
    // Yew has no handler for this event.
    use_effect_with((follow.clone(), field.clone()), |(follow, field)| {
        let follow = follow.clone();
        let on_end = move |event: &Event| follow.emit(event.clone());
        let listener =
            field.get().map(|field| EventListener::new(&field, "compositionend", on_end));
        move || drop(listener)
    });
    html! {
        <input
            ref={field}
            id="entry"
            class="row-field"
            type="text"
            inputmode="none"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-label={props.row_label()}
            aria-describedby={DESCRIPTION}
            oninput={follow.reform(Event::from)}
        />
    }
}
