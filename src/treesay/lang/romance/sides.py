"""The side of its noun that an adjective takes, counted in text."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from treesay.core import State
from treesay.core.tree import Sentence
from treesay.lang.romance.spelling import Spelling
from treesay.lang.romance.tables import Nouns

_WORD = re.compile(r"\w+(?:-\w+)*['’]?|\S")
_USES_OF_A_PAIR = 3  # With this many, a pair has a side of its own: *la semaine prochaine*.
_PRIOR_AFTER = 3  # In nouns. It keeps a rare adjective after its noun.


class AdjectiveSides:
    """How often adjectives precede their nouns. The state is what `count_sides` gave."""

    def __init__(self, state: State) -> None:
        self._counts: dict[str, list[int]] = state

    def share_before(self, adjective: Collection[str], noun: Collection[str]) -> float:
        """The share of uses that precede this noun, or else any. Each word is all of its forms."""
        before, after = self._total(f"{form} {other}" for form in adjective for other in noun)
        if before + after:
            return before / (before + after)
        before, after = self._total(adjective)
        return before / (before + after + _PRIOR_AFTER)

    def _total(self, keys: Iterable[str]) -> tuple[int, int]:
        rows = [self._counts[key] for key in keys if key in self._counts]
        return sum(row[0] for row in rows), sum(row[1] for row in rows)


def count_sides(
    tables: Nouns, spelling: Spelling, text: Iterable[Sequence[str]], treebank: Sequence[Sentence]
) -> State:
    """For a form, the nouns that it precedes and follows; and for a common pair, its uses.

    The text has no tags, so a use is an article and two words, of which one is mostly a noun in the
    treebank. Forms that hardly ever precede a noun are left out.
    """
    tags: Counter[tuple[str, bool]] = Counter()
    for sentence in treebank:
        tags.update((form.lower(), word.upos == "NOUN") for word, form in sentence.inflected())
    nouns = {form for (form, is_noun), n in tags.items() if is_noun and n > tags[form, False]}
    articles = {*tables.determiners[tables.definite], *tables.determiners[tables.indefinite]}
    uses = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for line in text:
        forms = _WORD.findall(" ".join(line).lower())
        for article, first, second in zip(forms, forms[1:], forms[2:], strict=False):
            if (first in nouns) != (second in nouns) and spelling.plain(article, "DET") in articles:
                if second in nouns:
                    uses[0][spelling.plain(first, "ADJ"), second] += 1
                else:
                    uses[1][second, first] += 1
    before, after = (Counter(form for form, _ in pairs) for pairs in uses)
    counts = {form: [n, after[form]] for form, n in sorted(before.items()) if n > 1}
    for (form, noun), n in sorted((uses[0] + uses[1]).items()):
        if form in counts and n >= _USES_OF_A_PAIR:
            counts[f"{form} {noun}"] = [pairs[form, noun] for pairs in uses]
    return counts
