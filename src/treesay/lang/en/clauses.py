"""English clauses: auxiliaries, voice, negation and questions."""

import math
from collections.abc import Collection, Set
from dataclasses import replace
from typing import Literal

from treesay.compose.grammar import NOMINALS, Grammar, core
from treesay.compose.nodes import FIRST, OUTERMOST, Node, mark
from treesay.compose.phrase import Part, Phrase, Switches
from treesay.core.errors import TreeError
from treesay.lang.en.closed_class import MODALS, PAST_MODALS

# Places before the clause's head. A predicate's own modifiers are nearer than all of them.
_FRONT, _INVERTED, _SUBJECT, _FIRST_VERB, _NOT, _OTHER_VERBS = -900, -800, -700, -600, -550, -500
TO = _NOT + 10
_AFTER = {"iobj": 110, "obj": 120, "xcomp": 140, "ccomp": 300, "advcl": 310}
_PARTICLE, _AFTER_PRONOUN, _OTHER = 105, 130, 200

_EDGE_OF_PREDICATE = 95

_BARE = {"VerbForm": "Inf"}
_GERUND = {"Tense": "Pres", "VerbForm": "Part"}
_PARTICIPLE = {"Tense": "Past", "VerbForm": "Part"}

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
        is_string = core(predicate := parts.pop(at)).kind == "noun"
        predicate = grammar.phrase(phrase.parts[at], "adjective") if is_string else predicate
        head = _drawn_in(grammar.build(predicate, "cop"))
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
        slot = _AFTER_PRONOUN if has_pronoun else _PARTICLE
        head.add(Node(str(verb.roles["particle"]), "ADP"), "compound:prt", slot)
    own = _add_subject(grammar, head, subject, phrase) if subject else None
    for node in nodes if is_existential else ():
        node.deprel = "nsubj" if node.deprel == "obj" else node.deprel

    may_front = own is None or not _is_asking(own)
    kinds = [core(part).kind for part in parts]
    phrases = [n for n, kind in zip(nodes, kinds, strict=True) if kind not in _CLAUSES]
    if may_front and (fronted := next(filter(_is_asking, phrases), None)):
        fronted.slot = _FRONT
    elif verb.word not in _REPORT_QUESTIONS:
        for part, node in zip(parts, nodes, strict=True):
            if part.kind == "subordinate" and part.word in ("to", "that"):
                _extract(head, node, may_front)
    inverts = switches.question and own is not None and may_front
    is_let = switches.imperative and subject is not None and subject.word == "we"
    verbs = _verb_group(switches, main, inverts, {"infinitive"} if is_let else phrase.flags)
    verbs[0].features |= verb.features
    if "Tense" in verbs[0].features and verbs[0].features["VerbForm"] == "Fin":
        verbs[0].features = _agreement(own, head, nodes, inverts) | verbs[0].features
    is_fronted = may_front and head is not main and _is_asking(head, nodes)
    _place_verbs(head, verbs, switches, inverts, is_fronted)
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
    """From *call off*, as one string. *In*, *on* and *over* may be prepositions, and stay."""
    lemma, _, last = verb.word.rpartition(" ")
    if lemma and last in ("away", "back", "down", "off", "out", "up") and not verb.roles:
        return replace(verb, word=lemma, roles={"particle": last})
    return verb


def _part(grammar: Grammar, part: Part) -> Phrase:
    return grammar.phrase(part, "adverb" if part in _ADVERBS else "noun")


def _predicate(parts: list[Phrase]) -> int | None:
    """What *be* says of its subject heads the clause, unless that is a clause itself."""
    for kinds in ((*NOMINALS, "adjective"), ("prep",), ("adverb",)):
        for at, part in enumerate(parts):
            is_placed = "first" in part.flags or (part.word in _MEDIAL and len(parts) > 1)
            if core(part).kind in kinds and not is_placed:
                return at
    return None


def _add_subject(grammar: Grammar, head: Node, subject: Phrase, phrase: Phrase) -> Node | None:
    """The subject's node, or None if the verb does not agree with it."""
    if phrase.switches.imperative:
        if subject.word == "we":
            head.add(Node("let", "AUX", pin="let"), "aux", _INVERTED)
            head.add(grammar.build(subject, "obj"), "nsubj", _SUBJECT)
        elif subject.word != "you":
            called = grammar.build(subject, "nsubj").enclose(mark(","), "punct", 1)
            head.add(called, "vocative", _FRONT)
        return None
    relation = "nsubj:pass" if phrase.switches.passive else "nsubj"
    node = grammar.build(subject, "obj" if phrase.flags & {"infinitive", "gerund"} else relation)
    head.add(node, "expl" if subject.word == "there" else relation, _SUBJECT)
    return node


def _agreement(own: Node | None, head: Node, nodes: list[Node], inverts: bool) -> dict[str, str]:
    """Only where the verb goes by another word than its subject's head, or that has no number."""
    if own is None:
        return {}
    if own.lemma == "there":  # There seem to be two problems.
        leader = next((n for n in nodes if n.deprel == "xcomp" and n.upos == "NOUN"), None)
    elif own.lemma in ("who", "what") and own.features.get("PronType") == "Int":
        leader = head if head.upos in ("NOUN", "PROPN", "PRON") else own
    else:
        conjuncts = [child for child in own.children if child.deprel == "conj"]
        is_choice = any(cc.lemma in ("or", "nor") for c in conjuncts[-1:] for cc in c.children)
        leader = (own if inverts else conjuncts[-1]) if is_choice else None
    return _followed(leader) if leader else {}


