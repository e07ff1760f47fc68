"""What all languages' conventions share: one stock of labels, and words cut as treebanks cut."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from treesay.core import State
from treesay.core.conventions import Conventions
from treesay.core.tree import UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import base_relation, join_feats, parse_feats

# Only some treebanks have these, and none of them changes a form or an order.
_IGNORED = frozenset({"ExtPos", "Foreign", "NumForm", "PunctSide", "PunctType", "AdpType", "Hyph"})


@dataclass(slots=True, eq=False)
class Node:
    """A word while it is being normalised. Only a training word has a `form`, in lower case."""

    lemma: str
    upos: str
    features: dict[str, str]
    deprel: str
    form: str = ""
    head: "Node | None" = None
    dependents: list["Node"] = field(default_factory=list)

    @property
    def relation(self) -> str:
        return base_relation(self.deprel)

    def of(self, *relations: str) -> list["Node"]:
        """The dependents with one of these relations or its subtypes."""
        return [node for node in self.dependents if node.relation in relations]

    def assume(self, feats: str) -> None:
        """Take each of these features that the word lacks."""
        self.features = parse_feats(feats) | self.features


class TreebankConventions(Conventions):
    """Drops XPOS, and the labels that treebanks disagree on. `revise` adds a language's rules."""

    subtypes: ClassVar[frozenset[str]] = frozenset()
    """The relation subtypes that are kept. The others become their universal relation."""
    ignored: ClassVar[frozenset[str]] = frozenset()
    """Features that are dropped, besides those that every language drops."""

    def __init__(self, state: State | None = None) -> None:
        self._contractions: dict[str, list[str]] = (state or {}).get("contractions", {})

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], counts: Counter[str]) -> State:
        """The words of each token that is a contraction more often than not: *au*, *nella*."""
        readings: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
        for sentence in sentences:
            for token, words in _tokens(sentence):
                readings[token][words] += 1
        usual = {token: seen.most_common(1)[0] for token, seen in sorted(readings.items())}
        common = {t: list(words) for t, (words, n) in usual.items() if len(words) > 1 and n > 1}
        return {"contractions": common}

    def normalise(self, tree: Tree) -> Tree:
        return self._normalised(tree, {})

    def normalise_gold(self, sentence: Sentence) -> Sentence:
        forms = dict(zip(sentence.order, sentence.forms, strict=True))
        return replace(sentence, tree=self._normalised(sentence.tree, forms))

    def syntactic_words(self, tokens: list[str]) -> list[str]:
        return [word for token in tokens for word in self._contractions.get(token.lower(), [token])]

    def revise(self, node: Node) -> None:
        """Bring one word's lemma and labels to the convention."""

    def agree(self, node: Node) -> None:
        """Give one word the features that it takes from others, once all are revised."""

    def _normalised(self, tree: Tree, forms: dict[int, str]) -> Tree:
        nodes = [self._node(word, forms.get(at, "")) for at, word in enumerate(tree.words)]
        for node, parent in zip(nodes, tree.parents, strict=True):
            if parent is not None and parent >= 0:
                node.head = nodes[parent]
                node.head.dependents.append(node)
        for node in nodes:
            self.revise(node)
        if not tree.constraints.standard:  # The language's grammar makes those agree.
            for node in nodes:
                self.agree(node)
        words = [
            Word(w.id, n.lemma, n.upos, UNKNOWN, join_feats(n.features), w.head, n.deprel)
            for w, n in zip(tree.words, nodes, strict=True)
        ]
        return replace(tree, words=words)

    def _node(self, word: Word, form: str) -> Node:
        features = parse_feats(word.feats)
        for name in features.keys() & (_IGNORED | self.ignored):
            del features[name]
        deprel = word.deprel if word.deprel in self.subtypes else base_relation(word.deprel)
        return Node(word.lemma, word.upos, features, deprel, form.lower())


def _tokens(sentence: Sentence) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each written token with its syntactic words, all in lower case."""
    at = 0
    while at < len(sentence.forms):
        size, text = sentence.multiwords.get(at) or (1, sentence.forms[at])
        yield text.lower(), tuple(form.lower() for form in sentence.forms[at : at + size])
        at += size
