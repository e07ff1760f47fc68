from collections.abc import Sequence

from treesay.core.candidate import CandidateForm
from treesay.order.entry import Entry, Relation

def make_relation(deprel: str) -> Relation: ...
def make_entry(
    lemma: str, tag: tuple[str, str, str], options: Sequence[CandidateForm], content: str
) -> Entry: ...
