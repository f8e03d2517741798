//! A link as a QR code.

use super::variables;
use qrcodegen::QrCodeEcc;
use yew::prelude::*;

/// The width of the blank margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct QrProps {
    pub link: String,
    /// What a screen reader calls it.
    pub label: &'static str,
}

/// A link as a QR code. It is a component so that it is worked out only when the link changes.
#[function_component]
pub fn QrCode(QrProps { link, label }: &QrProps) -> Html {
    // A screen is never smudged or torn, and less correction makes larger modules.
    let Ok(code) = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return Html::default();
    };
    let (size, side) = (code.size(), code.size() + 2 * QUIET_ZONE);
    let modules = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let square = |(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    let dark: String = modules.filter(|&(x, y)| code.get_module(x, y)).map(square).collect();
    html! {
        <div id="qr" role="img" aria-label={*label} ~style={variables(&[("modules", side as usize)])}>
            <svg viewBox={format!("0 0 {side} {side}")} aria-hidden="true"><path d={dark} /></svg>
        </div>
    }
}
