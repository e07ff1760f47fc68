"""A sentence as a list of tokens that rules may move, add, drop and respell in place."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, pairwise

from treesay.core.orthography import is_punctuation
from treesay.core.tree import UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import base_relation, join_feats, parse_feats

_CLOSERS = {"(": ")", "[": "]", "{": "}", "“": "”", "‘": "’", "<": ">", '"': '"', "'": "'"}
_STOPS = frozenset(",;:.!?…")


@dataclass(eq=False)
class Token:
    """A word with its form and its arcs. A new one has the id 0."""

    form: str
    lemma: str
    upos: str
    deprel: str = UNKNOWN
    features: dict[str, str] = field(default_factory=dict)
    xpos: str = UNKNOWN
    id: int = 0
    is_glued: bool = False
    """Whether it is written on to the token before it, as a clitic or a comma is."""
    opens: bool = False
    """Whether it is a mark that is written on to the token after it, as a bracket is."""
    is_tight: bool = False
    """Whether it is a mark with no space on either side, as a dash may be, and is no hyphen."""
    head: "Token | None" = field(default=None, repr=False)
    children: list["Token"] = field(default_factory=list, repr=False)

    @classmethod
    def mark(cls, form: str, head: "Token") -> "Token":
        """A new punctuation mark, written on to the token before it."""
        return cls(form, form, "PUNCT", is_glued=True).attach(head, "punct")

    @property
    def root(self) -> "Token":
        token = self
        while token.head:
            token = token.head
        return token

    @property
    def lower(self) -> str:
        """The form in lower case, with a straight apostrophe."""
        return self.form.lower().replace("’", "'")

    @property
    def relation(self) -> str:
        return base_relation(self.deprel)

    @property
    def word(self) -> Word:
        head = self.head.id if self.head else 0
        tags = self.upos, self.xpos, join_feats(self.features)
        return Word(self.id, self.lemma, *tags, head, self.deprel)

    def attach(self, head: "Token | None", deprel: str | None = None) -> "Token":
        """Put it under another token. One that was below it first moves up, to make no cycle."""
        if head is self:
            return self
        if head and self.children and head in self.subtree():
            head.attach(self.head, self.deprel)
        if self.head:
            self.head.children.remove(self)
        if head:
            head.children.append(self)
        self.head, self.deprel = head, deprel or self.deprel
        return self

    def replace(self, head: "Token", deprel: str) -> "Token":
        """Take another token's place and its dependents, and put it under this one."""
        self.attach(head.head, head.deprel)
        for child in list(head.children):
            child.attach(self)
        head.attach(self, deprel)
        return self

    def subtree(self) -> list["Token"]:
        found = [self]
        for token in found:
            found += token.children
        return found

    def has(self, *lemmas: str) -> bool:
        """Whether a dependent has one of these lemmas."""
        return any(child.lemma.lower() in lemmas for child in self.children)


