//! The `key=value&key=value` text that links and saves are written in.

use crate::draft::UNREADABLE;
use crate::wording::{grouped, quoted};
use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

/// Why some text from outside cannot be used, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub String);

impl Fault {
    /// Returns what the fault says of a key, if it begins by naming that key.
    pub fn about(&self, key: &str) -> Option<&str> {
        self.0.strip_prefix("“")?.strip_prefix(key)?.strip_prefix("”")
    }
}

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
pub struct Query<'a> {
    pairs: Vec<(&'a str, &'a str)>,
    /// The `sketch` of every key. Most lookups in a long history are for keys that are absent.
    sketches: u64,
}

/// Returns one bit that stands for a key, and for few others.
fn sketch(key: &str) -> u64 {
    let first = key.as_bytes().first().map_or(0, |&byte| usize::from(byte));
    1 << ((first + 11 * key.len()) % 64)
}

impl<'a> Query<'a> {
    /// Splits a query.
    pub fn new(text: &'a str) -> Self {
        let mut query = Self { pairs: Vec::with_capacity(8), sketches: 0 };
        let (bytes, mut at) = (text.as_bytes(), 0);
        while at < bytes.len() {
            let start = at;
            while at < bytes.len() && bytes[at] != b'=' && bytes[at] != b'&' {
                at += 1;
            }
            let key_end = at;
            while at < bytes.len() && bytes[at] != b'&' {
                at += 1;
            }
            if let (Some(key), Some(value)) = (text.get(start..key_end), text.get(key_end + 1..at))
            {
                query.sketches |= sketch(key);
                query.pairs.push((key, value));
            }
            at += 1;
        }
        query
    }

    /// Refuses a query that gives one key two values.
    pub fn unambiguous(self) -> Result<Self, Fault> {
        match self.pairs.iter().find(|&&(key, value)| self.get(key) != Some(value)) {
            Some((key, _)) => Err(Fault(format!("It gives {} twice.", quoted(key)))),
            None => Ok(self),
        }
    }

    /// Returns a key's value.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        if self.sketches & sketch(key) == 0 {
            return None;
        }
        self.pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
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
            let given = self.get(key).map_or(default.to_string(), String::from);
            let is_worth_quoting = !matches!(&*given, "" | UNREADABLE);
            let given =
                if is_worth_quoting { format!(", not {}", quoted(&given)) } else { String::new() };
            let (least, most) = (grouped(*range.start()), grouped(*range.end()));
            Fault(format!("“{key}” must be a whole number from {least} to {most}{given}."))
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
