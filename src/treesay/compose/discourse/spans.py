"""Where each given phrase landed in a text, and that text as HTML."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from treesay.compose.arguments import check_flag, wrong_type
from treesay.compose.discourse.entities import DESCRIPTION
from treesay.compose.discourse.paragraphs import Paragraph
from treesay.compose.phrase import Part, Phrase, building, said_tree
from treesay.core.errors import TreeError, saying
from treesay.core.tree import Sentence

if TYPE_CHECKING:
    from treesay.realiser import Realiser

Element: TypeAlias = str | tuple[str, Mapping[str, object]]
"""An HTML tag's name, alone or with its attributes."""

_NAME = re.compile("[A-Za-z][A-Za-z0-9-]*")
# The text inside these is code, or is not read as HTML, so escaping would not keep it text.
_RAW_ELEMENTS = ("script", "style")


class Span(NamedTuple):
    """A stretch of a text, `text[start:end]`, that says a given phrase."""

    start: int
    end: int
    phrase: Phrase | str
    is_pronoun: bool
    """Whether it is a pronoun that stands for the phrase."""


@dataclass(frozen=True, slots=True)
class LocatedText:
    """What `locate` returns."""

    text: str
    spans: tuple[Span, ...]
    """In the order of the text. Of two that start together, the outer one is first."""

    def __str__(self) -> str:
        return self.text

    def find(self, phrase: Phrase | str) -> list[Span]:
        """The spans of a phrase, and of any that is equal to it."""
        return [span for span in self.spans if span.phrase == _checked("find", phrase)]

    def html(
        self, elements: Mapping[Phrase | str, Element] | None = None, *, pronouns: bool = False
    ) -> str:
        """The escaped text, with each of these phrases inside its element: `{club: "b"}`.

        Attributes are escaped too: `("a", {"href": url})`. With `pronouns`, those are marked also.
        """
        if not isinstance(elements, Mapping | None):
            raise wrong_type("html", "a dict from phrases to tags", elements)
        tags = {_checked("html", key): _tags(value) for key, value in (elements or {}).items()}
        is_all = check_flag("pronouns=", pronouns)
        marked = [s for s in self.spans if s.phrase in tags and (is_all or not s.is_pronoun)]
        edges = sorted({0, len(self.text), *(at for span in marked for at in span[:2])})
        pieces: list[str] = []
        opened: list[Span] = []
        for start, end in pairwise([*edges, edges[-1]]):
            around = [span for span in marked if span.start <= start < span.end]
            while opened != around[: len(opened)]:
                pieces.append(tags[opened.pop().phrase][1])
            pieces += [tags[span.phrase][0] for span in around[len(opened) :]]
            pieces.append(escape(self.text[start:end]))
            opened = around
        return "".join(pieces)


def locate(model: "Realiser", what: Phrase | Paragraph, *, strict: bool = False) -> LocatedText:
    """The text that `model.say` gives, with the spans of the phrases that it was made of."""
    if not isinstance(what, Phrase | Paragraph):
        raise wrong_type("locate", "a model, and then a phrase or a paragraph", what)
    given = what if isinstance(what, Paragraph) else Paragraph((what,))
    texts: list[str] = []
    spans: list[Span] = []
    start = 0
    with saying(strict), building(model):
        strings = {s for part in given.parts for s in _strings(part)}
        marked = Paragraph(tuple(map(_marked, given.parts)), given.aggregate)
        for phrase in marked.planned(model):
            tree, traces = model.language.grammar(model).traced(phrase)
            sentence = said_tree(tree, model)
            spans += _spans(sentence, traces, strings, start)
            texts.append(sentence.text)
            start += len(texts[-1]) + 1
    return LocatedText(" ".join(texts), tuple(spans))


def _marked(phrase: Phrase) -> Phrase:
    """A copy in which each phrase has itself as its source, which later copies then keep."""

    def marked(part: Part) -> Part:
        return _marked(part) if isinstance(part, Phrase) else part

    roles = {role: marked(part) for role, part in phrase.roles.items()}
    return phrase.but(parts=tuple(map(marked, phrase.parts)), roles=roles, sources=(phrase,))


def _strings(phrase: Phrase) -> Iterator[str]:
    for inner in phrase.walk():
        yield from (part for part in (*inner.parts, *inner.roles.values()) if isinstance(part, str))


def _spans(
    sentence: Sentence, traces: Sequence[tuple[Phrase, list[int]]], strings: set[str], start: int
) -> list[Span]:
    """One sentence's spans. A phrase whose words are apart has several."""
    offsets = list(_offsets(sentence, start))
    words = [word for word, _ in sentence.inflected()]
    descriptions = [set(ids) for said, ids in traces if DESCRIPTION in said.flags]
    found: list[Span] = []
    for said, ids in reversed(traces):
        sources = said.sources or ((said.word,) if said.word in strings and not said.parts else ())
        own = set(ids)
        is_mention = any(source.kind == "entity" for source in said.sources)
        if is_mention:
            own -= {i for inner in descriptions if inner < own for i in inner}
        for is_own, run in groupby(range(len(words)), lambda at: words[at].id in own):  # noqa: B023
            places = [at for at in run if is_own and words[at].lemma != ","]
            if not places or all(words[at].upos == "PUNCT" for at in places):
                continue
            first, last = offsets[places[0]][0], offsets[places[-1]][1]
            for source in sources:
                is_inner = (s.phrase == source and s.start <= first < s.end for s in found)
                if not any(is_inner):
                    is_pronoun = said.kind == "pronoun" and _is_replaced(source)
                    found.append(Span(first, last, source, is_pronoun))
    return sorted(found, key=lambda span: (span.start, -span.end))


def _is_replaced(source: Phrase | str) -> bool:
    return isinstance(source, Phrase) and source.kind in ("entity", "coordination")


def _offsets(sentence: Sentence, start: int) -> Iterator[tuple[int, int]]:
    """Each word's place. One that has fused with another, as in *du*, has the whole token's."""
    text, at, end = sentence.text, 0, 0
    for token, _ in sentence.written():
        size = sentence.multiwords[at].size if at in sentence.multiwords else 1
        forms, at = sentence.forms[at : at + size], at + size
        begin = text.index(token, end)
        end = begin + len(token)
        is_whole = "".join(forms).lower() == token.lower()
        for form in forms:
            yield start + begin, start + (begin + len(form) if is_whole else end)
            begin += len(form) * is_whole


def _checked(place: str, phrase: object) -> Phrase | str:
    if not isinstance(phrase, Phrase | str):
        raise wrong_type(place, "a phrase or a string that was given", phrase)
    return phrase


def _tags(element: Element) -> tuple[str, str]:
    """An element's opening and closing tags."""
    match element:
        case str(tag):
            attributes: Mapping[str, object] = {}
        case (str(tag), Mapping() as attributes):
            pass
        case _:
            raise wrong_type("html", 'a tag such as "b", or ("a", {"href": url})', element)
    for name in (tag, *attributes):
        if not (isinstance(name, str) and _NAME.fullmatch(name)):
            remedy = 'give a name such as "b", and any attributes as in ("a", {"href": url})'
            raise TreeError("html", f"{name!r:.40} is no name of a tag or an attribute", remedy)
    if tag.lower() in _RAW_ELEMENTS:
        raise TreeError("html", f"a {tag} element cannot hold text", "use another tag")
    given = {name: value for name, value in attributes.items() if value is not None}
    written = "".join(f' {name}="{escape(str(value))}"' for name, value in given.items())
    return f"<{tag}{written}>", f"</{tag}>"
