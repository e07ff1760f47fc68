"""Word order in German and Dutch, by topological fields (Drach 1937; Höhle 1986).

A clause's verbs make a bracket. In a main clause the finite verb is its left side, with one phrase
before it; in a subordinate clause the conjunction is, and all the verbs are on the right.
"""

from collections.abc import Iterator, Sequence
from enum import auto
from typing import Literal

from treesay.compose.nodes import LEFT, RIGHT, ClauseField, Node, PhraseField
from treesay.core.ud import base_relation
from treesay.lang.germanic import syntax
from treesay.lang.germanic.tables import Tables

VerbPlace = Literal["first", "second", "final"]


class Clause(ClauseField):
    """The head, a verb or a predicate, has whichever of these fields its kind of clause gives."""

    VOCATIVE = auto()  # *Anna,* komm
    PREFIELD = auto()  # *morgen* kommt er
    LEFT_BRACKET = auto()  # er *hat* es gesehen; *weil* er kommt
    SUBJECT = auto()
    ACCUSATIVE_PRONOUN = auto()  # er gibt *es* dir
    DATIVE_PRONOUN = auto()
    EARLY_TIME = auto()  # ich rufe *morgen* den Arzt an
    INDIRECT_OBJECT = auto()
    DEFINITE_OBJECT = auto()
    R_PRONOUN = auto()  # ik wacht *er* niet op
    TIME = auto()  # ich rufe den Arzt *morgen* nicht an
    CAUSE = auto()
    COMMENT = auto()  # *leider*, *schon*, *noch*
    PLACE = auto()  # man darf *hier* nicht rauchen
    NEGATION = auto()
    MANNER = auto()  # nicht *oft*, nicht *gern*, nicht *schnell*
    INDEFINITE_OBJECT = auto()
    ANY_MORE = auto()  # keine Zeit *mehr*
    COMPLEMENTS = auto()  # *nach Hamburg*; *müde*
    PARTICLE = auto()  # er ruft *an*
    HEAD = auto()  # The right bracket: *gesehen worden ist*.
    POSTFIELD = auto()  # ich weiß, *dass er kommt*


class NounPhrase(PhraseField):
    """Adjectives and adverbs have these fields too."""

    OPENING = auto()  # What encloses a predicate: its preposition, its quotation mark.
    PREPOSITION = auto()
    ADVERB = auto()  # *nur* der Mann; *sehr* groß; *drei Jahre* alt
    QUANTIFIER = auto()  # *alle* meine Freunde
    DETERMINER = auto()  # *der*; *mein*; *Annas*
    ORDINAL = auto()  # die *letzten* drei Tage
    CARDINAL = auto()
    ADJECTIVES = auto()
    HEAD = auto()
    NAME = auto()  # die Stadt *Köln*
    POSSESSOR = auto()  # das Auto *des Mannes*
    COMPLEMENTS = auto()  # der Zug *nach Köln*
    STANDARD = auto()  # größer *als ich*
    CLAUSES = auto()
    CLOSING = auto()


_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "advmod", "xcomp", "expl")


