"""The stages of training, from files to a realiser."""

import random
import warnings
from collections.abc import Iterator
from dataclasses import asdict

from treesay.entries import Entries
from treesay.errors import TreesayWarning
from treesay.evaluate.scoring import evaluate
from treesay.formats.detect import Format
from treesay.inflect.tagging import Tagger
from treesay.language import Code, learn_language
from treesay.levels import Level
from treesay.methods.pipelines import learn_classifier
from treesay.modelfile import FORMAT_VERSION, State
from treesay.order.bestfirst import templates
from treesay.order.bestfirst.contexts import Contexts
from treesay.order.bestfirst.learning import BestFirstLearner
from treesay.order.learning import OrderLearner
from treesay.order.partial.labeller import Labeller
from treesay.order.partial.learning import SweepLearner
from treesay.order.partial.templates import BEST_FIRST
from treesay.order.words import Example
from treesay.realiser import FEATURE_SCHEME, Realiser, check_size
from treesay.settings import Method, Search, Settings, usual_epochs
from treesay.training.checkpoint import Checkpoint
from treesay.training.data import Files, read_data
from treesay.training.epochs import Course, Learner
from treesay.training.examples import Examples
from treesay.training.groundwork import Groundwork
from treesay.training.monitor import Monitor
from treesay.version import VERSION

_CLASSIFIER_EPOCHS = 5


def train(
    treebank: Files,
    *,
    dev: Files = (),
    text: Files = (),
    lexicon: Files = (),
    references: Files = (),
    method: Method = "joint",
    search: Search = "beam",
    partial: bool = False,
    paper_templates: bool = False,
    extended_classifier: bool = False,
    language: Code | None = None,
    epochs: int | None = None,
    seed: int = 0,
    lifting: bool = True,
    credit: str = "",
    format: Format | None = None,
    monitor: Monitor | None = None,
    checkpoint: Checkpoint | None = None,
) -> Realiser:
    """Learn a realiser from one or more treebank files. The same files and seed give the same one.

    With `dev`, the epoch that scores best on it is kept; without, the last. `text` is raw text,
    `lexicon` is UniMorph tables, and `references` has the sentences of unordered trees. A `partial`
    model takes unknown heads, relations and tags. `paper_templates` keeps the best-first search to
    Song et al.'s features, and `extended_classifier` gives a pipeline the joint model's. `language`
    adds that language's own rules. Without `lifting`, the model never crosses arcs. `credit` is
    kept in the model, for the data's authors and licence. With a `checkpoint`, a run that was
    stopped goes on from its last epoch, and gives the same model.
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
    data = read_data(treebank, dev, text, lexicon, references, format)
    for sentence in [*data.sentences, *data.dev]:
        check_size(sentence.tree, settings.max_words)
    if checkpoint:
        options = {"feature_scheme": FEATURE_SCHEME, "language": language, "format": format}
        checkpoint.begin(data, asdict(settings) | options)
    rules = learn_language(language, [*data.text, *(s.forms for s in data.sentences)])
    ground = Groundwork(data, seed, monitor)
    ground.state["language"] = rules
    return Realiser(fit(ground, settings, monitor, credit, checkpoint=checkpoint))


def fit(
    ground: Groundwork,
    settings: Settings,
    monitor: Monitor,
    credit: str = "",
    classifier: State | None = None,
    checkpoint: Checkpoint | None = None,
) -> State:
    """The whole model. A pipeline's classifier is learned too, unless it is given."""
    sentences, rng = ground.data.sentences, random.Random(settings.seed)
    metadata = {
        "kind": "realiser",
        "treesay": VERSION,
        "format": FORMAT_VERSION,
        "feature_scheme": FEATURE_SCHEME,
        "settings": asdict(settings),
        "data": ground.data.sources,
        "credit": credit,
        "sentences": len(sentences),
        "relations": sorted({word.deprel for gold in sentences for word in gold.tree.words}),
    }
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
    examples = Examples(entries, ground.lesson, rng, settings.method, settings.partial)
    learner: Learner
    if settings.search == "best-first":
        groups = BEST_FIRST if contexts else templates.EXTENDED
        groups = templates.PAPER if settings.paper_templates else groups
        learner = BestFirstLearner(sentences, groups, contexts)
    elif contexts:
        learner = SweepLearner(contexts)
    else:
        graphs = (examples.draw(gold).words.graph() for gold in sentences)
        learner = OrderLearner(graphs, ground.ngrams, settings.lifting, rng)

    def dev_bleu(result: State) -> float:
        level: Level = "bare" if settings.partial else "full"
        realiser = Realiser(_with_result(state, result))
        with warnings.catch_warnings(action="ignore", category=TreesayWarning):
            return round(evaluate(realiser, ground.data.dev, level=level).bleu, 2)

    course = Course(sentences, examples, learner, rng, monitor)
    judge = dev_bleu if ground.data.dev else None
    return _with_result(state, course.run(settings.epochs, judge, checkpoint))


def fit_classifier(ground: Groundwork, settings: Settings, monitor: Monitor) -> State:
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
