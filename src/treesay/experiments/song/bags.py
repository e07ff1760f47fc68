"""Partial trees and bags of words, beside a search that has only an n-gram model."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from treesay.core.levels import Level, hide
from treesay.core.settings import Search
from treesay.core.tree import Word
from treesay.evaluate.metrics import Statistics, bleu, bleu_statistics
from treesay.evaluate.scoring import scored
from treesay.evaluate.significance import compare
from treesay.experiments.song._ngram_beam import best_order
from treesay.experiments.song.bench import Bench, Cell, Table
from treesay.inflect.tagging import Tagger
from treesay.inflect.tags import make_tag
from treesay.lm import train_kneser_ney
from treesay.realiser.entries import Entries

_LEVELS: dict[Level, str] = {
    "full": "100% of arcs",
    "half": "50%",
    "bag": "0%",
    "bare": "bare lemmas",
}
_BASELINE_BEAM = 256


def compare_levels(bench: Bench, searches: Sequence[Search]) -> Table:
    bench.report("running the 4-gram baseline")
    bag, bare = _baseline(bench, ["bag", "bare"])
    rows: list[list[Cell]] = []
    for search in searches:
        system = bench.train("joint", search, partial=True)
        scores = [bench.score(system, bench.dev, level) for level in _LEVELS]
        p = compare(bare, scores[-1].statistics).bootstrap_p
        rows.append([search, *(s.bleu for s in scores), "<0.001" if p < 0.001 else f"{p:.3f}"])
    rows.append([f"4-gram model, beam of {_BASELINE_BEAM}", "", "", bleu(bag), bleu(bare), ""])
    columns = ["search", *_LEVELS.values(), "p against the 4-gram model, bare"]
    return Table("Partial trees: dev BLEU", columns, rows)


def _baseline(bench: Bench, levels: Sequence[Level]) -> list[list[Statistics]]:
    """The n-gram search's statistics, with the same candidate forms and training sentences."""
    shared = bench.shared
    sentences = shared.data.sentences
    ngrams = train_kneser_ney(([shared.rules.lower(f) for f in s.forms] for s in sentences), 4)
    tagger = Tagger.learn((word for s in sentences for word in s.tree.words), shared.inflector)
    entries = Entries(shared.inflector, tagger)

    def forms(word: Word) -> list[tuple[str, float]]:
        priors: Counter[str] = Counter()
        for _, candidates in entries.options(word.lemma, make_tag(*word[2:5]), None, None):
            priors.update({c.text: c.choice.prior if c.choice else 1 for c in candidates})
        return [(form, math.log10(prior)) for form, prior in priors.items()]

    results = []
    for level in levels:
        rng, statistics = random.Random(0), []
        for gold in bench.dev:
            words = sorted(map(forms, hide(gold, level, rng)[0].words))
            said = scored(form for _, form in best_order(ngrams.scorer, words, _BASELINE_BEAM))
            statistics.append(bleu_statistics(said, scored(gold.forms)))
        results.append(statistics)
    return results
