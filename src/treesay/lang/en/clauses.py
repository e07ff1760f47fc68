"""English clauses: their arguments, voice and questions, and the fields of all their words."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from treesay.compose.grammar import NOMINALS, Grammar, innermost
from treesay.compose.nodes import LEFT, RIGHT, Edge, Node, punctuation
from treesay.compose.phrase import Part, Phrase, Switches
from treesay.core.errors import TreeError
from treesay.lang.en.closed_class import MODALS
from treesay.lang.en.fields import Clause, NounPhrase
from treesay.lang.en.verb_group import Form, inverts, verb_group

_FIELDS = {
    "iobj": Clause.INDIRECT_OBJECT,
    "obj": Clause.OBJECT,
    "xcomp": Clause.OPEN_COMPLEMENT,
    "ccomp": Clause.COMPLEMENT_CLAUSE,
    "advcl": Clause.ADVERBIAL_CLAUSE,
}
_PARTICLE_FIELDS = {"not": Clause.NEGATION, "to": Clause.INFINITIVE_MARKER}

_CLAUSES = ("clause", "subordinate")
_NOT_LEMMAS = {
    **dict.fromkeys(["am", "is", "are", "was", "were", "been"], "be"),
    **dict.fromkeys(["has", "had"], "have"),
    **dict.fromkeys(["does", "did"], "do"),
}
# These go among the verbs, where the model puts them. Other adverbs go where they are given.
_AMONG_VERBS = (
    "actually almost already also always apparently barely certainly currently definitely even "
    "eventually ever finally generally hardly just largely merely narrowly nearly never normally "
    "not now often once only perhaps possibly probably quite rarely really reportedly scarcely "
    "seldom simply sometimes soon still then typically usually"
)
# After these, a wh-word leads its own clause: she knows what to do.
_REPORTING = (
    "ask choose consider decide determine discover discuss explain figure find forget guess know "
    "learn remember see show teach tell understand wonder work"
)
_REPORT_QUESTIONS = frozenset(_REPORTING.split())
_MEDIAL = frozenset(_AMONG_VERBS.split())
_ADVERBS = (
    *_MEDIAL,
    *("again", "here", "how", "today", "tomorrow", "tonight", "twice", "when", "where", "why"),
    "yesterday",
)


def build_clause(grammar: Grammar, phrase: Phrase) -> Node:
    switches, verb = phrase.switches, _with_particle(grammar.phrase(phrase.roles["verb"]))
    _check(switches, verb.word)
    subject = grammar.phrase(phrase.roles["subject"]) if "subject" in phrase.roles else None
    is_existential = subject is not None and subject.word == "there"
    parts = [_part(grammar, part) for part in phrase.parts]
    may_be_copula = (verb.word == "be" or "copula" in verb.flags) and not is_existential
    at = _predicate(parts) if may_be_copula else None
    if at is not None and "infinitive" in phrase.flags and parts[at].word in ("who", "what"):
        at = None  # It may have to leave the clause, so it cannot be the head.
    main = head = Node(verb.word, "VERB" if at is None else "AUX")
    if at is not None:
        is_string = innermost(predicate := parts.pop(at)).kind == "noun"
        predicate = grammar.phrase(phrase.parts[at], "adjective") if is_string else predicate
        head = _as_predicate(grammar.build(predicate, "cop"))
    early = parts[: at or 0]
    relations = grammar.relations(parts)
    if switches.passive:
        subject = _make_passive(subject, parts, relations)
    nodes = [
        _add_part(grammar, head, part, relation, part in early)
        for part, relation in zip(parts, relations, strict=True)
    ]
    if "particle" in verb.roles:
        has_pronoun = any(node.deprel == "obj" and node.upos == "PRON" for node in nodes)
        field = Clause.LATE_PARTICLE if has_pronoun else Clause.PARTICLE
        head.add(Node(str(verb.roles["particle"]), "ADP"), "compound:prt", field)
    own = _add_subject(grammar, head, subject, phrase) if subject else None
    for node in nodes if is_existential else ():
        node.deprel = "nsubj" if node.deprel == "obj" else node.deprel

    may_front = own is None or not _is_asking(own)
    kinds = [innermost(part).kind for part in parts]
    phrases = [n for n, kind in zip(nodes, kinds, strict=True) if kind not in _CLAUSES]
    if may_front and (fronted := next(filter(_is_asking, phrases), None)):
        fronted.place(Clause.FRONT)
    elif verb.word not in _REPORT_QUESTIONS:
        for part, node in zip(parts, nodes, strict=True):
            if part.kind == "subordinate" and part.word in ("to", "that"):
                _extract(head, node, may_front)
    inverted = inverts(
        question=switches.question, has_subject=own is not None, subject_asks=not may_front
    )
    is_let = switches.imperative and subject is not None and subject.word == "we"
    group = _verb_group(phrase, main, inverted, is_let)
    first = next(node for node in group if node.upos != "PART")
    first.features |= verb.features
    if "Tense" in first.features and first.features["VerbForm"] == "Fin":
        first.features = _agreement(own, head, nodes, inverted) | first.features
    is_fronted = may_front and head is not main and _is_asking(head, nodes)
    _place_verbs(head, main, group, first, inverted)
    if is_fronted:  # Who is she?
        head.move_to(Clause.INVERTED_OPERATOR)
    return head


def non_finite(phrase: Phrase, form: Literal["infinitive", "gerund"]) -> Phrase:
    if phrase.kind != "coordination":
        return replace(phrase, flags=phrase.flags | {form})
    parts = tuple(non_finite(p, form) if isinstance(p, Phrase) else p for p in phrase.parts)
    return replace(phrase, parts=parts)


def _check(switches: Switches, verb: str) -> None:
    if verb in _NOT_LEMMAS:
        raise TreeError(verb, "it is not a lemma", f"give {_NOT_LEMMAS[verb]!r}, and a tense")
    if switches.modal and switches.modal not in MODALS:
        remedy = f'use {", ".join(MODALS)}; or a verb and subordinate("to", ...)'
        raise TreeError(verb, f"{switches.modal!r} is not a modal", remedy)
    if switches.modal and switches.tense == "future":
        raise TreeError(verb, "a clause cannot have both a modal and the future", "keep one")
    is_tensed = switches.modal or switches.question or switches.tense != "present"
    if switches.imperative and is_tensed:
        raise TreeError(verb, "an imperative has no tense, modal or question", "leave those out")


def _with_particle(verb: Phrase) -> Phrase:
    """The verb with its particle split off: *call off*. *In*, *on* and *over* are not split."""
    lemma, _, last = verb.word.rpartition(" ")
    if lemma and last in ("away", "back", "down", "off", "out", "up") and not verb.roles:
        return replace(verb, word=lemma, roles={"particle": last})
    return verb


def _part(grammar: Grammar, part: Part) -> Phrase:
    return grammar.phrase(part, "adverb" if part in _ADVERBS else "noun")


def _predicate(parts: list[Phrase]) -> int | None:
    """The index of the part that *be* says of its subject, which heads the clause."""
    for kinds in ((*NOMINALS, "adjective"), ("prep",), ("adverb",)):
        for at, part in enumerate(parts):
            is_placed = "first" in part.flags or (part.word in _MEDIAL and len(parts) > 1)
            if innermost(part).kind in kinds and not is_placed:
                return at
    return None


def _add_subject(grammar: Grammar, head: Node, subject: Phrase, phrase: Phrase) -> Node | None:
    """The subject's node, or None if the verb does not agree with it."""
    if phrase.switches.imperative:
        if subject.word == "we":
            head.add(Node("let", "AUX", pin="let"), "aux", Clause.INVERTED_OPERATOR)
            head.add(grammar.build(subject, "obj"), "nsubj", Clause.SUBJECT)
        elif subject.word != "you":
            called = grammar.build(subject, "nsubj").enclose(punctuation(","), "punct", RIGHT)
            head.add(called, "vocative", Clause.FRONT)
        return None
    relation = "nsubj:pass" if phrase.switches.passive else "nsubj"
    node = grammar.build(subject, "obj" if phrase.flags & {"infinitive", "gerund"} else relation)
    head.add(node, "expl" if subject.word == "there" else relation, Clause.SUBJECT)
    return node


