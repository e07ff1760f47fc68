"""Realising a treebank's sentences from their hidden trees, and scoring the results."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import NamedTuple

from treesay.core.candidate import Candidate
from treesay.core.levels import Level, hide
from treesay.core.tree import Sentence, Tree, Word
from treesay.evaluate.metrics import Statistics, bleu, bleu_statistics, nist
from treesay.expand.content import Reducer
from treesay.formats.trees.conllu import source_text
from treesay.realiser import Realiser
from treesay.realiser.realiser import BEAM_SIZE
from treesay.version import VERSION


@dataclass(frozen=True)
class Outcome:
    """One realised sentence. `positions` gives each output word's place in `gold`, or None."""

    gold: Sentence
    given: Tree
    output: Candidate
    positions: Sequence[int | None]

    @cached_property
    def statistics(self) -> Statistics:
        return bleu_statistics(*self.tokens)

    @property
    def tokens(self) -> tuple[list[str], list[str]]:
        return scored(self.output.tokens), scored(self.gold.forms)

    @property
    def lemmas(self) -> tuple[list[str], list[str]]:
        got, gold = ((w.lemma for w, _ in s.inflected()) for s in (self.output.sentence, self.gold))
        return scored(got), scored(gold)

    def words(self) -> Iterator[tuple[Word, str, str]]:
        """Each input word, with the form that it was given and the right one, in lower case."""
        said = self.output.sentence
        for i, form, at in zip(said.order, said.forms, self.positions, strict=True):
            if at is not None:
                yield self.given.words[i], _folded(form), _folded(self.gold.forms[at])


class Coverage(NamedTuple):
    """A count of words, and the percentages with the right form offered and chosen."""

    words: int
    offered: float
    chosen: float


@dataclass(frozen=True)
class Evaluation:
    """A realiser's scores, from 0 to 100 but for NIST. All but `text_bleu` ignore case."""

    realiser: Realiser
    outcomes: Sequence[Outcome]
    level: Level
    beam_size: int

    @property
    def bleu(self) -> float:
        return bleu(outcome.statistics for outcome in self.outcomes)

    @property
    def order_bleu(self) -> float:
        """BLEU on lemmas, which measures order alone."""
        return bleu(bleu_statistics(*outcome.lemmas) for outcome in self.outcomes)

    @property
    def text_bleu(self) -> float:
        """BLEU on finished text, split at its spaces."""
        texts = ((o.output.text, reference_text(o.gold)) for o in self.outcomes)
        return bleu(bleu_statistics(got.split(), gold.split()) for got, gold in texts)

    @property
    def form_accuracy(self) -> float:
        return _percent([got == gold for o in self.outcomes for _, got, gold in o.words()])

    @property
    def exact_match(self) -> float:
        return _percent([got == gold for got, gold in (o.tokens for o in self.outcomes)])

    @property
    def nist(self) -> float:
        outputs, references = zip(*(outcome.tokens for outcome in self.outcomes), strict=True)
        return nist(outputs, references)

    def coverage(self, seen: bool) -> Coverage:
        """The candidate forms' coverage, for lemmas that training saw or for the others."""
        offered, chosen = [], []
        for outcome in self.outcomes:
            for word, got, gold in outcome.words():
                if self.realiser.knows(word.lemma) == seen:
                    chosen.append(got == gold)
                    offered.append(chosen[-1] or gold in map(_folded, self.realiser.forms(word)))
        return Coverage(len(chosen), _percent(offered), _percent(chosen))

    @property
    def signature(self) -> str:
        """The settings that the scores depend on."""
        model = self.realiser.metadata
        data = model["data"][0].get("sha256", "unknown")[:8]
        search = f"beam:{self.beam_size}"
        if budget := self.realiser.budget:
            search = "|".join(f"{name}:{limit:g}" for name, limit in asdict(budget).items())
        if (method := model["settings"].get("method", "joint")) != "joint":
            search += f"|method:{method}"
        return (
            f"input:{self.level}|{search}|case:lower|tok:words|smooth:nltk2"
            f"|train:{data}|seed:{model['settings']['seed']}|epoch:{model['epoch']}"
            f"|version:{VERSION}"
        )


def evaluate(
    realiser: Realiser,
    sentences: Iterable[Sentence],
    *,
    level: Level = "full",
    beam_size: int = BEAM_SIZE,
    jobs: int = 1,
) -> Evaluation:
    """Realise each sentence from its shuffled tree, with no forms, and score the results."""
    rng = random.Random(0)
    golds = list(sentences)
    if not golds:
        raise ValueError("there are no sentences to evaluate on")
    if expand := level == "content":
        reducer = Reducer(realiser.function_words)
        hidden = [hide_content(gold, reducer, rng) for gold in golds]
    else:
        hidden = [hide(gold, level, rng) for gold in golds]
    trees = (tree for tree, _ in hidden)
    outputs = realiser.realise_many(trees, jobs, beam_size=beam_size, expand=expand)
    outcomes = [
        Outcome(gold, tree, output, list(map(position.get, output.order)))
        for gold, (tree, position), output in zip(golds, hidden, outputs, strict=True)
    ]
    return Evaluation(realiser, outcomes, level, beam_size)


def hide_content(
    gold: Sentence, reducer: Reducer, rng: random.Random
) -> tuple[Tree, dict[int, int]]:
    """As `hide`, for the sentence's content tree."""
    content = reducer.reduce(gold)
    tree, positions = hide(Sentence(content, range(len(content.words)), (), ()), "content", rng)
    in_gold = {word.id: at for at, (word, _) in enumerate(gold.inflected())}
    return tree, {word_id: in_gold[content.words[at].id] for word_id, at in positions.items()}


def reference_text(gold: Sentence) -> str:
    return source_text(gold.tree) or gold.text


def scored(words: Iterable[str]) -> list[str]:
    """Words as the shared tasks compare them: in lower case, and split at any spaces inside."""
    return " ".join(words).lower().split()


def _folded(form: str) -> str:
    """The form in lower case, such that Turkish `İ` equals `i`."""
    return form.replace("İ", "i").lower()


def _percent(flags: Sequence[bool]) -> float:
    return 100 * sum(flags) / len(flags) if flags else 0.0
