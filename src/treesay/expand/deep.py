"""The deep track's trees: deriving them from a treebank, and the slots that turn them back.

They lack all that a content tree does, and also prepositions, modals, expletives, relative pronouns
and all punctuation. Their relations number a predicate's arguments. Their features were made by a
converter with quirks, so they are weighed as evidence, and not obeyed.
"""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from treesay.core.errors import InputError
from treesay.core.levels import derive_hints, lean
from treesay.core.tree import UNKNOWN, Constraints, Dependents, Sentence, Tree, Word
from treesay.core.ud import base_relation, parse_feats
from treesay.expand._kernels import Context, WordType
from treesay.expand.content import CLAUSE_TYPES, COMMAS, VERB_FEATURES, Reducer
from treesay.expand.slots import NOTHING, Label, Notes, Scheme, Slot, as_added, select

_EAGER = 0.5
SLOTS = (
    Slot("relation"),
    Slot("auxiliary"),
    Slot("features"),
    Slot("case", reluctance=_EAGER),
    Slot("article"),
    Slot("marker", reluctance=_EAGER),
    Slot("other", reluctance=_EAGER),
    Slot("stop"),
    Slot("punctuation", reluctance=_EAGER),
)

_SLOT_OF = {
    "aux": "auxiliary",
    "cop": "auxiliary",
    "case": "case",
    "det": "article",
    "mark": "marker",
}
_OWN_FEATURES = (*VERB_FEATURES, "ClauseType", "Definite")
_KEPT_FEATURES = ("Degree", "Definite", "NumType", "Number", "Person", "Poss", "PronType", "Reflex")
_RELATIONS = {
    name: deep
    for deep, names in {
        "ROOT": "root",
        "A1": "nsubj csubj obl:agent",
        "A3": "iobj",
        "A1INV": "amod advmod det nummod",
        "A2INV": "cc case mark cop",
        "LIST": "conj list",
        "NAME": "compound flat fixed",
        "PARATAXIS": "parataxis",
        "ADDRESSEE": "vocative",
        "GOESWITH": "goeswith",
        "REPARANDUM": "reparandum",
        "DEP": "dep orphan punct",
        "AUX": "aux",
    }.items()
    for name in names.split()
}
# One of these is a predicate's A2, and any other is an A3. The converter picks it by row order.
_OBJECTS = ("nsubj:pass", "csubj:pass", "obj", "obl:arg", "xcomp", "ccomp")
_TRUE_TENSE_RATE = 0.1


class DeepScheme(Scheme):
    slots = SLOTS

    def gold_labels(self, word: Word, gold: Dependents, kept: Collection[int]) -> list[Label]:
        full, given = gold.words[word.id], parse_feats(word.feats)
        own = {k: v for k, v in parse_feats(lean(full).feats).items() if k != "Typo"}
        gone: dict[str, list[Word]] = {slot.name: [] for slot in SLOTS}
        for dependent in gold.of(full):
            if dependent.id not in kept and dependent.lemma not in COMMAS:
                gone[_slot_of(dependent)].append(dependent)
        lacking = [
            k for k in own if k not in VERB_FEATURES and (k not in given or k in _OWN_FEATURES)
        ]
        feats = {"auxiliary": select(own, VERB_FEATURES), "features": select(own, lacking)}
        labels = [Label(deprel=full.deprel)]
        for name in (slot.name for slot in SLOTS[1:]):
            label = Label(as_added(gone[name], gold), feats.get(name, UNKNOWN))
            labels.append(label if label != Label((), UNKNOWN) else NOTHING)
        return labels

    def context(self, kind: WordType, flags: int) -> Context:
        _, upos, _, deprel = kind.key
        relations = [n for n, tags in enumerate(self.tags[0]) if deprel in tags]
        relations = relations or [n for n, tags in enumerate(self.tags[0]) if tags - {"ROOT"}][:1]
        others = (self.seen_with(slot, upos, deprel) for slot in range(1, len(SLOTS)))
        return Context(map(bytes, [relations or [0], *others]), Notes(kind, {}, said=_OWN_FEATURES))


def _slot_of(word: Word) -> str:
    if (relation := base_relation(word.deprel)) == "punct":
        return "stop" if word.lemma in CLAUSE_TYPES else "punctuation"
    return _SLOT_OF.get(relation, "other")


def align(tree: Tree, originals: Mapping[int, int], gold: Sentence) -> Tree:
    """An official training tree, with its words' ids in the gold sentence."""
    heads = {word.id: word.head for word in gold.tree.words}
    new_id: dict[int | None, int] = {0: 0}
    new_id.update(originals.items())
    words = [word._replace(id=new_id[word.id], head=new_id.get(word.head)) for word in tree.words]
    for at, word in enumerate(words):
        if heads.get(word.id, -1) != word.head:
            fault = f"the tree is not that of the treebank's sentence at {gold.tree.place()}"
            remedy = "give the treebank, and the release of it, that the file was made from"
            raise InputError(tree.place(at), fault, remedy)
    hints = {new_id[i]: hint for i, hint in tree.constraints.hints.items()}
    return replace(tree, words=words, constraints=Constraints(hints))


