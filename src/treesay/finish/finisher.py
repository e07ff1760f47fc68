"""Detokenising and capitalising ordered words, by models learned from the treebank."""

import random
from collections.abc import Sequence

from treesay.core import State
from treesay.core._speedups import Memo
from treesay.core.levels import lean
from treesay.core.orthography import CaseRules, first_word, is_punctuation, may_take_capital
from treesay.core.tree import Multiword, Sentence, Tree, new_sentence
from treesay.finish._gaps import Gap, GapModel
from treesay.finish.multiwords import Multiwords

# The words around a gap are `before left _ right after`.
_TEMPLATES = [
    "",
    "left.text",
    "right.text",
    "left.text right.text",
    "left.outline right.outline",
    "left.last right.outline",
    "left.outline right.first",
    "left.upos right.upos",
    "left.xpos right.xpos",
    "left.text left.side left.head",
    "right.text right.side right.head",
    "left.quote left.side",
    "right.quote right.side",
    "left.quote left.side left.head right.outline before.outline",
    "right.quote right.side right.head left.outline after.outline",
    "left.text left.xpos left.deprel",
    "right.text right.xpos right.deprel",
    "left.text right.upos right.deprel",
    "left.upos left.deprel right.text",
    "left.text right.text right.upos right.deprel",
    "left.ending left.upos right.upos right.head",
    "left.upos right.upos right.deprel right.head",
    "before.upos left.text right.upos left.head",
    "left.upos right.text after.upos right.head",
    "before.outline left.text right.outline",
    "left.outline right.text after.outline",
    "before.text left.text",
    "right.text after.text",
]
_EPOCHS = 5
_LEAN_RATE = 0.25
_MAX_FEATURES = 60_000
_MAX_FUSED = 6  # Words in a multiword token.


class Finisher:
    def __init__(self, state: State, rules: CaseRules) -> None:
        self._rules = rules
        self._gaps = GapModel(state["gaps"])
        self._multiwords = Multiwords(state["multiwords"])
        self._starts_with_capital: bool = state["starts_with_capital"]
        self._initial: Memo[str, str] = Memo(lambda form: rules.initial(form, ()), 1 << 12)

    def finish(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> Sentence:
        """The sentence, from forms that are spelled as they would be in mid-sentence."""
        forms = list(forms)
        spaces, fused, capitals = self._gaps.predict(forms, tree.words, order, tree.parents)
        if self._starts_with_capital and (first := first_word(forms)) is not None:
            self._capitalise(forms, first)
        for at in capitals:
            if is_punctuation(forms[at]):
                self._capitalise(forms, at + 1)
        multiwords = self._fuse(forms, [tree.words[i].upos for i in order], fused) if fused else {}
        return new_sentence(tree, order, forms, spaces, multiwords, {})

    def _capitalise(self, forms: list[str], at: int) -> None:
        form = forms[at]
        forms[at] = self._initial.get(form) if form.isascii() else self._rules.initial(form, forms)

    def _fuse(self, forms: list[str], upos: list[str], fused: list[int]) -> dict[int, Multiword]:
        """The multiword tokens: in each run of fused words the longest, from the left."""
        multiwords = {}
        end = -1
        for start in fused:
            if start <= end:
                continue
            end = start
            while end in fused and end + 1 - start < _MAX_FUSED:
                end += 1
            while end > start:
                if text := self._written(forms[start : end + 1], upos[start : end + 1]):
                    multiwords[start] = Multiword(end + 1 - start, text)
                    break
                end -= 1
        return multiwords

    def _written(self, forms: list[str], upos: list[str]) -> str | None:
        text = self._multiwords.fuse([self._rules.lower(form) for form in forms], upos)
        if text is None or " " in text:
            return None
        if all(map(str.isupper, forms)):
            return self._rules.upper(text)
        return self._rules.copy_capitals("".join(forms), text)


def learn_finisher(sentences: Sequence[Sentence], rules: CaseRules, seed: int) -> State:
    """Train the spacing, multiword and capital models, and return a `Finisher`'s state."""
    rng = random.Random(seed)
    model = GapModel({"templates": _TEMPLATES, "rate": 0.15})
    examples = [(sentence, *_example(sentence, rules)) for sentence in sentences]
    for _ in range(_EPOCHS):
        rng.shuffle(examples)
        for sentence, forms, kinds, capitals in examples:
            words = sentence.tree.words
            words = tuple(map(lean, words)) if rng.random() < _LEAN_RATE else words
            model.learn(forms, words, sentence.order, sentence.tree.parents, kinds, capitals)
    multiwords = Multiwords.learn(
        (
            [rules.lower(form) for form in sentence.forms[at : at + size]],
            [sentence.tree.words[i].upos for i in sentence.order[at : at + size]],
            rules.lower(text),
        )
        for sentence in sentences
        for at, (size, text) in sentence.multiwords.items()
    )
    firsts = [s.forms[at] for s in sentences if (at := first_word(s.forms)) is not None]
    lead = sum(form[0].isupper() - form[0].islower() for form in firsts)
    return {
        "gaps": model.linear.averaged(_MAX_FEATURES),
        "multiwords": multiwords.state(),
        "starts_with_capital": lead > len(firsts) / 10,
    }


def _example(
    sentence: Sentence, rules: CaseRules
) -> tuple[list[str], list[int], list[bool | None]]:
    """A training example: truecased forms, each gap's kind, and whether a capital follows."""
    words = [sentence.tree.words[i] for i in sentence.order]
    first = first_word(sentence.forms)
    forms = list(sentence.forms)
    capitals: list[bool | None] = []
    for at, (word, form) in enumerate(zip(words, sentence.forms, strict=True)):
        lower = rules.lower(form)
        open_to_it = at == first or (at > 0 and is_punctuation(forms[at - 1]))
        open_to_it &= word.lemma.islower() and may_take_capital(lower)
        forms[at] = lower if open_to_it else form
        capitals.append(form != lower if open_to_it and at != first else None)
    kinds = [int(Gap.SPACE if space else Gap.NOTHING) for space in sentence.spaces]
    for at, (size, _) in sentence.multiwords.items():
        kinds[at : at + size - 1] = [int(Gap.FUSED)] * (size - 1)
    return forms, kinds, capitals[1:]
