"""Words, unordered dependency trees with the user's constraints on them, and ordered sentences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import is_
from typing import NamedTuple, NoReturn

from treesay.core._speedups import Maker, WordIndex, find_cycle, find_parents, spaced
from treesay.core.checks import MAX_WORD, check_iterable, check_word
from treesay.core.errors import TreeError
from treesay.core.words import UNKNOWN as UNKNOWN
from treesay.core.words import Constraints as Constraints
from treesay.core.words import Word as Word
from treesay.core.words import plain_constraints, plain_words

ROOT = -1


class Source(NamedTuple):
    """Where a tree was read. `lines` and `misc` run parallel to the words that were read."""

    name: str
    lines: Sequence[int]
    comments: Sequence[str] = ()
    misc: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Tree:
    """An unordered dependency tree. The order of `words` and their ids carry no information.

    It may have several roots and unknown heads. Making one checks it, and raises `TreeError`.
    Its words' fields may be as a table has them: see `plain_word`.
    """

    words: Sequence[Word]
    constraints: Constraints = field(default_factory=Constraints)
    id: str | None = None
    source: Source | None = field(default=None, repr=False, compare=False)
    added: frozenset[int] = field(default=frozenset(), repr=False, compare=False)
    """The ids of the words that `Realiser.expand` added."""
    parents: tuple[int | None, ...] = field(init=False, repr=False, compare=False)
    """Each word's head as an index into `words`: ROOT for a root, None if unknown."""

    def __post_init__(self) -> None:
        # A reader gives plain fields, and to look at each again would slow reading by a twentieth.
        if self.source is not None:
            try:
                return self._check()
            except Exception:
                pass  # It may be a changed copy of what was read. A true fault shows again below.
        check_iterable("Tree", "a list of words", self.words)
        name = self._name()
        object.__setattr__(self, "words", plain_words(tuple(self.words), name))
        object.__setattr__(self, "constraints", plain_constraints(self.constraints, name))
        return self._check()

    def with_plain_fields(self) -> "Tree":
        """The tree with its fields checked, as those of a changed copy of a read one are not."""
        plain = replace(self, source=None)
        is_same = plain.constraints is self.constraints and all(map(is_, plain.words, self.words))
        return self if is_same else replace(plain, source=self.source)

    def _check(self) -> None:
        object.__setattr__(self, "words", words := tuple(self.words))
        if not words:
            raise TreeError(self.place(), "the tree has no words", "give it at least one")
        object.__setattr__(self, "parents", parents := find_parents(words) or self._fail_a_word())
        if (at := find_cycle(parents)) is not None:
            fault = f"word {words[at].id} is its own ancestor, so the heads form a cycle"
            if ROOT in parents or None in parents:
                self._fail(at, fault, "change one of its heads")
            self._fail(at, f"the sentence has no root: {fault}", "give one word head 0")
        if (given := self.constraints).hints or given.forms or given.order:
            self._check_constraints({word.id: i for i, word in enumerate(words)})

    def place(self, word: int = 0) -> str:
        """Where to look for the word with this index, for error messages."""
        if self.source and word < min(len(self.words), len(self.source.lines)):
            return f"{self.source.name}:{self.source.lines[word]}"
        if self.source and self.source.lines and self.added:
            return self.place()
        return f"{self._name()}, word {self.words[word].id}" if self.words else self._name()

    def _name(self) -> str:
        return "tree" if self.id is None else f"tree {self.id}"

    def _fail(self, word: int, fault: str, remedy: str) -> NoReturn:
        raise TreeError(self.place(word), fault, remedy)

    def _fail_a_word(self) -> NoReturn:
        """Say why `find_parents` refused the words."""
        index = {word.id: i for i, word in enumerate(self.words)}
        for i, word in enumerate(self.words):
            if word.id < 1 or index[word.id] != i:
                remedy = "give each word its own id, and put a blank line between sentences"
                self._fail(i, f"id {word.id} is repeated or below 1", remedy)
            if not word.lemma or word.lemma.isspace():
                self._fail(i, "the lemma is empty", "give the word a lemma")
        heads = {0, None, *index}
        i, head = next((i, w.head) for i, w in enumerate(self.words) if w.head not in heads)
        fault = f"head {head} is outside this {len(self.words)}-word sentence"
        self._fail(i, fault, "use a word's id, or 0 for the root")

    def _check_constraints(self, index: dict[int, int]) -> None:
        hints, forms = self.constraints.hints, self.constraints.forms
        kept = set(self.constraints.order)
        for stray in (hints.keys() | forms.keys() | kept) - index.keys():
            self._fail(0, f"a constraint names word {stray}, which is absent", "use a word's id")
        if len(kept) < len(self.constraints.order):
            self._fail(0, "the kept order has a word twice", "list each id once")
        for word_id in self.constraints.order:
            if (head := self.words[index[word_id]].head) != 0 and head not in kept:
                fault = "the word's order is kept, but its head is unknown or is not kept"
                self._fail(index[word_id], fault, "give it a head, and keep that too")
        taken = set()
        for word_id, hint in hints.items():
            i = index[word_id]
            head = self.words[i].head
            if not head:
                self._fail(i, "a word with no head has an order hint", "remove its lin")
            if head in kept:
                self._fail(
                    i, "a hint refers to a word whose order is kept", "remove one of the two"
                )
            if type(hint) is not int:
                self._fail(i, "an order hint is not a whole number", "use lin=-1, lin=+2 and so on")
            if hint == 0:
                self._fail(i, "an order hint is zero", "use lin=-1 or lin=+1 to give a side")
            if (head, hint) in taken:
                fault = f"two dependents of word {head} have the hint lin={hint:+}"
                self._fail(i, fault, "give each its own number")
            taken.add((head, hint))
        for word_id, form in forms.items():
            if len(form) > MAX_WORD:
                check_word(self.place(index[word_id]), form)
            if not form.strip():
                self._fail(index[word_id], "a pinned form is empty", "give the form or unpin it")


