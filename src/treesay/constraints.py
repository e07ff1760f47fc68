"""What the user fixes about a sentence. It travels beside the words, never inside them."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Constraints:
    """Both mappings are keyed by word id.

    `hints` order a word among its head's hinted dependents: +2 is the second to the right of the
    head, -1 the nearest to the left. `forms` pin the form that a word takes.
    """

    hints: Mapping[int, int] = field(default_factory=dict)
    forms: Mapping[int, str] = field(default_factory=dict)
