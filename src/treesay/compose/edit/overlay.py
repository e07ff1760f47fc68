"""Laying an edited sentence over its original, so that only the edits show."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise

from treesay.core.levels import uncapitalised
from treesay.core.orthography import CaseRules, first_word, is_punctuation, shared_prefix
from treesay.core.tree import Multiword, Sentence, Tree
from treesay.core.ud import CLOSED_CLASSES


def overlaid(
    original: Sentence,
    said: Sentence,
    changed: Collection[int],
    enclitic: re.Pattern[str],
    rules: CaseRules,
) -> Sentence:
    """The edited sentence, in the original's spelling and spacing wherever those still fit.

    `said` gives the order, the forms of new and `changed` words, and what new boundaries need.
    """
    was = {word.id: at for at, (word, _) in enumerate(original.inflected())}
    places = [was.get(word.id) for word, _ in said.inflected()]
    forms = _forms(original, said, places, changed, rules)
    ids = [word.id for word, _ in said.inflected()]
    gaps, kept = {}, set()  # Those that are known from the original; and of them, the untouched.
    glued, freed = set(_glued(original)), set()
    spent: set[int] = set()  # The old gaps that a new one has taken, so that no break is doubled.
    for at, (left, right) in enumerate(pairwise(places)):
        if left is None or right != left + 1:
            is_clitic = right is not None and right - 1 in glued and enclitic.match(forms[at + 1])
            has_space = said.spaces[at] and not is_clitic
            gaps[at] = _new_gap(original, left, right, forms[at : at + 2], has_space, spent)
            continue
        was_pair, pair = original.forms[left : left + 2], forms[at : at + 2]
        # A clitic that has become a word of its own needs a space, though both are letters.
        has_new_ending = was_pair[1] != pair[1] and _has_same_stem(was_pair[1], pair[1])
        is_freed = ids[at + 1] in changed and all(_boundary(pair)) and not has_new_ending
        if is_freed and left in glued:
            gaps[at] = " "
            freed.add(at)
        elif _boundary(was_pair) == _boundary(pair):
            kept.add(at)
            spent.add(left)
            gaps[at] = _gap(original, left)
    spaces = [bool(gaps.get(at, space)) for at, space in enumerate(said.spaces)]
    for old, gap in original.odd_spaces.items():
        if "\n" in gap and old not in spent and {old, old + 1} <= {*places}:
            # The words on its two sides have moved apart, so it goes to the nearest plain space.
            plain = [
                at for at, space in enumerate(spaces[:-1]) if space and gaps.get(at, " ") == " "
            ]
            gaps |= dict.fromkeys(sorted(plain, key=lambda at: abs(at - old))[:1], gap)
    odd = {at: gap for at, gap in gaps.items() if gap not in ("", " ")}
    for old, new in [(-1, -1), (len(original.forms) - 1, len(forms) - 1)]:
        odd |= {new: original.odd_spaces[old]} if old in original.odd_spaces else {}
    multiwords = {
        at: token
        for at, token in _multiwords(original, said, places, forms, kept, rules)
        if at not in freed or token.text != "".join(forms[at : at + token.size])
    }
    tree = Tree(said.tree.words, id=original.tree.id)
    return Sentence(tree, said.order, forms, spaces, multiwords, odd)


def _multiwords(
    original: Sentence,
    said: Sentence,
    places: list[int | None],
    forms: list[str],
    kept: Collection[int],
    rules: CaseRules,
) -> Iterator[tuple[int, Multiword]]:
    """The original's multiword tokens that still stand, and the model's where words are new."""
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
            has_new_boundary = not all(gap in kept for gap in range(at, at + size - 1))
            if text == "".join(said.forms[at : at + size]):
                token = (
                    Multiword(size, "".join(forms[at : at + size])) if has_new_boundary else None
                )
            elif has_new_boundary or any(is_new[at : at + size]):
                token = Multiword(size, rules.match_case(rules.lower(text), forms[at]))
        if token:
            yield at, token
        at += token.size if token else 1


def _has_same_stem(old: str, new: str) -> bool:
    return shared_prefix(old, new) >= min(2, len(old), len(new))


def _glued(sentence: Sentence) -> Iterator[int]:
    """The words that the next is written on to, as it is. Fused ones, as in `du`, are not."""
    inside: dict[int, bool] = {}
    for start, (size, text) in sentence.multiwords.items():
        is_plain = text == "".join(sentence.forms[start : start + size])
        inside |= dict.fromkeys(range(start, start + size - 1), is_plain)
    return (at for at, space in enumerate(sentence.spaces) if inside.get(at, not space))


def _gap(sentence: Sentence, at: int) -> str:
    return sentence.odd_spaces.get(at, " " * sentence.spaces[at])


def _new_gap(
    original: Sentence,
    left: int | None,
    right: int | None,
    pair: Sequence[str],
    has_space: bool,
    spent: set[int],
) -> str:
    """The white space where words came or went. Punctuation keeps its own, and a break stays."""
    after = left if left is not None and left < len(original.forms) - 1 else None
    before = right - 1 if right else None
    marks = list(map(is_punctuation, pair))
    own = {(True, False): after, (False, True): before}.get((marks[0], marks[1]))
    if own is not None and list(map(is_punctuation, original.forms[own : own + 2])) == marks:
        has_space = bool(_gap(original, own))
    if not has_space:
        return ""
    free = [
        at for at in (after, None if left is None else before) if at is not None and at not in spent
    ]
    widest = sorted(free, key=lambda at: _weight(_gap(original, at)), reverse=True)[:1]
    spent.update(widest)
    return "".join(_gap(original, at) for at in widest) or " "


def _weight(gap: str) -> tuple[int, bool]:
    return gap.count("\n"), gap not in ("", " ")


def _starts(sentence: Sentence, rules: CaseRules) -> Iterator[int]:
    """The words with a capital that start a sentence or a quotation."""
    first = first_word(sentence.forms)
    for at, (word, form) in enumerate(sentence.inflected()):
        before, gap = (sentence.forms[at - 1], _gap(sentence, at - 1)) if at else ("", "")
        is_new_line = "\n" in gap and uncapitalised(word, form, rules) != form
        is_quoted = before in ('"', "“", "«", "(", ":") and word.upos != "PROPN"
        is_function_word = word.upos in CLOSED_CLASSES and word.lemma.islower()
        is_resumed = is_function_word and not before[-1:].isalnum() and not form.isupper()
        is_start = (
            at == first or is_quoted or before in (".", "!", "?") or is_new_line or is_resumed
        )
        if is_start and form[0].isalnum() and not form[0].islower():
            yield at


def _forms(
    original: Sentence,
    said: Sentence,
    places: list[int | None],
    changed: Collection[int],
    rules: CaseRules,
) -> list[str]:
    starts, capitals = set(_starts(original, rules)), set()
    for start in starts:
        if start and (start - 1, start) in pairwise(places):
            capitals.add(places.index(start))
            if start > 1 and original.forms[start - 2] not in (".", "!", "?"):
                continue
            start -= 1  # A quotation starts the sentence, and may have moved.
        # The capital goes to the first word after what is left of the text before it.
        edge = max(
            (at for at, old in enumerate(places) if old is not None and old < start), default=-1
        )
        words = (at for at in range(edge + 1, len(places)) if any(map(str.isalnum, said.forms[at])))
        if edge < 0 or places[edge] == start - 1 or not said.forms[edge][-1].isalnum():
            capitals.update(islice(words, 1))
    forms = []
    for at, ((word, form), old) in enumerate(zip(said.inflected(), places, strict=True)):
        form = (
            uncapitalised(word, form, rules)
            if at == first_word(said.forms) or old is not None
            else form
        )
        if old is not None:
            before, written = original.tree.words[original.order[old]], original.forms[old]
            if old in starts and at not in capitals:
                written = uncapitalised(before, written, rules)
            if word.id not in changed:
                form = written
            elif before.lemma.islower():
                form = rules.match_case(form, written)
        is_owed = at in capitals and (old not in starts or word.id in changed)
        forms.append(rules.initial(form, said.forms) if is_owed else form)
    return forms


def _boundary(pair: Sequence[str]) -> list[bool]:
    """What spacing goes by: whether each side of a boundary is a letter or punctuation."""
    return [pair[0][-1].isalnum(), *(form[0].isalnum() for form in pair[1:])]
