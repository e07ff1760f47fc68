"""Tags, and the treebank's tags that an input word's partial one may stand for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from treesay.core.tree import UNKNOWN
from treesay.core.ud import AGREEING, AGREEMENT, join_feats, parse_feats

# These mark a form as non-standard, so they are never supplied for a word that lacks them.
_MARKED = frozenset({"Abbr", "Foreign", "Style"})
# A tag is taken to be incomplete if tags that extend it are this many times commoner.
_INCOMPLETE_ODDS = 50


class Tag(NamedTuple):
    upos: str
    xpos: str
    feats: str


@lru_cache(maxsize=1 << 12)
def make_tag(upos: str, xpos: str, feats: str) -> Tag:
    """The tag without `Typo`, which describes a source's mistake and not the word."""
    return Tag(upos, xpos, join_feats({k: v for k, v in parse_feats(feats).items() if k != "Typo"}))


class TagSet:
    """The treebank's tags, with their counts."""

    def __init__(self, counts: Mapping[Tag, int]) -> None:
        self.counts = counts
        self._features = {tag: frozenset(parse_feats(tag.feats).items()) for tag in counts}
        self._xpos = {tag.xpos for tag in counts} - {UNKNOWN}
        self.extensions = lru_cache(1 << 12)(self._extensions)
        self.completions = lru_cache(1 << 12)(self._completions)

    def _extensions(self, given: Tag) -> dict[Tag, frozenset[str]]:
        """The known tags that say all that `given` does, each with the features that it adds."""
        features = frozenset(parse_feats(given.feats).items())
        added = {
            tag: frozenset(name for name, _ in known - features)
            for tag, known in self._features.items()
            if given.upos in (UNKNOWN, tag.upos)
            and (given.xpos == tag.xpos or given.xpos not in self._xpos)
            and features <= known
        }
        return {tag: names for tag, names in added.items() if not names & _MARKED}

    def _completions(self, given: Tag) -> tuple[dict[Tag, float], bool]:
        """The tags that `given` may stand for, with priors, and whether it is incomplete.

        A word that agrees with another, and has no agreement features, may take any.
        """
        extensions = self.extensions(given)
        is_lean = given.upos in AGREEING and given.xpos not in self._xpos
        free = AGREEMENT if is_lean and AGREEMENT.isdisjoint(parse_feats(given.feats)) else set()
        tags = [tag for tag, added in extensions.items() if added <= free]
        incomplete = self._count(extensions) > _INCOMPLETE_ODDS * (self._count(tags) + 0.5)
        if incomplete or given.upos == UNKNOWN:
            tags = list(extensions)
        if not tags:
            return {given: 1.0}, False
        return self.priors(tags), incomplete or given.upos == UNKNOWN

    def priors(self, tags: Sequence[Tag]) -> dict[Tag, float]:
        """The relative frequencies of these tags, commonest first."""
        total = self._count(tags)
        ranked = sorted(tags, key=lambda tag: -self.counts[tag])
        return {tag: self.counts[tag] / total for tag in ranked}

    def _count(self, tags: Iterable[Tag]) -> int:
        return sum(self.counts[tag] for tag in tags)


@lru_cache(maxsize=1 << 12)
def analysis(tags: tuple[Tag, ...]) -> dict[str, str]:
    """A form's feature atoms: the likeliest of its tags, and the values that any of them has."""
    features = [parse_feats(tag.feats) for tag in tags]
    values = {
        f"{name.lower()}s": ",".join(sorted({found.get(name, "") for found in features}))
        for name in ("Number", "Person", "Gender", "Case", "VerbForm")
    }
    return {"tag": " ".join(tags[0]), **values}
