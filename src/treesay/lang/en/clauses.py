"""English clauses: their arguments, voice and questions, and the fields of all their words."""

from collections.abc import Collection

from treesay.compose.grammar import Grammar
from treesay.compose.measures import MEASURE, SHARE
from treesay.compose.nodes import LEFT, NOMINAL_TAGS, RIGHT, Edge, Node, dependents, punctuation
from treesay.compose.parts import NOMINALS, flagged, innermost, kind_of
from treesay.compose.phrase import Part, Phrase, Switches
from treesay.core.errors import TreeError, doubt
from treesay.lang.en import adverbs, agreement
from treesay.lang.en.closed_class import MODALS, WH_WORDS
from treesay.lang.en.fields import Clause, NounPhrase
from treesay.lang.en.spelling import takes_short_not
from treesay.lang.en.verb_group import Form, Member, inverts, verb_group
from treesay.lang.en.word_classes import is_person

EMBEDDED = "embedded"
"""The flag of a clause inside another, which keeps a statement's order if it is a question."""
INVERTED = "inverted"
"""The flag of a clause whose operator goes first, although it may be no question."""
KEEPS_OBJECTS = "keeps objects"
"""The flag of a passive that has its subject already: *who was given a warning*."""
RAISED, BARE = "raised", "bare"
"""The flags of an infinitive whose subject needs no *for*, and of one that has no *to*."""
SHARED = "Shared"
"""A later conjunct's feature: how many words of its verb group the first one has said."""

_FIELDS = {
    "iobj": Clause.INDIRECT_OBJECT,
    "obj": Clause.OBJECT,
    "xcomp": Clause.OPEN_COMPLEMENT,
    "ccomp": Clause.COMPLEMENT_CLAUSE,
    "advcl": Clause.ADVERBIAL_CLAUSE,
}
_PARTICLE_FIELDS = {"not": Clause.NEGATION, "to": Clause.INFINITIVE_MARKER}

_CLAUSES = ("clause", "subordinate")
_WITH_BARE_INFINITIVE = ("feel", "hear", "let", "make", "see", "watch")
# These take no object before an infinitive: we wait for it to open.
_WITH_FOR = (
    "appeal apply arrange be call campaign hope long look pay plan pray press push suffice vote "
    "wait yearn"
)
_NOT_LEMMAS = {
    **dict.fromkeys(["am", "is", "are", "was", "were", "been"], "be"),
    **dict.fromkeys(["has", "had"], "have"),
    **dict.fromkeys(["does", "did"], "do"),
}
# These take an -ing form where others take an infinitive.
_WITH_GERUND = (
    "admit avoid consider delay deny dislike enjoy finish imagine involve keep mind miss postpone "
    "practice practise quit recall recommend regret resume risk spend stop suggest"
)
# After these, a wh-word leads its own clause: she knows what to do.
_REPORTING = (
    "ask choose consider decide determine discover discuss explain figure find forget guess know "
    "learn remember see show teach tell understand wonder work"
)
_REPORT_QUESTIONS = frozenset(_REPORTING.split())


