"""German and Dutch rules for content trees. Their verb groups and negation are the builder's."""

from collections.abc import Mapping

from treesay.compose.nodes import LEFT, RIGHT, Node, absorb_punctuation, punctuation
from treesay.core.expansion import Expansion
from treesay.core.tree import Tree, Word
from treesay.core.ud import AGREEING, AGREEMENT, TENSE_NAMES, base_relation, join_feats, parse_feats
from treesay.lang.germanic import syntax
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.ordering import arrange, asking, verb_places
from treesay.lang.germanic.tables import Tables
from treesay.lang.germanic.trees import as_nodes
from treesay.lang.germanic.verb_group import (
    Form,
    add_auxiliaries,
    make_passive,
    negate,
    separate_particle,
)

_SHORT, _SHORT_BY_HAND = 8, 25  # In words.
_LOOSE = frozenset(["dep", "discourse", "fixed", "orphan", "parataxis", "punct"])
_VERBS = ("aux", "aux:pass", "cop")
_VERB_FEATURES = frozenset(["Aspect", "Mood", "Tense", "VerbForm", "Voice"])


def expand(tree: Expansion, lexis: Lexis) -> None:
    """Say each clause's features by rule. A short tree is then said as the builder would say it."""
    tables, given = lexis.tables, tree.given
    is_short = _is_short(given)
    tree.is_standard |= is_short
    clauses = {}
    for word in given.words:
        if word.lemma.startswith(f"{tables.reflexive} "):
            tree.words[word.id] = tree.words[word.id]._replace(upos="VERB")
        request = _request(tree, word, is_short)
        if _has_rule(tree, tree.words[word.id], request, tables):
            clauses[word.id] = request
            negators = [w for w in tree.of(word, "advmod") if w.lemma == tables.negator]
            tree.discard(tree.of(word, "aux", "cop"))
            tree.discard(tree.of(word, "mark") + negators if is_short else ())
    nodes, roots = as_nodes(list(tree.words.values()), tree.pins)
    for i, node in nodes.items() if is_short else ():
        _make_plain(node, tree.requests.get(i, {}), tables)
    for i, request in clauses.items():
        _say_clause(nodes[i], request, lexis)
        if is_short:
            _add_marker(nodes[i], nodes.get(tree.words[i].head or 0), tables)
        tree.unsaid.pop(i, None)
    is_free = not (given.constraints.hints or given.constraints.order)
    tree.add_commas = not (is_short and is_free) or any(w.lemma == "," for w in given.words)
    for root in roots:
        for head, place in list(verb_places(root, tables)):
            # A treebank's anzurufen has no zu of its own, so only an added one parts a verb.
            if place and (is_short or place != "final"):
                separate_particle(head, lexis, place)
        if not tree.add_commas:
            _punctuate(root, tables)
    _write_back(tree, nodes)


def _is_short(tree: Tree) -> bool:
    """Whether a tree is one that the builder could have made. Others the model orders better.

    A tree from a treebank gives each `VerbForm`, and one that a person wrote rarely does.
    """
    is_by_hand = not any("VerbForm" in word.feats for word in tree.words)
    is_simple = _LOOSE.isdisjoint(word.deprel for word in tree.words)
    return is_simple and len(tree.words) <= (_SHORT_BY_HAND if is_by_hand else _SHORT)


def _request(tree: Expansion, word: Word, is_short: bool) -> dict[str, str]:
    """The features that a clause is to say, which may be given on its head or an auxiliary.

    In a short tree, what is not asked for is plain, and no matter of odds.
    """
    settled = dict(tree.requests.get(word.id, {}))
    auxiliaries = [w for w in tree.given.words if w.head == word.id and w.deprel in _VERBS]
    if is_short:
        is_finite = auxiliaries or tree.of(word, "nsubj", "csubj")
        form = "Fin" if is_finite else settled.get("VerbForm")
        settled = {"VerbForm": form} if form else {}
    for verb in auxiliaries:
        settled |= parse_feats(verb.feats if is_short else tree.words[verb.id].feats)
    asked = parse_feats(word.feats)
    return settled | {k: v for k, v in asked.items() if not (auxiliaries and k == "VerbForm")}


