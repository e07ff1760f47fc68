"""`treesay train-parser`"""

from collections.abc import Callable
from typing import Any

import click

from treesay.cli import _ranking, _reading
from treesay.cli._outputs import OUTPUT, check_model_output, report, report_written
from treesay.parse._charts import MAX_DMV_WORDS, MAX_SUBTAGS
from treesay.parse.dmv import model
from treesay.parse.dmv.induction import Settings

_Command = Callable[..., None]


def _setting(name: str, kind: Any, help: str) -> Callable[[_Command], _Command]:
    default = getattr(Settings, name.replace("-", "_"))
    return click.option(f"--{name}", type=kind, default=default, show_default=True, help=help)


@click.command()
@click.argument("treebank", nargs=-1, metavar="[CONLLU]...")
@click.option(
    "-o",
    "--output",
    required=True,
    type=OUTPUT,
    metavar="PARSER",
    help="The parser file to write, or -.",
)
@_ranking.text
@_ranking.rules
@_setting("threshold", click.FloatRange(0, 1), "The share of arcs that should follow a rule.")
@_setting("subtags", click.IntRange(1, MAX_SUBTAGS), "Of each tag. [default: 3; 1 with no rules]")
@_setting("iterations", click.IntRange(1), "Of variational inference.")
@_setting("max-length", click.IntRange(2, MAX_DMV_WORDS), "Of the sentences to learn from.")
@_setting("length-penalty", click.FloatRange(0, 2), "Against long arcs. The paper has none.")
@_ranking.seed
@_reading.encoding
def train_parser(
    treebank: tuple[str, ...],
    output: str,
    text: tuple[str, ...],
    rules: str | None,
    encoding: str | None,
    **given: Any,
) -> None:
    """Learn a dependency parser with no trees (Naseem et al. 2010).

    CONLLU gives words and tags; its heads are not read. With only --text, word classes are induced
    to stand in for tags.
    """
    if not treebank and not text:
        raise click.UsageError("give a CONLLU file of tagged words, or --text")
    check_model_output(output)
    parser = model.train_parser(treebank, text, rules, Settings(**given), encoding)
    parser.save(output)
    if parser.metadata["settings"]["rules"]:
        report(f"{parser.metadata['rule_share']:.0%} of the expected arcs follow a rule")
    report_written(output)
