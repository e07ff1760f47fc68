"""Opening an installed spaCy or Stanza pipeline by its name, to make drafts of plain text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from treesay.compose.adapters import from_spacy, from_stanza
from treesay.compose.edit.draft import Draft
from treesay.core.errors import ModelError, TreeError, attempt

_CURLY = re.compile(r"(?<=\w)’(?=\w)")
_ANNOTATIONS = ["LEMMA", "POS", "TAG", "MORPH", "HEAD", "DEP"]

Parse = tuple[str, Draft | TreeError]
"""A sentence's text, and its draft or why it has none."""


class Pipeline(NamedTuple):
    language: str
    parse: Callable[[Sequence[str]], Iterable[Iterable[Parse]]]
    """Gives the sentences of each text."""


def check_pipeline_name(name: str) -> None:
    if not re.fullmatch("(spacy|stanza):.+", name):
        raise ValueError(f"{name!r} names no parser; write spacy:en_core_web_sm or stanza:en")


def open_pipeline(name: str) -> Pipeline:
    """The pipeline `spacy:PACKAGE`, `spacy:FOLDER` or `stanza:LANGUAGE`. Nothing is downloaded."""
    check_pipeline_name(name)
    library, _, own = name.partition(":")
    return _open_spacy(own) if library == "spacy" else _open_stanza(own)


def _open_spacy(name: str) -> Pipeline:
    download = f"python -m spacy download {name}"
    spacy = _imported("spacy", download)
    try:
        nlp = spacy.load(name, exclude=["ner"])
    except (OSError, AttributeError, TypeError) as error:  # Some packages are no pipelines.
        remedy = f"run `{download}`" if name.isidentifier() else "check the folder's path"
        raise ModelError(name, "spaCy cannot find this pipeline", remedy) from error
    if not {"parser", "lemmatizer"} <= {
        factory.removeprefix("trainable_") for factory in nlp.pipe_factories.values()
    }:
        raise ModelError(name, "the pipeline has no parser or no lemmatiser", "give one with both")

    def parse(texts: Sequence[str]) -> Iterator[list[Parse]]:
        # Pipelines have seldom seen a curly apostrophe, and take the French *n’* for a verb.
        straight = nlp.pipe(_CURLY.sub("'", text) for text in texts)
        for doc in map(_as_written, straight, texts):
            yield [(span.text, attempt(from_spacy, span)) for span in doc.sents]

    return Pipeline(nlp.lang, parse)


def _as_written(doc: Any, text: str) -> Any:
    """A spaCy document's parse, on the words of a text that differs only in single characters."""
    if doc.text == text:
        return doc
    words = [text[token.idx : token.idx + len(token)] for token in doc]
    other = type(doc)(doc.vocab, words, [bool(token.whitespace_) for token in doc])
    return other.from_array(_ANNOTATIONS, doc.to_array(_ANNOTATIONS))


def _open_stanza(language: str) -> Pipeline:
    download = f"python -c \"import stanza; stanza.download('{language}')\""
    stanza, processors = _imported("stanza", download), "tokenize,pos,lemma,depparse"
    try:
        nlp = stanza.Pipeline(language, processors=processors, download_method=None, verbose=False)
    except (OSError, ValueError) as error:
        raise ModelError(language, "Stanza has no models of it", f"run `{download}`") from error

    def parse(texts: Sequence[str]) -> Iterator[list[Parse]]:
        for doc in map(nlp, texts):
            yield [(one.text, attempt(from_stanza, one)) for one in doc.sentences]

    return Pipeline(language, parse)


def _imported(library: str, download: str) -> Any:
    try:
        return import_module(library)
    except ImportError as error:
        remedy = f"run `pip install {library}`, and then `{download}`"
        fault = "it is not installed" if error.name == library else f"it fails to load ({error})"
        raise ModelError(library, fault, remedy) from error
