"""Agreement within noun phrases, of verbs and reflexives with subjects, and of relative pronouns.

Closed classes get their forms pinned from the tables. Open ones get the features for theirs.
"""

import re
from collections.abc import Mapping
from itertools import filterfalse
from typing import NamedTuple

from treesay.compose.nodes import Node
from treesay.core.ud import base_relation
from treesay.lang.germanic import syntax
from treesay.lang.germanic.government import governed_case
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.tables import column

Features = Mapping[str, str]

_THIRD_SINGULAR = {"Number": "Sing", "Person": "3"}
_SHARING_CASE = ("conj", "appos", "flat")


class _Context(NamedTuple):
    """What a word inherits from those above it."""

    head: Node | None = None
    case: str = "Nom"
    """The head's."""
    subject: Features | None = None
    """The person and number of the subject that a clause without its own has."""
    antecedent: Features | None = None
    """The gender and number of the noun that a relative clause is about."""


class Agreement:
    """Fills in the features that a tree leaves out. What it gives is kept.

    `is_plain` says that lemmas are dictionary forms, and that a missing number is the singular.
    Otherwise the tree is a treebank's, and what it leaves in doubt is left to the model.
    """

    def __init__(self, lexis: Lexis, is_plain: bool) -> None:
        self._lexis, self._tables, self._is_plain = lexis, lexis.tables, is_plain

    def apply(self, top: Node) -> None:
        waiting = [(top, _Context())]
        while waiting:
            node, context = waiting.pop()
            case = context.case
            if node.upos in syntax.NOMINAL_TAGS and not _is_determiner(node, context.head):
                case = self._decline(node, context)
            elif self._is_plain and self._tables.has_case and _is_rank(node):
                self._rank(node, context)
            elif node.upos in ("ADJ", "ADV") and self._is_plain:
                self._leave_bare(node)
            if node.children or node.upos == "VERB":
                below = _Context(node, case, self._conjugate(node, context), context.antecedent)
                waiting += [(child, self._inherited(node, child, below)) for child in node.children]

    def _inherited(self, node: Node, child: Node, context: _Context) -> _Context:
        """The context of a dependent. It differs from its siblings' only if it is a clause."""
        relation, tables = base_relation(child.deprel), self._tables
        if relation == "acl" and node.upos == "VERB":  # It has left its noun for the postfield.
            word = syntax.relative_word(child)
            return _Context(node, antecedent=word.features if word else None)
        if relation == "acl":
            is_joined = self._is_joined(node) and "Number" not in node.features
            own = {"Number": "Plur"} if is_joined else self._inherent(node)
            return _Context(node, context.case, None, own)
        if relation == "xcomp" and syntax.whole_lemma(node) not in tables.verbs.subject_control:
            for one in filterfalse(syntax.is_reflexive, syntax.dependents(node, "obj", "iobj")):
                return context._replace(subject=self._person(one, context))
        if relation in syntax.CLAUSAL and any(
            map(syntax.is_finite, syntax.verbs_of(child, tables))
        ):
            return context._replace(subject=None)
        return context

    def _inherent(self, node: Node) -> dict[str, str]:
        """A noun's or pronoun's number and gender, as far as they are known."""
        own = {k: v for k, v in node.features.items() if k in ("Gender", "Number")}
        if node.upos == "PRON" and (pronoun := self._tables.pronoun(node.lemma, own)):
            is_in_doubt = sum(p.nominative == node.lemma for p in self._tables.pronouns) > 1
            if self._is_plain or not is_in_doubt:
                own = {"Number": pronoun.number, "Gender": pronoun.gender or "Masc"} | own
        elif node.lemma in self._tables.plural_pronouns:
            own.setdefault("Number", "Plur")
        elif self._is_plain:
            numbers = syntax.dependents(node, "nummod") or [node]
            counts = {number.lemma for number in numbers if number.upos == "NUM"}
            determiner = syntax.determiner(node, self._tables)
            is_plural = (determiner and determiner.is_plural) or counts - self._tables.one
            own.setdefault("Number", "Plur" if is_plural else "Sing")
        is_pinned = node.pin and all(word.pin for word in node.walk())
        is_settled = is_pinned or (self._is_plain and "Gender" in own)
        if node.upos == "NOUN" and not is_settled:
            gender = self._lexis.gender(node.lemma, own.get("Gender"))
            own |= {"Gender": gender} if gender else {}
        if self._is_plain:  # Things that have a name, and no stated sex, are neuter.
            is_person = node.upos == "PRON" and node.lemma not in self._tables.neuter_pronouns
            own.setdefault("Gender", "Masc" if is_person else "Neut")
        return own

    def _decline(self, node: Node, context: _Context) -> str:
        """Make a noun phrase agree within itself, and return its case."""
        tables = self._tables
        is_bare = not syntax.dependents(node, "case", "cop")
        if base_relation(node.deprel) in _SHARING_CASE and is_bare:
            case = context.case
        else:
            case = governed_case(node, context.head, tables)
        case = node.features.get("Case", case)
        own = self._inherent(node) | {"Case": case}
        if node.upos == "PRON":
            self._pin_pronoun(node, own, context)
            for word in syntax.dependents(node, "amod") if self._is_plain else ():
                word.pin = word.pin or self._lexis.after_pronoun(word.lemma, word.features, case)
            return case
        if "Number" not in own or not column(own):
            return case
        determiner = syntax.determiner(node, tables)
        shared = own if tables.has_case else {k: v for k, v in own.items() if k != "Case"}
        attributive = shared | {"Declension": determiner.declension if determiner else "Strong"}
        if not tables.has_case and syntax.is_definite(node, tables) and not determiner:
            attributive["Declension"] = "Weak"  # Jans nieuwe huis.
        if node.upos == "NOUN" and (self._is_plain or tables.has_case):
            is_adjectival = self._lexis.is_adjectival(node.lemma)
            node.features |= attributive if is_adjectival else shared
        elif self._is_plain and tables.has_case and determiner and node.upos == "PROPN":
            node.pin = self._declined_name(node.lemma, own) if node.pin == node.lemma else node.pin
        for word in syntax.determiners(node):
            if syntax.is_relative(word) and context.antecedent:
                self._pin_pronoun(word, {"Case": "Gen"}, context)
            elif found := tables.determiners.get(word.lemma):
                if found is not determiner and not self._is_plain:
                    continue  # Die vielen Leute, all die Jahre.
                word.pin = word.pin or found.forms.get((case, column(own | word.features)))
        for word in syntax.dependents(node, "nummod") if self._is_plain else ():
            self._decline_million(word, case)
        for first in filter(syntax.is_attribute, node.children):
            for word in (first, *syntax.dependents(first, "conj")):
                if word.upos in ("ADJ", "VERB") and not word.pin:
                    word.features = attributive | word.features
        return case

    def _declined_name(self, name: str, own: Features) -> str:
        """A German name after its article: *in den Niederlanden*, *bei der Deutschen Bahn*."""
        case, cell, (*before, last) = own["Case"], column(own), name.split(" ")
        has_n = cell == "Plur" or case in ("Dat", "Gen") or (case, cell) == ("Acc", "Masc")
        for at, word in enumerate(before if has_n else ()):
            stem = word.lower().removesuffix("n")[:-1]
            if not (word.endswith(("e", "en")) and self._lexis.listed_forms(stem, "ADJ")):
                break
            before[at] = word.removesuffix("n") + "n"
        is_dative_plural = (case, cell) == ("Dat", "Plur") and last.endswith("e")
        return " ".join([*before, last + "n" * is_dative_plural])

    def _decline_million(self, numeral: Node, case: str) -> None:
        """A number word that starts with an article has its noun's case: *einer Million*."""
        forms = self._tables.determiners[self._tables.indefinite].forms
        first, _, rest = (numeral.pin or "").partition(" ")
        if self._tables.has_case and re.fullmatch(self._tables.numerals.scales, rest):
            for gender in (g for g in ("Fem", "Neut") if first == forms["Nom", g]):
                numeral.pin = f"{forms[case, gender]} {rest}"
        elif case == "Dat" and first.istitle() and first.endswith("e") and not rest:
            numeral.pin = f"{first}n"  # Mit Tausenden Gästen.

    def _rank(self, ordinal: Node, context: _Context) -> None:
        """A German ordinal with no noun is one itself: *er wurde Dritter*."""
        heads = filter(None, [ordinal, context.head])
        subjects = [subject for head in heads for subject in syntax.dependents(head, "nsubj")]
        own = self._inherent(subjects[0]) if subjects else dict(context.subject or {})
        ending = "" if column(own) in ("Fem", "Plur") else "r"
        ordinal.pin = ordinal.lemma[0].upper() + ordinal.lemma[1:] + ending

    def _leave_bare(self, word: Node) -> None:
        """An adjective that agrees with no noun has no ending, but for *am besten*."""
        if word.features.keys() & {"Case", "Declension"}:
            return
        if self._tables.has_case and syntax.preposition(word) == self._tables.superlative_marker:
            word.features |= {"Case": "Dat", "Declension": "Weak", "Gender": "Neut"}
        elif word.upos == "ADJ":
            word.features["Variant"] = "Short"

    def _pin_pronoun(self, node: Node, own: Features, context: _Context) -> None:
        tables, case = self._tables, own["Case"]
        if node.pin or not (self._is_plain or (tables.has_case and "Case" in node.features)):
            return
        if syntax.is_relative(node) and context.antecedent and node.lemma in tables.relatives:
            node.pin = tables.relatives[node.lemma].get((case, column(context.antecedent)))
        elif node.lemma == tables.reflexive and self._is_plain:
            subject = context.subject or _THIRD_SINGULAR
            wanted = "3" if "Polite" in subject else subject["Person"], subject["Number"]
            own_forms = (p for p in tables.pronouns if (p.person, p.number) == wanted)
            if pronoun := next(own_forms, None):
                node.pin = pronoun.dative_reflexive if case == "Dat" else pronoun.reflexive
        elif (personal := tables.pronoun(node.lemma, own)) and self._is_bound(node, case):
            governor = syntax.preposition(node) or (context.head.lemma if context.head else "")
            form = personal.dative_reflexive if case == "Dat" else personal.reflexive
            node.pin = form if governor in tables.with_weak_reflexive else tables.stressed(form)
        elif personal:
            forms = {"Nom": personal.nominative, "Acc": personal.accusative, "Dat": personal.dative}
            node.pin = forms.get(case)
        elif self._is_plain and node.lemma in tables.other_pronouns:
            node.pin = tables.other_pronouns[node.lemma].get((case, column(own)))
        elif self._is_plain and node.lemma in tables.determiners:
            node.pin = tables.determiners[node.lemma].forms.get((case, column(own)))

    def _is_bound(self, pronoun: Node, case: str) -> bool:
        return self._is_plain and case != "Nom" and pronoun.features.get("Reflex") == "Yes"

    def _conjugate(self, head: Node, context: _Context) -> Features | None:
        """Make a clause's finite verb agree, and return the features of its subject."""
        verbs = syntax.verbs_of(head, self._tables)
        if not verbs or base_relation(head.deprel) in ("aux", "cop"):
            return context.subject
        finite = verbs[0] if syntax.is_finite(verbs[0]) else None
        subjects = syntax.dependents(head, "nsubj")
        if finite and finite.features.get("Mood") == "Imp" and self._is_plain:
            finite.features["Variant"] = "Short"  # Komm, and not komme.
        if subjects:
            subject = self._person(subjects[0], context)
            is_presented = subjects[0].lemma in self._tables.presentatives
            if self._tables.numerals.is_singular_like_form:  # Het is 20 graden.
                is_presented = is_presented and not syntax.is_measure(head, self._tables)
            if is_presented and head.upos in ("NOUN", "PROPN", "PRON"):
                is_nominative = not syntax.preposition(head) and not syntax.is_relative(subjects[0])
                subject = self._person(head, context) if is_nominative else subject
        elif finite and finite.features.get("Mood") == "Imp":
            subject = {"Number": "Sing", "Person": "2"} if self._is_plain else None
        elif syntax.dependents(head, "csubj") or (self._is_plain and not context.subject):
            subject = _THIRD_SINGULAR
        else:
            subject = context.subject
        if finite and subject:
            agreeing = {name: subject[name] for name in ("Number", "Person")}
            finite.features = agreeing | finite.features
            return {**subject, **{name: finite.features[name] for name in agreeing}}
        return subject

    def _person(self, node: Node, context: _Context) -> Features | None:
        """The person and number of a subject, or None if the tree leaves them in doubt."""
        conjuncts = [node, *syntax.dependents(node, "conj")]
        if self._is_joined(node):
            return {"Number": "Plur", "Person": min(map(self._own_person, conjuncts))}
        last = conjuncts[-1]
        is_relative = last.lemma in self._tables.relatives and base_relation(node.deprel) == "nsubj"
        is_relative = is_relative and (syntax.is_relative(last) or "Number" not in last.features)
        own = context.antecedent if is_relative and context.antecedent else self._inherent(last)
        if "Number" not in own:
            return None
        is_counted = last.upos == "NOUN" and syntax.dependents(last, "nummod")
        if self._tables.numerals.is_singular_like_form and is_counted and self._is_plain:
            is_like_singular = (last.pin or "").endswith(last.lemma) and not syntax.determiners(
                last
            )
            own = {"Number": "Sing"} if is_like_singular else own  # 5 procent is.
        polite = {"Polite": "Form"} if last.lemma == self._tables.polite else {}
        return {"Number": own["Number"], "Person": self._own_person(last)} | polite

    def _own_person(self, node: Node) -> str:
        pronoun = self._tables.pronoun(node.lemma, node.features) if node.upos == "PRON" else None
        return pronoun.person if pronoun else "3"

    def _is_joined(self, node: Node) -> bool:
        """Whether a phrase is a list with *and*, or with *both ... and*."""
        conjuncts = syntax.dependents(node, "conj")
        words = [cc.lemma for other in conjuncts for cc in syntax.dependents(other, "cc")]
        additive = {self._tables.conjunctions[0], *self._tables.correlatives} - {self._tables.nor}
        return not additive.isdisjoint(words) and not syntax.dependents(node, "cop")


def _is_determiner(node: Node, head: Node | None) -> bool:
    return node.deprel == "nummod" or (head is not None and node in syntax.determiners(head))


def _is_rank(node: Node) -> bool:
    """Whether a word is an ordinal in words that has not agreed with a noun."""
    is_ordinal = node.features.get("NumType") == "Ord" and node.lemma.endswith("te")
    return is_ordinal and not node.pin and "Declension" not in node.features
