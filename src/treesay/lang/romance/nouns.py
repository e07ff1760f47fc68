"""Romance noun phrases: their number, their articles and possessives, and an adjective's side."""

import re
from functools import partial

from treesay.compose.nodes import Node
from treesay.compose.parts import word_of
from treesay.compose.phrase import Phrase
from treesay.core.errors import TreeError, doubt
from treesay.lang.romance import compounds
from treesay.lang.romance.agreement import dependents
from treesay.lang.romance.fields import NounPhrase
from treesay.lang.romance.phrases import PhraseGrammar, function_words, is_cardinal, is_plural
from treesay.lang.romance.tables import GAP, Nouns
from treesay.lang.und import counts

_MOSTLY_BEFORE = 0.75  # An adjective precedes its noun if this share of its uses do.


def build_noun(grammar: PhraseGrammar, phrase: Phrase) -> Node:
    """The node of a noun or a name, with its determiners and its modifiers."""
    nouns = grammar.language.nouns
    node = Node(phrase.word, "NOUN" if phrase.kind == "noun" else "PROPN", dict(phrase.features))
    node.pin = phrase.word if phrase.kind == "name" else phrase.form
    det = str(phrase.roles.get("det", "")).lower()
    det = grammar.language.spelling.plain(det, "DET") if det else det
    parts, predeterminer = [], None
    is_bare = not phrase.definite and "owner" not in phrase.roles
    if " " in det and nouns.paradigm(det.split()[0]) == nouns.universal:
        predeterminer, det = det.split(maxsplit=1)
    elif det and nouns.paradigm(det) != nouns.indefinite and (count := _as_count(grammar, det)):
        parts, det = [count], ""
    for part in phrase.parts:
        if not isinstance(part, str):
            parts.append(grammar.phrase(part, "adjective"))
        elif nouns.paradigm(part) == nouns.universal:
            predeterminer = part
        elif part in nouns.adjectival_cardinals and _leaves_no_count(grammar, phrase, part):
            parts.append(Phrase("adjective", part))
        elif count := _as_count(grammar, part):
            parts.append(count)
        elif is_quantifier(nouns, part) and is_bare and not det:
            det = part
        else:
            parts.append(grammar.phrase(part, "adjective"))
    items = (grammar.phrase(p.parts[-1]) if p.kind == "coordination" else p for p in parts)
    _count(grammar, node, det, [item for item in items if item.kind == "number"])
    comparatives = {new for old, new in grammar.language.comparison.irregular.items() if new != old}
    for part in sorted(parts, key=lambda part: part.kind != "number"):
        if phrase.definite and part.word in comparatives and not part.roles:  # *O maior rio*.
            part = part.but(features={"Degree": "Sup", **part.features})
        grammar.add_part(node, part)
    definite = phrase.definite
    if nouns.paradigm(det) in (nouns.universal, nouns.both) and node.features["Number"] == "Plur":
        predeterminer, det, definite = det, "", True
    if predeterminer:
        node.add(_determiner(nouns, node, predeterminer), "det", NounPhrase.PREDETERMINER)
    _determine(grammar, node, phrase, det, definite)
    _link_scale(grammar, node)
    return node


def _as_count(grammar: PhraseGrammar, text: str) -> Phrase | None:
    """A text as a numeral, if it is one. The *de* of *des milliers de* is added again later."""
    count = text.removesuffix(f" {grammar.language.nouns.of}")
    return Phrase("number", count) if is_cardinal(grammar.language, count) else None


def _leaves_no_count(grammar: PhraseGrammar, noun: Phrase, word: str) -> bool:
    """Whether a noun's other words show that this one is no numeral: *une voiture neuve*."""
    nouns, det = grammar.language.nouns, word_of(noun.roles.get("det", ""))
    others = noun.but(parts=tuple(part for part in noun.parts if part != word))
    is_indefinite = noun.definite is False or nouns.paradigm(det) == nouns.indefinite
    if is_indefinite or counts.is_counted(others, partial(is_cardinal, grammar.language)):
        return True
    if (noun.roles or noun.definite) and "Number" not in noun.features:
        doubt(word, "it is taken for a numeral", f"give adjective({word!r}), or plural=True")
    return noun.features.get("Number") == "Sing"


