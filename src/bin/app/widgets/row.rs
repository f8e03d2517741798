//! The row that is being entered. It reaches its components as a context, so that a key draws only
//! those again.

use hunch::page::screens::play::view::RowView;
use std::rc::Rc;
use yew::prelude::*;

/// The row, and when to bring it into view.
#[derive(PartialEq)]
pub struct RowState {
    pub view: RowView,
    /// Rises each time that the row should be brought into view.
    pub reveals: u32,
}

/// What the context holds. There is no row on a screen that has no board.
pub type RowContext = Option<Rc<RowState>>;

/// Returns the row, and has the component drawn again whenever it changes.
#[hook]
pub fn use_row() -> RowContext {
    use_context::<RowContext>().flatten()
}

#[derive(PartialEq, Properties)]
pub struct RevealProps {
    /// Scrolls to the row.
    pub scroll: Callback<()>,
}

/// Has the row brought into view each time that it should be. It draws nothing.
#[function_component]
pub fn Reveal(RevealProps { scroll }: &RevealProps) -> Html {
    let (row, scroll) = (use_row(), scroll.clone());
    use_effect_with(row.map(|row| row.reveals), move |_| scroll.emit(()));
    Html::default()
}
