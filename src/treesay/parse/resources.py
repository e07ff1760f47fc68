"""The text, tags and trees that language models, taggers and parsers learn from."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from treesay.core import State
from treesay.formats.resources.penn_brackets import Bracket, read_brackets
from treesay.formats.resources.raw_text import read_lines_of_text, split_sentences
from treesay.formats.resources.tagged import Tagged, read_tagged
from treesay.formats.text import Files, file_list
from treesay.formats.text.lines import File
from treesay.lm.ngrams import NgramModel, read_arpa
from treesay.parse.morphology import Listed, read_listed
from treesay.parse.tokeniser import Tokeniser, fold, learn_tokeniser
from treesay.store.model import describe_source

Words = Sequence[str]


@dataclass(frozen=True)
class Resources:
    tokeniser: State
    treebank: Sequence[Tagged]
    text: Sequence[Words]
    """Folded sentences, less those that the treebank has."""
    brackets: Sequence[Bracket]
    arpa: NgramModel | None
    lexicon: Listed = field(default_factory=dict)

    @property
    def tagged(self) -> list[Tagged]:
        return [sentence for sentence in self.treebank if sentence.upos]

    @property
    def trees(self) -> list[Tagged]:
        return [sentence for sentence in self.treebank if sentence.heads]

    def sentences(self) -> list[Words]:
        return [*[[fold(word) for word in s.words] for s in self.treebank], *self.text]


def read_resources(
    text: Files = (),
    treebank: Files = (),
    brackets: Files = (),
    arpa: File | None = None,
    encoding: str | None = None,
    lexicon: Files = (),
) -> Resources:
    sentences = [
        sentence for file in file_list(treebank) for sentence in read_tagged(file, encoding)
    ]
    trees = [tree for file in file_list(brackets) for tree in read_brackets(file, encoding)]
    model = None if arpa is None else read_arpa(arpa, encoding=encoding)
    examples = sentences or [Tagged([leaf.word for leaf in tree.leaves()]) for tree in trees]
    state = learn_tokeniser(examples, model.vocabulary if model else ())
    tokenise = Tokeniser(state)
    known = {signature(sentence.words) for sentence in sentences}
    lines = (
        [sys.intern(fold(word)) for word in tokenise(line)]
        for file in file_list(text)
        for line in read_lines_of_text(file, encoding)
    )
    raw = [
        words
        for line in lines
        if signature(line) not in known
        for words in split_sentences(line)
        if signature(words) not in known
    ]
    return Resources(state, sentences, raw, trees, model, read_listed(file_list(lexicon), encoding))


def signature(words: Words) -> str:
    """A key that is the same for one sentence however it is tokenised or ordered."""
    return "".join(sorted(filter(str.isalnum, "".join(words).lower()))) or "".join(words)


def describe_sources(roles: Mapping[str, Files]) -> list[dict[str, str]]:
    return [
        describe_source(role, file) for role, files in roles.items() for file in file_list(files)
    ]