def phrase_field(head: Node, node: Node, tables: Tables) -> NounPhrase:
    """A modifier's field beside a noun, an adjective or an adverb."""
    relation, has_marker = base_relation(node.deprel), bool(syntax.preposition(node))
    if relation == "case":
        prepositions = tables.prepositions
        is_joined = head.pin in prepositions.pro_forms.values()
        is_after = is_joined or node.lemma in prepositions.postpositions
        return NounPhrase.COMPLEMENTS if is_after else NounPhrase.PREPOSITION
    if relation == "det" or (node.deprel == "nmod:poss" and not has_marker):
        is_all = node.lemma in ("al", "all", "alle") and len(syntax.determiners(head)) > 1
        return NounPhrase.QUANTIFIER if is_all else NounPhrase.DETERMINER
    if syntax.is_attribute(node) and (head.upos == "PRON" or head.lemma in tables.neuter_pronouns):
        return NounPhrase.NAME
    if syntax.is_attribute(node):
        is_ordinal = node.lemma in tables.ordinals or node.features.get("NumType") == "Ord"
        return NounPhrase.ORDINAL if is_ordinal else NounPhrase.ADJECTIVES
    is_set_off = relation == "appos" and any(child.lemma == "," for child in node.children)
    if is_set_off or relation in ("acl", "xcomp", *syntax.CLAUSAL):
        return NounPhrase.CLAUSES
    if syntax.preposition(node) == tables.prepositions.than:
        return NounPhrase.STANDARD
    if head.upos in ("ADJ", "ADV"):
        is_before = not has_marker or head.deprel == "amod"
        return NounPhrase.ADVERB if is_before and node.lemma != "genug" else NounPhrase.COMPLEMENTS
    if relation == "nmod":
        return NounPhrase.COMPLEMENTS if has_marker else NounPhrase.POSSESSOR
    if relation == "advmod":
        is_after = node.lemma in tables.adverbials.place | tables.adverbials.time
        return NounPhrase.COMPLEMENTS if is_after else NounPhrase.ADVERB
    return NounPhrase.CARDINAL if relation == "nummod" else NounPhrase.NAME


def order_clause(
    head: Node, members: Sequence[Node], place: VerbPlace, front: Node | None, tables: Tables
) -> None:
    """Give each member of a clause its field. Those with one field keep their order.

    `members` are the clause's own dependents, and its head. `front` is the one in the prefield.
    """
    places = {
        node: (middle_field(head, node, members, tables), rank) for rank, node in enumerate(members)
    }
    places |= _bracket(head, members, place, tables)
    if front:
        places[front] = Clause.PREFIELD, 0
    own_field, own_rank = places.pop(head)
    for node, (field, rank) in places.items():
        node.place(field, rank)
        node.side = LEFT if (field.value, rank) < (own_field.value, own_rank) else RIGHT


def topic(head: Node) -> Node | None:
    """What opens a statement, if nothing was asked to: its subject, or *dem Kind* in a passive."""
    is_passive = any(child.deprel == "aux:pass" for child in head.children)
    for relation in ("expl", "nsubj", "nsubj:pass", "csubj", *["obj", "iobj"] * is_passive):
        if node := next((child for child in head.children if child.deprel == relation), None):
            return node
    return None


def wh_member(head: Node, members: Sequence[Node], tables: Tables) -> Node | None:
    """The member with an interrogative or relative word, which must open the clause."""
    own = (child for child in head.children if child not in members)
    asks = syntax.is_wh_word(head, tables) or any(
        syntax.is_wh(child, tables) for child in own if child.deprel in ("det", "advmod", "amod")
    )
    if asks and head.upos != "VERB":
        return head
    phrases = (node for node in members if node is not head)
    asking = [
        n for n in phrases if base_relation(n.deprel) in _ARGUMENTS and syntax.is_wh(n, tables)
    ]
    return min(asking, key=lambda node: _ARGUMENTS.index(base_relation(node.deprel)), default=None)


def _bracket(
    head: Node, members: Sequence[Node], place: VerbPlace, tables: Tables
) -> Iterator[tuple[Node, tuple[Clause, int]]]:
    """The places of the verbs, and of the markers that go with them."""
    verbs = syntax.verbs_of(head, tables)
    markers = {node.lemma: node for node in members if node.deprel == "mark" and node is not head}
    if verbs and place != "final":
        yield verbs.pop(0), (Clause.LEFT_BRACKET, len(members))
    if progressive := markers.get(tables.verbs.progressive):
        yield progressive, (Clause.PARTICLE, len(members))
        yield verbs.pop(), (Clause.PARTICLE, len(members) + 1)
    cluster = _cluster(verbs, tables)
    if verbs and (marker := markers.get(tables.infinitive_marker)):
        cluster.insert(cluster.index(verbs[0]), marker)
    for rank, node in enumerate(cluster):
        yield node, (Clause.HEAD, rank)


