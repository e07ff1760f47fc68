"""The ARPA text format for back-off n-gram models."""

import math
import re
from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from treesay.core.errors import InputError, warn
from treesay.formats.text import BOM, MARK, File, Line, cleaned
from treesay.formats.text.lines import display_name, read_chunks, split_lines

_COUNT = re.compile(r"ngram\s+(\d{1,2})\s*=\s*(\d{1,18})", re.IGNORECASE)
_FIELD = re.compile(r"[^ \t]+")
_REMEDY = "export the model again"


class Section(NamedTuple):
    """The n-grams of one length. `words` holds their vocabulary numbers, end to end."""

    words: Sequence[int]
    log10_probs: Sequence[float]
    log10_backoffs: Sequence[float]


def read(file: File, encoding: str | None = None) -> tuple[list[str], list[Section]]:
    """The vocabulary and the n-grams. As in KenLM, a word may be any bytes."""
    name = display_name(file)
    numbered = split_lines(name, read_chunks(file, encoding), at_marks=False)
    lines = ((n, text.lstrip(" \t")) for n, text in numbered if text.strip())
    if not any(cleaned(name, *line).lower() == "\\data\\" for line in lines):
        raise InputError(name, "there is no \\data\\ line", "give a model in ARPA's text format")
    sizes: list[int] = []
    line = _next(name, lines)
    while (count := _COUNT.fullmatch(line[1])) and int(count[1]) == len(sizes) + 1:
        sizes.append(int(count[2]))
        line = _next(name, lines)
    if not sizes:
        raise InputError(f"{name}:{line[0]}", "expected `ngram 1=COUNT`", _REMEDY)
    numbers: dict[str, int] = {}
    sections = []
    for n, size in enumerate(sizes, 1):
        _expect(name, line, f"\\{n}-grams:")
        sections.append(_section(name, lines, n, size, numbers))
        line = _next(name, lines)
    _expect(name, line, "\\end\\")
    return _vocabulary(name, list(numbers)), sections


def _vocabulary(name: str, words: list[str]) -> list[str]:
    """The words as scored text spells them, unless the model has both spellings of one."""
    if damaged := sum(map(bool, map(MARK.search, words))):
        note = f"no text can match its words that are not UTF-8, {damaged} in all"
        warn(f"{name}: {note}; pass --encoding if it is in another encoding")
        words = [word.encode(errors="backslashreplace").decode() for word in words]
    if "<unk>" not in words:
        words = ["<unk>" if word == "<UNK>" else word for word in words]
    composed = [word if BOM in word else cleaned(name, 1, word) for word in words]
    return composed if len(set(composed)) == len(words) else words


def _section(
    name: str, lines: Iterator[Line], n: int, size: int, numbers: dict[str, int]
) -> Section:
    words, probs, backoffs = array("i"), array("f"), array("f")
    for _ in range(size):
        number, text = _next(name, lines)
        prob, *rest = _FIELD.findall(text)
        try:
            probs.append(float(prob))
            backoffs.append(float(rest[n]) if len(rest) > n else 0.0)
            if not (n <= len(rest) <= n + 1 and probs[-1] <= 0 and math.isfinite(backoffs[-1])):
                raise ValueError(text)
            if n == 1:
                numbers.setdefault(rest[0], len(numbers))
            words.extend([numbers[word] for word in rest[:n]])
        except ValueError:
            fault = f"expected one of {size} {n}-grams, found {text[:40]!r}"
            raise InputError(f"{name}:{number}", fault, _REMEDY) from None
        except KeyError as error:
            fault = f"the word {error} is not among the unigrams"
            raise InputError(f"{name}:{number}", fault, _REMEDY) from None
    return Section(words, probs, backoffs)


def _next(name: str, lines: Iterator[Line]) -> Line:
    for line in lines:
        return line
    raise InputError(name, "the file ends before its \\end\\ line", _REMEDY)


def _expect(name: str, line: Line, wanted: str) -> None:
    if line[1].lower() != wanted:
        raise InputError(f"{name}:{line[0]}", f"expected {wanted}, found {line[1][:40]!r}", _REMEDY)


def write(vocabulary: Sequence[str], sections: Sequence[Section]) -> Iterator[str]:
    for word in vocabulary:
        if not word or re.search(r"[ \t\r\n]", word):
            raise ValueError(f"ARPA cannot hold the word {word!r}; split it at its white space")
    yield "\\data\\\n"
    for n, section in enumerate(sections, 1):
        yield f"ngram {n}={len(section.log10_probs)}\n"
    for n, (words, probs, backoffs) in enumerate(sections, 1):
        yield f"\n\\{n}-grams:\n"
        for i, (prob, backoff) in enumerate(zip(probs, backoffs, strict=True)):
            gram = " ".join([vocabulary[word] for word in words[i * n : (i + 1) * n]])
            yield f"{prob:.7g}\t{gram}" + (f"\t{backoff:.7g}\n" if n < len(sections) else "\n")
    yield "\n\\end\\\n"
