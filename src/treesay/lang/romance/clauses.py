"""The Romance clause: its subject, objects and clitics, and its voice, tense and mood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from treesay.compose.grammar import NOMINALS, innermost
from treesay.compose.nodes import LEFT, RIGHT, Edge, Node, punctuation
from treesay.compose.phrase import Kind, Part, Phrase, Switches
from treesay.core.errors import TreeError
from treesay.core.ud import AGREEMENT
from treesay.lang.romance.agreement import dependents, is_bound
from treesay.lang.romance.arrangement import Arrangement, is_asking, subject_pronoun
from treesay.lang.romance.fields import Clause
from treesay.lang.romance.phrases import PhraseGrammar, flagged, function_words
from treesay.lang.romance.tables import REFLEXIVE
from treesay.lang.romance.verb_group import (
    INFINITIVE,
    VerbGroup,
    auxiliary_chain,
    finite_form,
    imperative_form,
    takes_be,
)

_IMPERATIVE = Switches(imperative=True)


@dataclass(eq=False)
class Argument:
    """One of a clause's parts, with its relation."""

    phrase: Phrase
    relation: str
    is_before_predicate: bool = False


class ClauseBuilder:
    """Builds the node of one clause. Agreement comes later, when the tree is whole."""

    def __init__(self, grammar: PhraseGrammar, phrase: Phrase) -> None:
        self.grammar, self.language = grammar, grammar.language
        self.phrase, self.switches, self.flags = phrase, phrase.switches, phrase.flags
        self.verb = grammar.phrase(phrase.roles["verb"])
        self.lemma, own_clitics = self.language.split_verb(self.verb.word.replace("’", "'"))
        if "pronominal" in self.verb.flags and REFLEXIVE not in own_clitics:
            own_clitics = [REFLEXIVE, *own_clitics]
        self.subject = (
            grammar.phrase(phrase.roles["subject"]) if "subject" in phrase.roles else None
        )
        self.clitics = [_lexical_clitic(form) for form in own_clitics]
        self.is_pronominal = REFLEXIVE in own_clitics
        self.predicate, self.predicate_asks, self.has_object = "", False, False
        self.is_finite = self.flags.isdisjoint(["infinitive", "gerund"])
        is_copula = "copula" in self.verb.flags or self.lemma in self.language.verbs.copulas
        self.is_copula = is_copula and not own_clitics
        self._check()
        parts = []
        for part in self._with_raised(phrase.parts):
            given = grammar.phrase(part)
            if given.word in self.language.pronouns.adverbial and not given.parts:
                self.clitics.append(Node(given.word, "PRON", pin=given.word, deprel="obl"))
            else:
                parts.append(self._part(part))
        self.arguments = list(map(Argument, parts, grammar.relations(parts)))
        for argument in self._of("ccomp"):
            main, clauses = innermost(argument.phrase), self.language.clauses
            if "infinitive" in main.flags:
                argument.relation = "xcomp"
            elif main.word == clauses.whether and self.lemma not in clauses.asking_verbs:
                argument.relation = "advcl"

    def build(self) -> Node:
        if self.switches.passive:
            self._make_passive()
        main = Node(self.lemma, "VERB")
        head = self._predicate(main)
        subject = self._subject(head)
        self._mark_objects(subject)
        nodes = [self._add_argument(head, argument) for argument in self.arguments]
        if "particle" in self.verb.roles:
            particle = function_words(str(self.verb.roles["particle"]), "ADV")
            head.add(particle, "advmod", Clause.EARLY_ADVERB)
        group = VerbGroup(self.language, self._chain(main, subject), self.clitics)
        Arrangement(head, group, self.switches, self.flags).apply(nodes, self.predicate_asks)
        if self.verb.word in self.language.verbs.presentative and subject in head.children:
            subject.place(Clause.INVERTED_SUBJECT)
        return head

    def _check(self) -> None:
        switches, ending = self.switches, self.language.verbs.infinitive
        for word in filter(None, [self.lemma, switches.modal]):
            if not re.search(f"(?:{ending})$", word.split()[0]):
                raise TreeError(word, "it is not an infinitive", "give the verb's dictionary form")
        if switches.imperative and replace(switches, negated=False, end=None) != _IMPERATIVE:
            fault = "an imperative has no tense, aspect, modal, passive or question"
            raise TreeError(self.lemma, fault, "leave those out")
        if switches.imperative and "embedded" in self.flags:
            raise TreeError(self.lemma, "an imperative cannot be subordinate", "quote it")
        if switches.passive and self.is_pronominal:
            raise TreeError(self.verb.word, "a pronominal verb has no passive", "leave it active")

    def _with_raised(self, parts: Sequence[Part]) -> Iterator[Part]:
        """The parts, and those that leave an infinitive: *que* veux-tu faire, il *le* fait lire."""
        verbs, clauses = self.language.verbs, self.language.clauses
        is_asked = self.switches.question and self.lemma not in clauses.asking_verbs
        for part in parts:
            inner = outer = self.grammar.phrase(part)
            if outer.kind in ("prep", "subordinate") and outer.word in clauses.complement_markers:
                inner = self.grammar.phrase(outer.parts[0])
            if inner.kind != "clause" or "subject" in inner.roles:
                yield part
                continue
            raised = [
                own
                for own in inner.parts
                if (is_asked and self._has_question_word([own]))
                or (
                    self.lemma in verbs.causatives
                    and self.grammar.personal(self.grammar.phrase(own))
                )
            ]
            rest = replace(inner, parts=tuple(own for own in inner.parts if own not in raised))
            yield from (*raised, rest if inner is outer else replace(outer, parts=(rest,)))

    def _part(self, part: Part) -> Phrase:
        """A part as a phrase, with what this clause asks of a clause below it."""
        verbs, clauses = self.language.verbs, self.language.clauses
        usual: Kind = "noun"
        if not isinstance(part, str) or self.grammar.phrase(part).kind == "noun":
            if (
                isinstance(part, str)
                and part in self.language.adverbs.known | clauses.question_words["ADV"]
            ):
                usual = "adverb"
            elif self.is_copula or self.verb.word in verbs.linking:
                usual = "adjective"
        phrase = self.grammar.phrase(part, usual)
        main = innermost(phrase)
        if main.kind == "clause" and phrase.kind != "quotation":
            has_own = self._has_question_word([*main.parts, *main.roles.values()])
            is_question = main.switches.question or (has_own and self.lemma in clauses.asking_verbs)
            if is_question and not has_own:
                phrase = Phrase("subordinate", clauses.whether, (phrase,))
            elif is_question or "subject" not in main.roles:
                is_bare = "subject" not in main.roles and not self._is_impersonal(main)
                phrase = flagged(phrase, "embedded", *["infinitive"] * is_bare)
            else:
                phrase = Phrase("subordinate", clauses.complementiser, (phrase,))
        return phrase

    def _has_question_word(self, parts: Sequence[Part]) -> bool:
        asking = frozenset[str]().union(*self.language.clauses.question_words.values())
        waiting = list(parts)
        for part in waiting:
            if (part.word if isinstance(part, Phrase) else part) in asking:
                return True
            if isinstance(part, Phrase) and part.kind in ("prep", "noun"):
                waiting += [*part.parts, *part.roles.values()]
        return False

    def _is_impersonal(self, clause: Phrase) -> bool:
        verb = self.grammar.phrase(clause.roles["verb"]).word
        objects = [f"{verb} {self.grammar.phrase(part).word}" for part in clause.parts]
        return not self.language.verbs.impersonal.isdisjoint([verb, *objects])

    def _of(self, *relations: str) -> list[Argument]:
        return [argument for argument in self.arguments if argument.relation in relations]

    def _make_passive(self) -> None:
        """The direct object becomes the subject, and the subject the agent. With none, it stays."""
        for direct in self._of("obj"):
            agent, self.subject = self.subject, direct.phrase
            if agent:
                assert self.language.function_words
                by = self.language.function_words.agent[0]
                direct.phrase, direct.relation = Phrase("prep", by, (agent,)), "obl:agent"
            else:
                self.arguments.remove(direct)

    def _predicate(self, main: Node) -> Node:
        """The clause's head: what a copula says of its subject, or else the verb."""
        kinds = [innermost(argument.phrase).kind for argument in self.arguments]
        wanted = {*NOMINALS, "adjective"}.intersection(kinds) or {"prep"}.intersection(kinds)
        wanted = wanted or {"adverb"}
        for at, argument in enumerate(self.arguments if self.is_copula else ()):
            if (
                kinds[at] not in wanted
                or "first" in argument.phrase.flags
                or (kinds[at] == "prep" and argument.relation != "obl")
            ):
                continue
            if kinds[at] == "adverb" and argument.phrase.word in self.language.adverbs.placed:
                continue
            argument.relation = argument.relation if kinds[at] in ("prep", "adverb") else "xcomp"
            head = self.grammar.build(argument.phrase, argument.relation)
            if head.features.get("PronType") == "Rel":  # It has to leave the clause.
                return main
            self.predicate_asks = is_asking(head)
            for child in head.children:
                if isinstance(child.field, Edge):
                    side = (
                        Clause.PREDICATE_OPENING if child.side == LEFT else Clause.PREDICATE_CLOSING
                    )
                    child.place(side, child.rank)
            for other in self.arguments[:at]:
                is_free = other.phrase.word not in self.language.adverbs.placed
                if other.relation == "advmod" and is_free and not other.phrase.flags:
                    other.is_before_predicate = True
            self.predicate = self.arguments.pop(at).phrase.word
            main.upos, main.deprel = "AUX", "cop"
            return head
        return main

    def _subject(self, head: Node) -> Node | None:
        """Add the subject if it is said, and return the node that the verb agrees with, if any."""
        grammar, subject = self.grammar, self.subject
        if self.switches.imperative:
            grammar.understood[head] = self._addressee(head)
            return grammar.understood[head]
        relation = "nsubj:pass" if self.switches.passive else "nsubj"
        if subject is None:
            given = {k: v for k, v in self.verb.features.items() if k in AGREEMENT}
            if given or self._is_impersonal(self.phrase):
                subject = Phrase("pronoun", self.language.pronouns.having(given).subject)
                grammar.understood[head] = grammar.build(subject, relation)
            if not (self.language.clauses.needs_subject and self.is_finite):
                return grammar.understood.get(head)
            if subject is None:
                return self._repeated_subject(head, relation)
        node = grammar.build(subject, relation)
        if (row := grammar.personal(subject)) and not node.children:
            node.pin = row.subject
        elif (
            node.lemma in self.language.pronouns.like_predicate
            and head.upos == "NOUN"
            and not dependents(head, "case")
        ):
            node.features["Number"] = head.features["Number"]
        head.add(node, relation, Clause.SUBJECT)
        return node

    def _repeated_subject(self, head: Node, relation: str) -> Node | None:
        """A pronoun for the subject of the clause above, in a language that must say one."""
        if "shares subject" in self.flags:
            return None
        if "embedded" not in self.flags:
            remedy = "give one; or make the clause passive or imperative"
            raise TreeError(self.lemma, "the clause needs a subject", remedy)
        head.add(node := subject_pronoun(self.language, relation), relation, Clause.SUBJECT)
        return node

    def _addressee(self, head: Node) -> Node:
        """The pronoun whose person an imperative takes. Any other subject is called by name."""
        grammar, subject = self.grammar, self.subject
        usual = Phrase("pronoun", self.language.clauses.addressees[0])
        if subject is None:
            return grammar.build(usual, "nsubj")
        if subject.kind != "pronoun" or "calls subject" in self.flags:
            called = grammar.build(subject, "vocative")
            head.add(called.enclose(punctuation(","), "punct", RIGHT), "vocative", Edge.PREPOSED)
        if subject.kind != "pronoun":
            is_many = called.features.get("Number") == "Plur" or dependents(called, "conj")
            gender = {k: v for k, v in called.features.items() if k == "Gender"}
            word = self.language.clauses.addressees[bool(is_many)]
            return grammar.build(Phrase("pronoun", word, (), gender), "nsubj")
        row = grammar.personal(subject)
        is_addressed = row and (row.subject in self.language.pronouns.polite or row.person == "2")
        if not (is_addressed or (row and (row.person, row.number) == ("1", "Plur"))):
            remedy = f"give None, or a pronoun such as {usual.word!r}"
            raise TreeError(subject.word, "an imperative cannot have this subject", remedy)
        return grammar.build(subject, "nsubj")

    def _mark_objects(self, subject: Node | None) -> None:
        """Settle which object is indirect, and make each personal pronoun a clitic if it can be."""
        verbs, personal = self.language.verbs, self.grammar.personal
        has_clause = any(
            innermost(a.phrase).kind != "adjective" for a in self._of("ccomp", "xcomp")
        )
        has_clause = has_clause or any(clitic.deprel == "obl" for clitic in self.clitics)
        for direct in self._of("obj") if not self._of("iobj") else ():
            is_told = has_clause and self.lemma in verbs.addressing
            is_talked_to = self.lemma in verbs.talking and personal(direct.phrase)
            is_governed = is_told or is_talked_to or self.lemma in verbs.dative
            if (is_governed and not self.is_pronominal) or direct.phrase.features.get(
                "Case"
            ) == "Dat":
                direct.relation = "iobj"
        for oblique in self._of("obl") if self.lemma in verbs.with_recipient else ():
            phrase = oblique.phrase
            inner = self.grammar.phrase(phrase.parts[0])
            if phrase.word == self.language.nouns.to and personal(inner) and not phrase.flags:
                oblique.phrase, oblique.relation = inner, "iobj"
        self.has_object = bool(self._of("obj"))
        # An indirect clitic goes only with a direct one of the third person.
        is_barred = self.is_pronominal and not self.has_object
        for argument in (*self._of("obj"), *self._of("iobj")):
            is_indirect = argument.relation == "iobj"
            if not (is_indirect and is_barred) and (clitic := self._clitic(argument, subject)):
                is_barred = is_bound(clitic) or clitic.features["Person"] != "3"
                self.clitics.append(clitic)
                self.arguments.remove(argument)
            elif is_indirect:
                argument.phrase = Phrase("prep", self.language.nouns.to, (argument.phrase,))

    def _clitic(self, argument: Argument, subject: Node | None) -> Node | None:
        """An object as a clitic. One that is the speaker or hearer and the subject is reflexive."""
        if argument.phrase.kind != "pronoun":
            return None
        node = self.grammar.build(argument.phrase, argument.relation)
        node.deprel = argument.relation
        if is_bound(node):
            return node
        if (row := self.grammar.personal(argument.phrase)) is None:
            return None
        if subject and row.person != "3" and subject.lemma == row.subject and not subject.children:
            node.features["Reflex"] = "Yes"
        node.pin = row.indirect if argument.relation == "iobj" else row.direct
        return node if node.pin else None

    def _add_argument(self, head: Node, argument: Argument) -> Node:
        phrase, relation = self._governed(argument), argument.relation
        node = self.grammar.build(phrase, relation)
        if relation == "obj" and (word := self.language.object_marker(self.lemma, node)):
            node = self.grammar.after(word, phrase, relation)
        elif relation == "iobj" and self.lemma in self.language.verbs.doubling:
            row = self.language.pronouns.having({"Number": node.features.get("Number", "Sing")})
            self.clitics.append(Node(row.subject, "PRON", row.features, row.indirect, "iobj"))
        if phrase.kind == "quotation" and relation == "ccomp":
            node.enclose(punctuation(":"), "punct", LEFT)
        if "first" in phrase.flags:
            head.add(node.enclose(punctuation(","), "punct", RIGHT), relation, Edge.PREPOSED)
        else:
            head.add(node, relation, self._field(argument))
        return node

    def _governed(self, argument: Argument) -> Phrase:
        """A part with the mood and the tense that this clause asks of a clause in it."""
        clauses, switches, main = self.language.clauses, self.switches, innermost(argument.phrase)
        flags = {"under past", "under future", "under negation"} & self.flags
        flags = set() if self.is_finite else flags
        flags |= {"under past"} if switches.tense == "past" else set()
        flags |= {"under future"} if switches.tense == "future" or switches.imperative else set()
        flags |= {"under negation"} if switches.negated and argument.relation == "xcomp" else set()
        governors = {self.lemma, self.verb.word, self.predicate}
        if main.kind == "subordinate" and main.word == clauses.complementiser:
            is_denied = switches.negated and governors & clauses.subjunctive_if_negated
            if is_denied or governors & clauses.subjunctive_governors:
                flags.add("subjunctive")
        elif argument.relation == "ccomp" and main.word == clauses.whether:
            flags.add("indirect question")
        return flagged(argument.phrase, *flags)

    def _field(self, argument: Argument) -> Clause:
        if argument.relation == "obj":
            return Clause.OBJECT
        if argument.is_before_predicate:
            return Clause.PREDICATE_ADVERB
        later = self.arguments[self.arguments.index(argument) :]
        if argument.relation == "advmod" and any(other.relation == "obj" for other in later):
            return Clause.EARLY_ADVERB
        return Clause.FINITE_CLAUSES if argument.relation == "ccomp" else Clause.COMPLEMENTS

    def _chain(self, main: Node, subject: Node | None) -> list[Node]:
        verbs, switches, given = self.language.verbs, self.switches, self.verb.features
        if switches.imperative:
            first, is_compound = imperative_form(self.language, switches, subject), False
        elif not self.is_finite:
            first = dict(verbs.gerund if "gerund" in self.flags else INFINITIVE)
            is_compound = switches.perfect or switches.tense == "past" or "perfect" in self.flags
        else:
            is_subjunctive = not self.flags.isdisjoint(["subjunctive", "future subjunctive"])
            mood = given.get("Mood", "Sub" if is_subjunctive else "Ind")
            if "present" in self.flags or "Tense" in given:
                switches = replace(switches, tense="present")
            first, is_compound = finite_form(
                self.language, switches, mood, "under past" in self.flags
            )
            first["Tense"] = "Fut" if "future subjunctive" in self.flags else first["Tense"]
        # Someone *has* finished, or begun to do something; but the film *is* over.
        is_deed = bool(self._of("xcomp")) or (subject is not None and subject.upos != "NOUN")
        has_object = self.has_object or (self.lemma in verbs.aspectual and is_deed)
        with_be = takes_be(verbs, self.lemma, has_object, any(map(is_bound, self.clitics)))
        if given.get("VerbForm", "Fin") != "Fin":
            first = {}
        switches = replace(switches, perfect=is_compound)
        return auxiliary_chain(verbs, main, first | dict(given), switches, with_be)


def _lexical_clitic(form: str) -> Node:
    """A clitic that is part of a verb's dictionary form."""
    if form == REFLEXIVE:
        return Node(form, "PRON", {"PronType": "Prs", "Reflex": "Yes"}, deprel="expl:pv")
    return Node(form, "PRON", pin=form, deprel="expl:pv")
