"""Nested JSON trees: one a line, pretty-printed one after another, or in an array."""

import difflib
import re
import unicodedata
from typing import Any

from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN, Constraints, Source, Tree, Word
from treesay.core.ud import join_feats
from treesay.formats.limits import MAX_SENTENCE, check_word, check_words
from treesay.formats.text import LONG_SENTENCE, check
from treesay.formats.text.jsonstream import decode, with_lower_keys
from treesay.formats.trees import labels
from treesay.formats.trees.labels import parse_hint, split_feats
from treesay.formats.trees.rows import is_white_space

_KEYS = ("lemma", "upos", "xpos", "deprel", "feats", "children", "lin", "pin", "id", "text")
_UNWRITABLE = re.compile("[\0-\x1f\x85\u2028\u2029\ud800-\udfff]")


def parse_tree(name: str, number: int, text: str) -> Tree:
    """The tree of one JSON object, with its words numbered from 1 as they are written."""
    check(name, number, LONG_SENTENCE if len(text) > MAX_SENTENCE else "")
    root = decode(name, number, text)
    try:
        root = _node(root)
        words, constraints = _words(root)
        said = _string({"text": _one_line(root.get("text"))}, "text", "")
        tree_id = _string({"id": _one_line(root.get("id"))}, "id", "") or None
    except TreeError as error:
        raise TreeError(f"{name}:{number}", error.fault, error.remedy) from None
    source = Source(name, [number] * len(words), [f"# text = {said}"] if said else [])
    return Tree(words, constraints, tree_id, source)


def _words(root: dict[str, Any]) -> tuple[list[Word], Constraints]:
    words: list[Word] = []
    cells: list[str] = []
    hints: dict[int, int] = {}
    pins: dict[int, str] = {}
    waiting, word_id = [(root, 0, False)], 0
    while waiting:
        given, head, lost_root = waiting.pop()
        node, word_id = _node(given), word_id + 1
        if given is not root and "text" in node:
            raise TreeError("", '"text" is not on the root', 'move it, or write "pin"')
        children = (node.get("children") or [])[::-1]
        lemma, upos, xpos = node.get("lemma"), _string(node, "upos"), _string(node, "xpos")
        if isinstance(lemma, str) and is_white_space("", lemma, upos, xpos):
            waiting += [(child, head, not head) for child in children]
            continue
        waiting += [(child, word_id, False) for child in children]
        cells.append(_feats(node.get("feats") or {}))
        feats, hint = split_feats(cells[-1])
        if (hint := node.get("lin", hint)) is not None:
            hints[word_id] = _hint(hint)
        if node.get("pin") is not None:
            pins[word_id] = _string(node, "pin")
        deprel = "root" if lost_root else _string(node, "deprel", UNKNOWN if head else "root")
        words.append(Word(word_id, _string(node, "lemma", ""), upos, xpos, feats, head, deprel))
        check_words("", len(words))
    if not words:
        raise TreeError("", "the sentence has no words", "give it one that is not white space")
    return labels.standard(words, cells), Constraints(hints, pins)


def _node(node: Any) -> Any:
    if not isinstance(node, dict):
        shown = "a list" if isinstance(node, list) else repr(node)[:20]
        fault = f"expected a JSON object, found {shown}, which is not a word"
        raise TreeError("", fault, 'write {"lemma": ..., "children": [...]}')
    if not all(key in _KEYS for key in node):
        node = with_lower_keys("", node)
        for key in (key[:40] for key in node if key not in _KEYS):
            near = difflib.get_close_matches(key, _KEYS, n=1)
            remedy = f"did you mean {near[0]!r}?" if near else f"use {', '.join(_KEYS)}"
            raise TreeError("", f"unknown key {key!r}", remedy)
    if not isinstance(node.get("children") or [], list):
        raise TreeError("", '"children" is not a list', "put the dependents in [...]")
    return node


def _hint(value: Any) -> int:
    """An order hint, which other tools may have written as "+2" or 2.0."""
    if type(value) not in (int, float, str):
        raise TreeError("", '"lin" is not a whole number', 'write "lin": -1, "lin": 2 and so on')
    return parse_hint(str(value).removesuffix(".0"))


def _one_line(value: Any) -> Any:
    return " ".join(str(value).split()) if isinstance(value, str | float | bool) else value


def _string(node: dict[str, Any], key: str, default: str = UNKNOWN) -> str:
    value = node.get(key)
    if value is None:
        return default
    if type(value) not in (str, int):
        fault = f"the value of {key[:40]!r} must be a string"
        raise TreeError("", fault, "put it in quotation marks")
    if _UNWRITABLE.search(text := str(value)):
        fault = f"the value of {key[:40]!r} is not a line of text"
        raise TreeError("", fault, "give a string without tabs or line breaks")
    if key != "text":
        check_word("", text)
    return unicodedata.normalize("NFC", text).strip() or ("" if key == "pin" else default)


def _feats(given: Any) -> str:
    if isinstance(given, dict):
        if any(_UNWRITABLE.search(name) or "=" in name for name in given):
            raise TreeError("", "a feature's name is not a word", 'write {"Number": "Plur"}')
        return join_feats({name: _string(given, name, "") for name in given})
    if isinstance(given, str):
        return _string({"feats": given}, "feats")
    raise TreeError("", '"feats" is not an object', 'write "feats": {"Number": "Plur"}')
