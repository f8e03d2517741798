//! Numbers and text in as few bits as each needs, for links that must stay short.

/// Returns how many bits hold any number up to `most`.
fn width(most: u32) -> usize {
    (u32::BITS - most.leading_zeros()) as usize
}

/// Bits that are being written, the highest of each number first.
#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    /// Adds one bit, and returns it.
    pub fn flag(&mut self, is_set: bool) -> bool {
        self.bytes.resize(self.length / 8 + 1, 0);
        self.bytes[self.length / 8] |= u8::from(is_set) << (7 - self.length % 8);
        self.length += 1;
        is_set
    }

    /// Adds a number that is at most `most`.
    pub fn number(&mut self, value: u32, most: u32) {
        (0..width(most)).rev().for_each(|bit| _ = self.flag(value >> bit & 1 == 1));
    }

    /// Adds some text of up to `most` bytes.
    pub fn text(&mut self, text: &str, most: u32) {
        self.number(text.len() as u32, most);
        text.bytes().for_each(|byte| self.number(byte.into(), u8::MAX.into()));
    }

    /// Returns the bytes.
    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

/// Bits that are being read. Each reading fails past their end, and on a value out of range.
pub struct BitReader {
    bytes: Vec<u8>,
    at: usize,
}

impl BitReader {
    /// Begins at the first bit of some bytes.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, at: 0 }
    }

    /// Reads one bit.
    pub fn flag(&mut self) -> Option<bool> {
        let is_set = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1 == 1;
        self.at += 1;
        Some(is_set)
    }

    /// Reads a number that is at most `most`.
    pub fn number(&mut self, most: u32) -> Option<u32> {
        let value = (0..width(most)).try_fold(0, |it, _| Some(it << 1 | u32::from(self.flag()?)));
        value.filter(|&value| value <= most)
    }

    /// Reads some text of up to `most` bytes.
    pub fn text(&mut self, most: u32) -> Option<String> {
        let bytes = (0..self.number(most)?).map(|_| Some(self.number(u8::MAX.into())? as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }
}
