"""`treesay info`"""

import click

from treesay.cli._outputs import echo_json
from treesay.store import modelfile
from treesay.store.registry import DEFAULT_MODEL, bundled_models, find_model


@click.command()
@click.argument("model", required=False)
def info(model: str | None) -> None:
    """Print the settings, data and credit of a model, a ranker or a parser, as JSON.

    With no MODEL, list the bundled models, and describe the default one.
    """
    metadata = modelfile.read(find_model(DEFAULT_MODEL if model is None else model)).get("metadata")
    if model is None:
        metadata = {**(metadata or {}), "bundled_models": bundled_models()}
    echo_json(metadata, indent=2)
