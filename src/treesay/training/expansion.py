"""Learning a model's expanders from its training data."""

import random
from collections.abc import Sequence

from treesay.core import State
from treesay.core.errors import InputError
from treesay.core.language import get_language
from treesay.core.tree import Sentence
from treesay.expand import deep
from treesay.expand.commas import learn_commas
from treesay.expand.content import Reducer, find_function_words
from treesay.expand.train import Pair, learn_content, learn_deep
from treesay.formats.text.lines import File, display_name
from treesay.formats.trees.deep import read_aligned
from treesay.training.data import TrainingData

_LEAST_UD = 0.5  # The share of sentences whose root has UD's relation for one.


def is_ud(sentences: Sequence[Sentence]) -> bool:
    rooted = sum(any(w.deprel == "root" for w in gold.tree.words) for gold in sentences)
    return rooted >= _LEAST_UD * len(sentences)


def official_pairs(
    files: Sequence[File], sentences: Sequence[Sentence], encoding: str | None
) -> list[Pair]:
    """The deep track's training trees, each with the treebank's sentence of the same number."""
    trees = [found for file in files for found in read_aligned(file, encoding)]
    if files and len(trees) != len(sentences):
        fault = (
            f"there are {len(trees)} deep trees, and the treebank has {len(sentences)} sentences"
        )
        remedy = "give the treebank, and the release of it, that they were made from"
        raise InputError(display_name(files[0]), fault, remedy)
    return [(deep.align(*found, gold), gold) for found, gold in zip(trees, sentences, strict=False)]


def learn_expanders(
    data: TrainingData, language: str | None, official: Sequence[Pair], derives: bool, seed: int
) -> State:
    """The expanders' state. The deep track's is learned only if it is asked for."""
    words = get_language(language).function_words or find_function_words(data.sentences)
    state = {
        "content": learn_content(data.sentences, words, seed),
        "commas": learn_commas(data.sentences, seed),
    }
    if official or derives:
        # Deep trees cannot be brought to the language's convention until they are expanded.
        rng, reducer = random.Random(seed), Reducer(words)
        derived = [(deep.derive(gold, reducer, rng), gold) for gold in data.as_given if derives]
        state["deep"] = learn_deep([*official, *derived], seed)
    return state
