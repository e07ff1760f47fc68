"""What all languages' conventions share: one stock of labels, and words cut as treebanks cut."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from treesay.core import State
from treesay.core.conventions import Conventions, Inherent
from treesay.core.tree import UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import AGREEMENT, base_relation, join_feats, parse_feats
from treesay.lang.und.concord import Concord
from treesay.lang.und.nodes import Node
from treesay.lang.und.punctuation import reattached, with_stand_ins

# Only some treebanks have these, and none of them changes a form or an order.
_IGNORED = frozenset({"ExtPos", "Foreign", "NumForm", "PunctSide", "PunctType", "AdpType", "Hyph"})
_INFLECTIONAL = AGREEMENT - {"Person"} | {"Degree", "Typo"}  # Of a determiner.
_LEXICAL = frozenset({"Definite", "Poss", "PronType"})
_FEWEST_USES = 3  # Of a determiner, for its usual features to be known.


class TreebankConventions(Conventions):
    """Drops XPOS, and the labels that treebanks disagree on. A language adds tables and rules."""

    subtypes: ClassVar[frozenset[str]] = frozenset()
    """The relation subtypes that are kept. The others become their universal relation."""
    ignored: ClassVar[frozenset[str]] = frozenset()
    """Features that are dropped, besides those that every language drops."""
    determiners: ClassVar[Mapping[str, str]] = {}
    """Forms that some treebanks and users give as a determiner's lemma, each with the lemma and
    any features that the form shows."""
    separators: ClassVar[Collection[str]] = ()
    """The marks that the treebanks attach erratically, and that training attaches by rule."""
    stand_ins: ClassVar[Mapping[str, str]] = {}
    """Punctuation marks that the treebanks hardly have, each with one that they use so."""
    concord: ClassVar[type[Concord]] = Concord

    def __init__(self, state: State | None = None) -> None:
        self._contractions: dict[str, list[str]] = (state or {}).get("contractions", {})
        self._lexical: dict[str, str] = (state or {}).get("determiners", {})

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], counts: Counter[str]) -> State:
        """The usual words of each contraction, and the usual features of each determiner."""
        readings: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
        lexical: defaultdict[str, Counter[str]] = defaultdict(Counter)
        plain = cls()
        for sentence in sentences:
            for token, words in _tokens(sentence):
                readings[token][words] += 1
            for word in plain.normalise_gold(sentence).tree.words:
                if word.upos == "DET":
                    features = parse_feats(word.feats)
                    own = {name: features[name] for name in features.keys() & _LEXICAL}
                    lexical[word.lemma][join_feats(own)] += 1
        usual = {token: seen.most_common(1)[0] for token, seen in sorted(readings.items())}
        return {
            "contractions": {t: list(ws) for t, (ws, n) in usual.items() if len(ws) > 1 and n > 1},
            "determiners": {
                lemma: seen.most_common(1)[0][0]
                for lemma, seen in sorted(lexical.items())
                if seen.total() >= _FEWEST_USES
            },
        }

    def normalise(self, tree: Tree, inherent: Inherent) -> Tree:
        tree = self._agreed(tree, self._revised(tree, {}), inherent)
        return with_stand_ins(tree, self.stand_ins)

    def is_exemplary(self, sentence: Sentence) -> bool:
        """Transcripts of speech have false starts, broken words and fillers."""
        is_transcript = sentence.forms[0].islower()
        slips = ("reparandum", "discourse", "dep") if is_transcript else ("reparandum",)
        return not any(base_relation(word.deprel) in slips for word in sentence.tree.words)

    def normalise_gold(self, sentence: Sentence) -> Sentence:
        sentence = _as_written(reattached(sentence, self.separators))
        nodes = self._revised(sentence.tree, dict(zip(sentence.order, sentence.forms, strict=True)))
        return replace(sentence, tree=self._agreed(sentence.tree, nodes, lambda _lemma, _upos: {}))

    def syntactic_words(self, tokens: list[str]) -> list[str]:
        return [word for token in tokens for word in self._contractions.get(token.lower(), [token])]

    def revise(self, node: Node) -> None:
        """Bring any word's lemma and labels to the convention."""
        features = node.features
        if node.upos in ("VERB", "AUX") and "Mood" in features:
            features.setdefault("VerbForm", "Fin")
        if features.get("VerbForm") == "Part" or node.upos == "AUX":
            node.drop("Voice")
        if node.upos == "PUNCT" and node.form:
            node.lemma = node.form  # Or a straight quotation mark would come out curled.

    def revise_pronoun(self, node: Node) -> None:
        """Do the same for a pronoun that no grammar has already put right."""

    def revise_determiner(self, node: Node) -> None:
        """A determiner's lemma says all but its inflection, so it gets its usual features."""
        if row := self.determiners.get(node.lemma.lower()):
            node.lemma, _, shown = row.partition(" ")
            node.assume(shown or UNKNOWN)
        elif node.lemma.lower() in self._lexical:
            node.lemma = node.lemma.lower()
        if node.lemma in self._lexical and node.relation == "det":
            inflection = {k: v for k, v in node.features.items() if k in _INFLECTIONAL}
            node.features = parse_feats(self._lexical[node.lemma]) | inflection

    def _revised(self, tree: Tree, forms: dict[int, str]) -> list[Node]:
        nodes = [self._node(word, forms.get(at, "")) for at, word in enumerate(tree.words)]
        for node, parent in zip(nodes, tree.parents, strict=True):
            if parent is not None and parent >= 0:
                node.head = nodes[parent]
                node.head.dependents.append(node)
        for node in nodes:
            self.revise(node)
            if tree.constraints.standard:
                continue
            if node.upos == "DET":
                self.revise_determiner(node)
            elif node.upos == "PRON":
                self.revise_pronoun(node)
            elif node.deprel == "nummod" and _is_label(node):
                node.deprel = "nummod:label"
        return nodes

    def _agreed(self, tree: Tree, nodes: list[Node], inherent: Inherent) -> Tree:
        """A standard tree is left alone, since the language's grammar makes its words agree."""
        concord = self.concord(inherent)
        for node in () if tree.constraints.standard else nodes:
            concord.agree(node)
        return _rebuilt(tree, nodes)

    def _node(self, word: Word, form: str) -> Node:
        deprel = word.deprel if word.deprel in self.subtypes else base_relation(word.deprel)
        node = Node(word.lemma, word.upos, parse_feats(word.feats), deprel, form.lower())
        node.drop(*node.features.keys() & (_IGNORED | self.ignored))
        return node


