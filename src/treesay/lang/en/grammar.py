"""English phrases: where modifiers go, pronouns' case, possession, comparing and relatives."""

from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from treesay.compose.grammar import Grammar, marker
from treesay.compose.measures import MEASURE
from treesay.compose.nodes import LEFT, RIGHT, Flat, Node, flatten, raise_standard
from treesay.compose.parts import flagged, innermost, with_first, with_gap
from treesay.compose.phrase import DEFAULT_RELATIVE, Kind, Part, Phrase
from treesay.core.errors import TreeError, doubt
from treesay.core.tree import UNKNOWN
from treesay.core.ud import parse_feats
from treesay.inflect.tags import Tag
from treesay.lang.en import (
    adjectives,
    agreement,
    clauses,
    coordination,
    nouns,
    numerals,
    word_classes,
)
from treesay.lang.en.closed_class import (
    INDEFINITES,
    PLURAL_DETERMINERS,
    PRONOUNS,
    SINGULAR_DETERMINERS,
    WH_WORDS,
    pronoun_for,
)
from treesay.lang.en.fields import Clause, NounPhrase
from treesay.lang.en.measures import EnglishMeasures
from treesay.lang.en.morphology import Morphology

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_SUBJECT_FORMS = {own.accusative: lemma for lemma, own in PRONOUNS.items()} | {
    lemma.lower(): lemma for lemma in PRONOUNS
}
_POSSESSORS = _SUBJECT_FORMS | {own.possessive: lemma for lemma, own in PRONOUNS.items()}
_SINGULAR_PRONOUNS = INDEFINITES | {"this", "that", "each", "either", "neither", "none"}
_PLURAL_PRONOUNS = numerals.QUANTIFIERS | {"all", "most", "some"}
_PRONOUNS = frozenset(["who", "whom", "what", "which", "there", "yourselves"]).union(
    ["all", "both", "few", "many", "most", "several", "some"],
    [own.reflexive for own in PRONOUNS.values()],
    _SUBJECT_FORMS,
    _SINGULAR_PRONOUNS,
    SINGULAR_DETERMINERS,
)
_DETERMINER_LEMMAS = {"an": "a", **SINGULAR_DETERMINERS}
_RELATIONS = {"that": "ccomp", "whether": "ccomp", "to": "xcomp", "whether to": "xcomp"}
_FIELDS = {
    "advmod": NounPhrase.ADVERB,
    "nummod": NounPhrase.CARDINAL,
    "compound": NounPhrase.COMPOUND,
    "acl": NounPhrase.CLAUSES,
    "acl:relcl": NounPhrase.CLAUSES,
    "appos": NounPhrase.CLAUSES,
    "nmod:unmarked": NounPhrase.POSTPOSITIVE,
}
# The model may put an adjective before one of these.
_BEFORE_ADJECTIVES = (NounPhrase.ORDINAL, NounPhrase.CARDINAL, NounPhrase.GRADED_ADJECTIVE)
_WITH_OBJECT = ("like", "near", "opposite", "unlike", "worth")
# A name, or what is quoted, follows these: the word "cat".
_CITING = ("expression", "motto", "nickname", "phrase", "slogan", "symbol", "term", "word")
# A name with a digit follows these: gate 12, your order A17.
_WITH_CODE = (
    "account apartment article booking build bus case channel chapter error figure flat flight "
    "floor gate invoice issue item lane level line model order page platform release room round "
    "route row seat section size stage step table terminal ticket track train version week zone"
)
_MARKS = ('"', "'", "“", "‘")
_RELATIVE_ADVERBS = ("where", "when", "why")


