"""The stages from a tree to its sentences: expanding, preparing, searching and finishing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING

from treesay.core import State
from treesay.core._speedups import positions_in
from treesay.core.candidate import Candidate, new_candidate
from treesay.core.conventions import find_conventions
from treesay.core.errors import ModelError, TreeError, strictness, warn
from treesay.core.language import get_language
from treesay.core.orthography import CaseRules
from treesay.core.settings import Settings
from treesay.core.style import Style
from treesay.core.tree import UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import DEEP_RELATIONS
from treesay.finish.finisher import Finisher
from treesay.inflect.agreement import Agreement
from treesay.inflect.guesses import doubt_guesses
from treesay.inflect.inflector import Inflector
from treesay.inflect.overrides import Overrides
from treesay.lm.ngrams import NgramModel
from treesay.order.decoder import Limits, Ordered
from treesay.realiser.labels import Labels
from treesay.realiser.methods import open_method
from treesay.schemes import conll2008
from treesay.store.registry import DEFAULT_PARTIAL_MODEL

if TYPE_CHECKING:
    from treesay.realiser.expanding import Expanders

_COMMA = frozenset(",")
_CLASHING = frozenset(",.;:!?")
_RESULTS_A_SENTENCE = 50  # Several trees may have the same words.


class Stages:
    """A model's parts, opened from its state. `Realiser` checks what callers give it."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.settings = settings = Settings(**state["metadata"]["settings"])
        rules = CaseRules(state["capitals"])
        ngrams = NgramModel.from_state(state["ngrams"]) if state["ngrams"] else None
        learned = state.get("language")
        code = None if learned is None else str(learned["code"])
        self.language = get_language(code, learned, Style(**state.get("style", {})))
        overrides = Overrides(self.language, state.get("own_forms", ()), rules)
        tables = state.get("conventions")
        self.conventions = find_conventions(None if tables is None else self.language.code)(tables)
        self.inflector = Inflector(state["inflector"], rules, ngrams, overrides, self.conventions)
        self.language.inflector = self.inflector
        self.method = open_method(settings, state, self.inflector, ngrams)
        agreement = state.get("agreement")
        self._agreement = Agreement(agreement, self.inflector) if agreement else None
        self._finisher = Finisher(state["finisher"], rules)
        relations = state["metadata"].get("relations", ())
        listed = self.inflector.full_lexicon.tags() if self.inflector.full_lexicon else ()
        tags = chain(self.inflector.lexicon.tag_set.counts, listed)
        self.labels = Labels(tags, relations, self.language.labels)
        self._relations = frozenset(relations)

    def run(self, trees: Sequence[Tree], limits: Limits, expand: bool) -> list[list[Candidate]]:
        """Each tree's best sentences. A stage takes all the trees, and so stays in the cache."""
        for tree in trees:
            self._check(tree)
        trees = list(map(self.expanded, trees, repeat(expand)))
        seen, n = list(map(self.prepared, trees)), limits.sentences
        searched = self.language.overgeneration * n if n > 1 else n
        results = self.method.search_all(seen, limits._replace(sentences=searched))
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
            found.setdefault(text, new_candidate(text, result.score, sentence))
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
        if None in tree.parents and not self.settings.partial:
            fault = "the word has no head, and this model needs whole trees"
            remedy = (
                f"give every word a head, or use the model {DEFAULT_PARTIAL_MODEL} (English) "
                "or one trained with --partial"
            )
            raise TreeError(tree.place(tree.parents.index(None)), fault, remedy)
        check_size(tree, self.settings.max_words)

    def expanded(self, tree: Tree, is_content: bool) -> Tree:
        """The tree with its function words, if it is a content tree or one of the deep track."""
        is_deep = tree.words[0].deprel in DEEP_RELATIONS and self._is_deep(tree)
        if is_content or is_deep:
            tree = self.expanders.expand(tree, is_deep)
            check_size(tree, self.settings.max_words)
        return tree

    def _is_deep(self, tree: Tree) -> bool:
        relations = {word.deprel for word in tree.words}
        return relations <= DEEP_RELATIONS and not relations <= self._relations

    @cached_property
    def expanders(self) -> "Expanders":
        """The parts that add function words. A model that has none raises `ModelError`."""
        if "expanders" not in self._state:
            fault = "it cannot add function words"
            remedy = "train one on a Universal Dependencies treebank with this version of treesay"
            raise ModelError("the model", fault, remedy)
        from treesay.realiser.expanding import Expanders

        return Expanders(self._state["expanders"], self.inflector, self._normalised)

    def _normalised(self, tree: Tree) -> Tree:
        """The tree in the scheme and the convention of the model's treebank."""
        if conll2008.ROOT_RELATION not in self._relations:
            tree = conll2008.to_ud(tree)
        tree = self.language.standardise(tree, self._relations)
        return self.conventions.normalise(tree, self.inflector.inherent)

    def prepared(self, tree: Tree) -> Tree:
        """The tree as the search is to see it."""
        tree = self._normalised(tree)
        prepared = self.language.prepare(tree)
        # Conventions leave no other scheme to convert, and the rules may add labels of their own.
        self.labels.warn(prepared if self._state.get("conventions") is None else tree)
        if self._agreement is None or tree.constraints.standard:
            return prepared
        return self._agreement.complete(prepared)

    def _finish(self, given: Tree, seen: Tree, result: Ordered) -> Sentence:
        whole, order, forms = self.method.completed(seen, result), result.order, result.forms
        if seen is given or whole is not seen:
            given = whole if seen is given else _filled(given, whole)
        if given.constraints.add_commas:
            (given, whole), order, forms = self.expanders.commas.place((given, whole), order, forms)
        elif "expanders" in self._state and _has_stray_comma(forms):
            order, forms = self.expanders.commas.redistribute(whole, order, forms)
        forms = self.language.postprocess(whole, order, forms)
        sentence = self.language.join(self._finisher.finish(whole, order, forms))
        return sentence if whole is given else replace(sentence, tree=given)


def _has_stray_comma(forms: Sequence[str]) -> bool:
    """Whether one comes first, or before another mark, as when commas hang from wrong words."""
    for at in positions_in(forms, _COMMA):
        if at == 0 or (at + 1 < len(forms) and forms[at + 1] in _CLASHING):
            return True
    return False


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