def _is_label(number: Node) -> bool:
    """Whether a number names its noun and does not count it, as in *article 6*."""
    is_singular = number.head is not None and number.head.features.get("Number") == "Sing"
    return is_singular and number.lemma[0].isdigit() and number.lemma != "1"


def _rebuilt(tree: Tree, nodes: list[Node]) -> Tree:
    words = [
        Word(
            word.id,
            node.lemma,
            node.upos,
            UNKNOWN,
            join_feats(node.features),
            word.head,
            node.deprel,
        )
        for word, node in zip(tree.words, nodes, strict=True)
    ]
    return replace(tree, words=words)


def _as_written(sentence: Sentence) -> Sentence:
    """The sentence with the capital and the close punctuation that some treebanks lack."""
    forms, tokens = list(sentence.forms), dict(sentence.multiwords)
    if forms[0].islower():
        forms[0] = forms[0].capitalize()
        if 0 in tokens:
            tokens[0] = tokens[0]._replace(text=tokens[0].text.capitalize())
    is_tokenised = all(sentence.spaces[:-1])
    spaces, is_quoting = list(sentence.spaces), False
    for at, (form, after) in enumerate(pairwise(forms)):
        is_quoting ^= form == '"'
        is_close = form == "(" or after in (",", ".", ")")
        if is_tokenised:
            is_close |= form.endswith("'") or after in (";", ":", "!", "?")
            is_close |= is_quoting and '"' in (form, after)
        spaces[at] &= not is_close
    return replace(sentence, forms=forms, spaces=spaces, multiwords=tokens)


def _tokens(sentence: Sentence) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each written token with its syntactic words, all in lower case."""
    at = 0
    while at < len(sentence.forms):
        size, text = sentence.multiwords.get(at) or (1, sentence.forms[at])
        yield text.lower(), tuple(form.lower() for form in sentence.forms[at : at + size])
        at += size
