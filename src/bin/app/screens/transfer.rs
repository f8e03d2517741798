//! Sending the player's games to their other device, and taking them in there.

use crate::drawing::{Drawing, View};
use crate::widgets::sharing::{link_buttons, shared_text};
use crate::widgets::{QrCode, backup_buttons, button, installing, news_alert};
use hunch::format::Route;
use hunch::page::screens::transfer::{ReceiveAction, ReceiveScreen, SendAction, SendScreen};
use hunch::text::{Text, sentences};
use yew::prelude::*;

impl View for SendScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.send_to_device().into()
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let link = page.device.link(&Route::Receive(self.transfer.token.clone()).hash());
        html! {
            <>
                if let Some(link) = link {
                    <div id="transfer" class="card" data-link={link.clone()}>
                        <p>{text.transfer_advice()}</p>
                        <QrCode link={link.clone()} label={text.transfer_code()} />
                        {link_buttons(text, link, on_action)}
                        {shared_text(drawing)}
                        <p class="muted">{sentences(&[&text.transfer_contents(self.transfer.games), text.transfer_private()])}</p>
                    </div>
                } else {
                    <p>{text.no_public_address()}</p>
                }
                <div class="card">
                    <h2>{text.whole_history()}</h2>
                    <p class="muted">{text.whole_history_advice()}</p>
                    {backup_buttons(drawing, &self.imported, |file| SendAction::Import(file).into())}
                </div>
                {installing(drawing)}
            </>
        }
    }
}

impl View for ReceiveScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.from_other_device().into()
    }

    fn draw(&self, &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let names = self.sender.as_ref().zip(page.settings.name.as_ref()).filter(|it| it.0 != it.1);
        let (add, decline) =
            if names.is_some() { ("quiet", "primary") } else { ("primary", "quiet") };
        html! {
            <div class="card">
                if let Some((theirs, ours)) = names {
                    <p class="alert">{text.transfer_other_player(theirs.as_str(), ours.as_str())}</p>
                } else if let Some(sender) = &self.sender {
                    <p>{text.transfer_sender(sender.as_str())}</p>
                }
                <p id="offer"><b>{text.transfer_summary(&self.offered, Text::would_add)}</b></p>
                <p class="muted">{text.transfer_offer()}</p>
                if let Some(error) = self.error { {news_alert(text.transfer_error(error))} }
                <p class="buttons">
                    {button(add, text.add(), on_action, ReceiveAction::Add.into())}
                    <a class={decline} href={Route::Today.hash()}>{text.not_now()}</a>
                </p>
            </div>
        }
    }
}