def build_clause(grammar: Grammar, phrase: Phrase) -> Node:
    switches, verb = phrase.switches, _with_particle(grammar.phrase(phrase.roles["verb"]))
    _check(switches, verb.word)
    subject = grammar.phrase(phrase.roles["subject"]) if "subject" in phrase.roles else None
    is_existential = subject is not None and subject.word == "there"
    parts = [_part(grammar, part, verb.word) for part in phrase.parts]
    parts = list(map(_as_either, parts)) if switches.negated else parts
    may_be_copula = (verb.word == "be" or "copula" in verb.flags) and not is_existential
    at = _predicate(parts) if may_be_copula else None
    if at is not None and isinstance(given := phrase.parts[at], str | Phrase):
        is_string = innermost(parts[at]).kind == "noun"
        parts[at] = grammar.phrase(given, "adjective") if is_string else parts[at]
        at = at if _may_be_head(parts[at], phrase) else None
    main = head = grammar.trace(verb, Node(verb.word, "VERB" if at is None else "AUX"))
    if at is not None:
        head = _as_predicate(grammar.build(parts.pop(at), "cop"))
    relations = grammar.relations(parts)
    if switches.passive and KEEPS_OBJECTS not in phrase.flags:
        subject = _make_passive(subject, parts, relations)
    if "xcomp" in relations and at is None:
        complements = [p for p, r in zip(parts, relations, strict=True) if r in ("obj", "xcomp")]
        parts = [_governed(part, phrase, complements) for part in parts]
    nodes = [
        _add_part(grammar, head, part, relation, place < (at or 0), switches.passive)
        for place, (part, relation) in enumerate(zip(parts, relations, strict=True))
    ]
    if "particle" in verb.roles:
        has_pronoun = any(node.deprel == "obj" and _is_personal(node) for node in nodes)
        field = Clause.LATE_PARTICLE if has_pronoun else Clause.PARTICLE
        head.add(Node(str(verb.roles["particle"]), "ADP"), "compound:prt", field)
    own = _add_subject(grammar, head, subject, phrase) if subject else None
    for node in nodes if is_existential else ():
        node.deprel = "nsubj" if node.deprel == "obj" else node.deprel

    may_front = own is None or not _is_asking(own)
    _front(head, verb.word, list(zip(parts, nodes, strict=True)), may_front)
    inverted = INVERTED in phrase.flags or inverts(
        question=switches.question and EMBEDDED not in phrase.flags,
        has_subject=own is not None,
        subject_asks=not may_front,
    )
    is_let = switches.imperative and subject is not None and subject.word == "we"
    group = _verb_group(phrase, main, inverted, is_let)
    first = group[0] if group[0].upos != "PART" else group[1]
    first.features |= verb.features
    if verb.word == "lie" and main.features.get("Tense") == "Past" and not _has_place(main):
        main.pin = "lied"
    if own and subject and first.features.get("Mood") == "Ind":
        is_amount = MEASURE in subject.flags and head is not main and len(subject.parts) < 2
        is_amount = is_amount and SHARE not in subject.flags
        is_whole = is_amount or innermost(subject).kind in (*_CLAUSES, "prep", "quotation")
        values = agreement.SINGULAR if is_whole else _agreement(own, head, nodes, inverted)
        first.features = values | first.features
    is_fronted = may_front and head is not main and _is_asking(head, nodes)
    is_short = inverted and grammar.realiser.language.style.contractions
    is_short = is_short and takes_short_not(first.lemma)
    shared = int(phrase.features.get(SHARED, 0))
    for node in nodes:
        if node.field is None:
            adverbs.place(node, head, first, switches.negated)
    _place_verbs(head, main, group[shared:], first, inverted and not shared, is_short)
    if is_fronted:  # Who is she?
        head.move_to(Clause.INVERTED_OPERATOR)
    return head


def asks(part: Part) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    if not isinstance(part, Phrase):
        return str(part).lower().partition(" ")[0] in WH_WORDS
    if part.kind in ("name", "quotation", "relative", *_CLAUSES):
        return False
    return asks(part.word) or any(map(asks, [*part.parts, *part.roles.values()]))


def verbs(lemma: str, switches: Switches, inverted: bool, form: Form = "finite") -> list[Member]:
    """The verb group that a clause's switches ask for."""
    return verb_group(
        lemma,
        tense=switches.tense,
        modal=switches.modal,
        perfect=switches.perfect,
        progressive=switches.progressive,
        passive=switches.passive,
        negated=switches.negated,
        inverted=inverted,
        form=form,
    )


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
        return verb.but(word=lemma, roles={"particle": last})
    return verb


def _part(grammar: Grammar, part: Part, verb: str) -> Phrase:
    if not isinstance(part, Phrase):
        return grammar.phrase(part, "adverb" if part in adverbs.PLAIN else "noun")
    if (part.kind, part.word) == ("subordinate", "to") and _is_polar(grammar.phrase(part.parts[0])):
        if verb in _REPORT_QUESTIONS:
            return part.but(word="whether to")
        doubt(verb, "its infinitive cannot be a question", "give question=True to the main clause")
    if part.kind in ("clause", "coordination") and innermost(part).kind == "clause":
        if _lacks_subject(innermost(part)) and verb in _WITH_GERUND.split():
            return flagged(part, EMBEDDED, "gerund")
        if _lacks_subject(innermost(part)):
            return _part(grammar, Phrase("subordinate", "to", (part,)), verb)
        is_polar = _is_polar(part)
        return Phrase("subordinate", "whether", (part,)) if is_polar else flagged(part, EMBEDDED)
    return grammar.phrase(part)


