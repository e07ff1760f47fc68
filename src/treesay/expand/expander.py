"""Expanding a tree with trained classifiers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from treesay.core import State
from treesay.core._speedups import (
    DEPREL,
    FEATS,
    HEAD,
    Memo,
    changed_feats,
    with_field,
    words_related,
    words_with,
)
from treesay.core.errors import doubt
from treesay.core.expansion import Expansion, is_by_hand
from treesay.core.language import Language
from treesay.core.tree import UNKNOWN, Dependents, Tree, Word, new_word, relabelled
from treesay.core.ud import join_feats, parse_feats
from treesay.expand._kernels import Context, Nodes, WordLabeller
from treesay.expand.content import CLAUSE_TYPES, FINITENESS, VERB_FEATURES
from treesay.expand.content_scheme import ContentScheme
from treesay.expand.slots import NOTHING, Added, Scheme

_CLAUSES = ("ccomp", "advcl", "acl", "conj", "parataxis")
_CONJ, _MAY_CONFLICT = frozenset(["conj"]), frozenset(["det", "punct"])
_NO_HEAD = frozenset([0, None])


class Change(NamedTuple):
    """What a word's labels come to."""

    feats: str | None
    """None if the word's tags stay as they are."""
    deprel: str
    added: Sequence[Added]
    request: Mapping[str, str]
    unsaid: str


_NO_CHANGE = Change(None, UNKNOWN, (), {}, UNKNOWN)


class Expander:
    """Adds the words that a scheme's input leaves out. Threads may share it."""

    def __init__(self, scheme: Scheme, state: State) -> None:
        self.scheme = scheme
        self._features = {name for slot in scheme.slots for name in slot.features}
        self._types = Memo(scheme.word_type, 1 << 14)
        self._words = WordLabeller(state["words"], scheme.context)

    def expand(self, tree: Tree) -> Tree:
        """The full tree, but for its commas."""
        return self._labelled(tree).tree()

    def _labelled(self, tree: Tree) -> Expansion:
        expansion = Expansion(tree)
        changes = self._words.label(Nodes(tree, self._types, self.scheme.special), self._change)
        for word, change in zip(tree.words, changes, strict=True):
            if change is _NO_CHANGE:
                continue
            feats, deprel, added, request, unsaid = change
            if feats is not None:
                word = new_word(word.id, word.lemma, word.upos, UNKNOWN, feats, word.head, deprel)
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

    def _change(self, context: Context, numbers: bytes) -> Change:
        _, _, feats, deprel = context.notes.kind.key
        features, request, added = parse_feats(feats), dict[str, str](), list[Added]()
        new_deprel = deprel
        for name in context.notes.said:
            features.pop(name, None)
        for slot, labels, number in zip(
            self.scheme.slots, self.scheme.labels, numbers, strict=True
        ):
            if (label := labels[number]) == NOTHING:
                continue
            start = len(added)
            added += [w if w.head < 0 else w._replace(head=start + w.head) for w in label.added]
            new_deprel = label.deprel or new_deprel
            if label.feats is not None:
                features = {k: v for k, v in features.items() if k not in slot.features}
                features |= parse_feats(label.feats)
            request |= parse_feats(label.meaning)
        request |= {k: v for k, v in context.notes.asked.items() if k in self._features}
        new = join_feats(features)
        is_same = (new, new_deprel) == (feats, deprel)
        if is_same and not (added or request) and context.notes.unsaid == UNKNOWN:
            return _NO_CHANGE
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
        has_rules = bool(self._language.function_words) and is_by_hand(tree)
        conjuncts = [w for w in words_with(tree.words, DEPREL, _CONJ) if not _is_tensed(w)]
        bare = [w for w in conjuncts if w.upos == "VERB" and "Polarity" not in w.feats]
        if sharing := conjuncts if has_rules else bare:
            tree = _with_shared_tenses(tree, sharing)
        if self._language.function_words:
            tree = _with_present_copulas(tree, _CLAUSES if has_rules else ())
        expansion = self._labelled(tree)
        self._language.expand(expansion)
        for word in bare:
            _share_verb_form(expansion, word)
        for word_id, request in expansion.requests.items() if self._marks_passives else ():
            if request.get("Voice") == "Pass" and request.get("VerbForm") == "Part":
                expansion.mark_agents(expansion.words[word_id], self._agent)
            elif request.get("Voice") == "Pass":
                expansion.make_passive(expansion.words[word_id], self._agent)
        self._note_conflicts(expansion)
        roots = words_with(tree.words, HEAD, _NO_HEAD)
        if len(roots) > 1:
            fault = "the tree has several roots, so their sentences may run together"
            doubt(tree.place(), fault, "give each as a tree, or join them by conj or parataxis")
        for root in roots:
            _drop_second_stop(expansion, root)
        for word_id, feats in expansion.unsaid.items():
            fault = f"the model cannot say {feats} of {expansion.words[word_id].lemma!r}"
            place = tree.place(list(expansion.words).index(word_id))
            doubt(place, fault, "change the features, or give the function words")
        return expansion.tree()

    def _note_conflicts(self, expansion: Expansion) -> None:
        """Note each feature that a given article or full stop gainsays. The given word stands."""
        for word in words_with(expansion.given.words, DEPREL, _MAY_CONFLICT):
            if not word.head:
                continue
            asked = expansion.requests.get(word.head, {})
            name = "Definite" if word.deprel == "det" else "ClauseType"
            if name not in asked:
                continue
            feature = f"{name}={asked[name]}"
            is_conflict = feature not in self.scheme.articles.get(word.lemma, [feature])
            if CLAUSE_TYPES.get(word.lemma) == "" and asked[name] in ("Int", "Exc"):
                marks = expansion.of(expansion.words[word.head], "punct")
                expansion.discard(marks)
                is_conflict = not any(
                    CLAUSE_TYPES.get(w.lemma) for w in marks if w.id in expansion.words
                )
            if is_conflict:
                expansion.unsaid[word.head] = f"{feature} beside {word.lemma!r}"

    def _add(self, expansion: Expansion, head: Word, added: Sequence[Added]) -> None:
        expansion.provide(head, [word[:4] for word in added])