def _has_rule(tree: Expansion, head: Word, request: Mapping[str, str], tables: Tables) -> bool:
    """Whether a word heads a clause whose verb group the rules can say."""
    verbs = tree.of(head, "aux", "cop")
    given = [word for word in tree.given.words if word.id in {verb.id for verb in verbs}]
    is_predicate = verbs or (tree.is_standard and head.upos != "AUX" and tree.of(head, "nsubj"))
    if request.get("VerbForm") not in ("Fin", "Inf") or not (is_predicate or head.upos == "VERB"):
        return False
    roles = {_role(word.lemma, word.deprel, tables) for word in given}
    if None in roles or len(roles) < len(given) or ("copula" in roles and head.upos == "VERB"):
        return False
    # With an auxiliary's own form given, the tree says which verb governs which.
    is_ordered = any("VerbForm" in word.feats for word in given)
    is_compound = "Aspect" in request or request.get("Tense") == "Fut" or roles != {"modal"}
    is_passive_copula = head.upos != "VERB" and (
        request.get("Voice") == "Pass" or "passive" in roles
    )
    return not (is_ordered and is_compound) and not is_passive_copula


def _make_plain(node: Node, request: Mapping[str, str], tables: Tables) -> None:
    """Clear the agreement that a word got before its article, and mark the pronouns' kinds."""
    if node.upos in AGREEING and node.deprel in ("det", "amod", "conj"):
        for name in (*AGREEMENT, "Declension"):
            node.features.pop(name, None)
    if node.features.get("Number") == "Plur" and request.get("Definite") == "Ind":
        node.children = [c for c in node.children if c.lemma != tables.indefinite]
    if node.upos == "VERB" and node.lemma.startswith(f"{tables.reflexive} "):
        node.lemma = node.lemma.removeprefix(f"{tables.reflexive} ")
        node.add(Node(tables.reflexive, "PRON", {"Reflex": "Yes"}), "expl:pv")
    elif node.lemma == tables.reflexive:
        node.features["Reflex"] = "Yes"
    is_argument = base_relation(node.deprel) in ("nsubj", "obj", "iobj", "obl")
    if is_argument and tables.pronoun(node.lemma, {}):
        node.upos = "PRON"
    markers = syntax.dependents(node, "case")
    parts = tables.prepositions.adverb(node.lemma, syntax.preposition(node))
    if parts and node.upos == "PRON" and not node.pin and len(markers) == 1:
        node.pin, markers[0].pin = parts
    if base_relation(node.deprel) == "acl" and not syntax.dependents(node, "mark"):
        for word in node.children:
            if word.lemma in tables.relatives and word.deprel != "det":
                word.upos, word.features["PronType"] = "PRON", "Rel"


def _say_clause(head: Node, request: Mapping[str, str], lexis: Lexis) -> None:
    """Add a clause's verb group and negation. A given auxiliary asks for what it says."""
    tables, verbs, main = lexis.tables, lexis.tables.verbs, head
    if head.upos != "VERB":
        if not syntax.dependents(head, "cop"):
            head.add(Node(verbs.be, "AUX"), "cop")
        main = syntax.dependents(head, "cop")[0]
        head.features = {k: v for k, v in head.features.items() if k not in _VERB_FEATURES}
    given = {
        _role(word.lemma, word.deprel, tables): word for word in syntax.dependents(head, "aux")
    }
    head.children = [child for child in head.children if child not in given.values()]
    is_passive = request.get("Voice") == "Pass" or "passive" in given
    if is_passive and not any(child.deprel == "nsubj:pass" for child in head.children):
        agent = make_passive(head, tables)
        if agent and not syntax.preposition(agent):
            agent.add(Node(tables.prepositions.agent, "ADP"), "case")
    has_negator = any(child.lemma == tables.negator for child in head.children)
    if request.get("Polarity") == "Neg" and not has_negator:
        negate(head, tables)
    agreement = {k: v for k, v in main.features.items() if k in ("Number", "Person")}
    aspects, tense = request.get("Aspect", "").split(","), TENSE_NAMES.get(request.get("Tense", ""))
    if "modal" in given and given["modal"].lemma == verbs.future and tense == "future":
        tense = None  # Zullen is a modal too, and says the future by itself.
    form: Form = "infinitive" if request["VerbForm"] == "Inf" else "finite"
    first = add_auxiliaries(
        head,
        main,
        lexis,
        tense="future" if "future" in given else tense or "present",
        modal=given["modal"].lemma if "modal" in given else None,
        perfect="Perf" in aspects or "perfect" in given,
        progressive="Prog" in aspects,
        passive=is_passive,
        form="imperative" if request.get("Mood") == "Imp" else form,
    )
    if syntax.is_finite(first):
        first.features |= agreement | ({"Mood": "Sub"} if request.get("Mood") == "Sub" else {})
    for role, word in given.items():  # Each takes the place of the word that the rules added.
        lemma = verbs.modals[word.lemma][0] if role == "modal" else word.lemma
        added = [w for w in syntax.dependents(head, "aux") if w not in given.values()]
        twins = [w for w in added if (w.lemma, w.deprel) == (lemma, word.deprel)]
        twins += [w for w in added if _role(w.lemma, w.deprel, tables) == role]
        for twin in twins[:1]:
            word.lemma, word.features, word.pin = lemma, twin.features, word.pin or twin.pin
            head.children.remove(twin)
        head.children.append(word)


