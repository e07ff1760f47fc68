"""The shallow input of the 2011 Surface Realisation shared task (Belz et al. 2011).

A line `sentId=N`; a node a line, `RELATION ID PARENT_ID LEMMA` and then attributes; and last the
reference sentence, if there is one. Indentation repeats what PARENT_ID says, and is not read.
"""

import re
from collections.abc import Iterable, Iterator

from treesay.core.errors import TreeError, attempt, warn
from treesay.core.tree import UNKNOWN, Source, Tree, Word
from treesay.core.ud import has_punctuation_features, join_feats
from treesay.formats.limits import MAX_SENTENCE, MAX_WORDS, check_word, check_words
from treesay.formats.text import BOM, LONG_SENTENCE, Line, check, cleaned
from treesay.formats.text.lines import group_lines
from treesay.formats.trees import labels
from treesay.schemes.penn import UPOS

START = re.compile(r"\s*sentId\s*=\s*(.*)", re.IGNORECASE)

_NODE = re.compile(r"\s*(\S+)\s+([0-9]{1,9})\s+([0-9]{1,9}|_)\s+(\S+)(.*)")
_MOST_LINES = 2 * MAX_WORDS
_VALUES = {
    "num": ("sg", "pl"),
    "tense": ("past", "pres"),
    "partic": ("past", "pres"),
    "quoted": None,
    "bracket": None,
}


def parse_trees(name: str, lines: Iterable[Line]) -> Iterator[Tree | TreeError]:
    """Each sentence's tree or error. A reference sentence is kept as the source's `# text`."""
    has_warned = False
    for block in group_lines(name, _at_headings(lines), _MOST_LINES, MAX_SENTENCE):
        tree = attempt(_tree, name, block)
        if isinstance(tree, Tree) and not has_warned and has_punctuation_features(tree):
            has_warned = True
            note = "quotation marks and brackets that are given as attributes are not written"
            warn(f"{tree.place()}: {note}; make them nodes")
        yield tree


def _at_headings(lines: Iterable[Line]) -> Iterator[Line | None]:
    for number, text in lines:
        if START.match(text := text.removeprefix(BOM)):
            yield None
        if text.strip():
            yield number, text


def _tree(name: str, block: list[Line]) -> Tree:
    if sum(len(text) for _, text in block) > MAX_SENTENCE:
        check(name, block[0][0], LONG_SENTENCE)
    check_words(f"{name}:{block[0][0]}", len(block) - 2)  # Less the heading and the reference.
    (first, heading), *rows = [(number, cleaned(name, number, text)) for number, text in block]
    if not (start := START.match(heading)):
        raise TreeError(f"{name}:{first}", "the sentence has no heading", "start it with sentId=N")
    comments = [f"# text = {rows.pop()[1].strip()}"] if rows[1:] and _is_sentence(rows) else []
    if not rows:
        raise TreeError(f"{name}:{first}", "the sentence has no words", "add their lines")
    check_words(f"{name}:{first}", len(rows))
    words = [_word(f"{name}:{number}", text) for number, text in rows]
    given = [word.deprel for word in words]
    is_own = "SROOT" in map(str.upper, given) and "SROOT" not in given
    deprels = [d.upper() for d in given] if is_own else labels.relations(given)
    words = [word._replace(deprel=deprel) for word, deprel in zip(words, deprels, strict=True)]
    source = Source(name, [number for number, _ in rows], comments)
    return Tree(words, id=start[1].strip() or None, source=source)


def _is_sentence(rows: list[Line]) -> bool:
    """Whether the last line is the reference sentence.

    That may look like a node (`In 1987 20 banks failed`), and a broken node may not; but a
    reference is made of the other lines' words.
    """
    *others, (_, last) = rows
    nodes = [found for _, text in others if (found := _NODE.fullmatch(text))]
    cells = last.split()
    node = _NODE.fullmatch(last)
    has_parent = node and node[3] in ["0", UNKNOWN, *(n[2] for n in nodes)]
    if node and has_parent and all("=" in cell or cell.upper() in UPOS for cell in node[5].split()):
        return node[2] in [n[4] for n in nodes] and node[3] in [n[4] for n in nodes]
    stems = {cell[:3].lower() for cell in cells}
    if 2 * sum(node[4][:3].lower() in stems for node in nodes) >= len(nodes) and "=" not in last:
        return True
    has_attribute = re.search(rf"\s(?:cpos|{'|'.join(_VALUES)})=", last, re.IGNORECASE)
    return not (has_attribute or last[0].isspace() or any(map(str.isdecimal, cells[1:3])))


def _word(place: str, text: str) -> Word:
    if not (node := _NODE.fullmatch(text)):
        remedy = "write RELATION ID PARENT_ID LEMMA, and keep the reference to one last line"
        raise TreeError(place, f"{text.strip()[:30]!r} is not a node", remedy)
    deprel, word_id, head, lemma, rest = node.groups()
    # Where tabs separate the columns, a lemma may have spaces in it.
    more = rest.partition("\t")[0]
    if text.strip().count("\t") >= 3 and "=" not in more and more.strip() not in UPOS:
        lemma, rest = (lemma + more).rstrip(), rest[len(more) :]
    check_word(place, lemma)
    attributes: dict[str, str] = {}
    for cell in rest.split():
        # The paper's Table 4 prints the tag bare.
        key, value = ("cpos", cell) if cell.upper() in UPOS else cell.partition("=")[::2]
        if (key := key.lower()) == "cpos":
            key, value = "CPOS", value.upper() if value.upper() in UPOS else value
        elif _VALUES.get(key):
            value = value.lower()
        if (key != "CPOS" and key not in _VALUES) or not value or "|" in value:
            remedy = f"use CPOS, {', '.join(_VALUES)}, each as name=value"
            raise TreeError(place, f"{cell[:30]!r} is not an attribute", remedy)
        if value not in (allowed := _VALUES.get(key) or (value,)):
            raise TreeError(place, f"{key} cannot be {value[:30]!r}", f"use {' or '.join(allowed)}")
        if key in attributes:
            raise TreeError(place, f"the word has {key} twice", "keep one")
        attributes[key] = value
    pos = attributes.pop("CPOS", UNKNOWN)
    parent = None if head == UNKNOWN else int(head)
    tags = UPOS.get(pos, UNKNOWN), pos, join_feats(attributes)
    return Word(int(word_id), lemma, *tags, parent, deprel)
