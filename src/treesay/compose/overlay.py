"""Laying an edited sentence over its original, so that only the edits show."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from treesay.keeping import first_word, uncapitalised
from treesay.script import shared_prefix
from treesay.tree import Multiword, Sentence, Tree


def overlaid(original: Sentence, said: Sentence, changed: Collection[int]) -> Sentence:
    """`said` gives the order, the forms of new and `changed` words, and what new seams need."""
    was = {word.id: at for at, (word, _) in enumerate(original.inflected())}
    places = [was.get(word.id) for word, _ in said.inflected()]
    forms = _forms(original, said, places, changed)
    spaces, odd = list(said.spaces), {k: v for k, v in original.odd_spaces.items() if k < 0}
    kept = set()  # The gaps that are as they were.
    for at, (left, right) in enumerate(pairwise([*places, len(original.forms)])):
        if left is not None and right == left + 1:
            pair = slice(left, left + 2)
            seam = _seam(forms[at : at + 2])
            # A clitic that has become a word of its own needs a space, though both are letters.
            is_freed = seam == [True, True] and forms[at + 1] != original.forms[left + 1]
            if _seam(original.forms[pair]) == seam and (original.spaces[left] or not is_freed):
                kept.add(at)
                spaces[at] = original.spaces[left]
                odd |= {at: original.odd_spaces[left]} if left in original.odd_spaces else {}

    multiwords = dict(_multiwords(original, said, places, forms, kept))
    tree = Tree(said.tree.words, id=original.tree.id)
    return Sentence(tree, said.order, forms, spaces, multiwords, odd)


def _multiwords(
    original: Sentence,
    said: Sentence,
    places: list[int | None],
    forms: list[str],
    kept: Collection[int],
) -> Iterator[tuple[int, Multiword]]:
    """The original's that still stand, and the model's where words or seams are new."""
    is_new = [old is None or forms[at] != original.forms[old] for at, old in enumerate(places)]
    at = 0
    while at < len(forms):
        token = None
        if (old := places[at]) is not None and old in original.multiwords:
            size, text = original.multiwords[old]
            if all(gap in kept for gap in range(at, at + size - 1)):
                if text == "".join(original.forms[old : old + size]):
                    token = Multiword(size, "".join(forms[at : at + size]))
                elif not any(is_new[at : at + size]):
                    token = Multiword(size, text)
        if token is None and at in said.multiwords:
            size, text = said.multiwords[at]
            has_new_seam = not all(gap in kept for gap in range(at, at + size - 1))
            if text == "".join(said.forms[at : at + size]):
                token = Multiword(size, "".join(forms[at : at + size])) if has_new_seam else None
            elif has_new_seam or any(is_new[at : at + size]):
                token = Multiword(size, _cased_as(forms[at], text.lower()))
        if token:
            yield at, token
        at += token.size if token else 1


def _forms(
    original: Sentence, said: Sentence, places: list[int | None], changed: Collection[int]
) -> list[str]:
    old_first, first = first_word(original), first_word(said)
    has_capital = old_first is not None and not original.forms[old_first][0].islower()
    forms = []
    for at, ((word, form), old) in enumerate(zip(said.inflected(), places, strict=True)):
        if old is None:
            form = uncapitalised(word, form) if at == first and not has_capital else form
        else:
            before, written = original.tree.words[original.order[old]], original.forms[old]
            if old == old_first and at != first:
                written = uncapitalised(before, written)
            if word.id not in changed:
                form = written
            elif before.lemma.islower():
                form = _cased_as(written, uncapitalised(word, form))
            if at == first and has_capital and (old != old_first or word.id in changed):
                form = form if not form.islower() else form[0].upper() + form[1:]
        forms.append(form)
    return forms


def _cased_as(model: str, form: str) -> str:
    if len(model) > 1 and model.isupper() and model.isalpha():
        return form.upper()
    same = shared_prefix(model.lower(), form) if len(model.lower()) == len(model) else 0
    if same or not form.islower():
        return model[:same] + form[same:]
    return form[0].upper() + form[1:] if model[0].isupper() else form


def _seam(pair: Sequence[str]) -> list[bool]:
    """What spacing goes by: whether each side ends in a letter or in a mark, as `l'` does."""
    return [pair[0][-1].isalnum(), *(form[0].isalnum() for form in pair[1:])]
