"""Topological fields for a tree that was given whole, where no builder said what each clause is."""

from collections.abc import Iterator

from treesay.compose.nodes import Edge, Node
from treesay.core.ud import base_relation
from treesay.lang.germanic import syntax
from treesay.lang.germanic.fields import (
    Clause,
    NounPhrase,
    VerbPlace,
    order_clause,
    phrase_field,
    topic,
    wh_member,
)
from treesay.lang.germanic.tables import Tables, words

_OF_CLAUSE = words("nsubj csubj obj iobj obl expl xcomp ccomp advcl advmod aux cop mark vocative")
_OF_PHRASE = words("case det nummod amod nmod acl advmod obl obj")
_EMBEDDED = ("ccomp", "csubj", "advcl", "acl", "xcomp")
_BRACKETS = (Clause.PREFIELD, Clause.LEFT_BRACKET, Clause.PARTICLE, Clause.HEAD)


def arrange(top: Node, tables: Tables, is_plain: bool) -> None:
    """Give fields to a tree's words: to all if `is_plain`, and else to the brackets of its clauses.

    In a treebank's text, the model chooses the prefield and orders the middle field better.
    """
    for head, place in verb_places(top, tables):
        members = _members(head, tables) if place else []
        if is_plain:
            _order_phrase(head, members, tables)
        if place:
            front = _front(head, members, place, tables)
            is_open = place == "second" and not front and _has_prefield(head)
            order_clause(
                head, members, place, topic(head) if is_open and is_plain else front, tables
            )
            for node in [] if is_plain else members[:-1]:
                if not _is_fixed(node, head, place, is_open, tables):
                    node.place(None)


def verb_places(top: Node, tables: Tables) -> Iterator[tuple[Node, VerbPlace | None]]:
    """Each verb and each word with dependents, and the place of its clause's first verb, if any."""
    waiting: list[tuple[Node, VerbPlace | None]] = [(top, None)]
    while waiting:
        head, above = waiting.pop()
        yield head, (place := _verb_place(head, above, tables))
        waiting += [(c, place) for c in head.children if c.children or c.upos == "VERB"]


def _verb_place(head: Node, above: VerbPlace | None, tables: Tables) -> VerbPlace | None:
    """Where a clause has its first verb, or None if it is no clause or that is in doubt.

    `above` is the place in the clause of its head.
    """
    relation, verbs = base_relation(head.deprel), syntax.verbs_of(head, tables)
    if not verbs or relation in ("aux", "cop", "amod"):
        return None
    if not syntax.is_finite(verbs[0]):
        is_embedded = relation in _EMBEDDED or (relation == "conj" and above == "final")
        return "final" if is_embedded and "VerbForm" in verbs[0].features else None
    is_question = any(child.lemma == "?" for child in head.children)
    if head.deprel == "acl:relcl" or any(_subordinates(m, head, tables) for m in head.children):
        return "final"
    asks = asking(head, tables) is not None
    if asks and relation in _EMBEDDED and not is_question:
        return "final"
    if relation == "conj" and above != "second":
        return above if not syntax.dependents(head, "nsubj") else None
    if verbs[0].features.get("Mood") == "Imp" or (is_question and not asks):
        return "first"
    return "second" if relation in ("root", "conj", "parataxis", "ccomp") else None


def _members(head: Node, tables: Tables) -> list[Node]:
    """A clause's own dependents, the shorter first, and then its head."""
    own = [
        child
        for child in head.children
        if base_relation(child.deprel) in _OF_CLAUSE or child.deprel == "compound:prt"
        if head.upos == "VERB" or not _grades(child, head, tables)
    ]
    return [*sorted(own, key=lambda node: len(node.walk())), head]


def _grades(node: Node, predicate: Node, tables: Tables) -> bool:
    """Whether a dependent is inside its predicate's phrase: *wie alt*, *größer als ich*."""
    is_degree = node.lemma in tables.adverbials.degree and predicate.upos in ("ADJ", "ADV")
    return is_degree or syntax.preposition(node) == tables.prepositions.than


def _subordinates(node: Node, head: Node, tables: Tables) -> bool:
    """Whether a word is a subordinating conjunction. Some treebanks call a particle a `mark`."""
    others = tables.main_clause_conjunctions | {tables.infinitive_marker}
    is_conjunction = node.upos in ("SCONJ", "CCONJ") or head.deprel in ("advcl", "acl")
    return node.deprel == "mark" and is_conjunction and node.lemma.lower() not in others


def asking(head: Node, tables: Tables) -> Node | None:
    """The member with a wh-word. A relative pronoun may be tagged as a demonstrative too."""
    members = _members(head, tables)
    found = wh_member(head, members, tables)
    if found or base_relation(head.deprel) != "acl" or syntax.dependents(head, "mark"):
        return found
    return next((n for n in members if n.upos == "PRON" and n.lemma in tables.relatives), None)


def _front(head: Node, members: list[Node], place: VerbPlace, tables: Tables) -> Node | None:
    if place == "final":
        is_marked = any(_subordinates(node, head, tables) for node in members)
        return None if is_marked else asking(head, tables)
    is_question = any(child.lemma == "?" for child in head.children)
    return asking(head, tables) if is_question else None


def _has_prefield(head: Node) -> bool:
    """Whether a main clause has its own. A later conjunct with no subject shares the first's."""
    return head.deprel != "conj" or bool(syntax.dependents(head, "nsubj"))


def _is_fixed(node: Node, head: Node, place: VerbPlace, is_open: bool, tables: Tables) -> bool:
    """Whether grammar leaves a member no other place. `is_open` says that the prefield is free."""
    if node.deprel == "mark" and node.field is Clause.LEFT_BRACKET:
        return place == "final" and len(syntax.dependents(head, "mark")) == 1
    if node.field is Clause.SUBJECT and node.deprel != "expl":
        # An object pronoun may come before a noun: weil sich das Wetter ändert.
        has_pronoun = any(syntax.is_personal(other, tables) for other in head.children)
        return not is_open and (syntax.is_personal(node, tables) or not has_pronoun)
    if node.field is Clause.HEAD and not tables.is_cluster_descending:
        return False  # Dutch has both gezien heeft and heeft gezien.
    return node.field in _BRACKETS


def _order_phrase(head: Node, members: list[Node], tables: Tables) -> None:
    """Give fields to the dependents that are no members of the head's clause, if it has one."""
    for node in head.children:
        relation = base_relation(node.deprel)
        if node in members:
            continue
        if relation in _OF_PHRASE:
            node.place(phrase_field(head, node, tables))
        elif relation in ("flat", "appos", "fixed"):
            node.place(NounPhrase.NAME)
        elif relation == "cc":
            node.place(Edge.OPENING)
        elif relation == "conj":
            is_last = bool(syntax.dependents(node, "cc"))
            is_inside = head.upos != "VERB" and not syntax.verbs_of(node, tables)
            node.place(NounPhrase.CLOSING if is_inside else Edge.CLOSING, is_last)
        elif node.lemma in (".", "?", "!"):
            node.place(Edge.CLOSING, 2)
