"""Writes the guesses, secrets and likely answers in assets/languages from open sources."""

import sys
from collections.abc import Iterable

from coverage import commonest, coverage
from files import LISTS, corrections, listed, npm_json, write
from sources import LEXICONS
from spelling import LENGTH, fold, is_shorthand, playable
from wordfreq import word_frequency, zipf_frequency

# For each language, the least use (as a Zipf frequency) that a secret must have.
LEAST_USE = {"es": 2.8, "fr": 2.7, "de": 2.7, "pt": 2.7, "it": 2.6, "nl": 2.6}
# The least use that a likely answer must have: as a headword, and as any other form.
LEAST_LIKELY_USE = {
    "es": (1.9, 3.0),
    "fr": (1.5, 1.8),
    "de": (1.5, 2.4),
    "pt": (1.6, 2.4),
    "it": (0.0, 2.7),
    "nl": (1.0, 1.0),
}
# A word whose Zipf frequency in English is higher by more than this is taken to be English.
ENGLISH_LEAD = 2.0


def by_use(words: Iterable[str], language: str) -> list[str]:
    """Returns words with the most used first, and in order where their use is the same."""
    return sorted(words, key=lambda word: (-word_frequency(word, language), word))


def spellings(language: str, *groups: Iterable[str]) -> dict[str, str]:
    """Returns one spelling for each folded form: the most used in the first group that has it."""
    chosen: dict[str, str] = {}
    for group in groups:
        for word in by_use(group, language):
            chosen.setdefault(fold(word, language), word)
    return chosen


def additions(language: str, name: str) -> set[str]:
    """Returns the words that one of our files adds, and stops at any that cannot be played."""
    words = corrections(language, name)
    if wrong := words - playable(words, language):
        sys.exit(f"{language}/{name}.txt: not {LENGTH} lower-case letters: {sorted(wrong)}")
    return words


def is_likely(word: str, language: str, is_headword: bool) -> bool:
    """Tells whether a word is used enough for a game to set it, and is not mainly English."""
    use = zipf_frequency(word, language)
    as_headword, as_form = LEAST_LIKELY_USE[language]
    is_english = zipf_frequency(word, "en") > max(use, 1) + ENGLISH_LEAD
    return use >= (as_headword if is_headword else as_form) and not is_english


def make(language: str) -> None:
    """Writes a language's three lists, and reports their sizes and their coverage."""
    words, bases, headwords = LEXICONS[language]()
    barred = corrections(language, "never-accepted") | corrections(language, "not-words")
    words = {word for word in words - barred if not is_shorthand(word)}
    unfit = set(npm_json(f"naughty-words/{language}.json")) - corrections(language, "innocent")
    unfit |= corrections(language, "unkind") | corrections(language, "names")
    fair = (words & bases) - unfit - corrections(language, "never-secret")
    common = {word for word in fair if zipf_frequency(word, language) >= LEAST_USE[language]}
    secrets = spellings(language, additions(language, "always-secret"), common)

    folder = LISTS / language
    # A released word stays accepted, because a challenge link may carry it, and keeps its spelling.
    released = listed(folder / f"guesses-{LENGTH}.txt")
    added = additions(language, "always-accepted")
    guesses = spellings(language, secrets.values(), added, released, words)
    headwords = bases | headwords | added
    # Any fit spelling can make a word likely, unless it would be shown in an unfit one.
    used = (w for w in (words | added) - unfit if is_likely(w, language, w in headwords))
    likely = {
        folded: guesses[folded]
        for folded in spellings(language, used).keys() - secrets.keys()
        if guesses[folded] not in unfit
    }

    for name, chosen in (("guesses", guesses), ("secrets", secrets), ("likely", likely)):
        write(folder / f"{name}-{LENGTH}.txt", chosen)
        print(f"{language} {name}: {len(chosen)}")
    sample = commonest(language)
    print(f"{language} coverage: {coverage(sample, guesses)}")
    print(f"{language} from the sources alone: {coverage(sample, spellings(language, words))}")


def main(languages: list[str]) -> None:
    """Writes the lists of the given languages, or of all if none is given."""
    if unknown := set(languages) - LEXICONS.keys():
        sys.exit(f"No lists for {', '.join(sorted(unknown))}. Choose from {', '.join(LEXICONS)}.")
    for language in languages or LEXICONS:
        make(language)


if __name__ == "__main__":
    main(sys.argv[1:])
