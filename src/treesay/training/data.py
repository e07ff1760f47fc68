"""Reading all that a model is trained on, and recording where it came from."""

import hashlib
import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from treesay.errors import InputError
from treesay.formats.conllu import corrected
from treesay.formats.detect import Format
from treesay.formats.lines import File, display_name
from treesay.formats.text import read_text, tokenise
from treesay.formats.trees import read_gold
from treesay.formats.unimorph import read_unimorph
from treesay.inflect.learning import replace_placeholders
from treesay.realiser import check_size
from treesay.tree import Sentence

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
    treebank: Files, dev: Files, text: Files, lexicon: Files, format: Format | None
) -> TrainingData:
    roles = {"train": treebank, "dev": dev, "text": text, "lexicon": lexicon}
    files = {role: _listed(given) for role, given in roles.items()}
    if not files["train"]:
        raise ValueError("training needs at least one treebank file")
    sentences = _read_treebank(files["train"], format)
    # A training sentence that is also in the text would make the text's evidence look infallible.
    own = {tuple(tokenise(sentence.text)) for sentence in sentences} if files["text"] else set()
    lines = [
        [sys.intern(word) for word in words]
        for file in files["text"]
        for words in read_text(file)
        if tuple(words) not in own
    ]
    return TrainingData(
        replace_placeholders([corrected(sentence) for sentence in sentences]),
        _read_treebank(files["dev"], format),
        lines,
        [row for file in files["lexicon"] for row in _read_lexicon(file, sentences)],
        [_source(role, file) for role, listed in files.items() for file in listed],
    )


def _listed(files: Files) -> list[File]:
    return [files] if isinstance(files, str | os.PathLike) else list(files)


def _read_treebank(files: Iterable[File], format: Format | None) -> list[Sentence]:
    sentences = [sentence for file in files for sentence in read_gold(file, format)]
    for sentence in sentences:
        check_size(sentence.tree)
    return sentences


def _read_lexicon(file: File, sentences: Sequence[Sentence]) -> list[tuple[str, str, str]]:
    """Its tags get their meaning from the words that it shares with the treebank."""
    rows = list(read_unimorph(file))
    seen = {
        (word.lemma.lower(), form.lower())
        for sentence in sentences
        for word, form in sentence.inflected()
    }
    if seen.isdisjoint((lemma.lower(), form.lower()) for lemma, form, _ in rows):
        fault = "none of its lemmas and forms is in the treebank, so it can teach nothing"
        remedy = "check its language, and that its columns are lemma, form and tags, unquoted"
        raise InputError(display_name(file), fault, remedy)
    return rows


def _source(role: str, file: File) -> dict[str, str]:
    source = {"role": role, "name": Path(display_name(file)).name}
    if file != "-" and Path(file).is_file():
        with Path(file).open("rb") as stream:
            source["sha256"] = hashlib.file_digest(stream, "sha256").hexdigest()
    return source
