"""A stream of JSON objects: one a line, pretty-printed one after another, or in an array."""

import json
import json.scanner
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from treesay.core.errors import InputError, TreeError
from treesay.formats.limits import MAX_COMMAS, MAX_DEPTH, MAX_LINE, endless
from treesay.formats.text import BOM, LONG_LINE, Chunk, Line, cleaned

_STEP = 1_000_000
_PART = re.compile(rf"(?s).{{1,{_STEP}}}[^,]*,?")  # A long line, cut where no number or word is.
_ITEM = re.compile(r"(?:[\s,]*\n)?+([\s,]*+)(.)")
_ARRAY = re.compile(r"\[\s*(?:[{\]]|\Z)")
_AFTER_VALUE = re.compile(r"[^\S\n]*[\n,{\[]")
_LEVELS_A_THREAD = 100


def cut_objects(name: str, chunks: Iterable[Chunk]) -> Iterator[Line]:
    """Each top-level value's first line and text, found without holding the whole file.

    A malformed value is given too, for `decode` to refuse, wherever the lines show its end.
    """
    text, number, array_line, tried = "\n", 0, 0, 0
    for part in chain((part for _, chunk in chunks for part in _PART.findall(chunk)), [""]):
        text += part.replace(BOM, "")
        # To start a large value again for every chunk would take time in the square of its size.
        if part and max(_STEP, len(text) // 2) < tried and not part.endswith("}\n"):
            continue
        is_crowded, at = text.count(",", 0, tried) > MAX_COMMAS, 0
        while item := _ITEM.match(text, at):
            start = item.start(2)
            line = number + text.count("\n", at, start)
            if item[2] == "]" if array_line else _ARRAY.match(text, start):
                end, array_line = start + 1, 0 if array_line else line
            elif array_line and item[2] == "[":
                fault = "expected a JSON object, found an array inside the array"
                raise InputError(f"{name}:{line}", fault, "remove the inner [ and ]")
            elif end := _end(text, item, bool(array_line), is_crowded and not at, not part):
                if end < 0 or (array_line and text.find(LONG_LINE, start, end) > 0):
                    # There is no telling how many of the array's values were on this line.
                    try:
                        decode(name, line, text[start:])
                    except TreeError as error:
                        raise InputError(*error.args) from None
                yield line, text[start:end]
            else:
                break
            number, at = line + text.count("\n", start, end), end
        text, tried = text[at:], len(text) - at
        if tried > MAX_LINE:
            raise endless(f"{name}:{number + 1}", "the JSON object", MAX_LINE)
    if array_line:
        raise InputError(f"{name}:{array_line}", "the array never closes", "end it with ]")


def _end(text: str, item: re.Match[str], in_array: bool, is_crowded: bool, is_all: bool) -> int:
    """Where a value ends: 0 if more text must come first, and -1 if there is no telling."""
    start = item.start(2)
    try:
        if not is_crowded:
            end: int = _raw_decode(_CUTTER, text, start)[1]
            if in_array or _AFTER_VALUE.match(text, end):
                return end
    except json.JSONDecodeError as error:
        if not is_all and (error.pos == len(text) or error.msg.startswith("Unterminated")):
            return 0
    except (ValueError, RecursionError):
        pass
    if in_array and item.start(1) == item.start():
        return -1
    # A malformed value goes on over the lines that are indented further, or that close it.
    own = '"}' if text.startswith("{\n", start) else "}"
    following = re.compile(rf"\n(?![ \t]{{{len(item[1]) + 1}}}|[ \t]*[{own}])")
    if not (found := following.search(text, start)):
        return 0
    may_go_on = found.end() == len(text) and text.find("\n", start, found.start()) > 0
    return 0 if may_go_on and not is_all else found.start()


def decode(name: str, number: int, text: str) -> Any:
    """The value of a text that starts on this line. Raises `TreeError`."""
    place = f"{name}:{number}"
    if len(text) > MAX_COMMAS and text.count(",") > MAX_COMMAS:
        fault = f"the JSON has more values than the limit of {MAX_COMMAS:,}"
        raise TreeError(place, fault, "split it")
    text = cleaned(name, number, text, normalise=False)
    try:
        value, end = _raw_decode(_DECODER, text, 0)
        if text[end:].strip():
            raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        fault = f"this is not valid JSON ({error.msg.lower()}, column {error.colno})"
        raise TreeError(f"{name}:{number + error.lineno - 1}", fault, "correct it") from None
    except ValueError:
        raise TreeError(place, "the JSON holds a huge number", "quote it") from None
    except RecursionError:
        fault = f"the JSON is nested more deeply than the limit of {MAX_DEPTH:,} levels"
        raise TreeError(place, fault, "split it into sentences") from None
    except TreeError as error:
        raise TreeError(place, error.fault, error.remedy) from None
    return value


def _raw_decode(decoder: json.JSONDecoder, text: str, start: int) -> Any:
    """The value that starts here, and where it ends."""
    try:
        return decoder.raw_decode(text, start)
    except RecursionError:
        from concurrent.futures import ThreadPoolExecutor

    # A long chain of words is too deep for one thread. Raising the recursion limit would affect the
    # whole program, so json's scanner in Python goes on in another thread every so many levels.
    depth = 0

    def nested(parse: Callable[..., Any], *arguments: Any) -> Any:
        nonlocal depth
        if (depth := depth + 1) > MAX_DEPTH:
            raise RecursionError
        is_due = depth % _LEVELS_A_THREAD == 1
        found = threads.submit(parse, *arguments).result() if is_due else parse(*arguments)
        depth -= 1
        return found

    deep: Any = json.JSONDecoder(object_pairs_hook=decoder.object_pairs_hook)
    deep.parse_object = partial(nested, deep.parse_object)
    deep.parse_array = partial(nested, deep.parse_array)
    deep.scan_once = json.scanner.py_make_scanner(deep)  # type: ignore[attr-defined]
    with ThreadPoolExecutor(MAX_DEPTH // _LEVELS_A_THREAD + 1) as threads:
        return deep.raw_decode(text, start)


def with_lower_keys(place: str, value: Any) -> Any:
    """The object with its keys in lower case, or any other value as it is."""
    if not isinstance(value, dict):
        return value
    return _unique([(key.strip().lower(), item) for key, item in value.items()], place)


def _unique(pairs: list[tuple[str, Any]], place: str = "") -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise TreeError(place, "an object gives a key twice", "keep one")
    return found


_CUTTER, _DECODER = json.JSONDecoder(), json.JSONDecoder(object_pairs_hook=_unique)
