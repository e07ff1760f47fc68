"""`treesay info`"""

import json

import click

from treesay.realiser import load


@click.command()
@click.argument("model", default="en")
def info(model: str) -> None:
    """Print a model's settings, data and credit, as JSON."""
    click.echo(json.dumps(load(model).metadata, ensure_ascii=False, indent=2))
