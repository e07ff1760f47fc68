"""Forms that are told, not learned: the user's own, and those of a language's rules."""

from collections.abc import Iterable, Sequence

from treesay.features import parse_feats
from treesay.inflect.tags import Tag
from treesay.language import Language
from treesay.script import CaseRules


class Advice:
    def __init__(
        self, language: Language | None, own: Iterable[Sequence[str]], rules: CaseRules
    ) -> None:
        """`own` has rows of lemma, UPOS, features and form. Of two equals, the later wins."""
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

    def helper(self, lemma: str, tag: Tag) -> str | None:
        """The word that the rules put before the lemma, unless the user has a form for the tag."""
        if self.language is None or self.own_form(self._lower(lemma), tag):
            return None
        return self.language.helper(lemma, tag)

    def form(self, lemma: str, tag: Tag, is_standard: bool) -> str | None:
        return self.language.form(lemma, tag, is_standard) if self.language else None
