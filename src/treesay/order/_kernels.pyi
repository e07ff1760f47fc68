from collections.abc import Iterable, Sequence

from treesay.core.candidate import CandidateForm

WORD_SLOTS: dict[str, int]
FORM_SLOTS: dict[str, int]

class LexicalEntry:
    spellings: tuple[str, ...]
    def __init__(self, spellings: Iterable[str]) -> None: ...

class Relation:
    def __init__(self, deprel: str, base: str, kind: int) -> None: ...

def make_relation(deprel: str) -> Relation: ...
def make_entry(
    lemma: str, tag: tuple[str, str, str], candidates: Sequence[CandidateForm], content: str
) -> LexicalEntry: ...

class Graph:
    size: int
    def __init__(
        self,
        entries: list[LexicalEntry],
        relations: list[Relation],
        parents: Sequence[int | None],
        hints: Sequence[int],
        lacks_commas: bool = False,
    ) -> None: ...
