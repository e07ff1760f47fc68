"""Reading whole sentences, with their order and forms: to train on, to score against or to edit."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from treesay.align import align
from treesay.core.errors import InputError, TreeError, warn
from treesay.core.tree import UNKNOWN, Sentence, Tree, spaced_as
from treesay.formats.text import Chunk, File, Line, Readable, with_guess
from treesay.formats.text.lines import (
    clean_lines,
    display_name,
    read_chunks,
    read_lines,
    split_lines,
)
from treesay.formats.trees import conllu, reader, sr2011
from treesay.formats.trees.blocks import cut
from treesay.formats.trees.conllu import comment, source_text
from treesay.formats.trees.reader import IN_COLUMNS, Format, cut_trees, open_trees, read_table
from treesay.formats.trees.rows import LEMMA, MISC, Table

WORDLESS = (
    "the treebank has no words, only _ in their place",
    "its README may say how to add the text, which has a licence of its own",
)
NO_LEMMAS = (
    "most words have no lemma, so their forms are kept as given, and not learned or scored",
    "fill in the LEMMA column to have them inflected",
)

_REMEDY = "give a CoNLL-U treebank with forms and heads, or trees with their sentences"
_GIVE_GOLD = "give the gold file, not the input"
_NO_TEXT = "the tree has no sentence", _GIVE_GOLD
_UNORDERED = (
    "the tree has no word forms, and no word order to learn from or score",
    f"{_REMEDY} (beside each tree, or in a file for --references)",
)
_JSON = re.compile(r'\s*(?:\[\s*)?(?:\{\s*(?:"|$)|(?<=\[)$)')
_SPACED_ROW = re.compile(r"[0-9-]+ +(?:\S+ +){4}(?:_|\S+=\S+) +(?:_|[0-9]+) +\S+ +\S+ +\S+")
# A line break is left out, since a sentence is written on one line.
_ODD_SPACE = re.compile(r"(?:^|\|)SpacesAfter=((?:\\[st]|\\u00A0|[^\S\n])+)(?:\||$)")
_SAMPLE = 200
_TEXT = re.compile(r"#\s*text\s*=(.*)", re.IGNORECASE)


def read_gold(
    file: File,
    format: Format | None = None,
    *,
    references: File | None = None,
    encoding: str | None = None,
) -> Iterator[Sentence]:
    """The gold-standard sentences of a treebank, with their order and forms.

    An unordered tree is aligned to its sentence: its own, or its line of `references`. Those
    sentences come last, with a `TreesayWarning` that says how many were discarded, and why.
    """
    name = display_name(file)
    found, chunks = open_trees(file, format, encoding)
    unordered: list[Tree] = []
    count = wordless = words = pinned = 0
    for item in _items(name, found, chunks, wants_trees=references is not None):
        if isinstance(item, TreeError):
            is_first = not (format or count or unordered or found == "conllu")
            raise with_guess(item, found) if is_first else item
        tree = item if isinstance(item, Tree) else item.tree
        if None in tree.parents:
            raise InputError(tree.place(tree.parents.index(None)), "the head is missing", _REMEDY)
        if references is None and is_wordless(item):
            wordless += 1
            continue
        words, pinned = words + len(tree.words), pinned + len(tree.constraints.forms)
        if isinstance(item, Sentence):
            count += 1
            yield item
        else:
            unordered.append(tree)
    if not words:
        raise InputError(name, *(WORDLESS if wordless else ("there are no sentences", _REMEDY)))
    if wordless:
        warn(f"{name}: sentences that have _ for every word are left out, {wordless} in all")
    if 2 * pinned > words:
        warn(f"{name}: {'; '.join(NO_LEMMAS)}")
    if unordered:
        yield from _aligned(name, unordered, references, encoding)


def is_wordless(item: Sentence | Tree) -> bool:
    """Whether underscores stand for its words, as where a treebank's licence withholds the text."""
    if isinstance(item, Sentence) and item.forms.count(UNKNOWN) < len(item.forms):
        return False
    tree = item.tree if isinstance(item, Sentence) else item
    text = source_text(tree)
    is_blank = all(w.lemma == UNKNOWN for w in tree.words) or bool(text and not text.strip("_ "))
    return is_blank and any(word.upos not in ("PUNCT", "SYM", "X") for word in tree.words)


def find_lack(file: File) -> tuple[str, str] | None:
    """`WORDLESS` or `NO_LEMMAS`, if that holds of a treebank's first sentences."""
    read = islice(read_ordered(file, "conllu"), _SAMPLE)
    sentences = [sentence for sentence in read if isinstance(sentence, Sentence)]
    if sentences and all(map(is_wordless, sentences)):
        return WORDLESS
    trees = [sentence.tree for sentence in sentences]
    pinned = sum(len(tree.constraints.forms) for tree in trees)
    return NO_LEMMAS if 2 * pinned > sum(len(tree.words) for tree in trees) else None


