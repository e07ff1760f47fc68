"""A ready-made spaCy pipeline as the dependency parser. A ranker stores only its name or path."""

import os
import threading

from treesay.core import State
from treesay.core.errors import ModelError
from treesay.learn.events import Batch
from treesay.lm.neural import absolute_name, require
from treesay.parse.arcs import Forest
from treesay.parse.dependency.supervised import Parses


class SpacyParser:
    def __init__(self, state: State) -> None:
        spacy = require("spacy", "spacy")
        name = os.path.expanduser(state["name"])  # noqa: PTH111
        self.name = name = name if spacy.util.is_package(name) else absolute_name(name)
        """The installed package's name, or the folder's absolute path."""
        try:
            self._pipeline = spacy.load(name, exclude=["ner", "lemmatizer"])
        except OSError as error:
            remedy = f"run `python -m spacy download {name}`, or give a pipeline's folder"
            raise ModelError(name, "spaCy cannot find this pipeline", remedy) from error
        if "parser" not in self._pipeline.pipe_names:
            raise ModelError(name, "the pipeline has no parser", "give one that has")
        self._doc = spacy.tokens.Doc
        self._lock = threading.Lock()  # Parsing adds to the pipeline's vocabulary.

    def parse(self, batch: Batch) -> Parses:
        """Parse each candidate as one sentence, in our tokens."""
        docs = (
            self._doc(self._pipeline.vocab, words, sent_starts=[not at for at in range(len(words))])
            for words in batch.sentences(batch.columns["written"])
        )
        trees, relations = [], []
        with self._lock:
            parsed = list(self._pipeline.pipe(docs, batch_size=64))
        for doc in parsed:
            trees.append([0 if word.head.i == word.i else word.head.i + 1 for word in doc])
            relations.append([word.dep_.lower() or "dep" for word in doc])
        return Parses(Forest.of(batch, trees), batch.column(relations))
