"""Importing a package that only an extra installs."""

from importlib import import_module
from typing import Any

from treesay.errors import TreesayError


def require(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        remedy = f'run `pip install ".[{extra}]"` in a clone of treesay'
        raise TreesayError(module, f"the {extra} extra is not installed", remedy) from error
