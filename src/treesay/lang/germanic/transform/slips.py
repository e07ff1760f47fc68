"""Bringing a German or Dutch parse to the relations that the builder's fields go by."""

from treesay.compose.nodes import Node, dependents
from treesay.lang.germanic import syntax
from treesay.lang.germanic.tables import Tables
from treesay.lang.und.transform.slips import correct_verbs
from treesay.lang.und.transform.wording import Wording


def normalise(tables: Tables, wording: Wording) -> None:
    correct_verbs(wording)
    for node, head in wording.heads.items():
        if node.pin == tables.expletive and node.deprel == "advmod":
            node.deprel = "expl"  # Dutch *er*.
        elif node.deprel == "compound:prt" and node.upos == "VERB":
            node.deprel = "xcomp"  # *Te maken hebben*.
        elif node.deprel == "compound:prt" and node.children:
            node.deprel = "xcomp" if dependents(node, "fixed", "det", "case") else node.deprel
        elif node.deprel == "compound:prt" and not (head.pin or "").startswith(node.pin or ""):
            # Some treebanks have the particle in the lemma too: *anrufen*, *op_bellen*.
            head.lemma = head.lemma.removeprefix(node.pin or "").lstrip("_") or head.lemma
        elif node.deprel.startswith("det") and node.lemma not in tables.determiners:
            node.lemma = determiner_of(node, tables) or node.lemma
        elif node.deprel == "xcomp" and node.features.get("VerbForm") == "Part":
            node.upos = node.upos if dependents(node, "aux") else "ADJ"  # *Werkt pijnstillend*.
        elif node.deprel in ("acl", "ccomp") and _is_raised(node, head, tables):
            node.deprel = "xcomp"


def determiner_of(word: Node, tables: Tables) -> str | None:
    """The lemma of the determiner that has a word's form."""
    known = tables.determiners.items()
    return next((lemma for lemma, own in known if word.pin in (lemma, *own.forms.values())), None)


def _is_raised(node: Node, head: Node, tables: Tables) -> bool:
    verbs, markers = syntax.verbs_of(node, tables), dependents(node, "mark")
    is_infinitive = bool(verbs) and verbs[0].features.get("VerbForm") == "Inf"
    is_plain = all(marker.pin == tables.infinitive_marker for marker in markers)
    return is_infinitive and is_plain and head.lemma in tables.verbs.raising