# Quick constructors, which take every field in order.
new_word, new_constraints, new_source = Maker(Word), Maker(Constraints), Maker(Source)
_new_tree = Maker(Tree)


def trusted_tree(
    words: Iterable[Word],
    constraints: Constraints,
    id: str | None = None,
    source: Source | None = None,
    added: frozenset[int] = frozenset(),
) -> Tree:
    """A tree that treesay's own rules have made from checked parts, so it is not checked again."""
    if (parents := find_parents(words := tuple(words))) is None:
        return Tree(words, constraints, id, source, added)
    return _new_tree(words, constraints, id, source, added, parents)


def read_tree(
    words: Iterable[Word], constraints: Constraints, id: str | None, source: Source
) -> Tree:
    """As `Tree`, and quicker, for a reader's plain fields."""
    tree = trusted_tree(words, constraints, id, source)
    if find_cycle(tree.parents) is not None or constraints.hints or constraints.forms:
        tree._check()
    return tree


def relabelled(tree: Tree, words: Iterable[Word], constraints: Constraints | None = None) -> Tree:
    """As `dataclasses.replace`, for words that rules have changed, and several times quicker."""
    return trusted_tree(words, constraints or tree.constraints, tree.id, tree.source, tree.added)


class Dependents(WordIndex):
    """An index of some words by id (`words`) and by head. Its lists keep the words' order."""

    def subtree(self, word: Word) -> list[Word]:
        """The word and all that is below it, with each head before its dependents."""
        found = [word]
        for member in found:
            found += self.of(member)
        return found

    def path_to_root(self, word: Word) -> list[Word]:
        """The word and its ancestors, nearest first."""
        found = [word]
        while found[-1].head:
            found.append(self.words[found[-1].head])
        return found

    def conjuncts(self, word: Word) -> list[Word]:
        """The conjuncts of the coordination that the word is in, or else the word alone."""
        first = self.words.get(word.head, word) if word.deprel == "conj" else word
        return [first, *self.of(first, "conj")]

    def finite_verb(self, word: Word) -> Word | None:
        """The word's finite auxiliary or copula, or else the word if it is finite."""
        verbs = [*self.of(word, "aux", "cop"), word]
        return next((verb for verb in verbs if "VerbForm=Fin" in verb.feats), None)