class EnglishGrammar(Grammar):
    lemma_endings = "ey"  # Making, cities.
    measures = EnglishMeasures

    def __init__(self, realiser: "Realiser", morphology: Morphology) -> None:
        super().__init__(realiser)
        self._morphology = morphology

    def degree_word(self, lemma: str, upos: str, degree: str) -> str | None:
        """*More* or *most*, if the word has no form of its own for this degree."""
        return self.realiser.inflector.overrides.degree_word(
            lemma, Tag(upos, UNKNOWN, f"Degree={degree}")
        )

    def agreed(self, top: Node) -> Flat:
        return flatten(top, count(1))

    def phrase(self, part: Part, usual: Kind = "noun") -> Phrase:
        if isinstance(part, Phrase) and part.kind not in ("coordination", "quotation"):
            return part
        if isinstance(part, str) and usual == "noun":
            word = part.lower() if part.istitle() else part
            if word in _PRONOUNS:
                return Phrase("pronoun", word)
            if numerals.number_of(word):
                return Phrase("number", part)
        return super().phrase(part, usual)

    def relation(self, phrase: Phrase, head_upos: str) -> str:
        if phrase.kind == "pronoun" and "Reflex" in phrase.features and head_upos != "VERB":
            return "nmod:unmarked"  # The queen herself.
        if head_upos in ("VERB", "ADJ") and innermost(phrase).kind == "subordinate":
            return _RELATIONS.get(innermost(phrase).word, "advcl")
        return super().relation(phrase, head_upos)

    def rewritten(self, phrase: Phrase) -> Phrase:
        if phrase.kind == "noun":
            return nouns.completed(phrase, self._morphology, self.realiser.inflector.overrides)
        if phrase.kind == "coordination":
            return coordination.sharing(phrase)
        if phrase.kind not in ("subordinate", "prep"):
            return phrase
        inner = self.phrase(phrase.parts[0])
        if innermost(inner).kind != "clause" or inner.kind == "quotation":
            return phrase
        flags = [clauses.EMBEDDED]
        if phrase.kind == "subordinate" and phrase.word.split()[-1] == "to":
            phrase = phrase.with_flags("infinitival")
            flags.append("infinitive")
        elif _is_gerund(phrase, innermost(inner)):
            flags.append("gerund")
        return phrase.but(parts=(flagged(inner, *flags),))

    def conjunction(self, word: str) -> str:
        return word

    def add_conjuncts(self, first: Node, others: list[Node], conjunction: str) -> None:
        coordination.join(first, others, conjunction, self.realiser.language.style.serial_comma)

    def add_marker(self, node: Node, phrase: Phrase) -> None:
        if phrase.kind == "prep" and node.lemma == "who":
            node.pin = "whom"
        if "infinitival" not in phrase.flags:
            node.enclose(*marker(phrase), LEFT)
            return
        has_subject = any(child.field is Clause.SUBJECT for child in node.children)
        if has_subject and clauses.RAISED not in phrase.flags:
            node.add(Node("for", "SCONJ"), "mark", Clause.SUBJECT_MARKER)
        if clauses.BARE not in phrase.flags:
            node.add(Node("to", "PART"), "mark", Clause.INFINITIVE_MARKER)
        if start := phrase.word.removesuffix("to").strip():  # In order not to lose.
            node.enclose(Node(start, "SCONJ"), "mark", LEFT)

    def word(self, phrase: Phrase, deprel: str) -> Node:
        if phrase.kind == "pronoun":
            phrase = _inflected_pronoun(phrase, deprel)
        elif phrase.kind == "number" and deprel != "nummod":
            given = None if MEASURE in phrase.flags else phrase.features.get("Number")
            is_count = (given or numerals.number_of(phrase.word)) == "Plur"
            is_plural = is_count and not numerals.is_year(phrase.word)
            phrase = phrase.but(features={"Number": "Plur" if is_plural else "Sing"})
        node = super().word(phrase, deprel)
        if "Degree" in node.features:
            self._grade(node)
        if node.upos == "ADJ" and not node.pin:  # Or the model might complete it as a comparative.
            node.features.setdefault("Degree", "Pos")
        elif node.upos == "ADV" and "Degree" not in node.features:
            node.pin = node.lemma
        for child in node.children:
            if child.deprel == "det":
                _inflect_determiner(child, node)
        if phrase.parts:
            self._order_adjectives(node)
        if phrase.kind != "name":
            _mark_question(node)
        return node

    def add_part(self, head: Node, part: Phrase, relation: str | None = None) -> Node:
        if head.upos in ("NOUN", "PROPN") and part.parts:
            part = nouns.as_attribute(part)
        node = super().add_part(head, part, relation)
        if part.kind == "relative":
            _refer_back(node, head, "commas" in part.flags and part.word == DEFAULT_RELATIVE)
        return node

    def add_possessor(self, node: Node, possessor: Phrase) -> None:
        node.add(self._possessive(possessor), "nmod:poss", NounPhrase.DETERMINER)

    def _possessive(self, possessor: Phrase) -> Node:
        if possessor.kind != "name" and (lemma := _POSSESSORS.get(possessor.word.lower())):
            own = PRONOUNS[pronoun_for(lemma, possessor.features)]
            features = parse_feats(own.feats) | {"Case": "Gen", "Poss": "Yes", "PronType": "Prs"}
            return self.trace(possessor, Node(own.possessive, "PRON", features, own.possessive))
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
        standard = flagged(standard, clauses.EMBEDDED)
        node.add(
            self.build(standard, "obl").enclose(Node("than", "ADP"), "case", LEFT),
            "obl",
            NounPhrase.STANDARD,
        )

    def place_part(self, head: Node, node: Node) -> None:
        if node.deprel == "amod" and node.children:
            raise_standard(node, head, NounPhrase.STANDARD)
        if node.field is None and head.upos != "VERB":
            node.place(_field(head, node))

    def _order_adjectives(self, noun: Node) -> None:
        """Place those with no field: by their classes, or else as the model likes."""
        plain = [child for child in noun.children if child.field is None]
        has_class = plain[1:] and any(adjectives.rank(node.lemma) is not None for node in plain)
        for node in plain:
            last = node.lemma.rpartition(" ")[2]
            if last == "of":  # A lot of.
                node.place(NounPhrase.CARDINAL)
            elif len(plain) == 1:
                node.place(NounPhrase.ADJECTIVES)
            elif (rank := adjectives.rank(node.lemma)) is not None:
                node.place(NounPhrase.ADJECTIVES, rank)
            elif numerals.is_year(node.lemma) or ("-" in node.lemma and has_class):
                node.place(NounPhrase.ADJECTIVES, adjectives.COMPOUND_RANK)
            elif not node.children and adjectives.is_noun(last, self.vocabulary.uses(last)):
                node.upos, node.deprel, node.pin = "NOUN", "compound", node.lemma
                node.place(NounPhrase.COMPOUND, rank=-1)
            elif any(other.field in _BEFORE_ADJECTIVES for other in noun.children):
                node.place(NounPhrase.ADJECTIVES, adjectives.likely_rank(node.lemma))

    def relative(self, about: Phrase, pronoun: str) -> Node:
        filled = with_first(flagged(about, clauses.EMBEDDED), partial(_with_relative, pronoun))
        return self.build(filled, "acl:relcl")

    def clause(self, phrase: Phrase) -> Node:
        return clauses.build_clause(self, phrase)

    def _grade(self, node: Node) -> None:
        degree = node.features["Degree"]
        if any(child.lemma in ("less", "least", "more", "most") for child in node.children):
            del node.features["Degree"]
        elif word := self.degree_word(node.lemma, node.upos, degree):
            node.add(Node(word, "ADV", {"Degree": degree}, word), "advmod", NounPhrase.DEGREE_WORD)
            del node.features["Degree"]


