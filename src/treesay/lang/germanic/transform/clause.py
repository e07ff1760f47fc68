"""A parsed German or Dutch clause: its verbs with their particles, and where its brackets are."""

from collections.abc import Mapping
from functools import cached_property
from itertools import dropwhile, takewhile
from typing import cast

from treesay.compose.nodes import Node
from treesay.core.ud import base_relation
from treesay.lang.germanic import syntax
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.und.transform.clause import CELL, ParsedClause, is_clause
from treesay.lang.und.transform.wording import Wording

_PAIRS = {")": "(", "]": "[", "“": "„", "”": "“", "«": "»", "»": "«", "''": "``", "’": "‘"}


class GermanicClause(ParsedClause):
    tenses = (("Ind", "Pres"), ("Ind", "Past"), ("Imp", ""), ("Sub", "Pres"), ("Sub", "Past"))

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
        if features["Mood"] == "Imp" and features["Person"] != "2" and not self._is_request(verb):
            return []
        if (features["Person"], features["Number"]) == ("2", "Sing") and not self.tables.has_case:
            cells += [{**features, "Person": person} for person in "13"]
        return [
            form.replace("ß", "ss") if "ss" in (verb.pin or "") else form
            for cell in cells
            for form in self._forms(lemma, cell, self.is_apart(verb))
        ]

    def imperative_odds(self, verb: Node) -> float:
        """An imperative opens its sentence, and has a subject only as in *gehen Sie*."""
        if not self._opens_statement(verb) or verb.features.get("Person") == "1":
            return -2
        is_exclaimed = any(node.pin == "!" for node in self.wording.nodes[-2:])
        return 4 if self._is_request(verb) else -4 if self.subject else 2 + 2 * is_exclaimed

    def _opens_statement(self, verb: Node) -> bool:
        before = [n for n in self.words() if self.wording.at(n) < self.wording.at(verb)]
        is_first = all(n.upos in ("PUNCT", "INTJ") or n.deprel == "vocative" for n in before)
        is_question = any(node.pin == "?" for node in self.wording.after(verb))
        return is_first and not is_question and self.head.deprel == "root"

    def _is_request(self, verb: Node) -> bool:
        subject, wording = self.own_subject, self.wording
        is_polite = subject and subject.upos == "PRON" and wording.written[subject].istitle()
        is_modal = verb.lemma in self.tables.verbs.modals or verb is not self.chain()[-1]
        is_whole = wording.nodes[-1].pin in (".", "!") and not is_modal
        is_tagged = verb.features.get("Mood") == "Imp"
        return is_tagged or bool(is_polite and is_whole and self._opens_statement(verb))

    def twin(self, later: ParsedClause) -> Node | None:
        """No auxiliary governs an infinitive with a marker. One that follows both is shared."""
        markers = [mark.pin for mark in syntax.dependents(later.head, "mark")]
        own = [mark.pin for mark in syntax.dependents(self.head, "mark")]
        is_marked = self.tables.infinitive_marker in markers or self._has_marker_inside(later.head)
        if is_marked and not (own or self._has_marker_inside(self.head)):
            return None
        is_shared = self.wording.at(self.verbs[-1]) > self.wording.at(later.head)
        return self.head if is_shared else super().twin(later)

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
        if is_apart and (own := self.particle(verb)):
            verb.lemma, own.deprel = rest, "compound:prt"  # As the builder has them.

    @property
    def is_subordinate(self) -> bool:
        tables, at = self.tables, self.wording.at
        others = {*tables.main_clause_conjunctions, *tables.conjunctions[:1]}
        marks = [n for n in syntax.dependents(self.head, "mark") if n.pin not in others]
        first = self.verbs[0] if self.verbs else self.head
        return any(at(mark) < at(first) and not self._leads_verb(mark) for mark in marks)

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
        source = None if self.own_subject else self.source()
        return bool(source and source.finite and source.is_verb_final)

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

    def later_conjuncts(self) -> list[Node]:
        return [node for node in syntax.dependents(self.head, "conj") if is_clause(node)]

    def check_whole(self) -> None:
        """Raise if a joined verb parts this one from an object: *kauft und verkauft Autos*."""
        at = self.wording.at
        for head in self.later_conjuncts():
            if any(at(node) > at(head) for node in syntax.dependents(self.head, "obj", "nsubj")):
                raise self.refusal(head, "shares a phrase with the verb before it")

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
        """Whether a word goes with the verb after it: *zu*, *aan het*, an opening bracket."""
        if self.wording.start_of(self.wording.after(word)[0]) is word:
            return True
        markers = [self.tables.infinitive_marker, *self.tables.verbs.progressive.split()]
        is_marker = word.pin in (*markers, self.tables.verbs.progressive) and word.upos != "ADV"
        return is_marker and base_relation(word.deprel) in ("mark", "fixed", "case", "det")

    def _without_postfield(self, words: list[Node]) -> list[Node]:
        """The words without the clauses and marks at their end, which follow a right bracket."""
        own = self._level_words()
        joined = {word for head in self.later_conjuncts() for word in head.walk()}
        words = list(takewhile(lambda node: node not in joined, words))
        stops = (at for at in range(len(words)) if self._is_stop(words[at:]))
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

    def _is_stop(self, words: list[Node]) -> bool:
        """Whether these start with a colon, a dash, or the comma of a conjunction or of a tag."""
        first, *rest = words
        is_tag = [node.pin for node in rest[1:3]] == ["?"] and rest[0].upos == "CCONJ"
        is_clausal = is_tag or any(node.upos == "SCONJ" for node in rest[:1])
        return first.pin in (":", ";", "--", "–", "—") or (first.pin == "," and is_clausal)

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
                is_afterthought = node is self.head and self.is_afterthought(child)
                is_standard = self.tables.prepositions.than in markers and (
                    node.features.get("Degree") == "Cmp"
                )
                is_late = is_clause(child) or is_infinitive or is_afterthought or is_standard
                if child in coherent or not (is_late or child.deprel in ("vocative", "discourse")):
                    own.append(child)
        return set(own)

    def is_afterthought(self, node: Node) -> bool:
        """Whether a phrase is joined on to the whole clause: *er kommt heute, nicht morgen*."""
        if node.deprel != "conj":
            return False
        conjunctions, wording = self.tables.conjunctions, self.wording
        first = next((word for word in wording.span(node) if word.upos != "PUNCT"), node)
        is_set_off = any(word.pin == "," for word in wording.before(first)[:1])
        if self.head in self.verbs:
            return is_set_off or bool(syntax.dependents(node, "cc"))
        is_contrast = first.upos == "CCONJ" and first.pin not in conjunctions
        return is_set_off and (is_contrast or first.pin == self.tables.negator)

    def _has_marker_inside(self, verb: Node) -> bool:
        """Whether an infinitive has its marker after its particle: *anzurufen*."""
        particle, rest = self.parts(verb.lemma)
        return bool(particle) and verb.pin == particle + self.tables.infinitive_marker + rest

    def _forms(self, lemma: str, cell: Mapping[str, str], is_apart: bool) -> list[str]:
        particle, rest = self.parts(lemma)
        language, feats = self.wording.language, "|".join(map("=".join, sorted(cell.items())))
        if cell["Mood"] == "Imp" and "Variant" not in cell:
            short = self._forms(lemma, {**cell, "Variant": "Short"}, is_apart)
            return short + self._forms(lemma, {**cell, "Variant": "Long"}, is_apart)
        if cell["Mood"] == "Sub" and not self.tables.has_case:
            return []
        forms = [*self.lexis.listed_forms(rest, "VERB", **cell)]
        is_inverted = (cell["Mood"], cell.get("Tense"), cell["Person"]) == ("Ind", "Pres", "2")
        forms += filter(None, [self.tables.verbs.inverted.get(rest)] * is_inverted)
        forms += filter(None, [language.form(rest, ("VERB", "_", feats), True)])
        return forms if is_apart else [particle + form for form in forms]
