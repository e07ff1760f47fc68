"""The experiment's data: pairs from the symmetric treebank, with their features and LM scores."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

import numpy as np

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError
from treesay.experiments import symmetric
from treesay.formats.candidates import jsonl
from treesay.formats.candidates.reader import read_sets
from treesay.formats.trees.gold import read_gold
from treesay.learn.events import Array
from treesay.lm.kneser_ney import train_kneser_ney
from treesay.lm.neural import NeuralModel
from treesay.lm.ngrams import NgramModel
from treesay.parse.dmv.rules import choose_rules
from treesay.parse.resources import Resources, Words, describe_sources, read_resources
from treesay.parse.tokeniser import fold
from treesay.rank.features import Extractor
from treesay.rank.templates import FAMILIES
from treesay.rank.train.analysers import Plan, learn_extractor
from treesay.rank.train.design import Builder, Design, Example, make_example
from treesay.rank.train.folds import each_fold
from treesay.rank.train.selection import Reliability, reliabilities
from treesay.rank.train.trainer import Report
from treesay.store.atomic import replacing
from treesay.training import train

NEURAL = "pretrained"
_STACKED = 300
_FOLDS = 3

_GROUPS = [
    group
    for family in ("unsupervised", "dependency", "constituency")
    for group in FAMILIES[family]
    if not group.endswith("-more")
]


@dataclass(frozen=True)
class Setup:
    name: str
    train: Path
    test: Path
    text: Path | None = None
    """What the larger language models add to the treebank's own text."""
    brackets: Path | None = None
    neural_model: str | None = None
    parser: str = "builtin"
    encoding: str | None = None


@dataclass
class Pairs:
    """Pairs with their features. Row 2i is pair i's positive, and 2i + 1 its negative."""

    examples: list[Example] = field(default_factory=list)
    builder: Builder = field(default_factory=Builder)
    lms: dict[str, list[float]] = field(default_factory=dict)
    """By how much each language model prefers the positive. NaN where it was not asked."""
    held_out: range = range(0)

    def add(
        self, examples: list[Example], extractor: Extractor, lms: dict[str, NgramModel]
    ) -> None:
        self.held_out = range(len(self.examples), len(self.examples) + len(examples))
        self.examples += examples
        self.builder.add(extractor, examples)
        pairs = [[list(map(fold, extractor.tokenise(text))) for text in e.texts] for e in examples]
        for name, model in lms.items():
            gaps = [model.score(positive) - model.score(negative) for positive, negative in pairs]
            self.lms.setdefault(name, []).extend(gaps)


@dataclass(frozen=True)
class Task:
    """The training and test pairs for one choice of negatives."""

    train: Pairs
    test: Pairs
    train_design: Design
    test_design: Design

    def lm(self, name: str) -> Array:
        return np.array(self.test.lms[name])


@dataclass(frozen=True)
class Data:
    setup: Setup
    tasks: dict[str, Task]
    reliable: dict[int, Reliability]


def prepare(setup: Setup, work: Path, report: Report) -> Data:
    """Make the pairs and their features. `work` caches the slow steps for another run."""
    neural = NeuralModel(setup.neural_model) if setup.neural_model else None
    small = read_resources(
        treebank=setup.train, brackets=setup.brackets or (), encoding=setup.encoding
    )
    extra = (
        read_resources(setup.text, setup.train, encoding=setup.encoding).text if setup.text else []
    )
    negatives = get_args(symmetric.Negative)
    training, testing = (
        [_examples(sets, negative, setup) for negative in negatives]
        for sets in symmetric_treebanks(setup, work, report)
    )
    plan = Plan(_GROUPS, setup.parser, choose_rules(None, small.tagged))
    report("Learning the tagger and parsers")
    whole = learn_extractor(small, plan)
    trains, tests = ([Pairs() for _ in negatives] for _ in range(2))
    for part in each_fold(training, small, _FOLDS):
        report(f"Analysing fold {part.number} of {_FOLDS}")
        extractor = Extractor(learn_extractor(part.resources, plan, (small, whole)))
        lms = _language_models(part.resources, extra)
        for pairs, examples in zip(trains, part.examples, strict=True):
            pairs.add(examples, extractor, lms)
    extractor, lms = Extractor(whole), _language_models(small, extra)
    for pairs, examples in zip(tests, testing, strict=True):
        pairs.add(examples, extractor, lms)
    if neural:
        report("Scoring with the pretrained model")
        to_score = [(p, p.held_out[:_STACKED]) for p in trains] + [(p, p.held_out) for p in tests]
        _add_neural(neural, to_score, work)
    tasks = {
        negative: Task(first, second, first.builder.build(1), second.builder.build(1))
        for negative, first, second in zip(negatives, trains, tests, strict=True)
    }
    return Data(setup, tasks, reliabilities(extractor, small.trees))


def symmetric_treebanks(setup: Setup, work: Path, report: Report) -> list[list[CandidateSet]]:
    def by_folds() -> Iterable[CandidateSet]:
        return symmetric.regenerate_by_folds(setup.train, encoding=setup.encoding, report=report)

    def by_whole() -> Iterable[CandidateSet]:
        report("Training the realiser for the test sentences")
        realiser = train(setup.train, epochs=symmetric.EPOCHS, encoding=setup.encoding)
        return symmetric.regenerate(realiser, read_gold(setup.test, encoding=setup.encoding))

    sources = describe_sources({"treebank": [setup.train, setup.test]})
    first, second = (source.get("sha256", "")[:12] for source in sources)
    return [
        _cached(work / f"train-{first}.jsonl", by_folds),
        _cached(work / f"test-{first}-{second}.jsonl", by_whole),
    ]


def _cached(path: Path, make: Callable[[], Iterable[CandidateSet]]) -> list[CandidateSet]:
    if not path.is_file():
        with replacing(path) as file:
            file.writelines(jsonl.write(candidates).encode() for candidates in make())
    return list(read_sets(path))


def _examples(
    sets: Sequence[CandidateSet], negative: symmetric.Negative, setup: Setup
) -> list[Example]:
    examples = list(filter(None, map(make_example, symmetric.to_pairs(sets, negative))))
    if not examples:
        raise InputError(setup.name, "the treebank gives no pairs", "give longer sentences")
    return examples


def _language_models(small: Resources, extra: Sequence[Words]) -> dict[str, NgramModel]:
    texts = {"s": small.sentences(), **({"l": [*small.sentences(), *extra]} if extra else {})}
    return {f"{size}-lm{n}": train_kneser_ney(texts[size], n) for size in texts for n in (4, 2)}


def _add_neural(model: NeuralModel, to_score: Sequence[tuple[Pairs, range]], work: Path) -> None:
    path = work / f"scores-{hashlib.sha256(model.name.encode()).hexdigest()[:12]}.json"
    known: dict[str, float] = json.loads(path.read_bytes()) if path.is_file() else {}
    texts = {text for pairs, some in to_score for at in some for text in pairs.examples[at].texts}
    new = sorted(texts - known.keys())
    known.update(zip(new, model.scores(new), strict=True))
    with replacing(path) as file:
        file.write(json.dumps(known).encode())
    for pairs, some in to_score:
        pairs.lms[NEURAL] = [
            known[example.texts[0]] - known[example.texts[1]] if at in some else np.nan
            for at, example in enumerate(pairs.examples)
        ]
