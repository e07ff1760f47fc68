"""Ranking a full-form lexicon's rival forms and genders by their use in the treebank and text."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from treesay.core.conventions import Entries, Entry
from treesay.core.orthography import CaseRules
from treesay.core.tree import Sentence
from treesay.core.ud import join_feats, parse_feats
from treesay.inflect.full_lexicon import HEADWORD, cell_fit
from treesay.inflect.lexicon import Observation

_FEWEST_USES = 10  # Of a determiner, for it to be a sign of gender.
_SURE = 0.9
_HEAD_START = 3  # A source lists the usual form or gender first, as a rule.
_AMBIGUOUS_SHARE = 0.2  # Of a homograph's uses in the text, until the treebank says otherwise.
_PLURAL = "plural"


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
        homographs = Counter(f for entry in entries.values() for f in {form for _, form in entry})
        for (lemma, upos), entry in entries.items():
            rows = self._by_gender(lemma, entry) if upos == "NOUN" else {"": entry}
            ranked[lemma, upos] = [
                row for part in rows.values() for row in self._by_form(lemma, part, homographs)
            ]
        return ranked

    def _by_gender(self, noun: str, entry: Entry) -> dict[str, Entry]:
        """A noun's rows under each gender, commonest first.

        A cell that is open to any gender is also put under the commonest.
        """
        rows = [(parse_feats(feats), form) for feats, form in entry]
        is_plural_too = any(form == noun and has.get("Number") != "Sing" for has, form in rows)
        genders = self._commonest_first(noun, _stated_genders(noun, rows), is_plural_too)
        parts: dict[str, Entry] = {gender: [] for gender in genders}
        numbers = {has["Number"] for has, _ in rows if "Number" in has}
        for has, form in rows:
            for gender in has["Gender"].split(",") if "Gender" in has else ["", *genders[:1]]:
                # An invariable form is a rival in each number: Italian *film* beside *films*.
                cells = [{"Number": n} | has for n in sorted(numbers)] if form == noun else []
                own = dict.fromkeys(_with_gender(cell, gender) for cell in [has, *cells])
                parts.setdefault(gender, []).extend((feats, form) for feats in own)
        return parts

    def _commonest_first(self, noun: str, genders: list[str], is_plural_too: bool) -> list[str]:
        """The genders, or with none those in use, by how often the noun has each.

        A determiner counts only if it goes with one of them, which German *der* does not.
        """
        uses, before = Counter(self._genders.get(noun, ())), self._before.get(noun, Counter())
        if not genders:
            seen = {*uses, *(g for word in before for g in self._signs[word])}
            seen |= {"Masc"} if "Fem" in seen else set()
            genders = sorted(seen - {"", _PLURAL}, key=_masculine_first)
        readings = [*genders, _PLURAL] if is_plural_too else genders
        for determiner, count in before.items() if len(genders) > 1 else ():
            odds = {reading: self._signs[determiner].get(reading, 0) for reading in readings}
            uses.update({g: count for g in genders if odds[g] > _SURE * sum(odds.values())})
        return _outvoted_last(genders, lambda gender: uses[gender] + 0.5)

    def _by_form(self, lemma: str, entry: Entry, homographs: Counter[str]) -> Entry:
        cells: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for feats, form in entry:
            cells[feats][form] = None
        rows = []
        for feats, rivals in sorted(cells.items()):
            forms = list(rivals)
            if len(forms) > 1:
                # A rival is ambiguous if a word or a cell has it without the first form.
                elsewhere = {
                    f for others in cells.values() if forms[0] not in others for f in others
                }
                ambiguous = {
                    f for f in forms[1:] if f in elsewhere or homographs[f] > homographs[forms[0]]
                }
                uses = {f: self._estimate(lemma, feats, f, f in ambiguous) for f in forms}
                forms = _outvoted_last(forms, uses.__getitem__)
                if lemma in rivals and cell_fit(feats, HEADWORD):
                    forms.sort(key=lemma.__ne__)  # *Buen* is commoner than *bueno*, but bound.
            rows += [(feats, form) for form in forms]
        return rows

    def _estimate(self, lemma: str, feats: str, form: str, is_ambiguous: bool) -> float:
        """The form's uses in this cell. The treebank says what share of the text's are such."""
        uses = self._uses.get(form, [])
        here = sum(n for seen, n in uses if seen.lemma == lemma and cell_fit(feats, seen.tag.feats))
        share = (here + (_AMBIGUOUS_SHARE if is_ambiguous else 1)) / (sum(n for _, n in uses) + 1)
        return here + self._in_text[form] * share


def _outvoted_last(rivals: list[str], uses: Callable[[str], float]) -> list[str]:
    """The rivals by their uses. The first stays so unless it is clearly outvoted."""
    return sorted(rivals, key=lambda r: -(uses(r) + 0.25) * (_HEAD_START if r == rivals[0] else 1))


def _stated_genders(noun: str, rows: list[tuple[dict[str, str], str]]) -> list[str]:
    """The headword's genders. If it has none, a separate feminine or its plurals may show them."""
    stated = [(g, has, f) for has, f in rows for g in has.get("Gender", "").split(",") if g]
    if own := [gender for gender, _, form in stated if form == noun]:
        return list(dict.fromkeys(own))
    if any(gender == "Fem" and has.get("Number") == "Sing" for gender, has, _ in stated):
        return ["Masc"]
    return sorted({gender for gender, _, _ in stated}, key=_masculine_first)


def _masculine_first(gender: str) -> tuple[bool, str]:
    return gender != "Masc", gender


def _with_gender(features: dict[str, str], gender: str) -> str:
    return join_feats(features | {"Gender": gender} if gender else features)


def _signs_of_gender(
    sentences: Sequence[Sentence], rules: CaseRules
) -> dict[str, dict[str, float]]:
    """For each common determiner, its probability before a noun of each gender, or a plural."""
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for (before, form), (word, _) in pairwise(sentence.inflected()):
            if before.upos == "DET" and word.upos == "NOUN":
                gender = parse_feats(word.feats).get("Gender", "")
                seen[rules.lower(form)][_PLURAL if "Number=Plur" in word.feats else gender] += 1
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
