"""The unsupervised parser as a model of its own, with its tokeniser and tagger."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path

from treesay.core import State
from treesay.core.errors import InputError
from treesay.formats.resources.tagged import Tagged
from treesay.formats.text import Files, file_list
from treesay.formats.text.lines import File
from treesay.parse.annotator import Annotator, learn_annotator
from treesay.parse.dmv.induction import Settings, induce
from treesay.parse.dmv.rules import choose_rules
from treesay.parse.dmv.unsupervised import UnsupervisedParser
from treesay.parse.resources import describe_sources, read_resources
from treesay.parse.tokeniser import Tokeniser
from treesay.store.model import Call, StoredModel, header

_BATCH = 500
_MAX_SENTENCES = 50_000  # Of raw text.


class Parser(StoredModel):
    KIND, FEATURE_SCHEME = "parser", 1

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._tokeniser = Tokeniser(state["tokeniser"])
        self._annotator = Annotator(state["annotator"])
        self._parser = UnsupervisedParser(state["unsupervised"])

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


def load_parser(path: str | os.PathLike[str]) -> Parser:
    return Parser.from_file(Path(path), Call(load_parser, (Path(path).absolute(),)))


def train_parser(
    treebank: Files = (),
    text: Files = (),
    rules: File | None = None,
    settings: Settings | None = None,
    encoding: str | None = None,
) -> Parser:
    """Train on tagged words, raw text, or both. A treebank's trees are never read.

    `rules` is `ud`, `naseem`, `none` or a file. By default it is `ud` if the tags are UD's.
    """
    files = {"treebank": file_list(treebank), "text": file_list(text)}
    if not any(files.values()):
        raise ValueError("the parser needs a treebank or a text to learn from")
    resources = read_resources(files["text"], files["treebank"], encoding=encoding)
    settings = replace(
        settings or Settings(), rules=choose_rules(rules, resources.tagged, encoding)
    )
    annotator = learn_annotator(resources.sentences(), resources.tagged, settings.seed)
    sentences = [*resources.treebank, *map(Tagged, resources.text[:_MAX_SENTENCES])]
    unsupervised = induce(Annotator(annotator).annotate_gold(sentences), settings)
    metadata = {
        **header(Parser),
        "settings": {**asdict(settings), "rules": settings.rules and settings.rules.name},
        "data": describe_sources(files),
        "rule_share": unsupervised["rule_share"],
    }
    parts = {"tokeniser": resources.tokeniser, "annotator": annotator, "unsupervised": unsupervised}
    return Parser({"metadata": metadata, **parts})
