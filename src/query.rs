//! The `key=value&key=value` text that links and saves are written in.

use crate::wording::{grouped, quoted};
use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

/// Why some text from outside cannot be used, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub String);

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self(cause.into())
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// Splits text at an ASCII separator. It does the work of `str::split` in less code and time.
pub fn split(text: &str, separator: u8) -> Vec<&str> {
    let mut parts = Vec::with_capacity(16);
    let (bytes, mut start) = (text.as_bytes(), 0);
    for at in 0..=bytes.len() {
        if at == bytes.len() || bytes[at] == separator {
            parts.push(text.get(start..at).unwrap_or_default());
            start = at + 1;
        }
    }
    parts
}

/// A query that has been split into its keys and values. Unknown keys are passed over.
pub struct Query<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Query<'a> {
    /// Splits a query.
    pub fn new(text: &'a str) -> Self {
        let pair = |part: &'a str| {
            let at = part.bytes().position(|byte| byte == b'=')?;
            Some((part.get(..at)?, part.get(at + 1..)?))
        };
        let parts = split(text, b'&');
        let mut pairs = Vec::with_capacity(parts.len());
        pairs.extend(parts.into_iter().filter_map(pair));
        Self(pairs)
    }

    /// Refuses a query that gives one key two values.
    pub fn unambiguous(self) -> Result<Self, Fault> {
        match self.0.iter().find(|&&(key, value)| self.get(key) != Some(value)) {
            Some((key, _)) => Err(Fault(format!("It gives {} twice.", quoted(key)))),
            None => Ok(self),
        }
    }

    /// Returns a key's value.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
    }

    /// Returns the items of a value that is a list.
    pub fn list(&self, key: &str) -> Vec<&'a str> {
        self.get(key).filter(|list| !list.is_empty()).map_or(Vec::new(), |list| split(list, b'.'))
    }

    /// Returns a key's whole number, or `default` if the key is absent.
    pub fn number(
        &self,
        key: &str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Result<u32, Fault> {
        let number = self.get(key).map_or(Some(default), |text| text.parse().ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let given = quoted(self.get(key).unwrap_or(&default.to_string()));
            let (least, most) = (grouped(*range.start()), grouped(*range.end()));
            Fault(format!("“{key}” must be a whole number from {least} to {most}, not {given}."))
        })
    }

    /// Returns a key's 1 or 0 as yes or no.
    pub fn flag(&self, key: &str, default: bool) -> Result<bool, Fault> {
        Ok(self.number(key, 0..=1, default.into())? == 1)
    }

    /// Returns which of `names` a key's value is. An absent key means the first.
    pub fn choice(&self, key: &str, names: &[&str]) -> Result<usize, Fault> {
        let Some(value) = self.get(key) else { return Ok(0) };
        names.iter().position(|&name| name == value).ok_or_else(|| {
            Fault(format!("“{key}” must be {}, not {}.", names.join(" or "), quoted(value)))
        })
    }
}

/// Adds a key and its value to a query.
pub fn put(query: &mut String, key: &str, value: &dyn Display) {
    let separator = if query.is_empty() { "" } else { "&" };
    // Writing to a String cannot fail.
    let _ = write!(query, "{separator}{key}={value}");
}

/// Adds a key to a query if `wanted`. Defaults are left out, to keep links and saves short.
pub fn put_if(wanted: bool, query: &mut String, key: &str, value: &dyn Display) {
    if wanted {
        put(query, key, value);
    }
}

/// Adds a list to a query, unless it is empty.
pub fn put_list(query: &mut String, key: &str, items: &mut dyn Iterator<Item = &dyn Display>) {
    for (index, item) in items.enumerate() {
        if index == 0 {
            put(query, key, item);
        } else {
            let _ = write!(query, ".{item}");
        }
    }
}
