"""Silver trees for `train --silver`: raw text, parsed by spaCy and turned into UD.

python -m treesay.training.silver PIPELINE TEXT... > silver.conllu
"""

import sys
from collections.abc import Iterable, Iterator
from importlib import import_module

from treesay.compose.adapters import spacy_sentence
from treesay.core.tree import Sentence
from treesay.formats.resources.raw_text import read_lines_of_text, split_sentences
from treesay.formats.text import File
from treesay.formats.trees.output import write_conllu

# In words. Shorter sentences teach little, and a parser gets longer ones wrong.
_LENGTHS = range(6, 36)


def parse_text(pipeline: str, files: Iterable[File]) -> Iterator[Sentence]:
    """Each distinct sentence of the files that the pipeline, too, takes for one sentence."""
    lines = (line.split() for file in files for line in read_lines_of_text(file))
    texts = dict.fromkeys(
        " ".join(words)
        for line in lines
        for words in split_sentences(line)
        if len(words) in _LENGTHS and "<unk>" not in words
    )
    parser = import_module("spacy").load(pipeline, exclude=["ner"])
    return (spacy_sentence(doc) for doc in parser.pipe(texts) if len(list(doc.sents)) == 1)


if __name__ == "__main__":
    for number, sentence in enumerate(parse_text(sys.argv[1], sys.argv[2:]), 1):
        sys.stdout.buffer.write(write_conllu(sentence, str(number)).encode())
