"""Splitting a raw sentence as the training data splits its own. Tokenised text passes through."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from treesay.core import State
from treesay.formats.resources.tagged import Tagged

# Han, kana, Thai, Lao, Burmese and Khmer are written without spaces.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_INNER_PUNCTUATION = re.compile(r"(--+|\.\.+|[…—–()\[\]\"“”]|(?<=[^\W\d]{2})[,;!?](?=[^\W\d]))")
_HYPHEN = re.compile(r"(?<=\w)(-)(?=\w)")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_MAX_WORD = 8
_MAX_CHUNK = 120


def fold(word: str) -> str:
    """A word as the models see it: in lower case, with straight quotation marks."""
    folded = word.lower() if word.isascii() else word.lower().translate(_STRAIGHT)
    return "<unk>" if folded in ("<s>", "</s>") else folded


class Tokeniser:
    def __init__(self, state: State) -> None:
        self._whole = frozenset(state["whole"])
        self._multiwords: dict[str, list[str]] = state["multiwords"]
        if any(len(words) > _MAX_CHUNK for words in self._multiwords.values()):
            raise ValueError("a token stands for too many words")
        self._prefixes, self._suffixes = state["prefixes"], state["suffixes"]
        self._splits_hyphens = state["splits_hyphens"]
        self._split = lru_cache(1 << 16)(self._split_chunk)

    def __call__(self, text: str) -> list[str]:
        chunks = unicodedata.normalize("NFC", text).split()
        return [token for chunk in chunks for token in self._split(chunk)]

    def _split_chunk(self, chunk: str) -> Sequence[str]:
        word = fold(chunk)
        if word in self._multiwords:
            first, *rest = self._multiwords[word]
            return [first if chunk[0].islower() else first.capitalize(), *rest]
        if word in self._whole or word == "<unk>" or not 1 < len(chunk) < _MAX_CHUNK:
            return self._segment(chunk) if len(chunk) >= _MAX_CHUNK else [chunk]
        if pieces := self._cut(chunk, word):
            return [token for piece in pieces if piece for token in self._split(piece)]
        return self._segment(chunk)

    def _cut(self, chunk: str, word: str) -> list[str] | None:
        """The pieces from the first cut that applies: outer punctuation, clitics, then inner."""
        if not chunk.strip(chunk[0]):
            return None
        if _is_punctuation(chunk[-1]):
            rest = chunk.rstrip(".") if chunk[-1] == "." else chunk[:-1]
            return [rest, chunk[len(rest) :]]
        if _is_punctuation(chunk[0]):
            return [chunk[0], chunk[1:]]
        for suffix in self._suffixes:
            if word.endswith(suffix) and len(suffix) < len(chunk):
                return [chunk[: -len(suffix)], chunk[-len(suffix) :]]
        for prefix in self._prefixes:
            if word.startswith(prefix) and len(prefix) < len(chunk):
                return [chunk[: len(prefix)], chunk[len(prefix) :]]
        pieces = _INNER_PUNCTUATION.split(chunk)
        if len(pieces) == 1 and self._splits_hyphens and not re.search(r"[@/]|\d-\d", chunk):
            pieces = _HYPHEN.split(chunk)
        return pieces if len(pieces) > 1 else None

    def _segment(self, chunk: str) -> list[str]:
        """The words of a script without spaces, by longest match, or else single characters."""
        if not _UNSPACED.search(chunk):
            return [chunk]
        words, at = [], 0
        while at < len(chunk):
            ends = range(min(len(chunk), at + _MAX_WORD), at, -1)
            end = next((end for end in ends if fold(chunk[at:end]) in self._whole), at + 1)
            while end < len(chunk) and (chunk[at : end + 1].isascii() and chunk[end].isalnum()):
                end += 1
            words.append(chunk[at:end])
            at = end
        return words


def learn_tokeniser(sentences: Iterable[Tagged], vocabulary: Iterable[str] = ()) -> State:
    """Learn from tagged sentences, and from the vocabulary of a ready-made language model."""
    words: Counter[str] = Counter()
    splits: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    inner_hyphens = 0
    for sentence in sentences:
        forms = [fold(word) for word in sentence.words]
        words.update(forms)
        inner_hyphens += forms[1:-1].count("-")
        for text, parts in sentence.multiwords:
            splits[fold(text)][tuple(map(fold, parts))] += 1
    known = {*words, *map(fold, vocabulary)}
    # Clitics, such as "n't" and "l'", are cut off hosts that were never seen.
    clitics = [w for w, n in words.items() if n >= 5 and "'" in w and 1 < len(w) <= 4]
    clitics = sorted((w for w in clitics if w.strip("'").replace("'", "").isalpha()), key=len)[::-1]
    enclitics = {parts[-1] for counts in splits.values() for parts in counts}
    # One with its apostrophe inside shows itself by seldom being left on the end of another word.
    enclitics |= {
        w
        for w in clitics
        if len(w) == 3 and w[1] == "'"
        if sum(n for other, n in words.items() if other.endswith(w)) < 1.2 * words[w]
    }
    hyphenated = sum(words[w] or 1 for w in known if _HYPHEN.search(w) and not w[0].isdigit())
    return {
        "whole": sorted(w for w in known if not w.isalnum() or _UNSPACED.search(w)),
        "multiwords": {
            text: list(counts.most_common(1)[0][0])
            for text, counts in sorted(splits.items())
            if counts.total() > words[text]
        },
        "prefixes": [w for w in clitics if w.endswith("'")],
        "suffixes": [w for w in clitics if w[0] == "'" or w in enclitics],
        "splits_hyphens": inner_hyphens >= hyphenated,
    }


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"
