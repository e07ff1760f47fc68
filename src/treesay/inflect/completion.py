"""Which full tags a word may have, given its partial one and what is known of its lemma."""

from functools import lru_cache

from treesay.core.tree import UNKNOWN
from treesay.core.ud import AGREEING, AGREEMENT, CLOSED_CLASSES, INHERENT, join_feats, parse_feats
from treesay.inflect.lexicon import Paradigm
from treesay.inflect.tags import Tag, TagSet

_VERBS = ("VERB", "AUX")
_NEARLY_ALWAYS = 0.95


def usual_tags(given: Tag, tag_set: TagSet) -> list[Tag]:
    """The tags that `given` may stand for, if it nearly always stands for the first; or none.

    A lemma that has been seen with the first alone then needs no completing.
    """
    if given in tag_set.counts and _is_whole(given):
        return [given]
    priors, incomplete = tag_set.completions(given)
    is_settled = not incomplete and max(priors.values()) >= _NEARLY_ALWAYS
    return list(priors) if is_settled else []


def _is_whole(tag: Tag) -> bool:
    """Whether the tag, if its lemma has been seen with it, leaves nothing to agreement."""
    return tag.xpos != UNKNOWN or tag.upos not in AGREEING


def complete(given: Tag, paradigm: Paradigm, tag_set: TagSet) -> tuple[Tag, dict[Tag, float]]:
    """The tag with its gaps filled, and the tags that it may stand for, likeliest first."""
    if given in paradigm and _is_whole(given):
        return given, {given: 1.0}
    priors, incomplete = tag_set.completions(given)
    if len(priors) == 1 and not incomplete and given.upos not in CLOSED_CLASSES:
        return given, priors
    seen = {tag: sum(counts.values()) for tag, counts in paradigm.items()}
    if given.upos in CLOSED_CLASSES and seen.keys().isdisjoint(priors):
        # A common word given without features that it always has: "a" as a bare determiner.
        own = [tag for tag in seen if tag in tag_set.extensions(given)]
        if sum(seen[tag] for tag in own) >= max(10, 0.8 * sum(seen.values())):
            priors, incomplete = tag_set.priors(own), True
    weights = {tag: seen.get(tag, 0) + 2 * prior for tag, prior in priors.items()}
    tags = sorted(weights, key=weights.__getitem__, reverse=True)
    if incomplete:
        # Others agree with this word, so it takes one reading: its lemma's or class's usual one.
        upos = tags[0].upos
        by_lemma = upos in CLOSED_CLASSES or upos in _VERBS
        best = tags[0] if by_lemma else next(tag for tag in priors if tag.upos == upos)
        filled = _filled(given, best)
        # A verb's kind of form is left to the search, which sees its subject and auxiliaries.
        tags = [
            tag
            for tag in tags
            if tag.upos == upos and (upos in _VERBS or _filled(given, tag) == filled)
        ]
        given = filled
    total = sum(map(weights.__getitem__, tags))
    return given, {tag: weights[tag] / total for tag in tags}


def with_inherent_features(given: Tag, paradigm: Paradigm) -> Tag:
    """A noun's tag, with any gender and animacy that it lacks taken from its commonest use."""
    uses = [tag for tag in paradigm if tag.upos == given.upos]
    if given.upos not in ("NOUN", "PROPN") or not uses:
        return given
    usual = parse_feats(max(uses, key=lambda tag: sum(paradigm[tag].values())).feats)
    inherent = {name: value for name, value in usual.items() if name in INHERENT}
    return given._replace(feats=join_feats(inherent | parse_feats(given.feats)))


@lru_cache(maxsize=1 << 12)
def _filled(given: Tag, known: Tag) -> Tag:
    """`given`, with the features of `known` that it lacks, other than those it gets by agreeing."""
    skipped = AGREEMENT if known.upos in AGREEING else frozenset()
    added = {k: v for k, v in parse_feats(known.feats).items() if k not in skipped}
    return Tag(known.upos, given.xpos, join_feats(added | parse_feats(given.feats)))
