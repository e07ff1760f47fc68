"""Adding and removing the negation of a parsed German or Dutch clause."""

import re
from collections.abc import Iterator

from treesay.compose.nodes import Node
from treesay.core.ud import base_relation, join_feats
from treesay.lang.germanic import syntax
from treesay.lang.germanic.fields import Clause, middle_field
from treesay.lang.germanic.government import governed_case
from treesay.lang.germanic.tables import column
from treesay.lang.germanic.transform.clause import GermanicClause
from treesay.lang.germanic.transform.slips import determiner_of
from treesay.lang.germanic.verb_group import negatable
from treesay.lang.und.mass_nouns import is_mass
from treesay.lang.und.transform.clause import find_phrase, substitute

_OF_PREDICATE = ("det", "amod", "case", "nummod", "nmod", "compound", "flat", "fixed", "appos")
_ENDING = re.compile("e[mnrs]?$")


def set_negated(clause: GermanicClause, negated: bool) -> None:
    words = list(_negative_words(clause))
    if negated and not words:
        _negate(clause)
    elif words and not negated:
        _affirm(clause, words)


def _negative_words(clause: GermanicClause) -> Iterator[Node]:
    """The words that negate the clause, and not just an attribute or a contrast in it."""
    tables, wording = clause.tables, clause.wording
    forms = {*tables.determiners[tables.negative].forms.values(), *tables.negation.affirmatives}
    added = [node for node in clause.head.children if clause.is_afterthought(node)]
    others = {word for node in added for word in node.walk()}
    for node in (node for node in clause.words() if node not in others):
        head = wording.heads.get(node)
        is_inside = head and head is not clause.head and syntax.is_attribute(head)
        is_contrast = any(word.pin == "," for word in wording.before(node)[:1]) and (
            head is not None and head is not clause.head and head.deprel == "conj"
        )
        is_inside = (is_inside or is_contrast) and node.pin == tables.negator
        is_nor = node.upos == "CCONJ" and tables.correlatives.get(node.pin or "") in forms
        if (node.pin in forms | {tables.negator} and not is_inside) or is_nor:
            yield node


def _negate(clause: GermanicClause) -> None:
    wording, tables = clause.wording, clause.tables
    clause.check_whole()
    negation, changed = tables.negation, []
    for node in clause.middle_field()[1]:
        new, head = negation.negatives.get(node.pin or ""), wording.heads.get(node)
        if new in negation.companions:
            changed.append(node)  # Only if the negation comes next: *noch nicht*.
        elif new is not None and head in clause.coherent():
            substitute(wording, [node], new)
            if new:
                return
    still = _still(clause)
    wording.remove(still)
    start, middle = clause.middle_field()
    negator = next((noun for noun in _indefinites(clause, middle) if _merge(clause, noun)), None)
    if negator is None:
        before = _negator_s_place(clause, middle)
        negator = Node(tables.negator, "PART", {"Polarity": "Neg"}, tables.negator, "advmod")
        wording.add(negator, clause.head, before or [start, *middle][-1], after=before is None)
    if still:
        more = Node(tables.adverbials.any_more, "ADV", {}, tables.adverbials.any_more, "advmod")
        is_fronted = wording.at(negator) < wording.at(start)  # *Niemand ist mehr da*.
        wording.add(more, clause.head, start if is_fronted else negator, after=True)
    for node in changed:
        if set(wording.after(node)[:1]).intersection(_negative_words(clause)):
            substitute(wording, [node], negation.negatives[node.pin or ""])


def _still(clause: GermanicClause) -> list[Node]:
    """The word for *still*, whose negation is *no longer*. Not that of *noch besser*."""
    tables, middle = clause.tables, clause.middle_field()[1]
    phrases = [phrase for phrase in tables.negation.companions if " " in phrase]
    kept = {word for phrase in phrases for run in find_phrase(middle, phrase) for word in run}
    for word, after in zip(middle, [*middle[1:], None], strict=False):
        if word.pin != tables.negation.companions[tables.adverbials.any_more] or word in kept:
            continue
        is_increase = after and (after.upos == "NUM" or after.features.get("Degree") == "Cmp")
        is_increase = is_increase or (after and after.pin in tables.negation.increases)
        if word.deprel == "advmod" and not (word.children or is_increase):
            return [word]
    return []


def _indefinites(clause: GermanicClause, middle: list[Node]) -> Iterator[Node]:
    """The phrases that the builder would negate; and a subject that follows its verb."""
    for head in clause.coherent():
        found = list(negatable(head, clause.tables))
        subject = clause.own_subject if head is clause.head else None
        is_late = subject in middle and not syntax.dependents(head, "obj")
        if subject and (is_late or subject.pin in clause.tables.negative_pronouns):
            found.insert(0, subject)
        for node in found:
            if node in middle or node is subject:
                yield node


