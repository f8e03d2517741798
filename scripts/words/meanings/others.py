"""Writes the meanings in assets/languages, from FreeDict and each language's corrections."""

import re
import sys
from collections import Counter, defaultdict
from os.path import commonprefix
from pathlib import Path

from languages.spelling import LENGTH, fold
from meanings.files import ASSETS, HERE, report, secrets, write, written
from meanings.freedict import entries
from meanings.rules import RULES

LONGEST = 110
# Shorter definitions are mostly labels that tell senses apart, such as "mammifère" or "sport".
FEWEST_WORDS = 3
# A definition that uses a relative of its word must have this many words to explain anything.
FEWEST_WORDS_WITH_RELATIVE = 6
# Words that start with this many of the same letters are taken to be relatives.
STEM = 4
# Markup, references to other senses, and what is left of a definition that was cut short.
DEBRIS = re.compile(r"[][{}|<>=*#_&\"„→…:;/()]|\.\.|’’|\d\.|^\d|\. [A-Z]|[,-]$")


def cleaned(gloss: str, language: str) -> str:
    """Returns a definition's first clause, without its number, labels, asides and full stop."""
    text = re.sub(r"^(\d+\w?\.|[\s}:,])+", "", " ".join(gloss.split()))
    # Brackets that touch a word are part of it, as in "(Sitz-)Möbel", and are left to be refused.
    text = re.sub(r"(^| )\([^()]*\)(?=[ ,.;:]|$)", "", text)
    text = re.sub(r"^([^:;]{0,45}: )+", "", text.strip())
    text = re.sub(f"^(({RULES[language].labels}), )+", "", text)
    return text.split(";")[0].strip(" .,").replace("'", "’")


def is_circular(word: str, meaning: str, language: str) -> bool:
    """Tells whether a meaning uses the word itself, or a relative of it and little else."""
    key, used = fold(word, language), re.findall(r"\w+", fold(meaning.lower(), language))
    has_relative = any(len(commonprefix([key, it])) >= STEM for it in used)
    return key in used or has_relative and len(used) < FEWEST_WORDS_WITH_RELATIVE


def usable(word: str, gloss: str, language: str) -> str | None:
    """Returns a definition as it is shown, or nothing if it would not do."""
    rules, meaning = RULES[language], cleaned(gloss, language)
    if (
        re.search(rf"\b({rules.unfit})", gloss, re.IGNORECASE)
        or DEBRIS.search(meaning)
        or len(meaning) > LONGEST
        or len(meaning.split()) < FEWEST_WORDS
        or is_circular(word, meaning, language)
    ):
        return None
    return meaning if rules.keeps_capitals else meaning[0].lower() + meaning[1:]


def main_senses(language: str, folder: Path) -> dict[str, tuple[str, str]]:
    """Returns the part of speech and the definition of each spelling's most translated sense.

    A dictionary has only the senses that were translated into its language, so the one that is in
    most dictionaries is usually the everyday sense. A tie goes to the first that was met.
    """
    rules = RULES[language]
    pairs = [f"{rules.code}-{target}" for target in rules.targets.split()]
    if missing := [it for it in pairs if not (folder / f"freedict-{it}.index").exists()]:
        packages = " ".join(f"dict-freedict-{it}" for it in missing)
        sys.exit(f"Install these Debian packages, or set FREEDICT_DIR: {packages}")
    votes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for pair in pairs:
        found = (
            (entry.word.lower(), rules.parts[entry.part], gloss)
            for entry in entries(folder, pair, LENGTH)
            if entry.part in rules.parts and not is_name(entry.word, entry.part, language)
            for gloss in entry.glosses
        )
        for word, part, gloss in dict.fromkeys(found):
            votes[word][part, gloss] += 1
    return {word: counts.most_common(1)[0][0] for word, counts in votes.items()}


def is_name(headword: str, part: str, language: str) -> bool:
    """Tells whether a headword has capitals that an ordinary word would not have."""
    is_capitalised = RULES[language].keeps_capitals and part == "n"
    return headword != (headword.capitalize() if is_capitalised else headword.lower())


def from_freedict(word: str, sense: tuple[str, str] | None, language: str) -> list[str]:
    """Returns the part of speech and meaning of a word's main sense, or none if it would not do.

    A lesser sense does not take its place, as it would mislead.
    """
    meaning = sense and usable(word, sense[1], language)
    return [sense[0], meaning] if sense and meaning else []


def make(language: str, freedict_folder: Path) -> None:
    """Writes a language's list. Words are matched by their real spelling, and written folded."""
    folder = ASSETS / "languages" / language
    known, own = main_senses(language, freedict_folder), written(HERE / f"{language}.txt")
    meanings = {
        word: own[word] if word in own else from_freedict(word, known.get(word), language)
        for word in sorted(secrets(folder, LENGTH))
    }
    folded = {fold(word, language): fields for word, fields in meanings.items()}
    write(folder / f"meanings-{LENGTH}.txt", folded)
    report(language, meanings, own.keys())
