"""Learning the bundled mass nouns from counts in Tatoeba's and Common Voice's sentences.

python -m treesay.lang.und.mass_learning TEXT_FOLDER
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from treesay.core.language import get_language, language_codes
from treesay.formats.text.lines import read_lines
from treesay.lang.und.mass_nouns import FILE, MassContexts
from treesay.realiser import Realiser, load
from treesay.store import modelfile
from treesay.store.registry import bundled_file

_MOST_COUNTED = 5  # Uses after the article anywhere, for each uncounted use but the first.
_CELLS = [
    {"Mood": "Ind", "Tense": tense, "Person": person, "Number": number}
    for tense in ("Pres", "Past")
    for person in "123"
    for number in ("Sing", "Plur")
] + [{"VerbForm": "Inf"}, {"VerbForm": "Part", "Tense": "Past"}]


def learn_mass_nouns(realiser: Realiser, contexts: MassContexts, lines: Iterable[str]) -> list[str]:
    """The singular nouns that the text leaves uncounted at least as often as it counts them."""
    listed, text = realiser.inflector.listed_forms, "\n".join(lines).lower().replace("’", "'")
    forms = {f for v in contexts.verbs.split() for c in _CELLS for f in listed(v, "VERB", c)[:1]}
    verb = rf"\b(?:{'|'.join(sorted(forms))})(?:-\w+)? "
    counted = Counter(re.findall(rf"{verb}{contexts.counted}(\w+)", text))
    bare = Counter(re.findall(rf"(?:{verb}{contexts.uncounted}|\b{contexts.amount})(\w+)", text))
    anywhere = Counter(re.findall(rf"\b{contexts.counted}(\w+)", text))
    return sorted(
        noun
        for noun, count in bare.items()
        if count >= counted[noun] and anywhere[noun] <= _MOST_COUNTED * (count - 1)
        if noun in listed(noun, "NOUN", {"Number": "Sing"})
    )


def main(folder: Path) -> None:
    state = {}
    for code in language_codes():
        if contexts := getattr(get_language(code), "mass_contexts", None):
            files = [folder / f"{corpus}-{code}.txt.xz" for corpus in ("tatoeba", "commonvoice")]
            lines = (line for file in files for _, line in read_lines(file))
            state[code] = " ".join(learn_mass_nouns(load(code), contexts, lines))
    modelfile.write(bundled_file(FILE), state)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
