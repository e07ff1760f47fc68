"""The realiser: candidate forms, the joint search and finishing, put together."""

import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from treesay import modelfile
from treesay.candidate import Candidate
from treesay.errors import ModelError, TreeError
from treesay.features import PIECE
from treesay.finish.finisher import Finisher
from treesay.inflect.inflector import Inflector
from treesay.inflect.pieces import first_pieces
from treesay.inflect.tags import make_tag
from treesay.lm.ngrams import NgramModel
from treesay.modelfile import State
from treesay.order import search
from treesay.order.atoms import make_entry, make_relation
from treesay.order.entry import Entry
from treesay.order.graph import Graph
from treesay.order.weights import Weights
from treesay.parallel import map_in_order
from treesay.script import CaseRules
from treesay.tree import Tree, Word

FEATURE_SCHEME = 1
"""Raised whenever an atom or a hash changes, since stored weights then mean something else."""

BEAM_SIZE = 32
MAX_BEAM = search.MAX_BEAM
MAX_WORDS = 2000
MAX_N_BEST = 1000

_BUNDLED = Path(__file__).parent / "models"


class Realiser:
    """A trained model. Get one from `treesay.load` or `treesay.train`. Threads may share it."""

    def __init__(self, state: State) -> None:
        self._state = state
        rules = CaseRules(state["capitals"])
        ngrams = NgramModel.from_state(state["ngrams"]) if state["ngrams"] else None
        self._inflector = Inflector(state["inflector"], rules, ngrams)
        self._weights = Weights(state["order"], ngrams.scorer if ngrams else None)
        self._finisher = Finisher(state["finisher"], rules)
        self._entry = lru_cache(1 << 16)(self._make_entry)

    @property
    def metadata(self) -> dict[str, Any]:
        """The model's versions and settings, and the data that it was trained on."""
        return dict(self._state["metadata"])

    def realise(self, tree: Tree, *, beam_size: int = BEAM_SIZE) -> Candidate:
        """The best sentence for a tree."""
        return self.n_best(tree, 1, beam_size=beam_size)[0]

    def realise_many(
        self, trees: Iterable[Tree], jobs: int = 1, *, beam_size: int = BEAM_SIZE
    ) -> Iterator[Candidate]:
        """The best sentence for each tree, lazily and in order."""
        return map_in_order(lambda tree: self.realise(tree, beam_size=beam_size), trees, jobs)

    def n_best(self, tree: Tree, n: int, *, beam_size: int = BEAM_SIZE) -> list[Candidate]:
        """Up to `n` different sentences, best first."""
        if not (1 <= n <= MAX_N_BEST and 1 <= beam_size <= MAX_BEAM):
            raise ValueError(f"n must be from 1 to {MAX_N_BEST}, beam_size from 1 to {MAX_BEAM}")
        found: dict[str, Candidate] = {}
        graph = self._graph(tree)
        for score, order, forms in search.best_sentences(self._weights, graph, beam_size, n):
            sentence = self._finisher.finish(tree, order, forms)
            text = sentence.text
            found.setdefault(text, Candidate(text, score, sentence))
        return list(found.values())

    def forms(self, word: Word) -> list[str]:
        """The forms that the search chooses among for a word, likeliest out of context first."""
        entry = self._entry(word.lemma, word.upos, word.xpos, word.feats, None)
        return list(entry.spellings)

    def knows(self, lemma: str) -> bool:
        """Whether the model's treebank had this lemma, in any letter case."""
        return self._inflector.lexicon.in_treebank(self._inflector.rules.lower(lemma))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model to one file. If this fails, any file already there is left whole."""
        modelfile.write(path, self._state)

    def _graph(self, tree: Tree) -> Graph:
        words = tree.words
        if None in tree.parents:
            place = tree.place(tree.parents.index(None))
            raise TreeError(place, "the word has no head", "give every word one, and 0 to the root")
        check_size(tree)
        pins = tree.constraints.forms
        if PIECE in [word.deprel for word in words]:
            pins = {**first_pieces(words, self.forms), **pins}
        entry, pin, hint = self._entry, pins.get, tree.constraints.hints.get
        return Graph(
            [entry(w.lemma, w.upos, w.xpos, w.feats, pin(w.id)) for w in words],
            [make_relation(word.deprel) for word in words],
            tree.parents,
            [hint(word.id, 0) for word in words],
        )

    def _make_entry(self, lemma: str, upos: str, xpos: str, feats: str, pin: str | None) -> Entry:
        given = make_tag(upos, xpos, feats)
        if pin is None:
            tag, options = self._inflector.options(lemma, given)
        else:
            tag, options = self._inflector.pinned(lemma, given, pin)
        return make_entry(lemma, tag, options, f"{lemma} {upos} {xpos} {feats} {pin or ''}")


def check_size(tree: Tree) -> None:
    if len(tree.words) > MAX_WORDS:
        fault = f"the tree has {len(tree.words)} words, and the limit is {MAX_WORDS}"
        raise TreeError(tree.place(), fault, "split it into sentences")


def load(model: str | os.PathLike[str] = "en") -> Realiser:
    """Open a bundled model by its name, or a model file by its path."""
    path = Path(model)
    if isinstance(model, str) and model.isalpha() and (_BUNDLED / f"{model}.treesay").is_file():
        path = _BUNDLED / f"{model}.treesay"
    state = modelfile.read(path)
    try:
        metadata = state["metadata"]
        if metadata["kind"] != "realiser":
            raise ModelError(str(path), f"this is a {metadata['kind']}", "give a realiser model")
        if (scheme := metadata["feature_scheme"]) != FEATURE_SCHEME:
            fault = f"the model has feature scheme {scheme} and this treesay has {FEATURE_SCHEME}"
            raise ModelError(str(path), fault, "train it again with this version")
        return Realiser(state)
    except (LookupError, ValueError, TypeError, AttributeError, OverflowError) as error:
        fault = f"the model is malformed ({error!r})"
        raise ModelError(str(path), fault, "train it again") from error
