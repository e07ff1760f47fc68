"""English phrases: where modifiers go, pronouns' case, counting, possession and comparing."""

from dataclasses import replace

from treesay.compose.grammar import Grammar, innermost, marker, with_gap
from treesay.compose.nodes import LEFT, RIGHT, Node, punctuation
from treesay.compose.phrase import Kind, Part, Phrase
from treesay.core.errors import TreeError
from treesay.core.tree import UNKNOWN
from treesay.core.ud import parse_feats
from treesay.inflect.tags import Tag
from treesay.lang.en import adjectives, clauses, numerals
from treesay.lang.en.closed_class import PRONOUNS, WH_WORDS
from treesay.lang.en.exceptions import PLURAL_NOUNS
from treesay.lang.en.fields import Clause, NounPhrase
from treesay.lang.en.measures import EnglishMeasures

_SUBJECT_FORMS = {own.accusative: lemma for lemma, own in PRONOUNS.items()} | {
    lemma.lower(): lemma for lemma in PRONOUNS
}
_POSSESSORS = _SUBJECT_FORMS | {own.possessive: lemma for lemma, own in PRONOUNS.items()}
_SINGULAR_PRONOUNS = frozenset(
    ["this", "that", "each", "either", "neither", "none", "no one", "nobody", "nothing"]
    + [a + b for a in ("some", "any", "every") for b in ("one", "body", "thing")]
)
_PLURALS = {"these": "this", "those": "that"}
_PRONOUNS = frozenset(
    ["who", "whom", "what", "which", "there", "both", "few", "many", "several"]
).union(_SUBJECT_FORMS, _SINGULAR_PRONOUNS, _PLURALS)
_FIELDS = {
    "advmod": NounPhrase.ADVERB,
    "nummod": NounPhrase.CARDINAL,
    "compound": NounPhrase.COMPOUND,
    "acl": NounPhrase.CLAUSES,
    "acl:relcl": NounPhrase.CLAUSES,
}


class EnglishGrammar(Grammar):
    lemma_endings = "ey"  # Making, cities.
    measures = EnglishMeasures

    def degree_word(self, lemma: str, upos: str, degree: str) -> str | None:
        """*More* or *most*, if the word has no form of its own for this degree."""
        return self.realiser.inflector.overrides.degree_word(
            lemma, Tag(upos, UNKNOWN, f"Degree={degree}")
        )

    def phrase(self, part: Part, usual: Kind = "noun") -> Phrase:
        if isinstance(part, str) and usual == "noun":
            word = part.lower() if part.istitle() else part
            if word in _PRONOUNS:
                return Phrase("pronoun", word)
            if numerals.number_of(word):
                return Phrase("number", part)
        return super().phrase(part, usual)

    def relation(self, phrase: Phrase, head_upos: str) -> str:
        if head_upos in ("VERB", "ADJ") and innermost(phrase).kind == "subordinate":
            return {"that": "ccomp", "whether": "ccomp", "to": "xcomp"}.get(
                innermost(phrase).word, "advcl"
            )
        return super().relation(phrase, head_upos)

    def rewritten(self, phrase: Phrase) -> Phrase:
        if phrase.kind not in ("subordinate", "prep"):
            return _with_article(_counted(phrase)) if phrase.kind == "noun" else phrase
        inner = self.phrase(phrase.parts[0])
        if innermost(inner).kind == "clause" and inner.kind != "quotation":
            if phrase.kind == "subordinate" and phrase.word.split()[-1] == "to":
                parts = (clauses.non_finite(inner, "infinitive"),)
                return replace(phrase, parts=parts, flags=phrase.flags | {"infinitival"})
            if phrase.kind == "prep" or "subject" not in innermost(inner).roles:
                return replace(phrase, parts=(clauses.non_finite(inner, "gerund"),))
        return phrase

    def conjunction(self, word: str) -> str:
        return word

    def add_conjuncts(self, first: Node, others: list[Node], conjunction: str) -> None:
        super().add_conjuncts(first, others, conjunction)
        has_subject = any(child.deprel.startswith("nsubj") for child in others[-1].children)
        if has_subject and conjunction in ("but", "so", "yet"):
            others[-1].enclose(punctuation(","), "punct", LEFT)

    def add_marker(self, node: Node, phrase: Phrase) -> None:
        if phrase.kind == "prep" and node.lemma == "who":
            node.pin = "whom"
        if "infinitival" in phrase.flags:
            node.add(Node(phrase.word, "PART"), "mark", Clause.INFINITIVE_MARKER)
        else:
            node.enclose(*marker(phrase), LEFT)

    def word(self, phrase: Phrase, deprel: str) -> Node:
        node = super().word(phrase, deprel)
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
                child.place(NounPhrase.DETERMINER)
        for member in (node, *node.children):
            if member.lemma.split()[0] in WH_WORDS:
                member.features.setdefault("PronType", "Int")
        return node

    def add_possessor(self, node: Node, possessor: Phrase) -> None:
        node.add(self._possessive(possessor), "nmod:poss", NounPhrase.DETERMINER)

    def _possessive(self, possessor: Phrase) -> Node:
        if possessor.kind != "name" and (lemma := _POSSESSORS.get(possessor.word.lower())):
            own = PRONOUNS[lemma]
            features = parse_feats(own.feats) | {"Case": "Gen", "Poss": "Yes", "PronType": "Prs"}
            return Node(own.possessive, "PRON", features, own.possessive)
        if possessor.word in ("who", "whose"):
            return Node("whose", "PRON", {"Poss": "Yes", "PronType": "Int"}, "whose")
        items = [self.phrase(part) for part in possessor.parts if possessor.kind == "coordination"]
        if any(item.kind == "pronoun" for item in items):  # Kim's and my, but Kim and Lee's.
            first, *others = map(self._possessive, items)
            if others:
                self.add_conjuncts(first, others, possessor.word)
            return first
        return self.build(possessor, "nmod:poss").enclose(Node("'s", "PART"), "case", RIGHT)

    def add_standard(self, node: Node, standard: Phrase) -> None:
        node.add(
            self.build(standard, "obl").enclose(Node("than", "ADP"), "case", LEFT),
            "obl",
            NounPhrase.STANDARD,
        )

    def place_part(self, head: Node, node: Node) -> None:
        if node.deprel == "amod":
            # What it is compared with follows the noun: a better player than Lee.
            for standard in [c for c in node.children if c.field is NounPhrase.STANDARD]:
                node.children.remove(standard)
                head.add(standard, "nmod", NounPhrase.STANDARD)
        if node.field is None and head.upos != "VERB":
            if field := _field(head, node):
                node.place(field)
            elif (rank := adjectives.rank(node.lemma)) is not None:
                node.place(NounPhrase.ADJECTIVES, rank)

    def relative(self, about: Phrase, pronoun: str) -> Node:
        filler = Phrase("pronoun", pronoun, (), {"PronType": "Rel"})
        if pronoun in ("where", "when", "why"):
            filler = replace(filler, kind="adverb")
        return self.build(with_gap(about, filler), "acl:relcl")

    def clause(self, phrase: Phrase) -> Node:
        return clauses.build_clause(self, phrase)

    def _grade(self, node: Node) -> None:
        degree = node.features.get("Degree", "Pos")
        if word := self.degree_word(node.lemma, node.upos, degree):
            node.add(Node(word, "ADV", {"Degree": degree}, word), "advmod", NounPhrase.DEGREE_WORD)
            del node.features["Degree"]


