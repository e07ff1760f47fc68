"""A parsed Romance clause: its switches, and the clitics around its finite verb."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import takewhile

from treesay.compose.nodes import Node, dependents
from treesay.compose.phrase import Switches, Tense
from treesay.core.tree import Multiword
from treesay.core.ud import base_relation, join_feats
from treesay.core.words import Word
from treesay.lang.romance.rules import Rules
from treesay.lang.und.transform.clause import CELL, ParsedClause
from treesay.lang.und.transform.slips import VERB_TAGS
from treesay.lang.und.transform.wording import Wording

_TENSES: dict[str, Tense] = {"Pres": "present", "Fut": "future"}
_HYPHENS = ("-", "-t", "-t-", "t")


class RomanceClause(ParsedClause):
    tenses = (
        *(("Ind", tense) for tense in ("Pres", "Past", "Imp", "Fut", "Pqp")),
        *(("Cnd", "Pres"), ("Imp", ""), ("Sub", "Pres"), ("Sub", "Imp"), ("Sub", "Fut")),
    )

    def __init__(self, wording: Wording, head: Node) -> None:
        assert isinstance(wording.language, Rules)
        self.language = wording.language
        super().__init__(wording, self._asked(wording, head))

    def agreement(self, subject: Node) -> dict[str, str]:
        if dependents(subject, "conj"):
            return {"Number": "Plur"}
        row = self.language.pronouns.named(bare(subject)) if subject.upos == "PRON" else None
        if row:
            return {"Person": row.person, "Number": row.number}
        return {"Person": "3"} if subject.upos in ("NOUN", "PROPN") else {}

    def mood_odds(self, verb: Node) -> dict[str, float]:
        """A main clause is indicative if its form can be."""
        is_main = self.head.deprel == "root" and not self.is_subordinate
        return super().mood_odds(verb) | {"Sub": -1.5 * is_main}

    def imperative_odds(self, verb: Node) -> float:
        """A conjunction or a third person rules one out. Enclitics or no subject may show one."""
        language, subject = self.language, self.own_subject
        if self.is_subordinate or (subject and self.agreement(subject).get("Person") == "3"):
            return -4
        if subject or any(node.pin == "?" for node in self.wording.after(verb)):
            return 0
        indicative = Node("", "VERB", {"Mood": "Ind", "VerbForm": "Fin"})
        if self.enclitics() and not language.is_enclitic(indicative, [], "nothing"):
            return 4
        return 4 * (language.clauses.needs_subject and self.head.deprel == "root")

    @cached_property
    def is_compound(self) -> bool:
        """Whether the first verb is the auxiliary of a compound tense."""
        verbs, (first, *rest) = self.language.verbs, self.verbs
        if not rest or first is self.head or not is_participle(rest[0]):
            return False
        if self.language.function_words and first.lemma in self.language.function_words.have:
            return True
        if first.lemma != verbs.perfect_be:
            return False
        if first.deprel in ("aux:pass", "cop"):
            is_intransitive = self.head.lemma in verbs.always_with_be and rest[0] is self.head
            return is_intransitive or rest[0].lemma == verbs.passive
        # Some treebanks give the passive's auxiliary no relation of its own.
        is_sure = len(rest) > 1 or first.deprel == "aux:tense" or rest[0] is not self.head
        return is_sure or self.is_reflexive or self.head.lemma in verbs.with_be

    @cached_property
    def has_future_auxiliary(self) -> bool:
        """Whether *go* says the future, and is an auxiliary: *vai chover*."""
        first, *rest = self.verbs
        is_going = first.lemma == self.language.verbs.future and first is not self.head
        is_past = first.features.get("Tense") not in _TENSES or first.features["Mood"] != "Ind"
        return is_going and not is_past and rest[0].features.get("VerbForm") == "Inf"

    @cached_property
    def periphrasis(self) -> str | None:
        """The words by which the first verb makes a periphrasis that has no perfective past."""
        first, after = self.verbs[0], self.wording.after(self.verbs[0])
        governed = [n for n in after if n in (*self.verbs[1:2], *dependents(first, "xcomp"))]
        governed += [n for n in after if first is self.head and n in dependents(first, "advcl")]
        between = after[: after.index(governed[0])] if governed else after[:4]
        links = [n.pin for n in between if n.upos not in ("ADV", "PRON", "AUX", "PUNCT")]
        forms = {verb.features.get("VerbForm") for n in governed[:1] for verb in _verbs_of(n)}
        for phrase in self.language.verbs.periphrases | {self.language.verbs.progressive}:
            lemma, *own = phrase.split()
            is_linked = links[: len(own)] == own if len(own) > 1 else links == own
            if lemma == first.lemma and is_linked and (len(own) > 1 or forms & {"Inf", "Ger"}):
                return phrase
        return None

    def switches(self) -> Switches:
        """The tense and the perfect that the builder would say as this clause does."""
        assert self.finite
        own = self.finite.features.get("Tense", "Pres")
        if self.has_future_auxiliary or (own == "Pres" and self.is_prospective):
            return Switches("future")
        is_past = self.language.verbs.compound_past or self.finite.features["Mood"] == "Cnd"
        if own == "Pres" and self.is_compound and is_past:
            return Switches("past")
        return Switches(_TENSES.get(own, "past"), perfect=self.is_compound or own == "Pqp")

    @property
    def is_prospective(self) -> bool:
        return bool(self.periphrasis) and self.periphrasis == self.language.verbs.prospective

    @property
    def is_reflexive(self) -> bool:
        """Whether a clitic repeats the subject. Any that does is marked as doing so."""
        own = {k: v for k, v in self.verbs[0].features.items() if k in ("Person", "Number")}
        pronouns = self.language.pronouns
        forms = {pronouns.having(own).reflexive, pronouns.having({}).reflexive}
        found = [node for node in self.proclitics() if _full(node) in forms or node.pin in forms]
        for node in found:
            node.features["Reflex"] = "Yes"
        return bool(found)

    def is_comparative(self, word: Node) -> bool:
        """Whether a word is *more* as it grades or compares, and not as in *no more*."""
        language, after = self.language, self.wording.after(word)
        if word.pin != language.comparison.more or not after:
            return False
        if any(node.pin == language.negation.after for node in self.wording.before(word)):
            return True
        than = {*language.comparison.than.split(), language.clauses.complementiser}
        standards = [node for node in after if {node.pin, node.lemma} & than]
        is_graded = after[0].upos in ("ADJ", "ADV", "NOUN") and word in after[0].children
        is_sure = bool(standards) or not (after[0] is self.head or language.negation.after)
        is_compared = after[0] in standards and not language.negation.after  # Not *ne plus que*.
        return is_compared or (is_graded and is_sure)

    def proclitics(self) -> list[Node]:
        """The object and adverbial clitics before the first verb, in order."""
        return list(takewhile(self._is_clitic, self.wording.before(self.verbs[0])))[::-1]

    def enclitics(self) -> list[Node]:
        """The pronouns that are written on to the first verb, with any hyphens between."""
        wording, run = self.wording, list[Node]()
        for node in wording.after(self.verbs[0]):
            is_subject = bare(node) in self.language.spelling.subject_clitics
            is_inverted = is_subject and node in dependents(self.head, "nsubj", "expl")
            is_small = node.upos == "PRON" or node.pin in _HYPHENS or self._is_clitic(node)
            if not (is_inverted or (is_small and wording.is_glued(node))):
                break
            run.append(node)
        return run if any(node.pin not in _HYPHENS for node in run) else []

    def freed_enclitics(self) -> list[Node]:
        """The enclitics in their plain forms, for a verb that is to change."""
        run = self.enclitics()
        self.wording.remove(node for node in run if node.pin in _HYPHENS)
        pronouns = [node for node in run if node.pin not in _HYPHENS]
        for node in pronouns:
            node.pin = self.language.spelling.unbound(bare(node))
            is_subject = node.pin in self.language.spelling.subject_clitics
            if is_subject and self.verbs[0].features.get("Mood") != "Imp":
                if node is self.head:
                    raise self.refusal(node, "is a subject, and the parse has it as a predicate")
                self.wording.attach(node, self.head)
                node.upos = "PRON"
                node.deprel = node.deprel if "subj" in node.deprel else "expl:subj"
        return pronouns

    def fuse(self, verb: Node, clitics: Sequence[Node]) -> None:
        """Write a verb and its enclitics as one token, where the language does."""
        host = Word(1, verb.lemma, verb.upos, feats=join_feats(verb.features))
        forms = [node.pin or "" for node in clitics]
        if forms and (text := self.language.spelling.fused(host, verb.pin or "", forms)):
            self.wording.tokens[verb] = Multiword(1 + len(forms), text)

    def inflect(self, verb: Node, features: Mapping[str, str]) -> None:
        kept = {k: v for k, v in verb.features.items() if k not in (*CELL, "Gender", "VerbForm")}
        verb.features = kept | dict(features)
        realiser, upos = self.wording.realiser, "VERB" if verb is self.head else "AUX"
        form = self.language.verb_form(verb) or realiser.inflect(verb.lemma, upos, **features)
        self.wording.write(verb, form.lower())

    def _subject_of(self, head: Node) -> Node | None:
        """A subject clitic beside the verb outweighs the parse, unless it repeats a noun."""
        parsed, wording = super()._subject_of(head), self.wording
        if not self.verbs or (parsed and parsed.upos != "PRON"):
            return parsed
        start = [*self.proclitics(), self.verbs[0]][0]
        before = [n for n in wording.before(start) if n.pin != self.language.negation.before]
        near = [*self.enclitics(), *before[:1]]
        return next((n for n in near if bare(n) in self.language.pronouns.only_subjects), parsed)

    def _cell(self, verb: Node) -> dict[str, str] | None:
        """A negated infinitive that stands alone may be an imperative: *non parlare*."""
        if verb.features.get("VerbForm") != "Inf":
            return super()._cell(verb)
        before = [node.pin for node in self.wording.before(verb) if not self._is_clitic(node)]
        is_alone = self.head.deprel in ("root", "parataxis") and verb is self.verbs[0]
        is_alone &= not dependents(self.head, "nsubj", "mark")
        is_command = self.language.clauses.negative_imperative == "infinitive" and is_alone
        if is_command and before[:1] == [self.language.negation.before]:
            return {"Mood": "Imp", "Person": "2", "Number": "Sing", "VerbForm": "Inf"}
        return None

    def _is_clitic(self, node: Node) -> bool:
        is_subject = base_relation(node.deprel) == "nsubj" or node.deprel == "expl:subj"
        is_subject &= node.pin in self.language.spelling.subject_clitics
        is_pronoun = node.upos == "PRON" or (
            node.pin in self.language.pronouns.adverbial and node.upos == "ADV"
        )
        is_alone = not dependents(node, "case", "det", "cc") and not is_subject
        return is_pronoun and is_alone and node.pin in self.language.spelling.clitics

    def _asked(self, wording: Wording, head: Node) -> Node:
        """The clause after *est-ce que*, where a treebank makes that the head."""
        start, *_ = marker = self.language.clauses.question_marker.replace("-", " ").split() or [""]
        if head.pin == start and [bare(n) for n in wording.after(head)[:2]] == marker[1:]:
            return next(iter(dependents(head, "ccomp", "advcl", "csubj", "xcomp")), head)
        return head


def bare(pronoun: Node) -> str:
    """A pronoun's form without the hyphens of an enclitic."""
    return (pronoun.pin or "").rpartition("-")[2]


def is_participle(verb: Node) -> bool:
    return verb.features.get("VerbForm") not in ("Inf", "Ger") and "Mood" not in verb.features


def _full(clitic: Node) -> str:
    """An Italian clitic as it is when no other follows: *mi* for *me*."""
    return (clitic.pin or "")[:-1] + "i" if clitic.pin in ("me", "te", "se", "ce", "ve") else ""


def _verbs_of(head: Node) -> list[Node]:
    return [n for n in (*dependents(head, "aux", "cop"), head) if n.upos in VERB_TAGS]