def _is_gerund(phrase: Phrase, inner: Phrase) -> bool:
    """Whether the clause after a preposition or a subordinator is an *-ing* form."""
    has_subject = "subject" in inner.roles or (inner.switches.passive and inner.parts)
    if phrase.kind == "prep":  # But: about who won.
        return not any(map(clauses.asks, [*inner.parts, *inner.roles.values()]))
    return not has_subject if phrase.word in ("that", "because") else "subject" not in inner.roles


def _with_relative(words: str, about: Phrase) -> Phrase:
    """The clause with its relative pronoun, which may follow a preposition: *in which*."""
    preposition, _, pronoun = words.rpartition(" ")
    kind: Kind = "adverb" if pronoun in _RELATIVE_ADVERBS else "pronoun"
    filler = Phrase(kind, pronoun, (), {"PronType": "Rel"})
    subject = about.roles.get("subject")
    if pronoun == "whose":
        return _with_whose(about)
    if preposition or kind == "adverb":
        filler = Phrase("prep", preposition, (filler,)) if preposition else filler
        return about.with_parts(filler)
    filled = with_gap(about, filler)
    if about.switches.passive and len(filled.parts) > len(about.parts):
        if subject is None:
            return about.with_subject(filler).with_flags(clauses.KEEPS_OBJECTS)
        return about.but(parts=(filler, *about.parts))
    return filled