def _merge(clause: GermanicClause, noun: Node) -> bool:
    """Put the negation into a phrase, if it can take it: *kein Auto*, *niemand*."""
    wording, tables = clause.wording, clause.tables
    for positive, negative in tables.negative_pronouns.items():
        is_nominalised = noun.upos == "ADJ" or clause.lexis.is_adjectival(noun.lemma.title())
        for word in (noun, *noun.children) if is_nominalised else (noun,):  # *Etwas Neues*.
            if _ENDING.sub("", word.pin or "") == positive and word.upos != "ADV":
                substitute(wording, [word], negative + (word.pin or "").removeprefix(positive))
                return True
    own = [n for n in noun.children if base_relation(n.deprel) in _OF_PREDICATE]
    before = sorted((w for n in own for w in n.walk()), key=wording.at)
    before = [word for word in before if wording.at(word) < wording.at(noun)]
    first, second, *_ = [*before, noun, noun]
    adverbs = syntax.dependents(noun, "advmod") if noun is not clause.head else []
    is_focused = any(word.pin in tables.adverbials.other for word in adverbs)  # *Nur Wasser*.
    is_language = noun.deprel == "obj" and clause.lexis.listed_forms(noun.pin or "", "ADJ")
    is_common = noun.upos == "NOUN" or (noun.upos == "PROPN" and is_language)
    if not is_common or syntax.dependents(noun, "nummod", "case") or is_focused:
        return False
    is_title = any(n.upos == "PROPN" for n in syntax.dependents(noun, "appos", "flat"))
    is_article = first.pin in tables.determiners[tables.indefinite].forms.values()
    if is_article and f"{first.pin} {second.pin}" not in tables.determiners:
        first.lemma, first.features = tables.negative, _without_article(first)
        wording.write(first, tables.negative + (first.pin or "").removeprefix(tables.indefinite))
        return True
    is_counted = any(
        n.deprel != "amod" or n.lemma in tables.determiners for n in own if n in before
    )
    is_counted |= any(determiner_of(word, tables) for word in (*noun.children, first))
    if is_counted or is_title or noun.pin in tables.measures:
        return False
    values = _values(clause, noun)
    form = tables.determiners[tables.negative].forms[values["Case"], column(values)]
    wording.add(Node(tables.negative, "DET", dict(values), form, "det"), noun, first)
    _decline(clause, noun, "Mixed")
    return True


def _without_article(word: Node) -> dict[str, str]:
    return {k: v for k, v in word.features.items() if k not in ("Definite", "PronType", "NumType")}


def _values(clause: GermanicClause, noun: Node) -> dict[str, str]:
    """A noun's case, gender and number, which a parse may lack."""
    own, head = noun.features, clause.wording.heads.get(noun)
    usual = "Masc" if clause.tables.has_case else "Com"
    gender = clause.lexis.gender(noun.lemma, own.get("Gender")) if clause.tables.has_case else None
    is_plural = own.get("Number", "Plur" if noun.pin != noun.lemma.lower() else "Sing") == "Plur"
    is_dative = own.get("Case") == "Dat"  # Parsers mistake the other cases of a bare noun.
    return {
        "Case": "Dat" if is_dative else governed_case(noun, head, clause.tables),
        "Gender": gender or usual,
        "Number": "Plur" if is_plural else "Sing",
    }


def _decline(clause: GermanicClause, noun: Node, declension: str) -> None:
    """Give a noun's adjectives the endings that they have after *kein*, or with no article."""
    adjectives = syntax.dependents(noun, "amod") if clause.tables.has_case else []
    adjectives += [other for word in adjectives for other in syntax.dependents(word, "conj")]
    for word in adjectives:
        stem, is_declined = _ENDING.subn("", word.pin or "")
        if is_declined and word.pin != word.lemma and not clause.wording.written[word].istitle():
            values = _values(clause, noun) | {"Declension": declension}
            tag = "ADJ", "_", join_feats(values)
            clause.wording.write(word, clause.wording.language.form(stem, tag, True) or stem)


def _negator_s_place(clause: GermanicClause, middle: list[Node]) -> Node | None:
    """The word that the negator precedes. None is the end of the middle field."""
    heads, tables, wording = clause.coherent(), clause.tables, clause.wording
    stranding, starts = tables.prepositions.stranding, _starts(clause, middle)
    place, is_settled = None, False
    for member, word in starts.items():
        head = clause.wording.heads.get(member, member) if member not in heads else member
        is_r_pronoun = member.pin in stranding and syntax.dependents(member, "case")
        field = Clause.R_PRONOUN if is_r_pronoun else middle_field(head, member, [*starts], tables)
        is_clock = syntax.preposition(member) == tables.negation.clock_preposition
        is_amount = word.pin in tables.negation.quantifiers and field is not Clause.SUBJECT
        is_late = field.value > Clause.NEGATION.value or is_clock or is_amount
        is_light = field is Clause.SUBJECT or syntax.is_personal(member, tables)
        if is_late and field is not Clause.POSTFIELD:
            place = place or word
            is_settled |= field in (Clause.MANNER, Clause.COMPLEMENTS) and (
                member is clause.head or member.deprel == "advmod"
            )
        elif not is_late and (not is_settled or (is_light and clause.head not in starts)):
            place = None
    return place and wording.start_of(place)


