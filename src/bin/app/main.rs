//! The page. It draws what the library decides, and owns everything that touches the browser.

mod boards;
mod browser;
mod drawing;
mod frame;
mod root;
mod screens;
mod widgets;

use browser::{host, page};
use root::{Root, RootProps};

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    // This comes before Yew clears the painted board away, and its focus with it.
    let props = RootProps { painted: host::take_over() };
    yew::Renderer::<Root>::with_root_and_props(page::mount_point(), props).render();
}