def _with_whose(about: Phrase) -> Phrase:
    """The clause with *whose* on its first noun that lacks a determiner, unless it has it."""
    parts = [about.roles.get("subject"), *about.parts]
    if any(part is not None and clauses.asks(part) for part in parts):
        return about
    for at, part in enumerate(parts):
        if isinstance(part, str) and part.islower() and part not in _PRONOUNS:
            part = Phrase("noun", part)
        if isinstance(part, Phrase) and part.kind == "noun" and not part.roles:
            owned = part.but(roles={"owner": "whose"}, definite=None)
            if at == 0:
                return about.with_subject(owned)
            return about.but(parts=(*about.parts[: at - 1], owned, *about.parts[at:]))
    raise TreeError("whose", "its clause has no noun to own", "give one with no det= and no owner=")


def _refer_back(clause: Node, noun: Node, is_aside: bool) -> None:
    """Fit a relative clause to its noun. *That* cannot follow a comma or a preposition."""
    is_person = noun.features.get("Gender") in ("Masc", "Fem") or word_classes.is_person(noun.lemma)
    agreement.agree(clause, agreement.values_of(noun))
    for node in [clause, *clause.children]:
        has_case = any(child.deprel == "case" for child in node.children)
        is_that = (node.lemma, node.features.get("PronType")) == ("that", "Rel")
        if is_that and (is_aside or has_case):
            if noun.upos == "PROPN" and "Gender" not in noun.features:
                doubt(
                    noun.lemma, "it is taken for no person", 'give relative(...) "who" or "which"'
                )
            node.lemma = "who" if is_person else "which"
            node.pin = "whom" if is_person and has_case else None


def _inflected_pronoun(pronoun: Phrase, deprel: str) -> Phrase:
    """The pronoun as a lemma, with its own features and the case of its place."""
    word, features = pronoun.word, pronoun.features
    if lemma := _SUBJECT_FORMS.get(word.lower()):
        if features.get("Poss") == "Yes":  # It is hers.
            form = PRONOUNS[pronoun_for(lemma, features)].independent
            return pronoun.but(word=lemma, form=form, features={"Poss": "Yes"})
        case = "Nom" if deprel.startswith("nsubj") or deprel == "root" else "Acc"
        usual = parse_feats(PRONOUNS[lemma].feats) | {"Case": case, "PronType": "Prs"}
        return pronoun.but(word=lemma, features=usual | dict(features))
    if word == "one" and not features.keys().isdisjoint(("Poss", "Reflex")):
        return pronoun.but(form="oneself" if "Reflex" in features else "one's")
    if word in SINGULAR_DETERMINERS or word in _PLURAL_PRONOUNS:
        lemma = SINGULAR_DETERMINERS.get(word, word)
        return pronoun.but(word=lemma, features={"Number": "Plur", **features})
    if word in _SINGULAR_PRONOUNS and "PronType" not in features:
        return pronoun.but(features={"Number": "Sing", **features})
    return pronoun


def _inflect_determiner(determiner: Node, noun: Node) -> None:
    """Place a determiner, and give it its noun's number; but not in *a few days*."""
    word = determiner.lemma.lower()
    determiner.lemma = _DETERMINER_LEMMAS.get(word, word)
    determiner.place(NounPhrase.DETERMINER)
    _mark_question(determiner)
    if determiner.lemma in PLURAL_DETERMINERS and noun.features.get("Number") == "Plur":
        has_count = any(child.deprel == "nummod" for child in noun.children)
        if determiner.lemma in ("this", "that") or not has_count:
            determiner.features["Number"] = "Plur"
    elif determiner.lemma in ("this", "that"):
        determiner.features["Number"] = "Sing"