def _lacks_subject(clause: Phrase) -> bool:
    """Whether a clause has nothing for a finite verb to agree with."""
    has_object = clause.switches.passive and any(kind_of(p) in NOMINALS for p in clause.parts)
    return not ("subject" in clause.roles or clause.switches.imperative or has_object)


def _as_either(part: Phrase) -> Phrase:
    """A list in a clause that has its *not* already: *either tea or milk*."""
    is_denied = part.kind == "coordination" and part.word.split()[-1] in ("neither", "nor")
    return part.but(word="either") if is_denied else part


def _is_polar(phrase: Phrase) -> bool:
    """Whether a clause is a question with no wh-word."""
    clause = innermost(phrase)
    parts = [*clause.parts, *clause.roles.values()]
    return phrase.kind != "quotation" and clause.switches.question and not any(map(asks, parts))


def _governed(part: Phrase, clause: Phrase, complements: list[Phrase]) -> Phrase:
    """An infinitive as its verb has it: *wants him to go*, *lets him go*, *waits for him to go*."""
    if part.kind != "subordinate" or part.word != "to" or "first" in part.flags:
        return part
    verb, others = clause.word, [innermost(other) for other in complements if other is not part]
    is_raised = not (others or clause.switches.passive or verb in _WITH_FOR.split())
    # But it makes sense to go.
    has_agent = all(o.kind in ("name", "pronoun") or is_person(o.word) for o in others)
    is_bare = verb in _WITH_BARE_INFINITIVE and (has_agent or verb == "let")
    is_bare = is_bare and not clause.switches.passive
    return part.with_flags(*[RAISED] * is_raised, *[BARE] * is_bare)


def _may_be_head(predicate: Phrase, clause: Phrase) -> bool:
    """Whether a predicate can take its clause's words. One that asks may have to leave it."""
    inner = predicate.parts[0] if predicate.kind == "prep" else None
    if isinstance(inner, Phrase) and innermost(inner).kind in _CLAUSES:
        return False
    return not (EMBEDDED in clause.flags and asks(predicate))


def _has_place(verb: Node) -> bool:
    """Whether it is the *lie* of *lie on the sofa* or *lie still*, and not of *lie to me*."""

    def is_place(node: Node) -> bool:
        markers = {child.lemma for child in dependents(node, "case")}
        is_direction = node.lemma.endswith(("north", "south", "east", "west", "left", "right"))
        if node.deprel == "advmod":
            return node.lemma in adverbs.OF_POSITION
        return is_direction or markers.isdisjoint(["about", "to"])

    return any(map(is_place, dependents(verb, "advmod", "compound", "obj", "obl", "xcomp")))


def _is_personal(node: Node) -> bool:
    return node.features.get("PronType") == "Prs" or node.lemma in ("this", "that")


def _predicate(parts: list[Phrase]) -> int | None:
    """The index of the part that *be* says of its subject, which heads the clause."""
    for kinds in ((*NOMINALS, "adjective"), ("prep",), ("adverb",)):
        for at, part in enumerate(parts):
            is_placed = "first" in part.flags or (part.word in adverbs.MEDIAL and len(parts) > 1)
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
    if subject.kind == "clause" and _lacks_subject(subject):  # Swimming is fun.
        subject = flagged(subject, "gerund")
    relation = "nsubj:pass" if phrase.switches.passive else "nsubj"
    node = grammar.build(subject, "obj" if phrase.flags & {"infinitive", "gerund"} else relation)
    head.add(node, "expl" if subject.word == "there" else relation, Clause.SUBJECT)
    return node


def _agreement(own: Node, head: Node, nodes: list[Node], inverted: bool) -> agreement.Values:
    """The verb's number and person. A relative pronoun leaves them to its noun."""
    if own.lemma == "there":  # There seem to be two problems.
        nominals = (n for n in nodes if n.deprel in ("nsubj", "xcomp") and n.upos in NOMINAL_TAGS)
        return agreement.values_of(next(nominals, own), is_after_verb=True)
    kind = own.features.get("PronType")
    if kind == "Int" and own.lemma in ("who", "what", "which") and head.upos in NOMINAL_TAGS:
        return agreement.values_of(head)
    return {} if kind == "Rel" else agreement.values_of(own, is_after_verb=inverted)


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


