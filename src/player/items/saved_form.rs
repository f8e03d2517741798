//! What has been entered in a form, so that a reload does not lose it.

use crate::format::{Query, QueryWriter, Unreadable};
use crate::player::store::Stored;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// What would be read as a part of the query around a field.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'&').add(b'=');

/// The fields of one form.
pub struct SavedForm {
    name: String,
    query: String,
}

impl SavedForm {
    /// Returns a form with some fields, each a key and its text if it has any.
    pub fn new(name: String, fields: &[(&str, Option<&str>)]) -> Self {
        let mut query = QueryWriter::default();
        for (key, text) in fields {
            text.inspect(|text| query.put(key, &utf8_percent_encode(text, ESCAPED)));
        }
        Self { name, query: query.finish() }
    }

    /// Returns the text of a field, if it has any.
    pub fn field(&self, key: &str) -> Option<String> {
        Some(percent_decode_str(Query::new(&self.query).get(key)?).decode_utf8_lossy().into())
    }
}

impl Stored for SavedForm {
    const PREFIX: &str = "form:";
    const BACKUP_PART: Option<&str> = None;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        Ok(Self { name: name.into(), query: text.into() })
    }

    fn write(&self) -> String {
        self.query.clone()
    }

    /// The one with more in it stands.
    fn merge(self, late: Self) -> Self {
        if late.query.len() > self.query.len() { late } else { self }
    }
}
