"""One case of fuzzing, which its model's kind and its number decide."""

import random
import warnings
from functools import cache

from fuzz.mutations import write_mutated
from treesay import TreesayError
from treesay.store import modelfile

_read = cache(modelfile.read)


def damaged_case(subjects, kind, number):
    """Whether the model was refused. Any error but a TreesayError is a finding."""
    path = subjects.folder / "damaged"
    where = write_mutated(_read(subjects.path(kind)), random.Random(f"{kind} {number}"), path)
    with warnings.catch_warnings(action="ignore"):
        try:
            subjects.use(kind, path)
        except TreesayError:
            return True
        except Exception as error:
            error.add_note(f"The damage is at {where}.")
            raise
    return False


def awkward_case(subjects, kind, number, most_words=1000):
    with warnings.catch_warnings(action="ignore"):
        return subjects.use_awkwardly(kind, random.Random(f"{kind} {number}"), most_words)
