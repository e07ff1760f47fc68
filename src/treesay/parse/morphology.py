"""What a word's form says of it, whatever its context.

A tagger goes by context, so it takes the verb in *the dogs barks* for whatever fits. To see the
fault, a feature needs the form's own cell in its paradigm: its `inflection`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from treesay.core import State
from treesay.core.ud import CLOSED_CLASSES
from treesay.formats.resources.lexicons import read_lexicon
from treesay.formats.resources.tagged import Tagged
from treesay.formats.text import File
from treesay.learn.events import Batch, Column
from treesay.parse.tokeniser import fold

Listed = Mapping[str, Mapping[str, str]]
"""For each form in a lexicon and each part of speech, the cells that it fills."""

_UNIMORPH = {"N": "NOUN", "V": "VERB", "ADJ": "ADJ", "ADV": "ADV", "PROPN": "PROPN"}
_SHORT = 5  # An adverb as short as *ever* or *only* is taken for a function word.


class Morphology:
    """Each known form's cells, from a lexicon or else from a treebank."""

    def __init__(self, state: State) -> None:
        self._listed, self._attested = (_unpacked(state[part]) for part in ("listed", "attested"))

    def readings(self, word: str) -> str:
        """The form's ambiguity class: all that the lexicon says that it can be."""
        cells = self._listed.get(word, {})
        return ",".join(f"{upos}:{cell}" for upos, cell in cells.items()) or "?"

    def inflections(self, batch: Batch) -> Column:
        """Each word's cell under its UPOS. A function word stands for itself."""
        written, upos = batch.columns["written"], batch.columns["upos"]
        word, case = batch.columns["word"].values, batch.columns["case"].values
        pairs = written.codes.astype(np.int64) * len(upos.values) + upos.codes
        different, numbers = np.unique(pairs[batch.words], return_inverse=True)
        places = (divmod(pair, len(upos.values)) for pair in different.tolist())
        labels = [self._inflection(word[at], case[at], upos.values[tag]) for at, tag in places]
        return batch.labelled(numbers, labels)

    def _inflection(self, word: str, case: str, upos: str) -> str:
        if upos in CLOSED_CLASSES or (upos == "ADV" and len(word) <= _SHORT):
            return word
        sources = (self._listed, word), (self._attested, word), (self._attested, _ending(word))
        cells = (forms.get(key, {}).get(upos) for forms, key in sources)
        return f"{upos}:{next(filter(None, cells), case + '-' + word[-1])}"


def read_listed(files: Iterable[File], encoding: str | None) -> Listed:
    """The forms of some lexicons, in either of the layouts of `read_lexicon`."""
    cells: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for file in files:
        for _, form, *tags in read_lexicon(file, encoding):
            named = (_UNIMORPH[tag] for tag in tags[0].split(";") if tag in _UNIMORPH)
            cells[fold(form)][next(named, tags[0])].add(tags[-1])
    return {
        form: {upos: "/".join(sorted(own[upos])) for upos in sorted(own)}
        for form, own in cells.items()
    }


def learn_morphology(tagged: Sequence[Tagged], lexicon: Listed) -> State:
    """The state of a `Morphology`. A form that is not listed has its commonest features.

    With no lexicon, many forms will be new, and they get the commonest features of their ending.
    """
    counts = Counter(
        (fold(word), upos, feats)
        for sentence in tagged
        for word, upos, feats in zip(
            sentence.words, sentence.upos or (), sentence.feats or (), strict=False
        )
    )
    if not lexicon:
        counts.update([(_ending(word), upos, feats) for word, upos, feats in counts])
    attested: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for (word, upos, feats), _ in counts.most_common():
        if upos not in CLOSED_CLASSES and upos not in lexicon.get(word, ()):
            attested[word].setdefault(upos, feats)
    return {"listed": _packed(lexicon), "attested": _packed(attested)}


def _ending(word: str) -> str:
    return f"\t{word[-2:]}"  # No word has a tab in it.


def _packed(forms: Listed) -> State:
    """The forms in order, each with a number for its cells, since many have the same."""
    kinds: dict[tuple[tuple[str, str], ...], int] = {}
    words = sorted(forms)
    numbers = [kinds.setdefault(tuple(forms[word].items()), len(kinds)) for word in words]
    return {"words": words, "numbers": np.array(numbers, np.uint32), "kinds": [*map(dict, kinds)]}


def _unpacked(state: State) -> Listed:
    cells = map(state["kinds"].__getitem__, state["numbers"].tolist())
    return dict(zip(state["words"], cells, strict=True))
