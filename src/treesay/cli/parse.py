"""`treesay parse`"""

import re
import sys
from collections.abc import Iterator
from itertools import chain

import click

from treesay.cli import _reading
from treesay.formats.resources.tagged import Tagged, parse_tagged, write_tagged
from treesay.formats.text.lines import display_name, read_lines
from treesay.parse.dmv.model import Parser, load_parser

_CONLLU = re.compile(r"# *(\S+ *=|newdoc|newpar)|[\d-]+\t")


@click.command()
@click.argument("file", default="-")
@click.option("-p", "--parser", required=True, help="A file that `treesay train-parser` wrote.")
@click.option(
    "--format", type=click.Choice(["text", "conllu"]), help="FILE's, if detection is wrong."
)
@_reading.encoding
def parse(file: str, parser: str, format: str | None, encoding: str | None) -> None:
    """Parse sentences with the unsupervised parser, and write CoNLL-U.

    FILE has a raw sentence a line, or is CoNLL-U, of which only the words and tags are kept.
    """
    model = load_parser(parser)
    sys.stdout.writelines(map(write_tagged, model.parse(_read(file, format, encoding, model))))


def _read(file: str, format: str | None, encoding: str | None, model: Parser) -> Iterator[Tagged]:
    lines = read_lines(file, encoding)
    if first := next((line for line in lines if line[1].strip()), None):
        if format == "conllu" or (format is None and _CONLLU.match(first[1])):
            yield from parse_tagged(display_name(file), chain([first], lines))
        else:
            for number, text in chain([first], lines):
                if words := model.tokenise(text):
                    yield Tagged(words, id=str(number))
