"""Ranking a full-form lexicon's rival forms and genders by their use in the treebank and text."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from treesay.core.conventions import Entries, Entry
from treesay.core.orthography import CaseRules
from treesay.core.tree import Sentence
from treesay.core.ud import join_feats, parse_feats
from treesay.inflect.full_lexicon import HEADWORD, cell_fit
from treesay.inflect.lexicon import Observation

_FEWEST_USES = 10  # Of a determiner, for it to be a sign of gender.
_RARE = 1e-4  # The probability of a determiner that was never seen with a gender.
_ROUNDS = 10


class Usage:
    """How often each form is used, and with which gender."""

    def __init__(
        self,
        observations: Mapping[Observation, int],
        sentences: Sequence[Sentence],
        text: Sequence[Sequence[str]],
        rules: CaseRules,
    ) -> None:
        self._uses: defaultdict[str, list[tuple[Observation, int]]] = defaultdict(list)
        self._genders: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for seen, count in observations.items():
            self._uses[seen.form].append((seen, count))
            if seen.tag.upos == "NOUN" and seen.form == seen.lemma:
                self._genders[seen.form][parse_feats(seen.tag.feats).get("Gender", "")] += count
        self._in_text: Counter[str] = Counter()
        self._signs = _signs_of_gender(sentences, rules)
        self._before: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for line in text:
            words = list(map(rules.lower, line))
            self._in_text.update(words)
            for before, word in pairwise(words):
                if before in self._signs:
                    self._before[word][before] += 1

    def ranked(self, entries: Entries) -> Entries:
        """The entries, each with its cells in a fixed order and a cell's commonest form first."""
        ranked = {}
        for (lemma, upos), entry in entries.items():
            rows = self._by_gender(lemma, entry) if upos == "NOUN" else {"": entry}
            ranked[lemma, upos] = [
                row for part in rows.values() for row in self._by_form(lemma, part)
            ]
        return ranked

    def _by_gender(self, noun: str, entry: Entry) -> dict[str, Entry]:
        """A noun's rows under each gender, commonest first.

        A cell that is open to any gender is put under those that the noun is known to have.
        """
        rows = [(parse_feats(feats), form) for feats, form in entry]
        stated = [(g, form) for has, form in rows for g in has.get("Gender", "").split(",") if g]
        genders = [g for g, form in stated if form == noun] or [g for g, _ in stated]
        genders = self._commonest_first(noun, list(dict.fromkeys(genders)))
        parts: dict[str, Entry] = {gender: [] for gender in genders}
        for has, form in rows:
            for gender in has.get("Gender", "").split(","):
                parts.setdefault(gender, []).append((_with_gender(has, gender), form))
                if not gender and form == noun and genders:
                    parts[genders[0]].append((_with_gender(has, genders[0]), form))
        return parts

    def _commonest_first(self, noun: str, genders: list[str]) -> list[str]:
        """The genders, or with none those in use, by how often the noun has each.

        A determiner may go with several, as German *der* does. So the text's share of each is that
        of a mixture of the genders' determiners, which is fitted by expectation maximisation.
        """
        tagged, before = self._genders.get(noun, Counter()), self._before.get(noun, Counter())
        genders = genders or sorted({*tagged, *(g for d in before for g in self._signs[d])} - {""})
        uses = dict.fromkeys(genders, 1.0)
        for _ in range(_ROUNDS if len(genders) > 1 else 0):
            last, uses = uses, {gender: tagged[gender] + 0.01 for gender in genders}
            for determiner, count in before.items():
                odds = {g: last[g] * self._signs[determiner].get(g, _RARE) for g in genders}
                for gender in genders:
                    uses[gender] += count * odds[gender] / sum(odds.values())
        return sorted(genders, key=lambda gender: -uses[gender])

    def _by_form(self, lemma: str, entry: Entry) -> Entry:
        cells: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for feats, form in entry:
            cells[feats][form] = None
        rows = []
        for feats, rivals in sorted(cells.items()):
            forms = list(rivals)
            if len(forms) > 1:
                forms.sort(key=lambda form: -self._estimate(lemma, feats, form, entry))
                if lemma in rivals and cell_fit(feats, HEADWORD):
                    forms.sort(key=lemma.__ne__)  # *Buen* is commoner than *bueno*, but bound.
            rows += [(feats, form) for form in forms]
        return rows

    def _estimate(self, lemma: str, feats: str, form: str, entry: Entry) -> float:
        """The form's uses in this cell. The treebank says what share of the text's are such."""
        uses = self._uses.get(form, [])
        here = sum(n for seen, n in uses if seen.lemma == lemma and cell_fit(feats, seen.tag.feats))
        prior = 1 / sum(other == form for _, other in entry)
        return here + self._in_text[form] * (here + prior) / (sum(n for _, n in uses) + 1)


def _with_gender(features: dict[str, str], gender: str) -> str:
    return join_feats(features | {"Gender": gender} if gender else features)


def _signs_of_gender(
    sentences: Sequence[Sentence], rules: CaseRules
) -> dict[str, dict[str, float]]:
    """For each common determiner, its probability before a singular noun of each gender."""
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for (before, form), (word, _) in pairwise(sentence.inflected()):
            if before.upos == "DET" and word.upos == "NOUN" and "Number=Sing" in word.feats:
                seen[rules.lower(form)][parse_feats(word.feats).get("Gender", "")] += 1
    totals = sum(seen.values(), Counter[str]())
    return {
        form: {gender: count / totals[gender] for gender, count in genders.items()}
        for form, genders in seen.items()
        if genders.total() >= _FEWEST_USES
    }


def with_feminine_headwords(entries: Entries) -> Entries:
    """The entries, and one for each noun that is listed only under its masculine: *actrice*."""
    added: Entries = {}
    for (lemma, upos), entry in entries.items():
        feminine = [row for row in entry if "Gender=Fem" in row[0]] if upos == "NOUN" else []
        for feats, form in feminine:
            if form != lemma and feats == "Gender=Fem|Number=Sing":
                added.setdefault((form, upos), feminine)
    return added | entries
