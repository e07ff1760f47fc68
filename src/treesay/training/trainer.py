"""The stages of training, from files to a realiser.

What every method and search learns alike: letter case, forms, and finishing.
"""

import random
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import chain

from treesay.core import State
from treesay.core.errors import InputError, TreesayWarning
from treesay.core.language import get_language
from treesay.core.levels import Level
from treesay.core.orthography import CaseRules
from treesay.core.settings import Method, Search, Settings, usual_epochs
from treesay.evaluate.scoring import evaluate
from treesay.finish.finisher import learn_finisher
from treesay.formats.text import Files
from treesay.formats.trees.reader import Format
from treesay.inflect.agreement import learn_agreement
from treesay.inflect.inflector import Inflector
from treesay.inflect.sr2011 import dictionary_sentence
from treesay.inflect.tagging import Tagger
from treesay.inflect.train import InflectorTrainer
from treesay.lm.kneser_ney import train_kneser_ney
from treesay.lm.ngrams import NgramModel
from treesay.order.beam.train import OrderLearner
from treesay.order.chart import templates
from treesay.order.chart.best_first import BestFirstLearner
from treesay.order.chart.contexts import Contexts
from treesay.order.chart.labeller import Labeller
from treesay.order.chart.shift_reduce import ShiftReduceLearner
from treesay.order.chart.templates import BEST_FIRST
from treesay.order.decoder import Example
from treesay.realiser import Realiser
from treesay.realiser.entries import Entries
from treesay.realiser.pipelines import learn_classifier
from treesay.realiser.stages import check_size
from treesay.store.model import header
from treesay.training.checkpoint import Checkpoint
from treesay.training.compact import compacted
from treesay.training.data import TrainingData, read_data
from treesay.training.epochs import Learner, TrainingLoop
from treesay.training.examples import Examples
from treesay.training.expansion import is_ud, learn_expanders, official_pairs
from treesay.training.monitor import Monitor
from treesay.training.supplements import Supplements

_CLASSIFIER_EPOCHS = 5
_SILVER_STRIDE = 8  # One silver tree in so many counts towards the networks' vocabulary.
_COMMA_FREE_RATE = 0.25  # Extra examples with no commas, for each sentence of an epoch.


class SharedComponents:
    def __init__(self, data: TrainingData, seed: int, monitor: Monitor) -> None:
        self.data = data
        self.rules = rules = CaseRules.learn(
            (word.lemma, form) for sentence in data.sentences for word, form in sentence.inflected()
        )
        ngrams = _learn_ngrams(data.text, rules)
        self.ngrams = NgramModel.from_state(ngrams) if ngrams else None

        monitor.start("Learning forms")
        tagged = list(map(dictionary_sentence, data.sentences))
        self.lesson = InflectorTrainer(
            tagged,
            data.listed,
            data.entries,
            data.text,
            rules,
            seed,
            monitor.advance,
            data.variants,
        )
        self.inflector = Inflector(self.lesson.state, rules, self.ngrams, None, data.conventions)
        self.state: State = {
            "capitals": rules.state(),
            "ngrams": ngrams,
            "inflector": self.lesson.state,
            "finisher": learn_finisher(data.sentences, rules, seed),
        }
        if data.conventions_state is not None:
            self.state["conventions"] = data.conventions_state


def train(
    treebank: Files,
    *,
    dev: Files = (),
    text: Files = (),
    lexicon: Files = (),
    references: Files = (),
    variants: Files = (),
    silver: Files = (),
    method: Method = "joint",
    search: Search = "beam",
    partial: bool = False,
    paper_templates: bool = False,
    extended_classifier: bool = False,
    language: str | None = None,
    expand: bool = True,
    deep: bool = False,
    deep_trees: Files = (),
    epochs: int | None = None,
    seed: int = 0,
    lifting: bool = True,
    compact: bool = False,
    credit: str = "",
    format: Format | None = None,
    encoding: str | None = None,
    monitor: Monitor | None = None,
    checkpoint: Checkpoint | None = None,
) -> Realiser:
    """Learn a realiser from one or more treebank files. The same files and seed give the same one.

    With `dev`, the epoch that scores best on it is kept; without, the last. `text` is raw text,
    `lexicon` is tables of forms, and `references` has the sentences of unordered trees. A `partial`
    model takes unknown heads, relations and tags. `paper_templates` keeps the best-first search to
    Song et al.'s features, and `extended_classifier` gives a pipeline the joint model's. `language`
    adds that language's own rules. Without `lifting`, the model never crosses arcs. `credit` is
    kept in the model, for the data's authors and licence. With a `checkpoint`, a run that was
    stopped goes on from its last epoch, and gives the same model. A `compact` model has coarser
    weights, and a file of about half the size.

    A model of a UD treebank learns to `expand` content trees. It learns the deep track's input too
    with `deep`, which derives such trees, or from the official training files `deep_trees`.
    """
    settings = Settings(
        epochs=usual_epochs(search, partial) if epochs is None else epochs,
        seed=seed,
        lifting=lifting,
        method=method,
        search=search,
        partial=partial,
        paper_templates=paper_templates,
        extended_classifier=extended_classifier,
    )
    monitor = monitor or Monitor()
    monitor.start("Reading")
    data = read_data(
        treebank,
        dev,
        text,
        lexicon,
        references,
        format,
        encoding,
        language,
        deep_trees,
        variants,
        silver,
    )
    expands = expand and is_ud(data.sentences)
    if (deep or data.deep_trees) and not expands:
        fault = "the deep track needs a Universal Dependencies treebank, and expansion"
        raise InputError(data.sources[0]["name"], fault, "train without --deep or --no-expand")
    official = official_pairs(data.deep_trees, data.as_given, encoding)
    for sentence in data.all_trees():
        check_size(sentence.tree, settings.max_words)
    if checkpoint:
        options = {"feature_scheme": Realiser.FEATURE_SCHEME, "language": language}
        options |= {"expand": True} if expands else {}
        checkpoint.begin(
            data, asdict(settings) | options | {"format": format, "encoding": encoding}
        )
    words = [*data.text, *(s.forms for s in data.sentences)]
    rules = None if language is None else get_language(language).learn(words, data.sentences)
    ground = SharedComponents(data, seed, monitor)
    ground.state["language"] = rules
    if expands and method == "joint" and not partial:
        ground.state["agreement"] = learn_agreement(data.sentences)
    if expands:
        monitor.start("Learning function words")
        ground.state["expanders"] = learn_expanders(data, language, official, deep, seed)
    state = fit(ground, settings, monitor, credit, checkpoint=checkpoint)
    return Realiser(compacted(state) if compact else state)


