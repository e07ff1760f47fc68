"""What the builder makes: a description of a phrase, in no language's grammar yet."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from treesay.compose.arguments import wrong_type
from treesay.compose.values import Value
from treesay.core._speedups import DEPREL, column
from treesay.core.errors import TreeError
from treesay.core.orthography import CaseRules
from treesay.core.settings import MAX_WORDS
from treesay.core.tree import Sentence, Tree

if TYPE_CHECKING:
    from treesay.realiser import Realiser

Kind = Literal[
    "noun",
    "name",
    "pronoun",
    "number",
    "adjective",
    "adverb",
    "verb",
    "prep",
    "coordination",
    "quotation",
    "clause",
    "relative",
    "subordinate",
    "apposition",
    "entity",
]
Tense = Literal["present", "past", "future"]

DEFAULT_CONJUNCTION, DEFAULT_RELATIVE = "and", "that"
"""The builder's names for the plain conjunction and relative pronoun, which a grammar may map."""
DEFAULT_MARKS = '""'
"""The quotation marks that stand for a language's own."""

_WORDLESS = ("clause", "relative")  # A clause's verb is one of its roles.
_LEAVES = frozenset(["noun", "name", "pronoun", "number", "adjective", "adverb", "verb"])
_MEASURED = frozenset(["kind", "parts", "roles", "value"])

Part: TypeAlias = "Phrase | str | int | float"
"""A plain string or number stands for the phrase that its place calls for."""


@dataclass(frozen=True, slots=True)
class Switches:
    """The options of a clause. All but `tense` and `end` need a language's rules."""

    tense: Tense = "present"
    perfect: bool = False
    progressive: bool = False
    modal: str | None = None
    passive: bool = False
    negated: bool = False
    question: bool = False
    imperative: bool = False
    end: str | None = None


@dataclass(frozen=True, init=False)
class Phrase:
    """A phrase from the functions of `treesay.compose`. It never changes, so it can be reused."""

    kind: Kind
    word: str = ""
    parts: tuple[Part, ...] = ()
    features: Mapping[str, str] = field(default_factory=dict)
    roles: Mapping[str, Part] = field(default_factory=dict)
    """The parts that have a name: a determiner, an owner, a subject."""
    flags: frozenset[str] = frozenset()
    switches: Switches = Switches()
    definite: bool | None = None
    """Which article a noun takes, where the language is to choose the word."""
    value: Value | None = None
    """The number, quantity, sum or date that a locale is still to put into words."""
    form: str | None = None
    """What to write for its word, in place of a form of the lemma."""
    sources: tuple["Phrase", ...] = field(default=(), compare=False)
    """The user's phrases that this one says, for `locate`."""
    has_entity: bool = field(default=False, init=False, compare=False)
    has_value: bool = field(default=False, init=False, compare=False)
    size: int = field(default=1, init=False, compare=False)
    """About the fewest words that say it. A part that is used twice counts twice."""

    def __init__(
        self,
        kind: Kind,
        word: str = "",
        parts: tuple[Part, ...] = (),
        features: Mapping[str, str] | None = None,
        roles: Mapping[str, Part] | None = None,
        flags: frozenset[str] = frozenset(),
        **others: Any,
    ) -> None:
        # A frozen dataclass's own method sets each field by a call, which takes thrice as long.
        own = vars(self)
        own["kind"], own["word"], own["parts"], own["flags"] = kind, word, parts, flags
        own["features"], own["roles"] = features or {}, roles or {}
        if parts or roles or others or kind not in _LEAVES:
            own |= others
            self._measure()

    def _measure(self) -> None:
        """Set the fields that follow from the parts."""
        size = len(self.parts) - 1 if self.kind == "coordination" else self.kind not in _WORDLESS
        has_entity, has_value = self.kind == "entity", self.value is not None
        for part in (*self.parts, *self.roles.values()):
            if isinstance(part, Phrase):
                size += part.size
                has_entity, has_value = has_entity or part.has_entity, has_value or part.has_value
            else:
                size += 1
        if size > MAX_WORDS:
            check_size(self.kind, size)
        own = vars(self)
        own["size"], own["has_entity"], own["has_value"] = int(size), has_entity, has_value

    def __hash__(self) -> int:
        return hash((self.kind, self.word))

    def __repr__(self) -> str:
        return f"<Phrase: {self.kind} {self.word!r}, size {self.size}>"

    def but(self, **changes: Any) -> "Phrase":
        """A copy with some fields changed."""
        copy = object.__new__(Phrase)
        vars(copy).update(vars(self), **changes)
        if not _MEASURED.isdisjoint(changes):
            copy._measure()
        return copy

    def with_features(self, **features: str) -> "Phrase":
        return self.but(features={**self.features, **features})

    def with_flags(self, *flags: str) -> "Phrase":
        return self.but(flags=self.flags.union(flags))

    def with_parts(self, *parts: Part) -> "Phrase":
        """A copy with more parts after its own."""
        return self.but(parts=(*self.parts, *parts))

    def with_subject(self, subject: Part) -> "Phrase":
        return self.but(roles={**self.roles, "subject": subject})

    def walk(self) -> Iterator["Phrase"]:
        """The phrase and all that are inside it, outer ones first."""
        found = [self]
        for phrase in found:
            yield phrase
            found += [p for p in (*phrase.parts, *phrase.roles.values()) if isinstance(p, Phrase)]

    def tree(self, realiser: "Realiser") -> Tree:
        """An ordinary tree, by the grammar of this model's language."""
        with building(realiser):
            language = realiser.language
            plain = language.discourse(realiser).resolved([self])[0] if self.has_entity else self
            tree: Tree = language.grammar(realiser).tree(plain)
        return tree

    def sentence(self, realiser: "Realiser") -> Sentence:
        return said_tree(self.tree(realiser), realiser)


def said_tree(tree: Tree, realiser: "Realiser") -> Sentence:
    """The sentence for a tree that a grammar has built."""
    said = realiser.sentence(tree)
    if "ccomp" not in column(tree.words, DEPREL):
        return said
    return replace(said, forms=list(_with_quoted_capitals(said, realiser.inflector.rules)))


def size_of(part: Part) -> int:
    return part.size if isinstance(part, Phrase) else 1


def check_size(place: str, size: int) -> None:
    if size > MAX_WORDS:
        fault = f"it has {size:,} words or more, and the limit is {MAX_WORDS:,}"
        raise TreeError(place, fault, "split it into sentences")


@contextmanager
def building(realiser: "Realiser") -> Iterator[None]:
    """The context in which a model's grammar runs. It recurses, so it has a limit on depth."""
    if not hasattr(realiser, "language"):
        raise wrong_type("saying a phrase or a draft", "a model from treesay.load", realiser)
    try:
        yield
    except RecursionError:
        fault = "its parts are nested too deeply"
        raise TreeError("phrase", fault, "flatten it with coordinate(...), or split it") from None


def _with_quoted_capitals(said: Sentence, rules: CaseRules) -> Iterator[str]:
    """The forms, with a capital at the start of quoted speech."""
    speech = {word.id for word in said.tree.words if word.deprel == "ccomp"}
    is_start = False
    for word, form in said.inflected():
        yield rules.initial(form, said.forms) if is_start else form
        is_start = word.head in speech and word.deprel == "punct" and form != ","
        speech -= {word.id} if word.deprel == "punct" else {word.id, word.head}