def _agreement(own: Node | None, head: Node, nodes: list[Node], inverted: bool) -> dict[str, str]:
    """The verb's number and person, where the subject's head does not give them."""
    if own is None:
        return {}
    if own.lemma == "there":  # There seem to be two problems.
        controller = next((n for n in nodes if n.deprel == "xcomp" and n.upos == "NOUN"), None)
    elif own.lemma in ("who", "what") and own.features.get("PronType") == "Int":
        controller = head if head.upos in ("NOUN", "PROPN", "PRON") else own
    else:
        conjuncts = [child for child in own.children if child.deprel == "conj"]
        is_choice = any(cc.lemma in ("or", "nor") for c in conjuncts[-1:] for cc in c.children)
        controller = (own if inverted else conjuncts[-1]) if is_choice else None
    return _controlled_by(controller) if controller else {}


def _controlled_by(controller: Node) -> dict[str, str]:
    is_joined = any(cc.lemma == "and" for child in controller.children for cc in child.children)
    number = "Plur" if is_joined else controller.features.get("Number", "Sing")
    return {"Number": number, "Person": controller.features.get("Person", "3")}


def _as_predicate(node: Node) -> Node:
    """The node, with its edges, such as its preposition, moved inside the clause's fields."""
    edges = sorted((c for c in node.children if isinstance(c.field, Edge)), key=Node.position)
    for rank, child in enumerate(edges, -sum(child.side == LEFT for child in edges)):
        child.place(NounPhrase.PREDICATE_OPENING if rank < 0 else Clause.PREDICATE_CLOSING, rank)
    return node


