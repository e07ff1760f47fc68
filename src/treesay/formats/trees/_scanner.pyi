from collections.abc import Callable, Sequence

from treesay.core.tree import Word

def blank_lines(text: str) -> list[tuple[int, int, int]]: ...

class Scanner:
    def __init__(
        self,
        read_tags: Callable[[str], tuple[str, str, str, int | None] | None],
        read_relation: Callable[[str], str | None],
        read_misc: Callable[[str], tuple[str, int | None, str | None] | None],
        most_words: int,
        most_letters: int,
    ) -> None: ...
    def scan(
        self, text: str, line: int, is_swapped: bool
    ) -> (
        tuple[list[Word], dict[int, int], dict[int, str], Sequence[int], list[str], list[str]]
        | None
    ): ...
