"""The Romance clause: its subject, objects and clitics, and its voice, tense and mood."""

import re
from dataclasses import replace

from treesay.compose.nodes import LEFT, RIGHT, Edge, Node, punctuation
from treesay.compose.parts import NOMINALS, innermost
from treesay.compose.phrase import Phrase, Switches
from treesay.core.errors import TreeError, doubt
from treesay.core.ud import AGREEMENT
from treesay.lang.romance.agreement import dependents, is_bound
from treesay.lang.romance.arguments import Argument, is_impersonal, read_arguments
from treesay.lang.romance.arrangement import Arrangement, is_asking, subject_pronoun
from treesay.lang.romance.fields import Clause
from treesay.lang.romance.phrases import PhraseGrammar, flag_clauses, function_words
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


class ClauseBuilder:
    """Builds the node of one clause. Agreement comes later, when the tree is whole."""

    def __init__(self, grammar: PhraseGrammar, phrase: Phrase) -> None:
        self.grammar, self.language = grammar, grammar.language
        self.phrase, self.switches, self.flags = phrase, phrase.switches, phrase.flags
        self.verb = grammar.phrase(phrase.roles["verb"])
        self.lemma, own_clitics = self.language.split_verb(self.verb.word.replace("’", "'"))
        if "pronominal" in self.verb.flags and REFLEXIVE not in own_clitics:
            own_clitics = [REFLEXIVE, *own_clitics]
        subject = phrase.roles.get("subject")
        self.subject = None if subject is None else grammar.phrase(subject)
        self.clitics = [_lexical_clitic(form) for form in own_clitics]
        self.is_pronominal = REFLEXIVE in own_clitics
        self.predicate, self.predicate_asks, self.has_object = "", False, False
        self.is_finite = self.flags.isdisjoint(["infinitive", "gerund"])
        is_copula = "copula" in self.verb.flags or self.lemma in self.language.verbs.copulas
        self.is_copula = is_copula and not own_clitics
        self._check()
        is_linking = self.is_copula or self.verb.word in self.language.verbs.linking
        self.arguments, adverbials = read_arguments(grammar, phrase, self.lemma, is_linking)
        self.clitics += [Node(form, "PRON", pin=form, deprel="obl") for form in adverbials]

    def build(self) -> Node:
        if self.switches.passive:
            self._make_passive()
        elif self.subject is None and self.verb.word in self.language.verbs.presentative:
            for thing in self._of("obj"):  # Ci sono 3 persone.
                self.subject = thing.phrase
                self.arguments.remove(thing)
        main = self.grammar.trace(self.verb, Node(self.lemma, "VERB"))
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
        if switches.tense == "future" and not self.is_finite:
            doubt(self.lemma, "an infinitive or a gerund has no future", "leave out tense=")
        if switches.passive and self.is_pronominal:
            raise TreeError(self.verb.word, "a pronominal verb has no passive", "leave it active")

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
        if (argument := self._find_predicate()) is None:
            return main
        if argument.relation in ("obj", "iobj"):
            argument.relation = "xcomp"
        head = self.grammar.build(argument.phrase, argument.relation)
        if head.features.get("PronType") == "Rel":  # It has to leave the clause.
            return main
        self.predicate, self.predicate_asks = argument.phrase.word, is_asking(head)
        inside = {LEFT: Clause.PREDICATE_OPENING, RIGHT: Clause.PREDICATE_CLOSING}
        for child in head.children:
            if isinstance(child.field, Edge):
                child.place(inside[child.side], child.rank)
        for other in self.arguments[: self.arguments.index(argument)]:
            other.is_before_predicate = other.relation == "advmod" and self._is_free(other)
        self.arguments.remove(argument)
        main.upos, main.deprel = "AUX", "cop"
        return head

    def _find_predicate(self) -> Argument | None:
        """A copula's noun or adjective, or else its prepositional phrase, or else its adverb."""
        free = [one for one in self.arguments if self.is_copula and self._is_free(one)]
        for kinds in ((*NOMINALS, "adjective"), ("prep",), ("adverb",)):
            for argument in free:
                if innermost(argument.phrase).kind in kinds and not self._is_clause(argument):
                    return argument
        return None

    def _is_free(self, argument: Argument) -> bool:
        """Whether neither `first=True` nor its own class gives an argument its place."""
        phrase = argument.phrase
        is_placed = phrase.kind == "adverb" and phrase.word in self.language.adverbs.placed
        return not is_placed and "first" not in phrase.flags

    def _is_clause(self, argument: Argument) -> bool:
        is_adjective = innermost(argument.phrase).kind == "adjective"
        return argument.relation in ("ccomp", "xcomp", "advcl") and not is_adjective

    def _subject(self, head: Node) -> Node | None:
        """Add the subject if it is said, and return the node that the verb agrees with, if any."""
        grammar, subject = self.grammar, self.subject
        if self.switches.imperative:
            grammar.understood[head] = self._addressee(head)
            return grammar.understood[head]
        relation = "nsubj:pass" if self.switches.passive else "nsubj"
        if subject is None:
            given = {k: v for k, v in self.verb.features.items() if k in AGREEMENT}
            if given or is_impersonal(grammar, self.phrase):
                subject = Phrase("pronoun", self.language.pronouns.having(given).subject)
                grammar.understood[head] = grammar.build(subject, relation)
            if not (self.language.clauses.needs_subject and self.is_finite):
                return grammar.understood.get(head)
            if subject is None:
                return self._repeated_subject(head, relation)
        node = grammar.build(subject, relation)
        if "unsaid" in subject.flags:
            return grammar.understood.setdefault(head, node)
        if (row := grammar.personal(subject)) and not node.children:
            node.pin = row.subject
        elif node.lemma in self.language.pronouns.like_predicate and head.upos == "NOUN":
            is_place = dependents(head, "case")
            node.features["Number"] = "Sing" if is_place else head.features["Number"]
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
        has_clause = any(map(self._is_clause, self._of("ccomp", "xcomp")))
        has_clause = has_clause or any(clitic.deprel == "obl" for clitic in self.clitics)
        for direct in self._of("obj") if not self._of("iobj") else ():
            is_told = has_clause and self.lemma in verbs.addressing
            is_talked_to = self.lemma in verbs.talking and personal(direct.phrase)
            is_governed = is_told or is_talked_to or self.lemma in verbs.dative
            is_dative = direct.phrase.features.get("Case") == "Dat"
            if is_dative or (is_governed and not self.is_pronominal):
                direct.relation = "iobj"
        for oblique in self._of("obl") if self.lemma in verbs.with_recipient else ():
            phrase = oblique.phrase
            inner = self.grammar.phrase(phrase.parts[0]) if phrase.kind == "prep" else phrase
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
            always, if_negated = clauses.subjunctive_governors, clauses.subjunctive_if_negated
            inner = innermost(self.grammar.phrase(main.parts[0]))
            keeps_future = inner.switches.tense == "future" and governors & always & if_negated
            is_governed = governors & (always | if_negated if switches.negated else always)
            flags |= {"subjunctive"} if is_governed and not keeps_future else set()
        elif argument.relation == "ccomp" and main.word == clauses.whether:
            flags.add("indirect question")
        return flag_clauses(argument.phrase, *flags)

    def _field(self, argument: Argument) -> Clause:
        if argument.relation == "obj":
            return Clause.OBJECT
        if argument.is_before_predicate:
            return Clause.PREDICATE_ADVERB
        later = self.arguments[self.arguments.index(argument) :]
        is_early = argument.phrase.word in self.language.adverbs.before_object
        is_early = is_early and not argument.phrase.roles
        if argument.relation == "advmod" and (is_early or any(o.relation == "obj" for o in later)):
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
            under_past = "under past" in self.flags
            first, is_compound = finite_form(self.language, switches, mood, under_past)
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
