"""A stream of JSON objects: one a line, pretty-printed one after another, or in an array."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from treesay.core.errors import InputError, TreeError
from treesay.formats.limits import LINE_COST, MAX_COMMAS, MAX_DEPTH, MAX_LINE, endless
from treesay.formats.text import damage
from treesay.formats.text.lines import Line

_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
_NEXT_BRACE = re.compile(rf'(?:[^"{{}}]++|{_STRING})*+([{{}}])')
_NEXT_ITEM = re.compile(rf'[\s,]*+([\[\]{{]|{_STRING}|[^\s,\[\]{{"]++)')
_ARRAY = re.compile(r"\[\s*(?:[{\]]|$)")
_SPACE = re.compile(r"[ \t\n\r]*")


def cut_objects(name: str, lines: Iterable[Line]) -> Iterator[Line]:
    """Each top-level value's first line and text, found without holding the whole file.

    Outside an array, an object that starts like a one-line one goes on only over lines that are
    indented or that close it, so that one cut-off line does not swallow the rest.
    """
    depth = first = size = indent = array_line = 0
    parts: list[str] = []
    for number, line in lines:
        line = line.replace(damage.BOM, "")
        if depth and not array_line and not _goes_on(parts, indent, line):
            yield first, "\n".join(parts).rstrip()
            depth = 0
        if array_line or line.lstrip().startswith("["):
            _check_whole(name, number, line)
        at = start = 0
        while True:
            if not depth:
                if not (item := _NEXT_ITEM.match(line, at)):
                    break
                start, at = item.span(1)
                if item[1] == "{":
                    depth, first, size, parts = 1, number, 0, []
                    indent = _indent(line)
                elif item[1] == "]" and array_line:
                    array_line = 0
                elif item[1] == "[" and not array_line and _ARRAY.match(line, start):
                    array_line = number
                elif array_line and item[1] != "[":
                    yield number, item[1]
                elif array_line:
                    fault = "expected a JSON object, found an array inside the array"
                    raise InputError(f"{name}:{number}", fault, "remove the inner [ and ]")
                else:
                    yield number, line[start:]
                    break
                continue
            while depth and (brace := _NEXT_BRACE.match(line, at)):
                at, depth = brace.end(), depth + (1 if brace[1] == "{" else -1)
                if depth > MAX_DEPTH:
                    break
            if depth:
                parts.append(line[start:])
                break
            after = None if array_line else _NEXT_ITEM.match(line, at)
            if after and after[1] not in "{[":
                at = len(line)  # What follows is this object's fault, and not another value.
            yield first, "\n".join([*parts, line[start:at]])
        if depth and (size := size + len(parts[-1]) + LINE_COST) > MAX_LINE:
            raise endless(f"{name}:{first}", "the JSON object", MAX_LINE)
    if depth:
        yield first, "\n".join(parts)
    if array_line:
        raise InputError(f"{name}:{array_line}", "the array never closes", "end it with ]")


def _goes_on(parts: list[str], indent: int, line: str) -> bool:
    mark, last = line.lstrip()[:1], parts[-1][-1:]
    if mark in "]}" or _indent(line) > indent:
        return True
    return (mark != "{" or last in "[,:") if parts[0] == "{" else mark == '"' and last == ","


def _indent(line: str) -> int:
    return gap.end() if (gap := _SPACE.match(line)) else 0


def _check_whole(name: str, number: int, line: str) -> None:
    """There is no telling how many of an array's values were on a line that was dropped."""
    if damage.LONG_LINE in line:
        try:
            damage.check(name, number, damage.LONG_LINE)
        except TreeError as error:
            raise InputError(error.place, error.fault, error.remedy) from None


def decode(name: str, number: int, text: str) -> Any:
    """The value of a text that starts on this line. Raises `TreeError`."""
    if len(text) > MAX_COMMAS and text.count(",") > MAX_COMMAS:
        fault = f"the JSON has more values than the limit of {MAX_COMMAS:,}"
        raise TreeError(f"{name}:{number}", fault, "split it")
    text = damage.cleaned(name, number, text, normalise=False)
    try:
        try:
            return _DECODER.decode(text)
        except RecursionError:
            return _decode_deep(text)
    except json.JSONDecodeError as error:
        fault = f"this is not valid JSON ({error.msg.lower()}, column {error.colno})"
        raise TreeError(f"{name}:{number + error.lineno - 1}", fault, "correct it") from None
    except ValueError:
        raise TreeError(f"{name}:{number}", "the JSON holds a huge number", "quote it") from None
    except TreeError as error:
        raise TreeError(f"{name}:{number}", error.fault, error.remedy) from None


def with_lower_keys(value: dict[str, Any]) -> dict[str, Any]:
    return _unique([(key.strip().lower(), item) for key, item in value.items()])


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise TreeError("", "an object gives a key twice", "keep one")
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_unique)


def _decode_deep(text: str) -> Any:
    """The standard decoder recurses, and so cannot read a long chain. This one keeps a stack."""
    # For each open value: what closes it, and its items. An object's are keys and values in turn.
    stack: list[tuple[str, list[Any]]] = []
    at = 0

    def next_mark() -> str:
        nonlocal at
        at = gap.end() if (gap := _SPACE.match(text, at)) else at
        return text[at : at + 1]

    while True:
        mark = next_mark()
        if stack and stack[-1][0] == "}" and len(stack[-1][1]) % 2 == 0 and mark != '"':
            raise json.JSONDecodeError("Expecting a key", text, at)
        if mark not in ("{", "["):
            value, at = _DECODER.raw_decode(text, at)
        else:
            closer, at = "}" if mark == "{" else "]", at + 1
            if len(stack) >= MAX_DEPTH:
                fault = f"the JSON is nested more deeply than the limit of {MAX_DEPTH:,} levels"
                raise TreeError("", fault, "split it into sentences")
            if next_mark() != closer:
                stack.append((closer, []))
                continue
            value, at = {} if mark == "{" else [], at + 1
        while stack:
            closer, items = stack[-1]
            items.append(value)
            is_key = closer == "}" and len(items) % 2 == 1
            mark, at = next_mark(), at + 1
            if mark == (":" if is_key else ","):
                break
            if mark != closer or is_key:
                raise json.JSONDecodeError("Expecting a delimiter", text, at - 1)
            stack.pop()
            is_list = closer == "]"
            value = items if is_list else _unique(list(zip(items[::2], items[1::2], strict=True)))
        else:
            if next_mark():
                raise json.JSONDecodeError("Extra data", text, at)
            return value
