"""Taking a phrase out of a sentence, with the punctuation that was there only for its sake."""

from collections.abc import Mapping, Sequence

from treesay.core.tree import Dependents, Word
from treesay.core.ud import base_relation

_PAIRS = ("()", "[]", "{}", "“”", "‘’", "«»", "„“", '""')
_SEPARATORS = (",", "-", "--", "–", "—")
_STOPS = ("", ".", "!", "?", ":", ";", "...", "…")
# UD's relations for what a comma may set off. One that closed the removed phrase may serve them.
_SET_OFF_BEFORE = ("advcl", "advmod", "ccomp", "discourse", "obl", "parataxis", "vocative")
_SET_OFF_AFTER = ("acl", "advcl", "appos", "conj", "parataxis")


def without(words: Sequence[Word], forms: Mapping[int, str], top: Word) -> list[Word]:
    """The words, which are in order, without the phrase that `top` heads."""
    dependents = Dependents(words)
    gone = {word.id for word in dependents.subtree(top)}
    if top.upos != "PUNCT":
        loose = _Gap(words, forms, gone).loose_punctuation(dependents, top)
        gone |= {word.id for word in loose if word.head and not dependents.of(word)}
    return _with_conjunction([word for word in words if word.id not in gone], dependents, top)


class _Gap:
    """The place that a removed phrase leaves among the words."""

    def __init__(self, words: Sequence[Word], forms: Mapping[int, str], gone: set[int]) -> None:
        self._words, self._texts = words, dict(enumerate(forms[word.id] for word in words))
        self._places = [at for at, word in enumerate(words) if word.id in gone]

    def loose_punctuation(self, dependents: Dependents, top: Word) -> list[Word]:
        start, end = self._places[0], self._places[-1] + 1
        if end - start > len(self._places):
            return []
        while self._text(start - 1) + self._text(end) in _PAIRS and self._opens(start - 1):
            start, end = start - 1, end + 1
        before, after = self._text(start - 1), self._text(end)
        head = dependents.words.get(top.head, top)
        is_attribute = {base_relation(top.deprel), head.deprel} & {"amod", "compound"}
        leads = head in self._words[end:]
        if after in _SEPARATORS:
            if before in _STOPS or self._opens(start - 1) or (is_attribute and leads):
                end += 1
            elif after in (before, self._text(start)):
                start -= before == after
                end += not self._is_needed(dependents, top, start - 1, end + 1)
        elif before in _SEPARATORS:
            is_next = is_attribute and leads and self._words[end] == head
            start -= bool(after in _STOPS or self._closes(end) or is_next)
        return list(self._words[start:end])

    def _is_needed(self, dependents: Dependents, top: Word, left: int, right: int) -> bool:
        if left < 0 or right >= len(self._words):
            return False
        if top.deprel == "conj" and len(dependents.conjuncts(top)) == 3:
            return self._words[right].deprel != "cc"
        above = [dependents.path_to_root(self._words[at]) for at in (left, right)]
        own = [[w for w in chain if w not in other] for chain, other in (above, above[::-1])]
        return any(
            chain and base_relation(chain[-1].deprel) in relations
            for chain, relations in zip(own, (_SET_OFF_BEFORE, _SET_OFF_AFTER), strict=True)
        )

    def _text(self, at: int) -> str:
        return self._texts.get(at, "")

    def _opens(self, at: int) -> bool:
        if self._text(at) == '"':
            return sum(self._text(earlier) == '"' for earlier in range(at)) % 2 == 0
        return any(pair[0] == self._text(at) for pair in _PAIRS)

    def _closes(self, at: int) -> bool:
        return any(pair[1] == self._text(at) for pair in _PAIRS) and not self._opens(at)


def _with_conjunction(rest: list[Word], dependents: Dependents, top: Word) -> list[Word]:
    """The words, with the conjunction of a removed last conjunct in the last comma's place."""
    *others, last = dependents.conjuncts(top)
    if last != top or len(others) < 2 or dependents.of(others[-1], "cc"):
        return rest
    item = [word for word in dependents.subtree(others[-1]) if word.lemma != "," and word in rest]
    at = min(map(rest.index, item), default=0) - 1
    for cc in dependents.of(top, "cc")[:1]:
        if at >= 0 and rest[at].lemma == ",":
            rest[at] = cc._replace(id=rest[at].id, head=others[-1].id)
    return rest
