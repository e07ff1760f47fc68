"""Raw text, a sentence or a paragraph a line, tokenised or not."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from treesay.errors import InputError
from treesay.formats.lines import File, display_name, read_lines

# WikiText writes "well @-@ known" and "1 @,@ 000", and puts headings between equals signs.
_WIKITEXT_NUMBER = re.compile(r" @([.,])@ ")
_HEADING = re.compile(r"\s*= .* =$")


def read_text(file: File) -> Iterator[list[str]]:
    """Each line's words and punctuation marks."""
    found = False
    for _, line in read_lines(file):
        if not _HEADING.match(line) and (words := tokenise(line)):
            found = True
            yield words
    if not found:
        raise InputError(display_name(file), "the text is empty", "give a sentence a line")


def tokenise(line: str) -> list[str]:
    return _token_pattern().findall(_WIKITEXT_NUMBER.sub(r"\1", line).replace("@-@", "-"))


@cache
def _token_pattern() -> re.Pattern[str]:
    # Python's \w leaves out combining marks, which are letters' parts in many scripts.
    marks = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
    word = rf"[\w{marks}]+"
    return re.compile(rf"<unk>|\d+(?:[.,:]\d+)+|(?<!\S)['’]\w{{1,2}}\b|{word}(?:['’]{word})*|\S")
