//! A table as a file for a spreadsheet.

use csv_core::{QuoteStyle, Terminator, WriterBuilder};

/// Tells a spreadsheet that the file is in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Returns some text from outside as a cell that no spreadsheet takes for a formula, a number or a
/// date.
pub fn as_text(text: &str) -> String {
    if text.starts_with(char::is_alphabetic) { text.into() } else { format!("'{text}") }
}

/// Writes some rows of cells as CSV.
pub fn write(rows: &[Vec<String>]) -> String {
    // Some spreadsheets would split a cell at a semicolon, unless it is in quotes.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::Always).terminator(Terminator::CRLF).build();
    // At worst, each byte of a cell is doubled, and it gains two quotes and the end of a line.
    let mut file = vec![0; rows.iter().flatten().map(|cell| 2 * cell.len() + 4).sum()];
    let mut end = 0;
    for row in rows {
        for (place, cell) in row.iter().enumerate() {
            end += writer.field(cell.as_bytes(), &mut file[end..]).2;
            end += match place + 1 < row.len() {
                true => writer.delimiter(&mut file[end..]).1,
                false => writer.terminator(&mut file[end..]).1,
            };
        }
    }
    [BYTE_ORDER_MARK, &String::from_utf8_lossy(&file[..end])].concat()
}
