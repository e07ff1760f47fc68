"""Reading a parsed clause: its verbs, its subject, and the cell that its finite verb is in."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, product
from typing import ClassVar, Self

from treesay.compose.nodes import Node, dependents
from treesay.core.errors import TreeError, doubt
from treesay.core.ud import base_relation
from treesay.lang.und.transform.slips import VERB_TAGS, readings
from treesay.lang.und.transform.wording import Wording

CELL = ("Mood", "Tense", "Person", "Number")
_CLAUSAL = ("acl", "advcl", "ccomp", "csubj", "parataxis")


class ParsedClause:
    """A clause as it stands. Forms outweigh features, which parsers and treebanks get wrong."""

    tenses: ClassVar[Sequence[tuple[str, str]]]
    """Each mood and tense that a finite verb can have, the likeliest first."""

    def __init__(self, wording: Wording, head: Node) -> None:
        self.wording, self.head = wording, head
        self.own_subject = self._subject_of(head)

    @cached_property
    def verbs(self) -> list[Node]:
        """The auxiliaries, the copula and the main verb, in the order of the text."""
        own = [n for n in self.head.children if base_relation(n.deprel) in ("aux", "cop")]
        own = [node for node in (*own, self.head) if node.upos in VERB_TAGS]
        return sorted(own, key=self.wording.at)

    @cached_property
    def finite(self) -> Node | None:
        """The finite verb, which now has the features that its form and its subject show."""
        for verb in self.verbs:
            given = verb.features
            if cell := self._cell(verb):
                verb.features = {k: v for k, v in given.items() if k not in (*CELL, "Gender")}
                verb.features |= cell
                return verb
        return None

    @cached_property
    def earlier(self) -> Self | None:
        """The nearest clause with a finite verb that this one is joined to as a later conjunct."""
        clauses = (type(self)(self.wording, head) for head in self._earlier_heads())
        return next((clause for clause in clauses if clause.finite), None)

    @cached_property
    def lender(self) -> Self | None:
        """The clause whose auxiliary this one shares, as *drunk* does in *has eaten and drunk*."""
        earlier = self.earlier if self.verbs and not self.finite else None
        return earlier if earlier and earlier.twin(self) else None

    def chain(self) -> list[Node]:
        """The verbs, each before the one that it governs."""
        return self.verbs

    def twin(self, later: "ParsedClause") -> Node | None:
        """The verb here that the first verb of a clause with no finite verb is joined to."""
        first = later.chain()[0]
        form = first.features.get("VerbForm")
        alike = [verb for verb in self.chain()[1:] if verb.features.get("VerbForm") == form]
        is_active = first is not later.head or dependents(first, "obj")
        return alike[0 if is_active else -1] if alike else None

    def borrowers(self) -> list[Self]:
        """The later clauses whose first verb this clause's finite auxiliary governs."""
        first = self.wording.heads[self.head] if self.head.deprel == "conj" else self.head
        heads = dict.fromkeys(dependents(first, "conj") + dependents(self.head, "conj"))
        later = (type(self)(self.wording, head) for head in heads if head is not self.head)
        return [
            clause
            for clause in later
            if clause.lender and clause.lender.head is self.head
            if self.twin(clause) is self.chain()[1]
        ]

    @property
    def subject(self) -> Node | None:
        """Its own subject, or else that of the clause that it is joined to."""
        return self.own_subject or (source.own_subject if (source := self.source()) else None)

    def source(self) -> Self | None:
        """The nearest earlier conjunct with a subject, or else the first, as it now stands."""
        heads = self._earlier_heads()
        named = (head for head in heads if any("subj" in node.deprel for node in head.children))
        return type(self)(self.wording, next(named, heads[-1])) if heads else None

    @property
    def is_subordinate(self) -> bool:
        return any(mark.upos == "SCONJ" for mark in dependents(self.head, "mark"))

    def words(self) -> list[Node]:
        """The clause's words in order, without those of the clauses in it."""
        own = [self.head]
        for node in own:
            own += [child for child in node.children if not is_clause(child)]
        return sorted(own, key=self.wording.at)

    def refusal(self, word: Node, fault: str) -> TreeError:
        written = self.wording.written.get(word, word.pin)
        return TreeError(self.wording.place, f"{written!r} {fault}", "edit single words instead")

    def check_indicative(self, *also: str) -> None:
        """Raise for a mood that has no tenses to choose from."""
        assert self.finite
        names = {"Imp": "an imperative", "Sub": "a subjunctive", "Cnd": "a conditional"}
        if (mood := self.finite.features["Mood"]) not in ("Ind", *also):
            raise self.refusal(self.finite, f"is {names.get(mood, mood)}, which lacks that tense")

    def is_listed(self, verb: Node) -> bool:
        """Whether the lexicon has a finite verb's form, and so bears out its lemma."""
        return verb.pin in self.forms(verb, verb.lemma, verb.features)

    def check_lemma(self, verb: Node) -> None:
        """Doubt a finite verb that is to change, if its lemma may be the parser's invention."""
        inflector = self.wording.realiser.inflector
        if not (inflector.lexicon.in_treebank(verb.lemma) or self.is_listed(verb)):
            fault = f"the lexicon lacks {self.wording.written[verb]!r} as a form of {verb.lemma!r}"
            doubt(self.wording.place, fault, "check its spelling, its lemma and the new form")

    def mood_odds(self, verb: Node) -> dict[str, float]:
        """How much the clause speaks for each mood, in units of one fitting feature."""
        return {"Imp": self.imperative_odds(verb)}

    def imperative_odds(self, verb: Node) -> float:
        raise NotImplementedError

    def agreement(self, subject: Node) -> dict[str, str]:
        """The person and number of a subject, as far as it shows them."""
        raise NotImplementedError

    def forms(self, verb: Node, lemma: str, features: Mapping[str, str]) -> list[str]:
        """The forms that a verb could have in its place, if it had this lemma."""
        return self.wording.realiser.inflector.listed_forms(lemma, "VERB", features)

    def _earlier_heads(self) -> list[Node]:
        """The heads of the conjuncts before this one, nearest first."""
        if self.head.deprel != "conj":
            return []
        first = self.wording.heads[self.head]
        others = set(dependents(first, "conj"))
        return [*(node for node in self.wording.before(self.head) if node in others), first]

    def _subject_of(self, head: Node) -> Node | None:
        """The word that the verb agrees with, which may be an expletive."""
        subjects = [n for n in head.children if n.deprel.startswith(("nsubj", "expl:subj"))]
        return min(subjects, key=lambda node: node.deprel == "expl:subj", default=None)

    def _cell(self, verb: Node) -> dict[str, str] | None:
        """The cell that has the verb's form, and that best fits its features and its subject."""
        given, values = verb.features, self.agreement(self.subject) if self.subject else {}
        is_tagged = "VerbForm" in given or "Mood" in given
        if given.get("VerbForm", "Fin") != "Fin" or not (is_tagged or verb is self.verbs[0]):
            return None
        weight = 1.5 if self.own_subject else 0.5
        odds = self.mood_odds(verb)

        def fit(cell: Mapping[str, str]) -> float:
            own = sum(cell.get(name) == given[name] for name in CELL if name in given)
            agreeing = len(cell.items() & values.items())
            return own + weight * agreeing + odds.get(cell["Mood"], 0)

        others = (lemma for lemma, _ in readings(self.wording, verb))
        for lemma in chain([verb.lemma], others):
            if cells := [c for c in self._cells() if verb.pin in self.forms(verb, lemma, c)]:
                verb.lemma = lemma
                return max(cells, key=fit)
        lexicon = self.wording.realiser.inflector.full_lexicon
        is_infinitive = lexicon is None or lexicon.ends_like_a_verb(verb.lemma)
        if not (is_infinitive and is_tagged and given.keys() & {"Mood", "Tense"}):
            return None
        if any(cell.get("VerbForm", "Fin") != "Fin" for _, cell in readings(self.wording, verb)):
            return None
        usual = {"Mood": "Ind", "Person": "3", "Number": "Sing", "VerbForm": "Fin"}
        return usual | values | {name: given[name] for name in CELL if name in given}

    def _cells(self) -> Iterator[dict[str, str]]:
        for (mood, tense), person, number in product(self.tenses, "312", ("Sing", "Plur")):
            cell = {"Mood": mood, "Tense": tense, "Person": person, "Number": number}
            yield {name: value for name, value in cell.items() if value} | {"VerbForm": "Fin"}