def fit(
    ground: SharedComponents,
    settings: Settings,
    monitor: Monitor,
    credit: str = "",
    classifier: State | None = None,
    checkpoint: Checkpoint | None = None,
) -> State:
    """The whole model. A pipeline's classifier is learned too, unless it is given."""
    data, rng = ground.data, random.Random(settings.seed)
    sentences = data.sentences
    metadata = {
        **header(Realiser),
        "settings": asdict(settings),
        "data": ground.data.sources,
        "credit": credit,
        "sentences": len(sentences),
        "relations": sorted(
            {w.deprel for gold in (*sentences, *data.variants) for w in gold.tree.words}
        ),
    }
    if "expanders" in ground.state:
        metadata["expands"] = [
            name for name in ("content", "deep") if name in ground.state["expanders"]
        ]
    state = {"metadata": metadata, **ground.state}
    entries, contexts = Entries(ground.inflector, None), None
    if settings.method != "joint":
        monitor.start("Learning the classifier")
        state["classifier"] = classifier or fit_classifier(ground, settings, monitor)
    if settings.partial:
        monitor.start("Learning tags and relations")
        tagger = Tagger.learn((w for gold in sentences for w in gold.tree.words), ground.inflector)
        entries = Entries(ground.inflector, tagger)
        contexts = Contexts(sentences, ground.rules, ground.ngrams)
        state["tagger"], state["context"] = tagger.state(), contexts.state
        state["labeller"] = Labeller.learn(sentences, entries.as_said, rng)

    monitor.start("Learning order")
    is_default = settings.search == "beam" and not settings.partial
    rate = _COMMA_FREE_RATE if is_default and "expanders" in state else 0
    examples = Examples(entries, ground.lesson, rng, settings.method, settings.partial, rate)
    learner: Learner
    if settings.search == "best-first":
        groups = BEST_FIRST if contexts else templates.EXTENDED
        groups = templates.PAPER if settings.paper_templates else groups
        learner = BestFirstLearner(sentences, groups, contexts)
    elif contexts:
        learner = ShiftReduceLearner(contexts)
    else:
        drawn = chain(
            map(examples.draw, sentences),
            (examples.draw(gold, pinned=True) for gold in data.variants[::2]),
            (examples.draw(gold, pinned=True) for gold in data.silver[::_SILVER_STRIDE]),
        )
        graphs = (example.words.graph() for example in drawn)
        learner = OrderLearner(graphs, ground.ngrams, settings.lifting, rng)

    def dev_bleu(result: State) -> float:
        level: Level = "bare" if settings.partial else "full"
        realiser = Realiser(_with_result(state, result))
        with warnings.catch_warnings(action="ignore", category=TreesayWarning):
            return round(evaluate(realiser, ground.data.dev, level=level).bleu, 2)

    supplements = Supplements(data, settings.epochs, settings.seed)
    course = TrainingLoop(sentences, supplements, examples, learner, rng, monitor)
    judge = dev_bleu if ground.data.dev else None
    return _with_result(state, course.run(settings.epochs, judge, checkpoint))


def fit_classifier(ground: SharedComponents, settings: Settings, monitor: Monitor) -> State:
    sentences, rng = ground.data.sentences, random.Random(settings.seed)
    examples = Examples(Entries(ground.inflector, None), ground.lesson, rng)

    def passes() -> Iterator[Example]:
        for _ in range(_CLASSIFIER_EPOCHS):
            yield from map(examples.draw, rng.sample(sentences, len(sentences)))
            monitor.advance(1 / _CLASSIFIER_EPOCHS)

    return learn_classifier(settings, passes())


def _with_result(state: State, result: State) -> State:
    figures = {name: result[name] for name in ("epoch", "dev_bleu") if name in result}
    return {**state, "metadata": {**state["metadata"], **figures}, "order": result["order"]}


def _learn_ngrams(text: Sequence[Sequence[str]], rules: CaseRules) -> State | None:
    """Bigrams, since a seam has two words. A larger text is pruned harder, to bound the model."""
    if not text:
        return None
    tokens = sum(map(len, text))
    lower = (rules.lower(" ".join(words)).split(" ") for words in text)
    min_count = 1 if tokens < 500_000 else 2 + tokens // 3_000_000
    return train_kneser_ney(lower, 2, min_count).state()