def derive(gold: Sentence, reducer: Reducer, rng: random.Random) -> Tree:
    """The sentence's deep tree, as near to the official converter's as its outputs show."""
    index = Dependents(word for word, _ in gold.inflected())
    gone = {word.id for word in gold.tree.words if _is_removed(word, index, reducer)}
    ranks = {word.id: rng.random() for word in gold.tree.words}
    words = [
        word._replace(
            xpos=UNKNOWN,
            feats=_features(word, [w for w in index.of(word) if w.id in gone], reducer, rng),
            deprel=_relation(word, index, ranks),
        )
        for word in index.words.values()
        if word.id not in gone
    ]
    kept = Sentence(Tree([index.words[w.id] for w in words]), range(len(words)), (), ())
    return Tree(words, Constraints(derive_hints(kept, lone_conjuncts=False)), gold.tree.id)


def _is_removed(word: Word, index: Dependents, reducer: Reducer) -> bool:
    below = index.subtree(word)[1:]
    if not word.head or any(other.deprel != "punct" for other in below):
        return False
    head, kind, relation = index.words[word.head], reducer.kind(word), base_relation(word.deprel)
    if relation == "mark":
        is_complement = head.deprel in ("xcomp", "ccomp", "acl:relcl")
        return is_complement or (kind == "marker" and head.deprel in ("csubj", "csubj:pass"))
    if relation == "case":
        return head.deprel != "obl:mod"
    if relation == "aux":
        return (
            kind is not None or word.lemma in dict(reducer.words.modals) or ":pass" in word.deprel
        )
    if relation in ("nsubj", "obj"):
        return "PronType=Rel" in word.feats
    is_expletive = relation == "expl" and "Reflex" not in word.feats
    return relation in ("punct", "cop") or kind == "article" or is_expletive


def _relation(word: Word, index: Dependents, ranks: Mapping[int, float]) -> str:
    deprel, relation = word.deprel, base_relation(word.deprel)
    if deprel in _OBJECTS and word.head:
        objects = [w for w in index.of(index.words[word.head]) if w.deprel in _OBJECTS]
        return "A2" if word == min(objects, key=lambda w: ranks[w.id]) else "A3"
    if relation == "amod" and word.upos != "ADJ":
        return "AM"
    if deprel == "acl:relcl":
        gaps = [w.deprel for w in index.of(word) if "PronType=Rel" in w.feats]
        if gaps:
            return {"nsubj": "A1INV", "obj": "A2INV", "nsubj:pass": "A2INV"}.get(gaps[0], "AMINV")
        return (
            "A1INV"
            if not index.of(word, "nsubj")
            else "AMINV"
            if index.of(word, "obj")
            else "A2INV"
        )
    if relation == "acl" and "VerbForm=Inf" not in word.feats and "VerbForm=Fin" not in word.feats:
        return "A2INV" if "Tense=Past" in word.feats or word.upos != "VERB" else "A1INV"
    return _RELATIONS.get(deprel) or _RELATIONS.get(relation, "AM")


def _features(word: Word, gone: Sequence[Word], reducer: Reducer, rng: random.Random) -> str:
    own = parse_feats(lean(word).feats)
    features = {name: value for name, value in own.items() if name in (*_KEPT_FEATURES, "Tense")}
    if own.get("Mood") == "Imp" or any("Mood=Imp" in other.feats for other in gone):
        features["Mood"] = "Imp"
    if word.upos != "PRON" and "Gender" in own:
        features["Gender"] = own["Gender"]
    for other in gone:
        if reducer.kind(other) == "article":
            features["Definite"] = parse_feats(other.feats)["Definite"]
    marks = {_clause_type(other.lemma) for other in gone if other.deprel == "punct"}
    if kind := next((kind for kind in ("Par", "Sus", "Int", "Exc", "Dec") if kind in marks), None):
        features["ClauseType"] = kind
    if auxiliaries := [w for w in gone if base_relation(w.deprel) in ("aux", "cop")]:
        features |= _verb_group(word, auxiliaries, reducer, rng)
    return select(features, features)


def _clause_type(lemma: str) -> str | None:
    """The `ClauseType` that stands for a punctuation mark, if any does."""
    if lemma.startswith(("..", "…")):
        return "Sus"
    return {":": "Par", ".": "Dec"}.get(lemma) or CLAUSE_TYPES.get(lemma[0])


def _verb_group(
    head: Word, auxiliaries: Sequence[Word], reducer: Reducer, rng: random.Random
) -> dict[str, str]:
    modals = dict(reducer.words.modals)
    group = reducer.verb_group(head, auxiliaries, has_modal=False)
    features = parse_feats(select(group, ("Tense", "Aspect")))
    if "Aspect" in features:
        features["Aspect"] = features["Aspect"].replace(",", "")
    if mood := next((modals[w.lemma] for w in auxiliaries if w.lemma in modals), None):
        features |= {"Mood": mood, "Tense": "Pres"}
    # The converter nearly always loses an active auxiliary's past, and marks few passives.
    is_active = auxiliaries[0].deprel == "aux" and features.get("Tense") == "Past"
    if is_active and rng.random() >= _TRUE_TENSE_RATE:
        features["Tense"] = "Pres"
    if "Voice" in group and group["VerbForm"] != "Fin":
        features["Voice"] = "Pass"
    return features
