"""Gathering lines into one sentence's or one set's, without ever holding too many."""

from collections.abc import Iterator

from treesay.formats.limits import LINE_COST, MAX_SKIPPED, endless
from treesay.formats.lines import Line


class Group:
    """`add` and `end` yield the lines when they are due: at the end, or on passing a limit.

    A group that passes one comes with one line too many, or too many characters, and its reader
    refuses it. The rest of it is then passed over.
    """

    def __init__(self, name: str, most_lines: int, most_characters: int) -> None:
        self._name, self._most_lines, self._most_characters = name, most_lines, most_characters
        self._lines: list[Line] = []
        self._size = self._skipped = 0

    def add(self, line: Line) -> Iterator[list[Line]]:
        if self._skipped:
            self._skipped += len(line[1]) + LINE_COST
            if self._skipped > MAX_SKIPPED:
                raise endless(f"{self._name}:{line[0]}", "what is being skipped")
            return
        self._lines.append(line)
        self._size += len(line[1])
        if len(self._lines) > self._most_lines or self._size > self._most_characters:
            yield from self.end()
            self._skipped = 1

    def end(self) -> Iterator[list[Line]]:
        lines, self._lines = self._lines, []
        self._size = self._skipped = 0
        if lines:
            yield lines