def _cluster(verbs: list[Node], tables: Tables) -> list[Node]:
    """The verbs of the right bracket: *gesehen worden ist*, but *hat sehen müssen*."""
    if not tables.is_cluster_descending:
        return list(verbs)
    for at, verb in enumerate(verbs[1:-1], 1):
        is_modal = verb.lemma in tables.verbs.modals and verb.features.get("VerbForm") == "Inf"
        if is_modal and verbs[at - 1].lemma in (tables.verbs.have, tables.verbs.future):
            return verbs[:at] + verbs[at:][::-1]
    return verbs[::-1]


def middle_field(head: Node, node: Node, members: Sequence[Node], tables: Tables) -> Clause:
    """The field of a clause's member, unless it opens the clause or is one of its verbs."""
    relation = base_relation(node.deprel)
    if node is head:
        return Clause.COMPLEMENTS
    if relation in ("vocative", "discourse"):
        return Clause.VOCATIVE
    if relation == "mark":
        return Clause.LEFT_BRACKET
    if relation == "compound":
        return Clause.PARTICLE
    if relation in syntax.CLAUSAL or (relation == "xcomp" and syntax.dependents(node, "mark")):
        return Clause.POSTFIELD
    if relation == "xcomp":
        return Clause.COMPLEMENTS
    if relation == "nsubj" or node.deprel == "expl":
        has_expletive = any(other.deprel == "expl" for other in members)
        is_late = relation == "nsubj" and has_expletive and not syntax.is_definite(node, tables)
        return Clause.INDEFINITE_OBJECT if is_late else Clause.SUBJECT
    is_object = relation in ("obj", "iobj", "expl") or node.deprel == "obl:arg"
    if is_object and not syntax.preposition(node):
        return _object_field(head, node, tables)
    field = _adverbial_field(head, node, tables)
    is_negated = any(other.lemma == tables.negator for other in members)
    if field is Clause.TIME and not is_negated:
        has_r_pronoun = any(other.lemma in tables.prepositions.stranding for other in members)
        return field if has_r_pronoun else Clause.EARLY_TIME
    return field


def _object_field(head: Node, node: Node, tables: Tables) -> Clause:
    has_other = any(other is not node for other in syntax.dependents(head, "obj"))
    is_indirect = node.deprel in ("iobj", "obl:arg") or node.features.get("Case") == "Dat"
    if syntax.is_personal(node, tables):
        is_late = is_indirect or (syntax.is_reflexive(node) and has_other)
        return Clause.DATIVE_PRONOUN if is_late else Clause.ACCUSATIVE_PRONOUN
    if is_indirect and (has_other or syntax.is_definite(node, tables)):
        return Clause.INDIRECT_OBJECT
    return Clause.DEFINITE_OBJECT if syntax.is_definite(node, tables) else Clause.INDEFINITE_OBJECT


def _adverbial_field(head: Node, node: Node, tables: Tables) -> Clause:
    adverbials, lemma = tables.adverbials, node.lemma
    if lemma == tables.negator:
        return Clause.NEGATION
    if lemma in tables.prepositions.stranding and node.upos == "PRON":
        return Clause.R_PRONOUN
    if syntax.is_temporal(node, tables):
        return Clause.TIME
    if node.deprel != "advmod":
        is_cause = syntax.preposition(node) in adverbials.cause_prepositions
        return Clause.CAUSE if is_cause else Clause.COMPLEMENTS
    if lemma in adverbials.comment:
        return Clause.COMMENT
    if lemma in adverbials.place:
        is_complement = syntax.whole_lemma(head) in tables.verbs.positional
        return Clause.COMPLEMENTS if is_complement else Clause.PLACE
    if lemma == adverbials.any_more and head.upos == "VERB":
        return Clause.ANY_MORE
    is_late = lemma in adverbials.direction or syntax.dependents(node, "obl")
    return Clause.COMPLEMENTS if is_late else Clause.MANNER
