"""The atoms that describe one word, or one of its forms, whatever the tree around it."""

import math
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from treesay.features import AGREEING, AGREEMENT, CLOSED_CLASSES, base_relation, parse_feats
from treesay.option import Option
from treesay.order.entry import Entry, Kind, Relation
from treesay.script import outline
from treesay.tree import UNKNOWN

_KINDS = {
    "case": Kind.IS_MARKER,
    "mark": Kind.IS_MARKER,
    "cc": Kind.IS_CC,
    "punct": Kind.IS_PUNCT,
    "aux": Kind.IS_AUX,
    "cop": Kind.IS_AUX,
    "det": Kind.IS_DET,
    "nsubj": Kind.IS_SUBJECT,
    "csubj": Kind.IS_SUBJECT | Kind.IS_CLAUSE,
    "conj": Kind.IS_CONJUNCT | Kind.IS_COORDINATE | Kind.IS_CLAUSE,
    "parataxis": Kind.IS_COORDINATE | Kind.IS_CLAUSE,
    **dict.fromkeys(["acl", "advcl", "ccomp"], Kind.IS_CLAUSE),
}
_STOPS = ".?!…。？！؟।"


@lru_cache(maxsize=1 << 10)
def make_relation(deprel: str) -> Relation:
    base = base_relation(deprel)
    return Relation(deprel, base, _KINDS.get(base, 0))


def make_entry(
    lemma: str, tag: tuple[str, str, str], options: Sequence[Option], content: str
) -> Entry:
    """`tag` is UPOS, XPOS and features, with any gaps filled.

    `content` is all that the input said about the word. It breaks ties in the search.
    """
    tag_atoms, features, kind = _describe_tag(*tag)
    lower = lemma.lower()
    if not lemma.strip(_STOPS):
        kind |= Kind.IS_STOP
    if len(options) > 1 and all(o.choice and o.choice.goes_by_sound for o in options[:2]):
        kind |= Kind.GOES_BY_SOUND
    atoms = {
        **tag_atoms,
        "lemma": lower,
        "closed": lower if tag[0] in CLOSED_CLASSES else "",
        "shape": outline(lemma),
        "prefix": lower[: 1 + len(lower) // 3][:3],
        "suffix": lower[-1:] if len(lower) < 4 else lower[-2:],
        # The last morpheme, where the treebank divides its lemmas into them.
        "ending": lower.rpartition("+")[2] if "+" in lower else lower[-3:],
        "length": str(min(len(lower), 10)),
    }
    return Entry(content, atoms, features, kind, [_describe_form(option) for option in options])


@lru_cache(maxsize=1 << 14)
def _describe_tag(upos: str, xpos: str, feats: str) -> tuple[dict[str, str], list[str], int]:
    features = parse_feats(feats)
    kind = 0
    if {"Int", "Rel"} & set(features.get("PronType", "").split(",")):
        kind |= Kind.IS_WH
    if upos == "PRON":
        kind |= {"1": Kind.IS_SPEAKER, "2": Kind.IS_HEARER}.get(features.get("Person", ""), 0)
    if upos == "PROPN":
        kind |= Kind.IS_NAME
    if upos in AGREEING and not AGREEMENT.isdisjoint(features):
        kind |= Kind.HAS_AGREEMENT
    atoms = {
        "upos": upos,
        "xpos": upos if xpos == UNKNOWN else xpos,
        "feats": feats,
        "verbform": features.get("VerbForm", "") + features.get("Mood", ""),
        **{n.lower(): features.get(n, "") for n in ("Number", "Person", "Gender", "Case")},
        "prontype": features.get("PronType", ""),
    }
    # A tag made of morphemes' tags says most in its parts.
    parts = xpos.split("+")
    listed = [f"{name}={value}" for name, value in features.items()]
    return atoms, listed + ([parts[0] + "+", "+" + parts[-1]] if parts[1:] else []), int(kind)


def _describe_form(option: Option) -> tuple[str, float, dict[str, str]]:
    spelling, text, edit, onset, sounds_like, choice = option
    # Letters that mislead about the sound must not speak for the words that they describe truly.
    atoms = {
        "text": text,
        "edit": edit,
        "first1": sounds_like or unicodedata.normalize("NFD", text[0])[0],
        "first2": sounds_like or text[:2],
        "first3": sounds_like or text[:3],
        "last1": text[-1],
        "last2": text[-2:],
        "onset": onset,
        "outline": outline(spelling),
    }
    if choice is None:
        return spelling, 0.0, atoms
    log_prior = math.log(choice.share)
    atoms |= choice.analysis
    atoms["odds"] = str(min(int(0.8 - 2 * log_prior), 9))
    atoms["evidence"], atoms["attested"] = choice.evidence, choice.attested
    return spelling, log_prior, atoms
