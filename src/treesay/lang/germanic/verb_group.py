"""The verb group: its auxiliaries and their forms, separable particles, and the negator."""

from collections.abc import Iterator
from typing import Literal

from treesay.compose.nodes import Node
from treesay.lang.germanic import syntax
from treesay.lang.germanic.fields import NounPhrase, VerbPlace
from treesay.lang.germanic.government import object_case
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.tables import Tables

Form = Literal["finite", "imperative", "infinitive"]

INFINITIVE = {"VerbForm": "Inf"}
_PARTICIPLE = {"VerbForm": "Part"}
_FIRST_FORMS = {
    "finite": {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"},
    "imperative": {"Mood": "Imp", "VerbForm": "Fin"},
    "infinitive": INFINITIVE,
}


def finite_form(tense: str, form: Form = "finite") -> dict[str, str]:
    """The first verb's features. In the future, that verb is an auxiliary."""
    return _FIRST_FORMS[form] | ({"Tense": "Past"} if tense == "past" else {})


def add_auxiliaries(
    head: Node,
    main: Node,
    lexis: Lexis,
    *,
    tense: str = "present",
    modal: str | None = None,
    perfect: bool = False,
    progressive: bool = False,
    passive: bool = False,
    form: Form = "finite",
) -> Node:
    """Add the words that say a clause's switches, give each verb its form, and return the first.

    `main` is the head or its copula. The clause must have its objects, which choose between *have*
    and *be*. The future governs the perfect, that the modal, and that the passive.
    """
    tables, verbs = lexis.tables, lexis.tables.verbs
    fixed: dict[str, str] = {}
    chain = [(verbs.future, "aux", INFINITIVE)] * (tense == "future")
    inner = [(verbs.passive, "aux:pass", _PARTICIPLE)] * passive
    if progressive and verbs.progressive in tables.adverbials.time:
        head.add(Node(verbs.progressive, "ADV", pin=verbs.progressive), "advmod")
    elif progressive:
        head.add(Node(verbs.progressive, "ADP", pin=verbs.progressive), "mark")
        inner.insert(0, (verbs.be, "aux", INFINITIVE))
    if modal:
        lemma, features = verbs.modals[modal]
        fixed = dict(features)
        # A conditional modal has no perfect of its own: würde gekommen sein.
        (chain if fixed else inner).insert(0, (lemma, "aux", INFINITIVE))
    if perfect and inner and inner[0][0] in verbs.modals and inner[0][1] == "aux":
        # An infinitive stands in for the modal's participle: hat kommen müssen.
        with_be = inner[0][0] in verbs.roots_with_be
        chain.append((verbs.be if with_be else verbs.have, "aux", INFINITIVE))
    elif perfect and inner and not verbs.passive_participle and inner[0][1] == "aux:pass":
        inner[0] = (verbs.be, "aux:pass", _PARTICIPLE)  # Is gebouwd, without geworden.
    elif perfect:
        with_be = bool(inner) or _takes_be(head, main, lexis)
        chain.append((verbs.be if with_be else verbs.have, "aux", _PARTICIPLE))

    features = finite_form(tense, form) | fixed
    group = []
    for lemma, deprel, governed in [*chain, *inner]:
        pin = verbs.passive_participle if (deprel, features) == ("aux:pass", _PARTICIPLE) else None
        group.append(Node(lemma, "AUX", dict(features), pin))
        head.add(group[-1], deprel)
        features = governed
    main.features = dict(features)
    return [*group, main][0]


def make_passive(head: Node, tables: Tables) -> Node | None:
    """Make the accusative object the subject, and return the subject if it becomes an agent.

    A dative object stays one. With no object at all, the subject stays: *das Spiel wurde verlegt*.
    """
    subjects = [child for child in head.children if child.deprel == "nsubj"]
    objects = syntax.dependents(head, "obj", "ccomp")
    for node in syntax.dependents(head, "obj"):
        case = node.features.pop("Case", None) or object_case(node, head, tables)
        node.deprel = "nsubj:pass" if case == "Acc" else "iobj"
        node.features |= {} if case == "Acc" else {"Case": case}
    for subject in subjects:
        subject.deprel = "obl:agent" if objects else "nsubj:pass"
        subject.features.pop("Case", None)
    return subjects[0] if subjects and objects else None


def negate(head: Node, tables: Tables) -> None:
    """Add the negator, or merge it with an indefinite phrase: *kein Auto*, *niemand*."""
    for node in negatable(head, tables):
        determiners = syntax.determiners(node)
        if node.lemma in tables.negative_pronouns:
            node.lemma = tables.negative_pronouns[node.lemma]
            return
        if [word.lemma for word in determiners] == [tables.indefinite]:
            determiners[0].lemma, determiners[0].features = tables.negative, {}
            return
        has_quantity = determiners or syntax.dependents(node, "nummod")
        if node.upos == "NOUN" and not has_quantity and not syntax.is_definite(node, tables):
            node.add(Node(tables.negative, "DET"), "det", NounPhrase.DETERMINER)
            return
    head.add(Node(tables.negator, "PART", pin=tables.negator), "advmod")


def separate_particle(head: Node, lexis: Lexis, place: VerbPlace) -> None:
    """Make a separable verb's particle a word of its own, if the verb's place demands that.

    It is apart where the verb has left the right bracket, and where *te* or *zu* comes between.
    """
    if head.upos != "VERB":
        return
    tables = lexis.tables
    is_first = syntax.verbs_of(head, tables)[0] is head
    has_marker = any(c.lemma == tables.infinitive_marker for c in syntax.dependents(head, "mark"))
    is_apart = is_first and (place != "final" or has_marker)
    particle, rest = lexis.split_particle(head.lemma)
    if is_apart and particle and syntax.whole_lemma(head) == head.lemma:
        head.lemma = rest
        head.add(Node(particle, "ADP", pin=particle), "compound:prt")


def negatable(head: Node, tables: Tables) -> Iterator[Node]:
    """The phrases that can take the negation, unless an adverb has it: *nicht gern Kaffee*."""
    adverbials = tables.adverbials
    before = adverbials.time | adverbials.comment | adverbials.place | adverbials.direction
    adverbs = [c for c in syntax.dependents(head, "advmod") if not syntax.is_wh(c, tables)]
    if any(c.lemma not in before | {adverbials.any_more} and c.upos != "PRON" for c in adverbs):
        return
    is_existential = any(child.deprel == "expl" for child in head.children)
    subjects = syntax.dependents(head, "nsubj")
    phrases = [
        *(node for node in subjects if is_existential or node.deprel == "nsubj:pass"),
        *syntax.dependents(head, "obj", "xcomp"),
        *([head] if syntax.dependents(head, "cop") else []),
    ]
    for node in phrases:
        if not (syntax.preposition(node) or (node is not head and syntax.verbs_of(node, tables))):
            yield node


def _takes_be(head: Node, main: Node, lexis: Lexis) -> bool:
    """Whether a verb's perfect has *be*: it moves or changes, and has no direct object."""
    tables, verbs = lexis.tables, lexis.tables.verbs
    lemma = syntax.whole_lemma(head) if main is head else main.lemma
    roots = {main.lemma, lexis.split_particle(lemma)[1]}
    is_listed = lemma in verbs.perfect_with_be or bool(roots & verbs.roots_with_be)
    if lemma in verbs.always_with_be or main is not head:
        return is_listed or lemma in verbs.always_with_be
    objects = [n for n in syntax.dependents(head, "obj") if not syntax.is_measure(n, tables)]
    if any(map(syntax.is_reflexive, head.children)):
        return is_listed and lemma in verbs.dative  # Wir sind uns begegnet.
    if any(object_case(node, head, tables) == "Acc" for node in objects):
        return False
    adverbials = tables.adverbials
    is_directed = any(
        syntax.preposition(node) in adverbials.direction_prepositions
        or node.lemma in adverbials.direction
        for node in syntax.dependents(head, "obl", "advmod")
    )
    return is_listed or (is_directed and lemma in verbs.with_be_if_directed)
