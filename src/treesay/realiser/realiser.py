"""The `Realiser` class, and opening one from a file."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, repeat, starmap
from operator import is_
from typing import TYPE_CHECKING, Any, Protocol, Self, runtime_checkable

from treesay.core import State
from treesay.core.candidate import Candidate
from treesay.core.checks import check_count, check_iterable, check_path, check_word, wrong_type
from treesay.core.conventions import find_conventions
from treesay.core.errors import TreeError, saying, strictness, warn
from treesay.core.language import get_language
from treesay.core.orthography import CaseRules
from treesay.core.settings import Budget, Settings
from treesay.core.tree import UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.core.words import plain_feats, plain_word
from treesay.finish.finisher import Finisher
from treesay.inflect.guesses import doubt_guesses
from treesay.inflect.inflector import Inflector
from treesay.inflect.overrides import Overrides
from treesay.inflect.tags import Tag
from treesay.jobs import batches, map_in_threads, split_by_weight
from treesay.lm.ngrams import NgramModel
from treesay.order.beam._kernels import MAX_BEAM as MAX_BEAM
from treesay.order.decoder import Limits, Ordered
from treesay.realiser.labels import Labels
from treesay.realiser.methods import open_method
from treesay.schemes import conll2008
from treesay.store.model import Call, StoredModel
from treesay.store.registry import DEFAULT_MODEL, DEFAULT_PARTIAL_MODEL, find_model, is_bundled

if TYPE_CHECKING:
    from treesay.realiser.explanation import Explanation

BEAM_SIZE = 32
MAX_N_BEST = 1000

Outcome = list[Candidate] | TreeError

_RESULTS_A_SENTENCE = 50  # Several trees may have the same words.
_WORDS_AT_ONCE = 2000  # This bounds the memory of trees that are searched together.


@runtime_checkable
class Sayable(Protocol):
    def sentence(self, realiser: "Realiser") -> Sentence: ...


class Realiser(StoredModel):
    """A trained model. Get one from `treesay.load` or `treesay.train`. Threads may share it."""

    KIND, FEATURE_SCHEME, COMPRESSED = "realiser", 1, False

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._settings = settings = Settings(**state["metadata"]["settings"])
        rules = CaseRules(state["capitals"])
        ngrams = NgramModel.from_state(state["ngrams"]) if state["ngrams"] else None
        learned = state.get("language")
        self.language = get_language(None if learned is None else str(learned["code"]), learned)
        overrides = Overrides(self.language, state.get("own_forms", ()), rules)
        tables = state.get("conventions")
        self.conventions = find_conventions(None if tables is None else self.language.code)(tables)
        self.inflector = Inflector(state["inflector"], rules, ngrams, overrides, self.conventions)
        self.language.inflector = self.inflector
        self._method = open_method(settings, state, self.inflector, ngrams)
        self._budget = Budget()
        self._finisher = Finisher(state["finisher"], rules)
        relations = state["metadata"].get("relations", ())
        listed = self.inflector.full_lexicon.tags() if self.inflector.full_lexicon else ()
        tags = chain(self.inflector.lexicon.tag_set.counts, listed)
        self._labels = Labels(tags, relations, self.language.labels)
        self._relations = frozenset(relations)

    def _pickled_whole(self) -> tuple[Any, ...]:
        return type(self), (self._state,), {"_budget": self._budget}

    def realise(self, tree: Tree, *, beam_size: int = BEAM_SIZE) -> Candidate:
        """The best sentence for a tree."""
        return self.n_best(tree, 1, beam_size=beam_size)[0]

    def realise_many(
        self, trees: Iterable[Tree], jobs: int = 1, *, beam_size: int = BEAM_SIZE
    ) -> Iterator[Candidate]:
        """The best sentence for each tree, lazily and in order."""
        check_iterable("realise_many", "trees", trees)
        beam_size = check_count("beam_size", beam_size, MAX_BEAM)

        def attempt(batch: list[Tree]) -> list[Outcome]:
            return list(self.attempt_many(batch, 1, beam_size))

        outcomes = chain.from_iterable(map_in_threads(attempt, batches(map(_tree, trees)), jobs))
        return (_raised(outcome)[0] for outcome in outcomes)

    def n_best(self, tree: Tree, n: int, *, beam_size: int = BEAM_SIZE) -> list[Candidate]:
        """Up to `n` different sentences, best first."""
        n, beam_size = (
            check_count("n", n, MAX_N_BEST),
            check_count("beam_size", beam_size, MAX_BEAM),
        )
        return self._n_best_all([_tree(tree)], n, beam_size)[0]

    def say(self, what: Tree | Sayable, *, strict: bool = False) -> str:
        """The text of a tree, or of a phrase or a draft from `treesay.compose`.

        A model with a full-form lexicon warns when it has to guess a form or a gender. If `strict`,
        any model raises `TreeError` then.
        """
        if not isinstance(what, Tree | Sayable):
            raise TypeError(f"say takes a tree, a phrase or a draft, not {type(what).__name__}")
        with saying(strict):
            return (self.realise(what) if isinstance(what, Tree) else what.sentence(self)).text

    def inflect(self, lemma: str, upos: str, **features: str) -> str:
        """One word's form: `inflect("outrun", "VERB", Tense="Past")`.

        A verb with a tense is finite, unless `VerbForm` says otherwise. An English comparative
        may be two words: *more famous*.
        """
        word = _word(Word(1, lemma, upos, feats=plain_feats(features, "inflect")), "inflect")
        lemma, upos, features = word.lemma, word.upos, parse_feats(word.feats)
        if faults := self._labels.faults(upos, word.feats, UNKNOWN):
            fault = f"the model does not know {', '.join(faults)}"
            raise TreeError(lemma, fault, "use the labels of the model's treebank")
        if "Tense" in features and not self._labels.faults(upos, "VerbForm=Fin", UNKNOWN):
            word = word._replace(feats=join_feats({"VerbForm": "Fin"} | features))
        with self.guard:
            tag = Tag(upos, UNKNOWN, word.feats)
            if grader := self.inflector.overrides.degree_word(lemma, tag):
                return f"{grader} {lemma}"
            return (
                self.inflector.headword_form(lemma, tag)
                or self._method.entries.forms(word, is_standard=True)[0]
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
            faults = [f"the model does not know {f}" for f in self._labels.faults(upos, feats, "_")]
            if faults or not form.strip():
                raise TreeError(
                    lemma, ", ".join(faults) or "the form is empty", "correct its entry"
                )
        return self._with_rows(rows)

    def explain(self, tree: Tree, n: int = 5, *, beam_size: int = BEAM_SIZE) -> "Explanation":
        """The `n` best sentences, and the features that put the first above the second."""
        from treesay.realiser.explanation import Explanation, find_reasons

        best, weights = self.n_best(tree, n, beam_size=beam_size), self._method.weights()
        if weights is None or len(best) < 2:
            return Explanation(best, None)
        tree = tree.with_plain_fields()
        with self.guard:
            words = self._method.entries.words(self._prepared(tree))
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
        if self._settings.search != "best-first":
            raise ValueError("a budget is for a model trained with the best-first search")
        if steps is None and timeout is not None:
            steps = math.inf
        given = {"steps": steps, "chart_size": chart_size, "timeout": timeout}
        changes = {name: limit for name, limit in given.items() if limit is not None}
        return self._with_budget(replace(self._budget, **changes))

    @property
    def budget(self) -> Budget | None:
        """The limits on the search, if it is best-first."""
        return self._budget if self._settings.search == "best-first" else None

    def forms(self, word: Word) -> list[str]:
        """The forms that the search chooses among for a word, likeliest out of context first."""
        word = _word(word, "forms")
        with self.guard:
            return self._method.entries.forms(word)

    def knows(self, lemma: str) -> bool:
        """Whether the model's treebank had this lemma, in any letter case."""
        if not isinstance(lemma, str):
            raise wrong_type("knows", "a string", lemma)
        with self.guard:
            return self.inflector.lexicon.in_treebank(self.inflector.rules.lower(lemma))

    def _with_rows(self, rows: tuple[tuple[str, ...], ...]) -> Self:
        other = type(self)({**self._state, "own_forms": [*self._state.get("own_forms", ()), *rows]})
        other._budget, other.guard = self._budget, self.guard
        other.origin = self.origin and self.origin.then(Realiser._with_rows, rows)
        return other

    def _with_budget(self, budget: Budget) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self), _budget=budget)
        other.origin = self.origin and self.origin.then(Realiser._with_budget, budget)
        return other

    def attempt_many(self, trees: Sequence[Tree], n: int, beam_size: int) -> Iterator[Outcome]:
        """Each tree's `n` best sentences, or in their place the error that it gave."""
        for part in split_by_weight(trees, lambda tree: n * len(tree.words), _WORDS_AT_ONCE):
            try:
                yield from self._n_best_all(part, n, beam_size)
            except TreeError as error:
                if len(part) == 1:
                    yield error
                else:
                    for tree in part:
                        yield from self.attempt_many([tree], n, beam_size)

    def _n_best_all(self, trees: Sequence[Tree], n: int, beam_size: int) -> list[list[Candidate]]:
        """Each tree's `n` best sentences. The model is blamed only once the trees are plain."""
        for tree in trees:
            self._check(tree)
        try:
            return self._search_all(trees, n, beam_size)
        except Exception:
            plain = [tree.with_plain_fields() for tree in trees]
            if all(map(is_, plain, trees)):
                raise
        return self._search_all(plain, n, beam_size)

    def _search_all(self, trees: Sequence[Tree], n: int, beam_size: int) -> list[list[Candidate]]:
        """Run each stage on all the trees, so that its code and tables stay in the cache."""
        with self.guard:
            seen = list(map(self._prepared, trees))
            wanted = self.language.overgeneration * n if n > 1 else n
            results = self._method.search_all(seen, Limits(wanted, beam_size, self._budget))
            return list(map(self._distinct, trees, seen, results, repeat(n)))

    def _distinct(
        self, given: Tree, seen: Tree, results: Iterable[Ordered], n: int
    ) -> list[Candidate]:
        found: dict[str, Candidate] = {}
        is_narrowed = False
        for result in islice(results, n * _RESULTS_A_SENTENCE):
            if not found and self._doubts_guesses():
                doubt_guesses(self.inflector, seen, result.order, result.forms)
            sentence = self._finish(given, seen, result)
            text = sentence.text
            found.setdefault(text, Candidate(text, result.score, sentence))
            if len(found) == n:
                break
            is_narrowed = result.is_narrowed
        else:
            if is_narrowed:
                warn(
                    f"{given.place()}: a head has so many dependents that the search was "
                    f"narrowed; it found {len(found)} of the {n} sentences, and there may be more"
                )
        return list(found.values())

    def _doubts_guesses(self) -> bool:
        """Without a full-form lexicon guesses are routine, so only a strict `say` minds them."""
        strict = strictness()
        return strict is not None and (strict or self.inflector.full_lexicon is not None)

    def _check(self, tree: Tree) -> None:
        if None in tree.parents and not self._settings.partial:
            fault = "the word has no head, and this model needs whole trees"
            remedy = (
                f"give every word a head, or use the model {DEFAULT_PARTIAL_MODEL} (English) "
                "or one trained with --partial"
            )
            raise TreeError(tree.place(tree.parents.index(None)), fault, remedy)
        check_size(tree, self._settings.max_words)

    def _prepared(self, tree: Tree) -> Tree:
        """The tree as the search is to see it."""
        if conll2008.ROOT_RELATION not in self._relations:
            tree = conll2008.to_ud(tree)
        tree = self.language.standardise(tree, self._relations)
        tree = self.conventions.normalise(tree, self.inflector.inherent)
        prepared = self.language.prepare(tree)
        # Conventions leave no other scheme to convert, and the rules may add labels of their own.
        self._labels.warn(prepared if self._state.get("conventions") is None else tree)
        return prepared

    def _finish(self, given: Tree, seen: Tree, result: Ordered) -> Sentence:
        whole = self._method.completed(seen, result)
        forms = self.language.postprocess(whole, result.order, result.forms)
        sentence = self.language.join(self._finisher.finish(whole, result.order, forms))
        if seen is given:
            return sentence
        return replace(sentence, tree=given if whole is seen else _filled(given, whole))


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


def _filled(given: Tree, whole: Tree) -> Tree:
    """`given`, with only its gaps taken from `whole`."""
    words = [
        Word._make(new if old in (None, UNKNOWN) else old for old, new in zip(*pair, strict=True))
        for pair in zip(given.words, whole.words, strict=True)
    ]
    return replace(given, words=words)


def check_size(tree: Tree, limit: int) -> None:
    if len(tree.words) > limit:
        fault = f"the tree has {len(tree.words)} words, and the limit is {limit}"
        raise TreeError(tree.place(), fault, "split it into sentences")


def load(model: str | os.PathLike[str] = DEFAULT_MODEL) -> Realiser:
    """Open a bundled model by its name, or a model file by its path."""
    check_path("load", model)
    file = find_model(model)
    # Another machine may have its bundled models in another place.
    name = file.stem if is_bundled(file) else file.absolute()
    return Realiser.from_file(file, Call(load, (name,)))
