//! The licences of all that Hunch is made of.

use crate::page::common::Page;
use crate::page::effect::Download;
use crate::page::model::{Needs, ScreenModel};

/// The credits, which are a file of their own.
pub struct Credits;

impl ScreenModel for Credits {
    fn needs(&self, _: &Page) -> Needs {
        Needs { files: vec![Download::Credits], ..Needs::default() }
    }
}
