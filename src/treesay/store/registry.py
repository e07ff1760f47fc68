"""The bundled models, by name."""

import os
import re
from pathlib import Path

DEFAULT_MODEL = "en"
DEFAULT_PARTIAL_MODEL = "en-words"
DEFAULT_RANKER = "en"
NEURAL = "-neural"
"""After a bundled ranker's name, this adds its pretrained language model."""

_FOLDER = Path(__file__).parent.parent / "models"


def find_model(model: str | os.PathLike[str]) -> Path:
    """A bundled realiser's file, if that is its name, or else the path itself."""
    return _bundled(model, ".treesay") or Path(model)


def bundled_models() -> list[str]:
    """The names of the bundled realisers."""
    return sorted(file.stem for file in _FOLDER.glob("*.treesay"))


def find_ranker(ranker: str | os.PathLike[str]) -> Path:
    """A bundled ranker's file, if that is its name, or else the path itself."""
    name = ranker.removesuffix(NEURAL) if isinstance(ranker, str) else ranker
    return _bundled(name, ".ranker") or Path(ranker)


def bundled_file(name: str) -> Path:
    """The path of a file in the package's own folder of models."""
    return _FOLDER / name


def is_bundled(path: str | os.PathLike[str]) -> bool:
    """Whether the file is in the package's own folder of models."""
    return Path(path).parent == _FOLDER


def _bundled(name: str | os.PathLike[str], suffix: str) -> Path | None:
    if not (isinstance(name, str) and re.fullmatch("[a-z-]{1,40}", name)):
        return None
    file = _FOLDER / (name + suffix)
    return file if file.is_file() else None
