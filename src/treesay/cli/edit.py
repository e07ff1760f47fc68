"""`treesay edit`"""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

import click
from click.decorators import FC
from rich.console import Console
from rich.progress import Progress

from treesay.cli import options
from treesay.cli._editing import Piece, TextParser, conllu_pieces, sniffed
from treesay.cli._outputs import OUTPUT, report
from treesay.cli._reading import checked_by, is_pipe
from treesay.compose.edit.revision import NoRuleError
from treesay.compose.phrase import Tense
from treesay.compose.pipelines import Pipeline, check_pipeline_name, open_pipeline
from treesay.core.errors import InputError, ModelError, TreeError, TreesayWarning
from treesay.core.language import UNDETERMINED, language_codes
from treesay.formats.text import ZERO_BYTE
from treesay.formats.text.lines import display_name, read_chunks
from treesay.formats.text.passages import cut_passages
from treesay.jobs import batches, batches_as_they_come
from treesay.realiser import Realiser, load
from treesay.store.atomic import is_stream, replacing

_LONG_FILE = 10_000  # Characters, after which the progress bar appears.
_QUOTED = 50  # Characters of a sentence in a report.
_COMPRESSED = (".gz", ".xz", ".bz2")
_FUNCTION_WORDS = ("ADP", "AUX", "CCONJ", "DET", "PRON", "SCONJ")


def _switch(flags: str, name: str, help: str) -> Callable[[FC], FC]:
    return click.option(flags, name, default=None, help=help)


@click.command()
@click.argument("file", default="-")
@click.option(
    "--parser",
    metavar="NAME",
    callback=checked_by(check_pipeline_name),
    help="For plain text, an installed pipeline: spacy:en_core_web_sm, spacy:FOLDER or stanza:en.",
)
@click.option("--tense", type=click.Choice(get_args(Tense)), help="The main clauses' new tense.")
@_switch("--negate/--affirm", "negated", "Add a negation, or take it away.")
@_switch("--passive/--active", "passive", "Change the voice.")
@_switch("--question/--statement", "question", "Make a question, or a statement.")
@_switch("--perfect/--no-perfect", "perfect", "Add the perfect, or take it away.")
@_switch("--progressive/--no-progressive", "progressive", "The same for the progressive.")
@click.option("--modal", metavar="VERB", help="Add a modal verb, or put it in another's place.")
@click.option("--no-modal", is_flag=True, help="Take a modal verb away.")
@click.option(
    "-m",
    "--model",
    help="A model file, or a bundled name.  [default: the parser's language, or else en]",
)
@click.option(
    "-o",
    "--output-file",
    type=OUTPUT,
    default="-",
    help="Write here. A file appears, or replaces an earlier one, only once it is whole.",
)
@click.option("--strict", is_flag=True, help="Stop at a sentence that cannot be edited.")
@click.option(
    "--format", type=click.Choice(["text", "conllu"]), help="FILE's, if detection is wrong."
)
@options.encoding
def edit(
    file: str,
    parser: str | None,
    no_modal: bool,
    model: str | None,
    output_file: str,
    strict: bool,
    format: str | None,
    encoding: str | None,
    **switches: Any,
) -> None:
    """Change the tense, negation, voice or aspect of a text's sentences.

    FILE is plain text, which needs --parser, or CoNLL-U. With no FILE, or with -, standard input is
    read. All that an edit does not touch is kept. So is a sentence that cannot be edited, which is
    reported on standard error.
    """
    if switches["modal"] is not None and (no_modal or not switches["modal"].strip()):
        raise click.UsageError("give --modal with a verb, or else --no-modal")
    switches["modal"] = False if no_modal else switches["modal"]
    if all(value is None for value in switches.values()):
        raise click.UsageError("say what to change, as with --tense past or --negate")
    name = display_name(file)
    pipeline = open_pipeline(parser) if parser and format != "conllu" else None
    realiser = _open_model(model, pipeline)
    has_rows, chunks = sniffed(read_chunks(file, encoding, is_streamed=True, keeps_line_ends=True))
    if format == "conllu" or (not format and (has_rows or (has_rows is None and not pipeline))):
        pieces = conllu_pieces(name, chunks)
    elif pipeline:
        cut = batches_as_they_come if is_pipe(file) else batches
        pieces = map(TextParser(name, pipeline, realiser).pieces, cut(cut_passages(name, chunks)))
    else:
        remedy = "add --parser spacy:en_core_web_sm or the like; or --format conllu if it is that"
        raise InputError(name, "plain text needs a parser", remedy)
    editor = _Editor(realiser, switches, strict)
    with replacing(output_file) as out:
        shares_terminal = is_stream(output_file) and out.isatty()
        for batch in pieces if shares_terminal else _with_progress(pieces, file):
            text = "".join(map(editor.edited, batch)).replace(ZERO_BYTE, "\0")
            out.write(text.encode(errors="surrogateescape"))
            out.flush()  # A program at the other end of a pipe may be waiting for this.
    editor.summarise()