class Tokens(list[Token]):
    """A sentence's tokens in order."""

    def __init__(self, sentence: Sentence) -> None:
        words = list(sentence.inflected())
        super().__init__(
            Token(form, w.lemma, w.upos, w.deprel, parse_feats(w.feats), w.xpos, w.id)
            for w, form in words
        )
        by_id = {token.id: token for token in self}
        for token, (word, _) in zip(self, words, strict=True):
            token.attach(by_id.get(word.head or 0))
        inside = {at + i for at, (size, _) in sentence.multiwords.items() for i in range(size - 1)}
        for at, (left, right) in enumerate(pairwise(self)):
            if at in inside or not sentence.spaces[at]:
                is_stop = is_punctuation(right.form) and not _STOPS.isdisjoint(right.form)
                is_mark = is_punctuation(left.form) and not is_stop
                left.opens = is_mark and not left.is_glued
                left.is_tight = is_mark and left.form != "-" and right.form[0].isalnum()
                right.is_glued = not (left.opens or left.is_tight)
        self._written = {token.id: token.form for token in self}
        self._glued = [token for token in self if token.is_glued]
        self._ids = count(max(by_id) + 1)

    def sentence(self) -> Sentence:
        words = [token.word for token in self]
        spaces = [_are_apart(*pair) for pair in pairwise(self)]
        forms = [token.form for token in self]
        return Sentence(Tree(words), range(len(self)), forms, [*spaces, False])

    def respelled(self) -> set[int]:
        """The ids of the tokens that have another form than they had, or now stand alone."""
        freed = {t.id for t in self._glued if not t.is_glued}
        return freed | {t.id for t in self if t.form != self._written.get(t.id, t.form)}

    def of(self, head: Token, *relations: str) -> list[Token]:
        """A token's dependents with one of these relations or its subtypes, in order."""
        return sorted((t for t in head.children if t.relation in relations), key=self.index)

    def after(self, token: Token) -> Iterator[Token]:
        return (self[at] for at in range(self.index(token) + 1, len(self)))

    def next(self, token: Token) -> Token | None:
        return next(self.after(token), None)

    def previous(self, token: Token) -> Token | None:
        return self[at - 1] if (at := self.index(token)) else None

    def precedes(self, first: Token, second: Token) -> bool:
        return self.index(first) < self.index(second)

    def phrase(self, head: Token, without: Iterable[Token] = ()) -> list[Token]:
        """The unbroken run of a token's subtree, with its own brackets and quotation marks.

        Other marks at its edges are left out, since parsers differ in where they attach them.
        """
        inside = set(head.subtree()).difference(*(token.subtree() for token in without))
        ends = []
        for step in (-1, 1):
            at = end = self.index(head)
            while 0 <= at < len(self) and (self[at] in inside or _is_mark(self[at])):
                end, at = end if _is_mark(self[at]) and self[at] is not head else at, at + step
            ends.append(end)
        start, end = ends[0], ends[1] + 1
        while True:
            left, right = (self[at].form if 0 <= at < len(self) else "" for at in (start - 1, end))
            opened, closed = _unpaired(self[start:end])
            if right in opened:
                end += 1
            elif _CLOSERS.get(left) in closed:
                start -= 1
            elif _CLOSERS.get(left) == right and self[start - 1].opens:
                start, end = start - 1, end + 1
            elif right in _STOPS and end + 1 < len(self) and self[end + 1].form in opened:
                end += 2
            else:
                return self[start:end]

    def put(self, at: int, tokens: Sequence[Token]) -> None:
        """Put tokens, which may be new or be elsewhere in the sentence, before this position."""
        for token in tokens:
            token.id = token.id or next(self._ids)
        moved = set(tokens)
        before, after = ([t for t in part if t not in moved] for part in (self[:at], self[at:]))
        self[:] = [*before, *tokens, *after]

    def put_before(self, place: Token, *tokens: Token) -> None:
        self.put(self.index(place), tokens)

    def put_after(self, place: Token, *tokens: Token) -> None:
        self.put(self.index(place) + 1, tokens)

    def drop(self, *tokens: Token) -> None:
        """Take tokens out. Their other dependents go to their heads."""
        for token in tokens:
            for child in list(token.children):
                child.attach(token.head)
            token.attach(None)
            self.remove(token)


def copied(tokens: Sequence[Token]) -> dict[Token, Token]:
    """A new token for each of a phrase's, with the arcs among them."""
    copies = {
        t: replace(t, id=0, features=dict(t.features), head=None, children=[]) for t in tokens
    }
    for token, copy in copies.items():
        copy.attach(copies.get(token.head) if token.head else None)
    return copies


def text_of(tokens: Sequence[Token]) -> str:
    return tokens[0].form + "".join(" " * _are_apart(a, b) + b.form for a, b in pairwise(tokens))


def _are_apart(left: Token, right: Token) -> bool:
    return not (left.opens or left.is_tight or right.is_glued)


def _is_mark(token: Token) -> bool:
    return token.relation == "punct" and is_punctuation(token.form)


def _unpaired(tokens: Iterable[Token]) -> tuple[list[str], list[str]]:
    """The closing marks that these tokens still need, and those that they have without opening."""
    opened: list[str] = []
    closed = []
    for token in filter(_is_mark, tokens):
        if opened and token.form == opened[-1]:
            opened.pop()
        elif token.form in _CLOSERS and not (token.is_glued and token.form in "\"'"):
            opened.append(_CLOSERS[token.form])
        elif token.form in _CLOSERS.values():
            closed.append(token.form)
    return opened, closed
