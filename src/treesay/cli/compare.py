"""`treesay compare`"""

import json

import click

from treesay.cli import _reading
from treesay.core.errors import InputError
from treesay.evaluate import significance
from treesay.evaluate.metrics import Statistics, bleu_statistics
from treesay.evaluate.scoring import scored
from treesay.formats.text.lines import display_name, read_lines
from treesay.formats.trees.gold import read_reference_lines


@click.command()
@click.argument("reference")
@click.argument("first")
@click.argument("second")
@click.option("--text", is_flag=True, help="The outputs are finished text, and case counts.")
@click.option(
    "--samples",
    type=click.IntRange(1, 10_000_000),
    default=significance.SAMPLES,
    show_default=True,
    help="For the bootstrap.",
)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@_reading.encoding
def compare(
    reference: str,
    first: str,
    second: str,
    text: bool,
    samples: int,
    seed: int,
    as_json: bool,
    encoding: str | None,
) -> None:
    """Test whether two outputs differ in BLEU by more than chance.

    REFERENCE is a treebank, or has a sentence a line. FIRST and SECOND have a sentence a line, as
    `realise --output tokens` writes them.
    """
    if [reference, first, second].count("-") > 1:
        raise click.UsageError("only one file can be standard input")
    references = read_reference_lines(reference, text, encoding)

    def statistics(file: str) -> list[Statistics]:
        lines = [line for _, line in read_lines(file, encoding)]
        while len(lines) > len(references) and not lines[-1].strip():
            lines.pop()
        if len(lines) != len(references):
            fault = f"it has {len(lines)} lines, and the reference has {len(references)} sentences"
            raise InputError(display_name(file), fault, "give a line for each sentence, in order")
        return [
            bleu_statistics(*(line.split() if text else scored([line]) for line in pair))
            for pair in zip(lines, references, strict=True)
        ]

    result = significance.compare(statistics(first), statistics(second), samples, seed)
    if as_json:
        click.echo(
            json.dumps({"sentences": len(references), "gain": result.gain, **result._asdict()})
        )
        return
    low, high = result.interval
    level = len(references) - result.better - result.worse
    click.echo(
        f"First      BLEU {result.first_bleu:.2f}\n"
        f"Second     BLEU {result.second_bleu:.2f}\n"
        f"Gain       {result.gain:+.2f} (95% interval {low:+.2f} to {high:+.2f})\n"
        f"Sign test  p = {result.sign_p:.3g} "
        f"(the second is better on {result.better}, worse on {result.worse}, level on {level})\n"
        f"Bootstrap  p = {result.bootstrap_p:.3g} ({samples} samples, seed {seed})"
    )
