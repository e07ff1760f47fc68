"""Keeping training's progress in a file, so that a stopped run goes on from its last epoch."""

import hashlib
import os
from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import Self

from treesay.core import State
from treesay.core.errors import ModelError, warn
from treesay.store import modelfile
from treesay.store.atomic import remove_leftovers
from treesay.store.guard import Guard
from treesay.training.data import TrainingData
from treesay.version import VERSION

_KIND = "training checkpoint"


class Checkpoint:
    """The file is removed when the `with` block ends normally, so save the model inside it:

    with Checkpoint("fr.checkpoint") as checkpoint:
        treesay.train("train.conllu", checkpoint=checkpoint).save("fr.treesay")
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.guard = Guard(str(path), "remove it, to train from the start")
        self.epoch = 0
        """The last of this run's epochs that the file holds, or 0."""
        self._run: State = {}
        self._found: State | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None and self.epoch:
            self.path.unlink(missing_ok=True)

    def begin(self, data: TrainingData, options: Mapping[str, object]) -> None:
        """Look for the progress of an earlier run on the same data, with the same options."""
        self._run = {"version": VERSION, "data": _digest(data), **options}
        self._found, self.epoch = None, 0
        remove_leftovers(self.path)
        if not self.path.exists():
            return
        try:
            state = modelfile.read(self.path)
        except ModelError as error:
            fault = f"training cannot resume from this ({error.fault})"
            raise ModelError(error.place, fault, self.guard.remedy) from error
        with self.guard:
            metadata = state["metadata"]
            if metadata["kind"] != _KIND:
                fault = f"this is a {metadata['kind']}, where training would keep its progress"
                raise ModelError(str(self.path), fault, "move it, or give -o another name")
            if other := [k for k, value in self._run.items() if metadata["run"].get(k) != value]:
                self._warn(
                    f"it is from a run that differs in {', '.join(other)}; "
                    "training starts afresh, and replaces it after the first epoch"
                )
            else:
                self._found, self.epoch = state["progress"], metadata["epoch"]

    def take(self) -> State | None:
        """What `begin` found. It is large, so it is handed over only once."""
        found, self._found = self._found, None
        return found

    def save(self, epoch: int, progress: State) -> None:
        """A failure costs only the means to resume from this epoch, so training goes on."""
        metadata = {"kind": _KIND, "epoch": epoch, "run": self._run}
        try:
            modelfile.write(self.path, {"metadata": metadata, "progress": progress})
        except ModelError as error:
            reason = getattr(error.__cause__, "strerror", error.fault)
            self._warn(f"cannot keep epoch {epoch} ({reason}); training goes on")
        else:
            self.epoch = epoch

    def _warn(self, note: str) -> None:
        warn(f"{self.path}: {note}")


def _digest(data: TrainingData) -> str:
    """Of the files' contents, not their names. A pipe's are hashed as they were read."""
    digest = hashlib.sha256(repr([(s["role"], s.get("sha256")) for s in data.sources]).encode())
    if not all("sha256" in source for source in data.sources):
        sentences = ((s.tree.words, s.order, s.forms, s.text) for s in data.all_trees())
        for item in chain(sentences, data.text, data.listed, data.entries.items()):
            digest.update(repr(item).encode())
    return digest.hexdigest()