def is_clause(node: Node) -> bool:
    """Whether a word heads a clause of its own, other than an infinitive that completes a verb."""
    relation = base_relation(node.deprel)
    has_verb = node.upos in VERB_TAGS or bool(dependents(node, "cop", "aux", "nsubj"))
    return relation in _CLAUSAL or (relation == "conj" and has_verb)


def find_phrase(words: Sequence[Node], phrase: str) -> Iterator[list[Node]]:
    """Each run of these words that says a phrase."""
    parts = phrase.split()
    for at in range(len(words)):
        if [node.pin for node in words[at : at + len(parts)]] == parts:
            yield list(words[at : at + len(parts)])


def substitute(wording: Wording, run: Sequence[Node], phrase: str) -> None:
    """Put a phrase, which may be empty, in the place of a run of words."""
    top = next(node for node in run if wording.heads.get(node) not in run)
    if not phrase:
        return wording.remove(run)
    first, *rest = phrase.split()
    wording.remove(node for node in run if node is not top)
    top.lemma = first
    top.features = {k: v for k, v in top.features.items() if k not in ("Polarity", "PronType")}
    wording.write(top, first)
    for form in reversed(rest):
        wording.add(Node(form, top.upos, pin=form, deprel="fixed"), top, top, after=True)
    return None
