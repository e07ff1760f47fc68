"""treesay turns an unordered tree of lemmas into a sentence, and ranks candidate sentences.

english = treesay.load("en")
for tree in treesay.read("trees.conllu"):
    print(english.realise(tree).text)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from treesay.core.candidate import Candidate, CandidateSet
from treesay.core.errors import InputError, ModelError, TreeError, TreesayError, TreesayWarning
from treesay.core.tree import Constraints, Tree, Word
from treesay.formats.trees.reader import read
from treesay.version import VERSION

if TYPE_CHECKING:
    from treesay.formats.candidates.reader import read_sets
    from treesay.rank.ranker import Ranker, load_ranker
    from treesay.rank.train.trainer import train_ranker
    from treesay.realiser import Realiser, load
    from treesay.training import train

__version__ = VERSION
__all__ = [
    "Candidate",
    "CandidateSet",
    "Constraints",
    "InputError",
    "ModelError",
    "Ranker",
    "Realiser",
    "Tree",
    "TreeError",
    "TreesayError",
    "TreesayWarning",
    "Word",
    "load",
    "load_ranker",
    "read",
    "read_sets",
    "train",
    "train_ranker",
]

# Most of these need NumPy and the kernels, so they are imported on first use.
_LATE = {
    "Ranker": "rank.ranker",
    "Realiser": "realiser",
    "load": "realiser",
    "load_ranker": "rank.ranker",
    "read_sets": "formats.candidates.reader",
    "train": "training",
    "train_ranker": "rank.train.trainer",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'treesay' has no attribute {name!r}")
        return getattr(import_module(f"treesay.{_LATE[name]}"), name)
