"""Romance phrases: pronouns, prepositions, comparison, lists and quotations."""

import re
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from treesay.compose.grammar import Grammar, Speaker, marker
from treesay.compose.measures import MEASURE, decimal_sign
from treesay.compose.nodes import LEFT, Node, punctuation
from treesay.compose.parts import has_flag, innermost, word_of
from treesay.compose.phrase import (
    DEFAULT_CONJUNCTION,
    DEFAULT_MARKS,
    DEFAULT_RELATIVE,
    Kind,
    Part,
    Phrase,
    Switches,
)
from treesay.core.errors import TreeError
from treesay.lang.romance.agreement import NOMINAL_TAGS, dependents, is_bound
from treesay.lang.romance.fields import NounPhrase
from treesay.lang.romance.measures import ADVERBIAL
from treesay.lang.romance.rules import Rules
from treesay.lang.romance.tables import Pronoun
from treesay.lang.und import counts

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_DIGITS = re.compile(r"[-+]?\d+(?:[.,]\d+)?")


class PhraseGrammar(Grammar):
    """The phrases that noun phrases and clauses are made of."""

    def __init__(self, realiser: "Realiser | Speaker", language: Rules) -> None:
        super().__init__(realiser)
        self.language = language
        self.understood: dict[Node, Node] = {}
        """The unsaid subject of each clause's head that has one."""
        self.superlatives: set[Node] = set()

    def phrase(self, part: Part, usual: Kind = "noun") -> Phrase:
        pronouns = self.language.pronouns
        if isinstance(part, str) and usual == "noun":
            word = part if any(row.subject == part for row in pronouns.personal) else part.lower()
            is_asking = word in self.language.clauses.question_words["PRON"]
            is_personal = any(word in (row.subject, row.stressed) for row in pronouns.personal)
            if (is_personal or is_asking or pronouns.features_of(word)) and not part[1:].isupper():
                return Phrase("pronoun", word)
        return super().phrase(part, usual)

    def personal(self, phrase: Phrase) -> Pronoun | None:
        """The row of a personal pronoun, by its form and by any features that it was given."""
        pronouns = self.language.pronouns
        if phrase.kind != "pronoun" or pronouns.features_of(phrase.word):
            return None
        if (row := pronouns.named(phrase.word)) is None:
            return None
        given = row.features | {k: v for k, v in phrase.features.items() if k in row.features}
        is_polite = (row.person, row.number, given["Person"]) == ("2", "Plur", "2")
        if given == row.features or (is_polite and not row.gender):
            return row
        return pronouns.having(given)

    def relation(self, phrase: Phrase, head_upos: str) -> str:
        inner, clauses = innermost(phrase), self.language.clauses
        if ADVERBIAL in phrase.flags:
            return "nmod" if head_upos in NOMINAL_TAGS else "obl"
        if inner.kind in ("prep", "subordinate") and self._has_clause(inner):
            if head_upos in NOMINAL_TAGS:
                return "acl"
            if inner.word in clauses.complement_markers:
                return "xcomp"
            return "ccomp" if inner.word in (clauses.complementiser, clauses.whether) else "advcl"
        return super().relation(phrase, head_upos)

    def rewritten(self, phrase: Phrase) -> Phrase:
        if phrase.kind == "coordination":
            return self._with_shared_subject(phrase)
        if phrase.kind == "quotation":
            return self._quotation(phrase)
        if phrase.kind in ("prep", "subordinate"):
            if self._has_clause(phrase):
                return self._marked_clause(phrase)
            return self._prepositional(self._uncontracted(phrase))
        return phrase

    def conjunction(self, word: str) -> str:
        return self.language.clauses.conjunction if word == DEFAULT_CONJUNCTION else word

    def add_conjuncts(self, first: Node, others: list[Node], conjunction: str) -> None:
        super().add_conjuncts(first, others, conjunction)
        is_clause = others[-1].upos == "VERB" or dependents(others[-1], "cop")
        if conjunction == self.language.negation.nor and not is_clause:
            for node in (first, *others[:-1]):
                node.children = [c for c in node.children if (c.lemma, c.side) != (",", LEFT)]
                node.enclose(Node(conjunction, "CCONJ"), "cc", LEFT)
        if is_clause and conjunction in self.language.clauses.adversatives:
            others[-1].enclose(punctuation(","), "punct", LEFT)

    def add_marker(self, node: Node, phrase: Phrase) -> None:
        word, deprel = marker(phrase)
        nouns, last = self.language.nouns, phrase.word.split()[-1]
        if self._has_clause(phrase):
            deprel = "mark"
        elif node.features.get("PronType") == "Prs" and not is_bound(node):
            row, pronouns = self.language.pronouns.named(node.lemma), self.language.pronouns
            node.pin = node.pin if not row or last in pronouns.with_subject_form else row.stressed
        elif last in nouns.no_partitive_after:
            is_plural_noun = node.features.get("Number") == "Plur"
            left_out = (nouns.partitive, nouns.indefinite) if is_plural_noun else (nouns.partitive,)
            node.children = [c for c in node.children if c.upos != "DET" or c.lemma not in left_out]
        if node.upos == "PROPN" and deprel == "case":
            self._split_article(node, last, self.phrase(phrase.parts[0]))
        node.enclose(function_words(phrase.word, word.upos), deprel, LEFT)

    def after(self, preposition: str, complement: Phrase, deprel: str) -> Node:
        """The node of a phrase with a preposition that grammar calls for."""
        return self.build(Phrase("prep", preposition, (complement,)), deprel)

    def _has_clause(self, phrase: Phrase) -> bool:
        inner = self.phrase(phrase.parts[0])
        return innermost(inner).kind == "clause" and inner.kind != "quotation"

    def _with_shared_subject(self, phrase: Phrase) -> Phrase:
        """Joined clauses. Later ones with no subject have the first's, and may share its modal."""
        first, *others = map(self.phrase, phrase.parts)
        switches = first.switches
        is_plain = not (switches.negated or switches.passive or switches.progressive)
        is_alike = all(c.switches == switches and "subject" not in c.roles for c in others)
        if switches.modal and is_plain and is_alike:
            others = [
                flag_clauses(other.but(switches=Switches()), "infinitive") for other in others
            ]
        if phrase.word == self.language.negation.nor:
            first, others = (
                flag_clauses(first, "neither"),
                [flag_clauses(other, "nor") for other in others],
            )
        for at, other in enumerate(others):
            if other.kind == "clause" and "subject" not in other.roles:
                others[at] = flag_clauses(
                    other, "shares subject", *["inverts"] * self._inverts(first)
                )
                if other.switches.imperative and "subject" in first.roles:
                    others[at] = other.but(roles={**first.roles, **other.roles})
        return phrase.but(parts=(first, *others))

    def _inverts(self, clause: Phrase) -> bool:
        """Whether a clause asks with a pronoun after its verb, which a joined one must repeat."""
        clauses, subject = self.language.clauses, word_of(clause.roles.get("subject", ""))
        is_apart = subject in clauses.never_inverted | clauses.question_words["PRON"]
        return clause.switches.question and clauses.inversion == "clitic" and not is_apart

    def _quotation(self, phrase: Phrase) -> Phrase:
        """The builder's default marks stand for the language's own."""
        clauses, inner = self.language.clauses, self.phrase(phrase.parts[0])
        has_stop = inner.kind == "clause" and self.end_punctuation(inner.switches) == "."
        if has_stop and not clauses.stop_inside_quotation:
            inner = inner.but(switches=replace(inner.switches, end=""))
        marks = clauses.quotation_marks if phrase.word == DEFAULT_MARKS else phrase.word
        return phrase.but(word=marks, parts=(inner,))

    def _marked_clause(self, phrase: Phrase) -> Phrase:
        """A clause in the form that its conjunction or its preposition governs."""
        clauses, word, inner = self.language.clauses, phrase.word, self.phrase(phrase.parts[0])
        flags = ["embedded"]
        if word == clauses.gerund_marker:
            flags.append("gerund")
        elif word in clauses.subjunctive_conjunctions:
            flags.append("subjunctive")
        elif phrase.kind == "prep" or word.split()[-1] in clauses.infinitive_markers:
            flags += ["infinitive", *["perfect"] * (word in clauses.perfect_markers)]
        if word in self.language.negation.words:
            flags.append("under negative marker")
        main = innermost(inner)
        is_future = main.switches.tense == "future" or (
            main.switches.tense == "present" and "under future" in main.flags
        )
        if is_future and word in clauses.future_after and "indirect question" not in main.flags:
            flags.append(clauses.future_after[word])
        if "infinitive" in flags and "subject" in main.roles:
            self._check_personal_infinitive(word)
        inner = flag_clauses(inner, *flags)
        items = [self.phrase(part) for part in inner.parts if inner.kind == "coordination"]
        if (
            items[1:]
            and re.fullmatch(clauses.repeated_conjunctions, word)
            and all("subject" in item.roles for item in items)
        ):
            others = (Phrase("subordinate", clauses.complementiser, (item,)) for item in items[1:])
            return inner.but(parts=(Phrase("subordinate", word, (items[0],)), *others))
        return phrase.but(parts=(inner,))

    def _check_personal_infinitive(self, word: str) -> None:
        if not self.language.verbs.personal_infinitive:
            conjunction = f"{word} {self.language.clauses.complementiser}"
            remedy = f"give None as the subject, or use a conjunction such as {conjunction!r}"
            raise TreeError(word, "it takes an infinitive, which has no subject", remedy)

    def _uncontracted(self, phrase: Phrase) -> Phrase:
        """A preposition such as *du* or *desde el* gives up its article, if its noun has one."""
        if not innermost(self.phrase(phrase.parts[0])).definite:
            return phrase
        before, _, last = phrase.word.rpartition(" ")
        for pair, both in self.language.spelling.contractions.items():
            if last == both:
                return phrase.but(word=phrase.word.removesuffix(last) + pair.split()[0])
        is_article = before and last == self.language.nouns.definite
        return phrase.but(word=before) if is_article else phrase

    def _prepositional(self, phrase: Phrase) -> Phrase:
        """The phrase with its preposition repeated in a list, or with the pronoun that it takes."""
        clauses, inner = self.language.clauses, self.phrase(phrase.parts[0])
        if (
            inner.kind == "coordination"
            and phrase.word in self.language.nouns.repeated_prepositions
        ):
            items = [self.phrase(part) for part in inner.parts]
            is_bare = all(i.kind != "pronoun" and not i.roles and i.definite is None for i in items)
            if not is_bare or any("Gender" in item.features for item in items):
                return inner.but(parts=tuple(Phrase("prep", phrase.word, (i,)) for i in items))
        if counts.is_year(inner) and phrase.word in self.language.numerals.before_years:
            year = inner.but(kind="name", features={"Gender": "Masc"}, definite=True)
            return phrase.but(parts=(year,))
        if inner.kind != "pronoun":
            return phrase
        if "Reflex" in inner.features and (row := self.personal(inner)):
            gender = row.gender or inner.features.get("Gender", "Masc")
            word = self.language.pronouns.stressed_reflexive(row, gender)
            own = inner.but(word=word, features={}, flags=frozenset(["fixed"]))
            return phrase.but(parts=(own,))
        if inner.features.get("PronType") != "Rel":
            word = self.language.pronouns.after_preposition.get(inner.word, inner.word)
            return phrase.but(parts=(inner.but(word=word),))
        if inner.word not in (DEFAULT_RELATIVE, clauses.relative_object):
            return phrase
        word = clauses.relative_oblique.get(phrase.word, clauses.relative_oblique[""])
        inner = inner.but(word=word)
        return inner if word in clauses.relative_adverbs else phrase.but(parts=(inner,))

    def _split_article(self, node: Node, preposition: str, name: Phrase) -> None:
        """Free the article of a place such as *Le Havre* to contract. A person keeps theirs."""
        article, _, rest = node.lemma.partition(" ")
        is_thing = "Gender" not in node.features or node.features.get("Animacy") == "Inan"
        is_place = is_thing and "literal" not in name.flags
        if rest and is_place and f"{preposition} {article}" in self.language.spelling.contractions:
            node.lemma = node.pin = rest
            own = Node(self.language.nouns.definite, "DET", {"Gender": "Masc"}, article)
            node.add(own, "det", NounPhrase.DETERMINER)
            node.features["Gender"] = "Masc"

    def pronoun(self, phrase: Phrase, deprel: str) -> Node:
        """A pronoun that stands by itself. Its clause may yet make it a subject or a clitic."""
        pronouns, clauses, word = self.language.pronouns, self.language.clauses, phrase.word
        if phrase.features.get("PronType") == "Rel":
            if word in (DEFAULT_RELATIVE, clauses.relative_subject, clauses.relative_object):
                plain = {"nsubj": clauses.relative_subject, "obj": clauses.relative_object}
                word = plain.get(deprel.partition(":")[0], word)
            *article, word = word.split()
            is_variable = word in self.language.nouns.determiners
            node = Node(word, "PRON", dict(phrase.features), None if is_variable else word)
            return self.add_own_article(node) if article else node
        if "fixed" in phrase.flags:
            return function_words(word, "PRON")
        if row := self.personal(phrase):
            if "Poss" in phrase.features:
                return self._predicative_possessive(row, deprel)
            is_stressed = pronouns.stressed_alone or deprel in ("obj", "iobj")
            features = {"PronType": "Prs", **row.features, **phrase.features}
            return Node(row.subject, "PRON", features, row.stressed if is_stressed else row.subject)
        if word == pronouns.having({}).reflexive:
            return Node(word, "PRON", {"PronType": "Prs", "Reflex": "Yes"})
        own = pronouns.features_of(word) or {"Gender": "Masc", "Number": "Sing"}
        features = own | dict(phrase.features)
        is_fixed = own.items() <= features.items() or word in pronouns.like_predicate
        node = Node(word, "PRON", features, word if is_fixed else None)
        for part in phrase.parts:
            modifier = self.add_part(node, self.phrase(part, "adjective"))
            if modifier.deprel == "amod":
                modifier.place(NounPhrase.ADJECTIVES)
            if modifier.deprel == "amod" and pronouns.adjective_link:
                modifier.enclose(function_words(pronouns.adjective_link, "ADP"), "case", LEFT)
        return node

    def _predicative_possessive(self, owner: Pronoun, deprel: str) -> Node:
        """*La casa es mía*; or where no possessive can stand alone, *la maison est à moi*."""
        nouns = self.language.nouns
        if deprel != "xcomp":
            remedy = "give it as a noun's owner=, or after a copula"
            raise TreeError(owner.subject, "a possessive needs a noun to agree with", remedy)
        if nouns.late_possessives or nouns.possessive_takes_article:
            return Node(nouns.late_possessives.get(owner.possessive, owner.possessive), "ADJ")
        return self.after(nouns.to, Phrase("pronoun", owner.subject), "obl")

    def numeral(self, phrase: Phrase, deprel: str) -> Node:
        nouns, node = self.language.nouns, super().word(phrase, deprel)
        node.features.pop("Number", None)
        if deprel != "nummod":
            node.features["Number"] = "Plur" if is_plural(self.language, phrase) else "Sing"
        if "value" in phrase.flags:
            node.pin = phrase.word.replace(".", decimal_sign(self.language))
        elif deprel == "nummod" and (lemma := nouns.paradigm(phrase.word)):
            node.lemma, node.pin = lemma, None
            node.features["Number"] = "Plur" if is_plural(self.language, phrase) else "Sing"
        return node

    def gradable(self, phrase: Phrase, deprel: str) -> Node:
        """An adjective or an adverb, with its degree word and its standard of comparison."""
        comparison = self.language.comparison
        parts = phrase.parts
        if phrase.word in self.language.clauses.subjunctive_governors:
            parts = tuple(
                flag_clauses(p, "subjunctive") if isinstance(p, Phrase) else p for p in parts
            )
        measures = [p for p in parts if isinstance(p, Phrase) and self.is_measure(p)]
        parts = tuple(part for part in parts if part not in measures)
        node = super().word(phrase.but(parts=parts, roles={}), deprel)
        node.pin = phrase.word if phrase.kind == "adverb" else phrase.form
        degree = node.features.pop("Degree", None)
        graders = [c.lemma for c in node.children if c.lemma in comparison.degree_words]
        if degree in ("Cmp", "Sup") and not graders and node.lemma not in comparison.degree_words:
            node.lemma = comparison.irregular.get(node.lemma, node.lemma)
            node.pin = node.pin and node.lemma
            if node.lemma not in comparison.irregular.values():
                more = Node(comparison.more, "ADV", pin=comparison.more)
                node.add(more, "advmod", NounPhrase.DEGREE_WORD)
        elif degree not in ("Cmp", "Sup", None):
            node.features["Degree"] = degree
        for measure in measures:
            self._add_measure(node, measure, degree == "Cmp" or bool(graders))
        if degree == "Sup":
            self.superlatives.add(node)
            if deprel != "amod" and (node.upos == "ADJ" or comparison.repeats_article):
                self.add_own_article(node)
        if "than" in phrase.roles:
            word = comparison.degree_words.get(next(iter(graders), ""))
            self._add_standard(node, self.phrase(phrase.roles["than"]), word)
        return node

    def is_measure(self, part: Part) -> bool:
        """Whether a part is a quantity, or a noun with a count, which may be a unit."""
        is_counted = counts.is_counted(part, partial(is_cardinal, self.language))
        return is_counted or has_flag(part, MEASURE)

    def _add_measure(self, node: Node, measure: Phrase, is_comparative: bool) -> None:
        """*Long de 300 mètres*, *lungo 300 metri*, *2 metros más alto*, *3 jours plus tard*."""
        numerals, irregular = self.language.numerals, self.language.comparison.irregular
        is_comparative = is_comparative or node.lemma in irregular.values()
        place = numerals.comparative_measure if is_comparative else numerals.adjective_measure
        if node.upos == "ADV" or place == "before":
            node.add(self.build(measure, "obl"), "obl", NounPhrase.ADVERB, -1)
        elif place == "after":
            node.add(self.build(measure, "obl"), "obl", NounPhrase.COMPLEMENTS, -1)
        else:
            node.add(self.after(numerals.of, measure, "obl"), "obl", NounPhrase.COMPLEMENTS, -1)

    def _add_standard(self, node: Node, standard: Phrase, word: str | None) -> None:
        comparison, nouns = self.language.comparison, self.language.nouns
        is_nominal = innermost(standard).kind in ("noun", "name", "pronoun", "number")
        word = word or (comparison.than if is_nominal else comparison.than_otherwise)
        if word == nouns.of:
            node.add(self.after(word, standard, "obl"), "obl", NounPhrase.STANDARD)
        else:
            inner = self.build(flag_clauses(standard, "embedded"), "obl")
            inner.enclose(function_words(word, "SCONJ"), "mark", LEFT)
            node.add(inner, "obl", NounPhrase.STANDARD)

    def add_own_article(self, node: Node) -> Node:
        lemma = self.language.nouns.definite
        article = Node(lemma, "DET", pin=lemma if node.upos == "ADV" else None)
        return node.add(article, "det", NounPhrase.DETERMINER)