def _counted(noun: Phrase) -> Phrase:
    """The noun with the number that its words call for. A year as a string counts nothing."""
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


def _with_article(noun: Phrase) -> Phrase:
    """The noun with the determiner that `definite=` stands for. A plural or a count has no *a*."""
    if noun.definite is None:
        return noun
    roles = dict(noun.roles)
    if not noun.definite and "owner" in roles:
        remedy = 'leave one out, or use prep("of", ...)'
        raise TreeError(noun.word, "an owner makes an English noun definite", remedy)
    is_counted = any(isinstance(part, Phrase) and part.kind == "number" for part in noun.parts)
    if noun.definite and "owner" not in roles:
        roles["det"] = "the"
    elif not (noun.definite or is_counted or noun.features.get("Number") == "Plur"):
        roles["det"] = "a"
    return replace(noun, roles=roles, definite=None)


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


def _field(head: Node, node: Node) -> NounPhrase | None:
    """A modifier's field; or None for a plain adjective, which its class or the model places."""
    if node.lemma == "enough" and head.upos in ("ADJ", "ADV"):
        return NounPhrase.POSTPOSITIVE
    if node.deprel in ("amod", "nummod") and numerals.is_ordinal(node.lemma):
        return NounPhrase.ORDINAL
    if node.deprel in ("amod", "nummod") and any(map(str.isdigit, node.lemma)):
        is_count = node.upos == "NUM" and numerals.number_of(node.lemma)
        return NounPhrase.CARDINAL if is_count else NounPhrase.LABEL
    if node.deprel != "amod":
        return _FIELDS.get(node.deprel, NounPhrase.COMPLEMENTS)
    if adjectives.follows(node.lemma, head.lemma):
        return NounPhrase.POSTPOSITIVE
    if any(c.side == RIGHT and c.deprel not in ("conj", "punct") for c in node.children):
        return NounPhrase.HEAVY_ADJECTIVE
    is_graded = any(word.features.get("Degree") in ("Cmp", "Sup") for word in node.walk())
    return NounPhrase.GRADED_ADJECTIVE if is_graded else None