def _role(lemma: str, deprel: str, tables: Tables) -> str | None:
    """What an auxiliary or a copula says, if the rules know it."""
    verbs = tables.verbs
    if deprel in ("cop", "aux:pass"):
        return "copula" if deprel == "cop" else "passive" if lemma == verbs.passive else None
    if lemma in verbs.modals:
        return "modal"
    return {verbs.have: "perfect", verbs.be: "perfect", verbs.future: "future"}.get(lemma)


def _add_marker(clause: Node, head: Node | None, tables: Tables) -> None:
    """Give an infinitive its *zu*, and a complement clause its *dass*."""
    marks, marker = {m.lemma for m in syntax.dependents(clause, "mark")}, tables.infinitive_marker
    if head is None or clause.deprel == "conj":
        return
    if not syntax.is_finite(syntax.verbs_of(clause, tables)[0]):
        is_bare = clause.deprel == "xcomp" and head.lemma in tables.verbs.bare_infinitive
        if not is_bare and marker not in marks:
            clause.add(Node(marker, "PART"), "mark")
    elif clause.deprel in ("ccomp", "csubj") and not (marks or asking(clause, tables)):
        clause.add(Node(tables.complementisers[0], "SCONJ"), "mark")


def _punctuate(top: Node, tables: Tables) -> None:
    """Order a tree, and give it a full stop and the commas of its clauses and lists."""
    if any(map(syntax.is_finite, syntax.verbs_of(top, tables))) and not syntax.dependents(
        top, "punct"
    ):
        top.add(punctuation("."), "punct")
    clauses = [head for head, place in verb_places(top, tables) if place == "final"]
    arrange(top, tables, is_plain=True)
    for node in list(top.walk()):
        conjunctions = {cc.lemma for cc in syntax.dependents(node, "cc", "mark")}
        is_listed = node.deprel == "conj" and not conjunctions
        is_marked = conjunctions or syntax.is_finite(node) or syntax.dependents(node, "aux", "cop")
        is_bare = node.deprel == "xcomp" and (not is_marked or syntax.is_verb_group(node))
        is_set_off = node in clauses and node.deprel != "conj" and not is_bare
        if is_set_off and tables.has_clause_commas:
            node.enclose(punctuation(","), "punct", LEFT).enclose(punctuation(","), "punct", RIGHT)
        elif is_listed or conjunctions & tables.adversatives:
            node.enclose(punctuation(","), "punct", LEFT)
    opening = next(top.in_order(()))
    for node in top.walk() if opening.lemma == "," else ():
        node.children = [child for child in node.children if child is not opening]
    absorb_punctuation(top, ())


def _write_back(tree: Expansion, nodes: Mapping[int, Node]) -> None:
    """Bring the expansion in line with its nodes. A given verb keeps its whole lemma."""
    ids = {node: i for i, node in nodes.items()}
    for i, head in nodes.items():
        if (word := tree.words.get(i)) is None:
            continue
        lemma, feats = word.lemma if head.upos == "VERB" else head.lemma, join_feats(head.features)
        tree.words[i] = word._replace(lemma=lemma, upos=head.upos, feats=feats, deprel=head.deprel)
        tree.discard([w for w in tree.of(word) if nodes[w.id] not in head.children])
        for new in [node for node in head.children if node not in ids]:
            ids[new] = tree.add(word, new.lemma, new.upos, join_feats(new.features), new.deprel).id
        tree.hints |= {ids[child]: hint for child, hint in head.hints().items()}
    tree.pins |= {i: node.pin for node, i in ids.items() if node.pin and i in tree.words}