def flag_clauses(phrase: Phrase, *flags: str) -> Phrase:
    """The phrase with flags on each clause that it is, lists or marks. They say what governs it."""
    if phrase.kind == "clause":
        return phrase.with_flags(*flags)
    if phrase.kind not in ("coordination", "subordinate", "prep"):
        return phrase
    parts = tuple(flag_clauses(p, *flags) if isinstance(p, Phrase) else p for p in phrase.parts)
    return phrase.but(parts=parts)


def function_words(text: str, upos: str) -> Node:
    """A fixed expression, such as *parce que*, with a node for each word."""
    first, *others = text.split()
    node = Node(first, upos, pin=first)
    for word in others:
        node.add(Node(word, "ADP" if upos == "DET" else upos, pin=word), "fixed", NounPhrase.FIXED)
    return node


def is_plural(language: Rules, phrase: Phrase) -> bool:
    """Whether a noun is plural after a numeral, in digits or in words."""
    nouns, numeral = language.nouns, counts.exact_count(phrase.word, language.numerals)
    if "Number" in phrase.features:
        return phrase.features["Number"] == "Plur"
    if _DIGITS.fullmatch(numeral):
        value = abs(float(numeral.replace(",", ".")))
        is_thousands = "value" not in phrase.flags and re.fullmatch(r"[1-9]\.\d{3}", numeral)
        return value >= 2 or bool(is_thousands) or (value != 1 and not nouns.plural_from_two)
    return numeral not in nouns.singular_cardinals


def is_cardinal(language: Rules, text: str) -> bool:
    nouns, numerals = language.nouns, language.numerals

    def is_spelled(number: str) -> bool:
        first, *others = re.split(r"[- ]+", number)
        last = others[-1] if others else first
        is_last = last in nouns.cardinals or re.fullmatch(numerals.scales, last)
        is_compound = re.fullmatch(nouns.compound_cardinals, number)
        return bool((first in nouns.cardinals and is_last) or is_compound)

    return counts.is_count(text, numerals, is_spelled)
