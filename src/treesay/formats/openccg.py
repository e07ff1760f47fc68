"""OpenCCG's n-best XML, from `ccg-test -nbestrealfile`.

No score is read. In particular `score` is n-gram precision against the reference: the answer.
"""

from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers.expat import ErrorString

from treesay.candidate import CandidateSet
from treesay.errors import InputError
from treesay.formats.lines import Line

_REMEDY = "give the file that `ccg-test -nbestrealfile` wrote"


def parse(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet]:
    parser: Any = XMLPullParser(["start", "end"])
    count = skipped = 0
    root = place = ""
    try:
        for number, line in lines:
            if number == skipped + 1 and not line.strip():
                skipped = number  # Nothing may come before an XML declaration.
                continue
            parser.feed(line + "\n")
            for event, element in parser.read_events():
                root = root or element.tag
                if element.tag == "seg" and event == "start":
                    place = f"{name}:{number}"
                elif element.tag == "seg":
                    count += 1
                    yield _set(element, count, place)
                    element.clear()
        parser.close()
    except ParseError as error:
        fault = f"the XML is malformed ({ErrorString(error.code)})"
        raise InputError(f"{name}:{error.position[0] + skipped}", fault, _REMEDY) from None
    if not count and root != "nbest":
        raise InputError(name, "the XML has no <seg> elements", _REMEDY)


def _set(segment: Element, count: int, place: str) -> CandidateSet:
    texts = [_text(child) for child in segment if child.tag in ("best", "next")]
    reference = segment.find("ref")
    wanted = None if reference is None else _text(reference)
    return CandidateSet(segment.get("id", str(count)), texts, wanted, place=place)


def _text(element: Element) -> str:
    """With `-nbestincludelfs`, the text is in a <str> beside the logical form."""
    return (element.findtext("str") or element.text or "").strip()
