"""`treesay inflect`"""

import click

from treesay.cli import options
from treesay.core.ud import parse_feats


@click.command()
@click.argument("lemma")
@click.argument("upos")
@click.argument("features", nargs=-1, metavar="[NAME=VALUE]...")
@options.model
@options.forms
@options.encoding
def inflect(
    lemma: str,
    upos: str,
    features: tuple[str, ...],
    model: str,
    forms: str | None,
    encoding: str | None,
) -> None:
    """Print one word's form: treesay inflect outrun VERB Tense=Past"""
    given = parse_feats("|".join(features)) if features else {}
    if not all(name and value for name, value in given.items()):
        raise click.UsageError("write each feature as Name=Value")
    if given.keys() & {"self", "lemma", "upos"}:
        raise click.UsageError("a feature's name starts with a capital, as in Number=Plur")
    print(options.load_with_forms(model, forms, encoding).inflect(lemma, upos, **given))
