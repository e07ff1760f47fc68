"""English phrases: where modifiers go, pronouns' case, counting, owning and comparing."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from treesay.compose import english_clauses as clauses
from treesay.compose.grammar import Grammar, core, with_gap
from treesay.compose.nodes import Node
from treesay.compose.phrase import Kind, Part, Phrase, Switches
from treesay.english import adjectives
from treesay.english.closed import PRONOUNS
from treesay.english.rules import English
from treesay.features import parse_feats

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_SUBJECT_FORMS = {own.accusative: lemma for lemma, own in PRONOUNS.items()} | {
    lemma.lower(): lemma for lemma in PRONOUNS
}
_OTHER_PRONOUNS = frozenset(
    ["who", "whom", "what", "which", "this", "that", "these", "those", "there", "nobody", "nothing"]
    + [a + b for a in ("some", "any", "every") for b in ("one", "body", "thing")]
)
_PLURALS = {"these": "this", "those": "that"}
_PLURAL_DETERMINERS = ("these", "those", "both", "many", "several", "few", "a few", "how many")
_WH_WORDS = ("who", "whom", "whose", "what", "which", "when", "where", "why", "how")
_ONES = ("1", "-1", "one")
_SLOTS = {"det": -90, "nmod:poss": -90, "nummod": -80, "advmod": -95, "compound": -1}


def grammar_of(realiser: "Realiser") -> Grammar:
    rules = realiser._language
    return EnglishGrammar(rules.takes_er) if isinstance(rules, English) else Grammar()


class EnglishGrammar(Grammar):
    def __init__(self, takes_er: Callable[[str], bool]) -> None:
        self._takes_er = takes_er

    def end_mark(self, switches: Switches) -> str:
        return "?" if switches.question and switches.end is None else super().end_mark(switches)

    def phrase(self, part: Part, usual: Kind = "noun") -> Phrase:
        is_word = isinstance(part, str) and usual == "noun"
        if is_word and (part == "I" or part in _SUBJECT_FORMS or part in _OTHER_PRONOUNS):
            return Phrase("pronoun", str(part))
        return super().phrase(part, usual)

    def relation(self, phrase: Phrase, head_upos: str) -> str:
        if head_upos in ("VERB", "ADJ") and core(phrase).kind == "subordinate":
            return {"that": "ccomp", "whether": "ccomp", "to": "xcomp"}.get(
                core(phrase).word, "advcl"
            )
        return super().relation(phrase, head_upos)

    def build(self, phrase: Phrase, deprel: str) -> Node:
        if (phrase.kind, phrase.word) != ("subordinate", "to"):
            return super().build(phrase, deprel)
        node = self.build(clauses.as_infinitive(self.phrase(phrase.parts[0])), deprel)
        return node.add(Node("to", "PART"), "mark", clauses.TO)

    def add_marker(self, node: Node, marker: Node, deprel: str) -> None:
        if deprel == "case" and node.lemma == "who":
            node.pin = "whom"
        node.enclose(marker, deprel, -1)

    def word(self, phrase: Phrase, deprel: str) -> Node:
        det = phrase.roles.get("det")
        counts = [p.word for p in phrase.parts if isinstance(p, Phrase) and p.kind == "number"]
        is_plural = det in _PLURAL_DETERMINERS or any(count not in _ONES for count in counts)
        if phrase.kind == "noun" and is_plural and (not counts or det not in ("a", "an")):
            phrase = replace(phrase, features={"Number": "Plur", **phrase.features})
        node = super().word(phrase, deprel)
        if phrase.kind == "pronoun":
            _inflect_pronoun(node, deprel)
        elif phrase.kind == "number" and deprel.startswith("nsubj"):
            node.features["Number"] = "Sing" if phrase.word in _ONES else "Plur"
        elif phrase.kind in ("adjective", "adverb"):
            self._grade(node)
        for child in node.children:
            if child.deprel == "det":
                child.lemma = {"an": "a", **_PLURALS}.get(child.lemma, child.lemma)
                child.slot = _SLOTS["det"]
        for word in (node, *node.children):
            if word.lemma.split()[0] in _WH_WORDS:
                word.features.setdefault("PronType", "Int")
        return node

    def add_owner(self, node: Node, owner: Phrase) -> None:
        if owner.kind == "pronoun" and (lemma := _SUBJECT_FORMS.get(owner.word.lower())):
            own = PRONOUNS[lemma]
            features = parse_feats(own.feats) | {"Case": "Gen", "Poss": "Yes", "PronType": "Prs"}
            possessive = Node(own.possessive, "PRON", features, own.possessive)
        elif owner.word == "who":
            possessive = Node("whose", "PRON", {"Poss": "Yes", "PronType": "Int"}, "whose")
        else:
            possessive = self.build(owner, "nmod:poss").enclose(Node("'s", "PART"), "case", 1)
        node.add(possessive, "nmod:poss", _SLOTS["nmod:poss"])

    def add_standard(self, node: Node, standard: Phrase) -> None:
        node.add(self.build(standard, "obl").enclose(Node("than", "ADP"), "case", -1), "obl", 50)

    def add_part(self, head: Node, part: Phrase, relation: str | None = None) -> Node:
        node = super().add_part(head, part, relation)
        if node.slot is None and head.upos != "VERB":
            node.slot = _slot(head, node)
        return node

    def relative(self, about: Phrase, pronoun: str) -> Node:
        filler = Phrase("pronoun", pronoun, (), {"PronType": "Rel"})
        if pronoun in ("where", "when", "why"):
            filler = replace(filler, kind="adverb")
        return self.build(with_gap(about, filler), "acl:relcl")

    def clause(self, phrase: Phrase) -> Node:
        return clauses.build_clause(self, phrase)

    def _grade(self, node: Node) -> None:
        degree = node.features.get("Degree")
        if degree in ("Cmp", "Sup") and not self._takes_er(node.lemma):
            word = "more" if degree == "Cmp" else "most"
            node.add(Node(word, "ADV", {"Degree": degree}, word), "advmod", -0.5)
            del node.features["Degree"]


def _inflect_pronoun(node: Node, deprel: str) -> None:
    if lemma := _SUBJECT_FORMS.get(node.lemma.lower()):
        case = "Nom" if deprel.startswith("nsubj") or deprel == "root" else "Acc"
        usual = parse_feats(PRONOUNS[lemma].feats) | {"Case": case, "PronType": "Prs"}
        node.lemma, node.features = lemma, usual | node.features
    elif node.lemma in _PLURALS:
        node.lemma, node.features["Number"] = _PLURALS[node.lemma], "Plur"


def _slot(head: Node, node: Node) -> float | None:
    """Adjectives of no known class are the model's to order, and so are lists of them."""
    if node.deprel != "amod":
        return _SLOTS.get(node.deprel, 60 if node.deprel.startswith("acl") else 10)
    if adjectives.follows(node.lemma, head.lemma):
        return 1
    if any(
        (child.slot or 0) > 0 and child.deprel not in ("conj", "punct") for child in node.children
    ):
        return 5
    if any(word.features.get("Degree") in ("Cmp", "Sup") for word in node.walk()):
        return -70
    rank = adjectives.rank(node.lemma)
    return None if rank is None else rank - 50
