"""The `Realiser` class, and opening one from a file."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import chain, starmap
from operator import is_
from typing import TYPE_CHECKING, Any, Protocol, Self

from treesay.core import State
from treesay.core.candidate import Candidate
from treesay.core.checks import check_count, check_iterable, check_path, check_word, wrong_type
from treesay.core.errors import TreeError, saying
from treesay.core.function_words import FunctionWords
from treesay.core.language import UNDETERMINED
from treesay.core.settings import Budget
from treesay.core.style import Style
from treesay.core.tree import UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.core.words import plain_feats, plain_word
from treesay.inflect.tags import Tag
from treesay.jobs import batches, map_in_threads, split_by_weight
from treesay.order.beam._kernels import MAX_BEAM as MAX_BEAM
from treesay.order.decoder import Limits
from treesay.realiser.stages import Stages
from treesay.store.model import Call, StoredModel
from treesay.store.registry import DEFAULT_MODEL, find_model, is_bundled

if TYPE_CHECKING:
    from treesay.realiser.explanation import Explanation

BEAM_SIZE = 32
MAX_N_BEST = 1000

Outcome = list[Candidate] | TreeError

_WORDS_AT_ONCE = 4000  # This bounds the memory of the trees that pass a stage together.


class Sayable(Protocol):
    def sentence(self, realiser: "Realiser") -> Sentence: ...


class Passage(Protocol):
    def sentences(self, realiser: "Realiser") -> list[Sentence]: ...


class Realiser(StoredModel):
    """A trained model. Get one from `treesay.load` or `treesay.train`. Threads may share it."""

    KIND, FEATURE_SCHEME, COMPRESSED = "realiser", 1, False

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._stages = stages = Stages(state)
        self.language, self.conventions = stages.language, stages.conventions
        self.inflector = stages.inflector
        self._budget = Budget()

    def _pickled_whole(self) -> tuple[Any, ...]:
        return type(self), (self._state,), {"_budget": self._budget}

    def realise(self, tree: Tree, *, beam_size: int = BEAM_SIZE, expand: bool = False) -> Candidate:
        """The best sentence for a tree. With `expand`, it is a content tree: see `expand`."""
        return self.n_best(tree, 1, beam_size=beam_size, expand=expand)[0]

    def sentence(self, tree: Tree, *, expand: bool = False) -> Sentence:
        """The sentence that `realise` gives. It comes sooner, since its score is not worked out."""
        limits = Limits(1, BEAM_SIZE, self._budget, False)
        return self._n_best_all([_tree(tree)], limits, expand)[0][0].sentence

    def expand(self, tree: Tree) -> Tree:
        """A content tree's full tree, with the function words and punctuation that it calls for.

        The given words keep their ids, and `added` has the ids of the others. The commas are those
        of the best order.
        """
        return self.sentence(tree, expand=True).tree

    def realise_many(
        self,
        trees: Iterable[Tree],
        jobs: int = 1,
        *,
        beam_size: int = BEAM_SIZE,
        expand: bool = False,
    ) -> Iterator[Candidate]:
        """The best sentence for each tree, lazily and in order."""
        check_iterable("realise_many", "trees", trees)
        beam_size = check_count("beam_size", beam_size, MAX_BEAM)

        def attempt(batch: list[Tree]) -> list[Outcome]:
            return list(self.attempt_many(batch, 1, beam_size, expand))

        outcomes = chain.from_iterable(map_in_threads(attempt, batches(map(_tree, trees)), jobs))
        return (_raised(outcome)[0] for outcome in outcomes)

    def n_best(
        self, tree: Tree, n: int, *, beam_size: int = BEAM_SIZE, expand: bool = False
    ) -> list[Candidate]:
        """Up to `n` different sentences, best first."""
        n, beam_size = (
            check_count("n", n, MAX_N_BEST),
            check_count("beam_size", beam_size, MAX_BEAM),
        )
        return self._n_best_all([_tree(tree)], Limits(n, beam_size, self._budget), expand)[0]

    def say(
        self, what: Tree | Sayable | Passage, *, strict: bool = False, expand: bool = False
    ) -> str:
        """The text of a tree, or of a phrase, a paragraph or a draft from `treesay.compose`.

        A model with a full-form lexicon warns when it has to guess a form or a gender. If `strict`,
        any model raises `TreeError` then. With `expand`, a tree is a content tree.
        """
        with saying(strict):
            if isinstance(what, Tree):
                return self.sentence(what, expand=expand).text
            if hasattr(what, "sentence"):
                return what.sentence(self).text
            if hasattr(what, "sentences"):
                return " ".join(sentence.text for sentence in what.sentences(self))
        raise TypeError(f"say takes a tree, a phrase or a draft, not {type(what).__name__}")

    def inflect(self, lemma: str, upos: str, **features: str) -> str:
        """One word's form: `inflect("outrun", "VERB", Tense="Past")`.

        A verb with a tense is finite, unless `VerbForm` says otherwise. An English comparative
        may be two words: *more famous*.
        """
        word = _word(Word(1, lemma, upos, feats=plain_feats(features, "inflect")), "inflect")
        lemma, upos, features = word.lemma, word.upos, parse_feats(word.feats)
        if faults := self._stages.labels.faults(upos, word.feats, UNKNOWN):
            fault = f"the model does not know {', '.join(faults)}"
            raise TreeError(lemma, fault, "use the labels of the model's treebank")
        if "Tense" in features and not self._stages.labels.faults(upos, "VerbForm=Fin", UNKNOWN):
            word = word._replace(feats=join_feats({"VerbForm": "Fin"} | features))
        with self.guard:
            tag = Tag(upos, UNKNOWN, word.feats)
            if grader := self.inflector.overrides.degree_word(lemma, tag):
                return f"{grader} {lemma}"
            return (
                self.inflector.headword_form(lemma, tag)
                or self._stages.method.entries.forms(word, is_standard=True)[0]
            )

    def with_forms(self, forms: Mapping[tuple[str, str, str], str]) -> Self:
        """The same model with forms of your own, which outweigh all others and are saved with it.

        A key is a lemma, its UPOS and the features that select the form, as in
        `{("octopus", "NOUN", "Number=Plur"): "octopodes"}`.
        """
        if not hasattr(forms, "items"):
            raise wrong_type("with_forms", "a dict from (lemma, UPOS, features) to a form", forms)
        rows = tuple(starmap(_form_row, forms.items()))
        for lemma, upos, feats, form in rows:
            faults = [
                f"the model does not know {f}" for f in self._stages.labels.faults(upos, feats, "_")
            ]
            if faults or not form.strip():
                raise TreeError(
                    lemma, ", ".join(faults) or "the form is empty", "correct its entry"
                )
        return self._with_rows(rows)

    def with_style(
        self,
        *,
        locale: str | None = None,
        serial_comma: bool | None = None,
        contractions: bool | None = None,
    ) -> Self:
        """The same model with a house style, which is saved with it. None leaves a choice as it is.

        The locale, such as `en_GB`, decides how numbers, units and dates are written, and the
        spelling of inflected forms. A switch that the language does not have gives a warning.
        """
        style, language = self.style, self.language
        if locale is not None:
            code = None if language.code == UNDETERMINED else language.code
            style = style.with_locale(locale, code)
        for name, value in [("serial_comma", serial_comma), ("contractions", contractions)]:
            if value is not None:
                style = style.with_switch(name, value, language.style_switches)
        return self if style == self.style else self._with_style(style)

    @property
    def style(self) -> Style:
        """The choices that `with_style` has made."""
        return self.language.style

    def explain(
        self, tree: Tree, n: int = 5, *, beam_size: int = BEAM_SIZE, expand: bool = False
    ) -> "Explanation":
        """The `n` best sentences, and the features that put the first above the second."""
        from treesay.realiser.explanation import Explanation, find_reasons

        best = self.n_best(tree, n, beam_size=beam_size, expand=expand)
        weights = self._stages.method.weights()
        if weights is None or len(best) < 2:
            return Explanation(best, None)
        tree = tree.with_plain_fields()
        with self.guard:
            words = self._stages.method.entries.words(
                self._stages.prepared(self._stages.expanded(tree, expand))
            )
            reasons = find_reasons(weights, words, best[0].sentence, best[1].sentence)
        return Explanation(best, reasons)

    def with_budget(
        self,
        *,
        steps: float | None = None,
        chart_size: float | None = None,
        timeout: float | None = None,
    ) -> Self:
        """The same best-first model, with other limits on its search.

        `steps` and `chart_size` are for each word, and may be infinite. `timeout` is in seconds a
        sentence; it replaces the usual limit on steps, and its results need not repeat.
        """
        if self._stages.settings.search != "best-first":
            raise ValueError("a budget is for a model trained with the best-first search")
        if steps is None and timeout is not None:
            steps = math.inf
        given = {"steps": steps, "chart_size": chart_size, "timeout": timeout}
        changes = {name: limit for name, limit in given.items() if limit is not None}
        return self._with_budget(replace(self._budget, **changes))

    @property
    def budget(self) -> Budget | None:
        """The limits on the search, if it is best-first."""
        return self._budget if self._stages.settings.search == "best-first" else None

    @property
    def function_words(self) -> FunctionWords:
        """Those that `expand` adds. A model that cannot expand raises `ModelError`."""
        with self.guard:
            return self._stages.expanders.content.scheme.reducer.words

    def forms(self, word: Word) -> list[str]:
        """The forms that the search chooses among for a word, likeliest out of context first."""
        word = _word(word, "forms")
        with self.guard:
            return self._stages.method.entries.forms(word)

    def knows(self, lemma: str) -> bool:
        """Whether the model's treebank had this lemma, in any letter case."""
        if not isinstance(lemma, str):
            raise wrong_type("knows", "a string", lemma)
        with self.guard:
            return self.inflector.lexicon.in_treebank(self.inflector.rules.lower(lemma))

    def _with_rows(self, rows: tuple[tuple[str, ...], ...]) -> Self:
        own_forms = [*self._state.get("own_forms", ()), *rows]
        return self._with_state({"own_forms": own_forms}, Call(Realiser._with_rows, (rows,)))

    def _with_style(self, style: Style) -> Self:
        return self._with_state({"style": asdict(style)}, Call(Realiser._with_style, (style,)))

    def _with_state(self, changes: State, redo: Call) -> Self:
        """A model with some of its state replaced. `redo` does the same after unpickling."""
        other = type(self)({**self._state, **changes})
        other._budget, other.guard = self._budget, self.guard
        other.origin = self.origin and self.origin.then(redo.function, *redo.arguments)
        return other

    def _with_budget(self, budget: Budget) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self), _budget=budget)
        other.origin = self.origin and self.origin.then(Realiser._with_budget, budget)
        return other

    def attempt_many(
        self,
        trees: Sequence[Tree],
        n: int,
        beam_size: int,
        expand: bool = False,
        wants_scores: bool = True,
    ) -> Iterator[Outcome]:
        """Each tree's `n` best sentences, or in their place the error that it gave.

        Without `wants_scores`, a score may be NaN.
        """
        limits = Limits(n, beam_size, self._budget, wants_scores)
        for part in split_by_weight(trees, lambda tree: n * len(tree.words), _WORDS_AT_ONCE):
            try:
                yield from self._n_best_all(part, limits, expand)
            except TreeError as error:
                if len(part) == 1:
                    yield error
                else:
                    for tree in part:
                        yield from self.attempt_many([tree], n, beam_size, expand, wants_scores)

    def _n_best_all(
        self, trees: Sequence[Tree], limits: Limits, expand: bool
    ) -> list[list[Candidate]]:
        """Each tree's best sentences. The model is blamed only once the trees are plain."""
        try:
            with self.guard:
                return self._stages.run(trees, limits, expand)
        except Exception:
            plain = [tree.with_plain_fields() for tree in trees]
            if all(map(is_, plain, trees)):
                raise
        return self._n_best_all(plain, limits, expand)


