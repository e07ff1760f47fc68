"""Expanding a tree with trained classifiers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from treesay.core import State
from treesay.core._speedups import Memo
from treesay.core.errors import doubt
from treesay.core.expansion import Expansion
from treesay.core.language import Language
from treesay.core.tree import UNKNOWN, Dependents, Tree, Word
from treesay.core.ud import join_feats, parse_feats
from treesay.expand._kernels import Context, Nodes, WordLabeller
from treesay.expand.content import FINITENESS, VERB_FEATURES
from treesay.expand.content_scheme import ContentScheme
from treesay.expand.slots import Added, Scheme


class Change(NamedTuple):
    """What a word's labels come to."""

    feats: str | None
    """None if the word's tags stay as they are."""
    deprel: str
    added: Sequence[Added]
    request: Mapping[str, str]
    unsaid: str


class Expander:
    """Adds the words that a scheme's input leaves out. Threads may share it."""

    def __init__(self, scheme: Scheme, state: State) -> None:
        self.scheme = scheme
        self._types = Memo(scheme.word_type, 1 << 14)
        self._words = WordLabeller(state["words"], scheme.context)
        self._changes: Memo[tuple[Context, bytes], Change] = Memo(self._change, 1 << 15)

    def expand(self, tree: Tree) -> Tree:
        """The full tree, but for its commas."""
        return self._labelled(tree).tree()

    def _labelled(self, tree: Tree) -> Expansion:
        expansion = Expansion(tree)
        labels = self._words.label(Nodes(tree, self._types, self.scheme.special))
        for word, change in zip(tree.words, self._changes.each(labels), strict=True):
            feats, deprel, added, request, unsaid = change
            if feats is not None:
                word = Word(word.id, word.lemma, word.upos, UNKNOWN, feats, word.head, deprel)
                expansion.words[word.id] = word
            if request:
                expansion.requests[word.id] = request
            if unsaid != UNKNOWN:
                expansion.unsaid[word.id] = unsaid
            if added:
                self._add(expansion, word, added)
        return expansion

    def _add(self, expansion: Expansion, head: Word, added: Sequence[Added]) -> None:
        words = [head]
        for lemma, upos, feats, deprel, above in added:
            words.append(expansion.add(words[above + 1], lemma, upos, feats, deprel))

    def _change(self, key: tuple[Context, bytes]) -> Change:
        context, numbers = key
        _, _, feats, deprel = context.notes.kind.key
        features, request, added = parse_feats(feats), dict[str, str](), list[Added]()
        new_deprel = deprel
        for name in context.notes.said:
            features.pop(name, None)
        for slot, labels, number in zip(
            self.scheme.slots, self.scheme.labels, numbers, strict=True
        ):
            label = labels[number]
            start = len(added)
            added += [w if w.head < 0 else w._replace(head=start + w.head) for w in label.added]
            new_deprel = label.deprel or new_deprel
            if label.feats is not None:
                features = {k: v for k, v in features.items() if k not in slot.features}
                features |= parse_feats(label.feats)
            request |= parse_feats(label.meaning)
        names = {name for slot in self.scheme.slots for name in slot.features}
        request |= {k: v for k, v in context.notes.asked.items() if k in names}
        new = join_feats(features)
        is_same = (new, new_deprel) == (feats, deprel)
        return Change(None if is_same else new, new_deprel, added, request, context.notes.unsaid)


class ContentExpander(Expander):
    """Expands content trees. Given function words stay, and a language's rules come last."""

    scheme: ContentScheme

    def __init__(self, state: State, language: Language) -> None:
        super().__init__(ContentScheme(state), state)
        self._language = language
        self._agent = next(iter(self.scheme.reducer.words.agent), None)
        self._marks_passives = state["marks_passives"]

    def expand(self, tree: Tree) -> Tree:
        if self._language.function_words:
            tree = _with_present_copula(tree)
        bare = [w for w in tree.words if w.deprel == "conj" and _is_bare_verb(w)]
        expansion = self._labelled(_with_shared_tenses(tree, bare) if bare else tree)
        self._language.expand(expansion)
        for word in bare:
            _share_verb_form(expansion, word)
        for word_id, request in expansion.requests.items():
            is_passive = request.get("Voice") == "Pass" and request.get("VerbForm") != "Part"
            if is_passive and self._marks_passives:
                expansion.make_passive(expansion.words[word_id], self._agent)
        for word_id, feats in expansion.unsaid.items():
            fault = f"the model cannot say {feats} of {expansion.words[word_id].lemma!r}"
            place = tree.place(list(expansion.words).index(word_id))
            doubt(place, fault, "change the features, or give the function words")
        return expansion.tree()

    def _add(self, expansion: Expansion, head: Word, added: Sequence[Added]) -> None:
        expansion.provide(head, [word[:4] for word in added])


def _with_present_copula(tree: Tree) -> Tree:
    """The tree with a tense on a main predicate that has a subject, and nothing to ask for a verb.

    Treebanks leave some copulas out, but a language with a table of function words needs them.
    """
    for at, root in enumerate(tree.words):
        if root.head or root.upos in ("VERB", "AUX") or _has_any(root, VERB_FEATURES):
            continue
        relations = {word.deprel for word in tree.words if word.head == root.id}
        if "nsubj" in relations and relations.isdisjoint(["cop", "aux"]):
            tensed = root._replace(feats=join_feats(parse_feats(root.feats) | {"Tense": "Pres"}))
            tree = replace(tree, words=[*tree.words[:at], tensed, *tree.words[at + 1 :]])
    return tree


def _has_any(word: Word, names: Sequence[str]) -> bool:
    return any(name in word.feats for name in names)


def _is_bare_verb(word: Word) -> bool:
    """Whether it is a verb that asks for no tense, aspect, mood, voice or negation."""
    return word.upos == "VERB" and not _has_any(word, (*VERB_FEATURES, "Polarity"))


def _with_shared_tenses(tree: Tree, conjuncts: Sequence[Word]) -> Tree:
    """The tree with the tense of each first conjunct on these, if they have their own subjects."""
    index, words = Dependents(tree.words), {word.id: word for word in tree.words}
    for word in conjuncts:
        first = parse_feats(index.conjuncts(word)[0].feats)
        if "Tense" in first and index.of(word, "nsubj", "csubj", "expl"):
            feats = join_feats(parse_feats(word.feats) | {"Tense": first["Tense"]})
            words[word.id] = word._replace(feats=feats)
    return replace(tree, words=list(words.values()))


def _share_verb_form(expansion: Expansion, word: Word) -> None:
    """A conjunct with no subject or auxiliary shares the first's: *has sung and danced*."""
    first, own = expansion.words.get(word.head), expansion.of(word, "nsubj", "csubj", "expl", "aux")
    if first and first.upos == "VERB" and all(other.id in expansion.added for other in own):
        expansion.discard(own)
        features = parse_feats(first.feats)
        expansion.set_verb_form(
            word, {k: features[k] for k in (*FINITENESS, "Voice") if k in features}
        )
