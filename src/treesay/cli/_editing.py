"""What `treesay edit` reads: plain text or CoNLL-U, as sentences and the gaps between them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from treesay.compose.edit.draft import Draft, in_ud
from treesay.compose.pipelines import Parse, Pipeline
from treesay.core.errors import TreeError, attempt
from treesay.core.levels import uncapitalised
from treesay.core.orthography import UNICODE
from treesay.core.tree import Sentence, spaced_as
from treesay.formats.text import BOM, MARK, Chunk, check
from treesay.formats.text.lines import with_line_feeds
from treesay.formats.text.passages import LINE_END, Passage
from treesay.formats.trees.blocks import Block
from treesay.formats.trees.conllu import comment
from treesay.formats.trees.gold import as_written
from treesay.formats.trees.reader import Unparsed, cut_trees
from treesay.realiser import Realiser

_FIRST_LINE = re.compile(rf"(?m)^[\s{BOM}]*+([^#\s].*)")
_ROW = re.compile(r"[0-9]+(?:-[0-9]+)?\s(?:.*\t.*\t.*\t|(?:\s*\S+\s){5}\s*(?:_|[0-9]+)\s)")
_UNFINISHED = ("ADJ", "ADP", "AUX", "CCONJ", "DET", "PART", "SCONJ")


class Piece(NamedTuple):
    """A sentence, with its draft or why it has none; or else text that is only to be copied."""

    text: str
    draft: Draft | TreeError | None = None
    place: str = ""
    size: int = 0
    """How many characters of the input it stands for, if those are not its text."""


def sniffed(chunks: Iterator[Chunk]) -> tuple[bool | None, Iterator[Chunk]]:
    """Whether the first line that is no comment is a row of CoNLL-U, if any; and the chunks."""
    seen = []
    for chunk in chunks:
        seen.append(chunk)
        if first := _FIRST_LINE.search(chunk[1].replace("\r", "\n")):
            return bool(_ROW.match(first[1])), chain(seen, chunks)
    return None, iter(seen)


def conllu_pieces(name: str, chunks: Iterable[Chunk]) -> Iterator[list[Piece]]:
    """Each sentence, on a line of its own. A malformed one still has its `# text`."""
    for item in cut_trees(name, with_line_feeds(chunks), "conllu"):
        block = item.content
        assert isinstance(block, Block)
        draft = attempt(_draft, item)
        lines = (line for line in block.text.split("\n") if line.startswith("#"))
        text = draft.text if isinstance(draft, Draft) else comment(lines, "text") or ""
        yield [Piece(text, draft, f"{name}:{block.line}", len(block.text)), Piece("\n")]


def _draft(item: Unparsed) -> Draft:
    return Draft(in_ud(as_written(item)))


class TextParser(NamedTuple):
    """Parses passages with their white space made plain, which is all that parsers have seen."""

    name: str
    pipeline: Pipeline
    realiser: Realiser

    def pieces(self, passages: Sequence[Passage]) -> list[Piece]:
        prose = [passage for passage in passages if passage.is_prose and passage.text.strip()]
        texts = [" ".join(MARK.sub("\ufffd", passage.text).split()) for passage in prose]
        parses = dict(zip(prose, self.pipeline.parse(texts), strict=True))
        return [piece for one in passages for piece in self._aligned(one, parses.get(one, ()))]

    def _aligned(self, passage: Passage, parses: Iterable[Parse]) -> Iterator[Piece]:
        """A passage's sentences, in their own white space, and what lies between them."""
        line, text, end = passage.line, passage.text, 0
        places = [found.start() for found in re.finditer(r"\S", text)]
        letters, done = MARK.sub("\ufffd", "".join(text.split())), 0
        for parsed, draft in parses:
            if not (own := "".join(parsed.split())) or (first := letters.find(own, done)) < 0:
                continue
            start, done = places[first], first + len(own)
            yield Piece(text[end:start])
            line += len(LINE_END.findall(text, end, start))
            end = places[done - 1] + 1
            yield from self._sentence(Passage(line, text[start:end]), draft)
            line += len(LINE_END.findall(text, start, end))
        yield Piece(text[end:])

    def _sentence(self, passage: Passage, draft: Draft | TreeError) -> list[Piece]:
        line, text, _ = passage
        draft = attempt(check, self.name, line, text) or draft
        if isinstance(draft, Draft):
            sentence = spaced_as(draft.sentence(self.realiser), text)
            if sentence.text != text:
                draft = TreeError("parser", "the parser changed its words", "use another")
            elif cut := _second_start(sentence):
                later = line + len(LINE_END.findall(text, 0, cut))
                return self.pieces([Passage(line, text[:cut]), Passage(later, text[cut:])])
            else:
                draft = Draft(sentence)
        return [Piece(text, draft, f"{self.name}:{line}")]


def _second_start(sentence: Sentence) -> int:
    """Where a line starts a sentence though the last had no stop, as after a heading; or 0."""
    end, text = 0, sentence.text
    for at, ((word, form), (other, following)) in enumerate(pairwise(sentence.inflected())):
        end = max(end, text.find(form, end) + len(form))
        is_new_line = LINE_END.search(sentence.odd_spaces.get(at, ""))
        has_capital = other.upos != "ADJ" and uncapitalised(other, following, UNICODE) != following
        if is_new_line and has_capital and word.upos not in _UNFINISHED and form != ",":
            return end if text[end].isspace() else 0
    return 0
