//! Components: parts of the page that are drawn again only when their input changes.
//!
//! A typed letter changes one tile, and must show within a frame on a slow phone. All of them share
//! one Yew component type, because Yew compiles a copy of its life cycle for each.

use crate::markup::El;
use std::any::Any;
use std::rc::Rc;
use yew::virtual_dom::VComp;
use yew::{Component, Context, Html, Properties};

/// The input of a component, which is all that it draws from.
pub trait Drawn: Any + PartialEq {
    /// Draws the component.
    fn draw(&self) -> El;
}

/// Returns the component that draws an input.
pub fn component(input: impl Drawn) -> Html {
    VComp::new::<Part>(Rc::new(Props { input: Box::new(input) }), None).into()
}

/// A `Drawn` of any type.
trait Input: Any {
    /// Draws the component.
    fn view(&self) -> El;
    /// Tells whether another input is of the same type, and equal.
    fn is_same(&self, other: &dyn Any) -> bool;
}

impl<T: Drawn> Input for T {
    fn view(&self) -> El {
        self.draw()
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Properties)]
struct Props {
    input: Box<dyn Input>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.input.is_same(&*other.input)
    }
}

struct Part;

impl Component for Part {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().input.view().into()
    }
}
