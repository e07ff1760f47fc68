"""The stages of training, from files to a realiser."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from treesay.evaluate.scoring import evaluate
from treesay.finish.finisher import learn_finisher
from treesay.formats.detect import Format
from treesay.inflect.inflector import Inflector
from treesay.inflect.learning import InflectorLesson
from treesay.lm.kneser_ney import train_kneser_ney
from treesay.lm.ngrams import NgramModel
from treesay.modelfile import FORMAT_VERSION, State
from treesay.order.learning import OrderLearner
from treesay.realiser import FEATURE_SCHEME, Realiser
from treesay.script import CaseRules
from treesay.training.data import Files, TrainingData, read_data
from treesay.training.examples import Examples
from treesay.version import VERSION

EPOCHS = 12
_SAMPLES_AN_EPOCH = 4


class Epoch(NamedTuple):
    number: int
    loss: float
    """A word, on the training sentences."""
    dev_bleu: float | None
    is_best: bool


class Monitor:
    """Is told how training goes. This one says nothing: override its methods to listen."""

    def start(self, stage: str) -> None:
        """A stage has begun."""

    def advance(self, share: float) -> None:
        """Another share of the present stage is done."""

    def epoch(self, epoch: Epoch) -> None:
        """The joint model has been through the treebank once more."""


def train(
    treebank: Files,
    *,
    dev: Files = (),
    text: Files = (),
    lexicon: Files = (),
    epochs: int = EPOCHS,
    seed: int = 0,
    lifting: bool = True,
    credit: str = "",
    format: Format | None = None,
    monitor: Monitor | None = None,
) -> Realiser:
    """Learn a realiser from one or more treebank files. The same files and seed give the same one.

    With `dev`, the epoch that scores best on it is kept; without, the last. `text` is raw text and
    `lexicon` is UniMorph tables. Without `lifting`, the model never crosses arcs. `credit` is kept
    in the model, for the data's authors and licence.
    """
    if epochs < 1:
        raise ValueError("epochs must be at least 1")
    monitor = monitor or Monitor()
    monitor.start("Reading")
    data = read_data(treebank, dev, text, lexicon, format)
    sentences = data.sentences
    rules = CaseRules.learn(
        (word.lemma, form) for sentence in sentences for word, form in sentence.inflected()
    )
    ngrams_state = _learn_ngrams(data.text, rules)
    ngrams = NgramModel.from_state(ngrams_state) if ngrams_state else None

    monitor.start("Learning forms")
    lesson = InflectorLesson(sentences, data.listed, data.text, rules, seed, monitor.advance)
    state: State = {
        "metadata": {
            "kind": "realiser",
            "treesay": VERSION,
            "format": FORMAT_VERSION,
            "feature_scheme": FEATURE_SCHEME,
            "settings": {"epochs": epochs, "seed": seed, "lifting": lifting},
            "data": data.sources,
            "credit": credit,
            "sentences": len(sentences),
        },
        "capitals": rules.state(),
        "ngrams": ngrams_state,
        "inflector": lesson.state,
        "finisher": learn_finisher(sentences, rules, seed),
    }

    monitor.start("Learning order")
    rng = random.Random(seed)
    examples = Examples(Inflector(lesson.state, rules, ngrams), lesson, rng)
    learner = OrderLearner((examples.draw(gold)[0] for gold in sentences), ngrams, lifting, rng)
    return Realiser(_best_epoch(state, data, examples, learner, rng, monitor))


def _learn_ngrams(text: Sequence[Sequence[str]], rules: CaseRules) -> State | None:
    """Bigrams, since a seam has two words. A larger text is pruned harder, to bound the model."""
    if not text:
        return None
    tokens = sum(map(len, text))
    lower = (rules.lower(" ".join(words)).split(" ") for words in text)
    min_count = 1 if tokens < 500_000 else 2 + tokens // 3_000_000
    return train_kneser_ney(lower, 2, min_count).state()


def _best_epoch(
    state: State,
    data: TrainingData,
    examples: Examples,
    learner: OrderLearner,
    rng: random.Random,
    monitor: Monitor,
) -> State:
    epochs = state["metadata"]["settings"]["epochs"]
    sentences = list(data.sentences)
    words = sum(len(gold.order) for gold in sentences)
    best, best_bleu = state, -1.0
    for number in range(1, epochs + 1):
        rng.shuffle(sentences)
        loss = 0.0
        for part in range(_SAMPLES_AN_EPOCH):
            for gold in sentences[part::_SAMPLES_AN_EPOCH]:
                graph, forms = examples.draw(gold)
                loss += learner.learn(graph, gold.order, forms)
                monitor.advance(len(forms) / words / epochs)
            learner.sample()
        bleu = None
        if data.dev or number == epochs:
            metadata = {**state["metadata"], "epoch": number}
            latest = {**state, "metadata": metadata, "order": learner.averaged()}
            if data.dev:
                bleu = metadata["dev_bleu"] = round(evaluate(Realiser(latest), data.dev).bleu, 2)
            if bleu is None or bleu >= best_bleu:
                best, best_bleu = latest, bleu or 0.0
        monitor.epoch(Epoch(number, loss / words, bleu, bleu == best_bleu))
    return best
