"""A parsed German or Dutch clause: its verbs with their particles, and where its brackets are."""

from collections.abc import Mapping
from functools import cached_property
from itertools import dropwhile, takewhile
from typing import cast

from treesay.compose.nodes import Node
from treesay.core.ud import base_relation
from treesay.lang.germanic import syntax
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.und.transform.clause import CELL, VERB_TAGS, ParsedClause, is_clause
from treesay.lang.und.transform.wording import Wording

_PAIRS = {")": "(", "]": "[", "“": "„", "”": "“", "«": "»", "»": "«", "''": "``", "’": "‘"}


class GermanicClause(ParsedClause):
    tenses = (("Ind", "Pres"), ("Ind", "Past"), ("Imp", ""), ("Sub", "Pres"), ("Sub", "Past"))
    infinitive_endings = ("en", "n")

    def __init__(self, wording: Wording, head: Node) -> None:
        super().__init__(wording, head)
        self.lexis = cast(Lexis, wording.language)
        self.tables = self.lexis.tables

    def chain(self) -> list[Node]:
        return syntax.verbs_of(self.head, self.tables)

    def agreement(self, subject: Node) -> dict[str, str]:
        if syntax.dependents(subject, "conj"):
            return {}
        rows = [row for row in self.tables.pronouns if row.nominative == subject.pin]
        return {"Person": rows[0].person if rows else "3"} | (
            {"Number": rows[0].number} if len(rows) == 1 and rows[0].person != "3" else {}
        )

    def forms(self, verb: Node, lemma: str, features: Mapping[str, str]) -> list[str]:
        """Dutch *jij* has the first person's form after its verb."""
        cells = [features]
        if (features["Person"], features["Number"]) == ("2", "Sing") and not self.tables.has_case:
            cells += [{**features, "Person": person} for person in "13"]
        return [
            form.replace("ß", "ss") if "ss" in (verb.pin or "") else form
            for cell in cells
            for form in self._forms(lemma, cell, self.is_apart(verb))
        ]

    def particle(self, verb: Node) -> Node | None:
        """The verb's particle, where that is a word of its own."""
        own = [node for node in verb.children if node.deprel == "compound:prt"]
        spelled = self.parts(verb.lemma)[0]
        if not own and spelled and not (verb.pin or "").startswith(spelled):
            own = [node for node in verb.children if node.pin == spelled]
        return own[-1] if own else None

    def is_apart(self, verb: Node) -> bool:
        spelled = self.parts(verb.lemma)[0]
        return bool(spelled) and not (verb.pin or "").startswith(spelled)

    def parts(self, lemma: str) -> tuple[str, str]:
        """A verb's particle and the rest. Dutch treebanks part them with an underscore."""
        lemma = lemma.lower().partition("|")[0].rpartition(" ")[2]
        particle, _, rest = lemma.rpartition("_")
        return (particle.replace("_", ""), rest) if particle else self.lexis.split_particle(lemma)

    def inflect(self, verb: Node, features: Mapping[str, str], is_apart: bool) -> None:
        """Give a verb its form, with its particle unless that `is_apart`."""
        particle, rest = self.parts(verb.lemma)
        is_whole = self.lexis.split_particle(particle + rest)[0] == particle
        form = rest
        if features["VerbForm"] == "Fin":
            form = self.wording.realiser.inflect(particle * is_whole + rest, "VERB", **features)
            form = form.removeprefix(particle * is_whole)
        verb.features = {k: v for k, v in verb.features.items() if k not in CELL} | dict(features)
        self.wording.write(verb, form if is_apart else particle + form)

    @property
    def is_subordinate(self) -> bool:
        others = self.tables.main_clause_conjunctions | {self.tables.infinitive_marker}
        marks = syntax.dependents(self.head, "mark")
        return any(mark.upos == "SCONJ" and mark.pin not in others for mark in marks)

    @cached_property
    def is_verb_final(self) -> bool:
        """Whether the first verb is in the right bracket, as in a subordinate clause."""
        if self.finite is None:
            return True
        at, relation = self.wording.at, base_relation(self.head.deprel)
        if self.own_subject and at(self.own_subject) > at(self.finite):
            return False
        is_asking = self.words()[0].pin in self.tables.wh_words and relation in ("ccomp", "csubj")
        if self.is_subordinate or relation == "acl" or is_asking:
            return True
        return isinstance(self.earlier, GermanicClause) and (
            self.earlier.is_verb_final and not self.own_subject
        )

    def cluster(self) -> list[Node]:
        """The verbs of the right bracket in order, with those of infinitives that join it."""
        verbs = [verb for verb in self.verbs if self.is_verb_final or verb is not self.finite]
        for head in self.coherent()[1:]:
            verbs += syntax.verbs_of(head, self.tables)
        return sorted(verbs, key=self.wording.at)

    def coherent(self) -> list[Node]:
        """The head, and the infinitives whose words mingle with its own: *geht heute baden*."""
        heads, marker = [self.head], self.tables.infinitive_marker
        for head in heads:
            for node in syntax.dependents(head, "xcomp"):
                marks = [mark.pin for mark in syntax.dependents(node, "mark")]
                is_raised = marks == [marker] and head.lemma in self.tables.verbs.raising
                has_marker = bool(marks) or self._has_marker_inside(node)
                if syntax.verbs_of(node, self.tables) and (is_raised or not has_marker):
                    heads.append(node)
        return heads

    def middle_field(self) -> tuple[Node, list[Node]]:
        """The words between the brackets, and the last word before them."""
        wording, span = self.wording, self.wording.span(self.head)
        if self.is_verb_final:
            openers = syntax.dependents(self.head, "cc", "mark", "punct")
            left = [*takewhile(lambda node: node in openers, span)] or span[:1]
            start = left[-1]
        else:
            start = self.chain()[0]
        words = wording.after(start)[: max(0, wording.at(span[-1]) - wording.at(start))]
        closing = {*self.cluster(), *filter(None, map(self.particle, self.coherent()))}
        if closing.intersection(words):
            inside = list(takewhile(lambda node: node not in closing, words))
            return start, list(dropwhile(self._leads_verb, reversed(inside)))[::-1]
        return start, self._without_postfield(words)

    def _leads_verb(self, word: Node) -> bool:
        """Whether a word goes with the verb after it: *zu*, *aan het*."""
        markers = [self.tables.infinitive_marker, *self.tables.verbs.progressive.split()]
        is_marker = word.pin in (*markers, self.tables.verbs.progressive) and word.upos != "ADV"
        return is_marker and base_relation(word.deprel) in ("mark", "fixed", "case", "det")

    def _without_postfield(self, words: list[Node]) -> list[Node]:
        """The words without the clauses and marks at their end, which follow a right bracket."""
        own = self._level_words()
        stops = (at for at, node in enumerate(words) if node.pin in (":", ";", "--", "–", "—"))
        end = next((at for at in stops if at and not self._goes_on(words[at:])), len(words))
        while end and (words[end - 1] not in own or words[end - 1].upos == "PUNCT"):
            end -= 1
        for node in words[end:]:
            pins = [other.pin or "" for other in words[:end]]
            is_open = pins.count(_PAIRS.get(node.pin or "", "")) > pins.count(node.pin or "")
            if not (is_open or (node.pin in ('"', "'") and pins.count(node.pin or "") % 2)):
                break
            end += 1
        return words[:end]

    def _goes_on(self, words: list[Node]) -> bool:
        """Whether a subject, an object or the predicate follows a colon or a dash."""
        core = [self.head, *syntax.dependents(self.head, "nsubj", "obj")]
        return any(node in core for node in words)

    def _level_words(self) -> set[Node]:
        """The words of the clause that cannot follow its right bracket."""
        own, coherent = [self.head], self.coherent()
        for node in own:
            for child in node.children:
                markers = [m.pin for m in syntax.dependents(child, "case", "mark")]
                is_infinitive = child.deprel == "xcomp" and syntax.verbs_of(child, self.tables)
                is_afterthought = node is self.head and child.deprel == "conj"
                is_afterthought &= node.upos in VERB_TAGS
                is_standard = self.tables.prepositions.than in markers and (
                    node.features.get("Degree") == "Cmp"
                )
                is_late = is_clause(child) or is_infinitive or is_afterthought or is_standard
                if child in coherent or not (is_late or child.deprel in ("vocative", "discourse")):
                    own.append(child)
        return set(own)

    def _has_marker_inside(self, verb: Node) -> bool:
        """Whether an infinitive has its marker after its particle: *anzurufen*."""
        particle, rest = self.parts(verb.lemma)
        return bool(particle) and verb.pin == particle + self.tables.infinitive_marker + rest

    def _forms(self, lemma: str, cell: Mapping[str, str], is_apart: bool) -> list[str]:
        particle, rest = self.parts(lemma)
        language, feats = self.wording.language, "|".join(map("=".join, sorted(cell.items())))
        if cell["Mood"] == "Sub" and not self.tables.has_case:
            return []
        forms = [*self.lexis.listed_forms(rest, "VERB", **cell)]
        forms += filter(None, [language.form(rest, ("VERB", "_", feats), True)])
        return forms if is_apart else [particle + form for form in forms]
