//! The new-game sheet, where every mode and option waits.

use crate::widgets::{Fields, alert, button, focus, icon_button, is_within, sends};
use hunch::page::screens::play::PlayAction;
use hunch::page::{Action, Complaint, Form, Purpose};
use hunch::text::Text;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub form: Form,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// The dialog, with its fields and its three ways to begin.
#[function_component]
pub fn Sheet(props: &SheetProps) -> Html {
    let SheetProps { form, on_action, .. } = props;
    let text = props.text.of(&form.kind.with(&form.options));
    let (dialog, wrong) = (use_node_ref(), use_node_ref());
    use_effect_with(dialog.clone(), |dialog| {
        _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        focus::restore_caret
    });
    use_effect_with((form.failures, wrong.clone()), |(_, wrong)| focus::reach(wrong));
    // The warning takes its room from the fields.
    use_effect_with(form.turns_wanting().is_some(), |_| focus::keep_in_view());

    // Closing it before it is removed returns the focus to where it was when the sheet opened.
    let close = on_action.reform({
        let dialog = dialog.clone();
        move |event: Event| {
            event.prevent_default();
            dialog.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
            PlayAction::CloseSheet.into()
        }
    });
    // The `close` event comes a frame after Escape, and the keys in between would be lost.
    let (oncancel, close) = (close.clone(), close.reform(|click: MouseEvent| click.into()));
    let close_from_backdrop = {
        let close = close.clone();
        move |press: MouseEvent| _ = (!is_within(&press, "form")).then(|| close.emit(press))
    };
    let onsubmit = on_action.reform(|event: SubmitEvent| {
        event.prevent_default();
        PlayAction::Start.into()
    });
    let fill = |change| PlayAction::Fill(change).into();
    let (title, fields) =
        (text.set_up(text.game_title()), Fields { form, text, on_action, fill, wrong });
    let compose = PlayAction::StartTo(Purpose::Compose).into();
    html! {
        <dialog
            ref={dialog}
            class="sheet"
            aria-label={title.clone()}
            {oncancel}
            onclose={sends(on_action, PlayAction::CloseSheet.into())}
            onmousedown={close_from_backdrop}
        >
            <form novalidate=true {onsubmit}>
                <div class="sheet-top">
                    <h2>{title}</h2>
                    {icon_button("icon close", text.close().into(), close)}
                </div>
                {fields.all()}
                <p class="warning" role="status">
                    if let Some(needed) = form.turns_wanting() { {text.limit_too_low(needed)} }
                </p>
                if let Some(cause) = &form.complaint { {alert(&complaint(text, cause))} }
                <div class="buttons">
                    if !form.is_for_two {
                        {button("quiet", text.set_for_friend(), on_action, compose)}
                        <button
                            type="button"
                            class="quiet"
                            title={text.assistant_explanation()}
                            onclick={sends(on_action, PlayAction::StartTo(Purpose::Assist).into())}
                        >
                            {text.assistant()}
                        </button>
                    }
                    <button type="submit" class="primary">{text.start()}</button>
                </div>
            </form>
        </dialog>
    }
}

/// Says why the game could not start.
fn complaint(text: Text, cause: &Complaint) -> String {
    match cause {
        Complaint::Field(error) => text.field_error(error),
        Complaint::NoSecretToSet(mode) => text.no_secret_to_set(mode.name()),
        Complaint::NotAssisted(mode) => text.not_assisted(&text.mode_title(mode.name())),
    }
}
