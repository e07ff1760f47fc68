"""Candidate sets as JSON Lines, or as one array: `{"id", "candidates": [...], "reference"}`."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from treesay.candidate import CandidateSet
from treesay.errors import InputError
from treesay.formats.lines import Line

_SHAPE = 'write {"id": 1, "candidates": ["...", "..."]}, one set a line'
_SURROGATE = re.compile("[\ud800-\udfff]")
_SPACE = re.compile(r"\s*")


def parse(name: str, lines: Iterable[Line]) -> Iterator[CandidateSet]:
    for count, (number, value) in enumerate(_values(name, iter(lines)), 1):
        yield _set(f"{name}:{number}", value, count)


def _values(name: str, lines: Iterator[Line]) -> Iterator[tuple[int, Any]]:
    """A first line that opens an array, or stops short, shows that values span lines."""
    is_first = True
    for number, text in lines:
        if not text.strip():
            continue
        if is_first and (text.lstrip().startswith("[") or text.strip() == "{"):
            yield from _spread(name, number, "\n".join(t for _, t in chain([(0, text)], lines)))
            return
        is_first = False
        yield from _spread(name, number, text)


def _spread(name: str, first: int, text: str) -> Iterator[tuple[int, Any]]:
    at, number = len(text) - len(text.lstrip()), first
    while at < len(text):
        try:
            value, end = json.JSONDecoder().raw_decode(text, at)
        except json.JSONDecodeError as error:
            fault = f"this is not valid JSON ({error.msg.lower()}, column {error.colno})"
            raise InputError(f"{name}:{first + error.lineno - 1}", fault, _SHAPE) from None
        except (RecursionError, ValueError):
            raise InputError(f"{name}:{number}", "the JSON is too deep or large", _SHAPE) from None
        yield from ((number, item) for item in (value if isinstance(value, list) else [value]))
        end += len(gap[0]) if (gap := _SPACE.match(text, end)) else 0
        at, number = end, number + text.count("\n", at, end)


def _set(place: str, value: Any, count: int) -> CandidateSet:
    if not isinstance(value, dict) or not isinstance(value.get("candidates"), list):
        raise InputError(place, f"set {count} has no list of candidates", _SHAPE)
    items, reference, name = value["candidates"], value.get("reference"), value.get("id")
    texts: list[Any] = [item.get("text") if isinstance(item, dict) else item for item in items]
    for at, text in enumerate(texts, 1):
        if not isinstance(text, str):
            fault = f"candidate {at} of set {count} has no text"
            raise InputError(place, fault, 'give a string, or an object with "text"')
    if not isinstance(reference, str | None):
        raise InputError(place, "the reference is not a string", "give the best sentence's text")
    if not isinstance(name, str | int | None):
        raise InputError(place, "the id is not a string or a whole number", "make it one")
    if any(map(_SURROGATE.search, [*texts, reference or "", str(name)])):
        raise InputError(place, "a string has half of a surrogate pair", "write whole characters")
    scores = [_realiser_score(item) for item in items]
    known = [score for score in scores if score is not None]
    complete = known if items and len(known) == len(items) else None
    return CandidateSet(str(count) if name is None else name, texts, reference, complete, place)


def _realiser_score(item: Any) -> float | None:
    """Any other generator's `score` is left unread: it may come from the reference."""
    if not isinstance(item, dict):
        return None
    score = item.get("score") if {"order", "tokens"} <= item.keys() else item.get("realiser_score")
    is_number = isinstance(score, int | float) and abs(score) < 1e100 and math.isfinite(score)
    return float(score) if score is not None and is_number else None


def write(candidates: CandidateSet) -> str:
    items: list[Any] = list(candidates.texts)
    if candidates.realiser_scores:
        scored = zip(items, candidates.realiser_scores, strict=True)
        items = [{"text": text, "realiser_score": score} for text, score in scored]
    value = {"id": candidates.id, "reference": candidates.reference, "candidates": items}
    return json.dumps(value, ensure_ascii=False) + "\n"
