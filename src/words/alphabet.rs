//! A language's letters, and how any spelling is folded into them. The build script uses this too.

/// The plain letter of each character from U+00C0 to U+017F, or a dash if it has none.
const PLAIN_LETTERS: &[u8] = b"\
    aaaaaa-ceeeeiiii-nooooo-ouuuuy--aaaaaa-ceeeeiiii-nooooo-ouuuuy-y\
    aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii--jjkk-llllll-\
    -llnnnnnn---oooooo--rrrrrrsssssssstttt--uuuuuuuuuuuuwwyyyzzzzzz-";
/// The characters that stand for two letters.
const LIGATURES: [(&str, &str); 4] = [("ßẞ", "ss"), ("æÆ", "ae"), ("œŒ", "oe"), ("ĳĲ", "ij")];

/// The letters that a language's words are played with.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    /// Each letter, in lower case.
    pub letters: &'static str,
    /// The capital of each, in the same order.
    pub capitals: &'static str,
    /// The language's own foldings: some text, and the letters that it stands for.
    pub folds: &'static [(&'static str, &'static str)],
}

/// Returns what is in the same place of `to` as a character is of `from`, or else the character.
fn counterpart(character: char, from: &str, to: &str) -> char {
    from.chars().zip(to.chars()).find(|pair| pair.0 == character).map_or(character, |pair| pair.1)
}

/// Adds a character to some text, without any accent that it has or is.
fn push_plain(text: &mut String, character: char) {
    let ligature = LIGATURES.iter().find(|ligature| ligature.0.contains(character));
    match (PLAIN_LETTERS.get((character as usize).wrapping_sub(0xc0)), ligature) {
        (_, Some(ligature)) => text.push_str(ligature.1),
        (Some(&plain), _) if plain != b'-' => text.push(plain.into()),
        _ if ('\u{300}'..='\u{36f}').contains(&character) => {}
        _ => text.push(character),
    }
}

impl Alphabet {
    /// Returns some text in lower case and without accents, but for those that make a letter of
    /// their own. What is no letter stays as it is.
    pub fn fold(&self, text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        for character in text.chars() {
            let small = match character.is_ascii() {
                true => character.to_ascii_lowercase(),
                false => counterpart(character, self.capitals, self.letters),
            };
            folded.push(small);
            if let Some((from, to)) = self.folds.iter().find(|fold| folded.ends_with(fold.0)) {
                folded.truncate(folded.len() - from.len());
                folded.push_str(to);
            } else if !small.is_ascii() && !self.letters.contains(small) {
                folded.pop();
                push_plain(&mut folded, small);
            }
        }
        folded
    }

    /// Tells at a glance whether some text is folded already, and has only these letters in it. It
    /// may be so even if this says not.
    pub fn is_plainly_spelt(&self, text: &str) -> bool {
        self.folds.is_empty()
            && self.letters.starts_with("abcdefghijklmnopqrstuvwxyz")
            && text.bytes().all(|letter| letter.is_ascii_lowercase())
    }

    /// Tells whether some folded text has only these letters in it.
    pub fn spells(&self, folded: &str) -> bool {
        folded.chars().all(|letter| self.letters.contains(letter))
    }

    /// Returns a letter's capital.
    pub fn capital(&self, letter: char) -> char {
        counterpart(letter, self.letters, self.capitals)
    }
}
