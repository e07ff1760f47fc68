"""What a German or Dutch noun turns out to be: a numeral, a pronoun, a unit or a plain noun."""

import re
from functools import partial

from treesay.compose.parts import word_of
from treesay.compose.phrase import Part, Phrase
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.measures import CLOSE, GENITIVE, UNIT_NAME, GermanicMeasures
from treesay.lang.germanic.tables import Tables
from treesay.lang.und import counts


def is_cardinal(tables: Tables, text: str) -> bool:
    numerals = tables.numerals
    pattern = rf"{numerals.pattern}(?:\ (?:{numerals.scales}))?"
    return counts.is_count(text, numerals, lambda word: bool(re.fullmatch(pattern, word, re.X)))


def rewritten_noun(measures: GermanicMeasures, noun: Phrase) -> Phrase:
    """A noun as the kind of word that it is, with its modifiers as the language has them."""
    tables, numerals = measures.tables, measures.numerals
    is_numeral = partial(is_cardinal, tables)
    if "owner" in noun.roles and _may_pick(tables, noun.word):  # Zwei der Pumpen.
        noun = noun.but(parts=(*noun.parts, measures.stuff(noun.roles["owner"])), roles={})
    if not noun.parts:
        return noun
    is_bare = not noun.roles and noun.definite is None and noun.form is None
    lexis = measures.lexis
    if is_bare and not _is_common(lexis, noun) and (other := _as_other_kind(lexis, noun)):
        return other
    if counts.is_counted_symbol(noun, is_numeral):
        features = {"Gender": numerals.usual_unit_gender, **noun.features}
        return noun.but(form=noun.word, features=features)
    for part in noun.parts if is_bare else ():
        if isinstance(part, str) and part in tables.determiners and not is_numeral(part):
            noun = noun.but(parts=tuple(p for p in noun.parts if p != part), roles={"det": part})
            break
    if noun.form is None and counts.is_counted(noun, is_numeral):
        noun = _as_unit(tables, noun)
    if noun.word in tables.measures | numerals.units | numerals.containers:
        noun = noun.but(parts=tuple(map(_as_contents, noun.parts)))
    else:
        noun = counts.with_measures_after(numerals.of, noun, is_numeral)
    return counts.with_labels(noun, numerals, lambda s: Phrase("prep", numerals.by_score, (s,)))


def rewritten_name(lexis: Lexis, name: Phrase) -> Phrase:
    """An article in lower case declines, and may open a plural: *die Schweiz*, *die Alpen*."""
    tables, (first, _, rest) = lexis.tables, name.word.partition(" ")
    if "det" in name.roles:
        first, rest = word_of(name.roles["det"]), name.word
    article = tables.determiners[tables.definite]
    if tables.determiners.get(first) is not article or not rest[:1].isupper() or name.flags:
        return name
    may_be_plural = first == article.forms["Nom", "Plur"] or lexis.is_plural_only(rest)
    if may_be_plural and "Gender" not in name.features and lexis.is_plural_name(rest):
        name = name.with_features(Number="Plur")
    return name.but(word=rest, roles={"det": first}) if tables.has_case else name


def _is_common(lexis: Lexis, noun: Phrase) -> bool:
    """Whether a count or a plural shows that a noun is no function word: *3 Millionen*."""
    word, is_numeral = noun.word, partial(is_cardinal, lexis.tables)
    if not (counts.is_counted(noun, is_numeral) or noun.features.get("Number") == "Plur"):
        return False
    if not is_numeral(word):
        return lexis.is_noun(word)
    is_feminine = word in lexis.listed_forms(word, "NOUN", Number="Sing", Gender="Fem")
    is_scale = bool(re.fullmatch(lexis.tables.numerals.scales, word))
    return is_scale and (is_feminine or word in lexis.tables.measures)


def _may_pick(tables: Tables, word: str) -> bool:
    """Whether a word can say how many of a whole are meant."""
    return is_cardinal(tables, word) or word in tables.determiners or word in tables.partitives


def _as_other_kind(lexis: Lexis, noun: Phrase) -> Phrase | None:
    """A numeral or a pronoun. One of several has their gender: *eine von den Pumpen*."""
    tables = lexis.tables
    word, whole = tables.partitives.get(noun.word, noun.word), _whole(noun)
    if whole and word in tables.other_pronouns and noun.word in tables.partitives:
        gender = whole.features.get("Gender")
        gender = lexis.gender(whole.word, gender) if whole.kind == "noun" else gender
        features = {"Gender": gender or "Masc", **noun.features}
        return noun.but(kind="pronoun", word=word, features=features)
    if is_cardinal(tables, word):
        return noun.but(kind="number")
    if word in {*tables.neuter_pronouns, *tables.plural_pronouns, *tables.other_pronouns}:
        return noun.but(kind="pronoun")
    if whole and (determiner := tables.determiners.get(word)):
        row = tables.pronoun(whole.word, whole.features)
        number = row.number if row else whole.features.get("Number", "Sing")
        is_one = word == tables.negative or (determiner.is_definite and not determiner.is_plural)
        features = {"Number": "Sing" if is_one else number, **noun.features}
        return noun.but(kind="pronoun", form=word, features=features)
    return None


def _whole(part: Phrase) -> Phrase | None:
    """The phrase that a numeral or a quantifier picks from."""
    for own in (p for p in part.parts if isinstance(p, Phrase)):
        if own.kind == "prep" or GENITIVE in own.flags:
            whole = own.parts[0] if own.kind == "prep" else own
            return whole if isinstance(whole, Phrase) else Phrase("pronoun", str(whole))
    return None


def _as_unit(tables: Tables, noun: Phrase) -> Phrase:
    """A counted noun of several words, with only its head left to inflect: *Meile pro Stunde*."""
    found = UNIT_NAME.fullmatch(noun.word)
    before, head, after = found.groups("") if found else ("", noun.word, "")
    if after:
        rest = Phrase("name", after, flags=frozenset(["literal"]))
        noun = noun.but(word=f"{before} {head}".strip(), parts=(*noun.parts, rest))
    if before and head in tables.measures:  # 50 vierkante meter.
        return noun.but(word=head, form=noun.word)
    return noun


def _as_contents(part: Part) -> Part:
    is_noun = isinstance(part, Phrase) and part.kind == "noun" and GENITIVE not in part.flags
    return part.with_flags(CLOSE) if isinstance(part, Phrase) and is_noun else part
