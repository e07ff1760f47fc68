"""A CoNLL-U treebank as the ranker and the parsers read it: words, and whatever else it has."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from treesay.core.errors import InputError, warn
from treesay.core.tree import UNKNOWN, Sentence
from treesay.formats.text import Chunk, File, Line
from treesay.formats.text.lines import display_name, read_chunks
from treesay.formats.trees import conllu
from treesay.formats.trees.gold import WORDLESS, is_wordless
from treesay.formats.trees.reader import cut_trees


class Tagged(NamedTuple):
    """A sentence in its own order. `heads` counts words from 1, with 0 for the root."""

    words: Sequence[str]
    upos: Sequence[str] | None = None
    xpos: Sequence[str] | None = None
    heads: Sequence[int] | None = None
    deprels: Sequence[str] | None = None
    multiwords: Sequence[tuple[str, Sequence[str]]] = ()
    """Each token that is written as one but counts as several, with its words."""
    id: str | None = None
    feats: Sequence[str] | None = None


def read_tagged(file: File, encoding: str | None = None) -> Iterator[Tagged]:
    """A treebank's sentences. Tags may be `_`, and one with some head missing has no tree."""
    return _sentences(display_name(file), read_chunks(file, encoding))


def parse_tagged(name: str, lines: Iterable[Line]) -> Iterator[Tagged]:
    return _sentences(name, ((number, text + "\n") for number, text in lines))


def _sentences(name: str, chunks: Iterator[Chunk]) -> Iterator[Tagged]:
    found = has_words = False
    for item in cut_trees(name, chunks, wants_lemmas=False):
        if not conllu.has_forms(sentence := conllu.parse_sentence(item.table())):
            remedy = "give a treebank with its words in the FORM column"
            raise InputError(sentence.tree.place(), "the sentence has no word forms", remedy)
        found, has_words = True, has_words or not is_wordless(sentence)
        yield _tagged(sentence)
    if not found:
        raise InputError(name, "there are no sentences", "give a treebank in CoNLL-U")
    if not has_words:
        warn(f"{name}: {'; '.join(WORDLESS)}")


def _tagged(sentence: Sentence) -> Tagged:
    words = [word for word, _ in sentence.inflected()]
    position: dict[int | None, int] = {word.id: at for at, word in enumerate(words, 1)}
    position[0] = 0
    has_tree = None not in sentence.tree.parents
    has_tags = any(word.upos != UNKNOWN or word.xpos != UNKNOWN for word in words)
    forms = sentence.forms
    return Tagged(
        forms,
        [word.upos if word.upos != UNKNOWN else word.xpos for word in words] if has_tags else None,
        [word.xpos for word in words] if has_tags else None,
        [position[word.head] for word in words] if has_tree else None,
        [word.deprel for word in words] if has_tree else None,
        [(text, forms[at : at + size]) for at, (size, text) in sentence.multiwords.items()],
        sentence.tree.id,
        [word.feats for word in words] if has_tags else None,
    )


def write_tagged(sentence: Tagged) -> str:
    blank = [UNKNOWN] * len(sentence.words)
    columns = sentence.words, sentence.upos, sentence.xpos, sentence.heads, sentence.deprels
    rows = zip(*(column or blank for column in columns), strict=True)
    lines = [f"# sent_id = {sentence.id}"] if sentence.id else []
    lines.append("# text = " + " ".join(sentence.words))
    for number, (word, upos, xpos, head, deprel) in enumerate(rows, 1):
        lines.append(f"{number}\t{word}\t_\t{upos}\t{xpos}\t_\t{head}\t{deprel}\t_\t_")
    return "\n".join(lines) + "\n\n"
