"""Forms that override the learned ones: the user's, a language's rules', and split words'."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from treesay.core.language import Language
from treesay.core.orthography import UNICODE, CaseRules
from treesay.core.tree import Word
from treesay.core.ud import GOESWITH, parse_feats
from treesay.inflect.tags import Tag


class Overrides:
    """The user's own forms and a language's rules, which come before the lexicon."""

    def __init__(self, language: Language, own: Iterable[Sequence[str]], rules: CaseRules) -> None:
        """Index `own`, rows of lemma, UPOS, features and form. Of two equals, the later wins."""
        self.language, self._lower = language, rules.lower
        self._own: dict[str, list[tuple[str, dict[str, str], str]]] = {}
        for lemma, upos, feats, form in own:
            self._own.setdefault(rules.lower(lemma), []).insert(0, (upos, parse_feats(feats), form))

    def own_form(self, lower: str, tag: Tag) -> str | None:
        """The user's spelling, by the row with the most features that the tag all has."""
        if lower not in self._own:
            return None
        features = parse_feats(tag.feats).items()
        fitting = [
            row for row in self._own[lower] if row[0] == tag.upos and row[1].items() <= features
        ]
        return max(fitting, key=lambda row: len(row[1]))[2] if fitting else None

    def has_own(self, lower: str, form: str) -> bool:
        """Whether the user gave this lower-case form for the lemma."""
        return any(self._lower(own) == form for _, _, own in self._own.get(lower, ()))

    def degree_word(self, lemma: str, tag: Tag) -> str | None:
        """The word that the rules put before the lemma, unless the user has a form for the tag."""
        if self.own_form(self._lower(lemma), tag):
            return None
        return self.language.degree_word(lemma, tag)


def first_pieces(words: Sequence[Word], forms: Callable[[Word], list[str]]) -> dict[int, str]:
    """What is left of each split word's form without its later pieces, by word id.

    UD gives the whole lemma to the first piece, and attaches the others to it by `goeswith`. Saying
    the whole word and then its pieces would say some of it twice.
    """
    later = defaultdict(list)
    for word in words:
        if word.deprel == GOESWITH:
            later[word.head].append(UNICODE.lower(word.lemma))
    found = {}
    for word in words:
        if word.id in later:
            rests = (_without(form, later[word.id]) for form in forms(word))
            if first := next(filter(None, rests), None):
                found[word.id] = first
    return found


def _without(form: str, pieces: list[str]) -> str | None:
    waiting = sorted(pieces, key=len, reverse=True)
    while waiting:
        last = next((piece for piece in waiting if UNICODE.lower(form).endswith(piece)), None)
        if last is None:
            return None
        waiting.remove(last)
        form = form[: -len(last)]
    return form.strip()
