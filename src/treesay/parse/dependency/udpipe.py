"""UDPipe's parser (Straka and Straková 2017), trained on the user's treebank over our tags."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from treesay.core import State
from treesay.core.errors import InputError
from treesay.formats.resources.tagged import Tagged
from treesay.learn.events import Batch
from treesay.lm.neural import require
from treesay.parse.arcs import Forest
from treesay.parse.dependency.supervised import Parses

# Smaller and shorter than UDPipe's defaults, since it is trained once for each fold.
_OPTIONS = "iterations=4;hidden_layer=100;embedding_feats=0;embedding_xpostag=20;embedding_form=32"


class UDPipeParser:
    def __init__(self, state: State) -> None:
        self._udpipe = require("ufal.udpipe", "udpipe")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.udpipe")
            path.write_bytes(state["model"].tobytes())
            self._model = self._udpipe.Model.load(str(path))
        if self._model is None:
            raise ValueError("UDPipe cannot load its part")

    def parse(self, batch: Batch) -> Parses:
        trees, relations = [], []
        for sentence in _sentences(self._udpipe, batch):
            self._model.parse(sentence, self._model.DEFAULT)
            words = list(sentence.words)[1:]
            trees.append([word.head for word in words])
            relations.append([word.deprel for word in words])
        return Parses(Forest.of(batch, trees), batch.column(relations))


def learn_udpipe(batch: Batch, sentences: Sequence[Tagged]) -> State:
    """Train UDPipe on the sentences, tagged as in `batch`. It reports on standard error."""
    udpipe = require("ufal.udpipe", "udpipe")
    training = udpipe.Sentences()
    for sentence, gold in zip(_sentences(udpipe, batch), sentences, strict=True):
        arcs = list(zip(gold.heads or (), gold.deprels or (), strict=True))
        if [head for head, _ in arcs].count(0) == 1:
            for number, (head, deprel) in enumerate(arcs, 1):
                sentence.setHead(number, head, deprel if head else "root")
            training.append(sentence)
    error = udpipe.ProcessingError()
    model = udpipe.Trainer.train(
        "morphodita_parsito", training, udpipe.Sentences(), "none", "none", _OPTIONS, error
    )
    if error.occurred():
        raise InputError("UDPipe", error.message.strip(), "mend the treebank, or change --parser")
    return {"kind": "udpipe", "model": np.frombuffer(model, np.int8)}


def _sentences(udpipe: Any, batch: Batch) -> list[Any]:
    forms, upos, tags = (batch.columns[atom].cells for atom in ("word", "upos", "tag"))
    sentences = []
    for first, end in batch.spans():
        sentence = udpipe.Sentence()
        for row in range(first, end):
            word = sentence.addWord(forms[row])
            word.upostag, word.xpostag = upos[row], tags[row]
        sentences.append(sentence)
    return sentences
