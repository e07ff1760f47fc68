"""Feature extraction. Every candidate is tagged and parsed on its own, from its words."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from treesay.core import State
from treesay.learn._kernels import hash_texts, keys_of
from treesay.learn.events import END as ENDS
from treesay.learn.events import Array, Batch, Events, checked_templates
from treesay.lm._kernels import END, START
from treesay.lm.conditional import Conditional
from treesay.lm.ngrams import NgramModel
from treesay.parse.annotator import Annotator
from treesay.parse.arcs import Forest
from treesay.parse.constituency.parser import ConstituencyParser
from treesay.parse.constituency.phrases import project
from treesay.parse.dependency.spacy import SpacyParser
from treesay.parse.dependency.supervised import BuiltinParser, DependencyParser, Parses
from treesay.parse.dependency.udpipe import UDPipeParser
from treesay.parse.dmv.unsupervised import UnsupervisedParser
from treesay.parse.tokeniser import Tokeniser, fold
from treesay.rank.roles import clauses, contexts
from treesay.rank.schemas import SCHEMAS, Parsed
from treesay.rank.templates import FAMILY_OF, TAG_PAIR

PARSERS: dict[str, Callable[[State], DependencyParser]] = {
    "builtin": BuiltinParser,
    "udpipe": UDPipeParser,
    "spacy": SpacyParser,
}
LENGTH = "words"


class SparseFeatures(NamedTuple):
    """The instances of one template, or of one group of schemas, in a batch."""

    group: str
    owner: Array
    keys: Array
    describe: Callable[[int], str]
    tag_pairs: Callable[[], Array] | None = None
    """Each instance's key as an unlexicalised dependency, if it is an unsupervised arc."""


class DenseFeature(NamedTuple):
    """A feature with one value for each sentence."""

    group: str
    name: str
    values: Array


class Extractor:
    """The models that analyse a sentence, and the templates that were trained over them."""

    def __init__(self, state: State) -> None:
        self.groups: list[str] = state["groups"]
        self.counted = {group: checked_templates(ts) for group, ts in state["counted"].items()}
        self.tokenise = Tokeniser(state["tokeniser"])
        self.annotator = Annotator(state["annotator"])
        self.ngrams = NgramModel.from_state(state["ngrams"])
        self.arpa = NgramModel.from_state(state["arpa"]) if state["arpa"] else None
        self.arpa_words = frozenset(self.arpa.vocabulary if self.arpa else ())
        self.chains = {g: list(map(Conditional, chains)) for g, chains in state["chains"].items()}
        checked_templates([chain.chain for chains in self.chains.values() for chain in chains])
        unsupervised, parser, grammar = state["unsupervised"], state["parser"], state["grammar"]
        self.unsupervised = UnsupervisedParser(unsupervised) if unsupervised else None
        self.parser = PARSERS[parser["kind"]](parser) if parser else None
        self.grammar = ConstituencyParser(grammar) if grammar else None

    def analyse(self, texts: Sequence[str]) -> "Analysis":
        """Tokenise and annotate the texts, each of which must have a word."""
        return Analysis(self, self.annotator.annotate([self.tokenise(text) for text in texts]))


