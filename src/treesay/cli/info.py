"""`treesay info`"""

import json

import click

from treesay.store import modelfile
from treesay.store.registry import DEFAULT_MODEL, find_model


@click.command()
@click.argument("model", default=DEFAULT_MODEL)
def info(model: str) -> None:
    """Print the settings, data and credit of a model, a ranker or a parser, as JSON."""
    metadata = modelfile.read(find_model(model)).get("metadata")
    click.echo(json.dumps(metadata, ensure_ascii=False, indent=2))
