"""What an English noun's words call for: its number, its article, and the shape of a measure."""

import re
from functools import lru_cache

from treesay.compose.measures import DATE, MEASURE
from treesay.compose.parts import has_flag, innermost
from treesay.compose.phrase import Part, Phrase
from treesay.core.errors import TreeError, doubt
from treesay.core.tree import UNKNOWN
from treesay.inflect.overrides import Overrides
from treesay.inflect.tags import Tag
from treesay.lang.en import numerals, units, word_classes
from treesay.lang.en.closed_class import INDEFINITES, SINGULAR_DETERMINERS
from treesay.lang.en.exceptions import PLURAL_NOUNS
from treesay.lang.en.morphology import Morphology

_PLURAL = Tag("NOUN", UNKNOWN, "Number=Plur")
_FOR_MASS = {"many": "much", "few": "little", "fewer": "less"}
_ANY_AMOUNT = frozenset(["a lot of", "lots of", "plenty of"])
_HYPHENATED = re.compile(r"[\d,.]+|[a-z -]+", re.IGNORECASE)


def completed(noun: Phrase, morphology: Morphology, overrides: Overrides) -> Phrase:
    """The noun with the number, the article and the modifiers that English calls for."""
    if _is_plain(noun, morphology):
        return noun if noun.definite is None else _with_article(noun, is_countable=True)
    if number := _plain_count(noun, morphology):
        return noun.but(features={"Number": number, **noun.features})
    if noun.parts or "owner" in noun.roles:
        noun = _with_owner(noun)
        noun = _with_counts(noun)
    if (other := _as_other_kind(noun)) is not None:
        return other
    head = morphology.split(noun.word, "plural")[1]
    is_mass = word_classes.is_mass(head) and not (noun.form or units.is_unchanging(head))
    if is_mass and not overrides.own_form(head.lower(), _PLURAL):
        return _uncounted(noun, head)
    if "Number" not in noun.features and (_is_counted(noun) or _is_plural(head, morphology)):
        noun = noun.but(features={"Number": "Plur", **noun.features})
    if noun.parts and numerals.is_scale(noun.word) and _counts(noun):
        noun = noun.but(form=noun.word)  # Two dozen.
    return noun if noun.definite is None else _with_article(noun, is_countable=True)


def _is_plain(noun: Phrase, morphology: Morphology) -> bool:
    """Whether a noun is an ordinary one, with at most an article, adjectives and prepositions."""
    for part in noun.parts:
        if isinstance(part, Phrase):
            if part.kind not in ("adjective", "prep"):
                return False
        elif not str(part).isalpha() or numerals.number_of(part):
            return False
    has_article = not noun.roles or noun.roles.get("det") in ("the", "a")
    return has_article and _is_ordinary(noun.word, morphology)


def _plain_count(noun: Phrase, morphology: Morphology) -> str | None:
    """The number of an ordinary noun that has nothing but a count: *3 goals*."""
    count = noun.parts[0] if len(noun.parts) == 1 else None
    if not isinstance(count, Phrase) or count.kind != "number":
        return None
    is_bare = not noun.roles and noun.definite is None
    return _number(count, False) if is_bare and _is_ordinary(noun.word, morphology) else None


@lru_cache(maxsize=1 << 14)
def _is_ordinary(word: str, morphology: Morphology) -> bool:
    is_closed = word in INDEFINITES or word in SINGULAR_DETERMINERS or numerals.number_of(word)
    is_special = is_closed or word_classes.is_mass(word) or _is_plural(word, morphology)
    return word.isalpha() and not is_special


def as_attribute(modifier: Phrase) -> Phrase:
    """A noun's modifier, as one word if it is a measure: *10-minute*, *9-year-old*."""
    if modifier.kind == "noun" and (text := _measure(modifier)):
        return modifier.but(kind="number", word=text, parts=(), features={}, form=None)
    if modifier.kind == "adjective" and len(modifier.parts) == 1 and not modifier.features:
        [part] = modifier.parts
        if isinstance(part, Phrase) and part.kind == "noun" and (text := _measure(part)):
            text += ("-" if " " not in text else " ") + modifier.word
            return modifier.but(word=text, form=text, parts=())
    return modifier


def _measure(noun: Phrase) -> str | None:
    """A count and its unit, as they are written before another noun."""
    counts = _counts(_with_counts(noun))
    if len(counts) != 1 or len(noun.parts) != 1 or noun.roles:
        return None
    count, unit = counts[0].word, noun.word
    is_bare = units.is_symbol(unit) or re.fullmatch("per ?cent", unit)
    if is_bare or not _HYPHENATED.fullmatch(count):
        return f"{count} {unit}"
    return f"{count} {unit}".replace(" ", "-")


def _with_counts(noun: Phrase) -> Phrase:
    """The noun with the strings that count it as numbers. A year counts nothing."""
    if not any(map(_is_count, noun.parts)):
        return noun
    parts = (Phrase("number", str(part)) if _is_count(part) else part for part in noun.parts)
    return noun.but(parts=tuple(parts))


def _is_count(part: Part) -> bool:
    if not isinstance(part, str):
        return False
    if part[0].isalpha() and "-" not in part:
        return bool(numerals.number_of(part))
    return numerals.is_range(part) or bool(numerals.number_of(part) and not numerals.is_year(part))


def _counts(noun: Phrase) -> list[Phrase]:
    phrases = (part for part in noun.parts if isinstance(part, Phrase))
    parts = (p.parts[-1] if p.kind == "coordination" else p for p in phrases)
    return [part for part in parts if isinstance(part, Phrase) and part.kind == "number"]