def _add_part(
    grammar: Grammar, head: Node, part: Phrase, relation: str, is_early: bool, is_passive: bool
) -> Node:
    """Build a part in its field. `is_early` if it was given before the predicate."""
    node = grammar.build(part, relation)
    if "first" in part.flags:
        head.add(node.enclose(punctuation(","), "punct", RIGHT), relation, Edge.PREPOSED)
    elif relation == "advmod" and adverbs.is_medial(node, is_passive) and _is_light(node):
        head.add(node, relation)
    elif relation == "advmod" and is_early:
        head.add(node, relation, NounPhrase.PREDICATE_ADVERB)
    else:
        head.add(node, relation, _FIELDS.get(relation, Clause.ADJUNCTS))
    if part.kind == "quotation" and relation == "ccomp":
        node.enclose(punctuation(","), "punct", LEFT)
    return node


def _is_light(adverb: Node) -> bool:
    """Whether no word follows an adverb in its phrase, and none asks."""
    return not (_is_asking(adverb) or any(child.side == RIGHT for child in adverb.children))


def _front(head: Node, verb: str, parts: list[tuple[Phrase, Node]], may_front: bool) -> None:
    """Put a clause's wh-phrase first, if it has one, and its subject is none."""
    for part, node in parts if may_front else ():
        if _is_asking(node) and innermost(part).kind not in _CLAUSES:
            node.place(Clause.FRONT)
            return
    for part, node in parts if verb not in _REPORT_QUESTIONS else ():
        if part.kind == "subordinate" and part.word in ("to", "that"):
            _extract(head, node, may_front)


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
        inner.children = [
            c for c in inner.children if c.deprel != "mark" or c.lemma not in ("that", "for")
        ]
        asking.deprel = "obj"  # Or the outer verb would agree with it.
    head.add(asking, asking.deprel, Clause.FRONT)


def _is_asking(node: Node, skipped: Collection[Node] = ()) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    if node.features.get("PronType") in ("Int", "Rel"):
        return True
    for child in node.children:
        if not (child.children or "PronType" in child.features):
            continue
        is_inside = child.deprel in ("det", "nmod:poss", "advmod", "amod")
        is_inside |= child.deprel == "nmod" and child.features.get("PronType") == "Rel"
        if is_inside and child not in skipped and _is_asking(child):
            return True
    return False


def _verb_group(phrase: Phrase, main: Node, inverted: bool, is_let: bool) -> list[Node]:
    """The nodes of a clause's verb group, in order. `main` is among them, with its features."""
    switches = phrase.switches
    form: Form = "imperative" if switches.imperative else "finite"
    if is_let or phrase.flags & {"infinitive", "gerund"}:
        form = "infinitive" if is_let or "infinitive" in phrase.flags else "gerund"
    nodes = []
    for lemma, upos, features, deprel in verbs(main.lemma, switches, inverted, form):
        node = Node(lemma, upos, pin="not" if lemma == "not" else None) if deprel else main
        node.features, node.deprel = features, deprel or node.deprel
        nodes.append(node)
    return nodes


def _place_verbs(
    head: Node, main: Node, group: list[Node], first: Node, inverted: bool, is_short: bool
) -> None:
    """Put a verb group's words in their fields. `first` is its first verb.

    `is_short` keeps *not* with an inverted operator, to be contracted.
    """
    is_finite = first.features["VerbForm"] == "Fin"
    if inverted and first is head:
        head.move_to(Clause.INVERTED_OPERATOR)
    for node in (node for node in group if node is not head):
        field = _PARTICLE_FIELDS[node.lemma] if node.upos == "PART" else Clause.NON_FINITE_VERBS
        if node is first and (inverted or is_finite):
            field = Clause.INVERTED_OPERATOR if inverted else Clause.OPERATOR
        elif field is Clause.NEGATION and is_short:
            field = Clause.INVERTED_OPERATOR
        head.add(node, "cop" if node is main else node.deprel, field)
        if node.lemma == "not" and first is head and is_finite:
            node.side = RIGHT  # There is not.
