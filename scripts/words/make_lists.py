"""Writes the guesses, secrets, likely answers and forms in assets/words from open sources."""

import json
import math
import sys
import unicodedata
from pathlib import Path

from lemminflect import getAllLemmas
from wordfreq import zipf_frequency
from wordnet import Sense, senses

HERE = Path(__file__).parent
LISTS = HERE.parent.parent / "assets" / "words"
SCOWL_SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")

# For each length, the least use (as a Zipf frequency) that a secret must have.
LEAST_USE = {4: 3.3, 5: 2.3, 6: 3.9, 7: 3.7, 8: 3.6, 9: 3.4, 10: 3.2, 11: 2.9}
# The same for a vivid word, which is better known than its use in print suggests.
LEAST_VIVID_USE = {6: 2.5, 7: 2.4, 8: 2.2, 9: 2.0}
# WordNet's categories of things (animals, artefacts, the body, food, places, natural objects,
# phenomena, plants, shapes and substances) and of what bodies and the weather do.
VIVID_CATEGORIES = {"noun": {5, 6, 8, 13, 15, 17, 19, 20, 25, 27}, "verb": {29, 34, 35, 38, 39, 43}}
# The least use of the likely answer of a game that is played elsewhere.
LEAST_LIKELY_USE = {4: 2.0, 5: 1.5, 6: 2.6, 7: 2.6, 8: 2.5, 9: 2.4, 10: 2.1, 11: 1.8}


def plain_words(text: str) -> set[str]:
    """Returns the lower-case words in a text, with accents folded away."""
    folded = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return {word for word in folded.split() if word.isalpha() and word.islower()}


def scowl(folder: Path, spellings: tuple[str, ...], largest: int) -> set[str]:
    """Returns SCOWL's words in the given spellings, up to a list size."""
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= largest
        for word in plain_words(path.read_text(encoding="utf-8"))
    }


def listed(path: Path) -> set[str]:
    """Returns the words in one of our own files, less its comments."""
    lines = path.read_text().splitlines() if path.exists() else []
    return plain_words(" ".join(line for line in lines if not line.startswith("#")))


def is_plain_inflection(word: str, accepted: set[str]) -> bool:
    """Tells whether a word is only another word with -s, -ed or -ing added."""
    lemmas = {lemma for group in getAllLemmas(word).values() for lemma in group}
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return bool(lemmas - {word}) or word[:-1] in accepted
    if word.endswith("ed") and not word.endswith("eed"):
        return bool(lemmas - {word}) or word[:-1] in accepted or word[:-2] in accepted
    return word.endswith(("s", "ed", "ing")) and bool(lemmas - {word})


def is_likely_answer(word: str, accepted: set[str]) -> bool:
    """Tells whether another game might choose a word, which may be an irregular form."""
    # TRIED and USING change their stem, and the short ones are met as answers.
    changes_stem = len(word) <= 5 and word.endswith(("ied", "ing"))
    is_used = zipf_frequency(word, "en") >= LEAST_LIKELY_USE[len(word)]
    return is_used and (changes_stem or not is_plain_inflection(word, accepted))


def is_ordinary_form(word: str, accepted: set[str]) -> bool:
    """Tells whether a word is a plural or a form of a verb, and is in some use."""
    is_used = zipf_frequency(word, "en") >= LEAST_LIKELY_USE[len(word)]
    return is_used and is_plain_inflection(word, accepted)


def is_vivid(word: str, meanings: list[Sense]) -> bool:
    """Tells whether a word is first of all a thing or a movement, and is in some use."""
    first = {sense.part: sense.category for sense in reversed(meanings)}
    is_concrete = any(first.get(part) in kinds for part, kinds in VIVID_CATEGORIES.items())
    return is_concrete and zipf_frequency(word, "en") >= LEAST_VIVID_USE.get(len(word), math.inf)


def write(path: Path, words: set[str]) -> None:
    """Writes words in order, one a line, and reports how many."""
    path.write_text("".join(f"{word}\n" for word in sorted(words)))
    print(f"{path.name}: {len(words)}")


def main(packages: Path, scowl_folder: Path, wordnet_folder: Path) -> None:
    """Writes the four lists for every length."""
    accepted = plain_words((packages / "word-list" / "words.txt").read_text())
    accepted |= scowl(scowl_folder, SCOWL_SPELLINGS, 70)
    accepted -= listed(HERE / "never-accepted.txt")
    rude = set(json.loads((packages / "naughty-words" / "en.json").read_text()))
    rude |= listed(HERE / "unkind.txt")
    common = scowl(scowl_folder, ("english", "american"), 50) & accepted
    common -= rude | listed(HERE / "never-secret.txt")
    meanings = senses(wordnet_folder)
    familiar = scowl(scowl_folder, ("english", "american"), 40) & common
    vivid = {word for word in familiar if is_vivid(word, meanings.get(word, []))}
    known = (scowl(scowl_folder, SCOWL_SPELLINGS, 60) & accepted) - rude
    ordinary = (scowl(scowl_folder, SCOWL_SPELLINGS, 50) & accepted) - rude
    wanted = listed(HERE / "always-secret.txt")

    for length, least_use in LEAST_USE.items():
        secrets = {word for word in wanted if len(word) == length} | {
            word
            for word in common
            if len(word) == length
            and (word in vivid or zipf_frequency(word, "en") >= least_use)
            and not is_plain_inflection(word, accepted)
        }
        guesses_path = LISTS / f"guesses-{length}.txt"
        # A released word stays accepted, because a challenge link may carry it.
        guesses = listed(guesses_path) | {w for w in accepted if len(w) == length}
        write(guesses_path, guesses | secrets)
        write(LISTS / f"secrets-{length}.txt", secrets)
        likely = {w for w in known if len(w) == length and is_likely_answer(w, accepted)}
        write(LISTS / f"likely-{length}.txt", likely - secrets)
        forms = {w for w in ordinary if len(w) == length and is_ordinary_form(w, accepted)}
        write(LISTS / f"forms-{length}.txt", forms - likely - secrets)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
