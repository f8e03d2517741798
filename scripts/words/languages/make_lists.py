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
# How many base forms and how many other forms are likely answers, beyond the secrets.
LIKELY_BASES = 500
LIKELY_FORMS = 300
LEAST_LIKELY_USE = 2.0
# A word whose Zipf frequency in English is higher by more than this is taken to be English.
ENGLISH_LEAD = 0.5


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


def is_at_home(word: str, language: str) -> bool:
    """Tells whether a word is in some use in a language, and is not mainly English."""
    use = zipf_frequency(word, language)
    return use >= LEAST_LIKELY_USE and zipf_frequency(word, "en") <= use + ENGLISH_LEAD


def likely_answers(language: str, words: set[str], bases: set[str]) -> dict[str, str]:
    """Returns the most used base forms and the most used other forms among some words."""
    words = {word for word in words if is_at_home(word, language)}
    return spellings(
        language,
        by_use(words & bases, language)[:LIKELY_BASES],
        by_use(words - bases, language)[:LIKELY_FORMS],
    )


def make(language: str) -> None:
    """Writes a language's three lists, and reports their sizes and their coverage."""
    words, bases = LEXICONS[language]()
    barred = corrections(language, "never-accepted") | corrections(language, "not-words")
    words = {word for word in words - barred if not is_shorthand(word)}
    unfit = set(npm_json(f"naughty-words/{language}.json"))
    unfit |= corrections(language, "unkind") | corrections(language, "names")
    fair = (words & bases) - unfit - corrections(language, "never-secret")
    common = {word for word in fair if zipf_frequency(word, language) >= LEAST_USE[language]}
    secrets = spellings(language, additions(language, "always-secret"), common)

    folder = LISTS / language
    # A released word stays accepted, because a challenge link may carry it.
    released = listed(folder / f"guesses-{LENGTH}.txt")
    added = additions(language, "always-accepted")
    guesses = spellings(language, secrets.values(), added, words, released)
    others = {guesses[folded] for folded in guesses.keys() - secrets.keys()}
    likely = likely_answers(language, others - unfit - barred, bases)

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
