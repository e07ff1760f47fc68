"""English phrases: where modifiers go, pronouns' case, counting, owning and comparing."""

from dataclasses import replace

from treesay.compose.grammar import Grammar, core, with_gap
from treesay.compose.nodes import Node, mark
from treesay.compose.phrase import Kind, Part, Phrase, Switches
from treesay.core.tree import UNKNOWN
from treesay.core.ud import parse_feats
from treesay.inflect.tags import Tag
from treesay.lang.en import adjectives, clauses, numerals
from treesay.lang.en.closed_class import PRONOUNS
from treesay.lang.en.exceptions import PLURAL_NOUNS

_SUBJECT_FORMS = {own.accusative: lemma for lemma, own in PRONOUNS.items()} | {
    lemma.lower(): lemma for lemma in PRONOUNS
}
_OWNERS = _SUBJECT_FORMS | {own.possessive: lemma for lemma, own in PRONOUNS.items()}
_SINGULAR_PRONOUNS = frozenset(
    ["this", "that", "each", "either", "neither", "none", "no one", "nobody", "nothing"]
    + [a + b for a in ("some", "any", "every") for b in ("one", "body", "thing")]
)
_PLURALS = {"these": "this", "those": "that"}
_PRONOUNS = frozenset(
    ["who", "whom", "what", "which", "there", "both", "few", "many", "several"]
).union(_SUBJECT_FORMS, _SINGULAR_PRONOUNS, _PLURALS)
_WH_WORDS = ("who", "whom", "whose", "what", "which", "when", "where", "why", "how")
_SLOTS = {"det": -90, "nmod:poss": -90, "nummod": -80, "advmod": -95, "compound": -1}
_ORDINAL, _LABEL, _THAN = -85, -2, 50


class EnglishGrammar(Grammar):
    def grader(self, lemma: str, upos: str, degree: str) -> str | None:
        """*More* or *most*, if the word has no form of its own for this degree."""
        return self.realiser.inflector.overrides.degree_word(
            lemma, Tag(upos, UNKNOWN, f"Degree={degree}")
        )

    def end_mark(self, switches: Switches) -> str:
        return "?" if switches.question and switches.end is None else super().end_mark(switches)

    def phrase(self, part: Part, usual: Kind = "noun") -> Phrase:
        if isinstance(part, str) and usual == "noun":
            word = part.lower() if part.istitle() else part
            if word in _PRONOUNS:
                return Phrase("pronoun", word)
            if numerals.number_of(word):
                return Phrase("number", part)
        return super().phrase(part, usual)

    def relation(self, phrase: Phrase, head_upos: str) -> str:
        if head_upos in ("VERB", "ADJ") and core(phrase).kind == "subordinate":
            return {"that": "ccomp", "whether": "ccomp", "to": "xcomp"}.get(
                core(phrase).word, "advcl"
            )
        return super().relation(phrase, head_upos)

    def build(self, phrase: Phrase, deprel: str) -> Node:
        if phrase.kind not in ("subordinate", "prep"):
            return super().build(phrase, deprel)
        inner = self.phrase(phrase.parts[0])
        if core(inner).kind == "clause" and inner.kind != "quotation":
            if phrase.kind == "subordinate" and phrase.word.split()[-1] == "to":
                node = self.build(clauses.non_finite(inner, "infinitive"), deprel)
                return node.add(Node(phrase.word, "PART"), "mark", clauses.TO)
            if phrase.kind == "prep" or "subject" not in core(inner).roles:
                phrase = replace(phrase, parts=(clauses.non_finite(inner, "gerund"),))
        return super().build(phrase, deprel)

    def conjunction(self, word: str) -> str:
        return word

    def add_conjuncts(self, first: Node, others: list[Node], conjunction: str) -> None:
        super().add_conjuncts(first, others, conjunction)
        has_subject = any(child.deprel.startswith("nsubj") for child in others[-1].children)
        if has_subject and conjunction in ("but", "so", "yet"):
            others[-1].enclose(mark(","), "punct", -1)

    def add_marker(self, node: Node, marker: Node, deprel: str) -> None:
        if deprel == "case" and node.lemma == "who":
            node.pin = "whom"
        node.enclose(marker, deprel, -1)

    def word(self, phrase: Phrase, deprel: str) -> Node:
        node = super().word(_counted(phrase) if phrase.kind == "noun" else phrase, deprel)
        if phrase.kind == "pronoun":
            _inflect_pronoun(node, deprel)
        elif phrase.kind == "number" and deprel.startswith("nsubj"):
            is_plural = numerals.number_of(phrase.word) == "Plur" and not numerals.is_year(
                phrase.word
            )
            node.features["Number"] = "Plur" if is_plural else "Sing"
        elif phrase.kind in ("adjective", "adverb"):
            self._grade(node)
        for child in node.children:
            if child.deprel == "det":
                word = child.lemma.lower()
                child.lemma = {"an": "a", **_PLURALS}.get(word, word)
                child.slot = _SLOTS["det"]
        for member in (node, *node.children):
            if member.lemma.split()[0] in _WH_WORDS:
                member.features.setdefault("PronType", "Int")
        return node

    def add_owner(self, node: Node, owner: Phrase) -> None:
        node.add(self._possessive(owner), "nmod:poss", _SLOTS["nmod:poss"])

    def _possessive(self, owner: Phrase) -> Node:
        if owner.kind != "name" and (lemma := _OWNERS.get(owner.word.lower())):
            own = PRONOUNS[lemma]
            features = parse_feats(own.feats) | {"Case": "Gen", "Poss": "Yes", "PronType": "Prs"}
            return Node(own.possessive, "PRON", features, own.possessive)
        if owner.word in ("who", "whose"):
            return Node("whose", "PRON", {"Poss": "Yes", "PronType": "Int"}, "whose")
        items = [self.phrase(part) for part in owner.parts if owner.kind == "coordination"]
        if any(item.kind == "pronoun" for item in items):  # Kim's and my, but Kim and Lee's.
            first, *others = map(self._possessive, items)
            if others:
                self.add_conjuncts(first, others, owner.word)
            return first
        return self.build(owner, "nmod:poss").enclose(Node("'s", "PART"), "case", 1)

    def add_standard(self, node: Node, standard: Phrase) -> None:
        node.add(self.build(standard, "obl").enclose(Node("than", "ADP"), "case", -1), "obl", _THAN)

    def add_part(self, head: Node, part: Phrase, relation: str | None = None) -> Node:
        node = super().add_part(head, part, relation)
        if node.deprel == "amod":
            # What it is compared with follows the noun: a better player than Lee.
            for standard in [child for child in node.children if child.slot == _THAN]:
                node.children.remove(standard)
                head.add(standard, "nmod", _THAN)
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
        degree = node.features.get("Degree", "Pos")
        if word := self.grader(node.lemma, node.upos, degree):
            node.add(Node(word, "ADV", {"Degree": degree}, word), "advmod", -0.5)
            del node.features["Degree"]


