"""What neighbouring words do to each other: elision, euphony, contraction and enclisis.

A language gives tables. `alternate` applies them to the forms, and `join` to the gaps between.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress, count, pairwise
from typing import ClassVar, NamedTuple

from treesay.core.orthography import is_punctuation
from treesay.core.tree import Multiword, Sentence, Tree, Word
from treesay.core.ud import base_relation, parse_feats
from treesay.lang.romance.tables import GAP, Words

_QUOTATION_MARKS = frozenset("\"«»“”‘’'")
_OPENING, _CLOSING = frozenset("([¿¡«“‘"), frozenset(",.…)]?!:;»”’")
_VERBS = ("VERB", "AUX")


class Alternation(NamedTuple):
    """A word's plain form, and the forms that take its place. The first variant that fits is used.

    A variant's key lists conditions, which must all hold: a sound from `Spelling.sounds` or a UPOS,
    for the next word; or `attributive` (before a noun, which is `singular` or `plural`),
    `enclitic`, `last` (of the enclitics) or `graded`, for the word itself.
    """

    upos: str
    """One or several."""
    plain: str
    variants: Mapping[str, str]
    gender: str = ""
    """It tells apart two rows that share a form. A preference holds only for that gender."""


class Spelling:
    """The rules of a language's spelling that reach beyond one word."""

    sounds: ClassVar[Mapping[str, str]] = {}
    """Patterns for the start of a form in lower case."""
    unsure: ClassVar[str] = r"[A-Z]{2}"
    """A pattern for forms whose spelling hides their sound. There the model's choice stands."""
    alternations: ClassVar[Sequence[Alternation]] = ()
    """Those that are obligatory. A variant that is out of its place is also undone."""
    preferences: ClassVar[Sequence[Alternation]] = ()
    """Those that only standard trees get, and that are never undone."""
    contractions: ClassVar[Mapping[str, str]]
    """The token for each pair of forms."""
    subject_clitics: ClassVar[Words] = frozenset()
    """The subject pronouns that lean on a verb before them."""
    bound_forms: ClassVar[Mapping[str, str]] = {}
    """The forms that pronouns have only after a verb, each with the plain one."""
    truncated: ClassVar[Words] = frozenset()
    """The preferred variants that are cut short, and have no apostrophe to show it."""
    spaced_marks: ClassVar[Words] = frozenset()
    """The punctuation marks that have a space on both sides."""

    def __init__(self, clitics: Words, gender_of: Callable[[str], str | None]) -> None:
        self._gender_of = gender_of
        self._rows: dict[str, list[Alternation]] = {}
        for row in self.alternations:
            for form in {row.plain, *row.variants.values()}:
                self._rows.setdefault(form, []).append(row)
        self._preferred = {
            (u, row.plain): row for row in self.preferences for u in row.upos.split()
        }
        rows = [row for row in (*self.alternations, *self.preferences) if row.plain in clitics]
        self.clitics = clitics | {form for row in rows for form in row.variants.values()}
        self._elided = {
            form
            for row in (*self.alternations, *self.preferences)
            for form in row.variants.values()
        }
        self._contracting = frozenset(pair.split()[0] for pair in self.contractions)
        self._sounds_of = lru_cache(1 << 14)(self._find_sounds)

    def plain(self, form: str, upos: str) -> str:
        """The form that a variant stands for, as far as that shows without its neighbours."""
        form = form.replace("’", "'")
        rows = [row for row in self._rows.get(form, ()) if upos in row.upos]
        # Of the preferred variants, only these are no other word's plain form.
        if not rows and (form[-1] == "'" or upos in ("ADP", "CCONJ") or form in self.truncated):
            rows = [r for r in self.preferences if upos in r.upos and form in r.variants.values()]
        return form if not rows or any(row.plain == form for row in rows) else rows[0].plain

    def unbound(self, enclitic: str) -> str:
        """The plain form of a pronoun that is written on to a verb."""
        return self.bound_forms.get(enclitic, enclitic)

    def is_enclitic(self, host: Word, pronoun: Word, form: str) -> bool:
        """Whether a pronoun leans on the verb of its own clause that comes just before it."""
        return form in self.clitics and (
            "VerbForm=Fin" not in host.feats or "Mood=Imp" in host.feats
        )

    def fused(self, host: Word, verb: str, clitics: Sequence[str]) -> str | None:
        """The token for a verb and its enclitics, or None if they stay tokens of their own."""
        return None

    def alternate(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> list[str]:
        """The forms, each in the variant that its neighbours call for."""
        words, mended = [tree.words[i] for i in order], list(forms)
        is_standard, hosts = tree.constraints.standard, self.hosts(words, forms)
        if is_standard:
            for at, word in enumerate(words):
                row = self._preferred.get((word.upos, mended[at]))
                if row and row.gender in word.feats:
                    mended[at] = _variant(row, self._context(words, mended, hosts, at))
        for at in compress(count(), map(self._rows.__contains__, mended)):
            word, form = words[at], mended[at]
            rows = [row for row in self._rows[form] if word.upos in row.upos]
            is_unsure = "unsure" in self._sounds_of("".join(mended[at + 1 : at + 2]))
            # In a standard tree, a pin gives only the plain form.
            if not rows or (not is_standard and (is_unsure or word.id in tree.constraints.forms)):
                continue
            context = self._context(words, mended, hosts, at)
            if len(rows) > 1:
                rows = self._of_gender(rows, tree, order[at], form, context)
            mended[at] = _variant(rows[0], context)
        return mended

    def join(self, sentence: Sentence) -> Sentence:
        """The sentence with its contractions, its enclitics and the spaces that spelling fixes."""
        words, forms = [sentence.tree.words[i] for i in sentence.order], sentence.forms
        is_standard = sentence.tree.constraints.standard
        tokens = {} if is_standard else dict(sentence.multiwords)
        spaces = list(self._spaces(sentence, words) if is_standard else sentence.spaces)
        for start, token in self._tokens(words, forms):
            inside = range(start, start + token.size)
            tokens = {
                at: own for at, own in tokens.items() if at > inside[-1] or at + own.size <= start
            }
            if token.text:
                is_capital = forms[start][0].isupper()
                text = token.text[0].upper() + token.text[1:] if is_capital else token.text
                tokens[start] = Multiword(token.size, text)
        for at, (form, following) in enumerate(pairwise(forms)):
            is_elided = form[-1] == "'" and form.lower().lstrip("-") in self._elided
            if is_elided or (following[0] == "-" and words[at + 1].upos == "PRON"):
                spaces[at] = False
            elif following in self.spaced_marks and words[at + 1].id in sentence.tree.added:
                spaces[at] = True
        return replace(sentence, spaces=spaces, multiwords=tokens)

    def hosts(self, words: Sequence[Word], forms: Sequence[str]) -> dict[int, int]:
        """For the position of each enclitic, that of its verb."""
        found: dict[int, int] = {}
        for at, word in enumerate(words):
            if word.upos == "PRON" and at:
                host = words[start := found.get(at - 1, at - 1)]
                is_auxiliary = base_relation(host.deprel) in ("aux", "cop")
                is_own = word.head == (host.head if is_auxiliary else host.id)
                is_own = is_own and host.upos in _VERBS and self.is_enclitic(host, word, forms[at])
                if is_own and all(other.head != word.id for other in words):
                    found[at] = start
        return found

    def _find_sounds(self, form: str) -> frozenset[str]:
        found = {name for name, start in self.sounds.items() if re.match(start, form.lower())}
        return frozenset(found | {"unsure"} if re.match(self.unsure, form) else found)

    def _context(
        self, words: Sequence[Word], forms: Sequence[str], hosts: Mapping[int, int], at: int
    ) -> set[str]:
        """The conditions that hold for the word at a position."""
        word, context = words[at], set()
        after = next((i for i in range(at + 1, len(forms)) if forms[i] not in _QUOTATION_MARKS), 0)
        if at in hosts:
            context |= {"enclitic"} if at + 1 in hosts else {"enclitic", "last"}
        if after and "last" not in context:
            context |= {words[after].upos, *self._sounds_of(forms[after])}
        if base_relation(word.deprel) in ("amod", "det", "nummod") and after:
            noun = next((other for other in words[after:] if other.id == word.head), None)
            if noun and words[after].upos not in ("CCONJ", "PUNCT"):
                context |= {"attributive", "plural" if "Number=Plur" in noun.feats else "singular"}
        if at and words[at - 1].head == word.id and words[at - 1].upos == "ADV":
            context.add("graded")
        return context

    def _of_gender(
        self, rows: list[Alternation], tree: Tree, index: int, form: str, context: set[str]
    ) -> list[Alternation]:
        """The rows that a form may belong to, by its gender, or else by what it is now."""
        word, parent = tree.words[index], tree.parents[index]
        noun = tree.words[parent] if word.upos != "PRON" and parent not in (None, -1) else word
        gender = (parse_feats(noun.feats) | parse_feats(word.feats)).get("Gender")
        if not gender and (fitting := [row for row in rows if _variant(row, context) == form]):
            return fitting
        gender = gender or (self._gender_of(noun.lemma) if noun.upos == "NOUN" else None)
        return [row for row in rows if row.gender == gender] or rows

    def _tokens(
        self, words: Sequence[Word], forms: Sequence[str]
    ) -> Iterator[tuple[int, Multiword]]:
        """The multiword tokens. One with no text marks words that must not be contracted."""
        hosts = self.hosts(words, forms)
        for at, form in enumerate(forms[:-1]):
            if form.lower() in self._contracting and at not in hosts and words[at].deprel != "mark":
                text = self.contractions.get(f"{form.lower()} {forms[at + 1]}")
                first, second = words[at : at + 2]
                is_clitic = second.upos == "PRON" and forms[at + 1] in self.clitics
                if text and first.upos == "ADP":
                    is_object = is_clitic and second.deprel in ("obj", "iobj")
                    yield at, Multiword(2, "" if is_object and "Dem" not in second.feats else text)
                elif text and first.upos == "PRON" and is_clitic:
                    yield at, Multiword(2, text)
        for start, end in {start: at + 1 for at, start in hosts.items()}.items():
            if text := self.fused(words[start], forms[start].lower(), forms[start + 1 : end]):
                yield start, Multiword(end - start, text)

    def _spaces(self, sentence: Sentence, words: Sequence[Word]) -> Iterator[bool]:
        """The spaces of standard text. Where a word has a mark at its edge, the model's stands."""
        place = {word.id: at for at, word in enumerate(words)}
        opens, closes = set[int](), set[int]()
        for at, form in enumerate(sentence.forms):
            if form in _OPENING or form in _CLOSING or form == '"':
                is_before = at < place.get(words[at].head or 0, 0)
                (opens if form in _OPENING or (form == '"' and is_before) else closes).add(at)
        for at, (left, right) in enumerate(pairwise(sentence.forms)):
            if at in opens or at + 1 in closes:
                yield (left if at in opens else right) in self.spaced_marks
            elif at in closes or at + 1 in opens or not (_is_bound(left) or _is_bound(right)):
                yield True
            else:
                yield sentence.spaces[at]
        yield sentence.spaces[-1]


def contraction_table(text: str) -> dict[str, str]:
    """The token for each pair, from a grid with first words down and second words across."""
    (_, *seconds), *rows = (line.split() for line in text.strip().splitlines())
    return {
        f"{first} {second}": token
        for first, *tokens in rows
        for second, token in zip(seconds, tokens, strict=True)
        if token != GAP
    }


def _variant(row: Alternation, context: set[str]) -> str:
    fitting = (form for key, form in row.variants.items() if context.issuperset(key.split()))
    return next(fitting, row.plain)


def _is_bound(form: str) -> bool:
    """Whether a form may be written on to its neighbour, as a mark or a hyphenated affix is."""
    return is_punctuation(form) or (form[-1] in "-’") or (form[0] == "-" and form[1].isalpha())
