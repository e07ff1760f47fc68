"""Nested JSON trees: one a line, pretty-printed one after another, or in an array."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any

from treesay.constraints import Constraints
from treesay.errors import InputError, TreeError
from treesay.features import join_feats
from treesay.formats.columns import split_feats
from treesay.formats.lines import Line
from treesay.tree import UNKNOWN, Source, Tree, Word

_KEYS = ("lemma", "upos", "xpos", "deprel", "feats", "children", "lin", "pin", "id", "text")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\S')
_UNWRITABLE = re.compile("[\0-\x1f\x85\u2028\u2029\ud800-\udfff]")


def parse_trees(name: str, lines: Iterable[Line]) -> Iterator[Tree | TreeError]:
    for number, text in _objects(name, lines):
        try:
            yield _tree(name, number, _decode(name, number, text))
        except TreeError as error:
            yield error


def _objects(name: str, lines: Iterable[Line]) -> Iterator[Line]:
    """Each top-level object's text and first line, found without holding the whole file.

    Outside an array, an object that starts like a one-line tree goes on only over lines that are
    indented or that close it, so that one cut-off line does not swallow the rest.
    """
    depth, first, array_line = 0, 0, 0
    parts: list[str] = []
    for number, line in lines:
        if depth and not array_line and parts[0] != "{" and line[:1] not in " \t]}":
            yield first, "\n".join(parts).rstrip()
            depth = 0
        start = 0
        for token in _TOKEN.finditer(line):
            mark = token[0]
            if mark == "{":
                if depth == 0:
                    first, start, parts = number, token.start(), []
                depth += 1
            elif depth:
                if mark == "}":
                    depth -= 1
                    if depth == 0:
                        yield first, "\n".join([*parts, line[start : token.end()]])
            elif mark == ("]" if array_line else "["):
                array_line = 0 if array_line else number
            elif mark != ",":
                fault = f"expected a JSON object, found {line[token.start() :][:20]!r}"
                remedy = 'write each tree as {"lemma": ..., "children": [...]}'
                if array_line or token.start():
                    raise InputError(f"{name}:{number}", fault, remedy)
                yield number, line
                break
        if depth:
            parts.append(line[start:])
    if depth:
        yield first, "\n".join(parts)
    elif array_line:
        raise InputError(f"{name}:{array_line}", "the array never closes", "end it with ]")


def _decode(name: str, number: int, text: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            raise TreeError(f"{name}:{number}", "an object gives a key twice", "keep one")
        return found

    try:
        return json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        place = f"{name}:{number + error.lineno - 1}"
        raise TreeError(place, f"invalid JSON ({error.msg})", "correct its syntax") from None
    except (RecursionError, ValueError):
        fault = "the JSON is nested too deeply, or holds a huge number"
        raise TreeError(f"{name}:{number}", fault, "give the tree as CoNLL-U") from None


def _tree(name: str, number: int, root: Any) -> Tree:
    """Words are numbered from 1 in the order that they are written."""
    words: list[Word] = []
    hints: dict[int, int] = {}
    pins: dict[int, str] = {}
    waiting = [(root, 0)]
    try:
        while waiting:
            node, head = waiting.pop()
            _check_node(node)
            word_id = len(words) + 1
            feats, hint = split_feats(_feats(node.get("feats") or {}))
            if (hint := node.get("lin", hint)) is not None:
                hints[word_id] = hint
            if node.get("pin") is not None:
                pins[word_id] = _string(node, "pin")
            deprel = _string(node, "deprel", UNKNOWN if head else "root")
            tags = _string(node, "upos"), _string(node, "xpos"), feats
            words.append(Word(word_id, _string(node, "lemma", ""), *tags, head, deprel))
            waiting += [(child, word_id) for child in reversed(node.get("children") or [])]
            if head and "text" in node:
                raise TreeError("", '"text" is not on the root', 'move it, or write "pin"')
        text = _string(root, "text", "")
    except TreeError as error:
        raise TreeError(f"{name}:{number}", error.fault, error.remedy) from None
    tree_id = None if root.get("id") is None else " ".join(str(root["id"]).split())
    source = Source(name, [number] * len(words), [f"# text = {text}"] if text else [])
    return Tree(words, Constraints(hints, pins), tree_id, source)


def _check_node(node: Any) -> None:
    if not isinstance(node, dict):
        raise TreeError("", f"{str(node)[:20]!r} is not a word", 'write {"lemma": ...}')
    for key in node:
        if key not in _KEYS:
            near = difflib.get_close_matches(key.lower(), _KEYS, n=1)
            remedy = f"did you mean {near[0]!r}?" if near else f"use {', '.join(_KEYS)}"
            raise TreeError("", f"unknown key {key!r}", remedy)
    if not isinstance(node.get("children") or [], list):
        raise TreeError("", '"children" is not a list', "put the dependents in [...]")
    if node.get("lin") is not None and type(node["lin"]) is not int:
        raise TreeError("", '"lin" is not a whole number', 'write "lin": -1, "lin": 2 and so on')


def _string(node: dict[str, Any], key: str, default: str = UNKNOWN) -> str:
    value = node.get(key)
    if value is None:
        return default
    if type(value) not in (str, int) or _UNWRITABLE.search(str(value)):
        fault = f"the value of {key!r} is not a line of text"
        raise TreeError("", fault, "give a string without tabs or line breaks")
    return unicodedata.normalize("NFC", str(value)).strip() or ("" if key == "pin" else default)


def _feats(given: Any) -> str:
    if isinstance(given, dict):
        return join_feats({name: _string(given, name, "") for name in given})
    if isinstance(given, str):
        return _string({"feats": given}, "feats")
    raise TreeError("", '"feats" is not an object', 'write "feats": {"Number": "Plur"}')