def _with_present_copulas(tree: Tree, clauses: Sequence[str]) -> Tree:
    """The tree with a tense on each predicate that has a subject, and nothing to ask for a verb.

    Treebanks leave some copulas out, but a language with a table of function words needs them.
    The predicates are the root, and those with the relations `clauses`.
    """
    for head in dict.fromkeys(
        words_with(tree.words, HEAD, _NO_HEAD) + words_related(tree.words, *clauses)
    ):
        if head.upos in ("VERB", "AUX") or _is_tensed(head):
            continue
        own = words_with(tree.words, HEAD, (head.id,))
        has_tense = any(w.deprel == "aux" or (w.deprel == "cop" and _is_tensed(w)) for w in own)
        if any(word.deprel in ("nsubj", "csubj") for word in own) and not has_tense:
            tensed = _with_tense(head, "Pres")
            tree = relabelled(tree, [tensed if word is head else word for word in tree.words])
    return tree


def _with_tense(word: Word, tense: str) -> Word:
    return with_field(word, FEATS, changed_feats(word.feats, {"Tense": tense}))


def _drop_second_stop(expansion: Expansion, root: Word) -> None:
    """A sentence whose last clause ends in *?* or *!* needs no full stop."""
    for clause in expansion.of(root, "ccomp", "conj", "parataxis"):
        for mark in expansion.of(clause, "punct") if expansion.hints.get(clause.id, 0) >= 0 else ():
            if mark.id in expansion.added and CLAUSE_TYPES.get(mark.lemma):
                own = expansion.of(root, "punct")
                expansion.discard([word for word in own if CLAUSE_TYPES.get(word.lemma) == ""])


def _is_tensed(word: Word) -> bool:
    """Whether it has any of a verb's features."""
    return any(map(word.feats.__contains__, VERB_FEATURES))


def _with_shared_tenses(tree: Tree, conjuncts: Sequence[Word]) -> Tree:
    """The tree with the tense of each first conjunct on those of these that need their own.

    They are those with a subject or a negation, and the verbs that are joined to a copula's clause.
    """
    index, changed = Dependents(tree.words), dict[int | None, Word]()
    for word in conjuncts:
        first = index.conjuncts(word)[0]
        tense = parse_feats(first.feats).get("Tense")
        is_apart = word.upos == "VERB" and (first.upos != "VERB" or "Polarity" in word.feats)
        is_clause = is_apart or index.of(word, "nsubj", "csubj", "expl")
        if tense and is_clause and not index.of(word, "aux", "cop"):
            changed[word.id] = _with_tense(word, tense)
    return relabelled(tree, (index.words | changed).values()) if changed else tree


def _share_verb_form(expansion: Expansion, word: Word) -> None:
    """A conjunct with no subject or auxiliary shares the first's: *has sung and danced*."""
    first, own = expansion.words.get(word.head), expansion.of(word, "nsubj", "csubj", "expl", "aux")
    if first and first.upos == "VERB" and all(other.id in expansion.added for other in own):
        expansion.discard(own)
        features = parse_feats(first.feats)
        expansion.set_verb_form(
            word, {k: features[k] for k in (*FINITENESS, "Voice") if k in features}
        )