def _is_counted(noun: Phrase) -> bool:
    """Whether its words make it plural. After *a* a number is a label: *a 3 wood*."""
    det = str(noun.roles.get("det", "")).lower()
    if det in SINGULAR_DETERMINERS or numerals.number_of(det) == "Plur" or numerals.is_range(det):
        return True
    words = [det, *(part for part in noun.parts if isinstance(part, str))]
    if det in ("enough", "more", "most") or not _ANY_AMOUNT.isdisjoint(words):
        return not word_classes.may_be_mass(noun.word) and not word_classes.is_mass(noun.word)
    counts = _counts(noun)
    if det in ("a", "an") or (noun.definite is False and not counts):
        return any(
            count.word in ("few", "many") or numerals.is_scale(count.word) for count in counts
        )
    is_determined = bool(noun.roles or noun.definite is not None)
    return any(_number(count, is_determined) == "Plur" for count in counts)


def _number(count: Phrase, is_determined: bool) -> str | None:
    if MEASURE in count.flags:
        return None
    number = count.features.get("Number") or numerals.number_of(count.word)
    return number or ("Plur" if not is_determined and numerals.is_range(count.word) else None)


def _is_plural(head: str, morphology: Morphology) -> bool:
    """Whether a noun is plural as it stands: *police*; or *mice*, which is no lemma."""
    is_form = head.islower() and morphology.is_inflected(head, "noun")
    is_form = is_form and head not in morphology.exceptions["plural"]  # A species.
    return head in PLURAL_NOUNS or (is_form and not units.is_unchanging(head))


def _as_other_kind(noun: Phrase) -> Phrase | None:
    """The pronoun or the number that was given as a noun: *something cheap*, *two of them*."""
    if noun.roles or noun.definite is not None or noun.form:
        return None
    if noun.word in INDEFINITES or (noun.word in SINGULAR_DETERMINERS and noun.parts):
        adjectives = tuple(part for part in noun.parts if isinstance(part, str) and part != "else")
        others = [part for part in noun.parts if part not in adjectives]
        joined = [Phrase("coordination", "and", adjectives)] if adjectives else []
        return noun.but(kind="pronoun", parts=(*joined, *others))
    is_number = numerals.number_of(noun.word) and not noun.features and not _counts(noun)
    return noun.but(kind="number") if is_number else None


def _uncounted(noun: Phrase, head: str) -> Phrase:
    """A mass noun, with no *a* and no plural. One that is counted comes in *pieces*."""
    det = str(noun.roles.get("det", "")).lower()
    roles, parts = dict(noun.roles), tuple(map(_for_mass, noun.parts))
    if det in ("a", "an") and not any(count.word == "few" for count in _counts(noun)):
        del roles["det"]
    elif det:
        roles["det"] = SINGULAR_DETERMINERS.get(det) or _for_mass(roles["det"])
    mass = noun.but(roles=roles, parts=parts, features={**noun.features, "Number": "Sing"})
    if det not in ("a", "an") and _is_counted(mass):
        if not word_classes.comes_in_pieces(head):
            plural = noun.but(features={"Number": "Plur", **noun.features})
            return _with_article(plural, is_countable=True)  # Two lemonades.
        others = tuple(part for part in parts if part not in _counts(mass))
        of = Phrase("prep", "of", (Phrase("noun", noun.word, others),))
        pieces = noun.but(word="piece", parts=(*_counts(mass), of), features={"Number": "Plur"})
        return _with_article(pieces, is_countable=True)
    if noun.features.get("Number") == "Plur":
        doubt(noun.word, "it has no plural in everyday use", "leave plural= out, or use with_forms")
    return _with_article(mass, is_countable=False)


def _for_mass(part: Part) -> Part:
    """*Much* for *many*, and *little* for *few*."""
    text = part.word if isinstance(part, Phrase) else str(part)
    start, space, last = text.rpartition(" ")
    if last not in _FOR_MASS:
        return part
    text = start + space + _FOR_MASS[last]
    return part.but(word=text) if isinstance(part, Phrase) else text


def _with_article(noun: Phrase, is_countable: bool) -> Phrase:
    """The noun with the determiner that `definite=` stands for. A plural or a count has no *a*."""
    if noun.definite is None:
        return noun
    roles = dict(noun.roles)
    if not noun.definite and "owner" in roles:
        remedy = 'leave one out, or use prep("of", ...)'
        raise TreeError(noun.word, "an owner makes an English noun definite", remedy)
    is_counted = any(_number(count, is_determined=True) for count in _counts(noun))
    if noun.definite and "owner" not in roles:
        roles["det"] = "the"
    elif is_countable and not (
        noun.definite or is_counted or noun.features.get("Number") == "Plur"
    ):
        roles["det"] = "a"
    return noun.but(roles=roles, definite=None)


def _with_owner(noun: Phrase) -> Phrase:
    """The noun with a heavy owner after *of*."""
    owner = noun.roles.get("owner")
    parts = innermost(owner).parts if isinstance(owner, Phrase) else ()
    is_heavy = any(isinstance(p, Phrase) and p.kind in ("apposition", "relative") for p in parts)
    if owner and (is_heavy or has_flag(owner, DATE)):
        of = Phrase("prep", "of", (owner,))
        return noun.but(parts=(*noun.parts, of), roles={"det": "the"}, definite=None)
    return noun
