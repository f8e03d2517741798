//! A line through some figures.

use yew::prelude::*;

/// The most figures that are drawn. Of more, they are taken at even steps.
const MOST_POINTS: usize = 120;
/// The least that the scale spans, so that a small wobble looks small.
const LEAST_SPAN: u32 = 100;

/// Draws a line through two or more figures, with a scale, and a name under each end.
pub fn line_chart(figures: &[u32], label: String, ends: [String; 2]) -> Html {
    let low = figures.iter().min().map_or(0, |least| least / LEAST_SPAN * LEAST_SPAN);
    let high = figures.iter().max().map_or(0, |most| most.next_multiple_of(LEAST_SPAN));
    let (high, steps) = (high.max(low + LEAST_SPAN), figures.len().min(MOST_POINTS) - 1);
    let point = |step| format!("{step},{} ", high - figures[step * (figures.len() - 1) / steps]);
    html! {
        <div class="line-chart" role="img" aria-label={label}>
            <div class="scale" translate="no"><span>{high}</span><span>{low}</span></div>
            <svg viewBox={format!("0 0 {steps} {}", high - low)} preserveAspectRatio="none">
                <polyline points={String::from_iter((0..=steps).map(point))} />
            </svg>
            <p class="muted">for end in ends { <span>{end}</span> }</p>
        </div>
    }
}