def dependents_by_index(parents: Sequence[int]) -> list[list[int]]:
    """Each index's dependents, for words given as their heads' indices. The roots are at ROOT."""
    dependents: list[list[int]] = [[] for _ in range(len(parents) + 1)]
    for index, parent in enumerate(parents):
        dependents[parent].append(index)
    return dependents


def descendants(dependents: Sequence[Sequence[int]], index: int = ROOT) -> list[int]:
    """The indices below one, by `dependents_by_index`, with each head before its dependents."""
    found = list(dependents[index])
    for below in found:
        found += dependents[below]
    return found


class Multiword(NamedTuple):
    """Several words written as one token, such as French `du` for `de le`."""

    size: int
    text: str


@dataclass(frozen=True, slots=True)
class Sentence:
    """A tree put in order, with forms. All but `tree` is by position in the sentence."""

    tree: Tree
    order: Sequence[int]
    """Each position's word, as an index into `tree.words`."""
    forms: Sequence[str]
    spaces: Sequence[bool]
    """Whether a space follows. For a multiword token, its last word's entry counts."""
    multiwords: Mapping[int, Multiword] = field(default_factory=dict)
    """The multiword tokens, by the position of their first word."""
    odd_spaces: Mapping[int, str] = field(default_factory=dict)
    """What follows a word, where that is not one plain space or nothing. -1 is the start."""

    def inflected(self) -> Iterator[tuple[Word, str]]:
        """Each word with its form, in the sentence's order."""
        return zip((self.tree.words[i] for i in self.order), self.forms, strict=True)

    def written(self) -> Iterator[tuple[str, bool]]:
        """The tokens as they are written, each with whether a space follows."""
        at = 0
        while at < len(self.forms):
            size, text = self.multiwords.get(at) or (1, self.forms[at])
            at += size
            yield text, self.spaces[at - 1]

    @property
    def text(self) -> str:
        """The sentence as it is written, with its spacing and multiword tokens."""
        if self.odd_spaces:
            return self.odd_spaces.get(-1, "") + "".join(map("".join, self._with_gaps()))
        forms, spaces = self.forms, self.spaces
        if self.multiwords:
            forms, spaces = list(forms), list(spaces)
            for at, (size, text) in self.multiwords.items():
                forms[at : at + size] = [""] * (size - 1) + [text]
                spaces[at : at + size - 1] = [False] * (size - 1)
        return spaced(forms, spaces).rstrip(" ")

    def _with_gaps(self) -> Iterator[tuple[str, str]]:
        at = 0
        for text, space in self.written():
            at += self.multiwords[at].size if at in self.multiwords else 1
            yield text, self.odd_spaces.get(at - 1, " " * (space and at < len(self.forms)))


new_sentence = Maker(Sentence)


def spaced_as(sentence: Sentence, text: str) -> Sentence:
    """The sentence with this text's white space. If the text has other words, it stays as it is."""
    start = len(text) - len(text.lstrip())
    odd, spaces = {-1: text[:start]} if start else {}, list(sentence.spaces)
    at = 0
    for token, _ in sentence.written():
        at += sentence.multiwords[at].size if at in sentence.multiwords else 1
        if not text.startswith(token, start):
            return sentence
        end = start = start + len(token)
        while text[start : start + 1].isspace():
            start += 1
        gap, is_last = text[end:start], at == len(spaces)
        spaces[at - 1] = bool(gap) or (is_last and spaces[at - 1])
        if gap and (gap != " " or is_last):
            odd[at - 1] = gap
    return replace(sentence, spaces=spaces, odd_spaces=odd) if start == len(text) else sentence
