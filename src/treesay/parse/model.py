"""The unsupervised parser as a model of its own, with what it needs to parse raw sentences."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from treesay import modelfile
from treesay.damage import Guarded
from treesay.errors import InputError
from treesay.formats.tagged import Tagged
from treesay.modelfile import State
from treesay.parse.annotator import Annotator
from treesay.parse.tokeniser import Tokeniser
from treesay.parse.unsupervised import UnsupervisedParser

FEATURE_SCHEME = 1

_BATCH = 500


class Parser(Guarded):
    def __init__(self, state: State) -> None:
        self._state = state
        self._tokeniser = Tokeniser(state["tokeniser"])
        self._annotator = Annotator(state["annotator"])
        self._parser = UnsupervisedParser(state["unsupervised"])

    @property
    def metadata(self) -> dict[str, Any]:
        return dict(self._state["metadata"])

    def tokenise(self, text: str) -> list[str]:
        with self.guard:
            return self._tokeniser(text)

    def parse(self, sentences: Iterable[Tagged]) -> Iterator[Tagged]:
        """Each sentence with new heads. It is tagged, unless it has tags of the parser's kind."""
        waiting = iter(sentences)
        while some := list(islice(waiting, _BATCH)):
            with self.guard:
                parsed = list(self._parse(some))
            yield from parsed

    def _parse(self, sentences: Sequence[Tagged]) -> Iterator[Tagged]:
        if not all(sentence.words for sentence in sentences):
            raise InputError("the parser's input", "a sentence has no words", "leave it out")
        batch = self._annotator.annotate_gold(sentences)
        trees = self._parser.parse(batch)[0].trees()
        tags = batch.sentences(batch.columns["upos"])
        for sentence, upos, heads in zip(sentences, tags, trees, strict=True):
            relations = ["dep" if head else "root" for head in heads]
            if self._state["annotator"]["tagger"]:
                sentence = sentence._replace(upos=upos)
            else:
                sentence = sentence._replace(xpos=upos)  # Induced classes are not universal tags.
            yield sentence._replace(heads=heads, deprels=relations)

    def save(self, path: str | os.PathLike[str]) -> None:
        modelfile.write(path, self._state, compress=True)


def load_parser(path: str | os.PathLike[str]) -> Parser:
    return modelfile.load(path, "parser", FEATURE_SCHEME, Parser)