def _items(
    name: str, found: Format, chunks: Iterator[Chunk], wants_trees: bool
) -> Iterator[Sentence | Tree | TreeError]:
    if wants_trees or found not in IN_COLUMNS:
        yield from (item.parse() for item in cut_trees(name, found, chunks))
        return
    for block in cut(name, chunks):
        table = read_table(block, found)
        if found == "sr" and not conllu.has_original_ids(table):
            yield conllu.parse_tree(table, is_swapped=True)
            continue
        sentence = (conllu.parse_sr_sentence if found == "sr" else conllu.parse_sentence)(table)
        has_no_forms = set(sentence.forms) == {UNKNOWN} != {w.lemma for w in sentence.tree.words}
        yield sentence.tree if has_no_forms else sentence


def _aligned(
    name: str, trees: list[Tree], references: File | None, encoding: str | None
) -> Iterable[Sentence]:
    if references is None:
        texts = [_own_text(tree, *_UNORDERED) for tree in trees]
    elif len(texts := _plain_sentences(read_lines(references, encoding))) != len(trees):
        fault = f"it has {len(texts)} sentences, and {name} has {len(trees)} trees"
        raise InputError(display_name(references), fault, "give a line for each tree, in order")
    alignment = align(zip(trees, texts, strict=True))
    if not alignment.sentences:
        raise InputError(name, alignment.summary(), "check that each tree has its own sentence")
    warn(f"{name}: {alignment.summary()}")
    return alignment.sentences


def read_ordered(
    file: Readable, format: Format | None = None, *, encoding: str | None = None
) -> Iterator[Sentence | TreeError]:
    """The parsed sentences as written, with an error for each malformed one. Forms may be `_`."""
    name = display_name(file)
    found, chunks = open_trees(file, format, encoding, is_streamed=True)
    if found not in IN_COLUMNS:
        raise InputError(name, "this format has no order or forms to keep", "give CoNLL-U")
    for block in cut(name, chunks):
        try:
            table = read_table(block, found)
            yield conllu.parse_sr_sentence(table) if found == "sr" else _as_written(table)
        except TreeError as error:
            yield error


def _as_written(table: Table) -> Sentence:
    """The sentence with the white space of its `# text`, or else of its `SpacesAfter`."""
    sentence, text = conllu.parse_sentence(table), comment(table.comments, "text")
    if text:
        return spaced_as(sentence, text) if text != sentence.text else sentence
    odd = {}
    for at, i in enumerate(sentence.order[:-1]):
        if given := _ODD_SPACE.search(table.rows[i][MISC]):
            odd[at] = given[1].replace("\\s", " ").replace("\\t", "\t").replace("\\u00A0", "\xa0")
    return replace(sentence, odd_spaces=odd)


def read_reference_lines(file: File, as_text: bool, encoding: str | None = None) -> list[str]:
    """The reference sentences of a treebank, as text or as spaced words, or of plain lines."""
    name = display_name(file)
    chunks = list(read_chunks(file, encoding))
    lines = list(clean_lines(name, split_lines(name, chunks)))
    first = next((text for _, text in lines if text.strip() and text[0] != "#"), "")
    heading = lines[0][1].lower() if lines else ""
    if sr2011.START.match(first) or _JSON.match(first):
        items = cut_trees(name, "json" if _JSON.match(first) else "2011", iter(chunks))
        found = [_own_text(item.parse(), *_NO_TEXT) for item in items]
    elif (
        any(text.count("\t") >= 9 for _, text in lines[:_SAMPLE])
        or _SPACED_ROW.match(first)
        or "global.columns" in heading
    ):
        format, _ = reader.detect(name, iter(chunks), wants_lemmas=False)
        blocks = [read_table(block, format) for block in cut(name, chunks)]
        is_filled = any(b.comments or any(row[LEMMA] != UNKNOWN for row in b.rows) for b in blocks)
        if not is_filled and format == "conllu":
            fault = "column 3 is empty, as in a shared task's unordered input"
            raise InputError(name, fault, _GIVE_GOLD)
        found = [_reference(table, as_text) for table in blocks]
    else:
        found = _plain_sentences(lines)
    if found and not any(line.strip("_ ") for line in found):
        raise InputError(name, *WORDLESS)
    if not found:
        raise InputError(name, "there are no sentences", "give a treebank, or a sentence a line")
    return found


def _reference(table: Table, as_text: bool) -> str:
    is_sr = conllu.has_original_ids(table)
    sentence = conllu.parse_sr_sentence(table) if is_sr else conllu.parse_sentence(table)
    if set(sentence.forms) == {UNKNOWN} != {word.lemma for word in sentence.tree.words}:
        return _own_text(sentence.tree, *_NO_TEXT)
    if as_text:
        return source_text(sentence.tree) or sentence.text
    return " ".join(sentence.forms)


def _own_text(tree: Tree | TreeError, fault: str, remedy: str) -> str:
    if isinstance(tree, TreeError):
        raise tree
    if text := source_text(tree):
        return text
    raise InputError(tree.place(), fault, remedy)


def _plain_sentences(numbered: Iterable[Line]) -> list[str]:
    """The lines that are not blank, or in the shared tasks' layout those after `#text =`."""
    lines = [line.strip() for _, line in numbered if line.strip()]
    texts = [found[1].strip() for line in lines if (found := _TEXT.match(line))]
    return texts if texts and lines[0].startswith("#") else lines
