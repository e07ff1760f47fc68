"""What the user fixes about a sentence. It travels beside the words, never inside them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Constraints:
    """Words are named by their ids.

    `hints` order a word among its head's hinted dependents: +2 is the second to the right of the
    head, -1 the nearest to the left. `forms` pin the form that a word takes. The words in `order`
    keep that order, and the others go around them. `standard` asks for plain written language:
    no arcs cross, and a language's rules outweigh the treebank's contractions and slips.
    """

    hints: Mapping[int, int] = field(default_factory=dict)
    forms: Mapping[int, str] = field(default_factory=dict)
    order: Sequence[int] = ()
    standard: bool = False
