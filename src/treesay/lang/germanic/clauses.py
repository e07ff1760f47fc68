"""The builder's clauses in German and Dutch: their arguments, their voice, and what comes first."""

from itertools import product

from treesay.compose.grammar import Grammar
from treesay.compose.nodes import LEFT, RIGHT, Edge, Node, punctuation
from treesay.compose.parts import NOMINALS, innermost, word_of
from treesay.compose.phrase import Part, Phrase, Switches
from treesay.core.errors import TreeError, doubt
from treesay.lang.germanic import syntax
from treesay.lang.germanic.fields import (
    Clause,
    NounPhrase,
    VerbPlace,
    order_clause,
    topic,
    wh_member,
)
from treesay.lang.germanic.government import object_case
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.tables import Tables
from treesay.lang.germanic.verb_group import (
    Form,
    add_auxiliaries,
    make_passive,
    negate,
    separate_particle,
)

_MIDDLE = [field for field in Clause if Clause.SUBJECT.value < field.value < Clause.PARTICLE.value]


class Clauses:
    """Builds a clause phrase. Its flags say how it is embedded: final, infinitive or joined."""

    def __init__(self, grammar: Grammar, lexis: Lexis) -> None:
        self._grammar, self._lexis, self._tables = grammar, lexis, lexis.tables

    def build(self, phrase: Phrase) -> Node:
        tables, switches = self._tables, phrase.switches
        verb = self._grammar.phrase(phrase.roles["verb"])
        self._check(verb.word, phrase)
        main, subject = self._verb(verb), self._subject(phrase)
        is_existential = subject is not None and subject.deprel == "expl"
        is_copula = main.lemma == tables.verbs.be or "copula" in verb.flags
        is_linking = (is_copula or main.lemma in tables.verbs.linking) and not is_existential
        is_copula = is_copula and is_linking and not main.children
        head, own, first = self._with_parts(main, phrase, is_linking, is_copula)
        if subject:
            head.add(subject, subject.deprel)
        if is_existential and not switches.passive:
            for node in syntax.dependents(head, "obj"):
                node.deprel = "nsubj"
        if switches.passive:
            self._make_passive(head)
        form: Form = "imperative" if switches.imperative else "finite"
        form = "infinitive" if "infinitive" in phrase.flags else form
        if switches.negated:
            negate(head, tables)
        finite = add_auxiliaries(
            head,
            main,
            self._lexis,
            tense=switches.tense,
            modal=switches.modal,
            perfect=switches.perfect,
            progressive=switches.progressive,
            passive=switches.passive,
            form=form,
        )
        finite.features |= verb.features
        if form == "imperative" and subject:
            self._address(head, main, subject)
        elif form == "infinitive":
            head.add(Node(tables.infinitive_marker, "PART", pin=tables.infinitive_marker), "mark")
        self._order(head, own, phrase, first)
        self._extrapose(head)
        return head

    def share_auxiliary(self, first: Node, others: list[Node]) -> None:
        """Say once the finite auxiliary of clauses with one subject: *hat gesungen und getanzt*."""
        tables, clauses = self._tables, [first, *others]
        verbs = [next(iter(syntax.verbs_of(head, tables)), head) for head in clauses]
        is_shared = all(
            (verb.lemma, verb.deprel, verb.features)
            == (verbs[0].lemma, verbs[0].deprel, verbs[0].features)
            for verb in verbs
        )
        if not (is_shared and verbs[0].deprel.startswith("aux") and syntax.is_finite(verbs[0])):
            return
        is_negated = any(n.lemma in (tables.negator, tables.negative) for n in first.walk())
        has_subject = any(syntax.dependents(head, "nsubj", "csubj", "expl") for head in others)
        if verbs[0].field is Clause.LEFT_BRACKET and not (is_negated or has_subject):
            for head, verb in zip(others, verbs[1:], strict=True):
                head.children.remove(verb)

    def _check(self, verb: str, phrase: Phrase) -> None:
        switches, modals = phrase.switches, self._tables.verbs.modals
        if switches.modal and switches.modal not in modals:
            marker = self._tables.infinitive_marker
            remedy = f"use {', '.join(sorted(modals))}; or a verb and subordinate({marker!r}, ...)"
            raise TreeError(verb, f"{switches.modal!r} is not a modal", remedy)
        is_tensed = switches.tense != "present"
        is_conditional = switches.modal and modals[switches.modal][1]
        if is_conditional and (is_tensed or "infinitive" in phrase.flags):
            fault = f"{switches.modal!r} has no tenses and no infinitive"
            raise TreeError(verb, fault, "use perfect=True, or another modal")
        has_auxiliary = switches.modal or switches.perfect or switches.passive
        is_embedded = phrase.flags & {"final", "infinitive"}
        if switches.imperative and (is_tensed or has_auxiliary or switches.question or is_embedded):
            fault = "an imperative is a main clause with no tense, auxiliary or question"
            raise TreeError(verb, fault, "leave those out")
        is_adverb = self._tables.verbs.progressive in self._tables.adverbials.time
        if switches.progressive and (switches.passive or switches.imperative) and not is_adverb:
            raise TreeError(verb, "a passive or an imperative has no progressive", "keep one")
        if "infinitive" in phrase.flags and (is_tensed or "subject" in phrase.roles):
            remedy = "give None for its subject, and perfect=True for the past"
            raise TreeError(verb, "an infinitive has no subject and no tense", remedy)

    def _verb(self, verb: Phrase) -> Node:
        """The main verb, from *sich freuen* or *spazieren gehen*, with those words under it."""
        *others, lemma = verb.word.split()
        main = Node(lemma, "VERB")
        if others[:1] == [self._tables.reflexive]:
            main.add(Node(others.pop(0), "PRON", {"Reflex": "Yes"}), "expl:pv")
        if others:
            main.add(Node(" ".join(others), "ADV", pin=" ".join(others)), "compound")
        if "particle" in verb.roles:
            particle = str(verb.roles["particle"])
            main.add(Node(particle, "ADP", pin=particle), "compound:prt")
        return self._grammar.trace(verb, main)

    def _subject(self, phrase: Phrase) -> Node | None:
        if "subject" not in phrase.roles:
            return None
        grammar, tables = self._grammar, self._tables
        node = grammar.build(grammar.phrase(phrase.roles["subject"]), "nsubj")
        is_expletive = node.lemma == tables.expletive and not tables.pronoun(node.lemma, {})
        is_clause = bool(syntax.verbs_of(node, tables))
        node.deprel = "expl" if is_expletive else "csubj" if is_clause else "nsubj"
        return node

    def _with_parts(
        self, main: Node, phrase: Phrase, is_linking: bool, is_copula: bool
    ) -> tuple[Node, list[Node], list[Node]]:
        """The head, with the parts under it; it and them as given; and those with `first`."""
        grammar = self._grammar
        parts = [self._part(part, is_linking) for part in phrase.parts]
        at = self._predicate(parts) if is_copula else None
        head = main
        if at is not None:
            main.upos = "AUX"
            head = _drawn_in(grammar.build(parts[at], "cop")).add(main, "cop")
        nodes = [
            head if i == at else self._dependent(part, is_linking and at is None)
            for i, part in enumerate(parts)
        ]
        self._set_durations_apart(main, nodes)
        objects = [node for node in nodes if node.deprel == "obj"]
        if len(objects) > 2:
            remedy = "use prep(...) or adverb(...)"
            raise TreeError(main.lemma, "its clause has more than two objects", remedy)
        if len(objects) == 2 and not syntax.is_reflexive(objects[0]):
            objects[0].deprel = "iobj"
        for node in nodes:
            if node is not head:
                head.add(node, node.deprel)
        first = [node for node, part in zip(nodes, parts, strict=True) if "first" in part.flags]
        return head, nodes, first

    def _set_durations_apart(self, main: Node, nodes: list[Node]) -> None:
        """A length of time is an adverbial, where it would make another object dative or be so."""
        tables, objects = self._tables, [node for node in nodes if node.deprel == "obj"]
        is_taken = objects[1:] or main.lemma in tables.verbs.dative
        if is_taken and main.lemma not in tables.verbs.allotting:
            for node in objects:
                if node.lemma in tables.adverbials.time_nouns and syntax.is_measure(node, tables):
                    node.deprel = "obl"

    def _part(self, part: Part, is_linking: bool) -> Phrase:
        """A plain string is an adverb or a predicate, unless it is a noun, a name or a pronoun."""
        grammar, adverbials = self._grammar, self._tables.adverbials
        phrase = grammar.phrase(part)
        if isinstance(part, Phrase) and part.kind == "coordination":
            items = tuple(self._part(item, is_linking) for item in part.parts)
            return Phrase(part.kind, part.word, items)
        if not isinstance(part, str) or phrase.kind in ("pronoun", "number"):
            return phrase
        if part in adverbials.adverbs or part in self._tables.wh_words:
            return Phrase("adverb", part)
        if self._lexis.is_noun(part):
            return Phrase("noun", part)
        if phrase.kind == "name":
            return phrase
        return Phrase("adjective" if is_linking else "adverb", part)

    def _predicate(self, parts: list[Phrase]) -> int | None:
        """What a copula says of its subject heads the clause, unless that is a clause itself."""
        adverbials, pro_forms = self._tables.adverbials, self._tables.prepositions.pro_forms
        for kinds in (("adjective",), NOMINALS, ("prep", "adverb")):
            for at, part in reversed(list(enumerate(parts))):
                inner = innermost(part)
                is_adjunct = inner.word in adverbials.comment or self._is_time_phrase(inner)
                is_adjunct |= inner.word in adverbials.time | adverbials.other and len(parts) > 1
                # Er may have to leave its preposition, so that cannot be the head.
                is_adjunct |= inner.kind == "prep" and word_of(inner.parts[0]) in pro_forms
                if inner.kind in kinds and not is_adjunct and "first" not in part.flags:
                    return at
        return None

    def _is_time_phrase(self, phrase: Phrase) -> bool:
        """Whether a noun phrase says when, as *jeden Tag* does, and is no object."""
        adverbials = self._tables.adverbials
        parts = [phrase.roles.get("det", ""), *phrase.parts]
        is_pointed_at = not adverbials.time_modifiers.isdisjoint(map(word_of, parts))
        return phrase.word in adverbials.time_nouns and is_pointed_at

    def _dependent(self, part: Phrase, is_linking: bool) -> Node:
        grammar, tables = self._grammar, self._tables
        relation = grammar.relation(part, "VERB")
        if relation == "obj" and self._is_time_phrase(part):
            relation = "obl"
        elif relation == "obj" and is_linking:
            relation = "xcomp"
        if relation == "ccomp" and part.kind != "quotation" and innermost(part).kind == "clause":
            part = self._as_complement(part)
        node = grammar.build(part, relation)
        if relation == "ccomp" and part.kind == "quotation":
            node.enclose(punctuation(":"), "punct", LEFT)
        node.deprel = "advcl" if relation == "obl" and syntax.verbs_of(node, tables) else relation
        return node

    def _as_complement(self, clause: Phrase) -> Phrase:
        """A bare clause under a verb: *dass er kommt*, *ob er kommt*, *wann er kommt*."""
        that, whether = self._tables.complementisers
        inner = innermost(clause)
        asks = any(map(self._asks, [inner.roles.get("subject", ""), *inner.parts]))
        conjunction = "" if asks else whether if inner.switches.question else that
        return Phrase("subordinate", conjunction, (clause,))

    def _asks(self, part: Part) -> bool:
        if not isinstance(part, Phrase):
            return part in self._tables.wh_words
        inner = [*part.parts, *part.roles.values()]
        is_phrase = part.kind not in ("clause", "relative", "subordinate")
        is_own = part.kind != "prep" and part.word in self._tables.wh_words
        return is_phrase and (is_own or any(map(self._asks, inner)))

    def _make_passive(self, head: Node) -> None:
        tables = self._tables
        if head.upos != "VERB" or any(map(syntax.is_reflexive, head.children)):
            fault = "a copula or a reflexive verb has no passive"
            raise TreeError(head.lemma, fault, "leave passive= out")
        if agent := make_passive(head, tables):
            self._grammar.add_marker(agent, Phrase("prep", tables.prepositions.agent))

    def _address(self, head: Node, main: Node, subject: Node) -> None:
        """Give an imperative its person. Only *wir*, *Sie* and *u* are said."""
        tables = self._tables
        pronoun = tables.pronoun(subject.lemma, subject.features)
        number = pronoun.number if pronoun else subject.features.get("Number")
        is_plural = number == "Plur" or syntax.dependents(subject, "conj")
        number = "Plur" if is_plural and tables.verbs.has_plural_imperative else "Sing"
        if not pronoun:
            subject.enclose(punctuation(","), "punct", RIGHT).deprel = "vocative"
            main.features |= {"Number": number, "Person": "2"}
        elif subject.lemma == tables.polite:
            main.features |= {"Person": "3"}
        elif pronoun.person == "2":
            head.children.remove(subject)
            main.features |= {"Number": number, "Person": "2"}
        elif (pronoun.person, pronoun.number) != ("1", "Plur"):
            remedy = "address the listener, or give the first person plural"
            raise TreeError(subject.lemma, "it cannot be an imperative's subject", remedy)
        elif tables.verbs.let:
            lemma, subject.pin = tables.verbs.let.split()
            head.add(Node(lemma, "AUX", main.features, lemma), "aux")
            main.features = {"VerbForm": "Inf"}

    def _order(self, head: Node, given: list[Node], phrase: Phrase, first: list[Node]) -> None:
        tables, switches = self._tables, phrase.switches
        is_final = bool(phrase.flags & {"final", "infinitive"})
        if switches.question and not is_final:
            _raise_wh(head, tables)
        members = self._members(head, given)
        front = wh_member(head, members, tables)
        may_ask = switches.question or is_final
        front = front if may_ask or (front and front.deprel.startswith("nsubj")) else None
        place: VerbPlace = "final" if is_final else "second"
        if not (is_final or front) and (switches.question or switches.imperative):
            place = "first"
        if first and place == "second" and not front:
            front = first.pop(0)
        if not switches.imperative and not phrase.flags & {"infinitive", "joined"}:
            self._add_expletive(head, switches, is_needed=place == "second" and not front)
        if place == "second" and not front:
            front = topic(head)
        separate_particle(head, self._lexis, place)
        self._strand(head)
        order_clause(head, self._members(head, given), place, front, tables)
        for node in first:
            if is_final or not syntax.verbs_of(node, tables):
                fault = "first=True does nothing, since another word must open the clause"
                doubt(node.lemma, fault, "leave it out")
            else:  # Wenn es regnet, kommst du?
                node.place(Clause.VOCATIVE)
        for node in [*first, *([front] if front and front is not head else [])]:
            node.children = [c for c in node.children if (c.lemma, c.field) != (",", Edge.OPENING)]
            if _ends_in_clause(node, tables):
                node.enclose(punctuation(","), "punct", RIGHT)

    def _members(self, head: Node, given: list[Node]) -> list[Node]:
        """The head and the clause's own dependents, as given. A predicate's have their fields."""
        own = [child for child in head.children if not isinstance(child.field, NounPhrase)]
        early = [node for node in own if node.deprel == "obl:agent"]
        nodes = [*early, *(n for n in given if n is head or n in own), *own, head]
        return list(dict.fromkeys(nodes))

    def _add_expletive(self, head: Node, switches: Switches, is_needed: bool) -> None:
        """Give a clause with no subject an empty one: *es regnet*, *er wordt gedanst*."""
        tables = self._tables
        has_expletive = any(child.deprel == "expl" for child in head.children)
        if has_expletive or syntax.dependents(head, "nsubj", "csubj"):
            return
        if not switches.passive:
            it = next(pronoun for pronoun in tables.pronouns if pronoun.gender == "Neut")
            head.add(Node(it.nominative, "PRON"), "nsubj")
        elif not tables.has_case or (is_needed and not syntax.dependents(head, "obj", "iobj")):
            head.add(Node(tables.expletive, "PRON", pin=tables.expletive), "expl")

    def _strand(self, head: Node) -> None:
        """Part *er* from its preposition, where other words must stand between them."""
        tables, prepositions = self._tables, self._tables.prepositions
        objects = syntax.dependents(head, "obj")
        is_parted = head.upos == "ADJ" or bool(syntax.dependents(head, "advmod"))
        is_parted = is_parted or not all(syntax.is_definite(node, tables) for node in objects)
        adverbs = [node for node in syntax.dependents(head, "obl") if node.upos == "ADV"]
        for node, start in product(adverbs if is_parted else (), prepositions.stranding):
            end = node.lemma.removeprefix(start)
            if node.upos == "ADV" and end in prepositions.pronominal.values():
                head.add(Node(start, "PRON", pin=start), "obl")
                node.lemma, node.upos, node.pin = end, "ADP", end

    def _extrapose(self, head: Node) -> None:
        """Put a relative clause after the verbs, if only they would follow it.

        So *ich rufe den Arzt an, der hier wohnt*. The pronoun keeps its noun's gender and number.
        """
        members = [node for node in head.children if isinstance(node.field, Clause)]
        is_closed = any(node.field in (Clause.PARTICLE, Clause.HEAD) for node in members)
        middle = sorted((node for node in members if node.field in _MIDDLE), key=Node.position)
        if head.upos != "VERB" or not middle or not (is_closed or middle[-1].side == LEFT):
            return
        noun = middle[-1]
        clauses = [child for child in noun.children if child.deprel == "acl:relcl"]
        if noun.upos == "NOUN" and clauses and not syntax.dependents(noun, "conj", "punct"):
            gender = noun.features.get("Gender") or self._lexis.gender(noun.lemma, None) or ""
            own = {"Gender": gender, "Number": noun.features["Number"]}
            for clause in clauses:
                if word := syntax.relative_word(clause):
                    word.features |= own
                noun.children.remove(clause)
                head.add(clause, clause.deprel, Clause.POSTFIELD, -1)


def _drawn_in(predicate: Node) -> Node:
    """The predicate, with its outermost words, such as its preposition, inside the clause's."""
    for child in sorted(predicate.children, key=Node.position):
        if isinstance(child.field, Edge):
            field = NounPhrase.OPENING if child.side == LEFT else NounPhrase.CLOSING
            child.place(field, child.rank)
    return predicate


def _raise_wh(head: Node, tables: Tables) -> None:
    """Take a wh-phrase out of an infinitive, to open the question: *Was hofft er zu sehen?*"""
    for inner in syntax.dependents(head, "xcomp"):
        for node in [child for child in inner.children if child.field is Clause.PREFIELD]:
            inner.children.remove(node)
            if node.deprel == "obj" and tables.has_case:
                node.features.setdefault("Case", object_case(node, inner, tables))
            head.add(node, "obl" if node.deprel == "obj" else node.deprel)


def _ends_in_clause(node: Node, tables: Tables) -> bool:
    """Whether a phrase ends in a verb, so that a comma must part it from the clause's own."""
    last = list(node.in_order(()))[-1]
    return last.upos in ("VERB", "AUX") or bool(syntax.verbs_of(node, tables))