def _mark_question(node: Node) -> None:
    if node.lemma.startswith(WH_WORDS) and node.lemma.partition(" ")[0] in WH_WORDS:
        node.features.setdefault("PronType", "Int")


def _field(head: Node, node: Node) -> NounPhrase | None:
    """A modifier's field; or None for a plain adjective, which its class or the model places."""
    if head.upos in ("ADJ", "ADV"):
        if node.lemma == "enough" or (node.deprel == "obj" and head.lemma in _WITH_OBJECT):
            return NounPhrase.POSTPOSITIVE
        return (
            NounPhrase.EXTENT
            if node.deprel == "obj"
            else _FIELDS.get(node.deprel, NounPhrase.COMPLEMENTS)
        )
    if node.lemma == "else" or _names(node, head):
        return NounPhrase.POSTPOSITIVE
    if node.lemma in ("all", "both", "such") and _precedes_determiner(node, head):
        return NounPhrase.ADVERB
    if node.deprel == "amod" and head.upos == "PRON":
        return NounPhrase.HEAVY_ADJECTIVE
    if node.deprel == "amod" and adjectives.follows(node.lemma, head.lemma):
        return NounPhrase.POSTPOSITIVE
    if node.deprel in ("amod", "nummod"):
        if "NumType" in node.features or numerals.is_ordinal(node.lemma):
            return NounPhrase.ORDINAL
        if node.upos == "NUM":
            if "Number" in node.features or numerals.number_of(node.lemma):
                return NounPhrase.CARDINAL
            is_range = head.features.get("Number") == "Plur" and numerals.is_range(node.lemma)
            return NounPhrase.CARDINAL if is_range else NounPhrase.LABEL
        if numerals.is_year(node.lemma):
            return None
        if not node.lemma.isalpha() and any(map(str.isdigit, node.lemma)):
            return NounPhrase.LABEL
    if node.deprel != "amod":
        return _FIELDS.get(node.deprel, NounPhrase.COMPLEMENTS)
    if not node.children and node.features.get("Degree") == "Pos":
        return None
    if any(c.side == RIGHT and c.deprel not in ("conj", "punct") for c in node.children):
        return NounPhrase.HEAVY_ADJECTIVE
    is_graded = any(word.features.get("Degree") in ("Cmp", "Sup") for word in node.walk())
    return NounPhrase.GRADED_ADJECTIVE if is_graded else None


def _names(modifier: Node, noun: Node) -> bool:
    """Whether a modifier says which one a noun is: *the poet Keats*, *the word "cat"*."""
    if noun.lemma in _CITING:
        is_name = modifier.upos == "PROPN" and modifier.deprel == "compound"
        return is_name or any(child.lemma in _MARKS for child in modifier.children)
    if modifier.upos == "PROPN" and modifier.deprel == "compound" and _is_label(modifier, noun):
        return True
    is_someone = modifier.upos == "PROPN" and modifier.features.get("Gender") in ("Masc", "Fem")
    return is_someone and modifier.deprel == "compound" and word_classes.may_be_person(noun.lemma)


def _is_label(name: Node, noun: Node) -> bool:
    """Whether a name is a code that follows its noun: *order #12*, *flight BA123*."""
    has_article = any(child.deprel == "det" for child in noun.children)
    is_coded = noun.lemma in _WITH_CODE.split() and any(map(str.isdigit, name.lemma))
    return name.lemma.startswith("#") or (is_coded and not has_article)


def _precedes_determiner(word: Node, noun: Node) -> bool:
    """Whether it is like *all the days* or *such a day*, and not like *no such day*."""
    determiners = [c.lemma.lower() for c in noun.children if c.deprel in ("det", "nmod:poss")]
    return determiners in (["a"], ["an"]) if word.lemma == "such" else bool(determiners)