def is_quantifier(nouns: Nouns, text: str) -> bool:
    return nouns.paradigm(text) in nouns.quantifiers or text.endswith(f" {nouns.of}")


def _count(grammar: PhraseGrammar, node: Node, det: str, numerals: list[Phrase]) -> None:
    """Give a noun the number that its words call for, unless it was given one."""
    nouns, inflector = grammar.language.nouns, grammar.realiser.inflector
    row = nouns.determiners.get(nouns.paradigm(det) or "", ())
    is_counted = any(is_plural(grammar.language, numeral) for numeral in numerals)
    has_no_singular = (
        node.upos == "NOUN"
        and node.lemma[-1] in nouns.plural_letters
        and inflector.is_listed(node.lemma, "NOUN")
        and not inflector.listed_forms(node.lemma, "NOUN", {"Number": "Sing"})
    )
    has_no_singular = has_no_singular or node.lemma in nouns.plural_only
    is_many = is_counted or has_no_singular or (det in row and det not in row[:2])
    node.features.setdefault("Number", "Plur" if is_many else "Sing")
    if node.upos == "PROPN" and det in row and det not in row[:2]:
        node.features["Number"] = "Plur"
    if node.upos == "PROPN" and det in row[1:] and (det in row[::2]) != (det in row[1::2]):
        node.features.setdefault("Gender", "Masc" if det in row[::2] else "Fem")
    if node.features["Number"] == "Plur" and node.lemma in nouns.feminine_plurals:
        node.features.setdefault("Gender", "Fem")
    for gender, lemmas in nouns.usual_genders.items():
        if node.upos == "NOUN" and node.lemma in lemmas:
            node.features.setdefault("Gender", gender)
    if node.upos == "NOUN" and " " in node.lemma and "Gender" not in node.features:
        head = compounds.head_of(node.lemma, grammar.language, inflector)
        node.features["Gender"] = inflector.gender(head) or "Masc"


def _determine(
    grammar: PhraseGrammar, node: Node, phrase: Phrase, det: str, definite: bool | None
) -> None:
    """Add the determiner or the article, and the possessor."""
    nouns, pronouns = grammar.language.nouns, grammar.language.pronouns
    possessive = None
    if "owner" in phrase.roles:
        owner = grammar.phrase(phrase.roles["owner"])
        if row := grammar.personal(owner):
            possessive = row.possessive
        else:
            node.add(grammar.after(nouns.of, owner, "nmod"), "nmod", NounPhrase.POSSESSOR)
            definite = definite is not False
    elif nouns.paradigm(det) in {row.possessive for row in pronouns.personal}:
        possessive, det = nouns.paradigm(det), ""
    if possessive:
        definite = _add_possessive(nouns, node, possessive, definite)
        if "owner" in phrase.roles:
            grammar.trace(owner, node.children[-1])
    elif not grammar.superlatives.isdisjoint(node.children):
        definite = True if definite is None and not det else definite
    if definite is not None:
        det = nouns.definite if definite else nouns.indefinite
    if nouns.paradigm(det) == nouns.indefinite:
        early = [
            c
            for c in node.children
            if c.deprel == "nummod" or c.lemma in nouns.no_indefinite_before
        ]
        det = "" if early else det
    if det:
        node.add(_determiner(nouns, node, det), "det", NounPhrase.DETERMINER)