def _counted(noun: Phrase) -> Phrase:
    """With the number that its words call for. A year that is given as a string counts nothing."""
    det = str(noun.roles.get("det", "")).lower()
    parts = tuple(
        Phrase("number", part)
        if isinstance(part, str) and numerals.number_of(part) and not numerals.is_year(part)
        else part
        for part in noun.parts
    )
    numbers = [p.word for p in parts if isinstance(p, Phrase) and p.kind == "number"]
    # An article makes a number a label, as in a 3 wood; but not in a few days.
    is_label = det in ("a", "an") and "few" not in numbers
    is_counted = not is_label and "Plur" in map(numerals.number_of, [det, *numbers])
    is_plural = is_counted or det in _PLURALS or noun.word in PLURAL_NOUNS
    features = {"Number": "Plur", **noun.features} if is_plural else noun.features
    return replace(noun, parts=parts, features=features)


def _inflect_pronoun(node: Node, deprel: str) -> None:
    if lemma := _SUBJECT_FORMS.get(node.lemma.lower()):
        case = "Nom" if deprel.startswith("nsubj") or deprel == "root" else "Acc"
        usual = parse_feats(PRONOUNS[lemma].feats) | {"Case": case, "PronType": "Prs"}
        node.lemma, node.features = lemma, usual | node.features
    elif node.lemma in _PLURALS:
        node.lemma, node.features["Number"] = _PLURALS[node.lemma], "Plur"
    elif node.lemma in numerals.QUANTIFIERS:
        node.features.setdefault("Number", "Plur")
    elif node.lemma in _SINGULAR_PRONOUNS and "PronType" not in node.features:
        node.features.setdefault("Number", "Sing")


def _slot(head: Node, node: Node) -> float | None:
    """Adjectives of no known class are the model's to order, and so are lists of them."""
    if node.lemma == "enough" and head.upos in ("ADJ", "ADV"):
        return 1
    if node.deprel in ("amod", "nummod") and numerals.is_ordinal(node.lemma):
        return _ORDINAL
    if node.deprel in ("amod", "nummod") and any(map(str.isdigit, node.lemma)):
        return _SLOTS["nummod"] if node.upos == "NUM" and numerals.number_of(node.lemma) else _LABEL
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
