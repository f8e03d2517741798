"""Writes the meanings of the secrets, in the languages named or in all that have them."""

import sys
from pathlib import Path

from meanings import english, others
from meanings.rules import RULES


def main(wordnet_folder: Path, freedict_folder: Path, named: list[str]) -> None:
    """Writes each language's meanings."""
    known = ["en", *RULES]
    if unknown := [it for it in named if it not in known]:
        sys.exit(f"There are no meanings for {' '.join(unknown)}. Choose from: {' '.join(known)}")
    for language in named or known:
        if language == "en":
            english.make(wordnet_folder)
        else:
            others.make(language, freedict_folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
