"""Raw text, a sentence or a paragraph a line, tokenised or not."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from treesay.core.errors import InputError
from treesay.formats.text import File
from treesay.formats.text.lines import display_name, read_lines

# WikiText writes "well @-@ known" and "1 @,@ 000", and puts headings between equals signs.
_WIKITEXT_NUMBER = re.compile(r" @([.,])@ ")
_HEADING = re.compile(r"\s*= .* =$")
_TREEBANK = re.compile(r"# *(sent_id|newdoc id|global\.columns) *=|[\d-]+(\t[^\t]+){9}$")
_FINAL_MARKS = frozenset(".!?。！？؟।።")
_SHORTEST = 3


def read_text(file: File, encoding: str | None = None) -> Iterator[list[str]]:
    """Each line's words and punctuation marks."""
    return map(_token_pattern().findall, read_lines_of_text(file, encoding))


def read_lines_of_text(file: File, encoding: str | None = None) -> Iterator[str]:
    """The lines that hold text, without WikiText's headings and escapes."""
    found = False
    for number, line in read_lines(file, encoding):
        if not found and _TREEBANK.match(line):
            fault = "this is a treebank, not raw text"
            raise InputError(f"{display_name(file)}:{number}", fault, "give a sentence a line")
        if line.strip() and not _HEADING.match(line):
            found = True
            yield _unescaped(line)
    if not found:
        raise InputError(display_name(file), "the text is empty", "give a sentence a line")


def tokenise(line: str) -> list[str]:
    return _token_pattern().findall(_unescaped(line))


def split_sentences(words: list[str]) -> Iterator[list[str]]:
    """The sentences: a final mark ends one, unless it follows an initial or leaves a scrap."""
    first = 0
    for at in range(_SHORTEST, len(words) - _SHORTEST):
        is_final = words[at] in _FINAL_MARKS and (words[at] != "." or len(words[at - 1]) > 2)
        if is_final and at - first >= _SHORTEST:
            end = at + 1 + (words[at + 1] == '"' and words[first:at].count('"') % 2)
            yield words[first:end]
            first = end
    yield words[first:]


def _unescaped(line: str) -> str:
    return _WIKITEXT_NUMBER.sub(r"\1", line).replace("@-@", "-")


@cache
def _token_pattern() -> re.Pattern[str]:
    # Python's \w leaves out combining marks, which are letters' parts in many scripts.
    marks = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
    word = rf"[\w{marks}]+"
    return re.compile(rf"<unk>|\d+(?:[.,:]\d+)+|(?<!\S)['’]\w{{1,2}}\b|{word}(?:['’]{word})*|\S")
