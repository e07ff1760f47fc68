"""Noticing tags, features and relations that a model does not know."""

import difflib
from collections.abc import Collection, Iterable, Iterator

from treesay.core._speedups import DEPREL, FEATS, UPOS, Memo
from treesay.core.errors import warn
from treesay.core.tree import UNKNOWN, Tree
from treesay.core.ud import parse_feats

# These are read by treesay itself, whatever the treebank has.
_OWN_FEATURES = ("Typo", "num", "tense", "partic", "quoted", "bracket")


class Labels:
    def __init__(
        self,
        tags: Iterable[tuple[str, str, str]],
        relations: Collection[str],
        of_rules: Collection[str] = (),
    ) -> None:
        """`relations` is empty if the model does not record them. `of_rules` are a language's."""
        self._upos = {UNKNOWN, *filter(str.isupper, of_rules)}
        self._values: dict[str, set[str]] = {}
        features = [(UNKNOWN, UNKNOWN, label) for label in of_rules if "=" in label]
        for upos, _, feats in (*tags, *features):
            self._upos.add(upos)
            for name, value in parse_feats(feats).items():
                self._values.setdefault(name, set()).update(value.split(","))
        self._relations = {UNKNOWN, *relations, *of_rules} if relations else None
        self._faults: Memo[tuple[str, ...], tuple[str, ...]] = Memo(
            lambda labels: tuple(self._unknown(*labels)), 1 << 13
        )

    def warn(self, tree: Tree) -> None:
        """The message has no place, so that Python shows it once however many trees have it."""
        faults = self._faults.by_fields(tree.words, (UPOS, FEATS, DEPREL))
        if any(faults):
            warn(f"the model does not know {', '.join(sorted(set().union(*faults)))}")

    def faults(self, upos: str, feats: str, deprel: str) -> tuple[str, ...]:
        return self._faults.get((upos, feats, deprel))

    def _unknown(self, upos: str, feats: str, deprel: str) -> Iterator[str]:
        if upos not in self._upos:
            yield f"the tag {upos}{_suggestion(upos, self._upos)}"
        if self._relations is not None and deprel not in self._relations:
            yield f"the relation {deprel}{_suggestion(deprel, self._relations)}"
        for name, value in parse_feats(feats).items():
            if name not in _OWN_FEATURES and not self._values.get(name, set()) >= {
                *value.split(",")
            }:
                names = [name] if name in self._values else self._values
                known = [f"{own}={v}" for own in names for v in self._values[own]]
                yield f"the feature {name}={value}{_suggestion(f'{name}={value}', known, 0.8)}"


def _suggestion(label: str, known: Iterable[str], cutoff: float = 0.7) -> str:
    by_lower = {name.lower(): name for name in sorted(known)}
    near = difflib.get_close_matches(label.lower(), by_lower, n=1, cutoff=cutoff)
    return f" (did you mean {by_lower[near[0]]}?)" if near else ""
