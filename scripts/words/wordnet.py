"""Reads WordNet's database files."""

import re
from dataclasses import dataclass
from pathlib import Path

# Each part of speech, with the digits that stand for it in a sense key.
PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
# The usage notes of senses that can offend.
COARSE_USAGES = {"obscenity", "ethnic_slur", "disparagement", "derogation", "slang"}


@dataclass(frozen=True)
class Sense:
    """One meaning of a word."""

    part: str
    # The number of the lexicographer's file, which says what kind of thing it is.
    category: int
    gloss: str
    # How often the word had this meaning in WordNet's tagged texts.
    uses: int
    is_coarse: bool


def entries(path: Path) -> list[str]:
    """Returns the lines of a database file, less its licence."""
    return [line for line in path.read_text().splitlines() if not line.startswith(" ")]


def members(synset: str) -> list[str]:
    """Returns the words that share a meaning, in the case in which they are written."""
    fields = synset.split()
    return [word.split("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def senses(folder: Path) -> dict[str, list[Sense]]:
    """Returns the meanings of each word that are not names, in WordNet's order."""
    synsets = {
        part: {line[:8]: line for line in entries(folder / f"data.{part}")} for part in PARTS
    }
    uses: dict[tuple[str, str, int], int] = {}
    for key, number, count in map(str.split, entries(folder / "cntlist.rev")):
        word, digit = key.split("%")[0], key.split("%")[1][0]
        part = next(part for part, digits in PARTS.items() if digit in digits)
        uses[word, part, int(number)] = int(count)

    found: dict[str, list[Sense]] = {}
    for part in PARTS:
        for word, _, count, *rest in map(str.split, entries(folder / f"index.{part}")):
            for number, offset in enumerate(rest[-int(count) :], start=1):
                synset = synsets[part][offset]
                if word not in members(synset):
                    continue
                notes = [synsets["noun"][at] for at in re.findall(r";u (\d{8}) n", synset)]
                sense = Sense(
                    part=part,
                    category=int(synset.split()[1]),
                    gloss=synset.split(" | ", 1)[1].strip(),
                    uses=uses.get((word, part, number), 0),
                    is_coarse=any(COARSE_USAGES & set(members(note)) for note in notes),
                )
                found.setdefault(word, []).append(sense)
    return found