def _starts(clause: GermanicClause, middle: list[Node]) -> dict[Node, Node]:
    """Each member of the middle field, with its first word that a negator could precede."""
    tables, heads, starts = clause.tables, clause.coherent(), dict[Node, Node]()
    phrases = [phrase for phrase in tables.negation.companions if " " in phrase]
    early = {word for phrase in phrases for run in find_phrase(middle, phrase) for word in run}
    early |= {word for word in middle if word.pin == tables.expletive}
    for word in (word for word in middle if word.upos != "PUNCT" and word not in early):
        head = clause.wording.heads.get(word)
        is_stranded = word.deprel == "case" and head and head.pin in tables.prepositions.stranding
        member = word if is_stranded else _member(clause, word, heads)
        # These stay before the negator, also where a parse has them in the next phrase.
        is_early = word.pin in tables.adverbials.comment or syntax.is_personal(word, tables)
        if member and (word is member or not is_early or "poss" in word.deprel):
            starts.setdefault(member, word)
    return starts


def _member(clause: GermanicClause, word: Node, heads: list[Node]) -> Node | None:
    """The member of the clause that a word is in. A predicate has its own modifiers."""
    while word not in heads and (head := clause.wording.heads.get(word)):
        is_modifier = head.upos != "VERB" and base_relation(word.deprel) in (*_OF_PREDICATE, "conj")
        if head in heads and not is_modifier:
            return word
        word = head
    return word if word in heads else None


def _affirm(clause: GermanicClause, words: list[Node]) -> None:
    wording, tables, negation = clause.wording, clause.tables, clause.tables.negation
    for node in wording.span(clause.head):
        if node.pin in negation.corrective or (node in words and node.upos == "CCONJ"):
            raise clause.refusal(node, "cannot stand without the negation")
    for verb in clause.verbs:
        is_modal = verb is not clause.head or syntax.dependents(verb, "xcomp")
        if verb.lemma in negation.modals and is_modal:
            raise clause.refusal(verb, "cannot stand without the negation")
    for word in words:
        is_first = not clause.is_verb_final and wording.at(word) < wording.at(clause.chain()[0])
        is_alone = is_first and wording.heads.get(word) is clause.head and word.deprel == "advmod"
        is_dropped = word.pin == tables.negator or negation.affirmatives.get(word.pin or "") == ""
        if (word is clause.head and is_dropped) or (is_alone and is_dropped):
            raise clause.refusal(word, "has a place in its clause that cannot be left empty")
    for word in words:
        _change_companions(clause, word)
        noun = wording.heads.get(word)
        if word.pin == tables.negator or word.pin in negation.affirmatives:
            substitute(wording, [word], negation.affirmatives.get(word.pin or "", ""))
        elif noun and base_relation(word.deprel) == "det":
            _restore_article(clause, word, noun)
        else:
            ending = (word.pin or "").removeprefix(tables.negative)
            substitute(wording, [word], tables.indefinite + ending)


def _restore_article(clause: GermanicClause, word: Node, noun: Node) -> None:
    """*Kein* becomes *ein*, or goes before a plural or a mass noun."""
    wording, tables = clause.wording, clause.tables
    is_uncounted = is_mass(wording.language.code, noun.lemma.replace("_", ""))
    is_counted = bool(syntax.dependents(noun, "nummod")) or noun.upos not in ("NOUN", "PROPN")
    if is_uncounted or is_counted or _values(clause, noun)["Number"] == "Plur":
        wording.remove([word])
        _decline(clause, noun, "Strong")
    else:
        word.lemma = tables.indefinite
        word.features = _without_article(word) | {"Definite": "Ind", "PronType": "Art"}
        wording.write(word, tables.indefinite + (word.pin or "").removeprefix(tables.negative))


def _change_companions(clause: GermanicClause, word: Node) -> None:
    """Change the adverbs that need a negation, or have another sense without one: *noch nicht*."""
    wording, tables = clause.wording, clause.tables
    for phrase, other in tables.negation.companions.items():
        for run in find_phrase(clause.words(), phrase):
            is_before = (
                wording.after(run[-1])[:1] == [word] and phrase != tables.adverbials.any_more
            )
            is_later = phrase == tables.adverbials.any_more and wording.at(run[0]) > wording.at(
                word
            )
            is_later &= run[0] in clause.middle_field()[1]
            is_later &= run[0].deprel not in ("det", "amod", "obj") and run[0] is not clause.head
            if is_later and not syntax.dependents(run[0], "obl", "advcl", "nmod"):
                wording.move(run[0], word)
            elif not is_before:
                continue
            if other != phrase:
                substitute(wording, run, other)
            return
