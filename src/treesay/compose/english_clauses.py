"""English clauses: auxiliaries, voice, negation and questions."""

import math
from dataclasses import replace

from treesay.compose.grammar import NOMINALS, Grammar, core
from treesay.compose.nodes import OUTERMOST, Node, mark
from treesay.compose.phrase import Phrase, Switches
from treesay.errors import TreeError

# Places before the clause's head. A predicate's own modifiers are nearer than all of them.
_FRONT, _INVERTED, _SUBJECT, _FIRST_VERB, _NOT, _OTHER_VERBS = -900, -800, -700, -600, -550, -500
TO = _NOT + 10
_AFTER = {"iobj": 110, "obj": 120, "xcomp": 140, "ccomp": 300, "advcl": 310}
_PARTICLE, _AFTER_PRONOUN, _OTHER = 105, 130, 200

_EDGE_OF_PREDICATE = 95

_BARE = {"VerbForm": "Inf"}
_GERUND = {"Tense": "Pres", "VerbForm": "Part"}
_PARTICIPLE = {"Tense": "Past", "VerbForm": "Part"}
_PAST_MODALS = {"can": "could", "may": "might", "shall": "should", "will": "would"}


def build_clause(grammar: Grammar, phrase: Phrase) -> Node:
    switches, verb = phrase.switches, grammar.phrase(phrase.roles["verb"])
    _check(switches, verb.word)
    is_copula = verb.word == "be" or "copula" in verb.flags
    subject = grammar.phrase(phrase.roles["subject"]) if "subject" in phrase.roles else None
    is_existential = verb.word == "be" and subject is not None and subject.word == "there"
    parts = [grammar.phrase(part) for part in phrase.parts]
    if is_copula and parts and not is_existential:
        parts = _predicate_first(grammar, phrase, parts)
    else:
        is_copula = False
    relations = ["", *grammar.relations(parts[1:])] if is_copula else grammar.relations(parts)
    if switches.passive:
        subject = _make_passive(subject, parts, relations)

    main = Node(verb.word, "AUX" if is_copula else "VERB")
    head = _drawn_in(grammar.build(parts[0], "cop")) if is_copula else main
    others = list(zip(parts, relations, strict=True))[is_copula:]
    nodes = [_add_part(grammar, head, part, relation) for part, relation in others]
    if "particle" in verb.roles:
        has_pronoun = any(node.deprel == "obj" and node.upos == "PRON" for node in nodes)
        slot = _AFTER_PRONOUN if has_pronoun else _PARTICLE
        head.add(Node(str(verb.roles["particle"]), "ADP"), "compound:prt", slot)
    own = None
    if subject and not switches.imperative:
        relation = "expl" if is_existential else "nsubj:pass" if switches.passive else "nsubj"
        head.add(own := grammar.build(subject, relation), relation, _SUBJECT)
    elif subject and subject.word != "you":
        head.add(grammar.build(subject, "nsubj").enclose(mark(","), "punct", 1), "vocative", _FRONT)
    for node in nodes if is_existential else ():
        node.deprel = "nsubj" if node.deprel == "obj" else node.deprel

    is_asked = _is_asking(own, "Int") or (is_copula and _is_asking(head, "Int", nodes))
    fronted = next(
        (n for n in nodes if _is_asking(n, "Rel" if not switches.question else "Int")), None
    )
    if fronted:
        fronted.slot = _FRONT
    inverts = switches.question and own is not None and not _is_asking(own, "Int")
    verbs = _verb_group(switches, main, inverts, "infinitive" in phrase.flags)
    verbs[0].features |= verb.features if verbs[0] is main else {}
    _place_verbs(head, verbs, switches, inverts, is_fronted=is_asked and inverts)
    return head


def as_infinitive(phrase: Phrase) -> Phrase:
    if phrase.kind != "coordination":
        return replace(phrase, flags=phrase.flags | {"infinitive"})
    parts = tuple(
        as_infinitive(part) if isinstance(part, Phrase) else part for part in phrase.parts
    )
    return replace(phrase, parts=parts)


def _check(switches: Switches, verb: str) -> None:
    if switches.modal and switches.tense == "future":
        raise TreeError(verb, "a clause cannot have both a modal and the future", "keep one")
    is_tensed = switches.modal or switches.question or switches.tense != "present"
    if switches.imperative and is_tensed:
        raise TreeError(verb, "an imperative has no tense, modal or question", "leave those out")


