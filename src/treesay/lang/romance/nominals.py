"""What a Romance noun or name turns out to be: a numeral, a pronoun, a unit or a plain noun."""

import re
from functools import partial

from treesay.compose.parts import innermost
from treesay.compose.phrase import Part, Phrase
from treesay.lang.romance.measures import RomanceMeasures, cardinal_form
from treesay.lang.romance.nouns import is_quantifier
from treesay.lang.romance.phrases import PhraseGrammar, is_cardinal
from treesay.lang.und import counts


def rewritten_noun(grammar: PhraseGrammar, noun: Phrase) -> Phrase:
    """A noun as the kind of word that it is, with *de* before each measure that describes it."""
    language, is_numeral = grammar.language, partial(is_cardinal, grammar.language)
    if not noun.parts:
        return noun
    is_bare = not noun.roles and noun.definite is None and noun.form is None
    if is_bare and not _is_common(grammar, noun) and (other := _as_other_kind(grammar, noun)):
        return other
    if counts.is_counted_symbol(noun, is_numeral):
        return noun.but(form=noun.word, features={"Gender": "Masc", **noun.features})
    if is_bare and " " in noun.word and noun.word.split()[0] in language.nouns.linking_words:
        return RomanceMeasures(language).as_share(noun)  # 5 por ciento.
    noun = RomanceMeasures(language).with_dimensions(noun, grammar.is_measure)
    noun = counts.with_measures_after(language.nouns.of, noun, is_numeral)
    return counts.with_labels(noun, language.numerals, lambda score: score)


def rewritten_name(grammar: PhraseGrammar, name: Phrase) -> Phrase:
    """An article in lower case shows a name's gender and number: *les Pays-Bas*."""
    language, (first, _, rest) = grammar.language, name.word.partition(" ")
    plain, definite = language.spelling.plain(first, "DET"), language.nouns.definite
    is_article = language.nouns.paradigm(plain) == definite and rest[:1].isupper()
    if not is_article or name.roles or name.flags:
        return name
    gender = {"Gender": "Masc"} if first == definite else {}  # As det=, that form would show none.
    return name.but(word=rest, roles={"det": first}, features={**gender, **name.features})


def _is_common(grammar: PhraseGrammar, noun: Phrase) -> bool:
    """Whether a count or a plural shows that a noun is no function word: *3 personnes*."""
    language, word = grammar.language, noun.word
    for part in (innermost(grammar.phrase(part, "adjective")) for part in noun.parts):
        is_amount = is_cardinal(language, part.word) or is_quantifier(language.nouns, part.word)
        if part.kind == "number" or (part.kind != "prep" and is_amount):
            return True
    possessives = [row.possessive for row in language.pronouns.personal]
    is_scale = bool(re.fullmatch(language.numerals.scales, word))
    has_plural = is_scale or word in possessives or word in language.negation.words
    return has_plural and noun.features.get("Number") == "Plur"


def _as_other_kind(grammar: PhraseGrammar, noun: Phrase) -> Phrase | None:
    """A numeral or a pronoun. It has the gender of those that it picks from: *duas das bombas*."""
    language, word = grammar.language, noun.word
    nouns, own = language.nouns, language.pronouns.features_of(word)
    whole = _whole(grammar, noun.parts)
    gender = {"Gender": whole["Gender"]} if whole else {}
    if is_cardinal(language, word):
        features = {"Gender": "Masc", **gender, **noun.features}
        if features["Gender"] == "Fem":
            word = cardinal_form(language.numerals, word, "Fem")
        return noun.but(kind="number", word=word, features=features)
    if whole and (lemma := nouns.paradigm(word)):
        is_plural = word in nouns.determiners[lemma][2:]
        number = whole["Number"] if lemma in nouns.amounts else "Plur" if is_plural else "Sing"
        features = {**gender, "Number": number, **noun.features}
        return noun.but(kind="pronoun", word=lemma, features=features)
    if word in nouns.amounts:
        return noun.but(form=word, features={"Gender": "Masc", **noun.features})
    is_negative = word in language.negation.words and grammar.vocabulary.uses(word)["PRON"]
    return noun.but(kind="pronoun") if own or is_negative else None


def _whole(grammar: PhraseGrammar, parts: tuple[Part, ...]) -> dict[str, str] | None:
    """The gender and number of the phrase after a partitive's preposition."""
    inner = (grammar.phrase(p.parts[0]) for p in map(grammar.phrase, parts) if p.kind == "prep")
    if (whole := next(inner, None)) is None:
        return None
    row = grammar.personal(whole)
    features = {"Number": "Sing", **(row.features if row else whole.features)}
    if whole.kind == "noun" and "Gender" not in features:
        features["Gender"] = grammar.realiser.inflector.gender(whole.word) or "Masc"
    return {"Gender": "Masc", **features}
