"""A well-formed sentence as tokens, from which changed copies are spelled out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from treesay.core.levels import uncapitalised
from treesay.core.orthography import CaseRules, first_word, is_punctuation
from treesay.core.tree import Dependents, Sentence, Word
from treesay.realiser import Realiser


class Token(NamedTuple):
    form: str
    """As it is written inside a sentence."""
    space: bool = True
    joined: tuple[str, tuple[str, ...]] | None = None
    """The multiword token that it starts, with that token's words: *du*, with *de* and *le*."""


Tokens = list[Token]


class Original:
    """Words in their order, with a token for each."""

    def __init__(
        self, words: Sequence[Word], tokens: Tokens, rules: CaseRules, has_capital: bool
    ) -> None:
        self.words, self.tokens, self.rules, self.has_capital = words, tokens, rules, has_capital
        self.tree = Dependents(words)
        self.at: Mapping[int, int] = {word.id: at for at, word in enumerate(words)}

    @classmethod
    def of(cls, gold: Sentence, realiser: Realiser) -> Self:
        rules, words = realiser.inflector.rules, [word for word, _ in gold.inflected()]
        forms, spaces = list(gold.forms), [*gold.spaces[:-1], True]
        first = first_word(forms) or 0
        has_capital = forms[first][:1].isupper()
        forms[first] = uncapitalised(words[first], forms[first], rules)
        tokens = list(map(Token, forms, spaces))
        for at, (size, text) in gold.multiwords.items():
            is_fused = "".join(gold.forms[at : at + size]) != text
            for inner in range(at, at + size - 1):
                tokens[inner] = Token(forms[inner], is_fused)
            if is_fused:
                tokens[at] = Token(forms[at], True, (text, tuple(forms[at : at + size])))
        return cls(words, tokens, rules, has_capital)

    def form(self, word: Word) -> str:
        return self.rules.lower(self.tokens[self.at[word.id]].form)

    def span(self, word: Word) -> tuple[int, int]:
        """Where the word's phrase starts and ends."""
        places = [self.at[below.id] for below in self.tree.subtree(word)]
        return min(places), max(places) + 1

    def with_form(self, word: Word, form: str) -> Tokens:
        at, tokens = self.at[word.id], self.tokens.copy()
        tokens[at] = Token(form, tokens[at].space)
        if at and tokens[at - 1].form[-1].isalnum():  # The old form may have been a clitic.
            tokens[at - 1] = tokens[at - 1]._replace(space=True)
        return tokens

    def spliced(self, start: int, end: int, forms: Sequence[str] = ()) -> Tokens:
        """The tokens, with these forms in place of those from `start` to `end`."""
        before = self.tokens[:start]
        added = list(map(Token, forms))
        if before and not (is_punctuation(before[-1].form) and end == start):
            before[-1] = before[-1]._replace(space=True)
        if end and (last := added or before):
            last[-1] = last[-1]._replace(space=self.tokens[end - 1].space)
        return before + added + self.tokens[end:]

    def text(self, tokens: Tokens) -> str:
        plain = tuple(token.form for token in tokens)
        forms = list(plain)
        if self.has_capital and (first := first_word(forms)) is not None:
            forms[first] = self.rules.initial(forms[first], forms)
        pieces, at = [], 0
        while at < len(tokens):
            text, parts = tokens[at].joined or ("", ())
            if parts and plain[at : at + len(parts)] == parts:
                text = self.rules.copy_capitals(forms[at], self.rules.lower(text))
                at += len(parts)
            else:
                text, at = forms[at], at + 1
            pieces.append(text + " " * tokens[at - 1].space)
        return "".join(pieces).strip()
