"""Tags, features, relations and MISC items in standard spelling. Other schemes' labels are kept."""

import re
from collections.abc import Sequence
from functools import lru_cache

from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN, Word
from treesay.core.ud import join_feats
from treesay.formats.limits import MAX_WORD, check_word
from treesay.schemes import penn


def _by_lower(names: str) -> dict[str, str]:
    return {name.lower(): name for name in names.split()}


_UPOS = _by_lower("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X")
UD_TAGS = frozenset(_UPOS.values())

_FEATURES = _by_lower(
    "Abbr AdpType AdvType Animacy Aspect Case Clitic Clusivity ConjType Definite Degree Deixis "
    "DeixisRef Echo Evident ExtPos FocusType Foreign Gender Hyph InflClass Mood NameType NounClass "
    "NounType NumForm NumType Number PartType Person Polarity Polite Poss PrepCase PronType "
    "PunctSide PunctType Reflex Style Subcat Tense Typo Variant VerbForm VerbType Voice"
)
_OWN_FEATURES = _by_lower("lin original_id num partic quoted bracket")
_COMPOUND_VALUES = _by_lower(
    "CauPass CndPot DesPot GenNec GenNecPot GenPot NecPot PartFut PartPast PartPres"
)
_MISC = _by_lower(
    "SpaceAfter SpacesAfter SpacesBefore CorrectForm CorrectSpaceAfter TokenRange original_id "
    "lin pin"
)
# Universal Dependencies', and those of its first version, Stanford's parser and spaCy.
_RELATIONS = _by_lower(
    "_ acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse "
    "dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis "
    "punct reparandum root vocative xcomp "
    "acomp agent attr auxpass csubjpass dative dobj intj mwe neg nn npadvmod nsubjpass pcomp pobj "
    "poss preconj predet prep quantmod rcmod relcl"
)
_ONLY_PENN = ("NN", "VB", "PRP", "JJ", "DT", "RB", "UH", "CD")
_ATTRIBUTE = re.compile(r"(?:^|\|)(?:num=(?:sg|pl)|partic=p)")
INTEGER = re.compile(r"[+-]?[0-9]{1,9}")
_NOT_FEATURES = ("lin", "original_id")
_FEATS_REMEDY = "write Name=Value|Name=Value, or pass --format conllx for a file in CoNLL-X"


def standard(words: list[Word], given_feats: Sequence[str]) -> list[Word]:
    """A sentence's words with standard labels. `given_feats` are their FEATS cells as written."""
    if not words:
        return words
    ids, lemmas, coarse, fine, feats, heads, deprels = zip(*words, strict=True)
    if _is_standard(coarse, fine, given_feats, deprels):
        return words
    tags = xpos(fine)
    columns = [*map(upos, coarse)], tags, _attributes(given_feats, feats, tags)
    return list(map(Word, ids, lemmas, *columns, heads, relations(deprels)))


def _is_standard(*columns: Sequence[str]) -> bool:
    _, fine, feats, deprels = map("\t".join, columns)
    is_cased = fine == fine.upper() and deprels == deprels.lower()
    return is_cased and UD_TAGS.issuperset(columns[0]) and "tense=p" not in feats


def upos(tag: str) -> str:
    return _UPOS.get(tag.lower(), tag)


def xpos(tags: Sequence[str]) -> Sequence[str]:
    """A sentence's tags, in capitals if they are then the Penn Treebank's."""
    capitals = [tag.upper() for tag in tags]
    is_penn = all(tag in penn.UPOS or tag == UNKNOWN for tag in capitals)
    return capitals if is_penn and any(tag.startswith(_ONLY_PENN) for tag in capitals) else tags


def relations(deprels: Sequence[str]) -> Sequence[str]:
    """A sentence's relations in lower case, unless of another scheme, as `OBJ` beside `SBJ` is."""
    if (joined := "".join(deprels)) == joined.lower():
        return deprels
    if all(d == d.lower() or d.lower().partition(":")[0] in _RELATIONS for d in deprels):
        return [deprel.lower() for deprel in deprels]
    return deprels


def feature(name: str, value: str) -> tuple[str, str]:
    key, value = name.strip().lower(), value.strip()
    if key in _OWN_FEATURES:
        is_own = key in ("lin", "original_id") or value.lower() in ("sg", "pl", "past", "pres")
        return (key, value.lower()) if is_own else (name.strip(), value)
    base, bracket, layer = key.partition("[")
    if base not in _FEATURES:
        return name.strip(), value
    values = [_value(base, one.strip()) for one in value.split(",")]
    return _FEATURES[base] + bracket + layer, ",".join(sorted(values, key=str.lower))


def _value(name: str, value: str) -> str:
    if name == "extpos":
        return upos(value)
    is_standard = value[:1].isupper() and not value.isupper()
    return _COMPOUND_VALUES.get(value.lower(), value if is_standard else value.capitalize())


def _attributes(given: Sequence[str], feats: Sequence[str], tags: Sequence[str]) -> Sequence[str]:
    """`feats` with the 2011 task's `tense` put back, where the sentence is in that task's style."""
    tensed = [i for i, cell in enumerate(given) if "tense=p" in cell]
    if not (tensed and (any(map(_ATTRIBUTE.search, feats)) or tags[tensed[0]] == "VB")):
        return feats
    return [f.replace("Tense=P", "tense=p") if i in tensed else f for i, f in enumerate(feats)]


def _misc_item(item: str) -> str:
    name, equals, value = item.partition("=")
    if not equals or (known := _MISC.get(name.strip().lower())) is None:
        return item
    return f"{known}={value.strip().capitalize() if known.endswith('SpaceAfter') else value}"


# The helpers below see a cell alone, so that they can be cached; the caller adds the place.


@lru_cache(maxsize=1 << 14)
def split_feats(cell: str) -> tuple[str, int | None]:
    """The morphological features in UD's order and case, and the order hint if there is one."""
    if cell == UNKNOWN:
        return cell, None
    if len(cell) > MAX_WORD:
        raise TreeError("", f"the features pass the limit of {MAX_WORD:,} characters", "cut them")
    pairs = [feature(*item.partition("=")[::2]) for item in cell.split("|")]
    if not all(name and value for name, value in pairs):
        raise TreeError("", f"{cell!r} is not a list of features", _FEATS_REMEDY)
    if len(features := dict(pairs)) < len(pairs):
        raise TreeError("", f"{cell!r} gives a feature twice", "keep one value")
    hint = parse_hint(features["lin"]) if "lin" in features else None
    return join_feats({k: v for k, v in features.items() if k not in _NOT_FEATURES}), hint


def parse_hint(value: str) -> int:
    if not INTEGER.fullmatch(value := value.strip()):
        fault = f"lin={value[:20]} is not an order hint"
        raise TreeError("", fault, "write lin=-1, lin=+2 and so on")
    return int(value)


def standard_misc(cell: str) -> str:
    if cell == "SpaceAfter=No":
        return cell
    return "|".join(map(_misc_item, cell.split("|")))


def misc_constraints(cell: str, hint: int | None) -> tuple[int | None, str | None]:
    pin = None
    for item in cell.split("|"):
        if item.startswith("lin="):
            given = parse_hint(item.removeprefix("lin="))
            if hint not in (None, given):
                raise TreeError("", "the word has two different order hints", "keep one")
            hint = given
        elif item.startswith("pin="):
            check_word("", pin := item.removeprefix("pin="))
    return hint, pin