def _link_scale(grammar: PhraseGrammar, noun: Node) -> None:
    """A word such as *million* takes *de*, and the determiners: *los dos millones de personas*."""
    language, determiners = grammar.language, dependents(noun, "det")
    indefinite = language.nouns.indefinite
    for numeral in dependents(noun, "nummod"):
        first, _, last = numeral.lemma.rpartition(" ")
        if not re.fullmatch(language.numerals.scales, last):
            continue
        of = Node(language.nouns.of, "ADP", pin=language.nouns.of)
        numeral.add(of, "fixed", NounPhrase.FIXED)
        is_one = first in language.nouns.singular_cardinals
        numeral.pin = last if is_one and determiners else numeral.pin
        gender = "Fem" if is_one and first == language.nouns.determiners[indefinite][1] else "Masc"
        for word in determiners:
            word.features |= {"Gender": gender, "Number": "Sing" if is_one else "Plur"}


def _add_possessive(nouns: Nouns, node: Node, lemma: str, definite: bool | None) -> bool | None:
    """Add a possessive, and return which article goes with it, if any."""
    is_modified = any(child.deprel == "amod" for child in node.children)
    place = NounPhrase.POSSESSIVE
    if definite is False and lemma in nouns.late_possessives:
        lemma, place = nouns.late_possessives[lemma], NounPhrase.LATE_POSSESSIVE
    elif definite is False and not nouns.possessive_takes_article:
        remedy = f"leave out definite=, or use prep({nouns.of!r}, noun(..., owner=...))"
        raise TreeError(node.lemma, "a possessive makes it definite", remedy)
    node.add(Node(lemma, "DET"), "det", place)
    if definite is False:
        return False
    is_bare = nouns.is_bare(node.lemma, node.features, lemma) and not is_modified
    return True if nouns.possessive_takes_article and not is_bare else None


def _determiner(nouns: Nouns, noun: Node, form: str) -> Node:
    """A determiner's node. One that is in no table is written as given."""
    if (lemma := nouns.paradigm(form)) is None:
        return function_words(form, "DET")
    if nouns.determiner(lemma, {"Number": noun.features["Number"]}) == GAP:
        fault = f"{form!r} cannot go with Number={noun.features['Number']}"
        raise TreeError(noun.lemma, fault, "change det= or plural=")
    article = {nouns.definite: "Def", nouns.indefinite: "Ind", nouns.partitive: "Ind"}.get(lemma)
    return Node(lemma, "DET", {"Definite": article, "PronType": "Art"} if article else {})


def adjective_field(grammar: PhraseGrammar, noun: Node, node: Node) -> NounPhrase | None:
    """An attributive adjective's place. Where usage is divided, None leaves it to the model."""
    nouns = grammar.language.nouns
    own = [child for child in node.children if child.deprel not in ("conj", "punct")]
    if any(child.deprel != "advmod" for child in own):
        return NounPhrase.HEAVY_ADJECTIVES
    if any(child.lemma not in nouns.light_adverbs for child in own):
        return NounPhrase.ADJECTIVES
    conjuncts = [child for child in node.children if child.deprel == "conj"]
    share = min(_share_before(grammar, one.lemma, noun.lemma) for one in (node, *conjuncts))
    is_usual = share >= max(_MOSTLY_BEFORE, nouns.postnominal_below)
    if is_usual or (node in grammar.superlatives and not node.children):
        return NounPhrase.EARLY_ADJECTIVES
    return NounPhrase.ADJECTIVES if share < nouns.postnominal_below or node.children else None


def _share_before(grammar: PhraseGrammar, lemma: str, noun: str) -> float:
    """The share of an adjective's uses that precede the noun. A rare one follows it."""
    language = grammar.language
    if (
        re.fullmatch(language.nouns.prenominal, lemma)
        or lemma in language.nouns.no_indefinite_before | language.nouns.quantifiers
    ):
        return 1
    listed = grammar.realiser.inflector.listed_forms
    forms = {lemma, *listed(lemma, "ADJ", {})}, {noun, *listed(noun, "NOUN", {})}
    return language.adjective_sides.share_before(*forms)
