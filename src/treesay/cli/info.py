"""`treesay info`"""

import json

import click

from treesay.store import modelfile
from treesay.store.registry import find_model


@click.command()
@click.argument("model", default="en")
def info(model: str) -> None:
    """Print the settings, data and credit of a model, a ranker or a parser, as JSON."""
    metadata = modelfile.read(find_model(model)).get("metadata")
    click.echo(json.dumps(metadata, ensure_ascii=False, indent=2))
