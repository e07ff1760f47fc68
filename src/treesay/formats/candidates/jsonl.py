"""Candidate sets as JSON Lines, or as one array: `{"id", "candidates": [...], "reference"}`."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from treesay.core.candidate import CandidateSet
from treesay.core.errors import TreeError, attempt
from treesay.formats.limits import check_candidates
from treesay.formats.text import MARK, Chunk
from treesay.formats.text.jsonstream import cut_objects, decode, with_lower_keys

_SHAPE = 'write {"id": 1, "candidates": ["...", "..."]}, one set a line'


def parse(name: str, chunks: Iterable[Chunk]) -> Iterator[CandidateSet | TreeError]:
    for count, (number, text) in enumerate(cut_objects(name, chunks), 1):
        yield attempt(_set, name, number, text, count)


def _set(name: str, number: int, source: str, count: int) -> CandidateSet:
    place = f"{name}:{number}"
    value = with_lower_keys(place, decode(name, number, source))
    if not isinstance(value, dict) or not isinstance(value.get("candidates"), list):
        raise TreeError(place, f"set {count} has no list of candidates", _SHAPE)
    items = [with_lower_keys(place, item) for item in value["candidates"]]
    reference, set_id = value.get("reference"), value.get("id")
    texts: list[Any] = [item.get("text") if isinstance(item, dict) else item for item in items]
    for at, text in enumerate(texts, 1):
        if not isinstance(text, str):
            fault = f"candidate {at} of set {count} has no text"
            raise TreeError(place, fault, 'give a string, or an object with "text"')
    check_candidates(place, texts)
    if not isinstance(reference, str | None):
        raise TreeError(place, "the reference is not a string", "give the best sentence's text")
    if not isinstance(set_id, str | int | None):
        raise TreeError(place, "the id is not a string or a whole number", "make it one")
    if any(map(MARK.search, [*texts, reference or "", str(set_id)])):
        raise TreeError(place, "a string has half of a surrogate pair", "write whole characters")
    scores = [_realiser_score(item) for item in items]
    known = [score for score in scores if score is not None]
    complete = known if items and len(known) == len(items) else None
    return CandidateSet(str(count) if set_id is None else set_id, texts, reference, complete, place)


def _realiser_score(item: Any) -> float | None:
    """The score, if treesay gave it. Another generator's may come from the reference."""
    if not isinstance(item, dict):
        return None
    score = item.get("score") if {"order", "tokens"} <= item.keys() else item.get("realiser_score")
    return float(score) if isinstance(score, int | float) and abs(score) < 1e100 else None


def write(candidates: CandidateSet) -> str:
    items: list[Any] = list(candidates.texts)
    if candidates.realiser_scores:
        scored = zip(items, candidates.realiser_scores, strict=True)
        items = [{"text": text, "realiser_score": score} for text, score in scored]
    value = {"id": candidates.id, "reference": candidates.reference, "candidates": items}
    return json.dumps(value, ensure_ascii=False) + "\n"
