//! The bits of a signature, a series and a guess.

use crate::format::bits::{BitReader, BitWriter};
use crate::format::name::{LONGEST_NAME, Name};
use crate::format::signature::{MOST_IDS, PlayerId, Signature, union};
use crate::games::{Game, Kind, Series};
use crate::scoring::Scoring;
use crate::words::Language;

/// The most bytes in a name,
const NAME_BYTES: u32 = 4 * LONGEST_NAME as u32;
/// and in the code of a language.
const CODE_BYTES: u32 = 31;
/// The last place in the list of games that a link can name.
const LAST_GAME: u32 = 7;
/// The last place among a game's plain series and its variants.
const LAST_VARIANT: u32 = 3;

/// Adds a signature that has an id.
pub fn write_signature(signature: &Signature, bits: &mut BitWriter) {
    bits.number(signature.ids.len().saturating_sub(1) as u32, MOST_IDS as u32 - 1);
    let ids = signature.id().into_iter().chain(signature.ids.iter().skip(1).copied());
    ids.for_each(|id| bits.number(id.0, u32::MAX));
    bits.text(signature.name.as_ref().map_or("", Name::as_str), NAME_BYTES);
    if bits.flag(signature.named_at > 0) {
        bits.number(signature.named_at, u32::MAX);
    }
}

/// Reads a signature.
pub fn read_signature(bits: &mut BitReader) -> Option<Signature> {
    let ids = (0..=bits.number(MOST_IDS as u32 - 1)?).map(|_| bits.number(u32::MAX).map(PlayerId));
    let ids = union(&ids.collect::<Option<Vec<_>>>()?, &[]);
    let name = Name::new(&bits.text(NAME_BYTES)?);
    Some(Signature { ids, name, named_at: if bits.flag()? { bits.number(u32::MAX)? } else { 0 } })
}

/// Returns a game's series in one language, the plain one first.
fn variants(kind: Kind, language: Language) -> impl Iterator<Item = Series> {
    Series::all(language).filter(move |series| series.kind == kind)
}

/// Adds a series that has daily puzzles.
pub fn write_series(series @ Series { kind, language, .. }: Series, bits: &mut BitWriter) {
    bits.number(kind as u32, LAST_GAME);
    if bits.flag(language != Language::ENGLISH) {
        bits.text(language.code(), CODE_BYTES);
    }
    let place = variants(kind, language).position(|it| it == series);
    bits.number(place.unwrap_or(0) as u32, LAST_VARIANT);
}

/// Reads a series.
pub fn read_series(bits: &mut BitReader) -> Option<Series> {
    let kind = *Kind::ALL.get(bits.number(LAST_GAME)? as usize)?;
    let language = match bits.flag()? {
        true => Language::named(&bits.text(CODE_BYTES)?)?,
        false => Language::ENGLISH,
    };
    variants(kind, language).nth(bits.number(LAST_VARIANT)? as usize)
}

/// Returns the characters that the codes of a game are written with, unless they are numbers.
fn characters(game: &Game) -> Option<Vec<char>> {
    match game.scoring() {
        Scoring::Marks { .. } => Some(game.language().alphabet().letters.chars().collect()),
        Scoring::Counts { .. } => Some(('0'..='9').take(game.size().range as usize).collect()),
        Scoring::Order { .. } => None,
    }
}

/// Adds a guess at a game.
pub fn write_guess(game: &Game, guess: &str, bits: &mut BitWriter) {
    let Some(all) = characters(game) else {
        return bits.number(guess.parse().unwrap_or(0), game.size().range);
    };
    for character in guess.chars() {
        let place = all.iter().position(|&it| it == character).unwrap_or(0);
        bits.number(place as u32, all.len() as u32 - 1);
    }
}

/// Reads a guess at a game.
pub fn read_guess(game: &Game, bits: &mut BitReader) -> Option<String> {
    let Some(all) = characters(game) else {
        return Some(bits.number(game.size().range)?.to_string());
    };
    (0..game.size().length)
        .map(|_| Some(all[bits.number(all.len() as u32 - 1)? as usize]))
        .collect()
}