def _predicate_first(grammar: Grammar, phrase: Phrase, parts: list[Phrase]) -> list[Phrase]:
    """What *be* says of its subject heads the clause. A plain string there is an adjective."""
    kinds = [core(part).kind for part in parts]
    choices = [at for at, kind in enumerate(kinds) if kind in (*NOMINALS, "adjective")]
    choices += [at for at, kind in enumerate(kinds) if kind == "prep" and not parts[at].flags]
    choices += [at for at, part in enumerate(parts) if "first" not in part.flags]
    at = choices[0] if choices else 0
    if kinds[at] == "noun":
        parts[at] = grammar.phrase(phrase.parts[at], "adjective")
    return [parts[at], *parts[:at], *parts[at + 1 :]]


def _drawn_in(predicate: Node) -> Node:
    """Its outermost words, such as its preposition, come inside those of the clause."""
    for child in predicate.children:
        if child.slot and abs(child.slot) > OUTERMOST:
            child.slot = math.copysign(_EDGE_OF_PREDICATE, child.slot) + child.slot / OUTERMOST
    return predicate


def _make_passive(agent: Phrase | None, parts: list[Phrase], relations: list[str]) -> Phrase:
    """Take the first object out of the parts, and put the subject in, after *by*."""
    at = next((at for at, relation in enumerate(relations) if relation in ("iobj", "obj")), None)
    if at is None:
        raise TreeError("passive", "the clause has no object to be its subject", "give it one")
    subject, _ = parts.pop(at), relations.pop(at)
    if agent:
        parts.insert(at, Phrase("prep", "by", (agent,)))
        relations.insert(at, "obl:agent")
    return subject


def _add_part(grammar: Grammar, head: Node, part: Phrase, relation: str) -> Node:
    """A lone adverb is the model's to place."""
    node = grammar.build(part, relation)
    if "first" in part.flags:
        head.enclose(node, relation, -1)
    elif relation == "advmod" and not any(child.deprel == "obl" for child in node.children):
        head.add(node, relation)
    else:
        head.add(node, relation, _AFTER.get(relation, _OTHER))
    if part.kind == "quotation" and relation == "ccomp":
        node.enclose(mark(","), "punct", -1)
    return node


def _is_asking(node: Node | None, kind: str, skipped: list[Node] | tuple[()] = ()) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    if node is None or node in skipped:
        return False
    inner = [c for c in node.children if c.deprel in ("det", "nmod:poss", "advmod", "amod")]
    return node.features.get("PronType") == kind or any(_is_asking(c, kind, skipped) for c in inner)


def _verb_group(switches: Switches, main: Node, inverts: bool, is_infinitive: bool) -> list[Node]:
    """The auxiliaries and the main verb. Each settles the form of the next."""
    modal = "will" if switches.tense == "future" else switches.modal
    if modal and switches.tense == "past":
        modal = _PAST_MODALS.get(modal, modal)
    helpers = [(modal, _BARE)] if modal and not is_infinitive else []
    helpers += [("have", _PARTICIPLE)] * switches.perfect + [("be", _GERUND)] * switches.progressive
    helpers += [("be", _PARTICIPLE | {"Voice": "Pass"})] * switches.passive
    can_lead = (helpers or main.lemma == "be") and not switches.imperative
    if (switches.negated or inverts) and not (can_lead or is_infinitive):
        helpers.insert(0, ("do", _BARE))
    verbs = [*(Node(lemma, "AUX") for lemma, _ in helpers), main]
    if is_infinitive:
        first = _BARE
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
    main = verbs[-1]
    for node in verbs:
        if node is not head:
            is_passive = switches.passive and node is verbs[-2]
            slot = _OTHER_VERBS if node is not verbs[0] or node.features == _BARE else _FIRST_VERB
            head.add(node, "cop" if node is main else "aux:pass" if is_passive else "aux", slot)
    if inverts and verbs[0] is not head:
        verbs[0].slot = _INVERTED
    if switches.negated:
        slot = 100 if verbs[0] is head and head.features != _BARE else _NOT
        head.add(Node("not", "PART", {"Polarity": "Neg"}, "not"), "advmod", slot)
    for child in head.children:
        if child.slot == _SUBJECT and inverts and verbs[0] is head:
            child.slot = 90
        elif is_fronted and _INVERTED <= (child.slot or 0) <= _OTHER_VERBS:
            child.slot = 100 + (child.slot or 0) / 100
