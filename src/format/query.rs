//! The `key=value&key=value` text that links and saves are written in.

use super::error::ParseError;
use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

/// Reads the value of a key as a whole number in a range.
pub fn whole_number(
    key: &'static str,
    text: &str,
    range: RangeInclusive<u32>,
) -> Result<u32, ParseError> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        ParseError::NotInRange { key, range, given: (!text.is_empty()).then(|| text.into()) }
    })
}

/// A query that has been split into its keys and values. Unknown keys are passed over.
pub struct Query<'a> {
    pairs: Vec<(&'a str, &'a str)>,
}

impl<'a> Query<'a> {
    /// Splits a query.
    pub fn new(text: &'a str) -> Self {
        Self { pairs: text.split('&').filter_map(|pair| pair.split_once('=')).collect() }
    }

    /// Refuses a query that gives one key two values.
    pub fn unambiguous(self) -> Result<Self, ParseError> {
        match self.pairs.iter().find(|&&(key, value)| self.get(key) != Some(value)) {
            Some(&(key, _)) => Err(ParseError::RepeatedKey(key.into())),
            None => Ok(self),
        }
    }

    /// Returns the query without some keys.
    pub fn without(mut self, keys: &[&str]) -> Self {
        self.pairs.retain(|pair| !keys.contains(&pair.0));
        self
    }

    /// Returns a key's value.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
    }

    /// Returns the items of a value that is a list.
    pub fn list(&self, key: &str) -> Vec<&'a str> {
        let list = self.get(key).filter(|list| !list.is_empty());
        list.map_or(Vec::new(), |list| list.split('.').collect())
    }

    /// Returns a key's whole number, if the key is there.
    pub fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, ParseError> {
        self.get(key).map(|text| whole_number(key, text, range)).transpose()
    }

    /// Returns a key's hexadecimal number, if it has one.
    pub fn hexadecimal(&self, key: &str) -> Option<u64> {
        u64::from_str_radix(self.get(key)?, 16).ok()
    }

    /// Tells whether a key is 1, as opposed to 0 or absent.
    pub fn flag(&self, key: &'static str) -> Result<bool, ParseError> {
        Ok(self.number(key, 0..=1)? == Some(1))
    }

    /// Returns the one of `offered` that a key's value is the `name` of, or else the first.
    pub fn choice<T: Copy>(
        &self,
        key: &'static str,
        offered: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, ParseError> {
        let Some(given) = self.get(key) else { return Ok(offered[0]) };
        offered.iter().copied().find(|&choice| name(choice) == given).ok_or_else(|| {
            let offered = offered.iter().copied().map(name).collect();
            ParseError::NotOffered { key, offered, given: given.into() }
        })
    }
}

/// A query that is being written.
#[derive(Clone, Default)]
pub struct QueryWriter(String);

impl QueryWriter {
    /// Adds a key and its value.
    pub fn put(&mut self, key: &str, value: &dyn Display) {
        let separator = if self.0.is_empty() { "" } else { "&" };
        // Writing to a String cannot fail.
        let _ = write!(self.0, "{separator}{key}={value}");
    }

    /// Adds a key if `wanted`. Defaults are left out, to keep links and saves short.
    pub fn put_if(&mut self, wanted: bool, key: &str, value: &dyn Display) {
        if wanted {
            self.put(key, value);
        }
    }

    /// Adds a key and a number in hexadecimal.
    pub fn put_hexadecimal(&mut self, key: &str, number: u64) {
        self.put(key, &format_args!("{number:x}"));
    }

    /// Adds a key as 1, if it is set.
    pub fn put_flag(&mut self, key: &str, is_set: bool) {
        self.put_if(is_set, key, &1u32);
    }

    /// Adds a list, unless it is empty.
    pub fn put_list(&mut self, key: &str, items: impl Iterator<Item = impl Display>) {
        for (index, item) in items.enumerate() {
            if index == 0 {
                self.put(key, &item);
            } else {
                let _ = write!(self.0, ".{item}");
            }
        }
    }

    /// Returns the query.
    pub fn finish(self) -> String {
        self.0
    }
}
