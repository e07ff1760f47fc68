"""Reading all that a model is trained on, and recording where it came from."""

import hashlib
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from treesay.core.errors import InputError
from treesay.core.tree import Sentence
from treesay.formats.resources.lexicons import read_unimorph
from treesay.formats.resources.raw_text import read_text, tokenise
from treesay.formats.text.lines import File, display_name
from treesay.formats.trees.conllu import corrected
from treesay.formats.trees.gold import read_gold
from treesay.formats.trees.reader import Format
from treesay.inflect.train import replace_placeholders

Files = File | Iterable[File]


@dataclass(frozen=True)
class TrainingData:
    sentences: Sequence[Sentence]
    dev: Sequence[Sentence]
    text: Sequence[Sequence[str]]
    listed: Sequence[tuple[str, str, str]]
    sources: Sequence[dict[str, str]]
    """Each file's role, name and SHA-256."""


def read_data(
    treebank: Files,
    dev: Files = (),
    text: Files = (),
    lexicon: Files = (),
    references: Files = (),
    format: Format | None = None,
    encoding: str | None = None,
) -> TrainingData:
    roles = {
        "train": treebank,
        "references": references,
        "dev": dev,
        "text": text,
        "lexicon": lexicon,
    }
    files = {role: _listed(given) for role, given in roles.items()}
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
    return TrainingData(
        replace_placeholders([corrected(sentence) for sentence in sentences]),
        _read_treebank(files["dev"], format, encoding),
        lines,
        list(_read_lexicons(files["lexicon"], sentences, encoding)),
        [_source(role, file) for role, listed in files.items() for file in listed],
    )


def _listed(files: Files) -> list[File]:
    return [files] if isinstance(files, str | os.PathLike) else list(files)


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
    files: Iterable[File], sentences: Sequence[Sentence], encoding: str | None
) -> Iterator[tuple[str, str, str]]:
    """A lexicon's tags get their meaning from the words that it shares with the treebank."""
    seen = {
        (word.lemma.lower(), form.lower())
        for sentence in sentences
        for word, form in sentence.inflected()
    }
    for file in files:
        rows = list(read_unimorph(file, encoding))
        if seen.isdisjoint((lemma.lower(), form.lower()) for lemma, form, _ in rows):
            fault = "none of its lemmas and forms is in the treebank, so it can teach nothing"
            remedy = "check its language, and that its columns are lemma, form and tags, unquoted"
            raise InputError(display_name(file), fault, remedy)
        yield from rows


def _source(role: str, file: File) -> dict[str, str]:
    source = {"role": role, "name": Path(display_name(file)).name}
    if file != "-" and Path(file).is_file():
        with Path(file).open("rb") as stream:
            source["sha256"] = hashlib.file_digest(stream, "sha256").hexdigest()
    return source
