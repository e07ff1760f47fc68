"""Drawing a sentence with its dependency arcs, as SVG."""

import re
import unicodedata
from html import escape

from treesay.core.errors import printable
from treesay.core.tree import ROOT, Sentence

_LETTER = 9  # In pixels, as are the others.
_GAP = 16
_LEVEL = 24
_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def to_svg(sentence: Sentence) -> str:
    """The sentence as an SVG image, in the colour of the text around it. Added words are faint."""
    words = [word for word, _ in sentence.inflected()]
    position = {i: at for at, i in enumerate(sentence.order)}
    centres, width = [], _GAP
    for word, form in sentence.inflected():
        own = max(_width(form), 0.7 * _width(word.deprel), 0.7 * _width(word.upos))
        centres.append(round(width + own / 2))
        width += round(own) + _GAP

    # An arc is one level higher than the highest that it spans.
    parents = [sentence.tree.parents[i] for i in sentence.order]
    arcs = [(position[p], at) for at, p in enumerate(parents) if p is not None and p != ROOT]
    tallest = [0] * len(words)
    levels = {}
    for head, at in sorted(arcs, key=lambda arc: abs(arc[0] - arc[1])):
        start, end = sorted((head, at))
        levels[at] = max(tallest[start:end]) + 1
        tallest[start:end] = [levels[at]] * (end - start)
    base = _LEVEL * (max(tallest) + 1) + 14

    parts = []
    for head, at in arcs:
        start, end = centres[head] + (5 if at > head else -5), centres[at]
        top = base - _LEVEL * levels[at]
        parts += [_arrow(f"M{start} {base}V{top}H{end}", end, base)]
        parts += [_text(words[at].deprel, (start + end) // 2, top - 4, 10)]
    for at, (word, form) in enumerate(sentence.inflected()):
        if parents[at] == ROOT:
            parts += [_arrow(f"M{centres[at]} 14", centres[at], base)]
            parts += [_text(word.deprel, centres[at], 10, 10)]
        parts += [
            _text(form, centres[at], base + 18, 15, word.id in sentence.tree.added),
            _text(word.upos, centres[at], base + 33, 10),
        ]
    size = f'width="{width}" height="{base + 40}" viewBox="0 0 {width} {base + 40}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" '
        f'text-anchor="middle" fill="currentColor"><title>{_safe(sentence.text)}</title>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def _width(text: str) -> int:
    return _LETTER * sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in printable(text))


def _arrow(start: str, x: int, y: int) -> str:
    line = f'<path d="{start}V{y - 5}" fill="none" stroke="currentColor"/>'
    return f'{line}<path d="M{x} {y}l-3 -6h6z"/>'


def _text(text: str, x: int, y: int, size: int, is_added: bool = False) -> str:
    style = ' class="added" font-style="italic" opacity="0.6"' * is_added
    return f'<text x="{x}" y="{y}" font-size="{size}"{style}>{_safe(text)}</text>'


def _safe(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", printable(text)))
