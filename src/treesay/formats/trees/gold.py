"""Reading whole sentences, with their order and forms: to train on, to score against or to edit."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from treesay.align import align
from treesay.core.errors import InputError, TreeError, attempt, warn
from treesay.core.tree import UNKNOWN, Sentence, Tree, spaced_as
from treesay.formats.text import File, Line, Readable, cleaned, with_guess
from treesay.formats.text.lines import display_name, read_chunks, read_lines, split_lines
from treesay.formats.trees import conllu, sr2011
from treesay.formats.trees.conllu import comment, source_text
from treesay.formats.trees.reader import IN_COLUMNS, Format, Unparsed, cut_trees, read_unparsed
from treesay.formats.trees.rows import LEMMA, MISC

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
    unordered: list[Tree] = []
    wordless = words = pinned = 0
    for given in cut_trees(name, read_chunks(file, encoding), format):
        item = given.parse() if references is not None else attempt(_annotated, given, False)
        if isinstance(item, TreeError):
            raise with_guess(item, given.format) if given.is_guess else item
        tree = item if isinstance(item, Tree) else item.tree
        if None in tree.parents:
            raise InputError(tree.place(tree.parents.index(None)), "the head is missing", _REMEDY)
        if references is None and is_wordless(item):
            wordless += 1
            continue
        words, pinned = words + len(tree.words), pinned + len(tree.constraints.forms)
        if isinstance(item, Sentence):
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


def _annotated(given: Unparsed, may_be_sr: bool) -> Sentence | Tree | TreeError:
    """The sentence, or only its tree if the source gives no order or no forms.

    If it `may_be_sr`, `original_id` gives its order in a file of any format.
    """
    if given.format not in IN_COLUMNS:
        return given.parse()
    table, is_sr = given.table(), given.format == "sr"
    if (is_sr or may_be_sr) and conllu.has_original_ids(table.rows):
        sentence = conllu.parse_sr_sentence(table)
    elif is_sr:
        return given.parse()
    else:
        sentence = conllu.parse_sentence(table)
    return sentence if conllu.has_forms(sentence) else sentence.tree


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
    return (attempt(as_written, item) for item in read_unparsed(file, format, encoding=encoding))


def as_written(given: Unparsed) -> Sentence:
    """The sentence with the white space of its `# text`, or else of its `SpacesAfter`."""
    table = given.table()
    if given.format == "sr":
        return conllu.parse_sr_sentence(table)
    sentence, text = conllu.parse_sentence(table), comment(table.comments, "text")
    if text:
        return spaced_as(sentence, text) if text != sentence.text else sentence
    odd = {}
    for at, i in enumerate(sentence.order[:-1]):
        if gap := _ODD_SPACE.search(table.rows[i][MISC]):
            odd[at] = gap[1].replace("\\s", " ").replace("\\t", "\t").replace("\\u00A0", "\xa0")
    return replace(sentence, odd_spaces=odd)


def read_reference_lines(file: File, as_text: bool, encoding: str | None = None) -> list[str]:
    """The reference sentences of a treebank, as text or as spaced words, or of plain lines."""
    name = display_name(file)
    chunks = list(read_chunks(file, encoding))
    lines = [(number, cleaned(name, number, text)) for number, text in split_lines(name, chunks)]
    first = next((text for _, text in lines if text.strip() and text[0] != "#"), "")
    is_named = any("global.columns" in text.lower() for _, text in lines[:1])
    has_rows = any(text.count("\t") >= 9 for _, text in lines[:_SAMPLE])
    if is_named or has_rows or any(p.match(first) for p in (_JSON, _SPACED_ROW, sr2011.START)):
        items = list(cut_trees(name, iter(chunks), wants_lemmas=False))
        if items and items[0].format == "conllu" and not any(map(_is_filled, items)):
            fault = "column 3 is empty, as in a shared task's unordered input"
            raise InputError(name, fault, _GIVE_GOLD)
        found = [_reference(item, as_text) for item in items]
    else:
        found = _plain_sentences(lines)
    if found and not any(line.strip("_ ") for line in found):
        raise InputError(name, *WORDLESS)
    if not found:
        raise InputError(name, "there are no sentences", "give a treebank, or a sentence a line")
    return found


def _is_filled(given: Unparsed) -> bool:
    table = given.table()
    return bool(table.comments) or any(row[LEMMA] != UNKNOWN for row in table.rows)


def _reference(given: Unparsed, as_text: bool) -> str:
    if not isinstance(found := _annotated(given, may_be_sr=True), Sentence):
        return _own_text(found, "the tree has no sentence", _GIVE_GOLD)
    return (source_text(found.tree) or found.text) if as_text else " ".join(found.forms)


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
