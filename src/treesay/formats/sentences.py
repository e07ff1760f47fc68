"""Plain reference sentences, one a line."""

import re
from collections.abc import Iterable

from treesay.formats.lines import Line

_TEXT = re.compile(r"#\s*text\s*=(.*)", re.IGNORECASE)


def plain_sentences(numbered: Iterable[Line]) -> list[str]:
    """Blank lines are skipped. In the shared tasks' layout, the sentences follow `#text =`."""
    lines = [line.strip() for _, line in numbered if line.strip()]
    texts = [found[1].strip() for line in lines if (found := _TEXT.match(line))]
    return texts if texts and lines[0].startswith("#") else lines
