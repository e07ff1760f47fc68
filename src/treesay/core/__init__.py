"""The data types that every layer shares. Nothing here imports NumPy."""

from typing import Any

State = dict[str, Any]
"""A part of a model as it is stored: JSON values and NumPy arrays, nested."""
