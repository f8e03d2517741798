//! A whole number, as a number input hands it over.

use super::objection::Objection;

/// Tells whether the point between two runs of digits sets thousands apart. An input keeps only the
/// first point that is typed, so a million may come as `1.000000`.
fn is_grouped(whole: &str, fraction: &str) -> bool {
    (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len().is_multiple_of(3)
}

/// Returns the value of text such as `042`, `7.0`, `1e2` or `250.000`. A negative number gives 0,
/// and a huge one `u32::MAX`.
pub fn read_numeral(text: &str) -> Result<u32, Objection> {
    let text = text.to_ascii_lowercase();
    let (number, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, fraction].concat();
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let exponent = exponent.parse().ok().filter(|_| is_number).ok_or(Objection::Unreadable)?;

    let point = match fraction.len() {
        _ if number != text => (whole.len() as i32).saturating_add(exponent),
        _ if is_grouped(whole, fraction) => digits.len() as i32,
        // This many places are more likely a grouping of another kind, such as 1,00,000.
        3.. => return Err(Objection::Fraction),
        _ => whole.len() as i32,
    };
    let point = point.clamp(0, digits.len() as i32 + 10) as usize;
    if digits.bytes().skip(point).any(|digit| digit != b'0') {
        return Err(Objection::Fraction);
    }
    let digit = |at| digits.as_bytes().get(at).map_or(0, |digit: &u8| u32::from(digit & 15));
    let value = (0..point).fold(0u32, |sum, at| sum.saturating_mul(10).saturating_add(digit(at)));
    Ok(if number.starts_with('-') { 0 } else { value })
}
