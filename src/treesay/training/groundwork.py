"""What every method and search learns alike: letter case, forms, and finishing."""

from collections.abc import Sequence

from treesay.finish.finisher import learn_finisher
from treesay.inflect.english2011 import dictionary_sentence
from treesay.inflect.inflector import Inflector
from treesay.inflect.learning import InflectorLesson
from treesay.lm.kneser_ney import train_kneser_ney
from treesay.lm.ngrams import NgramModel
from treesay.modelfile import State
from treesay.script import CaseRules
from treesay.training.data import TrainingData
from treesay.training.monitor import Monitor


class Groundwork:
    def __init__(self, data: TrainingData, seed: int, monitor: Monitor) -> None:
        self.data = data
        self.rules = rules = CaseRules.learn(
            (word.lemma, form) for sentence in data.sentences for word, form in sentence.inflected()
        )
        ngrams = _learn_ngrams(data.text, rules)
        self.ngrams = NgramModel.from_state(ngrams) if ngrams else None

        monitor.start("Learning forms")
        tagged = list(map(dictionary_sentence, data.sentences))
        self.lesson = InflectorLesson(tagged, data.listed, data.text, rules, seed, monitor.advance)
        self.inflector = Inflector(self.lesson.state, rules, self.ngrams)
        self.state: State = {
            "capitals": rules.state(),
            "ngrams": ngrams,
            "inflector": self.lesson.state,
            "finisher": learn_finisher(data.sentences, rules, seed),
        }


def _learn_ngrams(text: Sequence[Sequence[str]], rules: CaseRules) -> State | None:
    """Bigrams, since a seam has two words. A larger text is pruned harder, to bound the model."""
    if not text:
        return None
    tokens = sum(map(len, text))
    lower = (rules.lower(" ".join(words)).split(" ") for words in text)
    min_count = 1 if tokens < 500_000 else 2 + tokens // 3_000_000
    return train_kneser_ney(lower, 2, min_count).state()
