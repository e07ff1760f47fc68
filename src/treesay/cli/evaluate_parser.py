"""`treesay evaluate-parser`"""

import json

import click

from treesay.cli import _ranking, _reading
from treesay.core.errors import InputError
from treesay.evaluate import attachment
from treesay.formats.resources.tagged import read_tagged
from treesay.formats.text.lines import display_name
from treesay.parse.dmv.model import load_parser


@click.command()
@click.argument("gold")
@click.option("-p", "--parser", required=True, help="A file that `treesay train-parser` wrote.")
@click.option(
    "--gold-tags/--own-tags", default=True, help="Whose tags are parsed. GOLD's by default."
)
@click.option(
    "--max-length", type=click.IntRange(1), help="Leave out sentences with more words than this."
)
@_ranking.as_json
@_reading.encoding
def evaluate_parser(
    gold: str,
    parser: str,
    gold_tags: bool,
    max_length: int | None,
    as_json: bool,
    encoding: str | None,
) -> None:
    """Score the unsupervised parser against a treebank, not counting punctuation."""
    model = load_parser(parser)
    sentences = [
        sentence
        for sentence in read_tagged(gold, encoding)
        if sentence.heads
        and not (max_length and len(attachment.scored_words(sentence)) > max_length)
    ]
    if not sentences:
        fault = "there are no trees to score against"
        raise InputError(display_name(gold), fault, "give a treebank whose HEAD column is filled")
    result = attachment.evaluate_parser(model, sentences, gold_tags)
    if as_json:
        click.echo(json.dumps({"sentences": len(sentences), **result._asdict()}))
        return
    click.echo(f"directed accuracy    {result.directed:.1f}")
    click.echo(f"undirected accuracy  {result.undirected:.1f}")
    click.echo(f"head = next word     {result.next_word:.1f}")
    click.echo(f"over {result.words} words of {len(sentences)} sentences")
