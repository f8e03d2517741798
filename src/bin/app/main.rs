//! The page. It draws what the library decides, and owns everything that touches the browser.

mod boards;
mod browser;
mod drawing;
mod frame;
mod root;
mod screens;
mod widgets;

use browser::{host, page};
use root::Root;

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    yew::Renderer::<Root>::with_root(page::mount_point()).render();
}
