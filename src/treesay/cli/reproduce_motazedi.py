"""`treesay reproduce-motazedi`"""

import gc
import tempfile
from dataclasses import replace
from pathlib import Path

import click

from treesay.cli import _ranking, _reading
from treesay.cli._outputs import report
from treesay.core.errors import InputError
from treesay.experiments.motazedi.pairs import Setup, prepare
from treesay.experiments.motazedi.tables import write_tables
from treesay.lm.neural import DEFAULT_MODEL

_FILE = click.Path(dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("data", required=False, type=_FOLDER)
@click.option("--train", type=_FILE, help="In place of DATA: any treebank to learn from.")
@click.option("--test", type=_FILE, help="With --train: the treebank to score on.")
@click.option("--text", type=_FILE, help="With --train: more text, for the larger n-gram models.")
@click.option("--brackets", type=_FILE, help="With --train: constituency trees.")
@click.option(
    "--neural-model",
    metavar="NAME",
    help=f"A pretrained model, or none. [default: {DEFAULT_MODEL} for DATA's English]",
)
@_ranking.parser
@click.option("--work", type=_FOLDER, help="Keep the slow steps' results here, for another run.")
@_reading.encoding
def reproduce_motazedi(
    data: Path | None,
    train: Path | None,
    test: Path | None,
    text: Path | None,
    brackets: Path | None,
    neural_model: str | None,
    parser: str,
    work: Path | None,
    encoding: str | None,
) -> None:
    """Rerun Tables 1 to 9 of Motazedi et al. (2012), and write them as Markdown.

    DATA is a folder with the English and Wolof data: docs/motazedi-2012.md lists its files.
    """
    if data and not (train or test or text or brackets):
        setups = _english_and_wolof(data, neural_model or DEFAULT_MODEL)
    elif train and test and not data:
        setups = [Setup(train.name, train, test, text, brackets, neural_model)]
    else:
        raise click.UsageError("give either DATA, or --train and --test")
    for setup in setups:
        for path in (setup.train, setup.test, setup.text, setup.brackets):
            if path and not path.is_file():
                raise InputError(str(path), "there is no such file", "see docs/motazedi-2012.md")
    gc.set_threshold(100_000)
    with tempfile.TemporaryDirectory() as scratch:
        folder = work or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for setup in setups:
            neural = None if neural_model == "none" else setup.neural_model
            prepared = prepare(
                replace(setup, parser=parser, neural_model=neural, encoding=encoding),
                folder,
                report,
            )
            for table in write_tables(prepared):
                click.echo(table, nl=False)


def _english_and_wolof(data: Path, neural_model: str) -> list[Setup]:
    def splits(treebank: str) -> tuple[Path, Path]:
        folder = data / "ud" / treebank
        return folder / "train.conllu.xz", folder / "dev.conllu.xz"

    text, brackets = data / "text/wikitext-2-train.txt.xz", data / "ranking/gum-brackets.tsv.xz"
    return [
        Setup("English", *splits("en_ewt-r2.16"), text, brackets, neural_model),
        Setup("Wolof", *splits("wo_wtb-r2.16")),
    ]
