"""The symmetric treebank (Velldal et al. 2004): a treebank's sentences, each generated again.

The original sentence says which of the generated ones is best, so no one has to label them.
"""

import random
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError
from treesay.core.levels import hide
from treesay.core.tree import Sentence
from treesay.experiments.contrasts import contrast_sets
from treesay.formats.text.lines import File, display_name, read_chunks
from treesay.formats.trees.blocks import Block, cut
from treesay.formats.trees.gold import read_gold
from treesay.rank.train.design import distances
from treesay.realiser import Realiser
from treesay.training import train

Negative = Literal["greatest", "random"]

FOLDS = 3
EPOCHS = 4
N_BEST = 10


def regenerate(
    realiser: Realiser, sentences: Iterable[Sentence], n_best: int = N_BEST, first: int = 1
) -> Iterator[CandidateSet]:
    """Each sentence's n-best list. The realiser should not have been trained on the sentences."""
    rng = random.Random(0)
    for number, gold in enumerate(sentences, first):
        best = realiser.n_best(hide(gold, "full", rng)[0], n_best)
        texts, scores = [c.text for c in best], [round(c.score, 4) for c in best]
        yield CandidateSet(gold.tree.id or str(number), texts, gold.text, scores)


def regenerate_by_folds(
    treebank: File,
    *,
    folds: int = FOLDS,
    epochs: int = EPOCHS,
    n_best: int = N_BEST,
    seed: int = 0,
    encoding: str | None = None,
    report: Callable[[str], None] = lambda stage: None,
) -> Iterator[CandidateSet]:
    """Each sentence's n-best list, from a realiser trained on the other folds.

    A fold is a run of neighbouring sentences, so that its documents are new to the realiser too.
    """
    _check_rereadable(treebank)
    sentences = list(read_gold(treebank, encoding=encoding))
    if len(sentences) < folds:
        fault = f"{len(sentences)} sentences cannot make {folds} folds"
        raise InputError(display_name(treebank), fault, "give more sentences, or fewer folds")
    blocks = list(
        map(_standing_alone, cut(display_name(treebank), read_chunks(treebank, encoding)))
    )
    if len(blocks) != len(sentences):
        raise InputError(
            display_name(treebank), "this format cannot be cut into folds", "give CoNLL-U"
        )
    for fold in range(folds):
        report(f"Training the realiser for fold {fold + 1} of {folds}")
        start, end = len(blocks) * fold // folds, len(blocks) * (fold + 1) // folds
        with tempfile.TemporaryDirectory() as folder:
            rest = Path(folder, "rest.conllu")
            rest.write_text("\n".join(blocks[:start] + blocks[end:]), "utf-8")
            realiser = train(rest, expand=False, epochs=epochs, seed=seed)
        yield from regenerate(realiser, sentences[start:end], n_best, start + 1)


def contrast(
    treebank: File,
    realiser: Realiser | None = None,
    *,
    epochs: int = EPOCHS,
    seed: int = 0,
    encoding: str | None = None,
) -> Iterator[CandidateSet]:
    """Each sentence with faulty copies of it. With no realiser, one is trained on the treebank."""
    if realiser is None:
        _check_rereadable(treebank)
        realiser = train(treebank, expand=False, epochs=epochs, seed=seed, encoding=encoding)
    return contrast_sets(realiser, list(read_gold(treebank, encoding=encoding)), seed)


def _check_rereadable(treebank: File) -> None:
    if treebank == "-":
        raise InputError("<stdin>", "the treebank is read more than once", "give it as a file")


def _standing_alone(block: Block) -> str:
    named = f"# global.columns = {' '.join(block.columns)}\n" if block.columns else ""
    return named + block.text.strip("\n") + "\n"


def to_pairs(
    sets: Iterable[CandidateSet], negative: Negative, seed: int = 0
) -> Iterator[CandidateSet]:
    """Each set cut down to its candidate nearest the reference, and one that is further.

    A set whose candidates are all equally near gives no pair. Equal distances are settled by lot,
    not by the realiser's ranking.
    """
    for candidates in sets:
        rng = random.Random(f"{seed} {candidates.reference}")
        far = [int(distance) for distance in distances(candidates)]
        order = sorted(range(len(far)), key=candidates.texts.__getitem__)
        rng.shuffle(order)
        if len(set(far)) < 2:
            continue
        texts, scores = candidates.texts, candidates.realiser_scores
        positive = min(order, key=lambda i: (far[i], texts[i] != candidates.reference))
        others = [i for i in order if far[i] > far[positive]]
        other = max(others, key=far.__getitem__) if negative == "greatest" else rng.choice(others)
        pair = sorted([positive, other], key=texts.__getitem__)
        kept = [scores[i] for i in pair] if scores else None
        yield CandidateSet(candidates.id, [texts[i] for i in pair], candidates.reference, kept)