def _make_passive(agent: Phrase | None, parts: list[Phrase], relations: list[str]) -> Phrase | None:
    """Take the first object out of the parts, and put the subject in, after *by*.

    With no object, the subject stays: the match was postponed.
    """
    at = next((at for at, relation in enumerate(relations) if relation in ("iobj", "obj")), None)
    if at is None:
        return agent
    subject, _ = parts.pop(at), relations.pop(at)
    if agent:
        parts.insert(at, Phrase("prep", "by", (agent,)))
        relations.insert(at, "obl:agent")
    return subject


def _add_part(grammar: Grammar, head: Node, part: Phrase, relation: str, is_early: bool) -> Node:
    """Build a part in its field. `is_early` if it was given before the predicate."""
    node = grammar.build(part, relation)
    if "first" in part.flags:
        head.add(node.enclose(punctuation(","), "punct", RIGHT), relation, Edge.PREPOSED)
    elif relation == "advmod" and is_early and node.lemma not in _MEDIAL:
        head.add(node, relation, NounPhrase.PREDICATE_ADVERB)
    elif relation == "advmod" and node.lemma in _MEDIAL and "than" not in part.roles:
        head.add(node, relation)
    else:
        head.add(node, relation, _FIELDS.get(relation, Clause.ADJUNCTS))
    if part.kind == "quotation" and relation == "ccomp":
        node.enclose(punctuation(","), "punct", LEFT)
    return node


def _extract(head: Node, inner: Node, may_leave: bool) -> None:
    """Raise a wh-phrase out of a clause under *want* or *think*: *What does she want to win?*"""
    initial = (c for c in inner.children if c.field in (Clause.FRONT, Clause.SUBJECT))
    if (asking := next(filter(_is_asking, initial), None)) is None:
        return
    if not may_leave:
        if asking.field is Clause.FRONT:
            asking.place(_FIELDS.get(asking.deprel, Clause.ADJUNCTS))
        return
    inner.children.remove(asking)
    if asking.field is Clause.SUBJECT:  # Which teams do you think win?
        inner.children = [c for c in inner.children if (c.lemma, c.deprel) != ("that", "mark")]
        for node in [inner, *(c for c in inner.children if c.upos == "AUX")]:
            if "Mood" in node.features:
                node.features = _controlled_by(asking) | node.features
        asking.deprel = "obj"  # Or the outer verb would agree with it.
    head.add(asking, asking.deprel, Clause.FRONT)


def _is_asking(node: Node, skipped: Collection[Node] = ()) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    inner = [c for c in node.children if c.deprel in ("det", "nmod:poss", "advmod", "amod")]
    is_own = node.features.get("PronType") in ("Int", "Rel")
    return is_own or any(_is_asking(child) for child in inner if child not in skipped)


def _verb_group(phrase: Phrase, main: Node, inverted: bool, is_let: bool) -> list[Node]:
    """The nodes of a clause's verb group, in order. `main` is among them, with its features."""
    switches = phrase.switches
    form: Form = "imperative" if switches.imperative else "finite"
    if is_let or phrase.flags & {"infinitive", "gerund"}:
        form = "infinitive" if is_let or "infinitive" in phrase.flags else "gerund"
    names = ("tense", "modal", "perfect", "progressive", "passive", "negated")
    options = {name: getattr(switches, name) for name in names}
    nodes = []
    for lemma, upos, features, deprel in verb_group(
        main.lemma, inverted=inverted, form=form, **options
    ):
        node = Node(lemma, upos, pin="not" if lemma == "not" else None) if deprel else main
        node.features, node.deprel = features, deprel or node.deprel
        nodes.append(node)
    return nodes


def _place_verbs(head: Node, main: Node, group: list[Node], first: Node, inverted: bool) -> None:
    """Put a verb group's words in their fields. `first` is its first verb."""
    is_finite = first.features["VerbForm"] == "Fin"
    if inverted and first is head:
        head.move_to(Clause.INVERTED_OPERATOR)
    for node in (node for node in group if node is not head):
        field = _PARTICLE_FIELDS[node.lemma] if node.upos == "PART" else Clause.NON_FINITE_VERBS
        if node is first and (inverted or is_finite):
            field = Clause.INVERTED_OPERATOR if inverted else Clause.OPERATOR
        head.add(node, "cop" if node is main else node.deprel, field)
        if field is Clause.NEGATION and first is head and is_finite:
            node.side = RIGHT  # There is not.