class Analysis:
    """A batch of sentences. Each parser runs when its features are first asked for."""

    def __init__(self, extractor: Extractor, batch: Batch) -> None:
        self._extractor, self.batch = extractor, batch

    @cached_property
    def lm(self) -> Array:
        """Each sentence's score from the model that breaks ties: the user's own, if any."""
        if not (arpa := self._extractor.arpa):
            return self._own_lm
        known = self._extractor.arpa_words

        def as_listed(word: str) -> str:
            return next((w for w in (word, fold(word), word.upper()) if w in known), word)

        sentences = self.batch.sentences(self.batch.columns["written"].mapped(as_listed))
        return np.array([arpa.score(words) for words in sentences])

    def measured(self) -> Iterator[DenseFeature]:
        extractor, batch = self._extractor, self.batch
        groups = extractor.groups
        if "lm" in groups:
            yield DenseFeature("lm", LENGTH, (batch.ends - batch.starts - 1).astype(float))
            yield DenseFeature("lm", "word n-gram model", self._own_lm)
            if extractor.arpa:
                yield DenseFeature("lm", "ARPA model", self.lm)
        if "unsuper-more" in groups:
            yield DenseFeature("unsuper-more", "weight of all trees", self.induced[1])
        if "dep-more" in groups and self._parses.scores is not None:
            yield DenseFeature("dep-more", "parser's score", self._parses.scores)
        if "schemas" in groups and extractor.grammar:
            scores = np.array([score for _, score in self._phrases])
            yield DenseFeature("schemas", "best tree's probability", scores)
        if "context" in groups:
            yield from self._word_by_word()
        for group, chains in extractor.chains.items():
            events = self._events(group, with_stops=True)
            for chain in chains:
                within, without = chain.log10_probs(events)
                yield DenseFeature(group, f"p({chain.chain})", events.total(within))
                negative_pmi = np.minimum(within - without, 0)
                yield DenseFeature(
                    group, f"surprises in p({chain.chain})", events.total(negative_pmi)
                )

    def counted(self) -> Iterator[SparseFeatures]:
        for group, templates in self._extractor.counted.items():
            family = FAMILY_OF[group]
            events = self._events(group)
            pairs = partial(tag_pairs, events) if family == "unsupervised" else None
            for template in templates:
                keys = events.keys(template, f"{family} {template}")
                yield SparseFeatures(
                    group, events.sentence_of, keys, partial(_name, events, template), pairs
                )
        for group, schemas in SCHEMAS.items():
            if group in self._extractor.groups:
                yield self._instantiate(group, schemas)

    def _instantiate(
        self, group: str, schemas: Sequence[Callable[[Parsed], Iterator[str]]]
    ) -> SparseFeatures:
        lines: list[str] = []
        ends = [0]
        for parsed, _ in self._phrases:
            for schema in schemas:
                lines += schema(parsed)
            ends.append(len(lines))
        owner = np.repeat(np.arange(self.batch.size), np.diff(ends))
        label = "" if self._extractor.grammar else "projected "
        keys = keys_of("constituency", [hash_texts(lines)])
        return SparseFeatures(group, owner, keys, lambda at: label + lines[at])

    def _word_by_word(self) -> Iterator[DenseFeature]:
        """What sets a sentence's fluency apart from its length and the rarity of its words.

        A word's log probability less its unigram's is near zero on average (Pauls and Klein 2012).
        """
        ngrams, events = self._extractor.ngrams, self._windows
        scorer = ngrams.scorer.log10_probs
        within = np.array([p for words in self.words for p in scorer([START, *words, END])[1:]])
        word = self.batch.columns["word"]
        alone = np.array([ngrams.log10_prob(value) for value in word.values])
        alone = alone[word.codes[self.batch.blank >= ENDS]]
        worst = np.zeros(self.batch.size)
        np.minimum.at(worst, events.sentence_of, within - alone)
        lengths = self.batch.ends - self.batch.starts
        yield DenseFeature("context", "unigram model", events.total(alone))
        yield DenseFeature("context", "surprises", events.total(np.minimum(within - alone, 0)))
        yield DenseFeature("context", "greatest surprise", worst)
        yield DenseFeature("context", "log of the length", np.log(lengths))

    def _events(self, group: str, with_stops: bool = False) -> Events:
        """The events that a group's templates describe."""
        match FAMILY_OF[group]:
            case "lm" | "ngram":
                return self._windows
            case "context":
                return self._contexts
            case "agreement":
                return self._clauses
            case family:
                forest = self.induced[0] if family == "unsupervised" else self._parses.forest
                return forest.choices if with_stops else forest.arcs

    @cached_property
    def _contexts(self) -> Events:
        return contexts(self.batch)

    @cached_property
    def _clauses(self) -> Events:
        return clauses(self._parses.forest)

    @cached_property
    def words(self) -> list[list[str]]:
        return self.batch.sentences(self.batch.columns["word"])

    @cached_property
    def _own_lm(self) -> Array:
        return np.array([self._extractor.ngrams.score(words) for words in self.words])

    @cached_property
    def _windows(self) -> Events:
        return self.batch.windows(with_ends=True)

    @cached_property
    def induced(self) -> tuple[Forest, Array]:
        assert self._extractor.unsupervised
        return self._extractor.unsupervised.parse(self.batch)

    @cached_property
    def _parses(self) -> Parses:
        assert self._extractor.parser
        parses = self._extractor.parser.parse(self.batch)
        self.batch.columns["rel"] = parses.relations
        return parses

    @cached_property
    def _phrases(self) -> list[tuple[Parsed, float]]:
        if grammar := self._extractor.grammar:
            found = [grammar.parse(words) for words in self.words]
        else:
            forest, relations, _ = self._parses
            upos = self.batch.sentences(self.batch.columns["upos"])
            trees = map(project, upos, forest.trees(), self.batch.sentences(relations))
            found = [(tree, 0.0) for tree in trees]
        pairs = zip(found, self.words, strict=True)
        return [(Parsed(tree, words), score) for (tree, score), words in pairs]


def tag_pairs(arcs: Events) -> Array:
    """The arcs' keys in the group `unsuper-unlex`."""
    return arcs.keys(TAG_PAIR, f"unsupervised {TAG_PAIR}")


def _name(events: Events, template: str, event: int) -> str:
    return f"{template} = {events.describe(template, event)}"
