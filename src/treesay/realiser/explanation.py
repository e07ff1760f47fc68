"""Why one sentence was chosen over the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from treesay.core.candidate import Candidate
from treesay.core.errors import printable
from treesay.core.svg import to_svg
from treesay.core.tree import ROOT, UNKNOWN, Sentence
from treesay.order.beam._kernels import Weights, list_factors
from treesay.order.decoder import Words

_SHOWN = 8
_WORDING = {
    "form": "the form {}",
    "seam": "{} next to {}",
    "arc": "the place of {1} by its head {0}",
    "pair": "the places of {} and {}",
    "triple": "{}, {} and {} in a row",
}


class Reason(NamedTuple):
    """A decision in which the best two sentences differ."""

    weight: float
    """How far it favours the best."""
    decision: str
    feature: str
    """The template with the largest part in it."""


@dataclass(frozen=True)
class Explanation:
    """It prints as a report, and draws itself in a notebook."""

    candidates: Sequence[Candidate]
    reasons: Sequence[Reason] | None
    """Weightiest first. None unless the model is joint and has the default search."""

    def svg(self) -> str:
        return to_svg(self.candidates[0].sentence)

    _repr_svg_ = svg

    def __str__(self) -> str:
        return "\n".join(map(printable, self._lines()))

    def _lines(self) -> list[str]:
        best = self.candidates[0]
        lines = [best.text, "", "Tree", *_outline(best.sentence), "", "Runners-up"]
        lines += [f"  {c.score - best.score:+7.2f}  {c.text}" for c in self.candidates[1:]]
        if len(self.candidates) == 1:
            return [*lines, "  none"]
        if self.reasons is None:
            return [*lines, "", "Only a model with the default search lists features."]
        lines += ["", "Why not the first of them"]
        lines += [f"  {r.weight:+7.2f}  {r.decision}  [{r.feature}]" for r in self.reasons[:_SHOWN]]
        if rest := self.reasons[_SHOWN:]:
            lines.append(f"  {sum(r.weight for r in rest):+7.2f}  {len(rest)} smaller differences")
        return lines


def find_reasons(weights: Weights, words: Words, best: Sentence, rival: Sentence) -> list[Reason]:
    differences: defaultdict[tuple[object, ...], dict[str, float]] = defaultdict(dict)
    names: dict[tuple[object, ...], str] = {}
    size = len(words.entries)
    for sentence, sign, owner in [(best, 1, ""), (rival, -1, "not: ")]:
        # Commas that were placed after the search have no part in its score.
        searched = [p for p in zip(sentence.order, sentence.forms, strict=True) if p[0] < size]
        order, forms = zip(*searched, strict=True)
        numbers = [_number(words.entries[i].spellings, form) for i, form in searched]
        for kind, places, parts in list_factors(weights, words.graph(), order, numbers):
            # A seam and a form are of these very forms; an order is of the words in any.
            members = [
                at if at is None else (order[at], kind in ("seam", "form") and numbers[at])
                for at in places
            ]
            key = (kind, *(sorted(members, key=str) if kind in ("arc", "pair") else members))
            said = ["the edge" if at is None else f"“{forms[at]}”" for at in places]
            names.setdefault(key, owner + _WORDING[kind].format(*said))
            for name, part in parts.items():
                differences[key][name] = differences[key].get(name, 0) + sign * part
    reasons = [
        Reason(total, names[key], max(parts, key=lambda name: parts[name] * total))
        for key, parts in differences.items()
        if abs(total := sum(parts.values())) > 1e-3
    ]
    return sorted(reasons, key=lambda reason: -abs(reason.weight))


def _number(spellings: Sequence[str], form: str) -> int:
    lower = [spelling.casefold() for spelling in spellings]
    return lower.index(form.casefold()) if form.casefold() in lower else 0


def _outline(sentence: Sentence) -> Iterator[str]:
    tree, forms = sentence.tree, dict(zip(sentence.order, sentence.forms, strict=True))
    dependents = defaultdict(list)
    for i in reversed(sentence.order):
        dependents[tree.parents[i]].append(i)
    stack = [(i, 1) for i in dependents[ROOT]]
    while stack:
        i, depth = stack.pop()
        word = tree.words[i]
        tags = " ".join(cell for cell in (word.lemma, word.upos, word.feats) if cell != UNKNOWN)
        note = " [added]" * (word.id in tree.added)
        yield f"{'  ' * depth}{word.deprel}: {forms[i]} ({tags}){note}"
        stack += [(dependent, depth + 1) for dependent in dependents[i]]