class _Editor:
    """Edits one sentence after another, and reports each that it leaves as it was."""

    def __init__(self, realiser: Realiser, switches: Mapping[str, Any], is_strict: bool) -> None:
        self._realiser, self._switches, self._is_strict = realiser, switches, is_strict
        self._counts = Counter[str]()

    def edited(self, piece: Piece) -> str:
        if piece.draft is None:
            return piece.text
        try:
            with warnings.catch_warnings(record=True) as notes:
                warnings.simplefilter("always", TreesayWarning)
                text = self._said(piece)
        except NoRuleError:
            raise
        except TreeError as error:
            if self._is_strict:
                raise TreeError(piece.place, error.fault, error.remedy) from error
            self._counts["could not be edited"] += 1
            _report_kept(piece, error.fault)
            return piece.text
        if text == piece.text:
            self._counts["needed no change"] += 1
            _report_kept(piece, "the edit changes nothing")
            return text
        self._counts["edited"] += 1
        for note in dict.fromkeys(str(note.message) for note in notes):
            report(f"{piece.place}: note: {note.removeprefix(f'{piece.place}: ')}")
        return text

    def summarise(self) -> None:
        total, kept = self._counts.total(), sorted(self._counts.items())
        if reasons := [f"{count} {reason}" for reason, count in kept if reason != "edited"]:
            report(f"edited {self._counts['edited']} of {total} sentences; {', '.join(reasons)}")

    def _said(self, piece: Piece) -> str:
        if isinstance(piece.draft, TreeError):
            raise piece.draft
        assert piece.draft
        small = [word.lemma for word in piece.draft.words if word.upos in _FUNCTION_WORDS]
        if len(small) > 1 and 2 * sum(map(self._realiser.knows, small)) < len(small):
            fault = f"it is not in the language of -m {self._realiser.language.code}"
            raise TreeError(piece.place, fault, "name another model")
        return self._realiser.say(piece.draft.transform(**self._switches))


def _report_kept(piece: Piece, reason: str) -> None:
    """Report a sentence's place and, unless the reason quotes them, its first words."""
    text = " ".join(piece.text.split())
    is_quoted = text.rstrip(".!?")[:_QUOTED] in reason
    start = "" if is_quoted else f" {text[:_QUOTED] + '...' * (len(text) > _QUOTED)!r}"
    report(f"{piece.place}: {f'kept{start}' if text else 'no text to keep'}: {reason}")


def _open_model(model: str | None, pipeline: Pipeline | None) -> Realiser:
    language = pipeline.language if pipeline else "en"
    if model is None and language not in language_codes():
        remedy = f"use a parser of {', '.join(language_codes())}, or name the model with -m"
        raise ModelError(language, "no bundled model has the parser's language", remedy)
    realiser = load(language if model is None else model)
    own = realiser.language.code
    if pipeline and language in language_codes() and own not in (language, UNDETERMINED):
        fault = f"the model's language is {own}, and the parser's is {language}"
        raise ModelError(str(model), fault, "leave out -m, or use another parser")
    return realiser


def _with_progress(pieces: Iterator[list[Piece]], file: str) -> Iterator[list[Piece]]:
    """The same batches. On a terminal, a bar appears once the input has proved to be long."""
    console = Console(stderr=True, soft_wrap=True)
    progress = Progress(console=console, transient=True, redirect_stdout=False)
    has_size = not (file == "-" or is_pipe(file) or file.endswith(_COMPRESSED))
    task = progress.add_task("editing", total=Path(file).stat().st_size if has_size else None)
    done = 0
    try:
        for batch in pieces:
            yield batch
            done += sum(piece.size or len(piece.text) for piece in batch)
            progress.update(task, completed=done)
            if done > _LONG_FILE and console.is_terminal:
                progress.start()
    finally:
        if progress.live.is_started:
            progress.stop()
