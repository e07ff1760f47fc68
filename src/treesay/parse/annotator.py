"""Annotating a batch with every atom of a word: its classes, and its tags or their stand-ins."""

from collections import Counter
from collections.abc import Sequence

from treesay.core import State
from treesay.formats.resources.tagged import Tagged
from treesay.learn.events import Batch
from treesay.lm.classes import Classes, induce_classes
from treesay.parse.batch import make_batch
from treesay.parse.morphology import Listed, Morphology, learn_morphology
from treesay.parse.tagger import Tagger, full_tags, learn_tagger, set_tags

_CLASSES = {"coarse": 16, "class": 64, "fine": 150}
_COMMON_WORDS = 100


class Annotator:
    def __init__(self, state: State) -> None:
        self._classes = {atom: Classes(state[atom]) for atom in _CLASSES}
        self._tagger = Tagger(state["tagger"]) if state["tagger"] else None
        self._common = dict.fromkeys(state["common"], 0)
        self._morphology = Morphology(state["morphology"]) if state.get("morphology") else None

    def annotate(self, sentences: Sequence[Sequence[str]]) -> Batch:
        batch = make_batch(sentences)
        columns = batch.columns
        for atom, classes in self._classes.items():
            columns[atom] = columns["word"].mapped(
                classes.tag if atom == "coarse" else classes.name
            )
        if self._morphology:
            columns["readings"] = columns["word"].mapped(self._morphology.readings)
        if self._tagger:
            self._tagger.tag(batch)
        else:
            columns |= {"usual": columns["class"], "tag": columns["class"]}
            columns["upos"] = columns["coarse"]
        self._add_tagged_atoms(batch)
        return batch

    def annotate_gold(self, sentences: Sequence[Tagged]) -> Batch:
        """The annotated batch, in which sentences keep any tags of the tagger's own kind."""
        batch = self.annotate([sentence.words for sentence in sentences])
        if self._tagger:
            guesses = batch.sentences(batch.columns["tag"])
            tags = (
                self._tagger.in_own_tagset(full_tags(sentence)) if sentence.upos else guess
                for sentence, guess in zip(sentences, guesses, strict=True)
            )
            set_tags(batch, batch.column(tags))
            self._add_tagged_atoms(batch)
        return batch

    def _add_tagged_atoms(self, batch: Batch) -> None:
        word = batch.columns["word"]
        is_rare = word.numbers(self._common, 1) == 1
        batch.columns["common"] = word.unless(is_rare, batch.columns["upos"])
        if self._morphology:
            batch.columns["inflection"] = self._morphology.inflections(batch)
            batch.columns["kind"] = word.unless(is_rare, batch.columns["readings"])


def learn_annotator(
    text: Sequence[Sequence[str]],
    tagged: Sequence[Tagged],
    seed: int,
    start: State | None = None,
    lexicon: Listed | None = None,
) -> State:
    """Induce word classes from folded text, and train a tagger if there are tags.

    With `start`, an earlier result, the atoms keep their meanings. With a `lexicon`, even an empty
    one, there are also the atoms of `parse/morphology.py`.
    """
    counts = Counter(word for words in text for word in words)
    state: State = {
        **{atom: induce_classes(text, n, start and start[atom]) for atom, n in _CLASSES.items()},
        "tagger": None,
        "morphology": None if lexicon is None else learn_morphology(tagged, lexicon),
        "common": start["common"] if start else [w for w, _ in counts.most_common(_COMMON_WORDS)],
    }
    if tagged:
        listed = Annotator(state).annotate([s.words for s in tagged]) if lexicon else None
        state["tagger"] = learn_tagger(tagged, seed, listed)
    return state