def _followed(leader: Node) -> dict[str, str]:
    is_joined = any(cc.lemma == "and" for child in leader.children for cc in child.children)
    number = "Plur" if is_joined else leader.features.get("Number", "Sing")
    return {"Number": number, "Person": leader.features.get("Person", "3")}


def _drawn_in(predicate: Node) -> Node:
    """Its outermost words, such as its preposition, come inside those of the clause."""
    for child in predicate.children:
        if child.slot and abs(child.slot) > OUTERMOST:
            child.slot = math.copysign(_EDGE_OF_PREDICATE, child.slot) + child.slot / OUTERMOST
    return predicate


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
    """`is_early` is for a part that was given before the predicate: it is *rather* cold."""
    node = grammar.build(part, relation)
    if "first" in part.flags:
        head.add(node.enclose(mark(","), "punct", 1), relation, FIRST)
    elif relation == "advmod" and is_early and node.lemma not in _MEDIAL:
        head.add(node, relation, -_EDGE_OF_PREDICATE - 5)
    elif relation == "advmod" and node.lemma in _MEDIAL and "than" not in part.roles:
        head.add(node, relation)
    else:
        head.add(node, relation, _AFTER.get(relation, _OTHER))
    if part.kind == "quotation" and relation == "ccomp":
        node.enclose(mark(","), "punct", -1)
    return node


def _extract(head: Node, inner: Node, may_leave: bool) -> None:
    """A wh-phrase cannot lead a clause under *want* or *think*: *What does she want to win?*"""
    leaders = (child for child in inner.children if child.slot in (_FRONT, _SUBJECT))
    if (asking := next(filter(_is_asking, leaders), None)) is None:
        return
    if not may_leave:
        if asking.slot == _FRONT:
            asking.slot = _AFTER.get(asking.deprel, _OTHER)
        return
    inner.children.remove(asking)
    if asking.slot == _SUBJECT:  # Which teams do you think win?
        inner.children = [c for c in inner.children if (c.lemma, c.deprel) != ("that", "mark")]
        for node in [inner, *(c for c in inner.children if c.upos == "AUX")]:
            if "Mood" in node.features:
                node.features = _followed(asking) | node.features
        asking.deprel = "obj"  # Or the outer verb would agree with it.
    head.add(asking, asking.deprel, _FRONT)


def _is_asking(node: Node, skipped: Collection[Node] = ()) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    inner = [c for c in node.children if c.deprel in ("det", "nmod:poss", "advmod", "amod")]
    is_own = node.features.get("PronType") in ("Int", "Rel")
    return is_own or any(_is_asking(child) for child in inner if child not in skipped)


def _verb_group(switches: Switches, main: Node, inverts: bool, flags: Set[str]) -> list[Node]:
    """The auxiliaries and the main verb. Each settles the form of the next."""
    modal = "will" if switches.tense == "future" else switches.modal
    is_perfect, is_finite = switches.perfect, not flags & {"infinitive", "gerund"}
    if modal and switches.tense == "past":
        is_perfect = is_perfect or modal in ("must", "ought", "should")  # They have no past.
        modal = PAST_MODALS.get(modal, modal)
    helpers = [(modal, _BARE)] if modal and is_finite else []
    helpers += [("have", _PARTICIPLE)] * is_perfect + [("be", _GERUND)] * switches.progressive
    helpers += [("be", _PARTICIPLE | {"Voice": "Pass"})] * switches.passive
    can_lead = (helpers or main.lemma == "be") and not switches.imperative
    if (switches.negated or inverts) and is_finite and not can_lead:
        helpers.insert(0, ("do", _BARE))
    verbs = [*(Node(lemma, "AUX") for lemma, _ in helpers), main]
    if not is_finite:
        first = _BARE if "infinitive" in flags else _GERUND
    elif switches.imperative:
        first = {"Mood": "Imp", "VerbForm": "Fin"}
    elif modal:
        first = {"VerbForm": "Fin"}
    else:
        first = {"Mood": "Ind", "Tense": switches.tense[:4].title(), "VerbForm": "Fin"}
    for node, features in zip(verbs, [first, *(form for _, form in helpers)], strict=True):
        node.features = dict(features)
    return verbs


def _place_verbs(
    head: Node, verbs: list[Node], switches: Switches, inverts: bool, is_fronted: bool
) -> None:
    """`is_fronted` is for a predicate that asks, as in *Who is she?*: all else then follows it."""
    main, is_finite = verbs[-1], verbs[0].features["VerbForm"] == "Fin"
    for node in verbs:
        if node is not head:
            is_passive = switches.passive and node is verbs[-2]
            slot = _FIRST_VERB if node is verbs[0] and is_finite else _OTHER_VERBS
            head.add(node, "cop" if node is main else "aux:pass" if is_passive else "aux", slot)
    if inverts and verbs[0] is not head:
        verbs[0].slot = _INVERTED
    if verbs[0].lemma == "ought":
        head.add(Node("to", "PART"), "mark", TO)
    if switches.negated:
        slot = 100 if verbs[0] is head and is_finite else _NOT
        head.add(Node("not", "PART", {"Polarity": "Neg"}, "not"), "advmod", slot)
    for child in head.children:
        if child.slot == _SUBJECT and inverts and verbs[0] is head:
            child.slot = 90
        elif is_fronted and _INVERTED <= (child.slot or 0) <= _OTHER_VERBS:
            child.slot = 100 + (child.slot or 0) / 100