def _tree(tree: Tree) -> Tree:
    if not isinstance(tree, Tree):
        raise TypeError(f"give a tree, not {type(tree).__name__}; a phrase has .tree(model)")
    return tree


def _word(word: Word, place: str) -> Word:
    """A word that is given on its own, checked as it would be in a tree."""
    if not (word := plain_word(word, place)).lemma.strip():
        raise TreeError(place, "the lemma is empty", "give the word a lemma")
    return word


def _form_row(key: object, form: object) -> tuple[str, ...]:
    if not (isinstance(key, tuple) and len(key) == 3 and isinstance(form, str)):
        fault = f"{key!r}: {form!r} is not an entry"
        raise TreeError("with_forms", fault[:200], "map (lemma, UPOS, features) to a string")
    word = _word(Word(1, key[0], key[1], feats=key[2]), "with_forms")
    check_word(word.lemma, form)
    return word.lemma, word.upos, word.feats, str(form)


def _raised(outcome: Outcome) -> list[Candidate]:
    if isinstance(outcome, TreeError):
        raise outcome
    return outcome


def load(model: str | os.PathLike[str] = DEFAULT_MODEL) -> Realiser:
    """Open a bundled model by its name, or a model file by its path."""
    check_path("load", model)
    file = find_model(model)
    # Another machine may have its bundled models in another place.
    name = file.stem if is_bundled(file) else file.absolute()
    return Realiser.from_file(file, Call(load, (name,)))
