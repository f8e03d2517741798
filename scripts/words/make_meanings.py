"""Writes the meanings in assets/words, from WordNet and our own meanings.txt."""

import re
import sys
from pathlib import Path

from make_lists import HERE, LEAST_USE, LISTS, listed
from wordnet import Sense, senses

# A longer meaning is cut at the end of a clause, where it has one.
LONGEST = 110
# The characters that two meanings may take together.
ROOM = 140
# A second part of speech is given if it has at least this share of the first one's uses.
LEAST_SHARE = 0.2
COARSE = re.compile(
    r"\b(offensive|obscene|derogatory|disparaging|vulgar|slang|street name|sexual\w*|sex"
    r"|prostitut\w*|genital\w*|penis|vagina|testicles?|homosexual\w*|negro\w*|retard\w*|heroin)\b",
    re.IGNORECASE,
)
# WordNet's words for a part of speech, and ours.
NAMES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}


def shortened(gloss: str) -> str:
    """Returns the start of a gloss: no examples, and no asides if it is long."""
    meaning = re.split(r'[;:,]? *"|;', gloss)[0].strip().replace("`", "‘").replace("'", "’")
    if len(meaning) > LONGEST:
        meaning = re.sub(r" *\([^()]*\)", "", meaning).strip()
    ends = [it.start() for it in re.finditer(r",| especially | usually | typically ", meaning)]
    ends = [end for end in ends if LONGEST / 3 < end <= LONGEST]
    return meaning[: ends[-1]] if len(meaning) > LONGEST and ends else meaning


def chosen(all_senses: list[Sense]) -> list[Sense]:
    """Returns the first meaning in the one or two parts of speech that a word is most used as."""
    fit = [it for it in all_senses if not it.is_coarse and not COARSE.search(shortened(it.gloss))]
    by_part = [[it for it in fit if it.part == part] for part in NAMES]
    # A part of speech with many meanings is in wide use, even if the tagged texts lack it.
    weighed = [(sum(it.uses + 1 for it in group), group[0]) for group in by_part if group]
    weighed.sort(key=lambda pair: -pair[0])
    both = [sense for weight, sense in weighed[:2] if weight >= LEAST_SHARE * weighed[0][0]]
    return both if sum(len(shortened(it.gloss)) for it in both) <= ROOM else both[:1]


def own_meanings() -> dict[str, list[str]]:
    """Returns the parts of speech and the meanings that meanings.txt gives each word."""
    lines = (HERE / "meanings.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split("|") for line in lines if line and not line.startswith("#")]
    return {word: fields for word, *fields in rows}


def main(wordnet_folder: Path) -> None:
    """Writes a list for every length, and fails if a secret has no meaning."""
    known, own, missing = senses(wordnet_folder), own_meanings(), []
    for length in LEAST_USE:
        daily = {word for word in listed(LISTS / "daily.txt") if len(word) == length}
        lines = []
        for word in sorted(listed(LISTS / f"secrets-{length}.txt") | daily):
            fields = own.get(word) or [
                field
                for sense in chosen(known.get(word, []))
                for field in (NAMES[sense.part], shortened(sense.gloss))
            ]
            missing += [] if fields else [word]
            lines.append("|".join([word, *fields]) + "\n")
        (LISTS / f"meanings-{length}.txt").write_text("".join(lines), encoding="utf-8")
    if missing:
        sys.exit(f"Add these to meanings.txt: {' '.join(missing)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
