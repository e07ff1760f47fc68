"""Reading all that a model is trained on, and recording where it came from."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest

from treesay.core import State
from treesay.core.conventions import Conventions, Entries, find_conventions
from treesay.core.errors import InputError
from treesay.core.language import get_language
from treesay.core.tree import Sentence
from treesay.formats.resources.lexicons import read_lexicon
from treesay.formats.resources.raw_text import read_text, tokenise
from treesay.formats.text import Files, file_list
from treesay.formats.text.lines import File, display_name
from treesay.formats.trees.conllu import corrected
from treesay.formats.trees.gold import read_gold
from treesay.formats.trees.reader import Format
from treesay.inflect.train import replace_placeholders
from treesay.store.model import describe_source


@dataclass(frozen=True)
class TrainingData:
    sentences: Sequence[Sentence]
    dev: Sequence[Sentence]
    text: Sequence[Sequence[str]]
    listed: Sequence[tuple[str, str, str]]
    """UniMorph's rows, whose tags get their meaning from the words shared with the treebank."""
    sources: Sequence[dict[str, str]]
    """Each file's role, name and SHA-256."""
    entries: Entries = field(default_factory=dict)
    """The full-form lexicon, in lower case."""
    conventions: Conventions = field(default_factory=Conventions)
    conventions_state: State | None = None
    as_given: Sequence[Sentence] = ()
    """The sentences before they were brought to the convention."""
    deep_trees: Sequence[File] = ()
    variants: Sequence[Sentence] = ()
    """Trees in other conventions, which teach order and forms."""
    silver: Sequence[Sentence] = ()
    """A parser's trees, which teach order alone."""

    def all_trees(self) -> Iterable[Sentence]:
        return chain(self.sentences, self.dev, self.variants, self.silver)


def read_data(
    treebank: Files,
    dev: Files = (),
    text: Files = (),
    lexicon: Files = (),
    references: Files = (),
    format: Format | None = None,
    encoding: str | None = None,
    language: str | None = None,
    deep_trees: Files = (),
    variants: Files = (),
    silver: Files = (),
) -> TrainingData:
    """The files' contents, in the language's convention. `dev` stays as input would come."""
    kind = find_conventions(language and get_language(language).code)
    roles = {
        "train": treebank,
        "references": references,
        "dev": dev,
        "text": text,
        "lexicon": lexicon,
        "deep-trees": deep_trees,
        "variant": variants,
        "silver": silver,
    }
    files = {role: file_list(given) for role, given in roles.items()}
    if not files["train"]:
        raise ValueError("training needs at least one treebank file")
    if files["references"] and len(files["references"]) != len(files["train"]):
        raise ValueError("give one file of references for each file of trees")
    sentences = _read_treebank(files["train"], format, encoding, files["references"])
    # A training sentence that is also in the text would make the text's evidence look infallible.
    own = {tuple(tokenise(sentence.text)) for sentence in sentences} if files["text"] else set()
    lines = [
        [sys.intern(word) for word in words]
        for file in files["text"]
        for words in read_text(file, encoding)
        if tuple(words) not in own
    ]
    listed, entries = _read_lexicons(files["lexicon"], sentences, kind, encoding)
    sentences = replace_placeholders([corrected(sentence) for sentence in sentences])
    forms = chain(*lines, *(sentence.forms for sentence in sentences))
    counts = Counter(map(str.lower, forms if kind is not Conventions else ()))
    conventions = kind(state := kind.learn(sentences, counts))
    exemplary = list(filter(conventions.is_exemplary, sentences)) or sentences
    as_given, sentences = sentences, list(map(conventions.normalise_gold, exemplary))

    def further(role: str) -> list[Sentence]:
        found = replace_placeholders([*map(corrected, _read_treebank(files[role], None, encoding))])
        return list(map(conventions.normalise_gold, found))

    return TrainingData(
        sentences,
        _read_treebank(files["dev"], format, encoding),
        list(map(conventions.syntactic_words, lines)),
        listed,
        [describe_source(role, file) for role, named in files.items() for file in named],
        conventions.tidy(entries, sentences, counts) if entries else {},
        conventions,
        state,
        as_given,
        files["deep-trees"],
        further("variant"),
        further("silver"),
    )


def _read_treebank(
    files: Iterable[File],
    format: Format | None,
    encoding: str | None,
    references: Iterable[File] = (),
) -> list[Sentence]:
    return [
        sentence
        for file, said in zip_longest(files, references)
        for sentence in read_gold(file, format, references=said, encoding=encoding)
    ]


def _read_lexicons(
    files: Iterable[File],
    sentences: Sequence[Sentence],
    kind: type[Conventions],
    encoding: str | None,
) -> tuple[list[tuple[str, str, str]], Entries]:
    """The rows that keep UniMorph's tags, and the entries that have UD's features."""
    seen = {
        (word.lemma.lower(), form.lower())
        for sentence in sentences
        for word, form in sentence.inflected()
    }
    listed: list[tuple[str, str, str]] = []
    entries: Entries = {}
    for file in files:
        is_foreign = True
        for lemma, form, *tags in read_lexicon(file, encoding):
            lower, lower_form = lemma.lower(), sys.intern(form.lower())
            is_foreign = is_foreign and (lower, lower_form) not in seen
            if len(tags) == 1 and not kind.unimorph:
                listed.append((lemma, form, tags[0]))
            else:
                upos, feats = tags if len(tags) == 2 else kind.from_unimorph(tags[0])
                entries.setdefault((lower, upos), []).append((feats, lower_form))
        if is_foreign:
            fault = "none of its lemmas and forms is in the treebank, so it can teach nothing"
            remedy = "check its language, and that its columns are lemma, form and tags, unquoted"
            raise InputError(display_name(file), fault, remedy)
    return listed, entries
