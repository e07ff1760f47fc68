"""Contrast sets: a treebank's sentence beside copies of it that each have one fault.

The realiser's inflector gives the wrong forms. The treebank's own counts say which words agree, and
which can stand where, so no language is assumed. A few copies come out grammatical, as when one
preposition takes another's place; they are still less likely than what was written.
"""

import random
from collections.abc import Iterable, Iterator, Sequence

from treesay.core.candidate import CandidateSet
from treesay.core.tree import Sentence
from treesay.experiments.contrasts.faults import Fault, Faults
from treesay.experiments.contrasts.original import Original
from treesay.experiments.contrasts.paradigms import Paradigms
from treesay.experiments.contrasts.recombining import Recombiner
from treesay.realiser import Realiser


def contrast_sets(
    realiser: Realiser, sentences: Sequence[Sentence], seed: int = 0
) -> Iterator[CandidateSet]:
    """Each sentence as a set's reference, with a copy for each kind of fault that it can have.

    Its set is followed by those of its main clause with other subjects, and by its own with
    another determiner.
    """
    rng, originals = random.Random(seed), [Original.of(gold, realiser) for gold in sentences]
    paradigms = Paradigms(realiser, originals)
    faults, recombiner = Faults(paradigms, originals, rng), Recombiner(paradigms, originals, rng)
    for number, (gold, original) in enumerate(zip(sentences, originals, strict=True), 1):
        name = gold.tree.id or str(number)
        sets = [_contrasted(name, original, faults.kinds)]
        for count, clause in enumerate(recombiner.clauses(original), 1):
            sets.append(_contrasted(f"{name}-clause-{count}", clause, faults.in_clauses))
        for changed in recombiner.redetermined(original):
            sets.append(_contrasted(f"{name}-determiner", changed, faults.in_noun_phrases))
        yield from (candidates for candidates in sets if len(candidates.texts) > 1)


def _contrasted(name: str, original: Original, kinds: Iterable[Fault]) -> CandidateSet:
    reference = original.text(original.tokens)
    copies = filter(None, (next(kind(original), None) for kind in kinds))
    return CandidateSet(name, sorted({reference, *map(original.text, copies)}), reference)
