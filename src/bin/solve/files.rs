//! The files that the command reads and writes.

use crate::machine;
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::{ListError, read_words};

/// Reads a text file, in the encoding that its byte-order mark names, or UTF-8.
pub fn text(path: &str) -> Result<String, String> {
    let bytes = machine::read(path).map_err(|why| format!("{path}: {why}"))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into())
}

/// Reads a file of words.
pub fn list(path: &str, length: Option<usize>) -> Result<Vec<Code>, String> {
    read_words(&text(path)?, length).map_err(|error| match error {
        ListError::Empty => format!("{path}: it has no words."),
        ListError::NotAWord { line, text, length } => {
            let text = Text::ENGLISH.quoted(&text);
            format!("{path}: line {line}: {text} is not a word of {length} letters.")
        }
    })
}

/// Writes the guesses of each game on a line, if there is a file to write them to.
pub fn write_tree(path: Option<&str>, lines: &[Vec<Code>]) -> Result<(), String> {
    let Some(path) = path else { return Ok(()) };
    let line =
        |line: &Vec<Code>| line.iter().map(Code::as_str).collect::<Vec<_>>().join(" ") + "\n";
    let tree: String = lines.iter().map(line).collect();
    machine::write(path, &tree).map_err(|why| format!("{path}: {why}"))
}
