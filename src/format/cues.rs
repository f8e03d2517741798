//! Words that tell what a part of a pasted text is. Lists and games travel between languages, so
//! each cue has the words of them all, folded as English folds them.

use crate::words::Language;

/// Some words that play one part in a text.
pub struct Cue(&'static str);

/// What heads a list of words, or its column.
pub const HEADING: Cue = Cue(
    "word words spelling spellings vocabulary vocab term terms name names list palabra palabras \
    vocabulario lista mot mots vocabulaire liste wort worter lernworter vokabel vokabeln \
    wortschatz palavra palavras parola parole vocabolario elenco woord woorden lijst",
);
/// What begins the end of a letter.
pub const FAREWELL: Cue =
    Cue("thanks thank regards kind best sincerely sent gracias saludos merci cordialement danke \
    obrigado obrigada grazie saluti bedankt groeten");
/// What may stand before a word in a list of vocabulary.
pub const ARTICLE: Cue = Cue(
    "a an the to el la los las un una le les une des der die das ein eine o os as um uma il lo \
    gli i uno de het een",
);
/// What may say which part of speech a word is.
pub const PART_OF_SPEECH: Cue =
    Cue("n v f m pl vt vi adj adv prep noun verb adjective adverb preposition pronoun");
/// What heads a column of guesses, or of their clues.
pub const COLUMN: Cue = Cue(
    "guess guesses try tries attempt attempts turn row no word words result results clue clues \
    feedback pattern colours colors intento intentos essai essais versuch versuche tentativa \
    tentativas tentativo tentativi poging pogingen",
);
/// What names the answer of a game.
pub const ANSWER: Cue =
    Cue("answer solution secret target word code number respuesta solucion palabra numero codigo \
    reponse mot nombre losung antwort wort zahl resposta solucao palavra soluzione risposta parola \
    codice oplossing antwoord woord getal");
/// What stands for that name, as in "it was".
pub const IT: Cue = Cue("it es het");
/// What joins such a name to the answer.
pub const WAS: Cue = Cue("was is era es fue etait est war ist foi e");
/// What says that a game was lost.
pub const LOSS: Cue = Cue(
    "lost fail failed missed unsolved gave perdi perdido perdu rate verloren perso persa errei",
);
/// What may say that it was not won, or not yet.
pub const DENIAL: Cue = Cue(
    "no not never didn couldn haven false far out stuck nunca pas jamais non nicht nie nein nao mai niet nooit nee",
);
/// What says that it was won.
pub const WIN: Cue = Cue(
    "won got found solved correct right yes tries guesses correcto gagne trouve richtig gewonnen \
    certo acertei giusto goed",
);
/// What follows a number that counts guesses, and is not one.
pub const COUNTED: Cue = Cue(
    "guesses tries attempts turns moves goes steps left intentos essais coups versuche versuchen \
    tentativas tentativi pogingen beurten",
);
/// What stands before such a number.
pub const COUNTING: Cue = Cue("in en em took par");
/// What says that a number was not the answer.
pub const MISS: Cue = Cue(
    "low high lower higher small big up down bajo alto mayor menor bas haut petit grand niedrig \
    hoch klein gross baixo maior basso laag hoog lager hoger",
);
/// What stands beside such a word, or between two guesses.
pub const FILLER: Cue = Cue("too so then and demasiado muy trop zu demais muito troppo te");
/// What stands before the last entry of a run.
pub const AND: Cue = Cue("and y et und e en");
/// What joins the two ends of a range.
pub const RANGE: Cue = Cue("to and a y et bis und e tot en");

impl Cue {
    /// Tells whether a word is one of these, whatever its case and its accents.
    pub fn has(&self, word: &str) -> bool {
        let word = Language::ENGLISH.alphabet().fold(word);
        self.0.split(' ').any(|cue| cue == word)
    }

    /// Tells whether any word of a text is one of these.
    pub fn is_in(&self, text: &str) -> bool {
        words(text).any(|word| self.has(word))
    }
}

/// Tells whether a character can be part of a word or a number. An accent may be one of its own.
pub fn is_wordlike(character: char) -> bool {
    character.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&character)
}

/// Returns the words and the numbers of a text.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|it| !is_wordlike(it)).filter(|word| !word.is_empty())
}

/// Tells whether a text has a digit in it.
pub fn has_digit(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
}

/// Tells whether a text has a letter in it.
pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Returns a text with one kind of line break and of space, and without the unseen characters that
/// come with a copy from a page or a file.
pub fn tidied(text: &str) -> String {
    let tidy = |character| match character {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{ad}' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' => {
            None
        }
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        '，' | '、' => Some(','),
        '：' => Some(':'),
        '\n' | '\t' => Some(character),
        _ => Some(if character.is_whitespace() { ' ' } else { character }),
    };
    // A PDF joins some pairs of letters into one character.
    let text = text.replace('ﬁ', "fi").replace('ﬂ', "fl").replace('ﬀ', "ff");
    text.replace("\r\n", "\n").chars().filter_map(tidy).collect()
}

/// Returns the value that comes most often, and of equals the first.
pub fn commonest<T: Copy + PartialEq>(values: &[T]) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for &value in values {
        match counts.iter_mut().find(|count| count.0 == value) {
            Some(count) => count.1 += 1,
            None => counts.push((value, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|count| count.1).map(|count| count.0)
}
