"""OpenCCG's n-best XML, from `ccg-test -nbestrealfile`.

No score is read. In particular `score` is n-gram precision against the reference: the answer.
"""

import re
from collections.abc import Iterable, Iterator
from xml.parsers import expat

from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, TreeError, attempt
from treesay.formats.limits import LINE_COST, MAX_DEPTH, MAX_LINE, check_candidates, endless
from treesay.formats.text import BOM, LONG_LINE, MARK, Line, check

_REMEDY = "give the file that `ccg-test -nbestrealfile` wrote"
_DECLARATION = re.compile(r"(?=<\?xml\s)")
_SENTENCES = ("ref", "best", "next")


def parse(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet | TreeError]:
    """The sets of one XML document, or of several that were joined end to end."""
    document, count = None, 0
    for number, line in lines:
        for text in _DECLARATION.split(line.replace(BOM, "") + "\n"):
            if document and document.is_whole and re.match(r"\s*<(\?xml\s|\w)", text):
                count, document = document.close(), None
            if not document and text.strip():  # Nothing may come before an XML declaration.
                document, text = _Document(name, count), text.lstrip()
            if document:
                yield from document.feed(number, text)
    if document:
        document.close()


class _Document:
    """An incremental parser of one document, which keeps only the open segment's text."""

    def __init__(self, name: str, count: int) -> None:
        self.is_whole = self._has_sets = False
        self._name, self._place, self._count, self._size = name, name, count, 0
        self._open: list[str] = []
        self._done: list[CandidateSet | TreeError] = []
        self._segment: tuple[str, str, int] | None = None  # Its id, place and depth.
        self._sentences: list[tuple[str, list[str]]] = []
        self._fault: TreeError | None = None
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._refuse_entity
        parser.SkippedEntityHandler = self._refuse_entity

    def feed(self, number: int, text: str) -> Iterator[CandidateSet | TreeError]:
        self._place, self._size = f"{self._name}:{number}", self._size + len(text) + LINE_COST
        if self._size > MAX_LINE:
            raise endless(self._place, "one set's XML", MAX_LINE)
        # Each damaged byte must be met while its own segment is open.
        for part in re.split(f"({MARK.pattern})", text):
            if not (damage := attempt(check, self._name, number, part)):
                self._parse(part, False)
            elif not self._segment or part == LONG_LINE:
                raise InputError(*damage.args)
            self._fault = self._fault or damage
            done, self._done = self._done, []
            yield from done

    def close(self) -> int:
        """End the document, and return the number of sets so far."""
        self._parse("", True)
        if not self._has_sets:
            raise InputError(self._name, "the XML has no <seg> elements", _REMEDY)
        return self._count

    def _parse(self, text: str, is_last: bool) -> None:
        try:
            self._parser.Parse(text, is_last)
        except expat.ExpatError as error:
            fault = f"the XML is malformed ({expat.ErrorString(error.code)})"
            raise InputError(self._place, fault, _REMEDY) from None

    def _refuse_entity(self, *_: object) -> None:
        fault = "the XML has entities of its own, which could expand without limit"
        raise InputError(self._place, fault, "write their text in their place")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag := tag.lower())
        if len(self._open) > MAX_DEPTH:
            fault = f"the XML is nested more deeply than the limit of {MAX_DEPTH:,} levels"
            raise InputError(self._place, fault, _REMEDY)
        self._has_sets = self._has_sets or tag == "seg" or self._open == ["nbest"]
        if tag == "seg" and self._segment:
            raise InputError(self._place, "a <seg> is inside another", "close the first one")
        if tag == "seg":
            self._count += 1
            ids = [value for key, value in attributes.items() if key.lower() == "id"]
            self._segment = ids[0] if ids else str(self._count), self._place, len(self._open)
        elif len(self._path()) == 1 and tag in _SENTENCES:
            self._sentences.append((tag, []))

    def _path(self) -> list[str]:
        """The first few open elements inside the segment."""
        return self._open[self._segment[2] : self._segment[2] + 3] if self._segment else []

    def _text(self, text: str) -> None:
        """Keep a sentence's text. With `-nbestincludelfs`, it is in a <str>."""
        path = self._path()
        if path and path[0] in _SENTENCES and path[1:] in ([], ["str"]):
            self._sentences[-1][1].append(text)

    def _end(self, _: str) -> None:
        if self._segment and len(self._open) == self._segment[2]:
            self._done.append(self._fault or attempt(self._set, *self._segment[:2]))
            self._segment, self._sentences, self._fault, self._size = None, [], None, 0
        self._open.pop()
        self.is_whole = not self._open

    def _set(self, set_id: str, place: str) -> CandidateSet:
        sentences = [(tag, "".join(parts).strip()) for tag, parts in self._sentences]
        texts = [text for tag, text in sentences if tag != "ref"]
        check_candidates(place, texts)
        reference = next((text for tag, text in sentences if tag == "ref"), None)
        return CandidateSet(set_id, texts, reference, place=place)
