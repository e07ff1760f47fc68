"""The atoms that describe one word, or one of its forms, whatever the tree around it."""

import math
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from treesay.features import AGREEING, AGREEMENT, CLOSED_CLASSES, base_relation, parse_feats
from treesay.option import Option
from treesay.order.entry import Entry, Kind
from treesay.script import outline
from treesay.tree import UNKNOWN, Word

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


def make_entry(
    word: Word, tag: tuple[str, str, str], options: Sequence[Option], pin: str | None = None
) -> Entry:
    """`tag` is the word's UPOS, XPOS and features with any gaps filled. Its id is not read."""
    lemma = word.lemma
    content = "\t".join([lemma, word.upos, word.xpos, word.feats, word.deprel, pin or ""])
    tag_atoms, features, kind = _describe_tag(*tag, word.deprel)
    lower = lemma.lower()
    if kind & Kind.IS_PUNCT and not lemma.strip(_STOPS):
        kind |= Kind.IS_STOP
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
    forms = [(o.spelling, math.log(o.share), _describe_form(o)) for o in options]
    return Entry(content, atoms, features, kind, forms)


@lru_cache(maxsize=1 << 14)
def _describe_tag(
    upos: str, xpos: str, feats: str, deprel: str
) -> tuple[dict[str, str], list[str], int]:
    features = parse_feats(feats)
    relation = base_relation(deprel)
    kind = int(_KINDS.get(relation, 0))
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
        "deprel": deprel,
        "relation": relation,
        "feats": feats,
        "verbform": features.get("VerbForm", "") + features.get("Mood", ""),
        **{n.lower(): features.get(n, "") for n in ("Number", "Person", "Gender", "Case")},
        "prontype": features.get("PronType", ""),
    }
    # A tag made of morphemes' tags says most in its parts.
    parts = xpos.split("+")
    listed = [f"{name}={value}" for name, value in features.items()]
    return atoms, listed + ([parts[0] + "+", "+" + parts[-1]] if parts[1:] else []), int(kind)


def _describe_form(option: Option) -> dict[str, str]:
    text = option.text
    # Letters that mislead about the sound must not speak for the words that they describe truly.
    start = f"*{option.onset}" if option.is_belied else ""
    return {
        "text": text,
        "edit": option.edit,
        "first1": start or unicodedata.normalize("NFD", text[0])[0],
        "first2": start or text[:2],
        "first3": start or text[:3],
        "last1": text[-1],
        "last2": text[-2:],
        "onset": option.onset,
        "outline": outline(option.spelling),
        **option.analysis,
        "odds": str(min(int(-2 * math.log(option.share) + 0.8), 9)),
        "evidence": option.evidence,
        "attested": option.attested,
    }
