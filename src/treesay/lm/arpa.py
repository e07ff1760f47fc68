"""Importing and exporting n-gram models in the ARPA format."""

from pathlib import Path

import numpy as np

from treesay.atomic import replacing
from treesay.formats import arpa
from treesay.formats.lines import File
from treesay.lm.ngrams import Level, NgramModel


def read_arpa(file: File) -> NgramModel:
    vocabulary, sections = arpa.read(file)
    levels = [
        Level(np.array(words).reshape(-1, n), np.array(probs), np.array(backoffs))
        for n, (words, probs, backoffs) in enumerate(sections, 1)
    ]
    return NgramModel(vocabulary, levels)


def write_arpa(model: NgramModel, file: File) -> None:
    sections = [
        arpa.Section(words.ravel().tolist(), probs.tolist(), backoffs.tolist())
        for words, probs, backoffs in model.levels
    ]
    with replacing(Path(file)) as out:
        out.writelines(line.encode() for line in arpa.write(model.vocabulary, sections))
